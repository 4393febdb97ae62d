//! One look for every screen: the colours and the scale.

use std::sync::Arc;

use bevy_egui::egui::{self, Color32, Context, FontFamily, FontId, Id, Stroke, TextStyle, Vec2, vec2};

use super::fonts::{self, BOLD};
use crate::{
    game::{
        art::palette::{Palette, Rgb},
        input::KeyCaps,
        window::platform::Platform,
    },
    profile::{Bindings, Device, Settings},
};

/// Every screen is laid out to work in this many points.
pub const SMALLEST_SCREEN: Vec2 = vec2(640.0, 480.0);

#[derive(Clone, PartialEq)]
pub struct Look {
    pub palette: Palette,
    /// The device in use and its bindings, for prompts.
    pub device: Device,
    pub bindings: Bindings,
    pub caps: KeyCaps,
    pub platform: Platform,
    pub is_still: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            palette: Palette::default(),
            device: Device::Keyboard,
            bindings: Bindings::defaults(Device::Keyboard),
            caps: KeyCaps::default(),
            platform: Platform::default(),
            is_still: false,
        }
    }
}

pub fn look(context: &Context) -> Arc<Look> {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn palette(context: &Context) -> Palette {
    look(context).palette
}

impl From<Rgb> for Color32 {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::from_rgb(red, green, blue)
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(BOLD.into()))
}

fn natural_zoom(window: Vec2) -> f32 {
    (window.max_elem() / 1280.0).min(window.min_elem() / 720.0).max(0.85)
}

/// The largest setting, in tens of percent, that still makes a difference in a window.
pub fn largest_scale(window: Vec2) -> u32 {
    let most = 10.0 * (window / SMALLEST_SCREEN).min_elem() / natural_zoom(window);
    (10 * most.round() as u32).clamp(*Settings::UI_SCALES.start(), *Settings::UI_SCALES.end())
}

/// The interface grows with the window and with the setting, but never past what the window can hold.
pub fn zoom_for(window: Vec2, percent: u32) -> f32 {
    let zoom = (natural_zoom(window) * percent as f32 / 100.0).min((window / SMALLEST_SCREEN).min_elem());
    // Steps keep the glyph cache from being rebuilt at every pixel of a resize.
    ((zoom * 20.0).floor() / 20.0).max(0.2)
}

/// Applies the look, and says whether screens can be drawn. The typeface arrives a pass after it is set.
pub fn apply(context: &Context, look: Look) -> bool {
    let before: Option<Arc<Look>> = context.data(|data| data.get_temp(Id::NULL));
    if before.is_none() {
        fonts::install(context);
        context.options_mut(|options| {
            options.zoom_with_keyboard = false;
            options.input_options.surrender_focus_on = egui::SurrenderFocusOn::Never;
        });
    }
    if before.as_deref() != Some(&look) {
        context.all_styles_mut(|style| restyle(style, &look));
        context.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(look)));
    }
    before.is_some()
}

fn restyle(style: &mut egui::Style, look: &Look) {
    let palette = look.palette;
    style.visuals = if palette.is_light { egui::Visuals::light() } else { egui::Visuals::dark() };
    // The engine blends in linear light, which thins dark letters unless they are drawn heavier.
    style.visuals.text_options = egui::Visuals::dark().text_options;
    style.visuals.override_text_color = Some(palette.text.into());
    style.visuals.weak_text_color = Some(palette.faint_text.into());
    style.visuals.extreme_bg_color = palette.panel.into();
    style.visuals.selection.bg_fill = palette.button.toward(palette.gold, 0.3).into();
    style.visuals.selection.stroke = Stroke::new(2.0, palette.text);
    style.visuals.text_cursor.stroke = Stroke::new(2.0, palette.gold);
    // A blinking cursor would keep the game awake.
    style.visuals.text_cursor.blink = false;
    style.visuals.widgets.inactive.bg_fill = palette.faint_text.toward(palette.floor, 0.5).into();
    style.text_styles.insert(TextStyle::Body, regular(16.0));
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.scroll = egui::style::ScrollStyle { bar_width: 5.0, ..egui::style::ScrollStyle::solid() };
    style.interaction.selectable_labels = false;
    style.animation_time = if look.is_still { 0.0 } else { 0.1 };
    style.scroll_animation = egui::style::ScrollAnimation::none();
}
