//! Turns presses, holds and clicks into acts.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Changed, FrameFigures, Hint, InputState, Loading, MenuKey, Notices, Pace, Phase, Preferences, Press,
    Presses, Screen, Sight, Sitting, View, camera::Framing, input::Pointed,
};
use crate::{
    attempt::{Act, Change, Reach, steer},
    maze::{Direction, Region},
    profile::Action,
    rules::{Move, Outcome},
};

/// A key held for less than this is a tap.
const HOLD_SECONDS: f64 = 0.2;
/// The pause at a junction, in which to let go.
const BEAT_SECONDS: f64 = 0.13;
const UNDO_SECONDS: [f64; 2] = [0.35, 0.07];

pub(super) fn plugin(app: &mut App) {
    let takes_input = in_state(Screen::Playing).and_then(|loading: Res<Loading>| !loading.is_busy());
    app.init_resource::<Hold>()
        .add_systems(OnEnter(Screen::Playing), |mut hold: ResMut<Hold>| *hold = default());
    app.add_systems(Update, (press, hold, click).chain().run_if(takes_input).in_set(Phase::Control));
}

#[derive(Resource, Default)]
struct Hold {
    /// The last move of a roll that can go on.
    heading: Option<Move>,
    is_rolling: bool,
    next_at: f64,
}

#[derive(SystemParam)]
struct Controls<'w> {
    sitting: ResMut<'w, Sitting>,
    changes: MessageWriter<'w, Changed>,
    hold: ResMut<'w, Hold>,
    input: Res<'w, InputState>,
    preferences: Res<'w, Preferences>,
    pace: ResMut<'w, Pace>,
}

impl Controls<'_> {
    fn act(&mut self, act: Act) -> bool {
        self.sitting.act(act, &mut self.changes)
    }

    /// Makes moves that undo as one.
    fn run(&mut self, moves: Vec<Move>) {
        for act in Act::run(&moves) {
            self.act(act);
        }
        self.hold.heading = None;
    }

    fn go(&mut self, way: Direction, with_run: bool) {
        let (attempt, made) = (&self.sitting.attempt, Move::Go(way));
        if with_run != self.preferences.run_by_default {
            let moves = steer::run(attempt.level(), attempt.state(), way);
            if moves.is_empty() {
                self.changes.write(Changed(Change::Refused(made)));
            }
            return self.run(moves);
        }
        let heading = self.hold.heading.filter(|_| self.hold.is_rolling);
        if let Some(lead_in) =
            heading.and_then(|heading| steer::lead_in(attempt.level(), attempt.state(), heading, way))
        {
            self.act(Act::Move(lead_in));
        }
        let is_still_rolling = heading.is_some() && self.held_ways().any(|held| held != way);
        if self.act(Act::Move(made)) {
            self.hold.heading = Some(made);
        } else if !is_still_rolling {
            self.hold.heading = None;
        }
        self.hold.is_rolling = is_still_rolling;
        self.hold.next_at = self.pace.now + if is_still_rolling { self.stride() } else { HOLD_SECONDS };
    }

    fn held_ways(&self) -> impl Iterator<Item = Direction> {
        self.input.held().filter_map(|press| press.action?.direction())
    }

    /// The seconds until a roll's next move.
    fn stride(&self) -> f64 {
        let attempt = &self.sitting.attempt;
        let is_junction = steer::is_junction(attempt.level(), attempt.state(), self.hold.heading);
        1.0 / f64::from(self.preferences.walking_speed) + if is_junction { BEAT_SECONDS } else { 0.0 }
    }

    fn roll(&mut self) -> bool {
        let (attempt, held) = (&self.sitting.attempt, self.held_ways().next());
        let made = self
            .hold
            .heading
            .zip(held)
            .and_then(|(heading, held)| steer::roll(attempt.level(), attempt.state(), heading, held));
        self.hold.is_rolling = made.is_some_and(|made| self.act(Act::Move(made)));
        self.hold.heading = made.or(self.hold.heading);
        self.hold.next_at += self.stride();
        self.hold.is_rolling
    }
}

fn press(
    mut presses: ResMut<Presses>,
    mut controls: Controls,
    mut hint: ResMut<Hint>,
    mut framing: ResMut<Framing>,
    mut figures: ResMut<FrameFigures>,
    mut next: ResMut<NextState<Screen>>,
) {
    while !Screen::is_changing(&next)
        && controls.sitting.attempt.outcome() != Outcome::Won
        && let Some(Press { action, menu, with_run, is_repeat, .. }) = presses.pop_front()
    {
        let asks_the_way = matches!(
            (action, menu),
            (Some(Action::Hint | Action::Nudge), _) | (None, Some(MenuKey::Confirm))
        );
        match action {
            Some(Action::ZoomIn) => framing.zoom_by(1.0),
            Some(Action::ZoomOut) => framing.zoom_by(-1.0),
            _ if is_repeat => {}
            _ if asks_the_way && controls.sitting.attempt.is_lost() => {
                for act in controls.sitting.attempt.way_back() {
                    controls.act(act);
                }
            }
            Some(help @ (Action::Hint | Action::Nudge)) => {
                let (reach, act) =
                    if help == Action::Hint { (Reach::Hint, Act::Hint) } else { (Reach::Nudge, Act::Nudge) };
                if hint.toggle(reach) {
                    controls.act(act);
                }
            }
            Some(Action::Undo) => {
                controls.act(Act::Undo);
                *controls.hold = Hold { next_at: controls.pace.now + UNDO_SECONDS[0], ..default() };
            }
            Some(Action::Restart) => {
                controls.act(Act::Restart);
                *controls.hold = default();
                hint.turn_off();
            }
            Some(Action::Wait) => controls.run(vec![Move::Wait]),
            Some(Action::Map) => framing.shows_all ^= true,
            Some(Action::Figures) => figures.is_shown ^= true,
            Some(Action::Pause) => next.set(Screen::Paused),
            _ => {
                if let Some(way) = action.and_then(Action::direction) {
                    controls.go(way, with_run);
                }
            }
        }
    }
}

fn hold(mut controls: Controls) {
    let now = controls.pace.now;
    let is_steady = |press: &Press| {
        press.action.is_some_and(|action| action == Action::Undo || action.direction().is_some())
    };
    let Some(held) = controls.input.held().find(is_steady) else {
        // A turn pressed just after letting go still counts as part of the roll.
        controls.hold.is_rolling &= now < controls.hold.next_at;
        return;
    };
    if held.action == Some(Action::Undo) {
        if now >= controls.hold.next_at && !controls.sitting.attempt.moves().is_empty() {
            controls.act(Act::Undo);
            controls.hold.next_at = now + UNDO_SECONDS[1];
        }
    } else {
        // A slow frame is made up for, but not a long stall.
        controls.hold.next_at = controls.hold.next_at.max(now - 0.1);
        while now >= controls.hold.next_at && controls.roll() {}
    }
    let wait = (controls.hold.next_at - now).max(0.01);
    controls.pace.wake_in(wait as f32);
    controls.pace.note_input();
}

fn click(
    mut pointed: MessageReader<Pointed>,
    mut controls: Controls,
    view: Res<View>,
    sight: Res<Sight>,
    mut notices: ResMut<Notices>,
) {
    for &pointed in pointed.read() {
        let Pointed::Clicked(pixel) = pointed else { continue };
        let (attempt, point) = (&controls.sitting.attempt, view.point_at(pixel));
        // Walls are slim, so much of a wall's tile looks like the passage beside it.
        let near = Region::sized(View::tile_at(point), 1, 1).grown(1).tiles();
        let open = near.filter(|&pos| !attempt.level().grid().is_wall(pos) && sight.has_seen(pos));
        let target = open
            .min_by(|&a, &b| View::point_of(a).distance(point).total_cmp(&View::point_of(b).distance(point)));
        if let Some(moves) = target.and_then(|target| steer::go_to(attempt.level(), attempt.state(), target))
        {
            controls.run(moves);
        } else if target.is_some_and(|target| target != attempt.state().at) {
            notices.reply("Click in a straight line from the ball, or along its corridor.");
        }
    }
}
