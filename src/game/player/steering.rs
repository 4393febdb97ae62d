//! Steers the player: presses, holds and clicks become acts in its attempt.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Ball, Player, pointing::Pointing, session::Session, sight::Sight};
use crate::{
    attempt::{
        Act, Change, Reach,
        steer::{self, Heading},
    },
    game::{
        camera::view::View,
        hint::Hint,
        input::{LevelInput, MenuKey, PlayerInput, Press},
        level::generate::Loading,
        menu::{announcement::Announcement, command::MenuCommand, screen::Screen},
        phase::Phase,
        saving::preferences::Preferences,
        window::redraw::Redraw,
    },
    maze::{Board, Direction},
    profile::Action,
    rules::{Move, Outcome},
};

/// A key held for less than this is a tap.
const HOLD_SECONDS: f64 = 0.2;
/// The pause at a junction, in which to let go.
const BEAT_SECONDS: f64 = 0.13;
const UNDO_SECONDS: [f64; 2] = [0.35, 0.07];

pub(super) fn plugin(app: &mut App) {
    let is_steered = in_state(Screen::Playing).and_then(|loading: Res<Loading>| !loading.is_busy());
    let systems = (move_player, keep_holding.run_if(is_steered), count_printed_route);
    app.add_systems(Update, systems.chain().in_set(Phase::Steer));
}

/// What a key that stays down will do next.
#[derive(Component, Default)]
pub struct Hold {
    /// The last move of a roll that can go on.
    heading: Option<Heading>,
    is_rolling: bool,
    next_at: f64,
}

#[derive(SystemParam)]
pub struct Steered<'w, 's> {
    pub(super) ball: Single<'w, 's, &'static mut Ball, With<Player>>,
    session: Single<'w, 's, &'static mut Session>,
    hold: Single<'w, 's, &'static mut Hold, With<Player>>,
    input: Res<'w, PlayerInput>,
    preferences: Res<'w, Preferences>,
    redraw: ResMut<'w, Redraw>,
}

/// Moves the player by the keyboard, a gamepad or the mouse.
pub fn move_player(
    mut inputs: MessageReader<LevelInput>,
    mut player: Steered,
    senses: Single<(&mut Hint, &Sight, &mut Pointing), With<Player>>,
    view: Res<View>,
    mut next: ResMut<NextState<Screen>>,
    mut announcements: MessageWriter<Announcement>,
) {
    let (mut hint, sight, mut pointing) = senses.into_inner();
    for &input in inputs.read() {
        match input {
            _ if player.ball.outcome() == Outcome::Won => {}
            LevelInput::Pressed(Press { is_repeat: true, .. }) => {}
            LevelInput::Pressed(Press { action: Some(Action::Pause), .. }) => next.set(Screen::Paused),
            LevelInput::Pressed(press) => player.press(press, &mut hint),
            LevelInput::Clicked(pixel) => {
                announcements.write_batch(player.click(view.point_at(pixel), sight));
            }
            LevelInput::Grabbed => pointing.grab(),
            LevelInput::Drawn(pixel) => pointing.draw(&mut player, view.point_at(pixel)),
            LevelInput::Dragged(_) | LevelInput::Scrolled(_) => {}
        }
    }
}

impl Steered<'_, '_> {
    fn press(&mut self, Press { action, menu, with_run, .. }: Press, hint: &mut Mut<Hint>) {
        let asks_the_way = matches!(
            (action, menu),
            (Some(Action::Hint | Action::Nudge), _) | (None, Some(MenuKey::Confirm))
        );
        self.session.has_input |= action.is_some();
        match action {
            Some(Action::Hint | Action::Nudge)
                if self.ball.is_lost() && !self.ball.is_seen_lost() && hint.reach().is_none() =>
            {
                self.ball.attempt.tell_if_lost();
            }
            _ if asks_the_way
                && (self.ball.is_seen_lost() || self.ball.is_lost() && hint.reach().is_some()) =>
            {
                for act in self.ball.way_back() {
                    self.act(act);
                }
            }
            Some(help @ (Action::Hint | Action::Nudge)) => {
                let (reach, act) =
                    if help == Action::Hint { (Reach::Hint, Act::Hint) } else { (Reach::Nudge, Act::Nudge) };
                if hint.toggle(reach) {
                    self.act(act);
                }
            }
            Some(Action::Undo) => {
                self.act(Act::Undo);
                **self.hold = Hold { next_at: self.redraw.now + UNDO_SECONDS[0], ..default() };
            }
            Some(Action::Restart) => {
                self.act(Act::Restart);
                **self.hold = default();
                hint.turn_off();
            }
            Some(Action::Wait) => self.run(&[Move::Wait]),
            _ => match action.and_then(Action::direction) {
                Some(way) if with_run != self.preferences.run_by_default => self.run_toward(self.aim(way)),
                Some(way) => self.tap(way),
                None => {}
            },
        }
    }

    pub(super) fn act(&mut self, act: Act) -> bool {
        self.session.note_act();
        self.ball.act(act)
    }

    /// Makes moves that undo as one.
    pub(super) fn run(&mut self, moves: &[Move]) {
        self.make(moves);
        self.hold.heading = None;
    }

    fn make(&mut self, moves: &[Move]) -> bool {
        Act::run(moves).fold(false, |has_moved, act| self.act(act) | has_moved)
    }

    /// The arrow that a press stands for where the ball is.
    fn aim(&self, pressed: Direction) -> Direction {
        steer::aim(self.ball.level(), self.ball.state().at, pressed, self.input.lean().map(View::plane_of))
    }

    /// Goes one cell, and says whether it could.
    fn go(&mut self, way: Direction) -> bool {
        let (level, state) = (self.ball.level(), self.ball.state());
        let (heading, moves) = (Heading::of(level, state.at, way), steer::tap(level, state, way));
        let has_moved = self.make(&moves);
        self.hold.heading = has_moved.then_some(heading).or(self.hold.heading);
        has_moved
    }

    fn run_toward(&mut self, way: Direction) {
        let moves = steer::run(self.ball.level(), self.ball.state(), way);
        if moves.is_empty() {
            self.ball.changes.push(Change::Refused(Move::Go(way)));
        }
        self.run(&moves);
    }

    fn tap(&mut self, way: Direction) {
        let heading = self.hold.heading.filter(|_| self.hold.is_rolling);
        if let Some(lead_in) =
            heading.and_then(|heading| steer::lead_in(self.ball.level(), self.ball.state(), heading, way))
        {
            self.go(lead_in);
        }
        let is_still_rolling = heading.is_some() && self.held_ways().any(|held| held != way);
        if !self.go(self.aim(way)) && !is_still_rolling {
            self.hold.heading = None;
        }
        self.hold.is_rolling = is_still_rolling;
        self.hold.next_at = self.redraw.now + if is_still_rolling { self.stride() } else { HOLD_SECONDS };
    }

    fn held_ways(&self) -> impl Iterator<Item = Direction> {
        self.input.held().filter_map(|press| press.action?.direction())
    }

    /// The seconds until a roll's next move.
    fn stride(&self) -> f64 {
        let is_junction = steer::is_junction(self.ball.level(), self.ball.state(), self.hold.heading);
        let level = self.ball.level();
        let tiles = if level.board() == Board::Tiles && !level.is_drawn_as_cells() { 1.0 } else { 2.0 };
        tiles / f64::from(self.preferences.walking_speed) + if is_junction { BEAT_SECONDS } else { 0.0 }
    }

    fn roll(&mut self) -> bool {
        let steered = self.hold.heading.zip(self.held_ways().next());
        let made = steered.and_then(|(heading, held)| {
            steer::roll(self.ball.level(), self.ball.state(), heading, self.aim(held))
        });
        self.hold.is_rolling = made.is_some_and(|way| self.go(way));
        self.hold.next_at += self.stride();
        self.hold.is_rolling
    }
}

/// Rolls on while a direction is held, and undoes on while Undo is.
fn keep_holding(mut player: Steered) {
    let now = player.redraw.now;
    let is_steady = |press: &Press| {
        press.action.is_some_and(|action| action == Action::Undo || action.direction().is_some())
    };
    let Some(held) = player.input.held().find(is_steady) else {
        // A turn pressed just after letting go still counts as part of the roll.
        player.hold.is_rolling &= now < player.hold.next_at;
        return;
    };
    if held.action == Some(Action::Undo) {
        if now >= player.hold.next_at && !player.ball.moves().is_empty() {
            player.act(Act::Undo);
            player.hold.next_at = now + UNDO_SECONDS[1];
        }
    } else {
        // A slow frame is made up for, but not a long stall.
        player.hold.next_at = player.hold.next_at.max(now - 0.1);
        while now >= player.hold.next_at && player.roll() {}
    }
    let wait = (player.hold.next_at - now).max(0.01);
    player.redraw.wake_in(wait as f32);
    player.redraw.note_input();
}

/// Before the finish, the route on paper is a hint like any other.
fn count_printed_route(mut commands: MessageReader<MenuCommand>, mut player: Steered) {
    for _ in commands
        .read()
        .filter(|command| matches!(command, MenuCommand::Export { with_route: true, pages: 1, .. }))
    {
        player.act(Act::Hint);
    }
}
