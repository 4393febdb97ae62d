//! The results of a level, beside its review.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Pos2, Sense, Ui, pos2, vec2};

use super::{icons, layout, pause::sharing, theme, title::play, widgets};
use crate::{
    attempt::{Medal, Puzzle, Score, WrongTurn},
    game::{
        camera::view::View,
        level::loader::Request,
        menu::{command::MenuCommand, screen::Screen},
        player::replay::Watch,
    },
    levels::{Recipe, Seed, Source},
    maze::Task,
    profile::{Finish, Progress},
    words::{Said, clock, say, shareable},
};

const TURNS_SHOWN: usize = 3;

pub struct Results<'a> {
    pub puzzle: &'a Puzzle,
    pub finish: &'a Finish,
    pub is_record: bool,
    pub progress: &'a Progress,
    pub wrong_turns: &'a [WrongTurn],
    /// The review, while it is being worked out.
    pub work: Option<&'a Task>,
    pub view: &'a View,
}

pub fn show(ui: &mut Ui, results: &Results) -> Option<MenuCommand> {
    let (puzzle, score) = (results.puzzle, results.finish.score);
    for (number, turn) in (1..=TURNS_SHOWN).zip(results.wrong_turns).filter(|_| results.view.zoom > 0.0) {
        let point = results.view.pixel_of(View::point_of(turn.at)) / ui.pixels_per_point();
        badge(ui, pos2(point.x, point.y), number);
    }
    layout::beside_maze(ui, true, |ui| {
        verdict(ui, results);
        ui.add_space(4.0);
        let time = clock(Duration::from_millis(score.millis));
        widgets::figures(
            ui,
            &[
                (say!("moves"), score.moves.to_string()),
                (say!("par"), score.par.to_string()),
                (say!("time"), time),
            ],
        );
        ui.add_space(6.0);
        review(ui, results);
        let (label, next) = next(results);
        let next = widgets::main_button(ui, &label, next);
        let mut others = vec![
            (say!("results-retry"), MenuCommand::Play(Request::Again(puzzle.id))),
            (say!("main-menu"), MenuCommand::Go(Screen::Title)),
            (say!("results-watch-yours"), MenuCommand::Watch(Watch::Attempt)),
            (say!("results-watch-best"), MenuCommand::Watch(Watch::Best)),
        ];
        others.extend(sharing(puzzle));
        if let Some(Source::Daily(_)) = puzzle.id.source() {
            others.insert(
                0,
                (
                    say!("results-copy"),
                    MenuCommand::Copy(shareable(results.progress.first(puzzle.id).unwrap_or(results.finish))),
                ),
            );
        }
        widgets::buttons(ui, &others).or(next)
    })
}

/// A custom level leads to another of its kind, and any other to the Journey.
fn next(results: &Results) -> (String, MenuCommand) {
    let progress = results.progress;
    let level = match results.puzzle.id.source() {
        Some(Source::Custom(recipe)) => {
            let seed = Seed::from_text(&recipe.seed.0.to_string());
            return (say!("results-another"), play(Source::Custom(Recipe { seed, ..recipe })));
        }
        // Someone who came to a shut chapter by its code may go on from there.
        Some(Source::Journey(level))
            if progress.is_open(level.next()) || progress.finishes_to_open(level.chapter()) > 0 =>
        {
            level.next()
        }
        _ => progress.next_in_journey(),
    };
    (say!("results-next", level = Source::Journey(level).title().said()), play(Source::Journey(level)))
}

fn verdict(ui: &mut Ui, results: &Results) {
    let score = results.finish.score;
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(76.0, 86.0), Sense::hover());
        icons::medal(ui, rect.min + vec2(34.0, 35.0), 34.0, score.medal, score.flawless);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let level = results.puzzle.title.said();
            widgets::note(ui, if results.is_record { say!("results-record", level = level) } else { level });
            widgets::heading(
                ui,
                &if score.flawless { say!("medal-flawless") } else { score.medal.said() },
                34.0,
            );
            widgets::note(ui, reason(results.puzzle, score));
        });
    });
}

fn reason(puzzle: &Puzzle, score: Score) -> String {
    let is_capped = puzzle.lesson().is_none() && score.help.cap() == score.medal;
    match (score.medal, puzzle.level.marks().fog) {
        (Medal::Bronze, _) if is_capped => say!("results-hinted"),
        (Medal::Silver, _) if is_capped => say!("results-nudged"),
        (Medal::Gold, Some(_)) if score.moves > score.par => say!("results-methodical"),
        (Medal::Silver | Medal::Bronze, Some(_)) => say!("results-unmethodical"),
        (Medal::Gold, _) if score.flawless => say!("results-flawless"),
        (Medal::Gold, _) => say!("results-par"),
        _ => say!("results-over-par", moves = score.moves.saturating_sub(score.par)),
    }
}

fn review(ui: &mut Ui, results: &Results) {
    let palette = theme::palette(ui);
    ui.horizontal(|ui| {
        let (line, _) = ui.allocate_exact_size(vec2(22.0, 16.0), Sense::hover());
        ui.painter().hline(line.x_range(), line.center().y, (4.0, Color32::from(palette.thread)));
        widgets::note(ui, say!("results-yours"));
        let (beads, _) = ui.allocate_exact_size(vec2(34.0, 16.0), Sense::hover());
        for x in [-6.0, 4.0, 14.0] {
            ui.painter().circle_filled(beads.center() + vec2(x, 0.0), 3.0, palette.gold);
        }
        widgets::note(ui, say!("results-best"));
    });
    if let Some(task) = results.work.filter(|task| task.fraction() > 0.0) {
        widgets::work(ui, task);
    }
    for (number, turn) in (1..=TURNS_SHOWN).zip(results.wrong_turns) {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(22.0, 20.0), Sense::hover());
            badge(ui, rect.center(), number);
            widgets::text(
                ui,
                say!("results-wrong-turn", number = turn.move_number, moves = turn.cost),
                theme::regular(15.0),
                palette.text,
            );
        });
    }
    ui.add_space(4.0);
}

fn badge(ui: &Ui, middle: Pos2, number: usize) {
    let palette = theme::palette(ui);
    ui.painter().circle(middle, 10.0, palette.text, (1.5, Color32::from(palette.panel)));
    ui.painter().text(middle, Align2::CENTER_CENTER, number, theme::bold(13.0), palette.panel.into());
}
