//! Balls that play a route by themselves: a finished attempt, the best route, or the title's backdrop.

use bevy::prelude::*;

use super::{Ball, Followed, Player, followed_ball};
use crate::{
    attempt::{Act, Attempt},
    game::{
        menu::{command::MenuCommand, screen::Screen},
        phase::Phase,
        saving::preferences::Preferences,
        window::redraw::Redraw,
    },
    rules::Route,
};

/// The pause after the last move, in seconds.
const LINGER: f32 = 1.2;
/// A longer route is sped up to last this many seconds.
const LONGEST: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_replay, advance).chain().in_set(Phase::Replay));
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
}

impl Replay {
    pub fn new(route: Route, wait: f32) -> Self {
        Self { route, made: 0, wait }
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

fn advance(
    mut replays: Query<(&mut Replay, &mut Ball, Has<Watch>)>,
    (screen, mut next): (Res<State<Screen>>, ResMut<NextState<Screen>>),
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
) {
    for (mut replay, mut ball, is_watched) in &mut replays {
        let is_on_show = is_watched || **screen == Screen::Title && redraw.until_settled() > 1.0;
        if replay.is_over() || !is_on_show {
            continue;
        }
        // Each move of a puzzle wants a moment to be seen.
        let speed = if ball.level().has_one_way_moves() { 5.0 } else { preferences.walking_speed as f32 };
        let speed = speed.max(replay.route.len() as f32 / LONGEST);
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
