//! Balls that play a route by themselves: a finished attempt, the best route, or the title's backdrop.

use bevy::prelude::*;

use super::{Ball, Followed, Player, followed_ball};
use crate::{
    attempt::{Act, Attempt, steer::is_in_doorway},
    game::{
        menu::{command::MenuCommand, screen::Screen},
        phase::Phase,
        saving::preferences::Preferences,
        window::redraw::Redraw,
    },
    maze::Board,
    rules::Route,
};

/// The pause after the last move, in seconds.
const LINGER: f32 = 1.2;
/// A longer route is sped up to last this many seconds.
const LONGEST: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_replay, control, advance).chain().in_set(Phase::Replay));
    app.add_systems(OnExit(Screen::Replay), follow_player);
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    Attempt,
    Best,
}

#[derive(Component)]
pub struct Replay {
    pub route: Route,
    pub made: usize,
    /// Seconds until the next move.
    wait: f32,
    pub is_paused: bool,
    /// How many times its usual speed it goes at.
    pub haste: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayControl {
    Pause,
    Forward,
    Back,
    Speed,
}

impl Replay {
    pub fn new(route: Route, wait: f32) -> Self {
        Self { route, made: 0, wait, is_paused: false, haste: 1 }
    }

    pub fn is_over(&self) -> bool {
        self.made == self.route.len() && self.wait <= 0.0
    }
}

fn spawn_replay(
    mut commands: Commands,
    mut chosen: MessageReader<MenuCommand>,
    player: Single<(Entity, &Ball, &ChildOf, Has<Followed>), With<Player>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let (player, ball, level, is_followed) = *player;
    let watched = chosen
        .read()
        .filter_map(|command| if let MenuCommand::Watch(watch) = *command { Some(watch) } else { None });
    let Some(watch) = watched.last().filter(|_| is_followed) else { return };
    let route = if watch == Watch::Best { ball.puzzle().best.clone() } else { Route(ball.moves().to_vec()) };
    commands.entity(player).remove::<Followed>();
    commands.spawn((
        Name::new("Replay"),
        (watch, Replay::new(route, 0.6)),
        followed_ball(Attempt::new(ball.puzzle().clone())),
        (level.clone(), DespawnOnExit(Screen::Replay)),
    ));
    next.set(Screen::Replay);
}

fn follow_player(mut commands: Commands, player: Single<Entity, With<Player>>) {
    commands.entity(*player).insert(Followed);
}

fn control(mut commands: MessageReader<MenuCommand>, replay: Single<(&mut Replay, &mut Ball), With<Watch>>) {
    let (mut replay, mut ball) = replay.into_inner();
    for command in commands.read() {
        let &MenuCommand::Replay(control) = command else { continue };
        match control {
            ReplayControl::Pause => replay.is_paused ^= true,
            ReplayControl::Speed => replay.haste = replay.haste * 2 % 7,
            ReplayControl::Forward | ReplayControl::Back => {
                replay.is_paused = true;
                // A step is a whole cell, where the screen counts in cells.
                while let Some(act) = match control {
                    ReplayControl::Back => Some(Act::Undo),
                    _ => replay.route.get(ball.moves().len()).copied().map(Act::Move),
                } && ball.act(act)
                    && is_in_doorway(ball.level(), ball.state())
                {}
                replay.made = ball.moves().len();
            }
        }
    }
}

fn advance(
    mut replays: Query<(&mut Replay, &mut Ball, Has<Watch>)>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
) {
    for (mut replay, mut ball, is_watched) in &mut replays {
        let is_on_show = is_watched || **screen == Screen::Title && redraw.until_settled() > 1.0;
        if replay.is_over() || !is_on_show || replay.is_paused {
            continue;
        }
        // Each move of a puzzle wants a moment to be seen.
        let speed = match (ball.level().has_one_way_moves() || ball.puzzle().is_knot(), ball.level().board())
        {
            (true, _) => 4.0,
            (_, Board::Tiles) => preferences.walking_speed as f32,
            _ => preferences.walking_speed as f32 / 2.0,
        };
        let speed = speed.max(replay.route.len() as f32 / LONGEST) * f32::from(replay.haste);
        replay.wait -= redraw.step;
        while replay.wait <= 0.0
            && let Some(&made) = replay.route.get(replay.made)
        {
            ball.act(Act::Move(made));
            replay.made += 1;
            replay.wait += if replay.made == replay.route.len() { LINGER } else { 1.0 / speed };
        }
        if replay.is_over() && is_watched {
            next.set(Screen::Results);
        }
        redraw.animate();
    }
}
