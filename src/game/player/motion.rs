//! The player and the Minotaur as entities. The rules run at once; here the picture catches up.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{At, Changed, Pace, Phase, Preferences, Screen, Stage, View};
use crate::{
    attempt::Change,
    maze::{Direction, Pos},
    rules::{self, Event, Items, Move, Outcome},
};

/// However many moves are waiting, the picture is about this many seconds behind.
const LAG_SECONDS: f32 = 0.14;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Cue>().init_resource::<Shown>().add_systems(Startup, spawn);
    app.add_systems(
        Update,
        (queue, roll, stalk).chain().run_if(resource_exists::<Stage>).in_set(Phase::Glide),
    );
}

/// Something that the picture has just shown.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Cue {
    Placed(Vec<Pos>),
    Stepped(Pos),
    Jumped(Pos),
    Bumped,
    Waited,
    PickedUp(Pos),
    MinotaurStepped,
    Hinted,
    Ended(Outcome),
}

/// The state as far as the picture has shown it.
#[derive(Resource, Default, PartialEq)]
pub struct Shown {
    pub at: Pos,
    pub held: Items,
}

impl Shown {
    /// The items not to draw. The review puts them all back, to show what each detour was for.
    pub(super) fn missing_from_maze(&self, screen: Screen) -> Items {
        if screen == Screen::Results { Items::default() } else { self.held }
    }
}

#[derive(Component, Default)]
#[require(Glider, Sprite, At)]
pub struct Player {
    beats: VecDeque<Beat>,
    /// How far the ball has turned, in radians.
    pub(super) spin: f32,
    /// The wall last run into, and how fresh that is, from 1 down to 0.
    pub(super) bump: Option<(Direction, f32)>,
}

#[derive(Component, Default)]
#[require(Glider, Sprite)]
pub struct Minotaur {
    steps: VecDeque<Pos>,
}

/// A place between tiles, in tiles.
#[derive(Component, Default)]
pub struct Glider(pub Vec2);

enum Beat {
    Walk(Pos),
    Show(Cue),
    MinotaurStep(Pos),
    Arrive(rules::State),
}

fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("Player"), Player::default(), Visibility::Hidden));
    commands.spawn((Name::new("Minotaur"), Minotaur::default(), Visibility::Hidden));
}

fn queue(
    stage: Res<Stage>,
    mut changes: MessageReader<Changed>,
    mut player: Single<&mut Player>,
    mut cues: MessageWriter<Cue>,
) {
    for Changed(change) in changes.read() {
        match change {
            Change::Moved { made, events, state } => {
                player.beats.extend((*made == Move::Wait).then_some(Beat::Show(Cue::Waited)));
                player.beats.extend(events.iter().map(|&event| match event {
                    Event::Entered(pos) => Beat::Walk(pos),
                    Event::Jumped(pos) => Beat::Show(Cue::Jumped(pos)),
                    Event::PickedUp(pos) => Beat::Show(Cue::PickedUp(pos)),
                    Event::MinotaurStepped(pos) => Beat::MinotaurStep(pos),
                }));
                player.beats.push_back(Beat::Arrive(*state));
                let outcome = Outcome::of(stage.level(), *state);
                player.beats.extend((outcome != Outcome::Playing).then_some(Beat::Show(Cue::Ended(outcome))));
            }
            Change::Refused(made) => {
                player.bump = made.direction().map(|way| (way, 1.0));
                cues.write_batch(player.bump.map(|_| Cue::Bumped));
            }
            Change::WalkedBack { tiles, state } => {
                player.beats.extend(tiles.iter().copied().map(Beat::Walk).chain([Beat::Arrive(*state)]));
            }
            Change::Placed { footsteps, state } => {
                player.beats = [Beat::Show(Cue::Placed(footsteps.clone())), Beat::Arrive(*state)].into();
            }
        }
    }
}

fn roll(
    player: Single<(&mut Player, &mut Glider, &mut At), Without<Minotaur>>,
    minotaur: Single<(&mut Minotaur, &mut Glider)>,
    preferences: Res<Preferences>,
    mut shown: ResMut<Shown>,
    mut cues: MessageWriter<Cue>,
    mut pace: ResMut<Pace>,
    mut is_placed: Local<bool>,
) {
    let ((mut player, mut ball, mut at), (mut minotaur, mut beast)) =
        (player.into_inner(), minotaur.into_inner());
    if player.beats.is_empty() && player.bump.is_none() {
        return;
    }
    pace.animate();
    player.bump =
        player.bump.map(|(way, fresh)| (way, fresh - pace.step / 0.22)).filter(|&(_, fresh)| fresh > 0.0);
    let backlog = player.beats.iter().filter(|beat| matches!(beat, Beat::Walk(_))).count() as f32;
    let mut reach = pace.step * (preferences.walking_speed as f32).max(backlog / LAG_SECONDS);
    while let Some(beat) = player.beats.pop_front() {
        match beat {
            // Undoing a jump goes straight back through the portal.
            Beat::Walk(pos) if pos.manhattan(shown.at) > 1 => {
                player.beats.push_front(Beat::Show(Cue::Jumped(pos)))
            }
            Beat::Walk(pos) => {
                let gap = View::point_of(pos) - ball.0;
                let travel = gap.clamp_length_max(reach);
                ball.0 += travel;
                player.spin -= 1.5 * (travel.x + travel.y);
                reach = (reach - travel.length()).max(0.0);
                if (gap - travel).length() <= 0.5 && shown.at != pos {
                    shown.at = pos;
                    cues.write(Cue::Stepped(pos));
                }
                if travel != gap {
                    player.beats.push_front(beat);
                    break;
                }
            }
            Beat::Show(cue) => {
                *is_placed = matches!(cue, Cue::Placed(_));
                if let Cue::Jumped(pos) = cue {
                    (ball.0, shown.at) = (View::point_of(pos), pos);
                }
                cues.write(cue);
            }
            Beat::MinotaurStep(pos) => minotaur.steps.push_back(pos),
            Beat::Arrive(state) => {
                shown.set_if_neq(Shown { at: state.at, held: state.held });
                ball.0 = View::point_of(state.at);
                if std::mem::take(&mut *is_placed) {
                    minotaur.steps.clear();
                    beast.0 = View::point_of(state.minotaur.unwrap_or_default());
                }
                let heading_for = minotaur.steps.back().copied().unwrap_or(View::tile_at(beast.0));
                minotaur.steps.extend(state.minotaur.filter(|&pos| pos != heading_for));
            }
        }
    }
    at.0 = shown.at;
}

fn stalk(
    minotaur: Single<(&mut Minotaur, &mut Glider)>,
    mut cues: MessageWriter<Cue>,
    mut pace: ResMut<Pace>,
) {
    let (mut minotaur, mut beast) = minotaur.into_inner();
    let mut reach = pace.step * (minotaur.steps.len() as f32 / (1.5 * LAG_SECONDS)).max(9.0);
    while let Some(target) = minotaur.steps.front().map(|&pos| View::point_of(pos)) {
        pace.animate();
        let distance = beast.0.distance(target);
        beast.0 = beast.0.move_towards(target, reach);
        if distance > reach {
            break;
        }
        reach -= distance;
        minotaur.steps.pop_front();
        cues.write(Cue::MinotaurStepped);
    }
}
