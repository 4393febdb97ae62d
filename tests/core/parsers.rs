//! No input makes a parser panic, and whatever is read can be solved and written back.
//!
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` turn these into a long fuzzing run.

use std::sync::Arc;

use clew::{
    attempt::History,
    formats::Format,
    levels::Source,
    maze::{Pos, Size},
    profile::{Folder, RealDisk, Store},
    rules::Route,
};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::{
    drawn::{all_about, attempt, best, level, read, text},
    pictures::written,
    text_formats::SAMPLES,
};

pub fn seeded(cases: u32) -> ProptestConfig {
    let config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_some() {
        config
    } else {
        ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), ..config }
    }
}

const PIECES: [&str; 38] = [
    "#",
    "█",
    " ",
    "\n",
    "\r",
    "\t",
    "0",
    "1",
    ",",
    ";",
    "\"",
    "[",
    "]",
    "+",
    "-",
    "|",
    "o",
    ".",
    "S",
    "E",
    "M",
    "~",
    "*",
    "é",
    "\u{a0}",
    "Cave",
    "{",
    "}",
    "'",
    "X",
    "Ｓ",
    "─",
    "fog: 3",
    "fog",
    "map\n",
    "height 2\n",
    "width ",
    "\u{feff}",
];

fn edits() -> impl Strategy<Value = Vec<(Index, usize, Option<Index>)>> {
    prop::collection::vec((any::<Index>(), 0..12usize, any::<Option<Index>>()), 0..6)
}

fn mangled(bytes: &[u8], edits: Vec<(Index, usize, Option<Index>)>) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for (place, length, piece) in edits {
        let start = place.index(bytes.len() + 1);
        bytes.splice(
            start..bytes.len().min(start + length * length / 12),
            piece.map_or("", |piece| *piece.get(&PIECES)).bytes(),
        );
    }
    bytes
}

fn check(bytes: &[u8]) {
    match read(bytes) {
        Ok(level) => {
            best(&level);
            assert_eq!(clew::formats::text::read(&text(&level), &Default::default()).ok(), Some(level));
        }
        Err(error) => assert!(!error.to_string().contains('\n')),
    }
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn mangled_text_files(sample: Index, edits in edits()) {
        check(&mangled(sample.get(&SAMPLES).0.as_bytes(), edits));
    }

    #[test]
    fn soups_of_syntax(pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..24)) {
        check(pieces.concat().as_bytes());
    }

    #[test]
    fn mangled_pictures(edits in edits()) {
        static PICTURE: std::sync::LazyLock<Vec<u8>> = std::sync::LazyLock::new(|| written(&level("S#/.E"), Format::Png, "", true));
        check(&mangled(&PICTURE, edits));
    }

    #[test]
    fn any_pixels(width in 1..12u32, dark in prop::collection::vec(any::<bool>(), 144), height in 1..12u32) {
        let mut bytes = Vec::new();
        let samples: Vec<u8> = dark.iter().take((width * height) as usize).map(|&dark| if dark { 0 } else { 255 }).collect();
        png::Encoder::new(&mut bytes, width, height).write_header().unwrap().write_image_data(&samples).unwrap();
        check(&bytes);
    }

    #[test]
    fn short_arguments(text in "[0-9A-Za-z ,x×é-]{0,14}") {
        prop_assert!(text.parse::<Size>().iter().all(|size| size.to_string().parse() == Ok(*size)));
        prop_assert!(text.parse::<Pos>().iter().all(|pos| pos.to_string().parse() == Ok(*pos)));
        prop_assert!(text.parse::<Route>().iter().all(|route| route.to_string().parse().as_ref() == Ok(route)));
        prop_assert!(text.parse::<Source>().iter().all(|source| source.to_string().parse() == Ok(source.clone())));
    }

    #[test]
    fn any_history(acts in "[UDLRWudlrwzxhnt0-9é]{0,40}") {
        let once = attempt("E.S~*/#.#>.", &acts);
        let again = clew::attempt::Attempt::resume(once.puzzle().clone(), &History(once.history().0.clone()));
        prop_assert_eq!(all_about(&once), all_about(&again));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn mangled_settings(edits in edits()) {
        let root = tempfile::tempdir().unwrap();
        std::fs::write(root.path().join("settings.toml"), mangled(include_bytes!("../fixtures/data-v1/settings.toml"), edits)).unwrap();
        let folder = Folder::new(root.path(), Arc::new(RealDisk));
        let (first, second) = (Store::open(&folder).1, Store::open(&folder).1);
        prop_assert_eq!(first.settings, second.settings);
    }
}
