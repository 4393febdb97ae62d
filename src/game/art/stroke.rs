//! Lines made of stamps: walls at any angle, and threads on any board.

use bevy::prelude::*;

use super::{
    palette::Rgb,
    piece::Art,
    stamp::{Layer, Stamp},
};
use crate::{
    game::camera::view::View,
    maze::{Board, Direction, Directions, Point, Pos, SideSet, Tile},
    rules::Level,
};

/// How far a curve's straight pieces may stray from it, in tiles.
const TOLERANCE: f64 = 0.012;

/// The line between two points, which curves round a ring, in rods about a tile long.
pub fn rods(board: Board, [from, to]: [Point; 2], rod: Stamp) -> impl Iterator<Item = Stamp> + Clone {
    let count = (board.line(from, to, TOLERANCE).count() - 1).max((to - from).length().round() as usize);
    let along = move |index: usize| View::vec_of(board.between(from, to, index as f64 / count as f64));
    (0..count).map(move |index| {
        let (start, end, mut rod) = (along(index), along(index + 1), rod);
        rod.transform.translation = View::world_of(start.midpoint(end), rod.transform.translation.z);
        rod.pointing(end - start).stretched(Vec2::new(1.0, start.distance(end)))
    })
}

/// A thread's part on one tile, from which it runs on by `links`. On a shape, a cell draws its doorways' too.
pub fn thread(level: &Level, pos: Pos, links: SideSet, layer: Layer, colour: Rgb, stamps: &mut Vec<Stamp>) {
    let (board, sides) = (level.board(), Directions(links.0));
    if board.is_square() {
        let is_on_deck = level.tile(pos) == Tile::Bridge
            && !sides.contains(Direction::Left)
            && !sides.contains(Direction::Right);
        let stamp = |layer| Stamp::on(board, pos, Art::Thread(sides), layer, colour);
        // A deck reaches into the doorways at its ends.
        stamps.push(if is_on_deck {
            stamp(Layer::OverBridge).stretched(Vec2::new(1.0, 2.2))
        } else {
            stamp(layer)
        });
    } else if board.is_place(pos) {
        let strand = Stamp::on(board, pos, Art::Strand, layer, colour);
        let (centre, ends): (_, Vec<_>) =
            (board.centre(pos), board.linked(pos, links).map(|doorway| board.centre(doorway)).collect());
        let lines: Vec<[Point; 2]> = match ends[..] {
            // A bend is rounded off.
            [first, last] if (first - centre).alignment(last - centre) > -0.85 => {
                let [from, to] = [first, last].map(|end| board.between(centre, end, 0.45));
                let curve = |share: f64| {
                    from * (1.0 - share).powi(2) + centre * (2.0 * share * (1.0 - share)) + to * share.powi(2)
                };
                [first, from, curve(0.33), curve(0.67), to, last]
                    .windows(2)
                    .map(|pair| [pair[0], pair[1]])
                    .collect()
            }
            _ => ends.into_iter().map(|end| [centre, end]).collect(),
        };
        stamps.extend(lines.into_iter().flat_map(|line| rods(board, line, strand)));
    }
}
