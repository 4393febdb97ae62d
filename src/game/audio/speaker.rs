//! The thread that owns the sound device, and opens it again when it has gone away and come back.

use std::{
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use bevy::prelude::*;
use rodio::{
    DeviceSinkBuilder, MixerDeviceSink,
    cpal::{BufferSize, StreamError},
};
use strum::VariantArray;

use super::{
    Voices,
    clip::{Clip, Volume},
    synth::{self, Effect},
};
use crate::game::{saving::preferences::Preferences, window::redraw::Redraw};

/// About 11 ms. The default buffer would make every effect late.
const BUFFER_FRAMES: u32 = 512;
const RETRY: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    let (orders, queue) = mpsc::channel();
    let speaker = Speaker { orders, effects: default(), music: default() };
    app.insert_resource(speaker.clone()).add_systems(PostUpdate, play);
    std::thread::spawn(move || speaker.serve(&queue));
}

enum Order {
    Play(Effect),
    Reopen,
}

#[derive(Resource, Clone)]
struct Speaker {
    orders: Sender<Order>,
    effects: Volume,
    music: Volume,
}

fn play(speaker: Res<Speaker>, voices: Res<Voices>, preferences: Res<Preferences>, redraw: Res<Redraw>) {
    speaker.effects.set(preferences.effects_volume);
    speaker.music.set(preferences.music_volume);
    for &(effect, _) in voices.iter().filter(|&&(_, began)| began == redraw.now) {
        let _ = speaker.orders.send(Order::Play(effect));
    }
}

impl Speaker {
    fn serve(self, queue: &Receiver<Order>) {
        // Without this, ALSA prints to standard error when there is no sound card.
        #[cfg(target_os = "linux")]
        let _ = alsa::Output::local_error_handler();
        let effects: Vec<Arc<[f32]>> =
            Effect::VARIANTS.iter().map(|effect| effect.samples().into()).collect();
        let music: Arc<[f32]> = synth::music().into();
        loop {
            // What was asked for while there was no device is too late to play.
            queue.try_iter().for_each(drop);
            if let Some(device) = self.open() {
                debug!("sound device opened");
                device.mixer().add(Clip::endless(music.clone(), self.music.clone()));
                while let Ok(Order::Play(effect)) = queue.recv() {
                    device.mixer().add(Clip::once(effects[effect as usize].clone(), self.effects.clone()));
                }
            }
            std::thread::sleep(RETRY);
        }
    }

    fn open(&self) -> Option<MixerDeviceSink> {
        let orders = self.orders.clone();
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) {
                let _ = orders.send(Order::Reopen);
            }
        };
        let builder =
            DeviceSinkBuilder::from_default_device().ok()?.with_buffer_size(BufferSize::Fixed(BUFFER_FRAMES));
        let mut device = builder.with_error_callback(on_error).open_sink_or_fallback().ok()?;
        device.log_on_drop(false);
        Some(device)
    }
}
