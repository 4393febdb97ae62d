//! Shows the present screen, given its model, and passes on what the player chose.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Ui},
};

use super::{minimap::Minimap, theme::Look, *};
use crate::{
    game::{
        Choice, Export, FrameFigures, Ghost, Hint, InputState, Loading, Notices, Pace, Palette, PlayArea,
        Preferences, Preview, Rebinding, Records, Replay, Review, Screen, Shown, Sitting, View,
    },
    levels::today,
};

/// Work that is over sooner than this, in seconds, shows no progress.
const PATIENCE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show);
}

#[derive(SystemParam)]
struct Game<'w> {
    screen: Res<'w, State<Screen>>,
    records: Res<'w, Records>,
    preferences: Res<'w, Preferences>,
    sitting: Option<Res<'w, Sitting>>,
    loading: Res<'w, Loading>,
    export: Res<'w, Export>,
    preview: Res<'w, Preview>,
    rebinding: Res<'w, Rebinding>,
    notices: Res<'w, Notices>,
    figures: Res<'w, FrameFigures>,
    level: LevelViews<'w>,
}

#[derive(SystemParam)]
struct LevelViews<'w> {
    hint: Res<'w, Hint>,
    ghost: Res<'w, Ghost>,
    review: Res<'w, Review>,
    replay: Res<'w, Replay>,
    shown: Res<'w, Shown>,
    view: Res<'w, View>,
    minimap: Res<'w, Minimap>,
}

fn show(
    mut contexts: EguiContexts,
    game: Game,
    (palette, input, window): (Res<Palette>, Res<InputState>, Single<&Window>),
    (mut area, mut drawn): (ResMut<PlayArea>, ResMut<bridge::Drawn>),
    mut pace: ResMut<Pace>,
    mut choices: MessageWriter<Choice>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let settings = &game.preferences;
    let look = Look {
        palette: *palette,
        device: input.device,
        bindings: settings.bindings(input.device).clone(),
        is_still: settings.reduced_motion,
    };
    let size = egui::vec2(window.width(), window.height());
    let zoom = theme::zoom_for(size, settings.ui_scale);
    context.set_zoom_factor(zoom);
    // A new size or zoom takes a few frames to reach egui's own idea of the window.
    if size.min_elem() >= 1.0 && (context.viewport_rect().size() * zoom - size).length() > 2.0 {
        pace.animate();
    }
    if !theme::apply(context, look) {
        return pace.animate();
    }
    let builder =
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    let ui = &mut Ui::new(context.clone(), egui::Id::new(*game.screen.get()), builder);

    let choice = screen(ui, &game, &mut pace);
    drawn.0 = Some(**game.screen);
    if let Some(notice) = game.notices.current().filter(|_| **game.screen != Screen::Playing) {
        layout::toast(ui, &widgets::sentence(notice));
    }
    if let Some(choice) = choice {
        choices.write(choice);
        pace.animate();
    }
    let pixels_per_point = context.pixels_per_point();
    let pixel = |point: egui::Pos2| (Vec2::new(point.x, point.y) * pixels_per_point).round();
    let left = layout::take_maze_area(context).map_or(PlayArea::default(), |(rect, roomy)| PlayArea {
        rect: Rect::from_corners(pixel(rect.min), pixel(rect.max)),
        size_without_map: pixel(roomy.max) - pixel(roomy.min),
        pixels_per_point,
    });
    if area.set_if_neq(left) || game.screen.is_changed() {
        pace.animate();
    }
}

fn screen(ui: &mut Ui, game: &Game, pace: &mut Pace) -> Option<Choice> {
    let Game { records, preferences, loading, level, .. } = game;
    let is_launching = **game.screen == Screen::Title && game.preview.outcome.is_none();
    if let Some((task, _)) = loading
        .progress()
        .or(game.export.progress())
        .filter(|&(_, seconds)| seconds > PATIENCE || is_launching)
    {
        return waiting::show(ui, task);
    }
    let progress = &records.progress;
    match (**game.screen, game.sitting.as_deref()) {
        (Screen::Journey, _) => journey::show(ui, progress),
        (Screen::Daily, _) => daily::show(ui, progress, today()),
        (Screen::Custom, _) => custom::show(
            ui,
            &custom::Custom {
                settings: preferences,
                outcome: game.preview.outcome.as_ref(),
                work: game.preview.progress(),
            },
        ),
        (Screen::Open, _) => open::show(ui, loading.problem.as_deref()),
        (Screen::Statistics, _) => statistics::show(ui, progress, today()),
        (Screen::Settings, _) => settings::show(ui, preferences),
        (Screen::Controls, _) => controls::show(ui, preferences, game.rebinding.0),
        (Screen::Help, _) => help::show(ui),
        (Screen::Playing, Some(sitting)) => hud::show(ui, &hud_model(game, sitting, pace)),
        (Screen::Paused, Some(sitting)) => {
            hud::show(ui, &hud::Hud { is_paused: true, ..hud_model(game, sitting, pace) });
            pause::show(ui, sitting.attempt.puzzle())
        }
        (Screen::Export, Some(sitting)) => export::show(ui, sitting.finish.is_some()),
        (Screen::Replay, Some(_)) => replay::show(ui, &level.replay),
        (Screen::Results, Some(sitting @ Sitting { finish: Some(finish), .. })) => {
            let results = results::Results {
                puzzle: sitting.attempt.puzzle(),
                finish,
                is_record: sitting.is_record,
                progress,
                wrong_turns: level.review.wrong_turns(),
                work: level.review.progress(),
                view: &level.view,
            };
            results::show(ui, &results)
        }
        _ => title::show(
            ui,
            &title::Title { progress, unfinished: records.unfinished.first().copied(), today: today() },
        ),
    }
}

fn hud_model<'a>(game: &'a Game, sitting: &'a Sitting, pace: &mut Pace) -> hud::Hud<'a> {
    let is_ticking = sitting.clock_runs() && game.preferences.show_timer && **game.screen == Screen::Playing;
    // The clock fades before the game sleeps, and counts on unseen.
    let fade = (pace.until_settled() * 2.0).clamp(0.0, 1.0);
    if is_ticking && fade > 0.0 {
        let next_second = 1.0 - sitting.attempt.clock().as_secs_f32().fract();
        pace.wake_in(next_second.min(pace.until_settled() - 0.5).max(0.05));
    }
    hud::Hud {
        attempt: &sitting.attempt,
        held: game.level.shown.held,
        clock_opacity: if is_ticking { fade } else { f32::from(u8::from(game.preferences.show_timer)) },
        hint: &game.level.hint,
        notice: game.notices.current().or(game.figures.is_shown.then_some(&game.figures.summary)),
        minimap: game.level.minimap.picture().filter(|_| game.level.view.overflows),
        has_ghost: game.level.ghost.shown_at.is_some(),
        is_paused: false,
    }
}
