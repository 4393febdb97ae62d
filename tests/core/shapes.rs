//! Every shape is a perfect maze that four arrows can play, and takes mechanics fairly.

use std::collections::HashSet;

use clew::{
    levels::{BuildError, Form, Mechanics, Outline, Recipe, Shape, Source, Stencil},
    maze::{Algorithm, Board, Direction, Point, Pos, Size, Task, Tile},
    rules::{Level, State, onward_moves},
};
use strum::VariantArray;

use crate::{
    drawn::{built, recipe, shaped_levels},
    generation::{assert_fair, count},
};

pub fn shaped(shape: Shape, width: u32, height: u32) -> Recipe {
    Recipe {
        form: Form { shape, ..Form::default() },
        ..recipe(width, height, width + height, Mechanics::NONE)
    }
}

fn open_cells(level: &Level) -> Vec<Pos> {
    level
        .board()
        .places(level.grid())
        .filter(|&cell| !matches!(level.tile(cell), Tile::Wall | Tile::Bridge))
        .collect()
}

/// Connected, with one passage fewer than cells, and each passage taken both ways.
fn assert_perfect(level: &Level, recipe: Recipe) {
    let onward =
        |&at: &Pos| onward_moves(level, State { at, ..level.start() }, None).map(|(_, step)| step.state.at);
    let cells = open_cells(level);
    let moves: HashSet<_> = cells.iter().flat_map(|from| onward(from).map(|to| (*from, to))).collect();
    assert_eq!(moves.len(), 2 * (cells.len() - 1), "{recipe:?}");
    assert!(moves.iter().all(|&(from, to)| moves.contains(&(to, from))), "{recipe:?}");
    assert_eq!(pathfinding::prelude::bfs_reach(cells[0], onward).count(), cells.len(), "{recipe:?}");
    assert_ne!(level.start().at, level.first_exit());
    assert_arrows(level, recipe);
}

/// Each passage, but for a gate from behind, has one arrow within 75°.
fn assert_arrows(level: &Level, recipe: Recipe) {
    let board = level.board();
    for side in open_cells(level).into_iter().flat_map(|cell| board.sides(cell)) {
        if ![Tile::Wall, Tile::Gate(side.heading.opposite())].contains(&level.tile(side.doorway)) {
            let arrows: Vec<_> =
                Direction::ALL.into_iter().filter(|&way| level.side(side.from, way) == Some(side)).collect();
            let [arrow] = arrows[..] else { panic!("{recipe:?}: {side:?} has {arrows:?}") };
            let travel = board.centre(side.beyond) - board.centre(side.from);
            assert!(travel.alignment(arrow.into()).acos().to_degrees() <= 75.0, "{recipe:?}: {side:?}");
        }
    }
}

#[test]
fn the_doorway_between_two_cells_is_that_of_their_side() {
    for board in [Board::Cells, Board::Hex, Board::Triangle, Board::Rings] {
        let grid = board.walls(Size::clamped(14, 14));
        for side in board.places(&grid).flat_map(|cell| board.sides(cell)) {
            assert_eq!(board.doorway_between(side.from, side.beyond), side.doorway, "{board:?} {side:?}");
        }
    }
}

#[test]
fn every_shape_and_algorithm_makes_a_perfect_maze_from_the_smallest_size_up() {
    let sides = || (1..=6).chain([17]);
    for &algorithm in Algorithm::VARIANTS.iter().filter(|algorithm| !algorithm.needs_rows()) {
        let oblongs = sides().flat_map(|width| sides().map(move |height| (width, height))).skip(1);
        let flat = oblongs.flat_map(|(width, height)| {
            [Shape::Hex, Shape::Triangle].map(|shape| shaped(shape, width, height))
        });
        for recipe in flat.chain((2..=14).map(|rings| shaped(Shape::Rings, rings, rings))) {
            let recipe = Recipe { algorithm, ..recipe };
            match recipe.build(&Task::default()) {
                Ok(built) => {
                    assert_eq!(open_cells(&built.level).len(), built.level.board().cell_count(recipe.size));
                    assert_perfect(&built.level, recipe);
                }
                Err(error) => assert_eq!(
                    (error, recipe.form.shape, recipe.size.width()),
                    (BuildError::OneTriangleWide, Shape::Triangle, 1)
                ),
            }
        }
    }
}

#[test]
fn every_outline_and_share_of_bridges_makes_a_perfect_maze() {
    for &algorithm in Algorithm::VARIANTS {
        let outlines = Outline::VARIANTS[1..].iter().filter(|_| !algorithm.needs_rows());
        let filled = outlines.flat_map(|&outline| {
            [(Shape::Square, 0), (Shape::Square, 50), (Shape::Hex, 0), (Shape::Triangle, 0)]
                .map(|(shape, bridges)| Form { shape, outline, bridges })
        });
        for form in filled.chain([1, 100].map(|bridges| Form { bridges, ..Form::default() })) {
            let recipe = Recipe { algorithm, form, ..shaped(form.shape, 21, 16) };
            let level = built(Source::Custom(recipe));
            assert_perfect(&level, recipe);
            assert_eq!(count(&level, |tile| tile == Tile::Bridge) > 0, form.bridges > 0, "{recipe:?}");
            let is_on_edge = |cell| level.board().sides(cell).any(|side| level.grid().is_wall(side.beyond));
            assert!(is_on_edge(level.start().at) && is_on_edge(level.first_exit()), "{recipe:?}");
            let [least, most] = level.extent();
            let apart = level.board().centre(level.start().at) - level.board().centre(level.first_exit());
            assert!(apart.length() > 0.5 * (most - least).length(), "{recipe:?}");
        }
    }
}

#[test]
fn an_outlines_two_sides_match_on_any_cells() {
    for (shape, &outline) in [Shape::Square, Shape::Hex, Shape::Triangle]
        .into_iter()
        .flat_map(|shape| Outline::VARIANTS[1..].iter().map(move |outline| (shape, outline)))
    {
        for (width, height) in [(26, 24), (27, 21), (40, 22), (41, 23)] {
            let recipe = Recipe { form: Form { shape, outline, bridges: 0 }, ..shaped(shape, width, height) };
            let level = built(Source::Custom(recipe));
            let ([least, most], board) = (level.extent(), level.board());
            for Point { x, y } in open_cells(&level).into_iter().map(|cell| board.centre(cell)) {
                let mirrored = Point::new(least.x + most.x - x, y);
                let twin = board.nearest(mirrored);
                assert!(
                    !level.grid().is_wall(twin) && (board.centre(twin) - mirrored).length() < 0.01,
                    "{recipe:?}"
                );
            }
        }
    }
}

#[test]
fn rings_run_from_the_rim_to_the_centre_in_cells_that_stay_about_square() {
    let level = built(Source::Custom(shaped(Shape::Rings, 40, 40)));
    let radius = |cell| Board::Rings.centre(cell).length().round();
    assert_eq!([radius(level.start().at), radius(level.first_exit())], [78.0, 0.0]);
    for side in open_cells(&level).into_iter().flat_map(|cell| Board::Rings.sides(cell)) {
        assert!((1.3..3.2).contains(&Board::Rings.travel(side).length()), "{side:?}");
    }
}

#[test]
fn a_point_finds_its_cell_and_a_doorway_its_two_ends() {
    for shape in [Shape::Hex, Shape::Triangle, Shape::Rings] {
        let (board, level) = (shape.board(), built(Source::Custom(shaped(shape, 9, 9))));
        for cell in open_cells(&level) {
            assert_eq!(board.nearest(board.centre(cell) + Point::new(0.3, -0.3)), cell);
            for side in board.sides(cell) {
                assert!(
                    [[cell, side.beyond], [side.beyond, cell]].contains(&board.ends(side.doorway)),
                    "{side:?}"
                );
            }
        }
    }
}

#[test]
fn any_mix_of_mechanics_on_any_shape_is_fair_and_complete() {
    for (recipe, level) in shaped_levels(2).take(1200) {
        let Mechanics { gems, keys, portals, gates, ice, minotaur, .. } = recipe.mechanics;
        assert_fair(&level);
        assert_arrows(&level, recipe);
        let counts = [
            level.gems().len(),
            level.keys().len(),
            count(&level, |tile| matches!(tile, Tile::Door(_))),
            count(&level, |tile| matches!(tile, Tile::Portal(_))) / 2,
            count(&level, |tile| matches!(tile, Tile::Gate(_))),
        ];
        assert_eq!(counts, [gems, keys, keys, portals, gates as u8].map(usize::from), "{recipe:?}");
        assert_eq!(count(&level, |tile| tile == Tile::Ice) > 0, ice > 0, "{recipe:?}");
        assert_eq!(
            level.marks().minotaur.map(|at| level.tile(at)),
            minotaur.then_some(Tile::Floor),
            "{recipe:?}"
        );
    }
}

#[test]
fn a_stencil_in_pieces_gives_its_largest() {
    let stencil = Stencil { width: 6, dark: "#..###".repeat(3).chars().map(|pixel| pixel == '#').collect() };
    let recipe = shaped(Shape::Square, 12, 6);
    let built = recipe.build_within(Some(&stencil), &Task::default()).unwrap();
    assert_eq!((built.pieces_left_out, open_cells(&built.level).len()), (1, 36));
    assert_perfect(&built.level, recipe);
}
