//! Gives the Windows programs their icon, and the name that Task Manager shows.

const ICON: &str = "assets/packaging/clew.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Clew")
        .set("FileDescription", "Clew")
        .compile()
}
