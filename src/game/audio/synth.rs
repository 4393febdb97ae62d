//! Every sound in the game, made from soft sine tones.

use std::f32::consts::TAU;

use crate::{levels::Chapter, maze::Random};

pub const SAMPLE_RATE: u32 = 22_050;
pub const MUSIC_PEAK: f32 = 0.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Effect {
    Click,
    Step,
    OtherStep,
    Slide,
    Bump,
    Hoof,
    Gem,
    Key,
    Door,
    Portal,
    Switch,
    Planks,
    Hint,
    Caught,
    Bronze,
    Silver,
    Gold,
}

/// One tone. Pitches are MIDI note numbers, and times are seconds.
#[derive(Clone, Copy)]
struct Tone {
    pitch: f32,
    /// Semitones that it slides by as it sounds.
    bend: f32,
    seconds: f32,
    attack: f32,
    /// How quickly it dies away.
    decay: f32,
    /// The level of its octave.
    brightness: f32,
}

const PLUCK: Tone = Tone { pitch: 0.0, bend: 0.0, seconds: 0.0, attack: 0.006, decay: 4.0, brightness: 0.25 };

impl Tone {
    /// Adds the tone to `samples` from `start`, going round the end.
    fn mix_into(self, samples: &mut [f32], start: f32, level: f32) {
        let (first, count) = (to_samples(start), to_samples(self.seconds));
        let mut turn = TAU * 440.0 * ((self.pitch - 69.0) / 12.0).exp2() / SAMPLE_RATE as f32;
        let (bend, decay) = ((self.bend / 12.0 / count as f32).exp2(), (-self.decay / count as f32).exp());
        let (mut phase, mut level) = (0.0_f32, level);
        for index in 0..count {
            // It rises from silence and falls to silence, so there is no click at either end.
            let rise = (index as f32 / to_samples(self.attack) as f32).min(1.0);
            let fall = ((count - 1 - index) as f32 / (0.4 * count as f32)).min(1.0);
            let (sine, cosine) = phase.sin_cos();
            samples[(first + index) % samples.len()] +=
                sine * (1.0 + 2.0 * self.brightness * cosine) * rise * fall * level;
            phase += turn;
            phase -= if phase > TAU { TAU } else { 0.0 };
            (turn, level) = (turn * bend, level * decay);
        }
    }
}

fn to_samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

fn normalised(mut samples: Vec<f32>, peak: f32) -> Vec<f32> {
    let loudest = samples.iter().fold(f32::EPSILON, |loudest, sample| loudest.max(sample.abs()));
    samples.iter_mut().for_each(|sample| *sample *= peak / loudest);
    samples
}

impl Effect {
    /// Its pitches, the time between them, the length and bend of each, and its peak.
    fn score(self) -> (&'static [u8], f32, f32, f32, f32) {
        match self {
            Self::Click => (&[79], 0.0, 0.06, 0.0, 0.08),
            Self::Step => (&[60], 0.0, 0.06, -3.0, 0.06),
            Self::OtherStep => (&[62], 0.0, 0.06, -3.0, 0.05),
            Self::Slide => (&[88], 0.0, 0.12, 2.0, 0.025),
            Self::Bump => (&[48], 0.0, 0.13, -6.0, 0.18),
            Self::Hoof => (&[43], 0.0, 0.12, -5.0, 0.18),
            Self::Gem => (&[84, 91], 0.06, 0.35, 0.0, 0.2),
            Self::Key => (&[76, 81, 88], 0.05, 0.3, 0.0, 0.2),
            Self::Door => (&[52, 59], 0.07, 0.2, 1.0, 0.2),
            Self::Portal => (&[64, 71], 0.04, 0.3, 12.0, 0.16),
            Self::Switch => (&[74, 50, 57], 0.05, 0.14, -2.0, 0.2),
            Self::Planks => (&[55, 57, 55], 0.045, 0.06, -2.0, 0.09),
            Self::Hint => (&[72, 76, 79, 84, 88], 0.05, 0.4, 0.0, 0.14),
            Self::Caught => (&[52, 49, 45], 0.12, 0.45, -1.0, 0.3),
            Self::Bronze => (&[67, 72], 0.13, 0.8, 0.0, 0.26),
            Self::Silver => (&[67, 72, 76, 79], 0.11, 0.9, 0.0, 0.28),
            Self::Gold => (&[60, 67, 72, 76, 79, 84, 88], 0.09, 1.3, 0.0, 0.3),
        }
    }

    pub fn peak(self) -> f32 {
        self.score().4
    }

    pub fn seconds(self) -> f32 {
        let (pitches, gap, seconds, ..) = self.score();
        gap * (pitches.len() - 1) as f32 + seconds
    }

    pub fn samples(self) -> Vec<f32> {
        let (pitches, gap, seconds, bend, peak) = self.score();
        let mut samples = vec![0.0; to_samples(self.seconds()) + 2];
        for (index, &pitch) in pitches.iter().enumerate() {
            Tone { pitch: pitch.into(), bend, seconds, ..PLUCK }.mix_into(
                &mut samples,
                gap * index as f32,
                1.0,
            );
        }
        normalised(samples, peak)
    }
}

/// A chapter's loop of slow chords under a few bells. The tails of its last notes lie under its first.
pub fn music(chapter: Chapter) -> Vec<f32> {
    // The lowest note, the mode as a degree of the major scale, a bar's seconds, its bells, and their brightness.
    let (root, mode, bar_seconds, bells, brightness) = match chapter {
        Chapter::Shore => (48, 0, 8.0, 3, 0.08),
        Chapter::Palace => (45, 1, 6.0, 4, 0.3),
        Chapter::Treasury => (47, 4, 6.5, 5, 0.4),
        Chapter::Garden => (50, 3, 7.0, 5, 0.05),
        Chapter::Mountain => (52, 5, 9.0, 2, 0.02),
        Chapter::Workshop => (43, 1, 4.5, 6, 0.45),
        Chapter::Springs => (49, 0, 5.5, 6, 0.12),
        Chapter::Crypt => (40, 2, 10.0, 1, 0.1),
        Chapter::Heart => (42, 2, 6.0, 4, 0.35),
    };
    const MAJOR: [usize; 7] = [0, 2, 4, 5, 7, 9, 11];
    const CHORDS: [[usize; 3]; 6] = [[0, 4, 9], [0, 5, 9], [3, 7, 12], [0, 4, 8], [2, 9, 12], [4, 8, 13]];
    const BELLS: [usize; 7] = [11, 12, 14, 15, 16, 18, 19];
    let pitch =
        |degree: usize| (root + 12 * ((degree + mode) / 7) + MAJOR[(degree + mode) % 7] - MAJOR[mode]) as f32;
    let mut samples = vec![0.0; to_samples(bar_seconds * CHORDS.len() as f32)];
    let mut random = Random::new(7 + chapter as u64);
    for (bar, chord) in CHORDS.into_iter().enumerate() {
        let start = bar as f32 * bar_seconds;
        for degree in chord {
            let pad = Tone {
                pitch: pitch(degree),
                seconds: 1.4 * bar_seconds,
                attack: 0.4 * bar_seconds,
                decay: 0.4,
                brightness: 0.15,
                bend: 0.0,
            };
            pad.mix_into(&mut samples, start, 0.5);
        }
        for beat in random.sample(0..8_u8, bells) {
            let bell =
                Tone { pitch: pitch(BELLS[random.below(BELLS.len())]), seconds: 2.5, brightness, ..PLUCK };
            for (echo, level) in [(0.0, 0.55), (0.75, 0.16)] {
                bell.mix_into(&mut samples, start + (f32::from(beat) + echo) * bar_seconds / 8.0, level);
            }
        }
    }
    normalised(samples, MUSIC_PEAK)
}
