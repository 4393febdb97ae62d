//! The real binary, without a window.

use std::{fs, io::Read, process::Stdio};

use assert_cmd::Command;

const MAZE: &str = "#####\n#S  #\n### #\n#E  #\n#####\n";

/// The exit status, standard output and standard error.
pub fn clew(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clew"));
    let output = command
        .args(arguments.split(' '))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .write_stdin(input)
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8_lossy(&output.stdout).into(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn output(arguments: &str, input: &str) -> String {
    let (status, out, errors) = clew(arguments, input);
    assert_eq!((status, &*errors), (0, ""), "{arguments}");
    out
}

#[test]
fn generate_writes_the_level_alone_and_names_a_random_one() {
    let (status, maze, code) = clew("generate", "");
    assert_eq!((status, maze.lines().count(), maze.lines().next().unwrap().len()), (0, 25, 41));
    assert_eq!(output(&format!("generate --from {}", code.trim().to_lowercase()), ""), maze);
    assert_eq!(output("generate --from -", &code), maze);
    assert_eq!(output("generate --size 2x1 --seed a", ""), "#####\n#S E#\n#####\n");
    assert_ne!(output("generate --seed a", ""), output("generate --seed b", ""));
}

#[test]
fn the_extension_chooses_the_format_and_files_convert() {
    let folder = tempfile::tempdir().unwrap();
    let options =
        "--seed a --gems 2 --keys 1 --portals 1 --gates 2 --ice 10 --fog 4 --loops 20 --algorithm wilson";
    for (name, start) in [("a.PNG", &b"\x89PNG"[..]), ("a.svg", b"<svg"), ("a.txt", b"fog: 4\n#")] {
        let path = folder.path().join(name).display().to_string();
        assert_eq!(output(&format!("generate {options} --solution -o {path}"), ""), "");
        assert!(fs::read(&path).unwrap().starts_with(start));
        if name != "a.svg" {
            assert_eq!(
                output(&format!("generate --from {path}"), ""),
                output(&format!("generate {options}"), "")
            );
        }
    }
}

#[test]
fn the_daily_defaults_to_today() {
    assert_eq!(
        output("generate --daily --format code", "").trim(),
        clew::levels::Source::Daily(clew::levels::today()).to_string()
    );
}

#[test]
fn solve_prints_the_route_and_draws_it() {
    assert_eq!(output("solve -", MAZE), "6 moves\nRRDDLL\n#####\n#S..#\n###.#\n#E..#\n#####\n");
    assert_eq!(
        output("solve - --json --to 3,2", MAZE),
        "{\"moves\": 3, \"route\": \"RRD\", \"twists\": 0, \"path\": [[1,1],[2,1],[3,1],[3,2]]}\n"
    );
    assert_eq!(
        output("solve - --json", "S~~1#1E"),
        "{\"moves\": 2, \"route\": \"RR\", \"twists\": 0, \"path\": [[0,0],[5,0],[6,0]]}\n"
    );
    assert!(output("solve - --after rrd", MAZE).starts_with("3 moves\nDLL\n"));
    assert!(output("solve - --from 3,3 --to 1,1", MAZE).starts_with("4 moves\nUULL\n"));
    assert!(output("solve - --from 3,3 --to 3,3", MAZE).starts_with("0 moves\n"));
    let (status, out, errors) = clew("solve - --after URR", MAZE);
    assert!(status == 0 && out.starts_with("4 moves") && errors.contains("blocked"));
}

#[test]
fn no_route_is_status_1() {
    let nulls = "{\"moves\": null, \"route\": null, \"twists\": null, \"path\": null}\n";
    for (arguments, maze) in [
        ("solve - --json", "S#E"),
        ("solve - --json --after RR", "E.S>."),
        ("solve - --json --after R", "E..S..M"),
    ] {
        let (status, out, errors) = clew(arguments, maze);
        assert!(status == 1 && out == nulls && errors.contains("no route"), "{maze}");
    }
}

#[test]
fn bad_input_is_status_2_and_a_short_message_with_the_cause() {
    for (arguments, cause) in [
        ("generate --size 0x5", "1 to 8192"),
        ("generate --size -3", "WxH"),
        ("generate --size 1", "at least 2 cells"),
        ("generate --gems 300", "0 to 8"),
        ("generate --loops 101", "0 to 100"),
        ("generate --size 2 --gems 8", "no room"),
        ("generate --algorithm astar", "wilson"),
        ("generate --journey 0", "numbered 1"),
        ("generate --journey 3 --size 9", "cannot be used with"),
        ("generate --journey 3 --daily", "cannot be used with"),
        ("generate --daily 2027-02-29", "2027-02-29"),
        ("generate --from - --format code", "only a generated level"),
        ("generate -o maze.gif", ".gif"),
        ("generate -o /no/such/folder/maze.txt", "cannot write"),
        ("solve", "<LEVEL>"),
        ("solve missing.txt", "missing.txt"),
        ("solve /", "directory"),
        ("solve ABCD-EFG", "check fails"),
        ("solve - --from 0,0", "is a wall"),
        ("solve - --to 9,1", "outside"),
        ("solve - --from 1", "X,Y"),
        ("solve - --after RRX", "'X'"),
        ("solve - --after RRDDLLR", "after the level is won"),
        ("slove", "solve"),
    ] {
        let (status, out, errors) = clew(arguments, MAZE);
        assert!(
            status == 2 && out.is_empty() && errors.contains(cause) && errors.lines().count() <= 2,
            "{arguments}: {errors}"
        );
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(300_000_001).unwrap();
    assert!(clew(&format!("solve {}", file.path().display()), "").2.contains("300 MB"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    for format in ["text", "png", "svg"] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_clew"));
        command.args(["generate", "--size", "600", "--seed", "a", "--format", format]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[cfg(all(feature = "gui", target_os = "linux"))]
#[test]
fn play_refuses_bad_input_before_it_looks_for_a_display() {
    let (status, _, errors) = clew("play -", "#S?E#");
    assert!(status == 2 && errors.contains("line 1, column 3"));
}
