//! Level codes: a source as a few bytes and a check, in Crockford's base 32.

use std::{fmt, str::FromStr, sync::LazyLock};

use data_encoding::{Encoding, Specification};
use jiff::civil::Date;
use strum::VariantArray;

use super::{JourneyLevel, Mechanics, Recipe, Seed, Source};
use crate::maze::{Algorithm, Size};

/// The generator's version. What a code of this version builds must never change.
const VERSION: u8 = 1;
/// The first byte is the version, then one of these kinds or an algorithm's number.
const KIND_BITS: u8 = 5;
const JOURNEY: u8 = 31;
const DAILY: u8 = 30;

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
        let (kind, numbers) = match *self {
            Self::Journey(level) => (JOURNEY, vec![level.number()]),
            Self::Daily(date) => {
                (DAILY, vec![u32::from(date.year() as u16), date.month() as u32, date.day() as u32])
            }
            Self::Custom(recipe) => (recipe.algorithm as u8, numbers_of(recipe)),
        };
        let mut bytes = vec![VERSION << KIND_BITS | kind];
        for number in numbers {
            push_varint(&mut bytes, number);
        }
        bytes.extend(check(&bytes));
        let symbols = BASE_32.encode(&bytes);
        let groups: Vec<_> = symbols.as_bytes().chunks(4).map(String::from_utf8_lossy).collect();
        f.write_str(&groups.join("-"))
    }
}

impl FromStr for Source {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        const LONGEST: usize = 64;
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
        match first >> KIND_BITS {
            VERSION => source_of(first & ((1 << KIND_BITS) - 1), rest).ok_or(CodeError::Newer),
            0 => Err(CodeError::Typo),
            _ => Err(CodeError::Newer),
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

fn source_of(kind: u8, bytes: &[u8]) -> Option<Source> {
    let numbers =
        bytes.split_inclusive(|byte| byte & 0x80 == 0).map(read_varint).collect::<Option<Vec<u32>>>()?;
    Some(match (kind, &numbers[..]) {
        (JOURNEY, &[number]) => Source::Journey(JourneyLevel::new(number)?),
        (DAILY, &[year, month, day]) => {
            let year = u16::try_from(year).ok()? as i16;
            Source::Daily(Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()?)
        }
        (_, &[width, height, seed, ref mechanics @ ..]) => Source::Custom(Recipe {
            size: Size::new(width, height).ok()?,
            algorithm: *Algorithm::VARIANTS.get(usize::from(kind))?,
            seed: Seed(seed),
            mechanics: mechanics_of(mechanics)?,
        }),
        _ => return None,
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
fn push_varint(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_varint(bytes: &[u8]) -> Option<u32> {
    bytes.iter().rev().try_fold(0u32, |number, byte| Some(number.checked_mul(0x80)? | u32::from(byte & 0x7f)))
}
