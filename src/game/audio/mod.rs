//! Chooses the effects to play. The speaker plays them, where there is one.

pub mod clip;
pub mod speaker;
pub mod synth;

use bevy::prelude::*;
use synth::Effect;

use super::{
    menu::command::MenuCommand,
    phase::Phase,
    player::{
        Ball, Followed,
        motion::{Cue, Motion},
        session::Session,
    },
    window::redraw::Redraw,
};
use crate::{
    attempt::Medal,
    maze::Tile,
    rules::{Level, Outcome},
};

/// The same effect is not begun twice within this many seconds.
const STUTTER_SECONDS: f32 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Voices>();
    app.add_systems(Update, (sound_cues, choose_voices).chain().in_set(Phase::Sound));
}

/// Asks for an effect.
#[derive(Message)]
pub struct Sound(pub Effect);

/// The effects that are sounding, each with the time at which it began.
#[derive(Resource, Default, Deref)]
pub struct Voices(Vec<(Effect, f64)>);

fn effect_for(cue: &Cue, level: &Level, session: &Session) -> Option<Effect> {
    let tile = |pos| level.tile(pos);
    Some(match *cue {
        Cue::Stepped(pos) if matches!(tile(pos), Tile::Door(_)) => Effect::Door,
        Cue::Stepped(pos) if tile(pos) == Tile::Ice => Effect::Slide,
        Cue::Stepped(pos) if tile(pos) == Tile::Bridge => Effect::Planks,
        Cue::Stepped(pos) if (pos.x + pos.y) % 2 == 0 => Effect::Step,
        Cue::Stepped(_) | Cue::Waited => Effect::OtherStep,
        Cue::Jumped(_) => Effect::Portal,
        Cue::Flipped(_) => Effect::Switch,
        Cue::Bumped => Effect::Bump,
        Cue::PickedUp(pos) if tile(pos) == Tile::Gem => Effect::Gem,
        Cue::PickedUp(_) => Effect::Key,
        Cue::Ended(Outcome::Caught) => Effect::Caught,
        Cue::Ended(_) => match session.finish.as_ref()?.score.medal {
            Medal::Gold => Effect::Gold,
            Medal::Silver => Effect::Silver,
            Medal::Bronze => Effect::Bronze,
        },
        Cue::Placed(_) | Cue::MinotaurStepped(_) | Cue::Arrived(_) => return None,
    })
}

/// A level that is only shown has no session, and is silent.
fn sound_cues(
    ball: Single<(&Ball, &Motion), With<Followed>>,
    session: Single<&Session>,
    mut sounds: MessageWriter<Sound>,
) {
    let (ball, motion) = *ball;
    sounds.write_batch(
        motion.cues().iter().filter_map(|cue| effect_for(cue, ball.level(), &session)).map(Sound),
    );
}

fn choose_voices(
    (mut sounds, mut commands): (MessageReader<Sound>, MessageReader<MenuCommand>),
    mut voices: ResMut<Voices>,
    redraw: Res<Redraw>,
) {
    voices.0.retain(|&(effect, began)| redraw.since(began) < effect.seconds() + 0.15);
    for effect in sounds.read().map(|sound| sound.0).chain(commands.read().map(|_| Effect::Click)) {
        // The loudest that the voices can sum to stays below clipping.
        let peak: f32 = voices.iter().map(|(effect, _)| effect.peak()).sum();
        let is_crowded = peak + effect.peak() + synth::MUSIC_PEAK > 1.0
            || voices.iter().any(|&(other, began)| other == effect && redraw.since(began) < STUTTER_SECONDS);
        voices.0.extend((!is_crowded).then_some((effect, redraw.now)));
    }
}
