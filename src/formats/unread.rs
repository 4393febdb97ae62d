//! Names the formats that Clew knows and doesn't read.

use super::{
    Refusal,
    lines::{Lines, head},
};

pub fn refuse_bytes(bytes: &[u8]) -> Result<(), Refusal> {
    let (head, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(4096)]);
    let is_binary = |letter: &char| {
        *letter == char::REPLACEMENT_CHARACTER || letter.is_control() && !matches!(letter, '\n' | '\r' | '\t')
    };
    let is_mostly_binary = 4 * head.chars().filter(is_binary).count() > head.chars().count().max(40);
    let opening = head.trim_start();
    if opening.starts_with("%PDF") || opening.starts_with('<') && head.contains("<svg") {
        Err(Refusal::Vector)
    } else if is_mostly_binary && matches!(bytes.len(), 256 | 1024) {
        Err(Refusal::Maz)
    } else if is_mostly_binary {
        Err(Refusal::NotText)
    } else if head.matches(char::REPLACEMENT_CHARACTER).count() > 1 && !head.contains(['#', '█', '0', '+'])
    {
        Err(Refusal::NotUtf8)
    } else {
        Ok(())
    }
}

pub fn refuse_lines(lines: &Lines) -> Result<(), Refusal> {
    let sample = || lines.filled.iter().take(64).map(|line| head(line.text));
    let is_most =
        |test: &dyn Fn(&str) -> bool| 2 * sample().filter(|line| test(line)).count() > sample().count();
    // A line of a `.num` file is a cell's x and y, and a bit for each of its walls.
    let is_cell = |line: &str| {
        let numbers: Result<Vec<_>, _> = line.split_whitespace().map(str::parse::<u8>).collect();
        matches!(numbers.as_deref(), Ok([x, y, 0 | 1, 0 | 1, 0 | 1, 0 | 1]) if *x.max(y) > 1)
    };
    let is_drawn_with = |line: &str, floor: char| {
        line.contains(floor) && line.contains('|') && !line.contains(['#', '█', '0', '1'])
    };
    if is_most(&is_cell) && sample().count() >= 16 {
        Err(Refusal::Num)
    } else if is_most(&|line| line.contains('_')) && sample().any(|line| is_drawn_with(line, '_')) {
        Err(Refusal::Underscores)
    } else {
        Ok(())
    }
}
