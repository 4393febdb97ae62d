//! Ice: open rooms cut into the maze, with the walls around them redrawn so that the way leads through.

use super::{Draft, rink};
use crate::{
    levels::{BuildError, Wanted},
    maze::{Activity, Board, Pos, Random, Region, Sets, Side, Size, Task, Tile},
};

/// All rooms together get this many tries at a good layout.
const LAYOUTS_TO_TRY: usize = 60_000;

/// The maze divided into lots of about five cells by four. A room takes a whole lot.
#[derive(Clone, Copy)]
struct Lots {
    size: Size,
    columns: usize,
    rows: usize,
}

impl Lots {
    fn of(size: Size) -> Self {
        Self { size, columns: (size.width() as usize / 5).max(1), rows: (size.height() as usize / 4).max(1) }
    }

    fn holding(self, cell: Pos) -> usize {
        let column = cell.x as usize / 2 * self.columns / self.size.width() as usize;
        let row = cell.y as usize / 2 * self.rows / self.size.height() as usize;
        row * self.columns + column
    }

    /// The tiles inside a lot's walls.
    fn floor(self, lot: usize) -> Region {
        let corner = |column: usize, row: usize| {
            let x = (column * self.size.width() as usize).div_ceil(self.columns);
            let y = (row * self.size.height() as usize).div_ceil(self.rows);
            Pos::of_cell(x as i32, y as i32)
        };
        let (column, row) = (lot % self.columns, lot / self.columns);
        Region { start: corner(column, row), end: corner(column + 1, row + 1).offset(-1, -1) }
    }
}

pub fn ice(draft: &mut Draft, percent: u8, random: &mut Random, task: &Task) -> Result<(), BuildError> {
    if draft.size.width() < 2 || draft.size.height() < 2 {
        return Err(draft.no_room(Wanted::IceRoom));
    }
    let lots = Lots::of(draft.size);
    let route = draft.route_tiles(task)?;
    let rooms = choose_rooms(lots, &route, percent, random);
    let mut is_room = vec![false; lots.columns * lots.rows];
    for &room in &rooms {
        is_room[room] = true;
    }
    redraw_walls(draft, lots, &is_room, route);

    // A room is made hard to cross between the doorways that the route now uses.
    let route = draft.route_tiles(task)?;
    let mut crossings = vec![None; is_room.len()];
    for (index, &pos) in route.iter().enumerate() {
        let lot = lots.holding(pos);
        if lots.floor(lot).contains(pos) {
            let (before, after) = (route[index.saturating_sub(1)], route[(index + 1).min(route.len() - 1)]);
            crossings[lot].get_or_insert([before, after])[1] = after;
        }
    }
    task.begin(Activity::Freezing, rooms.len());
    let tries = (LAYOUTS_TO_TRY / rooms.len()).min(300);
    for (frozen, &room) in rooms.iter().enumerate() {
        rink::freeze(draft, lots.floor(room), crossings[room], tries, random);
        task.report(frozen)?;
    }
    draft.is_parted = true;
    Ok(())
}

/// On a cell board there are no rooms. Ice in corridors skips no turning, so it traps nobody.
pub fn icy_corridors(draft: &mut Draft, percent: u8, random: &mut Random) -> Result<(), BuildError> {
    let corridors = || draft.free_cells().filter(|&cell| draft.open_sides(cell).count() <= 2);
    let wanted = (corridors().count() * usize::from(percent)).div_ceil(100);
    let icy = random.sample(corridors().map(|cell| draft.pack(cell)), wanted);
    icy.iter().for_each(|&cell| draft.grid.set(draft.unpack(cell), Tile::Ice));
    if icy.is_empty() { Err(draft.no_room(Wanted::Ice)) } else { Ok(()) }
}

/// Lots on the route come first, so that a little ice is ice that matters.
fn choose_rooms(lots: Lots, route: &[Pos], percent: u8, random: &mut Random) -> Vec<usize> {
    let count = lots.columns * lots.rows;
    let wanted = ((count * usize::from(percent) + 50) / 100).max(1);
    let mut on_route = vec![false; count];
    for &pos in route {
        on_route[lots.holding(pos)] = true;
    }
    let mut rooms = random.sample((0..count).filter(|&lot| on_route[lot]), wanted);
    rooms.extend(random.sample((0..count).filter(|&lot| !on_route[lot]), wanted - rooms.len()));
    rooms
}

/// Opens the rooms, then joins the rest as a tree, preferring what leaves each room few doorways.
fn redraw_walls(draft: &mut Draft, lots: Lots, is_room: &[bool], route: Vec<Pos>) {
    let mut joined = Sets::new(draft.size.cells());
    let room_of = |cell| Some(lots.holding(cell)).filter(|&lot| is_room[lot]);
    let rooms_of = |side: Side| [room_of(side.from), room_of(side.beyond)];
    let mut join = |draft: &mut Draft, side: Side| {
        if draft.join(&mut joined, side) {
            draft.grid.set(side.doorway, Tile::Floor);
        }
    };
    for side in draft.inner_sides() {
        match rooms_of(side) {
            [None, None] if draft.grid.is_wall(side.doorway) => {}
            [near, far] if near == far => join(draft, side),
            _ => draft.grid.set(side.doorway, Tile::Wall),
        }
    }
    for pair in route.as_chunks::<2>().0 {
        if let Some(way) = pair[0].direction_to(pair[1]) {
            join(draft, Board::Cells.side(pair[0], way as u8));
        }
    }
    for side in draft.inner_sides().filter(|&side| rooms_of(side) == [None, None]).chain(draft.inner_sides())
    {
        join(draft, side);
    }
    for lot in (0..is_room.len()).filter(|&lot| is_room[lot]) {
        for pos in lots.floor(lot).tiles() {
            if draft.grid.is_wall(pos) {
                draft.grid.set(pos, Tile::Floor);
            }
        }
    }
}
