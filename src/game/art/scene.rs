//! The land that each chapter lies in, from the drawings in `assets/scenes`.

use bevy::math::{UVec2, Vec2};

use super::palette::Palette;
use crate::{
    formats::art::{self, definitions},
    levels::Chapter,
    profile::Theme,
};

const PROPS: &str = include_str!("../../../assets/scenes/props.svg");
const DRAWN: Vec2 = Vec2::new(1280.0, 720.0);
/// In the drawing's units: as wide as its ground goes, and as near as its two sides may come.
const WIDEST: f32 = 1920.0;
const NARROWEST: f32 = 800.0;

fn drawing(chapter: Chapter) -> &'static str {
    match chapter {
        Chapter::Shore => include_str!("../../../assets/scenes/shore.svg"),
        Chapter::Palace => include_str!("../../../assets/scenes/palace.svg"),
        Chapter::Treasury => include_str!("../../../assets/scenes/treasury.svg"),
        Chapter::Garden => include_str!("../../../assets/scenes/garden.svg"),
        Chapter::Mountain => include_str!("../../../assets/scenes/mountain.svg"),
        Chapter::Workshop => include_str!("../../../assets/scenes/workshop.svg"),
        Chapter::Springs => include_str!("../../../assets/scenes/springs.svg"),
        Chapter::Crypt => include_str!("../../../assets/scenes/crypt.svg"),
        Chapter::Heart => include_str!("../../../assets/scenes/heart.svg"),
    }
}

/// The RGBA pixels of a chapter's land, with `over` drawn on it. That is SVG, in pixels.
pub fn paint(palette: &Palette, size: UVec2, over: &str) -> Vec<u8> {
    let Vec2 { x: width, y: height } = size.as_vec2();
    let cover = |opacity| {
        format!(r#"<path d="M0 0H{width}V{height}H0Z" fill="{}" fill-opacity="{opacity}"/>"#, palette.ground)
    };
    let land = match palette.theme {
        Theme::HighContrast => cover(1.0),
        Theme::Dusk if palette.chapter != Chapter::Crypt => {
            let moonlight = format!(
                r##"<path d="M0 0H{width}V{height}H0Z" fill="#5664b8" style="mix-blend-mode:multiply"/>"##
            );
            land(palette.chapter, size.as_vec2()) + &moonlight + &cover(0.25)
        }
        _ => land(palette.chapter, size.as_vec2()),
    };
    art::rasterise(&art::document(&(land + over), width, height), size.x, size.y)
}

fn land(chapter: Chapter, size: Vec2) -> String {
    let scale = (size.y / DRAWN.y).max(size.x / WIDEST);
    let width = size.x / scale;
    let (middle, spread) = ((width - DRAWN.x) / 2.0, (width.max(NARROWEST) - DRAWN.x) / 2.0);
    let parts = [("ground", middle), ("left", middle - spread), ("right", middle + spread)]
        .map(|(part, x)| format!(r##"<use xlink:href="#{part}" x="{x}"/>"##));
    let own = definitions(drawing(chapter)).replace("props.svg#", "#");
    format!(r#"{}{own}<g transform="scale({scale})">{}</g>"#, definitions(PROPS), parts.concat())
}
