//! The results of a level, beside its review.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Sense, Ui, pos2, vec2};

use super::{
    daily,
    focus::Kind,
    layout, medal_drop,
    pause::{sharing, to_the_map},
    theme,
    title::{onward, play},
    widgets,
};
use crate::{
    attempt::{Medal, Puzzle, Score, WrongTurn},
    game::{
        camera::view::View,
        level::loader::Request,
        menu::{command::MenuCommand, screen::Screen},
        player::replay::Watch,
        saving::records::Records,
    },
    levels::{Occasion, Recipe, RoadLevel, Seed, Source, Title, booklet::Kind as LevelKind},
    maze::Task,
    profile::Finish,
    words::{Said, award, clock, say, shareable},
};

const TURNS_SHOWN: usize = 3;

pub struct Results<'a> {
    pub puzzle: &'a Puzzle,
    pub finish: &'a Finish,
    pub is_record: bool,
    pub records: &'a Records,
    pub wrong_turns: &'a [WrongTurn],
    /// The review, while it is being worked out.
    pub work: Option<&'a Task>,
    pub view: &'a View,
}

pub fn show(ui: &mut Ui, results: &Results) -> Option<MenuCommand> {
    let whole = ui.painter().clone();
    widgets::with_inner_page(ui, |ui, reviewed| {
        // The review opens afresh for each finish.
        let is_reviewing = *reviewed == Some(results.finish.at);
        reviewed.take_if(|_| !is_reviewing);
        layout::beside_maze(ui, true, |ui| {
            if is_reviewing {
                let turns = (1..=TURNS_SHOWN).zip(results.wrong_turns).filter(|_| results.view.zoom > 0.0);
                for (number, turn) in turns {
                    let point = results.view.pixel_of(View::centre_of(results.puzzle.level.board(), turn.at))
                        / ui.pixels_per_point();
                    badge(&whole, pos2(point.x, point.y), number);
                }
                widgets::heading(ui, &say!("results-review"), 30.0);
                review(ui, results);
            } else {
                verdict(ui, results);
            }
            let (label, next) = next(results);
            let next = widgets::main_button(ui, &label, next);
            let retry =
                MenuCommand::Play(Request::Again(results.puzzle.id.clone(), results.puzzle.title.occasion()));
            let retry = widgets::buttons(ui, &[(say!("results-retry"), retry)]);
            let other = widgets::buttons(ui, &others(results, is_reviewing));
            let to_map = to_the_map(results.puzzle);
            let last_row = |columns: &mut [Ui]| {
                if widgets::button(&mut columns[0], &say!("results-review"), Kind::Plain) {
                    *reviewed = Some(results.finish.at);
                }
                widgets::buttons(columns.get_mut(1)?, to_map.as_slice())
            };
            // With an id of its own, it hands the focus to no button of the review.
            let map = ui
                .push_id("last row", |ui| {
                    (!is_reviewing).then(|| ui.columns(1 + to_map.iter().len(), last_row))
                })
                .inner
                .flatten();
            next.or(retry).or(other).or(map)
        })
    })
}

fn others(results: &Results, is_reviewing: bool) -> Vec<(String, MenuCommand)> {
    let puzzle = results.puzzle;
    let first = results.records.progress.first(&puzzle.id).unwrap_or(results.finish);
    let is_daily = matches!(puzzle.title, Title::Daily(_) | Title::Knot(Occasion::Daily(_)));
    let mut others =
        Vec::from_iter(is_daily.then(|| (say!("results-copy"), MenuCommand::Copy(shareable(first)))));
    if is_reviewing {
        others.push((say!("results-watch-yours"), MenuCommand::Watch(Watch::Attempt)));
        others.push((say!("results-watch-best"), MenuCommand::Watch(Watch::Best)));
        others.extend(sharing(puzzle));
        others.push((say!("main-menu"), MenuCommand::Go(Screen::Title)));
    }
    others
}

/// A custom level leads to another of its kind, a long maze to the next, a day's knot and maze to each other, and
/// any other along the road.
fn next(results: &Results) -> (String, MenuCommand) {
    let (puzzle, records) = (results.puzzle, results.records);
    let (title, command) = match (&puzzle.title, puzzle.id.source()) {
        (&Title::Road(level), _) if let Some(next) = RoadLevel::all().find(|&other| other > level) => {
            (Title::Road(next), play(next.source().clone()))
        }
        (Title::Knot(Occasion::Endless(_)), _) => {
            let next = records.progress.next_endless();
            (Title::Knot(next), MenuCommand::Play(records.knot(next)))
        }
        (&Title::Numbered(level), _) => (Title::Numbered(level.next()), play(Source::Journey(level.next()))),
        (title, _) if let Some(other) = daily::other_of_the_day(records, title) => other,
        (Title::Custom(..), Some(&Source::Custom(recipe))) => {
            let seed = Seed::from_text(&recipe.seed.0.to_string());
            return (say!("results-another"), play(Source::Custom(Recipe { seed, ..recipe })));
        }
        (Title::Board(_), source) if let Some(kind) = LevelKind::like(&puzzle.level, source) => {
            return (say!("results-another"), MenuCommand::Play(Request::Read(kind.into())));
        }
        _ => onward(records),
    };
    (say!("results-next", level = title.said()), command)
}

fn verdict(ui: &mut Ui, results: &Results) {
    let (score, title) = (results.finish.score, &results.puzzle.title);
    medal_drop::show(ui, score);
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::heading(ui, &award(score.medal, score.flawless), 34.0);
        widgets::note(
            ui,
            if results.is_record { say!("results-record", level = title.said()) } else { title.said() },
        );
        if RoadLevel::all().last().is_some_and(|last| *title == Title::Road(last)) {
            ui.add_space(8.0);
            widgets::text(ui, say!("story-end"), theme::regular(16.0), theme::palette(ui).text);
        } else {
            widgets::note(ui, reason(results.puzzle, score));
        }
    });
    let ([moves, par], time) = (score.counted(), clock(Duration::from_millis(score.millis)));
    widgets::figures(
        ui,
        &[(say!("moves"), moves.to_string()), (say!("par"), par.to_string()), (say!("time"), time)],
    );
    ui.add_space(16.0);
}

fn reason(puzzle: &Puzzle, score: Score) -> String {
    let is_capped = !puzzle.is_lesson() && score.help.cap() == score.medal;
    match (score.medal, puzzle.level.marks().fog) {
        (Medal::Bronze, _) if is_capped => say!("results-hinted"),
        (Medal::Silver, _) if is_capped => say!("results-nudged"),
        (Medal::Gold, Some(_)) if score.moves > score.par => say!("results-methodical"),
        (Medal::Silver | Medal::Bronze, Some(_)) => say!("results-unmethodical"),
        (Medal::Gold, _) if score.flawless => say!("results-flawless"),
        (Medal::Gold, _) => say!("results-par"),
        _ => say!("results-over-par", moves = score.counted()[0].saturating_sub(score.counted()[1])),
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
            let tip = beads.center() + vec2(x + 2.0, 0.0);
            ui.painter().line(
                vec![tip - vec2(4.0, 4.0), tip, tip - vec2(4.0, -4.0)],
                (2.5, Color32::from(palette.gold)),
            );
        }
        widgets::note(ui, say!("results-best"));
    });
    if let Some(task) = results.work.filter(|task| task.fraction() > 0.0) {
        widgets::work(ui, task);
    }
    for (number, turn) in (1..=TURNS_SHOWN).zip(results.wrong_turns) {
        ui.horizontal(|ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(22.0, 20.0), Sense::hover());
            badge(ui.painter(), rect.center(), number);
            widgets::text(
                ui,
                say!(
                    "results-wrong-turn",
                    number = results.puzzle.level.counted(turn.move_number),
                    moves = results.puzzle.level.counted(turn.cost)
                ),
                theme::regular(15.0),
                palette.text,
            );
        });
    }
    ui.add_space(4.0);
}

fn badge(painter: &Painter, middle: Pos2, number: usize) {
    let palette = theme::palette(painter.ctx());
    painter.circle(middle, 10.0, palette.text, (1.5, Color32::from(palette.panel)));
    painter.text(middle, Align2::CENTER_CENTER, number, theme::bold(13.0), palette.panel.into());
}
