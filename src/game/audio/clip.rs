//! Samples as a source for the mixer.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use rodio::{ChannelCount, SampleRate, Source};

use super::synth::SAMPLE_RATE;

/// The most that a level changes from one sample to the next, as a sudden change would click.
const FADE: f32 = 0.6 / SAMPLE_RATE as f32;

/// A volume in percent, which can be changed while a clip plays.
#[derive(Clone, Default)]
pub struct Volume(Arc<AtomicU32>);

impl Volume {
    pub fn set(&self, percent: u32) {
        self.0.store(percent, Relaxed);
    }

    /// Hearing is not linear, so half way along the setting is a quarter of the amplitude.
    fn level(&self) -> f32 {
        (self.0.load(Relaxed) as f32 / 100.0).powi(2)
    }
}

pub struct Clip {
    samples: Arc<[f32]>,
    next: usize,
    is_endless: bool,
    volume: Volume,
    level: f32,
}

impl Clip {
    pub fn once(samples: Arc<[f32]>, volume: Volume) -> Self {
        Self { samples, next: 0, is_endless: false, level: volume.level(), volume }
    }

    /// It fades in, and fades out for good once nothing else holds its samples.
    pub fn endless(samples: Arc<[f32]>, volume: Volume) -> Self {
        Self { samples, next: 0, is_endless: true, level: 0.0, volume }
    }
}

impl Iterator for Clip {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.is_endless && self.next == self.samples.len() {
            self.next = 0;
        }
        let is_let_go = self.is_endless && Arc::strong_count(&self.samples) == 1;
        if is_let_go && self.level == 0.0 {
            return None;
        }
        self.level =
            if is_let_go { 0.0 } else { self.volume.level() }.clamp(self.level - FADE, self.level + FADE);
        self.next += 1;
        Some(self.samples.get(self.next - 1)? * self.level)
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
