//! Other people's grids of characters or numbers. The stages run in this order:
//! `titles`, then `rows` or `list` (both through `cells`), `spacing`, `legend`, `polarity`.

mod cells;
mod legend;
mod list;
mod polarity;
mod rows;
mod spacing;
mod symbols;
mod titles;

pub use list::List;
use symbols::Symbols;

use super::{
    Assumption, Flaw, Inference, ReadError, ReadOptions, Reading, Refusal, lines::Lines, rows::Unsettled,
    text,
};
use crate::{maze::Task, rules::Marks};

pub fn read(lines: &Lines, options: &ReadOptions, task: &Task) -> Result<Reading, ReadError> {
    let body = titles::set_aside(&lines.filled)?;
    let fog = text::fog(&lines.filled, body.rows)?;
    let mut assumed = Vec::new();
    let symbols = rows::read(lines, body.rows, &mut assumed, task)?;
    body.check_size(symbols.width)?;
    let set_aside = lines.filled.len() - body.rows.len() - usize::from(fog.is_some());
    assumed.extend((set_aside > 0).then_some(Assumption::SetAside(set_aside)));
    into_reading(symbols, fog, assumed, options)
}

pub fn read_list(list: List, options: &ReadOptions, task: &Task) -> Result<Reading, ReadError> {
    into_reading(list.read(task)?, None, Vec::new(), options)
}

fn into_reading(
    symbols: Symbols,
    fog: Option<u8>,
    of_layout: Vec<Assumption>,
    options: &ReadOptions,
) -> Result<Reading, ReadError> {
    let key = legend::work_out(&symbols, options)?;
    let (start, minotaur) = key.pieces(&symbols)?;
    let is_padded = symbols.is_ragged() && !symbols.has(b' ');
    if is_padded && let Some(pos) = symbols.lone_overhang() {
        return Err(symbols.spot(pos).flaw(Flaw::LongRow));
    }
    let grid = symbols.into_grid(&key.glyphs);
    if key.may_be_inverted && polarity::looks_inverted(&grid) {
        return Err(Refusal::Inverted.into());
    }
    let marks = Marks { minotaur, fog, ..Marks::default() };
    let reading = Unsettled { grid, start, marks }.settle().map_err(|error| key.explain(error))?;
    if key.needs_exit && reading.assumed.contains(&Inference::ExitAtLast.into()) {
        return Err(Refusal::NoExit.into());
    }
    let mut assumed = [key.assumed, of_layout, reading.assumed].concat();
    assumed.extend(is_padded.then_some(Inference::ShortRows.into()));
    if !assumed.is_empty() || !key.is_own {
        assumed.insert(0, Assumption::tiles(reading.level.grid(), key.wall));
    }
    Ok(Reading { level: reading.level, assumed })
}
