//! A layer uses only those above it, and only the game and its screens use the engine.

use std::{fs, path::Path};

const LAYERS: [&str; 10] =
    ["maze", "rules", "levels", "formats", "attempt", "profile", "words", "game", "ui", "cli"];

fn sources(folder: &Path) -> Vec<(String, String)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![(path.display().to_string(), fs::read_to_string(&path).unwrap())]
            }
        })
        .collect()
}

/// Whether a path in the code goes through a module of this name, or ends at it.
fn names(code: &str, module: &str) -> bool {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let imports = code.split("\nuse ").skip(1).filter_map(|rest| rest.split(';').next());
    code.match_indices(&format!("{module}::")).any(|(at, _)| !code[..at].ends_with(is_in_word))
        || imports.flat_map(|import| import.split(|letter| !is_in_word(letter))).any(|word| word == module)
}

#[test]
fn the_check_sees_every_way_to_name_a_module() {
    for code in [
        "\nuse crate::ui::hud;",
        "\nuse crate::{maze, ui};",
        "\nuse crate::ui as screens;",
        "crate::ui::plugin(app)",
    ] {
        assert!(names(code, "ui"), "{code}");
    }
    assert!(!names("\nuse bevy_egui::gui::Ui;", "ui"));
}

#[test]
fn layers_use_only_those_above_them() {
    for (rank, layer) in LAYERS.iter().enumerate() {
        let engines: &[&str] = match *layer {
            "game" => &["egui", "bevy_egui"],
            "ui" | "cli" => &[],
            _ => &["bevy", "bevy_egui", "egui", "clap"],
        };
        let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer));
        assert!(rank == 0 || files.iter().any(|(_, code)| names(code, "maze")), "the check sees a use");
        for (path, code) in files {
            assert!(code.starts_with("//! "), "{path} has no summary");
            for forbidden in LAYERS[rank + 1..].iter().chain(engines) {
                assert!(!names(&code, forbidden), "{path} uses {forbidden}");
            }
        }
    }
}
