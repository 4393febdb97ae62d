//! The Custom screen: a maze of any shape or a knot, with any size, algorithm, seed and mix of mechanics, beside a live preview.

use bevy_egui::egui::{Label, RichText, Ui, vec2};
use strum::VariantArray;

use super::{
    focus::Kind,
    layout,
    stepper::{self, Scale},
    theme, widgets,
};
use crate::{
    attempt::{Puzzle, PuzzleError},
    formats::art::Figure,
    game::{art::palette::Rgb, level::loader::Request, menu::command::MenuCommand},
    levels::{BoardCode, Knot, Mechanics, Outline, Seed, Shape},
    maze::{Algorithm, Board, Direction, Lock, Size, Task, Tile},
    profile::{CustomChoices, Settings},
    rules::Level,
    words::{Said, say},
};

pub struct Custom<'a> {
    pub settings: &'a Settings,
    /// The level in the preview, or why it cannot be made.
    pub outcome: Option<Result<&'a Puzzle, &'a PuzzleError>>,
    pub work: Option<&'a Task>,
}

pub fn show(ui: &mut Ui, custom: &Custom) -> Option<MenuCommand> {
    layout::beside_maze(ui, true, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 3.0);
        // Rows come and go with the choices, and those above must stay under the pointer.
        ui.set_min_height(ui.ctx().viewport_rect().height() - 54.0);
        widgets::heading(ui, &say!("custom"), 30.0);
        let mut choices = custom.settings.custom.clone();
        let label = match custom.outcome {
            // Ice and the Minotaur double a maze's par, which would otherwise look like a fault.
            Some(Ok(puzzle)) if puzzle.level.board() == Board::Tiles && !puzzle.level.is_drawn_as_cells() => {
                say!("custom-play-tiles", par = puzzle.par())
            }
            Some(Ok(puzzle)) => say!("custom-play-par", par = puzzle.level.counted(puzzle.par())),
            Some(Err(_)) => say!("custom-unmet"),
            None => custom.work.map_or(say!("custom-play"), |task| {
                say!("custom-working", activity = task.activity().said(), percent = task.percent())
            }),
        };
        let play = if let Some(Err(_)) = custom.outcome {
            ui.add_sized(
                [ui.available_width(), widgets::MAIN_ROW],
                Label::new(RichText::new(label).color(theme::palette(ui).alert)),
            );
            None
        } else {
            widgets::main_button(ui, &label, MenuCommand::Play(Request::Read(choices.kind().into())))
        };
        ui.add_space(4.0);
        maze_rows(ui, &mut choices);
        ui.add_space(8.0);
        mechanic_rows(ui, &mut choices);
        if let Some(Err(problem)) = custom.outcome {
            let area = layout::take_room(ui.ctx()).map_or(ui.max_rect(), |room| room.maze);
            let painter = ui.ctx().layer_painter(ui.layer_id());
            let text = painter.layout(
                widgets::sentence(&problem.said()),
                theme::regular(18.0),
                theme::palette(ui).text.into(),
                (area.width() - 40.0).min(480.0),
            );
            painter.rect_filled(area, 0.0, theme::palette(ui).ground);
            painter.galley(area.center() - text.size() / 2.0, text, Default::default());
        }
        let changed = (choices != custom.settings.custom)
            .then(|| Settings { custom: choices, ..custom.settings.clone() });
        changed.map(|settings| MenuCommand::Change(Box::new(settings))).or(play)
    })
}

/// Steps of one for small numbers, growing with them.
fn growing_stride(value: u32) -> u32 {
    match value {
        ..30 => 1,
        30..100 => 10,
        100..1000 => 100,
        _ => 1000,
    }
}

fn maze_rows(ui: &mut Ui, choices: &mut CustomChoices) {
    let mut shape = Some(choices.form.shape).filter(|_| !choices.knot);
    let shapes: Vec<_> = Shape::VARIANTS.iter().copied().map(Some).chain([None]).collect();
    stepper::one_of(ui, &say!("custom-kind"), &mut shape, &shapes, |shape| {
        shape.map_or(say!("custom-knot"), |shape| shape.said())
    });
    // A knot of walls alone has the Minotaur, and the rows should say so.
    choices.mechanics.minotaur |= shape.is_none()
        && choices.switches == 0
        && Mechanics { fog: 0, loops: 0, ..choices.mechanics } == Mechanics::NONE;
    (choices.knot, choices.form.shape) = (shape.is_none(), shape.unwrap_or(choices.form.shape));
    let (size, range) = match shape {
        Some(_) => (&mut choices.size, 1..=Size::MAX_SIDE),
        None => (&mut choices.knot_size, Knot::MIN_SIDE..=BoardCode::MAX_SIDE),
    };
    let (mut width, mut height) = (size.width(), size.height());
    let scale = || Scale { range: range.clone(), stride: growing_stride, unit: stepper::plain };
    if shape == Some(Shape::Rings) {
        stepper::number(ui, &Shape::Rings.said(), &mut height, scale());
    } else {
        stepper::number(ui, &say!("custom-width"), &mut width, scale());
        stepper::number(ui, &say!("custom-height"), &mut height, scale());
    }
    *size = Size::clamped(width, height);
    if shape.is_some_and(|shape| shape != Shape::Rings) {
        stepper::one_of(
            ui,
            &say!("custom-outline"),
            &mut choices.form.outline,
            Outline::VARIANTS,
            |outline| outline.said(),
        );
    }
    if shape.is_some() {
        stepper::one_of(
            ui,
            &say!("custom-algorithm"),
            &mut choices.algorithm,
            Algorithm::VARIANTS,
            |algorithm| algorithm.said(),
        );
    }
    widgets::text_field(ui, &mut choices.seed, &say!("custom-seed"), Kind::Adjustable);
    if widgets::button(ui, &say!("custom-new-seed"), Kind::Plain) {
        choices.seed = (Seed::random().0 % 1_000_000).to_string();
    }
}

/// Those that the kind of level can have.
fn mechanic_rows(ui: &mut Ui, choices: &mut CustomChoices) {
    let (is_square, mechanics) =
        (choices.knot || choices.form.shape == Shape::Square, &mut choices.mechanics);
    let count = |most: usize| Scale { range: 0..=most as u32, stride: |_| 1, unit: stepper::plain };
    let percent = || Scale { range: 0..=100, stride: |_| 10, unit: stepper::percent };
    let palette = theme::palette(ui);
    if is_square {
        stepper::pictured(ui, Figure::Minotaur, Rgb::WHITE, |ui| {
            stepper::toggle(ui, &say!("custom-minotaur"), &mut mechanics.minotaur)
        });
        piece_row(ui, Tile::Ice, &say!("custom-ice"), &mut mechanics.ice, percent());
    }
    if choices.knot {
        piece_row(
            ui,
            Tile::Switch,
            &say!("custom-switches"),
            &mut choices.switches,
            count(Knot::MAX_SWITCHES),
        );
    } else {
        stepper::pictured(ui, Figure::Ring, palette.thread, |ui| {
            stepper::number(ui, &say!("custom-loops"), &mut mechanics.loops, percent())
        });
    }
    if is_square && !choices.knot {
        piece_row(ui, Tile::Bridge, &say!("custom-bridges"), &mut choices.form.bridges, percent());
    }
    piece_row(ui, Tile::Gem, &say!("custom-gems"), &mut mechanics.gems, count(Level::MAX_GEMS));
    piece_row(ui, Tile::Key(Lock::ALL[0]), &say!("custom-keys"), &mut mechanics.keys, count(Lock::ALL.len()));
    piece_row(
        ui,
        Tile::Portal(1),
        &say!("custom-portals"),
        &mut mechanics.portals,
        count(Level::MAX_PORTALS),
    );
    let gates = Scale { range: 0..=Size::MAX_SIDE.pow(2), stride: growing_stride, unit: stepper::plain };
    piece_row(ui, Tile::Gate(Direction::Right), &say!("custom-gates"), &mut mechanics.gates, gates);
    stepper::pictured(ui, Figure::Glow, palette.faint_text, |ui| {
        stepper::number(ui, &say!("custom-fog"), &mut mechanics.fog, count(Level::MAX_FOG.into()))
    });
}

fn piece_row<T: Copy + Into<u32> + TryFrom<u32>>(
    ui: &mut Ui,
    tile: Tile,
    label: &str,
    value: &mut T,
    scale: Scale,
) {
    let colour = theme::palette(ui).of_tile(tile);
    stepper::pictured(ui, Figure::Tile(tile), colour, |ui| stepper::number(ui, label, value, scale));
}
