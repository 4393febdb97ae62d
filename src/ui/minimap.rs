//! The minimap: the level, or the part around the player, while the camera cannot show it all.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{self, ColorImage, TextureHandle, TextureOptions, Ui},
};

use super::{icons, theme};
use crate::{
    formats::art::Figure,
    game::{
        art::{chart::Chart, palette::Palette},
        camera::view::View,
        hint::Hint,
        level::{CurrentLevel, LevelStarted},
        phase::Phase,
        player::{Followed, motion::Motion, sight::Sight, thread::Thread},
    },
    maze::{Pos, Region, Tile},
};

/// The most tiles shown across, and down.
const SIDE: i32 = 161;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Minimap>().add_systems(Update, paint.in_set(Phase::Interface));
    app.add_observer(|_: On<LevelStarted>, mut minimap: ResMut<Minimap>| minimap.0 = None);
}

#[derive(Resource, Default)]
pub struct Minimap(Option<MinimapImage>);

pub struct MinimapImage {
    texture: TextureHandle,
    region: Region,
    in_view: Region,
    player: Pos,
    landmarks: Vec<(Pos, Tile)>,
}

impl Minimap {
    pub fn picture(&self) -> Option<&MinimapImage> {
        self.0.as_ref()
    }
}

type Mapped = (&'static Motion, Ref<'static, Thread>, Ref<'static, Sight>, Ref<'static, Hint>);

fn paint(
    mut minimap: ResMut<Minimap>,
    mut context: Single<&mut EguiContext>,
    (current, ball): (Single<&CurrentLevel>, Single<Mapped, With<Followed>>),
    (view, palette): (Res<View>, Res<Palette>),
) {
    if !view.overflows {
        return minimap.0 = None;
    }
    let (motion, thread, sight, hint) = ball.into_inner();
    let shown = motion.shown;
    let has_news = !motion.cues().is_empty()
        || thread.is_changed()
        || sight.is_changed()
        || hint.is_changed()
        || palette.is_changed();
    if let Some(picture) = minimap.0.as_mut().filter(|_| !has_news) {
        return picture.in_view = view.region;
    }
    let (level, bounds) = (current.level(), current.bounds);
    let spot = |pos| level.board().spot(pos);
    let at = spot(shown.at).offset(-bounds.start.x, -bounds.start.y);
    let first = |at: i32, tiles: i32| ((at - SIDE / 2) & !1).clamp(0, (tiles - SIDE).max(0));
    let region = Region::sized(
        bounds.start.offset(first(at.x, bounds.width()), first(at.y, bounds.height())),
        SIDE,
        SIDE,
    )
    .within(bounds);
    let mut chart = Chart::new(
        region,
        if region.width().max(region.height()) < SIDE / 2 { 3.0 } else { 1.0 },
        palette.floor,
    );
    chart.draw_level(level, shown.held, sight.seen.as_ref(), &palette);
    chart.draw_thread(level, &thread.laid.walked, &palette);
    if let Some(route) = hint.route() {
        chart.draw_line(route.line(), route.ahead(), palette.gold);
    }
    let image = ColorImage::from_rgba_premultiplied(
        [chart.size.x as usize, chart.size.y as usize],
        chart.pixels.as_flattened(),
    );
    let texture = match minimap.0.take() {
        Some(MinimapImage { mut texture, .. }) => {
            texture.set(image, TextureOptions::LINEAR);
            texture
        }
        None => context.get_mut().load_texture("minimap", image, TextureOptions::LINEAR),
    };
    let landmarks = sight
        .landmarks(level, shown.held)
        .map(|(pos, tile)| (spot(pos), tile))
        .filter(|&(pos, _)| region.contains(pos))
        .collect();
    minimap.0 =
        Some(MinimapImage { texture, region, in_view: view.region, player: spot(shown.at), landmarks });
}

impl MinimapImage {
    pub fn show(&self, ui: &Ui, room: egui::Rect) {
        let palette = theme::palette(ui);
        let tiles = egui::vec2(self.region.width() as f32, self.region.height() as f32);
        let scale = (room.size() / tiles).min_elem();
        let rect = egui::Rect::from_center_size(room.center(), tiles * scale);
        let corner = |pos: Pos| {
            rect.min
                + egui::vec2((pos.x - self.region.start.x) as f32, (pos.y - self.region.start.y) as f32)
                    * scale
        };
        let middle = |pos: Pos| corner(pos) + egui::Vec2::splat(scale / 2.0);
        ui.painter().image(self.texture.id(), rect, icons::WHOLE_TEXTURE, egui::Color32::WHITE);
        let in_view =
            egui::Rect::from_min_max(corner(self.in_view.start), corner(self.in_view.end)).intersect(rect);
        ui.painter().rect_stroke(
            in_view,
            2.0,
            (1.5, egui::Color32::from(palette.text)),
            egui::StrokeKind::Outside,
        );
        let marks =
            self.landmarks.iter().map(|&(pos, tile)| (pos, Figure::Tile(tile), palette.of_tile(tile)));
        for (pos, figure, colour) in marks.chain([(self.player, Figure::Ball, palette.thread)]) {
            ui.painter().circle_filled(middle(pos), 7.0, palette.panel);
            icons::paint(
                ui,
                egui::Rect::from_center_size(middle(pos), egui::Vec2::splat(14.0)),
                figure,
                colour,
            );
        }
    }
}
