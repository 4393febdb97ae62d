//! Shows the present screen, given its model, and passes on what the player chose.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Ui},
};

use super::{minimap::Minimap, notices::Notices, theme::Look, *};
use crate::{
    game::{
        art::palette::Palette,
        camera::view::{PlayArea, View},
        hint::Hint,
        input::{DrawnScreen, PlayerInput},
        level::{generate::Loading, preview::Preview},
        menu::{command::MenuCommand, screen::Screen},
        player::{
            Ball,
            ghost::Ghost,
            motion::Motion,
            replay::{Replay, Watch},
            review::Review,
            session::Session,
        },
        saving::{export::Export, preferences::Preferences, quit::Unsaved, records::Records},
        window::{frames::FrameFigures, platform::Platform, redraw::Redraw},
    },
    levels::today,
    words::say,
};

/// Work that is over sooner than this, in seconds, shows no progress.
const PATIENCE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show);
}

#[derive(SystemParam)]
pub(super) struct Game<'w, 's> {
    screen: Res<'w, State<Screen>>,
    records: Res<'w, Records>,
    preferences: Res<'w, Preferences>,
    input: Res<'w, PlayerInput>,
    platform: Res<'w, Platform>,
    loading: Res<'w, Loading>,
    export: Res<'w, Export>,
    preview: Res<'w, Preview>,
    unsaved: Res<'w, Unsaved>,
    notices: Res<'w, Notices>,
    figures: Res<'w, FrameFigures>,
    view: Res<'w, View>,
    minimap: Res<'w, Minimap>,
    player: Option<Single<'w, 's, PlayerParts>>,
    ghost: Option<Single<'w, 's, &'static Ghost>>,
    replay: Option<Single<'w, 's, (&'static Replay, &'static Watch, &'static Ball)>>,
}

#[derive(QueryData)]
struct PlayerParts {
    ball: &'static Ball,
    session: &'static Session,
    motion: &'static Motion,
    hint: &'static Hint,
    review: Option<&'static Review>,
}

pub(super) fn show(
    mut contexts: EguiContexts,
    game: Game,
    (palette, window): (Res<Palette>, Single<&Window>),
    (mut area, mut drawn): (ResMut<PlayArea>, ResMut<DrawnScreen>),
    mut redraw: ResMut<Redraw>,
    mut commands: MessageWriter<MenuCommand>,
) {
    let Ok(context) = contexts.ctx_mut() else { return };
    let settings = &game.preferences;
    let look = Look {
        palette: *palette,
        device: game.input.device(),
        bindings: game.input.bindings(settings),
        caps: game.input.caps().clone(),
        platform: *game.platform,
        is_still: settings.reduced_motion,
    };
    let size = egui::vec2(window.width(), window.height());
    let zoom = theme::zoom_for(size, settings.ui_scale);
    context.set_zoom_factor(zoom);
    // A new size or zoom takes a few frames to reach egui's own idea of the window.
    if size.min_elem() >= 1.0 && (context.viewport_rect().size() * zoom - size).length() > 2.0 {
        redraw.animate();
    }
    if !theme::apply(context, look) {
        return redraw.animate();
    }
    let builder =
        egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    let ui = &mut Ui::new(context.clone(), egui::Id::new(*game.screen.get()), builder);

    let command = screen(ui, &game, &mut redraw);
    drawn.0 = Some(**game.screen);
    if let Some(notice) = game.notices.current().filter(|_| **game.screen != Screen::Playing) {
        layout::toast(ui, notice);
    }
    if fonts::cover_what_is_drawn(context) {
        redraw.animate();
    }
    if let Some(command) = command {
        commands.write(command);
        redraw.animate();
    }
    let pixels_per_point = context.pixels_per_point();
    let pixel = |point: egui::Pos2| (Vec2::new(point.x, point.y) * pixels_per_point).round();
    let pixels = |rect: egui::Rect| Rect::from_corners(pixel(rect.min), pixel(rect.max));
    let left = layout::take_room(context).map_or(PlayArea::default(), |room| PlayArea {
        rect: pixels(room.maze),
        size_without_map: pixels(room.without_map).size(),
        land: pixels(room.land),
        pixels_per_point,
    });
    if area.set_if_neq(left) || game.screen.is_changed() {
        redraw.animate();
    }
}

fn screen(ui: &mut Ui, game: &Game, redraw: &mut Redraw) -> Option<MenuCommand> {
    let Game { records, preferences, loading, preview, .. } = game;
    let is_launching = **game.screen == Screen::Title && preview.outcome.is_none();
    let patience = if is_launching { 0.0 } else { PATIENCE };
    if let Some(task) = loading.progress(patience).or(game.export.progress(patience)) {
        return waiting::show(ui, task);
    }
    let progress = &records.progress;
    match (**game.screen, game.player.as_deref()) {
        (Screen::Journey, player) => {
            journey::show(ui, records, player.map(|player| &player.ball.puzzle().title))
        }
        (Screen::Daily, _) => daily::show(ui, records, today()),
        (Screen::Custom, _) => {
            let outcome = preview.outcome.as_ref().map(Result::as_deref);
            custom::show(ui, &custom::Custom { settings: preferences, outcome, work: preview.progress() })
        }
        (Screen::Open, _) if let Some(inspection) = &loading.inspection => {
            inspect::show(ui, inspection, loading.error.as_deref())
        }
        (Screen::Open, _) => open::show(ui, loading.error.as_deref()),
        (Screen::Statistics, _) => statistics::show(ui, progress, today()),
        (Screen::Settings, _) => settings::show(ui, preferences),
        (Screen::Controls, _) => controls::show(ui, preferences, game.input.rebinding()),
        (Screen::Help, _) => help::show(ui),
        (Screen::Unsaved, _) => unsaved::show(ui, game.unsaved.0?),
        (Screen::Playing, Some(player)) => hud::show(ui, &hud_model(game, player, redraw)),
        (Screen::Paused, Some(player)) => {
            hud::show(ui, &hud::Hud { is_paused: true, ..hud_model(game, player, redraw) });
            pause::show(ui, player.ball.puzzle())
        }
        (Screen::Export, Some(player)) => {
            export::show(ui, player.session.finish.is_some(), player.ball.puzzle().id.source().is_some())
        }
        (Screen::Replay, _) => game
            .replay
            .as_deref()
            .and_then(|&(replay, &watch, ball)| replay::show(ui, replay, watch, ball.level())),
        (Screen::Results, Some(player)) => {
            let (finish, review) = player.session.finish.as_ref().zip(player.review)?;
            let results = results::Results {
                puzzle: player.ball.puzzle(),
                finish,
                is_record: player.session.is_record,
                records,
                wrong_turns: review.wrong_turns(),
                work: review.progress(),
                view: &game.view,
            };
            results::show(ui, &results)
        }
        _ => title::show(ui, &title::TitleScreen { records, today: today() }),
    }
}

fn hud_model<'a>(game: &'a Game, player: &'a PlayerPartsItem, redraw: &mut Redraw) -> hud::Hud<'a> {
    let shows_timer = game.preferences.show_timer;
    let is_ticking =
        player.session.clock_runs(player.ball) && shows_timer && **game.screen == Screen::Playing;
    // The clock fades before the game sleeps, and counts on unseen.
    let fade = (redraw.until_settled() * 2.0).clamp(0.0, 1.0);
    if is_ticking && fade > 0.0 {
        let next_second = 1.0 - player.ball.clock().as_secs_f32().fract();
        redraw.wake_in(next_second.min(redraw.until_settled() - 0.5).max(0.05));
    }
    let figures = game.figures.is_shown.then(|| {
        let [median, worst] =
            [game.figures.median_millis, game.figures.worst_millis].map(|millis| format!("{millis:.1}"));
        say!("notice-frames", median = median, worst = worst, entities = game.figures.entities)
    });
    hud::Hud {
        attempt: player.ball,
        held: player.motion.shown.held,
        clock_opacity: if is_ticking { fade } else { f32::from(u8::from(shows_timer)) },
        hint: player.hint,
        notice: game.notices.current().map(String::from).or(figures),
        minimap: game.minimap.picture().filter(|_| game.view.overflows),
        has_ghost: game.ghost.as_ref().is_some_and(|ghost| ghost.opacity > 0.0),
        is_paused: false,
        met: &game.preferences.met,
    }
}
