//! The largest levels are made within a gigabyte.
#![cfg(target_os = "linux")]

use std::process::{Command, Stdio};

/// The hungriest options that the limits allow.
const LARGEST: [&str; 14] = [
    "--size 8192 --algorithm kruskal",
    "--size 8192 --algorithm kruskal --outline circle",
    "--size 8192 --algorithm wilson --outline hexagon",
    "--size 8192 --solution --format png",
    "--size 8192 --algorithm prim --ice 25 --loops 100 --portals 9 --gates 1000 --solution",
    "--size 8192 --ice 100 --solution",
    "--size 8192 --gates 67000000 --solution",
    "--size 8192 --bridges 100 --ice 100 --solution",
    "--size 1700 --keys 3 --ice 50 --solution",
    "--size 60 --minotaur --loops 100 --solution",
    "--size 1024 --shape hex --algorithm kruskal --gates 400000 --solution --format png",
    "--size 597 --shape rings --solution --format json",
    "--size 512 --ice 100 --solution --format pdf",
    "--size 512 --gates 149000 --solution --format pdf",
];

#[test]
#[ignore = "takes several minutes in a release build"]
fn the_largest_levels_are_made_within_a_gigabyte() {
    for options in LARGEST {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            r#"ulimit -v 1000000 && exec "$0" generate --seed 1 "$@""#,
            env!("CARGO_BIN_EXE_clew"),
        ]);
        let status = shell.args(options.split(' ')).stdout(Stdio::null()).status().unwrap();
        assert!(status.success(), "{options}");
    }
}
