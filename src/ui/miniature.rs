//! A small picture of a level, for the map and the help.

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Ui, Vec2, vec2};

use super::icons;
use crate::{
    formats::art::{Figure, pose},
    game::art::palette::{Palette, Rgb},
    maze::{Board, Direction, Point, Pos, Tile},
    rules::{Level, State, visible_from},
};

pub struct Miniature<'a> {
    pub level: &'a Level,
    pub palette: &'a Palette,
    pub state: State,
    /// Where the ball and the Minotaur are drawn, which may be between places.
    pub ball: Point,
    pub minotaur: Option<Point>,
}

impl<'a> Miniature<'a> {
    pub fn at_start(level: &'a Level, palette: &'a Palette) -> Self {
        let state = level.start();
        Self {
            level,
            palette,
            state,
            ball: level.board().centre(state.at),
            minotaur: state.minotaur.map(Point::from),
        }
    }

    pub fn paint(&self, ui: &Ui, room: Rect) {
        if !ui.is_rect_visible(room) {
            return;
        }
        let Self { level, palette, state, .. } = *self;
        let (board, grid, painter) = (level.board(), level.grid(), ui.painter());
        let [least, most] = level.extent().map(|Point { x, y }| vec2(x as f32, y as f32));
        let scale = (room.size() / (most - least + Vec2::splat(0.5))).min_elem();
        let place =
            |Point { x, y }: Point| room.center() + (vec2(x as f32, y as f32) - (least + most) / 2.0) * scale;
        let has_fog = level.marks().fog.is_some();
        let ground = if has_fog { palette.mist } else { palette.floor };
        let (floor, rim) = (room.expand(2.0 + 0.2 * scale), (0.3 * scale).clamp(4.0, 12.0));
        for (drop, colour) in [
            (2.0, Color32::from_black_alpha(70)),
            (1.0, palette.plinth.toward(Rgb::BLACK, 0.3).into()),
            (0.0, palette.plinth.into()),
        ] {
            painter.rect_filled(floor.expand(rim).translate(vec2(0.0, 0.6 * rim * drop)), 5.0 + rim, colour);
        }
        painter.rect_filled(floor, 5.0, ground);
        if board == Board::Cells && !has_fog && scale > 8.0 {
            for pos in board.places(grid).filter(|pos| (pos.x + pos.y) % 4 == 0) {
                let cell = Rect::from_center_size(place(pos.into()), Vec2::splat(2.0 * scale));
                painter.rect_filled(cell, 0.0, palette.paving(ground, 1));
            }
        }
        let in_sight = level.marks().fog.map(|radius| visible_from(level, state.at, radius));
        let is_shown = |pos: Pos| in_sight.as_ref().is_none_or(|tiles| tiles.contains(&pos));
        let features =
            || grid.features().filter(|&(pos, _)| is_shown(pos) && !level.is_taken(pos, state.held));
        for (pos, _) in features().filter(|&(_, tile)| tile == Tile::Ice) {
            painter.rect_filled(
                Rect::from_center_size(place(pos.into()), Vec2::splat(2.0 * scale + 0.5)),
                0.0,
                palette.ice,
            );
        }
        let width = (0.36 * scale).max(1.1);
        // Every face goes under every top.
        let mut tiers: [Vec<Shape>; 2] = Default::default();
        let mut line = |ends: [Pos2; 2], colour: Rgb| {
            let looks = [(0.3, colour.toward(Rgb::BLACK, 0.4)), (-0.2, colour)];
            for (tier, (drop, colour)) in tiers.iter_mut().zip(looks) {
                let ends = ends.map(|end| end + vec2(0.0, drop * width));
                let cap = (ends[1] - ends[0]).normalized() * width / 2.0;
                tier.push(Shape::line_segment(
                    [ends[0] - cap, ends[1] + cap],
                    (width, Color32::from(colour)),
                ));
            }
        };
        let wall = palette.wall.toward(Rgb::BLACK, 0.1);
        if board == Board::Tiles {
            let stands = |pos: Pos| grid.region().contains(pos) && grid.is_wall(pos) && is_shown(pos);
            let is_alone = |&pos: &Pos| stands(pos) && !board.touching(pos).any(stands);
            painter.extend(
                grid.region()
                    .tiles()
                    .filter(is_alone)
                    .map(|pos| Shape::circle_filled(place(pos.into()), width, wall)),
            );
            let pairs = grid
                .region()
                .tiles()
                .flat_map(|pos| [Direction::Right, Direction::Down].map(|way| [pos, pos.toward(way)]));
            pairs
                .filter(|pair| pair.iter().all(|&pos| stands(pos)))
                .for_each(|pair| line(pair.map(|pos| place(pos.into())), wall));
        } else {
            let sides = board.places(grid).flat_map(|cell| level.walls_of(cell));
            sides
                .filter(|side| is_shown(side.doorway))
                .for_each(|side| line(board.wall(side).map(place), wall));
        }
        for (pos, tile) in features() {
            let (point, colour) = (board.centre(pos), palette.of_tile(tile));
            let is_shut = match tile {
                Tile::Shutter(shutter) => shutter.is_shut(state.is_flipped),
                Tile::Door(lock) => !level.holds_key(state.held, lock),
                _ => continue,
            };
            let across = pose(level, pos).1;
            let ends = [-0.7, 0.7]
                .map(|end| place(point + Point::new(across.y, across.x) * (end / across.length())));
            if is_shut {
                line(ends, colour);
            } else {
                painter.extend(Shape::dashed_line(
                    &ends,
                    (0.6 * width, Color32::from(colour)),
                    0.26 * scale,
                    0.12 * scale,
                ));
            }
        }
        painter.extend(tiers.into_iter().flatten());
        let figure = |point, figure, colour: Rgb, tiles: f32| {
            icons::paint(
                ui,
                Rect::from_center_size(
                    place(point),
                    Vec2::splat(
                        (tiles * scale * if board == Board::Tiles { 0.75 } else { 1.0 }).max(9.0).round(),
                    ),
                ),
                figure,
                colour,
            );
        };
        for (pos, tile) in features() {
            let (point, colour) = (board.centre(pos), palette.of_tile(tile));
            match tile {
                Tile::Ice | Tile::Shutter(_) => {}
                Tile::Door(lock) if level.holds_key(state.held, lock) => {}
                Tile::Door(_) => figure(point, Figure::Tile(tile), colour, 1.1),
                Tile::Exit if level.gems_left(state.held) > 0 => figure(point, Figure::ShutExit, colour, 1.8),
                _ => figure(point, Figure::Tile(tile), colour, if tile == Tile::Bridge { 2.2 } else { 1.8 }),
            }
        }
        figure(self.ball, Figure::Ball, palette.thread, 1.6);
        self.minotaur
            .into_iter()
            .filter(|_| state.minotaur.is_some_and(is_shown))
            .for_each(|point| figure(point, Figure::Minotaur, Rgb::WHITE, 2.1));
    }
}
