//! Codes that hold a board, and codes of shapes.

use clew::{
    attempt::LevelId,
    formats::Input,
    levels::{BoardCode, CodeError, Source},
    maze::Random,
    rules::Level,
};

use crate::drawn::{built, cell_jumble, cells, level, puzzle, shaped_recipe, text};

fn code_of(level: &Level) -> Option<Source> {
    BoardCode::of(level).map(Source::Board)
}

#[test]
fn every_small_cell_board_survives_its_code() {
    let mut random = Random::new(1);
    for _ in 0..3000 {
        let board = cell_jumble(&mut random, 12);
        let source = code_of(&board).unwrap();
        let typed: Source = source.to_string().to_lowercase().parse().unwrap();
        assert_eq!(typed, source);
        assert!(built(typed) == board, "{}", text(&board));
        assert!(LevelId::Coded(source).file_name().len() < 30);
    }
}

#[test]
fn only_a_cell_board_of_at_most_twelve_a_side_has_one() {
    let corridor = |length: usize| level(&cells(&format!("S{}E", ".".repeat(2 * length - 3))));
    assert_eq!(
        [corridor(12), corridor(13), level("#####/#S.E#/#####")].map(|level| code_of(&level).is_some()),
        [true, false, false]
    );
}

#[test]
fn a_board_has_the_same_id_drawn_or_coded() {
    let board = level(&cells("!.S=E"));
    let source = code_of(&board).unwrap();
    for input in [Input::Generated(source.clone()), Input::drawn(Some("a.txt".into()), board)] {
        assert_eq!(puzzle(input).id, LevelId::Coded(source.clone()));
    }
}

#[test]
fn any_bytes_with_a_good_check_are_a_boards_one_spelling_or_refused() {
    let mut spec = data_encoding::Specification::new();
    spec.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    let (base_32, mut random, mut boards) = (spec.encoding().unwrap(), Random::new(2), 0);
    for _ in 0..5000 {
        let code = code_of(&cell_jumble(&mut random, 4)).unwrap().to_string().replace('-', "");
        let mut body = base_32.decode(code.as_bytes()).unwrap();
        body.truncate(body.len() - 2);
        let byte = 1 + random.below(body.len() - 1);
        body[byte] ^= 1 << random.below(8);
        body.extend((crc32fast::hash(&body) as u16).to_le_bytes());
        match base_32.encode(&body).parse::<Source>() {
            Ok(source) => {
                assert_eq!(code_of(&built(source.clone())), Some(source));
                boards += 1;
            }
            Err(error) => assert_eq!(error, CodeError::Newer),
        }
    }
    assert!((500..4500).contains(&boards), "{boards}");
}

#[test]
fn a_code_names_exactly_its_shape() {
    let mut random = Random::new(3);
    for source in (0..2000).map(|_| Source::Custom(shaped_recipe(&mut random))) {
        assert_eq!(source.to_string().parse(), Ok(source));
    }
}
