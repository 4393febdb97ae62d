//! The Custom screen: any size, algorithm, seed and mix of mechanics, beside a live preview.

use bevy_egui::egui::{Label, RichText, Ui, vec2};
use strum::VariantArray;

use super::{
    focus::Kind,
    layout,
    stepper::{self, Scale},
    theme,
    title::play,
    widgets,
};
use crate::{
    attempt::PuzzleError,
    game::menu::command::MenuCommand,
    levels::{Mechanics, Seed, Source},
    maze::{Algorithm, Lock, Size, Task},
    profile::{CustomChoices, Settings},
    rules::Level,
    words::{Said, say},
};

pub struct Custom<'a> {
    pub settings: &'a Settings,
    /// The par of the level in the preview, or why it cannot be made.
    pub outcome: Option<Result<usize, &'a PuzzleError>>,
    pub work: Option<&'a Task>,
}

pub fn show(ui: &mut Ui, custom: &Custom) -> Option<MenuCommand> {
    layout::beside_maze(ui, true, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 5.0);
        widgets::heading(ui, &say!("custom"), 30.0);
        let mut choices = custom.settings.custom.clone();
        let label = match custom.outcome {
            Some(Ok(par)) => say!("custom-play-par", par = par),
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
            widgets::main_button(ui, &label, play(Source::Custom(choices.recipe())))
        };
        maze_rows(ui, &mut choices);
        mechanic_rows(ui, &mut choices.mechanics);
        if let Some(Err(problem)) = custom.outcome {
            let area = layout::take_maze_area(ui.ctx()).map_or(ui.max_rect(), |(rect, _)| rect);
            let painter = ui.ctx().layer_painter(ui.layer_id());
            let text = painter.layout(
                widgets::sentence(&problem.said()),
                theme::regular(18.0),
                theme::palette(ui).text.into(),
                (area.width() - 40.0).min(480.0),
            );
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
    let (mut width, mut height) = (choices.size.width(), choices.size.height());
    for (label, side) in [(&say!("custom-width"), &mut width), (&say!("custom-height"), &mut height)] {
        stepper::number(
            ui,
            label,
            side,
            Scale { range: 1..=Size::MAX_SIDE, stride: growing_stride, unit: stepper::plain },
        );
    }
    choices.size = Size::clamped(width, height);
    stepper::one_of(
        ui,
        &say!("custom-algorithm"),
        &mut choices.algorithm,
        Algorithm::VARIANTS,
        |algorithm| algorithm.said(),
    );
    widgets::text_field(ui, &mut choices.seed, &say!("custom-seed"), Kind::Adjustable);
    if widgets::button(ui, &say!("custom-new-seed"), Kind::Plain) {
        choices.seed = (Seed::random().0 % 1_000_000).to_string();
    }
}

fn mechanic_rows(ui: &mut Ui, mechanics: &mut Mechanics) {
    let count = |most: usize| Scale { range: 0..=most as u32, stride: |_| 1, unit: stepper::plain };
    let percent = || Scale { range: 0..=100, stride: |_| 10, unit: stepper::percent };
    stepper::number(ui, &say!("custom-loops"), &mut mechanics.loops, percent());
    stepper::number(ui, &say!("custom-gems"), &mut mechanics.gems, count(Level::MAX_GEMS));
    stepper::number(ui, &say!("custom-keys"), &mut mechanics.keys, count(Lock::ALL.len()));
    stepper::number(ui, &say!("custom-portals"), &mut mechanics.portals, count(Level::MAX_PORTALS));
    stepper::number(
        ui,
        &say!("custom-gates"),
        &mut mechanics.gates,
        Scale { range: 0..=Size::MAX_SIDE.pow(2), stride: growing_stride, unit: stepper::plain },
    );
    stepper::number(ui, &say!("custom-ice"), &mut mechanics.ice, percent());
    stepper::number(ui, &say!("custom-fog"), &mut mechanics.fog, count(Level::MAX_FOG.into()));
    stepper::toggle(ui, &say!("custom-minotaur"), &mut mechanics.minotaur);
}
