//! The Daily: today's level, the streak, and a calendar of past days.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use jiff::{ToSpan, civil::Date};

use super::{focus::Kind, journey::level_plate, layout, stepper, theme, title::play, widgets};
use crate::{
    attempt::LevelId,
    game::menu::command::MenuCommand,
    levels::Source,
    profile::Progress,
    words::{say, shareable},
};

pub fn show(ui: &mut Ui, progress: &Progress, today: Date) -> Option<MenuCommand> {
    layout::page(ui, &say!("daily"), 560.0, |ui| {
        let streaks = [
            (say!("daily-streak"), progress.streak(today).to_string()),
            (say!("daily-longest"), progress.longest_streak().to_string()),
        ];
        widgets::note(ui, say!("daily-about"));
        widgets::figures(ui, &streaks);
        let label =
            say!("daily-play", weekday = weekday(today), day = today.day(), month = month_name(today));
        let mut command = widgets::main_button(ui, &label, play(Source::Daily(today)));
        if let Some(first) = progress.first(LevelId::Generated(Source::Daily(today))) {
            command = widgets::buttons(ui, &[(say!("daily-copy"), MenuCommand::Copy(shareable(first)))])
                .or(command);
        }
        let day = widgets::remembering(ui, today.first_of_month(), |ui, month| {
            let (steps, _) = stepper::row(
                ui,
                &say!("daily-month"),
                &say!("daily-month-of", month = month_name(*month), year = month.year()),
            );
            *month = month.checked_add(steps.months()).unwrap_or(*month).min(today.first_of_month());
            calendar(ui, *month, today, progress)
        });
        command.or(day.map(|day| play(Source::Daily(day))))
    })
}

fn weekday(date: Date) -> String {
    say!("weekday", day = date.weekday().to_monday_one_offset())
}

fn month_name(date: Date) -> String {
    say!("month", month = date.month())
}

fn calendar(ui: &mut Ui, month: Date, today: Date, progress: &Progress) -> Option<Date> {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let size = vec2((ui.available_width() + 6.0) / 7.0 - 6.1, 48.0);
    ui.horizontal(|ui| {
        for day in 1..=7 {
            let (rect, _) = ui.allocate_exact_size(vec2(size.x, 18.0), Sense::hover());
            widgets::paint_line(
                ui,
                rect,
                Align2::CENTER_CENTER,
                &say!("weekday-short", day = day),
                theme::regular(13.0),
                theme::palette(ui).faint_text,
            );
        }
    });
    let blanks = std::iter::repeat_n(None, month.weekday().to_monday_zero_offset() as usize);
    let days: Vec<_> =
        blanks.chain(month.series(1.day()).take(month.days_in_month() as usize).map(Some)).collect();
    let mut chosen = None;
    // Every month takes six rows, so that nothing jumps as they turn.
    for week in 0..6 {
        ui.horizontal(|ui| {
            for slot in 7 * week..7 * week + 7 {
                let Some(day) = days.get(slot).copied().flatten() else {
                    ui.allocate_space(size);
                    continue;
                };
                let corner = ui.cursor().min;
                if level_plate(
                    ui,
                    size,
                    Source::Daily(day),
                    &day.day().to_string(),
                    (day <= today).then_some(Kind::Plain),
                    progress,
                ) {
                    chosen = Some(day);
                }
                if day == today {
                    ui.painter().circle_filled(corner + vec2(11.0, 11.0), 4.0, theme::palette(ui).thread);
                }
            }
        });
    }
    chosen
}
