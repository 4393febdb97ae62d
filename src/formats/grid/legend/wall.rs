//! Which symbols are wall.

use super::{WALL, sorting::Sorting};
use crate::formats::{
    ReadError, Refusal,
    grid::symbols::{Symbol, is_box_drawing},
    text::glyph_for,
};

/// These are wall beside a customary floor, even where they make no border.
const CUSTOMARY_WALLS: &str = "Xx%■⬛";
const CUSTOMARY_FLOORS: &str = " ._-*Oo0⬜";

pub fn find(sorting: &Sorting, is_bits: bool) -> Result<String, ReadError> {
    let own: String = sorting
        .letters_left()
        .filter(|&letter| glyph_for(letter) == Some(WALL) || is_box_drawing(letter))
        .collect();
    if is_bits {
        return Ok(sorting.letters_left().filter(|&letter| letter == '1').collect());
    } else if !own.is_empty() {
        return Ok(own);
    } else if sorting.count("|") > 0 && sorting.count("-_") > 0 {
        return Err(Refusal::NoPosts.into());
    } else if sorting.count("TtFf") == sorting.symbols.area() {
        return Ok(of_truth_values(sorting).ok_or(Refusal::NoBorder)?.into());
    }
    let customary = sorting.letters_left().find(|&letter| CUSTOMARY_WALLS.contains(letter));
    match border(sorting).or(customary.filter(|_| sorting.count(CUSTOMARY_FLOORS) > 0)) {
        Some(wall) => Ok(wall.into()),
        None if sorting.letters_left().all(|letter| glyph_for(letter).is_some())
            || sorting.count(" .") > sorting.symbols.area() / 2 =>
        {
            Ok(String::new())
        }
        None => Err(Refusal::NoBorder.into()),
    }
}

/// The symbol that closes the grid in, but for a few gaps.
fn border(sorting: &Sorting) -> Option<char> {
    let rim: Vec<Symbol> = sorting.symbols.rim().collect();
    let is_border = |&symbol: &Symbol| {
        let gaps = rim.iter().filter(|&&own| own != symbol).count();
        let is_floor = symbol == b' ' || symbol == b'.' && sorting.count(" ") == 0;
        !is_floor
            && gaps <= (rim.len() / 8).max(4)
            && 3 * gaps <= rim.len()
            && rim.len() < sorting.symbols.area()
    };
    sorting.left.iter().copied().find(is_border).map(|symbol| sorting.symbols.letter(symbol))
}

/// Of true and false. Programs mean either as wall, so the grid has to show it: by a border round a
/// fair share of floor, or else by the floor that a route from corner to corner needs.
fn of_truth_values(sorting: &Sorting) -> Option<char> {
    let share =
        |letter: char, part: usize| part * sorting.count(&letter.to_string()) >= sorting.symbols.area();
    let other = |letter: char| sorting.letters_left().find(|&other| other != letter);
    let [first, last] = sorting.symbols.corners();
    match border(sorting) {
        Some(wall) if other(wall).is_some_and(|floor| share(floor, 4)) => Some(wall),
        _ => other(first).filter(|_| first == last && share(first, 2)),
    }
}
