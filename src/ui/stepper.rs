//! A row whose value is changed with left and right, by clicking its arrows, or by typing digits.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, Event, Key, Rect, Response, Sense, Ui, Vec2, vec2};

use super::{
    focus::{self, Kind},
    icons, theme, widgets,
};
use crate::{formats::art::Figure, game::art::palette::Rgb, words::say};

const HEIGHT: f32 = 34.0;

/// Returns the steps asked for. Confirming is one step up.
pub fn row(ui: &mut Ui, label: &str, value: &str) -> (i32, Response) {
    let palette = theme::palette(ui);
    bare_row(ui, label, value, |ui, control| {
        let font = theme::bold(15.5);
        widgets::paint_line(
            ui,
            control.shrink2(vec2(26.0, 0.0)),
            Align2::CENTER_CENTER,
            value,
            font,
            palette.text,
        );
        for (middle, way) in [(control.left_center(), -1.0), (control.right_center(), 1.0)] {
            let middle = middle - vec2(11.0 * way, 0.0);
            ui.painter().circle(middle, 11.0, palette.button, (1.0, Color32::from(palette.edge)));
            let chevron = [(-2.0, -4.5), (2.5, 0.0), (-2.0, 4.5)].map(|(x, y)| middle + vec2(x * way, y));
            ui.painter().line(chevron.into(), (2.0, Color32::from(palette.text)));
        }
    })
}

/// A row with a picture before it.
pub fn pictured(ui: &mut Ui, figure: Figure, colour: Rgb, row: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(HEIGHT), Sense::hover());
        icons::paint(ui, rect, figure, colour);
        row(ui);
    });
}

fn bare_row(ui: &mut Ui, label: &str, value: &str, paint_value: impl FnOnce(&Ui, Rect)) -> (i32, Response) {
    let size = vec2(ui.available_width(), HEIGHT);
    let response = widgets::quiet_plate(ui, size, &format!("{label}: {value}"), Kind::Adjustable);
    let inner = response.rect.shrink2(vec2(10.0, 0.0));
    let (name, control) = inner.split_left_right_at_x(inner.right() - (inner.width() * 0.62).min(176.0));
    widgets::paint_line(ui, name, Align2::LEFT_CENTER, label, theme::regular(15.5), theme::palette(ui).text);
    paint_value(ui, control);
    let pressed = |key| i32::from(focus::is_on(&response) && ui.input(|input| input.key_pressed(key)));
    let is_on_less =
        response.interact_pointer_pos().is_some_and(|pointer| (pointer.x - control.left()).abs() < 36.0);
    let clicked = i32::from(response.clicked()) * if is_on_less { -1 } else { 1 };
    (pressed(Key::ArrowRight) - pressed(Key::ArrowLeft) + clicked, response)
}

pub fn toggle(ui: &mut Ui, label: &str, value: &mut bool) {
    let (palette, is_on) = (theme::palette(ui), *value);
    let (steps, _) = bare_row(ui, label, &if is_on { say!("on") } else { say!("off") }, |ui, control| {
        let track = Rect::from_center_size(control.center(), vec2(46.0, 24.0));
        ui.painter().rect_filled(track, 12.0, if is_on { palette.thread } else { palette.edge });
        let knob = track.center() + vec2(if is_on { 11.0 } else { -11.0 }, 0.0);
        ui.painter().circle(knob, 9.5, Color32::WHITE, (1.0, Color32::from(palette.faint_text)));
    });
    *value ^= steps != 0;
}

pub fn one_of<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    all: &[T],
    name: fn(T) -> String,
) {
    let (steps, _) = row(ui, label, &name(*value));
    let place = all.iter().position(|other| other == value).unwrap_or(0);
    *value = all[(place as i32 + steps).rem_euclid(all.len() as i32) as usize];
}

pub struct Scale {
    pub range: RangeInclusive<u32>,
    /// The size of a step up from a value.
    pub stride: fn(u32) -> u32,
    /// Words a value.
    pub unit: fn(u32) -> String,
}

pub fn plain(value: u32) -> String {
    value.to_string()
}

pub fn percent(value: u32) -> String {
    say!("percent", value = value)
}

pub fn number<T: Copy + Into<u32> + TryFrom<u32>>(
    ui: &mut Ui,
    label: &str,
    value: &mut T,
    Scale { range, stride, unit }: Scale,
) {
    let now: u32 = (*value).into();
    let (steps, response) = row(ui, label, &if now == 0 { say!("off") } else { unit(now) });
    let next = match steps {
        0 => typed(ui, &response).unwrap_or(now),
        1.. => (now / stride(now) + 1).saturating_mul(stride(now)),
        _ => now.checked_sub(1).map_or(0, |below| below - below % stride(below)),
    };
    if next != now {
        *value = next.clamp(*range.start(), *range.end()).try_into().unwrap_or(*value);
    }
}

/// The number being typed, if a digit has just been added to it.
fn typed(ui: &Ui, response: &Response) -> Option<u32> {
    const PAUSE_SECONDS: f64 = 1.2;
    let (digits, now) = ui.input(|input| {
        let texts = input
            .events
            .iter()
            .filter_map(|event| if let Event::Text(text) = event { Some(text.as_str()) } else { None });
        (texts.flat_map(str::chars).filter_map(|letter| letter.to_digit(10)).collect::<Vec<_>>(), input.time)
    });
    (focus::is_on(response) && !digits.is_empty()).then(|| {
        let earlier = ui
            .data(|data| data.get_temp::<(u32, f64)>(response.id))
            .filter(|&(_, at)| now - at < PAUSE_SECONDS);
        let number = digits.iter().fold(earlier.map_or(0, |(number, _)| number), |number: u32, &digit| {
            number.saturating_mul(10).saturating_add(digit)
        });
        ui.data_mut(|data| data.insert_temp(response.id, (number, now)));
        number
    })
}
