//! The levels behind a catalogue of codes, Journey numbers and dates never change.
//!
//! A failure here means that the generator has changed, and with it levels that players have shared and
//! stored. Undo the change, or put it behind a new code version. Never update the catalogue's hashes.

use clew::{
    levels::{Recipe, Seed, Source},
    maze::Size,
};

use crate::drawn::{built, journey, text};

#[test]
fn the_catalogue_still_gives_the_same_levels() {
    let rows: Vec<Vec<&str>> = include_str!("../fixtures/catalogue.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert!(rows.len() > 100);
    for row in rows {
        let [options, code, hash] = row[..] else { panic!("{row:?}") };
        let source: Source = code.parse().unwrap();
        match options.split(' ').collect::<Vec<_>>()[..] {
            ["--journey", number] => assert_eq!(source, journey(number.parse().unwrap())),
            ["--daily", date] => assert_eq!(source, Source::Daily(date.parse().unwrap())),
            ["--size", size, "--seed", seed, ..] => {
                let Source::Custom(Recipe { size: coded_size, seed: coded_seed, .. }) = source else {
                    panic!("{options}")
                };
                assert_eq!((coded_size, coded_seed), (size.parse::<Size>().unwrap(), Seed::from_text(seed)));
            }
            // The command line's tests hold these options to their codes.
            ["--shape" | "--from", ..] => {}
            _ => panic!("{options}"),
        }
        assert_eq!(source.to_string(), code);
        assert_eq!(format!("{:08x}", crc32fast::hash(text(&built(source)).as_bytes())), hash, "{options}");
    }
}
