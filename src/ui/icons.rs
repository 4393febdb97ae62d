//! The game's figures and medals, for use among text.

use bevy_egui::egui::{
    Align2, Color32, ColorImage, Id, Pos2, Rect, Sense, Shape, TextureHandle, TextureOptions, Ui, Vec2, pos2,
    vec2,
};

use super::theme;
use crate::{
    attempt::Medal,
    formats::art::{self, Figure},
    game::art::palette::{Palette, Rgb},
    words::keyed,
};

pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub fn paint(ui: &Ui, rect: Rect, figure: Figure, colour: impl Into<Color32>) {
    let side = (rect.width() * ui.pixels_per_point()).ceil().max(1.0) as usize;
    let id = Id::new((figure, rect.width() as u32));
    let cached =
        ui.data(|data| data.get_temp::<TextureHandle>(id)).filter(|texture| texture.size()[0] == side);
    let texture = cached.unwrap_or_else(|| {
        let svg = art::document(
            &format!(r#"<g transform="translate(72 72)">{}</g>"#, figure.element()),
            144.0,
            144.0,
        );
        let image =
            ColorImage::from_rgba_unmultiplied([side; 2], &art::rasterise(&svg, side as u32, side as u32));
        let texture = ui.ctx().load_texture("figure", image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    ui.painter().image(texture.id(), rect, WHOLE_TEXTURE, colour.into());
}

pub fn show(ui: &mut Ui, side: f32, figure: Figure, colour: Rgb) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    paint(ui, rect, figure, colour);
}

/// A medal tells its rank by its stamp as well as its colour. A flawless one wears a star.
pub fn medal(ui: &Ui, middle: Pos2, radius: f32, medal: Medal, is_flawless: bool) {
    let palette = theme::palette(ui);
    let (colour, painter) = (Palette::of_medal(medal), ui.painter());
    if radius > 20.0 {
        for side in [-1.0, 1.0] {
            let ribbon = [vec2(0.1, 0.5), vec2(0.62, 0.4), vec2(0.86, 1.3), vec2(0.34, 1.44)];
            let points = ribbon.map(|corner| middle + vec2(corner.x * side, corner.y) * radius);
            painter.add(Shape::convex_polygon(points.into(), palette.thread, (0.0, Color32::TRANSPARENT)));
        }
    }
    painter.circle_filled(middle, radius, colour);
    if radius > 20.0 {
        painter.circle_stroke(
            middle,
            radius * 0.8,
            (radius * 0.05, Color32::from(colour.toward(Palette::ON_LIT, 0.45))),
        );
    }
    let initial = if is_flawless { "★".into() } else { keyed("stamp", medal) };
    painter.text(
        middle,
        Align2::CENTER_CENTER,
        initial,
        theme::bold(if radius > 20.0 { 32.0 } else { (radius * 1.3).round() }),
        Palette::ON_LIT.into(),
    );
}
