//! The real binary's options for knots, shapes, booklets and the road.

use std::{fs, path::Path};

use clew::levels::{Occasion, RoadLevel};
use image::{GrayImage, Luma};
use serde_json::{Value, json};

use crate::{
    command_line::{clew, output},
    drawn::text,
};

fn solved(level: &str) -> Value {
    serde_json::from_str(&output("solve - --json", level)).unwrap()
}

fn picture(folder: &Path, name: &str, is_dark: impl Fn(u32, u32) -> bool) -> String {
    let path = folder.join(name);
    GrayImage::from_fn(90, 60, |x, y| Luma([if is_dark(x, y) { 0 } else { 255 }])).save(&path).unwrap();
    path.display().to_string()
}

#[test]
fn a_knot_is_generated_coded_and_solved() {
    let options = "generate --knot --size 4x3 --switches 2 --twists 2 --seed a";
    let (knot, code) = (output(options, ""), output(&format!("{options} --format code"), ""));
    assert!(knot.starts_with("board: cells\n#########\n") && knot.contains('!') && !knot.contains('M'));
    assert_eq!(
        [output("generate --from -", &code), output("generate --from - --format code", &knot)],
        [knot.clone(), code]
    );
    assert_eq!(solved(&knot)["twists"], 2);
    let daily = Occasion::Daily("2027-01-04".parse().unwrap()).knot().build(&Default::default()).unwrap();
    assert_eq!(output("generate --daily 2027-01-04 --knot", ""), text(&daily));
}

#[test]
fn a_path_is_in_tiles_on_a_cell_board_and_in_centres_on_a_shape() {
    let path = json!([[3, 1], [1, 1], [3, 1], [5, 1]]);
    assert_eq!(
        solved("board: cells\n#######\n#! S=E#\n#######"),
        json!({"moves": 3, "route": "LRR", "twists": 1, "path": path})
    );
    let hexagons = output("generate --shape hex --size 2x1 --seed a", "");
    assert_eq!(solved(&hexagons)["path"], json!([[0.5, 0.5], [1.5, 0.5]]));
    assert_eq!(output("generate --from - --format json", &hexagons), hexagons);
}

#[test]
fn the_catalogues_options_still_give_its_codes_of_shapes() {
    let rows = include_str!("../fixtures/catalogue.tsv").lines().filter(|row| row.starts_with("--shape"));
    assert!(rows.clone().count() > 30);
    for row in rows.map(|row| row.split('\t').collect::<Vec<_>>()) {
        assert_eq!(output(&format!("generate {} --format code", row[0]), "").trim(), row[1]);
    }
}

#[test]
fn levels_lists_the_road() {
    let rows: Vec<Value> = serde_json::from_str(&output("levels --json", "")).unwrap();
    let codes: Vec<_> = RoadLevel::all().map(|stop| json!(stop.source().to_string())).collect();
    assert_eq!(rows.iter().map(|row| row["code"].clone()).collect::<Vec<_>>(), codes);
    assert!(rows[3]["chapter"] == "The Palace" && rows[3]["name"].is_string());
    assert_eq!(output("levels", "").lines().count(), rows.len());
}

#[test]
fn a_pdf_has_a_page_for_each_level_and_six_answers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.pdf").display().to_string();
    output(&format!("generate --size 5 --seed a --count 7 --solution --paper letter -o {path}"), "");
    let pdf = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    assert!(pdf.contains("/Count 9") && pdf.contains("612 792"));
}

#[test]
fn an_outline_comes_from_any_picture_and_says_when_it_is_in_pieces() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.png", "a.jpg", "a.bmp"] {
        let path = picture(folder.path(), name, |x, _| !(16..32).contains(&x));
        let (status, maze, note) = clew(&format!("generate --outline {path} --seed a"), "");
        assert!(
            status == 0 && note.contains("2 pieces") && solved(&maze)["moves"].is_u64(),
            "{name}: {note}"
        );
        assert!(clew(&format!("generate --outline {path} --format code"), "").2.contains("has a code"));
    }
}

#[test]
fn bad_input_gets_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let blank = format!("--outline {}", picture(folder.path(), "blank.png", |_, _| false));
    let thin = format!("--outline {}", picture(folder.path(), "thin.png", |x, y| x == y));
    let prose = concat!("--outline ", env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for (options, cause) in [
        (&*blank, "blank"),
        (&thin, "too thin"),
        (prose, "not a PNG, JPEG"),
        ("--outline star --size 3", "too thin"),
        ("--outline hart", "circle, heart, star or hexagon"),
        ("--outline heart --algorithm eller", "works by rows"),
        ("--outline heart --shape rings", "their own outline"),
        ("--shape octagon", "triangle"),
        ("--shape hex --ice 10", "straight rows"),
        ("--shape rings --minotaur", "straight rows"),
        ("--shape rings --size 4x5", "one number"),
        ("--shape triangle --algorithm division", "works by rows"),
        ("--shape triangle --size 1x9", "2 wide"),
        ("--shape hex --size 1025x1024", "2^20"),
        ("--shape rings --size 8192", "2^20"),
        ("--shape hex --bridges 10", "square cells"),
        ("--bridges 10 --minotaur", "cannot go with bridges"),
        ("--bridges 10 --size 2", "no room for a bridge"),
        ("--bridges 101", "0 to 100"),
        ("--switches 1", "need --knot"),
        ("--twists 3", "need --knot"),
        ("--knot --shape hex", "no --shape"),
        ("--knot --size 13", "3 to 12"),
        ("--format json", "for squares, choose text"),
        ("--count 3", "for a PDF"),
        ("--format pdf --count 201", "200"),
        ("--format pdf --paper a3", "letter"),
        ("--format pdf --size 600", "at most 262144 cells"),
    ] {
        let (status, out, errors) = clew(&format!("generate {options}"), "");
        assert!(
            status == 2 && out.is_empty() && errors.contains(cause) && errors.lines().count() <= 2,
            "{options}: {errors}"
        );
    }
}
