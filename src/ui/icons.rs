//! The game's figures and medals, for use among text.

use std::{fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Align2, Color32, ColorImage, Id, Pos2, Rect, Shape, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::theme;
use crate::{
    attempt::Medal,
    formats::art::{self, Figure},
    game::art::{
        palette::Palette,
        piece::{document, element_of},
    },
    words::keyed,
};

pub const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

pub fn paint(ui: &Ui, rect: Rect, figure: Figure, colour: impl Into<Color32>) {
    let svg =
        || document(&format!(r#"<g transform="translate(72 72)">{}</g>"#, element_of(figure)), 144.0, 144.0);
    paint_svg(ui, rect, figure, svg, colour.into());
}

/// Paints a drawing, which is kept under `key` at each size.
pub fn paint_svg(ui: &Ui, rect: Rect, key: impl Hash + Debug, svg: impl FnOnce() -> String, tint: Color32) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let size =
        [rect.width(), rect.height()].map(|side| (side * ui.pixels_per_point()).round().max(1.0) as usize);
    let id = Id::new((key, rect.width().round() as u32));
    let cached = ui.data(|data| data.get_temp::<TextureHandle>(id)).filter(|texture| texture.size() == size);
    let texture = cached.unwrap_or_else(|| {
        let image =
            ColorImage::from_rgba_unmultiplied(size, &art::rasterise(&svg(), size[0] as u32, size[1] as u32));
        let texture = ui.ctx().load_texture("figure", image, TextureOptions::LINEAR);
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    });
    ui.painter().image(texture.id(), rect, WHOLE_TEXTURE, tint);
}

/// A medal tells its rank by its stamp as well as its colour. A flawless one wears a star.
pub fn medal(ui: &Ui, middle: Pos2, radius: f32, medal: Medal, is_flawless: bool) {
    let (colour, painter) = (Palette::of_medal(medal), ui.painter());
    let rim = colour.toward(Palette::ON_LIT, 0.45);
    if radius > 20.0 {
        for scallop in 0..16 {
            let way = Vec2::angled(scallop as f32 * std::f32::consts::TAU / 16.0);
            painter.circle(
                middle + way * radius * 0.92,
                radius * 0.19,
                colour.toward(rim, 0.35),
                (1.0, Color32::from(rim)),
            );
        }
    }
    painter.circle(middle, radius, colour, (1.0, Color32::from(rim)));
    if radius > 20.0 {
        // A wreath, open at the top.
        for (side, leaf) in
            [-1.0, 1.0].into_iter().flat_map(|side| (0..7).map(move |leaf| (side, leaf as f32)))
        {
            let [way, along] =
                [1.4 - 0.36 * leaf, -0.5 - 0.36 * leaf].map(|angle| Vec2::angled(angle) * vec2(side, 1.0));
            let (at, across) = (middle + way * radius * 0.76, along.rot90() * 0.45);
            let points = [along, across, -along, -across].map(|corner| at + corner * radius * 0.16);
            painter.add(Shape::convex_polygon(points.into(), rim, (0.0, Color32::TRANSPARENT)));
        }
    }
    if radius > 20.0 && !is_flawless {
        // One so large has its name below it.
        return paint(ui, Rect::from_center_size(middle, Vec2::splat(1.45 * radius)), Figure::Ball, colour);
    }
    let initial = if is_flawless { "★".into() } else { keyed("stamp", medal) };
    painter.text(
        middle,
        Align2::CENTER_CENTER,
        initial,
        theme::bold(if radius > 20.0 { radius.round() } else { (radius * 1.3).round() }),
        Palette::ON_LIT.into(),
    );
}
