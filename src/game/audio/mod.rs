//! Plays the effects and the music.

pub mod synth;

use std::{sync::Arc, time::Duration};

use bevy::{
    audio::{AddAudioSource, ChannelCount, SampleRate, Source, Volume},
    prelude::*,
};
use strum::VariantArray;
use synth::{Effect, SAMPLE_RATE};

use super::{Choice, Pace, Phase, Preferences, Sitting, job::Job, player::Cue};
use crate::{attempt::Medal, maze::Tile, rules::Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>().init_resource::<Clips>();
    app.add_systems(Update, (load, play_effects, set_music_volume).chain().in_set(Phase::Sound));
}

#[derive(Asset, TypePath, Clone)]
struct Clip {
    samples: Arc<[f32]>,
    next: usize,
    is_endless: bool,
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.is_endless && self.next == self.samples.len() {
            self.next = 0;
        }
        self.next += 1;
        self.samples.get(self.next - 1).copied()
    }
}

impl Source for Clip {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

impl Decodable for Clip {
    type Decoder = Self;

    fn decoder(&self) -> Self {
        self.clone()
    }
}

type Samples = Vec<f32>;

#[derive(Resource)]
struct Clips {
    job: Option<Job<(Vec<Samples>, Samples)>>,
    /// Each effect, with its length in seconds.
    effects: Vec<(Handle<Clip>, f64)>,
}

impl Default for Clips {
    fn default() -> Self {
        let synthesize =
            |_: &_| (Effect::VARIANTS.iter().map(|effect| effect.samples()).collect(), synth::music());
        Self { job: Some(Job::spawn(synthesize)), effects: Vec::new() }
    }
}

#[derive(Component)]
struct Music;

/// A sounding effect. It goes by the clock, as with no audio device nothing ever finishes playing.
#[derive(Component)]
pub struct Voice {
    effect: Effect,
    began: f64,
    ends: f64,
}

fn load(
    mut commands: Commands,
    mut clips: ResMut<Clips>,
    mut assets: ResMut<Assets<Clip>>,
    mut pace: ResMut<Pace>,
) {
    let Some((effects, music)) = Job::poll(&mut clips.job, &mut pace) else { return };
    let mut add =
        |samples: Vec<f32>, is_endless| assets.add(Clip { samples: samples.into(), next: 0, is_endless });
    commands.spawn((
        Music,
        AudioPlayer(add(music, true)),
        PlaybackSettings::ONCE.with_volume(Volume::SILENT),
    ));
    let seconds = |samples: &Vec<f32>| samples.len() as f64 / f64::from(SAMPLE_RATE);
    clips.effects = effects
        .into_iter()
        .map(|samples| (seconds(&samples), add(samples, false)))
        .map(|(seconds, clip)| (clip, seconds))
        .collect();
}

/// Hearing is not linear, so half way along the setting is a quarter of the amplitude.
fn volume(percent: u32) -> Volume {
    Volume::Linear((percent as f32 / 100.0).powi(2))
}

fn effect_for(cue: &Cue, sitting: &Sitting) -> Option<Effect> {
    let tile = |pos| sitting.attempt.level().tile(pos);
    Some(match *cue {
        Cue::Stepped(pos) if matches!(tile(pos), Tile::Door(_)) => Effect::Door,
        Cue::Stepped(pos) if tile(pos) == Tile::Ice => Effect::Slide,
        Cue::Stepped(pos) if (pos.x + pos.y) % 2 == 0 => Effect::Step,
        Cue::Stepped(_) | Cue::Waited => Effect::OtherStep,
        Cue::Jumped(_) => Effect::Portal,
        Cue::Bumped => Effect::Bump,
        Cue::PickedUp(pos) if tile(pos) == Tile::Gem => Effect::Gem,
        Cue::PickedUp(_) => Effect::Key,
        Cue::MinotaurStepped => Effect::Hoof,
        Cue::Hinted => Effect::Hint,
        Cue::Ended(Outcome::Caught) => Effect::Caught,
        Cue::Ended(_) => match sitting.finish.as_ref()?.score.medal {
            Medal::Gold => Effect::Gold,
            Medal::Silver => Effect::Silver,
            Medal::Bronze => Effect::Bronze,
        },
        Cue::Placed(_) => return None,
    })
}

fn play_effects(
    mut commands: Commands,
    (mut cues, mut choices): (MessageReader<Cue>, MessageReader<Choice>),
    sitting: Option<Res<Sitting>>,
    (clips, preferences, pace): (Res<Clips>, Res<Preferences>, Res<Pace>),
    voices: Query<(Entity, &Voice)>,
) {
    let mut sounding = Vec::new();
    for (entity, voice) in &voices {
        if pace.now > voice.ends {
            commands.entity(entity).despawn()
        } else {
            sounding.push((voice.effect, voice.began))
        }
    }
    let effects = cues.read().filter_map(|cue| effect_for(cue, sitting.as_ref()?));
    for effect in effects.chain(choices.read().map(|_| Effect::Click)) {
        // The loudest that the voices can sum to stays below clipping.
        let peak: f32 = sounding.iter().map(|(effect, _)| effect.peak()).sum();
        let is_crowded = peak + effect.peak() + synth::MUSIC_PEAK > 1.0
            || sounding.iter().any(|&(other, began)| other == effect && pace.since(began) < 0.07);
        if let Some((clip, seconds)) =
            clips.effects.get(effect as usize).filter(|_| !is_crowded && preferences.effects_volume > 0)
        {
            sounding.push((effect, pace.now));
            let voice = Voice { effect, began: pace.now, ends: pace.now + seconds + 0.15 };
            commands.spawn((
                voice,
                AudioPlayer(clip.clone()),
                PlaybackSettings::ONCE.with_volume(volume(preferences.effects_volume)),
            ));
        }
    }
}

/// Fades, as a sudden change of volume would click.
fn set_music_volume(
    preferences: Res<Preferences>,
    mut sink: Single<&mut AudioSink, With<Music>>,
    mut pace: ResMut<Pace>,
) {
    let (now, wanted) = (sink.volume().to_linear(), volume(preferences.music_volume).to_linear());
    if now != wanted {
        let most = pace.step * 0.6;
        sink.set_volume(Volume::Linear(wanted.clamp(now - most, now + most)));
        pace.animate();
    }
    if wanted == 0.0 && now == 0.0 { sink.pause() } else { sink.play() }
}
