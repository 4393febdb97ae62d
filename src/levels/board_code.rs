//! A small cell board as a few bytes, so that its code holds the board itself and needs no generator.
//!
//! The bits are the size, a wall bit for each doorway, the start, and then for each kind of piece where it
//! lies among the places still free. Zeros at the end are left off. This must never change.

use std::sync::Arc;

use crate::{
    maze::{Board, Direction, Grid, Lock, Pos, Shutter, Size, Tile},
    rules::{Level, Marks},
};

/// Always the one spelling of a valid board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoardCode(Arc<[u8]>);

#[derive(Clone, Copy, PartialEq)]
enum Piece {
    Minotaur,
    OnCell(Tile),
    InDoorway(Tile),
}

/// The commonest come first, so that most codes end early.
fn pieces() -> impl Iterator<Item = Piece> {
    let common =
        [Piece::OnCell(Tile::Exit), Piece::Minotaur, Piece::OnCell(Tile::Ice), Piece::OnCell(Tile::Switch)];
    let shutters = [Shutter::Shut, Shutter::Open].map(|shutter| Piece::InDoorway(Tile::Shutter(shutter)));
    let locks = Lock::ALL
        .into_iter()
        .flat_map(|lock| [Piece::OnCell(Tile::Key(lock)), Piece::InDoorway(Tile::Door(lock))]);
    let gates = Direction::ALL.map(|way| Piece::InDoorway(Tile::Gate(way)));
    let rare = (1..=9).map(Tile::Portal).chain([Tile::Wall, Tile::Bridge]).map(Piece::OnCell);
    common.into_iter().chain(shutters).chain([Piece::OnCell(Tile::Gem)]).chain(locks).chain(gates).chain(rare)
}

const SIDE_BITS: u32 = 4;
const FOG_BITS: u32 = 7;

/// The cells and the inner doorways of a grid, each in reading order.
fn places(grid: &Grid) -> [Vec<Pos>; 2] {
    let inner = grid.region().grown(-1).tiles();
    [
        inner.clone().filter(|&pos| Board::Cells.is_place(pos)).collect(),
        inner.filter(|pos| (pos.x + pos.y) % 2 == 1).collect(),
    ]
}

fn index_bits(count: usize) -> u32 {
    count.next_power_of_two().ilog2()
}

impl BoardCode {
    /// The most cells on a side.
    pub const MAX_SIDE: u32 = 12;

    /// `None` unless the level is a cell board that is small enough.
    pub fn of(level: &Level) -> Option<Self> {
        let (grid, marks, (columns, rows)) = (level.grid(), level.marks(), Board::Cells.span(level.grid()));
        if marks.board != Board::Cells || columns.max(rows) > Self::MAX_SIDE as usize {
            return None;
        }
        let (mut bits, [mut cells, mut doorways]) = (Writer::default(), places(grid));
        bits.number(columns - 1, SIDE_BITS);
        bits.number(rows - 1, SIDE_BITS);
        doorways.retain(|&doorway| bits.flag(!grid.is_wall(doorway)));
        let start = cells.iter().position(|&cell| cell == marks.start)?;
        bits.number(start, index_bits(cells.len()));
        cells.remove(start);
        for piece in pieces() {
            let free = if let Piece::InDoorway(_) = piece { &mut doorways } else { &mut cells };
            let is_here = |pos: Pos| match piece {
                Piece::Minotaur => marks.minotaur == Some(pos),
                Piece::OnCell(tile) | Piece::InDoorway(tile) => grid.tile(pos) == tile,
            };
            bits.subset(&free.iter().map(|&pos| is_here(pos)).collect::<Vec<_>>());
            free.retain(|&pos| !is_here(pos));
        }
        bits.number(marks.fog.unwrap_or(0).into(), FOG_BITS);
        // A start moved onto a piece, as `solve --from` can, has no spelling.
        (grid.tile(marks.start) == Tile::Floor).then(|| Self(bits.into_bytes().into()))
    }

    /// `None` unless these are the bytes of a board.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Self::of(&decode(bytes)?).filter(|code| code.bytes() == bytes)
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }

    pub fn size(&self) -> Size {
        Reader { bytes: &self.0, at: 0 }.size()
    }

    pub fn level(&self) -> Level {
        decode(&self.0).expect("a board code has been checked")
    }
}

fn decode(bytes: &[u8]) -> Option<Level> {
    let mut bits = Reader { bytes, at: 0 };
    let mut grid = Board::Cells.walls(bits.size());
    let [mut cells, mut doorways] = places(&grid);
    doorways.retain(|_| bits.flag());
    cells.iter().chain(&doorways).for_each(|&pos| grid.set(pos, Tile::Floor));
    let start = Some(bits.number(index_bits(cells.len()))).filter(|&start| start < cells.len())?;
    let mut marks = Marks { board: Board::Cells, start: cells.remove(start), ..Marks::default() };
    for piece in pieces() {
        let free = if let Piece::InDoorway(_) = piece { &mut doorways } else { &mut cells };
        let mut is_here = bits.subset(free.len())?.into_iter();
        for pos in free.extract_if(.., |_| is_here.next() == Some(true)) {
            match piece {
                Piece::Minotaur => marks.minotaur = Some(pos),
                Piece::OnCell(tile) | Piece::InDoorway(tile) => grid.set(pos, tile),
            }
        }
    }
    marks.fog = Some(bits.number(FOG_BITS) as u8).filter(|radius| (1..=Level::MAX_FOG).contains(radius));
    Level::new(grid, marks).ok()
}

#[derive(Default)]
struct Writer(Vec<bool>);

impl Writer {
    fn flag(&mut self, flag: bool) -> bool {
        self.0.push(flag);
        flag
    }

    fn number(&mut self, number: usize, bits: u32) {
        self.0.extend((0..bits).map(|bit| number >> bit & 1 == 1));
    }

    /// Whether there are any; then a bit for each place or, if that is shorter, the index of each member.
    fn subset(&mut self, is_member: &[bool]) {
        let (members, bits): (Vec<_>, _) =
            ((0..is_member.len()).filter(|&index| is_member[index]).collect(), index_bits(is_member.len()));
        if !self.flag(!members.is_empty()) {
            return;
        }
        if self.flag(is_member.len() < members.len() * (bits as usize + 1)) {
            return self.0.extend(is_member);
        }
        for (written, &member) in (1..).zip(&members) {
            self.number(member, bits);
            self.flag(written < members.len());
        }
    }

    fn into_bytes(mut self) -> Vec<u8> {
        self.0.truncate(self.0.iter().rposition(|&bit| bit).map_or(0, |last| last + 1));
        self.0
            .chunks(8)
            .map(|bits| bits.iter().rev().fold(0, |byte, &bit| byte << 1 | u8::from(bit)))
            .collect()
    }
}

struct Reader<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl Reader<'_> {
    fn flag(&mut self) -> bool {
        self.at += 1;
        self.bytes.get((self.at - 1) / 8).is_some_and(|byte| byte >> ((self.at - 1) % 8) & 1 == 1)
    }

    fn number(&mut self, bits: u32) -> usize {
        (0..bits).map(|bit| usize::from(self.flag()) << bit).sum()
    }

    fn size(&mut self) -> Size {
        let [columns, rows] = [(); 2].map(|()| self.number(SIDE_BITS) as u32 + 1);
        Size::clamped(columns, rows)
    }

    fn subset(&mut self, places: usize) -> Option<Vec<bool>> {
        let mut is_member = vec![false; places];
        let mut has_more = self.flag();
        if has_more && self.flag() {
            return Some((0..places).map(|_| self.flag()).collect());
        }
        while has_more {
            *is_member.get_mut(self.number(index_bits(places)))? = true;
            has_more = self.flag();
        }
        Some(is_member)
    }
}
