//! Ice: open rooms cut into the maze, with the walls around them redrawn so that the way leads through.

use super::{
    draft::{Draft, Side},
    rink,
};
use crate::{
    levels::{BuildError, Wanted},
    maze::{Activity, Pos, Random, Region, Sets, Size, Task, Tile},
};

/// All rooms together get this many tries at a good layout.
const LAYOUTS_TO_TRY: usize = 60_000;

/// The maze divided into plots of about five cells by four. A room takes a whole plot.
#[derive(Clone, Copy)]
struct Plots {
    size: Size,
    columns: usize,
    rows: usize,
}

impl Plots {
    fn of(size: Size) -> Self {
        Self { size, columns: (size.width() as usize / 5).max(1), rows: (size.height() as usize / 4).max(1) }
    }

    fn holding(self, cell: Pos) -> usize {
        let column = cell.x as usize / 2 * self.columns / self.size.width() as usize;
        let row = cell.y as usize / 2 * self.rows / self.size.height() as usize;
        row * self.columns + column
    }

    /// The tiles inside a plot's walls.
    fn floor(self, plot: usize) -> Region {
        let corner = |column: usize, row: usize| {
            let x = (column * self.size.width() as usize).div_ceil(self.columns);
            let y = (row * self.size.height() as usize).div_ceil(self.rows);
            Pos::of_cell(x as i32, y as i32)
        };
        let (column, row) = (plot % self.columns, plot / self.columns);
        Region { start: corner(column, row), end: corner(column + 1, row + 1).offset(-1, -1) }
    }
}

pub fn ice(draft: &mut Draft, percent: u8, random: &mut Random, task: &Task) -> Result<(), BuildError> {
    if draft.size.width() < 2 || draft.size.height() < 2 {
        return Err(draft.no_room(Wanted::IceRoom));
    }
    let plots = Plots::of(draft.size);
    let route = draft.route_tiles(task)?;
    let rooms = choose_rooms(plots, &route, percent, random);
    let mut is_room = vec![false; plots.columns * plots.rows];
    for &room in &rooms {
        is_room[room] = true;
    }
    redraw_walls(draft, plots, &is_room, &route);

    // A room is made hard to cross between the doorways that the route now uses.
    let route = draft.route_tiles(task)?;
    let mut crossings = vec![None; is_room.len()];
    for (index, &pos) in route.iter().enumerate() {
        let plot = plots.holding(pos);
        if plots.floor(plot).contains(pos) {
            let (before, after) = (route[index.saturating_sub(1)], route[(index + 1).min(route.len() - 1)]);
            crossings[plot].get_or_insert([before, after])[1] = after;
        }
    }
    task.begin(Activity::Freezing, rooms.len());
    let tries = (LAYOUTS_TO_TRY / rooms.len()).min(300);
    for (frozen, &room) in rooms.iter().enumerate() {
        rink::freeze(draft, plots.floor(room), crossings[room], tries, random);
        task.report(frozen)?;
    }
    draft.is_parted = true;
    Ok(())
}

/// Plots on the route come first, so that a little ice is ice that matters.
fn choose_rooms(plots: Plots, route: &[Pos], percent: u8, random: &mut Random) -> Vec<usize> {
    let count = plots.columns * plots.rows;
    let wanted = ((count * usize::from(percent) + 50) / 100).max(1);
    let mut on_route = vec![false; count];
    for &pos in route {
        on_route[plots.holding(pos)] = true;
    }
    let mut rooms = random.sample((0..count).filter(|&plot| on_route[plot]), wanted);
    rooms.extend(random.sample((0..count).filter(|&plot| !on_route[plot]), wanted - rooms.len()));
    rooms
}

/// Opens the rooms, then joins the rest as a tree, preferring what leaves each room few doorways.
fn redraw_walls(draft: &mut Draft, plots: Plots, is_room: &[bool], route: &[Pos]) {
    let mut joined = Sets::new(draft.size.cells());
    let room_of = |cell| Some(plots.holding(cell)).filter(|&plot| is_room[plot]);
    let rooms_of = |side: Side| [room_of(side.cell), room_of(side.beyond())];
    let mut join = |draft: &mut Draft, side: Side| {
        if joined.join(draft.cell_number(side.cell), draft.cell_number(side.beyond())) {
            draft.grid.set(side.tile(), Tile::Floor);
        }
    };
    for side in draft.inner_sides() {
        match rooms_of(side) {
            [None, None] if draft.grid.is_wall(side.tile()) => {}
            [near, far] if near == far => join(draft, side),
            _ => draft.grid.set(side.tile(), Tile::Wall),
        }
    }
    for pair in route.as_chunks::<2>().0 {
        if let Some(way) = pair[0].direction_to(pair[1]) {
            join(draft, Side { cell: pair[0], way });
        }
    }
    for side in draft.inner_sides().filter(|&side| rooms_of(side) == [None, None]).chain(draft.inner_sides())
    {
        join(draft, side);
    }
    for plot in (0..is_room.len()).filter(|&plot| is_room[plot]) {
        for pos in plots.floor(plot).tiles() {
            if draft.grid.is_wall(pos) {
                draft.grid.set(pos, Tile::Floor);
            }
        }
    }
}
