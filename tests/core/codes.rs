//! Level codes.

use clew::{
    levels::{CodeError, Mechanics, Recipe, Source},
    maze::Algorithm,
};
use jiff::civil::date;
use proptest::prelude::*;
use strum::VariantArray;

use crate::drawn::{journey, recipe};

fn samples() -> [Source; 4] {
    let all =
        Mechanics { loops: 30, gems: 8, keys: 3, portals: 9, gates: 1000, ice: 100, fog: 4, minotaur: true };
    let [plain, full] =
        [recipe(20, 12, u32::MAX, Mechanics::NONE), recipe(8192, 300, 7, all)].map(Source::Custom);
    [journey(17), Source::Daily(date(2028, 2, 29)), plain, full]
}

proptest! {
    #![proptest_config(crate::parsers::seeded(500))]
    #[test]
    fn a_code_names_exactly_its_source(size in (2..=8192u32, 1..=8192u32), seed: u32, small: [u8; 6], gates: u32, minotaur: bool, algorithm in 0..11usize) {
        let [loops, gems, keys, portals, ice, fog] = small.map(|amount| amount.saturating_sub(100));
        let mechanics = Mechanics { loops, gems, keys, portals, gates, ice, fog, minotaur };
        let custom = Source::Custom(Recipe { algorithm: Algorithm::VARIANTS[algorithm], ..recipe(size.0, size.1, seed, mechanics) });
        for source in [custom, journey(seed.max(1)), Source::Daily(date(size.0 as i16 - 3000, 12, 31))] {
            prop_assert_eq!(source.to_string().parse(), Ok(source));
        }
    }
}

#[test]
fn case_spaces_and_lookalike_letters_do_not_matter() {
    for source in samples() {
        let code = source.to_string();
        let spoken = code.replace('-', " ").replace('0', "o").replace('1', "l");
        for typed in [
            code.to_lowercase(),
            format!("  {code}\n"),
            code.replace('-', ""),
            code.replace('-', "–"),
            spoken,
        ] {
            assert_eq!(typed.parse(), Ok(source.clone()), "{typed}");
        }
    }
    assert!(samples()[2].to_string().len() <= 19);
}

#[test]
fn every_wrong_swapped_or_missing_character_is_caught() {
    for source in samples() {
        let code = source.to_string().replace('-', "").into_bytes();
        for place in 0..code.len() {
            let changed = |change: &dyn Fn(&mut Vec<u8>)| {
                let mut typed = code.clone();
                change(&mut typed);
                assert!(
                    typed == code
                        || String::from_utf8(typed).unwrap().parse::<Source>() == Err(CodeError::Typo)
                );
            };
            b"0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                .iter()
                .for_each(|&symbol| changed(&|typed| typed[place] = symbol));
            changed(&|typed| typed.swap(place, place.saturating_sub(1)));
            changed(&|typed| drop(typed.drain(place..=place)));
        }
    }
}

#[test]
fn a_code_of_a_later_generator_algorithm_or_mechanic_says_so() {
    let mut spec = data_encoding::Specification::new();
    spec.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    let bodies: [&[u8]; 4] = [
        &[7 << 5 | 31, 1],
        &[1 << 5 | 20, 9, 9, 1],
        &[1 << 5, 9, 9, 1, 0x80, 2, 5],
        &[1 << 5, 9, 9, 1, 0x80, 2],
    ];
    for body in bodies {
        let code =
            spec.encoding().unwrap().encode(&[body, &(crc32fast::hash(body) as u16).to_le_bytes()].concat());
        assert_eq!(code.parse::<Source>(), Err(CodeError::Newer));
        for pasted in [code.clone(), format!("Try this one: {}-{}", &code[..4], &code[4..])] {
            let message = clew::formats::Input::paste(&pasted, &Default::default(), &Default::default())
                .unwrap_err()
                .to_string();
            assert!(message.contains("newer version") && !message.contains("not a level code"), "{message}");
        }
    }
}
