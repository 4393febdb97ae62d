//! Medals, streaks, and moves over par through time.

use std::time::Duration;

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, pos2, vec2};
use jiff::civil::Date;

use super::{icons, layout, theme, widgets};
use crate::{
    attempt::Medal,
    game::{art::palette::Palette, menu::command::MenuCommand},
    profile::{Finish, Progress},
    words::{Said, clock, say},
};

const CHARTED: usize = 60;

pub fn show(ui: &mut Ui, progress: &Progress, today: Date) -> Option<MenuCommand> {
    layout::page(ui, &say!("statistics"), 720.0, |ui| {
        let totals = progress.totals();
        let medals =
            [(Medal::Gold, true), (Medal::Gold, false), (Medal::Silver, false), (Medal::Bronze, false)];
        ui.columns(medals.len(), |columns| {
            for (ui, (medal, is_flawless)) in columns.iter_mut().zip(medals) {
                ui.vertical(|ui| {
                    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 70.0), Sense::hover());
                    icons::medal(ui, rect.center(), 29.0, medal, is_flawless);
                    let (name, count) = if is_flawless {
                        (say!("medal-flawless"), totals.flawless)
                    } else {
                        (medal.said(), totals.medals[medal as usize])
                    };
                    widgets::figures(ui, &[(name, count.to_string())]);
                });
            }
        });
        ui.add_space(14.0);
        let streak = format!("{} / {}", progress.streak(today), progress.longest_streak());
        let time = clock(Duration::from_millis(totals.millis));
        widgets::figures(
            ui,
            &[
                (say!("statistics-finishes"), totals.finishes.to_string()),
                (say!("moves"), totals.moves.to_string()),
                (say!("time"), time),
                (say!("statistics-streaks"), streak),
            ],
        );
        ui.add_space(10.0);
        widgets::heading(ui, &say!("statistics-chart"), 18.0);
        let finishes = progress.finishes();
        chart(ui, &finishes[finishes.len().saturating_sub(CHARTED)..]);
        None
    })
}

fn chart(ui: &mut Ui, finishes: &[Finish]) {
    let palette = theme::palette(ui);
    let (frame, _) = ui.allocate_exact_size(vec2(ui.available_width(), 170.0), Sense::hover());
    ui.painter().rect_filled(frame, 12.0, palette.button);
    let label = |rect: Rect, align, text: &str| {
        widgets::paint_line(ui, rect, align, text, theme::regular(13.0), palette.faint_text)
    };
    let Some((first, last)) = finishes.first().zip(finishes.last()) else {
        return label(frame, Align2::CENTER_CENTER, &say!("statistics-empty"));
    };
    let over = |finish: &Finish| {
        100.0 * finish.score.moves.saturating_sub(finish.score.par) as f32 / finish.score.par.max(1) as f32
    };
    let top = (finishes.iter().map(over).fold(20.0, f32::max) / 10.0).ceil() * 10.0;
    let plot = Rect::from_min_max(frame.min + vec2(64.0, 18.0), frame.max - vec2(18.0, 34.0));
    for (y, text) in [(plot.top(), format!("+{top}%")), (plot.bottom(), say!("par"))] {
        ui.painter().hline(plot.x_range(), y, (1.0, Color32::from(palette.edge)));
        label(
            Rect::from_center_size(pos2(frame.left() + 32.0, y), vec2(52.0, 14.0)),
            Align2::CENTER_CENTER,
            &text,
        );
    }
    let step = plot.width() / finishes.len().max(12) as f32;
    for (index, finish) in finishes.iter().enumerate() {
        let point =
            plot.left_bottom() + vec2(step * (index as f32 + 0.5), -plot.height() * over(finish) / top);
        ui.painter().vline(point.x, point.y..=plot.bottom(), (2.0, Color32::from(palette.thread)));
        ui.painter().circle(
            point,
            5.0,
            Palette::of_medal(finish.score.medal),
            (1.0, Color32::from(palette.text)),
        );
    }
    let dates = plot.with_max_y(frame.bottom() - 8.0);
    label(dates, Align2::LEFT_BOTTOM, &first.played_on.said());
    label(
        dates,
        Align2::RIGHT_BOTTOM,
        &say!("statistics-span", count = finishes.len(), date = last.played_on.said()),
    );
}
