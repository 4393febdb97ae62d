//! The finish's flourish: the slack thread pulls taut, and the medal lands on it.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Sense, Ui, Vec2, pos2, vec2};

use super::{icons, theme, widgets};
use crate::attempt::Score;

const SECONDS: f32 = 1.3;
const RADIUS: f32 = 54.0;

pub fn show(ui: &mut Ui, score: Score) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 2.0 * RADIUS + 58.0), Sense::hover());
    let time = if theme::look(ui).is_still { 1.0 } else { (widgets::seconds_on_show(ui) / SECONDS).min(1.0) };
    if time < 1.0 {
        ui.ctx().request_repaint();
    }
    let (slack, fall) = ((1.0 - time / 0.3).max(0.0), ((time - 0.25) / 0.75).max(0.0));
    let sag = 22.0 * (1.0 - (1.0 - fall).powi(3) * (5.0 * PI * fall).cos());
    let point = |step: u8| {
        let share = f32::from(step) / 60.0;
        let wave = 16.0 * slack * (7.0 * PI * share + 9.0 * time).sin() * (PI * share).sin();
        pos2(
            rect.left() + rect.width() * share,
            rect.top() + 8.0 + wave + sag * (1.0 - (2.0 * share - 1.0).abs().powf(1.5)),
        )
    };
    let stroke = (4.0, Color32::from(theme::palette(ui).thread));
    ui.painter().line((0..=60).map(point).collect(), stroke);
    if fall > 0.0 {
        let swing = Vec2::angled(PI / 2.0 + 0.5 * (1.0 - fall).powi(2) * (4.0 * PI * fall).sin());
        let middle = point(30) + swing * (RADIUS + 12.0);
        ui.painter().line_segment([point(30), middle], stroke);
        if score.flawless {
            ui.painter().circle_filled(middle, 1.18 * RADIUS, stroke.1);
        }
        icons::medal(ui, middle, RADIUS, score.medal, score.flawless);
    }
}
