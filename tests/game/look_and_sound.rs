//! Contrast, sound samples, and what the charts give away.

use std::collections::HashSet;

use bevy::prelude::*;
use clew::{
    attempt::Medal,
    formats::art::Figure,
    game::{
        art::{
            chart::Chart,
            palette::{Palette, Rgb},
            piece::{Art, Toy},
        },
        audio::{
            Voices,
            clip::{Clip, Volume},
            synth::{self, Effect},
        },
        minotaur::Minotaur,
        player::sight::Sight,
    },
    levels::Chapter,
    maze::{Pos, Tile},
    profile::Theme,
};
use strum::VariantArray;

use crate::headless::{Game, drawn, journey};

fn contrast(a: Rgb, b: Rgb) -> f32 {
    let [a, b] = [a, b].map(|colour| Color::from(colour).to_linear().luminance() + 0.05);
    a.max(b) / a.min(b)
}

#[test]
fn text_and_figures_stand_out_in_every_palette() {
    for (&chapter, &theme) in
        Chapter::VARIANTS.iter().flat_map(|chapter| Theme::VARIANTS.iter().map(move |theme| (chapter, theme)))
    {
        let palette = Palette::new(chapter, theme);
        for ground in [palette.ground, palette.floor, palette.panel, palette.button] {
            for ink in [palette.text, palette.faint_text, palette.alert] {
                assert!(contrast(ink, ground) >= 4.5, "{chapter:?} {theme:?}: {ink:?} on {ground:?}");
            }
        }
        let figures = Tile::all().filter(|tile| !matches!(tile, Tile::Floor | Tile::Ice | Tile::Wall));
        // A piece shows by its colour or by its dark outline, and a wall by its top or by its face.
        let shaded = figures.map(|tile| (palette.of_tile(tile), 0.6)).chain([
            (palette.wall, 0.39),
            (palette.thread, 0.0),
            (palette.gold, 0.0),
        ]);
        for (colour, shade) in shaded {
            let best =
                [colour, colour.toward(Rgb::BLACK, shade)].map(|colour| contrast(colour, palette.floor));
            assert!(best[0].max(best[1]) >= 3.0, "{chapter:?} {theme:?}: {colour:?} {best:?}");
        }
    }
    for medal in [Medal::Bronze, Medal::Silver, Medal::Gold] {
        assert!(contrast(Palette::ON_LIT, Palette::of_medal(medal)) >= 4.5);
    }
    let floors: HashSet<_> =
        Chapter::VARIANTS.iter().map(|&chapter| Palette::new(chapter, Theme::Light).ground.0).collect();
    assert_eq!(floors.len(), Chapter::VARIANTS.len());
}

/// A click is a sudden change of slope, which the second difference shows.
fn sharpest_kink(samples: &[f32]) -> f32 {
    samples.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).abs()).fold(0.0, f32::max)
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn effects_neither_click_nor_clip() {
    for effect in Effect::VARIANTS {
        let samples = [&[0.0; 2][..], &effect.samples(), &[0.0; 2]].concat();
        assert!((0.02..=0.31).contains(&peak(&samples)), "{effect:?}");
        assert!(
            peak(&samples[..4]) < 0.002 && peak(&samples[samples.len() - 8..]) < 0.002,
            "{effect:?} starts and ends in silence"
        );
        assert!(sharpest_kink(&samples) < 0.6 * peak(&samples), "{effect:?}");
    }
}

#[test]
fn the_music_loops_without_a_seam() {
    let mut openings = HashSet::new();
    for &chapter in Chapter::VARIANTS {
        let music = synth::music(chapter);
        assert!(peak(&music) <= synth::MUSIC_PEAK + 1e-6);
        assert!(sharpest_kink(&music.repeat(2)) < 0.03, "{chapter:?}");
        assert!(
            music.chunks(synth::SAMPLE_RATE as usize).all(|second| peak(second) > 0.02),
            "{chapter:?} falls silent"
        );
        assert!(openings.insert(music[9000].to_bits()), "{chapter:?} has a tune of its own");
    }
}

#[test]
fn a_tune_fades_out_without_a_click_when_another_takes_its_place() {
    let (volume, samples) = (Volume::default(), std::sync::Arc::<[f32]>::from([0.5; 100]));
    volume.set(100);
    let mut clip = Clip::endless(samples.clone(), volume);
    assert_eq!(clip.nth(100_000), Some(0.5));
    drop(samples);
    let rest: Vec<f32> = clip.take(100_000).collect();
    assert!(rest.len() < 50_000 && rest.last() == Some(&0.0) && sharpest_kink(&rest) < 0.001);
}

#[test]
fn sounds_never_pile_up() {
    let mut game = Game::playing(drawn("S..E"));
    let voices = |game: &mut Game| game.get::<Voices>().len();
    let mut most = 0;
    for _ in 0..100 {
        game.go("RULU");
        most = most.max(voices(&mut game));
    }
    game.frames(150);
    assert!((1..=20).contains(&most) && voices(&mut game) == 0, "{most}");
}

#[test]
fn the_map_shows_nothing_that_fog_hides() {
    let game = Game::playing(journey(49));
    let (level, sight, palette) = (game.attempt().level(), game.one::<Sight>(), Palette::default());
    let mut chart = Chart::new(level.grid().region(), 1.0, palette.floor);
    chart.draw_level(level, default(), sight.seen.as_ref(), &palette);
    let inked =
        level.grid().region().tiles().zip(&chart.pixels).filter(|(_, pixel)| pixel[..3] != palette.floor.0);
    let inked: HashSet<Pos> = inked.map(|(pos, _)| pos).collect();
    assert!(
        !inked.is_empty()
            && inked.iter().all(|&pos| sight.has_seen(pos))
            && !sight.has_seen(level.first_exit())
    );
}

#[test]
fn an_effect_keeps_its_pitch_from_its_first_sample_on_a_48_khz_device() {
    let crossings =
        |samples: &[f32]| samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    let (mixer, mut output) = rodio::mixer::mixer(1.try_into().unwrap(), 48_000.try_into().unwrap());
    let (volume, samples) = (Volume::default(), Effect::Gem.samples());
    volume.set(100);
    mixer.add(Clip::once(samples.clone().into(), volume));
    // The first fiftieth of a second, at each rate.
    let heard: Vec<f32> = output.by_ref().take(960).collect();
    assert!(crossings(&heard) > 15 && crossings(&heard).abs_diff(crossings(&samples[..441])) <= 1);
}

#[test]
fn the_minotaurs_pose_tells_how_he_fares() {
    for (rows, moves, pose) in [
        ("E.S.....M", "L", Art::Figure(Figure::Minotaur)),
        ("E.S.#...M", "L", Art::Figure(Figure::Minotaur)),
        ("E.S.#...M", "LW", Art::Toy(Toy::MinotaurStuck)),
        ("E.S.#...M", "LL", Art::Toy(Toy::MinotaurBeaten)),
        ("E.S..M", "R", Art::Toy(Toy::MinotaurCharging)),
    ] {
        let mut game = Game::playing(drawn(rows));
        game.go(moves);
        game.settle();
        assert_eq!(
            game.one::<Minotaur>().pose(game.attempt().level(), game.attempt().state()),
            pose,
            "{rows} {moves}"
        );
    }
}
