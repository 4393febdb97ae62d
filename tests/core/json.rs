//! Rings, hexagons and triangles as JSON.

use clew::attempt::LevelId;
use serde_json::{Value, json};

use crate::drawn::{best, level, read, route, shaped_levels, text};

fn corridor() -> Value {
    json!({
        "shape": "hex", "cells": [[0.5, 0.5], [1.5, 0.5], [2.5, 0.5]],
        "ways": [{"R": 1}, {"L": 0, "R": 2}, {"L": 1}], "start": 0, "exits": [2],
    })
}

#[test]
fn every_shape_reads_back_whole() {
    for (recipe, level) in shaped_levels(3).take(600) {
        let back = read(text(&level)).unwrap_or_else(|error| panic!("{recipe:?}: {error}"));
        assert!(back == level && LevelId::of_drawn(&back) == LevelId::of_drawn(&level), "{recipe:?}");
    }
}

#[test]
fn a_file_needs_only_five_fields_and_may_choose_its_arrows() {
    assert_eq!(best(&read(format!("\u{feff}{:#}", corridor())).unwrap()), Some(route("RR")));
    let slope = |arrow: &str| {
        let cells = [[0.5, 0.5], [1.0, 1.366]];
        read(
            json!({"shape": "hex", "cells": cells, "ways": [{arrow: 1}, {}], "start": 0, "exits": [1]})
                .to_string(),
        )
        .unwrap()
    };
    assert_eq!(["D", "R"].map(|arrow| best(&slope(arrow))), ["D", "R"].map(|arrow| Some(route(arrow))));
    assert_ne!(LevelId::of_drawn(&slope("D")), LevelId::of_drawn(&slope("R")));
    assert!(slope("R").has_one_way_moves(), "a way with none back is a gate");
}

#[test]
fn a_title_or_a_code_fence_may_stand_around_it() {
    let fenced = format!("My maze\n```json\n{}\n```\n", corridor());
    assert_eq!(read(&fenced).unwrap(), read(corridor().to_string()).unwrap());
    assert!(read(fenced.replace("hex", "oct")).unwrap_err().to_string().contains("line 3,"));
    assert!(read(fenced.repeat(2)).is_err(), "two levels are ambiguous");
}

#[test]
fn a_list_of_rows_is_still_read_whatever_its_field_is_called() {
    for field in ["maze", "cells"] {
        assert_eq!(read(format!(r#"{{"{field}": [[0, 1], [0, 0]]}}"#)).ok(), Some(level("S#/.E")), "{field}");
    }
}

#[test]
fn json_that_contradicts_itself_is_refused_with_the_cause() {
    for (field, value, cause) in [
        ("shape", json!("square"), "level text"),
        ("shape", json!("octagon"), "octagon"),
        ("shape", json!("rings"), "centre of cell 0"),
        ("size", json!("2x1"), "centre of cell 2"),
        ("size", json!("8192x8192"), "2^20"),
        ("cells", json!([[0.5, 0.5]]), "one entry for each"),
        ("cells", json!([[0.5, 0.5], [1.5, 0.5], [1.5, 0.5]]), "cell 2 has the same centre"),
        ("cells", json!([[0.5, 0.5], [1.5, 0.5], [-1e300, 1e300]]), "centre of cell 2"),
        ("ways", json!([{"R": 3}, {}, {}]), "no cell 3"),
        ("ways", json!([{"R": 2}, {}, {}]), "not its neighbour"),
        ("ways", json!([{"L": 1}, {}, {}]), "75°"),
        ("ways", json!([{"X": 1}, {}, {}]), "line 1, column"),
        ("start", json!(9), "no cell 9"),
        ("start", json!(2), "two things"),
        ("exits", json!([]), "no exit"),
        ("gems", json!([2]), "two things"),
        ("portals", json!([[1, 1]]), "two things"),
        (
            "doors",
            json!([{"between": [0, 1], "lock": "a"}, {"between": [1, 0], "lock": "b"}]),
            "a door at cell 1",
        ),
        ("fog", json!(100), "at most 99"),
        ("minotaur", json!(1), "minotaur"),
    ] {
        let mut document = corridor();
        document[field] = value;
        let message = read(document.to_string()).unwrap_err().to_string();
        assert!(message.contains(cause), "{document}: {message}");
    }
}

#[test]
fn no_cut_or_changed_byte_makes_the_reader_panic() {
    for (_, level) in
        shaped_levels(5).filter(|(_, level)| !level.board().is_square() && level.open_tiles() < 50).take(6)
    {
        let bytes = text(&level).into_bytes();
        for (place, digit) in (0..bytes.len()).zip(b"0179-e".iter().cycle()) {
            assert!(place + 2 > bytes.len() || place < 20 || read(&bytes[..place]).is_err());
            if let Ok(changed) = read([&bytes[..place], &[*digit], &bytes[place + 1..]].concat()) {
                best(&changed);
                assert_eq!(read(text(&changed)).ok(), Some(changed));
            }
        }
    }
}
