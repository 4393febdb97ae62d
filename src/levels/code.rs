//! Level codes: a source as a few bytes and a check, in Crockford's base 32.

use std::{fmt, str::FromStr, sync::LazyLock};

use data_encoding::{Encoding, Specification};
use jiff::civil::Date;
use strum::VariantArray;

use super::{BoardCode, Form, JourneyLevel, Mechanics, Outline, Recipe, Seed, Shape, Source};
use crate::maze::{Algorithm, Size};

/// What a code of any version builds must never change. The first has rectangles of squares, and the second
/// adds shapes and boards.
const RECTANGLES: u8 = 1;
const SHAPES: u8 = 2;
/// The first byte is the version, then one of these kinds or an algorithm's number.
const KIND_BITS: u8 = 5;
const JOURNEY: u8 = 31;
const DAILY: u8 = 30;
const BOARD: u8 = 29;
/// In characters, without dashes. The fullest board is shorter.
const LONGEST: usize = 1024;

static BASE_32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut spec = Specification::new();
    spec.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    spec.translate.from.push_str("OIL");
    spec.translate.to.push_str("011");
    spec.encoding().expect("the alphabet has 32 symbols")
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    NotACode,
    Typo,
    Newer,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (version, kind, mut bytes) = match *self {
            Self::Journey(level) => (RECTANGLES, JOURNEY, varints([level.number()])),
            Self::Daily(date) => (
                RECTANGLES,
                DAILY,
                varints([u32::from(date.year() as u16), date.month() as u32, date.day() as u32]),
            ),
            Self::Custom(recipe) if recipe.form == Form::default() => {
                (RECTANGLES, recipe.algorithm as u8, varints(numbers_of(recipe)))
            }
            Self::Custom(recipe @ Recipe { form, .. }) => {
                let form = form.shape as u32 | (form.outline as u32) << 3 | u32::from(form.bridges) << 7;
                (SHAPES, recipe.algorithm as u8, varints([form].into_iter().chain(numbers_of(recipe))))
            }
            Self::Board(ref board) => (SHAPES, BOARD, board.bytes().to_vec()),
        };
        bytes.insert(0, version << KIND_BITS | kind);
        bytes.extend(check(&bytes));
        let symbols = BASE_32.encode(&bytes);
        let groups: Vec<_> = symbols.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

impl FromStr for Source {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let is_separator = |letter: char| letter.is_whitespace() || matches!(letter, '-' | '‐'..='—');
        let symbols: String =
            text.chars().filter(|&letter| !is_separator(letter)).take(LONGEST + 1).collect();
        if !(1..=LONGEST).contains(&symbols.len())
            || !symbols.bytes().all(|symbol| symbol.is_ascii_alphanumeric())
        {
            return Err(CodeError::NotACode);
        }
        let bytes = BASE_32.decode(symbols.to_ascii_uppercase().as_bytes()).map_err(|_| CodeError::Typo)?;
        let (body, _) =
            bytes.split_last_chunk().filter(|(body, sum)| check(body) == **sum).ok_or(CodeError::Typo)?;
        let (first, rest) = body.split_first().ok_or(CodeError::Typo)?;
        // The check holds, so whatever cannot be understood was written by a Clew that knows more.
        match (first >> KIND_BITS, first & ((1 << KIND_BITS) - 1)) {
            (0, _) => Err(CodeError::Typo),
            (SHAPES, BOARD) => BoardCode::from_bytes(rest).map(Self::Board).ok_or(CodeError::Newer),
            (version, kind) => source_of(version, kind, rest).ok_or(CodeError::Newer),
        }
    }
}

fn check(bytes: &[u8]) -> [u8; 2] {
    (crc32fast::hash(bytes) as u16).to_le_bytes()
}

/// The size and seed and, if there are mechanics, a mask of those in use and their amounts.
fn numbers_of(Recipe { size, seed, mechanics: m, .. }: Recipe) -> Vec<u32> {
    let mut amounts = [m.loops, m.gems, m.keys, m.portals, 0, m.ice, m.fog, m.minotaur.into()].map(u32::from);
    amounts[4] = m.gates;
    let mask = amounts.iter().rev().fold(0, |mask, &amount| mask << 1 | u32::from(amount > 0));
    let mechanics = std::iter::once(mask).chain(amounts).filter(|&number| number > 0);
    [size.width(), size.height(), seed.0].into_iter().chain(mechanics).collect()
}

fn source_of(version: u8, kind: u8, bytes: &[u8]) -> Option<Source> {
    let numbers =
        bytes.split_inclusive(|byte| byte & 0x80 == 0).map(read_varint).collect::<Option<Vec<u32>>>()?;
    Some(match (version, kind, &numbers[..]) {
        (RECTANGLES, JOURNEY, &[number]) => Source::Journey(JourneyLevel::new(number)?),
        (RECTANGLES, DAILY, &[year, month, day]) => {
            let year = u16::try_from(year).ok()? as i16;
            Source::Daily(Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()?)
        }
        (RECTANGLES, _, numbers) => Source::Custom(recipe_of(kind, Form::default(), numbers)?),
        (SHAPES, _, &[form, ref numbers @ ..]) => {
            let shape = *Shape::VARIANTS.get(form as usize & 7)?;
            let outline = *Outline::VARIANTS.get(form as usize >> 3 & 15)?;
            Source::Custom(recipe_of(
                kind,
                Form { shape, outline, bridges: (form >> 7).try_into().ok()? },
                numbers,
            )?)
        }
        _ => return None,
    })
}

fn recipe_of(algorithm: u8, form: Form, numbers: &[u32]) -> Option<Recipe> {
    let &[width, height, seed, ref mechanics @ ..] = numbers else { return None };
    Some(Recipe {
        size: Size::new(width, height).ok()?,
        algorithm: *Algorithm::VARIANTS.get(usize::from(algorithm))?,
        seed: Seed(seed),
        mechanics: mechanics_of(mechanics)?,
        form,
    })
}

fn mechanics_of(numbers: &[u32]) -> Option<Mechanics> {
    let (mask, amounts) = numbers.split_first().unwrap_or((&0, &[]));
    let mut amounts = amounts.iter().copied();
    let mut amount = |bit: u8| if mask >> bit & 1 == 1 { amounts.next() } else { Some(0) };
    let small = |amount: u32| u8::try_from(amount).ok();
    let mechanics = Mechanics {
        loops: small(amount(0)?)?,
        gems: small(amount(1)?)?,
        keys: small(amount(2)?)?,
        portals: small(amount(3)?)?,
        gates: amount(4)?,
        ice: small(amount(5)?)?,
        fog: small(amount(6)?)?,
        minotaur: amount(7)? > 0,
    };
    (mask >> 8 == 0 && amounts.next().is_none()).then_some(mechanics)
}

/// Seven bits a byte, lowest first; the top bit says that more follow.
fn varints(numbers: impl IntoIterator<Item = u32>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for mut number in numbers {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    }
    bytes
}

fn read_varint(bytes: &[u8]) -> Option<u32> {
    bytes.iter().rev().try_fold(0u32, |number, byte| Some(number.checked_mul(0x80)? | u32::from(byte & 0x7f)))
}
