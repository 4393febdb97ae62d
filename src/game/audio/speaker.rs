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
use crate::{
    game::{
        art::palette::Palette,
        saving::preferences::Preferences,
        window::{
            presence::{self, Presence},
            redraw::Redraw,
        },
        worker::Worker,
    },
    levels::Chapter,
};

/// About 21 ms. The default buffer would make every effect late, and a smaller one keeps a core busier.
const BUFFER_FRAMES: u32 = 1024;
const RETRY: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    let (orders, queue) = mpsc::channel();
    let speaker = Speaker { orders, effects: default(), music: default() };
    app.insert_resource(speaker.clone()).add_systems(PostUpdate, (change_tune, play.after(presence::watch)));
    std::thread::spawn(move || speaker.serve(&queue));
}

enum Order {
    Play(Effect),
    Tune(Arc<[f32]>),
    Reopen,
}

#[derive(Resource, Clone)]
struct Speaker {
    orders: Sender<Order>,
    effects: Volume,
    music: Volume,
}

fn change_tune(
    speaker: Res<Speaker>,
    palette: Res<Palette>,
    mut tune: Local<Option<Chapter>>,
    mut composer: Local<Worker<()>>,
) {
    let (chapter, orders) = (palette.chapter, speaker.orders.clone());
    if tune.replace(chapter) != Some(chapter) {
        composer.start(move |_| drop(orders.send(Order::Tune(synth::music(chapter).into()))));
    }
}

fn play(
    speaker: Res<Speaker>,
    voices: Res<Voices>,
    (preferences, presence): (Res<Preferences>, Res<Presence>),
    redraw: Res<Redraw>,
    mut is_hushed: Local<bool>,
) {
    if *is_hushed == presence.wants_music() {
        *is_hushed ^= true;
        debug!("music {}", if *is_hushed { "stopped" } else { "resumed" });
    }
    speaker.effects.set(preferences.effects_volume);
    speaker.music.set(if *is_hushed { 0 } else { preferences.music_volume });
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
        let mut music: Option<Arc<[f32]>> = None;
        loop {
            // An effect that was asked for while there was no device is too late to play.
            let tunes = queue
                .try_iter()
                .filter_map(|order| if let Order::Tune(tune) = order { Some(tune) } else { None });
            music = tunes.last().or(music);
            if let Some(device) = self.open() {
                debug!("sound device opened");
                for order in music.take().map(Order::Tune).into_iter().chain(queue) {
                    device.mixer().add(match order {
                        Order::Play(effect) => {
                            Clip::once(effects[effect as usize].clone(), self.effects.clone())
                        }
                        Order::Tune(tune) => Clip::endless(music.insert(tune).clone(), self.music.clone()),
                        Order::Reopen => break,
                    });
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
