//! Works out what each symbol stands for: first the wall, then the ends, the floor and the rest.

use super::symbols::{PADDING, Symbol, Symbols, is_box_drawing, plain};
use crate::{
    formats::{
        Assumption, Flaw, Problem, ReadError, ReadOptions, Refusal, Wall,
        text::{MINOTAUR, START, glyph_for},
    },
    maze::{Pos, Tile},
    rules::{Level, LevelError},
};

const WALL: u8 = Tile::Wall.glyph();
const FLOOR: u8 = Tile::Floor.glyph();
const EXIT: u8 = Tile::Exit.glyph();
/// These are wall even where they make no border.
const CUSTOMARY_WALLS: &str = "Xx%■⬛";

pub struct Key {
    /// The glyph of the tile that each symbol stands for.
    pub glyphs: [u8; 256],
    pub wall: Wall,
    pub assumed: Vec<Assumption>,
    /// Whether wall and floor are drawn as in Clew's own text.
    pub is_own: bool,
    /// Whether 1 is wall only by custom.
    pub may_be_inverted: bool,
    /// Whether the start is itself a guess, so that the exit may not be one too.
    pub needs_exit: bool,
    starts: Vec<Symbol>,
    minotaurs: Vec<Symbol>,
}

/// The symbols of a grid, as they are given their meanings one after another.
struct Sorting<'a> {
    symbols: &'a Symbols<'a>,
    /// Those without a meaning yet, commonest first.
    left: Vec<Symbol>,
    glyphs: [u8; 256],
    assumed: Vec<Assumption>,
}

pub fn work_out(symbols: &Symbols, options: &ReadOptions) -> Result<Key, ReadError> {
    let given = &options.legend;
    let mut sorting = Sorting { symbols, left: symbols.present(), glyphs: [FLOOR; 256], assumed: Vec::new() };
    for (letter, glyph) in [(given.start, START), (given.exit, EXIT)] {
        if let Some(letter) = letter {
            sorting.give_named(&letter.to_string(), glyph)?;
        }
    }
    sorting.give(&given.floor.chars().map(plain).collect::<String>(), FLOOR);
    let is_bits = sorting.is_bits();
    let walls = match given.wall.as_str() {
        "" => sorting.find_wall(is_bits)?,
        named => named.into(),
    };
    if !walls.is_empty() {
        sorting.give_named(&walls, WALL)?;
    }
    let is_own_wall = sorting.letters_of(WALL).chars().all(|letter| glyph_for(letter) == Some(WALL));
    let has_guessed_start = sorting.find_ends(is_bits);
    let is_own = sorting.find_floor(is_bits, given.floor.is_empty() && !walls.is_empty()) && is_own_wall;
    sorting.take_pieces(is_own_wall && !is_bits)?;
    if options.is_swapped {
        sorting.glyphs = sorting.glyphs.map(|glyph| match glyph {
            WALL | FLOOR => Tile::wall_or_floor(glyph == FLOOR),
            other => other,
        });
        sorting.assumed.retain(|assumption| !matches!(assumption, Assumption::Floor(_)));
    }
    if symbols.has(b' ') {
        sorting.glyphs[usize::from(PADDING)] = sorting.glyphs[usize::from(b' ')];
    }
    let walls = sorting.letters_of(WALL);
    let (starts, minotaurs) = (sorting.symbols_of(START), sorting.symbols_of(MINOTAUR));
    Ok(Key {
        glyphs: sorting.glyphs.map(|glyph| if matches!(glyph, START | MINOTAUR) { FLOOR } else { glyph }),
        wall: if walls.chars().any(is_box_drawing) { Wall::Lines } else { Wall::Symbols(walls) },
        assumed: sorting.assumed,
        is_own: is_own && !options.is_swapped,
        may_be_inverted: is_bits && given.wall.is_empty() && !options.is_swapped,
        needs_exit: has_guessed_start,
        starts,
        minotaurs,
    })
}

impl Sorting<'_> {
    /// How many tiles are drawn with those of `letters` that have no meaning yet.
    fn count(&self, letters: &str) -> usize {
        let found = self.left.iter().filter(|&&symbol| letters.contains(self.symbols.letter(symbol)));
        found.map(|&symbol| self.symbols.count(symbol)).sum()
    }

    fn give(&mut self, letters: &str, glyph: u8) -> bool {
        let found = self.left.extract_if(.., |symbol| letters.contains(self.symbols.letter(*symbol)));
        found.map(|symbol| self.glyphs[usize::from(symbol)] = glyph).count() > 0
    }

    fn give_named(&mut self, letters: &str, glyph: u8) -> Result<(), ReadError> {
        let is_found = self.give(&letters.chars().map(plain).collect::<String>(), glyph);
        if is_found { Ok(()) } else { Err(ReadError::NotInGrid(letters.into())) }
    }

    fn symbols_of(&self, glyph: u8) -> Vec<Symbol> {
        self.symbols
            .present()
            .into_iter()
            .filter(|&symbol| self.glyphs[usize::from(symbol)] == glyph)
            .collect()
    }

    fn letters_of(&self, glyph: u8) -> String {
        self.symbols_of(glyph).into_iter().map(|symbol| self.symbols.letter(symbol)).collect()
    }

    fn letters_left(&self) -> impl Iterator<Item = char> {
        self.left.iter().map(|&symbol| self.symbols.letter(symbol))
    }

    fn is_bits(&self) -> bool {
        let tiles: usize = self.left.iter().map(|&symbol| self.symbols.count(symbol)).sum();
        self.count("#█") == 0
            && (self.count("0") > 0 && 2 * self.count("01") > tiles || self.count("1") == tiles)
    }

    fn find_wall(&self, is_bits: bool) -> Result<String, ReadError> {
        let own: String = self
            .letters_left()
            .filter(|&letter| glyph_for(letter) == Some(WALL) || is_box_drawing(letter))
            .collect();
        if is_bits {
            return Ok(self.letters_left().filter(|&letter| letter == '1').collect());
        } else if !own.is_empty() {
            return Ok(own);
        } else if self.count("|") > 0 && self.count("-_") > 0 {
            return Err(Refusal::NoPosts.into());
        }
        let customary = self.letters_left().find(|&letter| CUSTOMARY_WALLS.contains(letter));
        match self.border().or(customary.filter(|_| self.count(" .") > 0)) {
            Some(wall) => Ok(wall.into()),
            None if self.letters_left().all(|letter| glyph_for(letter).is_some())
                || self.count(" .") > self.count_all() / 2 =>
            {
                Ok(String::new())
            }
            None => Err(Refusal::NoBorder.into()),
        }
    }

    fn count_all(&self) -> usize {
        self.symbols.width * self.symbols.rows().len()
    }

    /// The symbol that closes the grid in, but for a few gaps.
    fn border(&self) -> Option<char> {
        let rim: Vec<Symbol> = self.symbols.rim().collect();
        let is_border = |&symbol: &Symbol| {
            let gaps = rim.iter().filter(|&&own| own != symbol).count();
            let is_floor = symbol == b' ' || symbol == b'.' && self.count(" ") == 0;
            !is_floor
                && gaps <= (rim.len() / 8).max(4)
                && 3 * gaps <= rim.len()
                && rim.len() < self.count_all()
        };
        self.left.iter().copied().find(is_border).map(|symbol| self.symbols.letter(symbol))
    }

    /// Returns whether the start is a guess.
    fn find_ends(&mut self, is_bits: bool) -> bool {
        let has = |sorting: &Self, glyph| !sorting.symbols_of(glyph).is_empty();
        for (letters, glyph) in [("Ss", START), ("Ee", EXIT)] {
            if !has(self, glyph) {
                self.give(letters, glyph);
            }
        }
        let is_lone = |sorting: &Self, letters| sorting.count(letters) == 1;
        let has_keys = self.count("abc") > 0;
        let (start, exit) = match (has(self, START), has(self, EXIT)) {
            (true, true) => ("", ""),
            (true, false) if self.count("Gg") > 0 => ("", "Gg"),
            (true, false) if is_lone(self, "Ff") => ("", "Ff"),
            (true, false) if is_bits && is_lone(self, "3") => ("", "3"),
            (false, false) if is_lone(self, "A") && is_lone(self, "B") && !has_keys => ("A", "B"),
            (false, false) if is_lone(self, "P") && is_lone(self, ".") => ("P", "."),
            (false, false) if is_bits && is_lone(self, "2") && is_lone(self, "3") => ("2", "3"),
            (false, true) if is_lone(self, "P") => ("P", ""),
            (false, _) if is_lone(self, "^v<>") => ("^v<>", ""),
            _ => ("", ""),
        };
        let has_guessed_start = self.give(start, START);
        if has_guessed_start {
            self.assumed.extend(self.letters_of(START).chars().map(Assumption::Start));
        }
        if self.give(exit, EXIT) {
            self.assumed.extend(self.letters_of(EXIT).chars().map(Assumption::Exit));
        }
        has_guessed_start
    }

    /// Returns whether it is Clew's own.
    fn find_floor(&mut self, is_bits: bool, may_guess: bool) -> bool {
        if is_bits {
            self.give("01", FLOOR);
            return false;
        } else if self.give(" .", FLOOR) {
            return true;
        }
        let commonest =
            self.letters_left().next().filter(|letter| may_guess && self.count(&letter.to_string()) > 1);
        if let Some(floor) = commonest {
            self.give(&floor.to_string(), FLOOR);
            self.assumed.push(Assumption::Floor(floor));
        }
        commonest.is_none()
    }

    /// Beside Clew's own wall, what is left may be Clew's own pieces. Anything else is refused.
    fn take_pieces(&mut self, are_allowed: bool) -> Result<(), ReadError> {
        let piece = |letter: char| {
            let glyph = glyph_for(letter).filter(|_| are_allowed)?;
            let fits = match Tile::from_glyph(glyph) {
                Some(Tile::Shutter(_)) => self.count("!") > 0,
                Some(Tile::Wall | Tile::Exit | Tile::Bridge) => false,
                _ => glyph != START,
            };
            fits.then_some(glyph)
        };
        let problem = |letter: char| match piece(letter).map(Tile::from_glyph) {
            None => Some(Problem::Unknown(letter)),
            Some(Some(Tile::Gem)) if self.count("*") > Level::MAX_GEMS => Some(Problem::ManyStars),
            Some(Some(Tile::Door(_))) if self.count(&letter.to_lowercase().to_string()) == 0 => {
                Some(Problem::DoorWithoutKey(letter))
            }
            Some(_) => None,
        };
        let refused: Vec<Symbol> = self
            .left
            .iter()
            .copied()
            .filter(|&symbol| problem(self.symbols.letter(symbol)).is_some())
            .collect();
        if let Some((pos, symbol)) = self.symbols.places(&refused).next()
            && let Some(problem) = problem(self.symbols.letter(symbol))
        {
            return Err(self.symbols.spot(pos).error(problem));
        }
        let pieces: Vec<(char, u8)> =
            self.letters_left().filter_map(|letter| Some((letter, piece(letter)?))).collect();
        if !pieces.is_empty() {
            self.assumed.push(Assumption::Pieces(self.letters_left().collect()));
        }
        for (letter, glyph) in pieces {
            self.give(&letter.to_string(), glyph);
        }
        Ok(())
    }
}

impl Key {
    /// Where the start and the Minotaur stand.
    pub fn pieces(&self, symbols: &Symbols) -> Result<(Option<Pos>, Option<Pos>), ReadError> {
        let only = |wanted: &[Symbol], flaw| {
            let mut places = symbols.places(wanted).map(|(pos, _)| pos);
            match (places.next(), places.next()) {
                (_, Some(second)) => Err(symbols.spot(second).flaw(flaw)),
                (first, None) => Ok(first),
            }
        };
        Ok((only(&self.starts, Flaw::SecondStart)?, only(&self.minotaurs, Flaw::SecondMinotaur)?))
    }

    /// The error, or a likelier cause of it.
    pub fn explain(&self, error: ReadError) -> ReadError {
        match error {
            ReadError::NoRoom if self.may_be_inverted => Refusal::NoZeros.into(),
            ReadError::Level(LevelError::UnpairedPortal { number, at }) => {
                ReadError::LoneDigit { number, at }
            }
            other => other,
        }
    }
}
