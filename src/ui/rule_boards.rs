//! Each rule as a small board that plays itself.

use std::sync::LazyLock;

use bevy_egui::egui::{Label, Rect, RichText, Sense, Ui, vec2};

use super::{miniature::Miniature, theme, widgets};
use crate::{
    formats::Input,
    game::art::palette::Palette,
    levels::Chapter,
    maze::{Point, Task},
    rules::{Event, Level, State, shortest_route, step_watched},
    words::keyed,
};

const SECONDS_A_MOVE: f32 = 0.7;
/// They play for this long and then rest, so that the game can sleep.
const SECONDS_OF_PLAY: f32 = 30.0;

struct Rule {
    key: &'static str,
    chapter: Chapter,
    level: Level,
    /// For each move of its best route: the state before it, and the places that the ball and the Minotaur
    /// pass. The last has no move.
    moves: Vec<(State, [Vec<Point>; 2])>,
}

static RULES: LazyLock<Vec<Rule>> = LazyLock::new(|| {
    let rules = include_str!("../../assets/rules.txt").split("\n\n");
    rules
        .map(|text| Rule::of(text).expect("each rule is a name, a chapter and a board that can be won"))
        .collect()
});

impl Rule {
    fn of(text: &'static str) -> Option<Self> {
        let ((heading, board), task) = (text.split_once('\n')?, &Task::default());
        let (key, chapter) = heading.split_once(' ')?;
        let level = Input::paste(&format!("board: cells\n{board}"), &Default::default(), task)
            .ok()?
            .build(task)
            .ok()?
            .built
            .level;
        let (mut state, mut moves) = (level.start(), Vec::new());
        let standing =
            |state: State| [vec![state.at.into()], Vec::from_iter(state.minotaur.map(Point::from))];
        for &made in shortest_route(&level, state, task).ok()??.iter() {
            let mut paths = standing(state);
            let step = step_watched(&level, state, made, |event| match event {
                Event::Entered(pos) => paths[0].push(pos.into()),
                Event::MinotaurStepped(pos) => paths[1].push(pos.into()),
                _ => {}
            })?;
            moves.push((std::mem::replace(&mut state, step.state), paths));
        }
        moves.extend([(); 2].map(|()| (state, standing(state))));
        Some(Self { key, chapter: chapter.parse().ok()?, level, moves })
    }
}

/// The point `share` of the way along a path.
fn along(path: &[Point], share: f32) -> Option<Point> {
    let place = share.clamp(0.0, 1.0) * path.len().checked_sub(1)? as f32;
    let (from, to) = (path[place as usize], path[place.ceil() as usize]);
    Some(from + (to - from) * place.fract().into())
}

/// Four rules from the `first`, two to a row.
pub fn show(ui: &mut Ui, first: usize) {
    let seconds = ui.push_id(first, |ui| widgets::seconds_on_show(ui)).inner;
    let is_playing = seconds < SECONDS_OF_PLAY && !theme::look(ui).is_still;
    if is_playing {
        ui.ctx().request_repaint();
    }
    let time = if is_playing { seconds / SECONDS_A_MOVE } else { 0.0 };
    for row in RULES[first..][..4].chunks(2) {
        ui.columns(2, |columns| {
            for (ui, rule) in columns.iter_mut().zip(row) {
                let (state, [ball, minotaur]) = &rule.moves[time as usize % rule.moves.len()];
                let (room, _) =
                    ui.allocate_exact_size(vec2(ui.available_width().min(290.0), 164.0), Sense::hover());
                let (palette, share) = (&Palette::new(rule.chapter, theme::palette(ui).theme), time.fract());
                let (ball, minotaur) =
                    (along(ball, 2.5 * share).unwrap_or_default(), along(minotaur, 2.5 * share - 1.0));
                let Point { x, y } = rule.level.extent()[1] + Point::new(0.5, 0.5);
                let size = vec2(x as f32, y as f32)
                    * ((room.size() - vec2(40.0, 48.0)) / vec2(x as f32, y as f32)).min_elem();
                Miniature { level: &rule.level, palette, state: *state, ball, minotaur }
                    .paint(ui, Rect::from_min_size(room.min + vec2(20.0, 18.0), size));
                ui.vertical(|ui| {
                    ui.set_max_width(ui.available_width() - 16.0);
                    ui.add(Label::new(RichText::new(keyed("tile", rule.key)).size(14.5)).wrap())
                });
                ui.add_space(4.0);
            }
        });
    }
}
