//! The Daily: today's knot and maze, the streak, and a calendar of past days.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, vec2};
use jiff::{ToSpan, civil::Date};

use super::{focus::Kind, icons, layout, plates, stepper, theme, title::play, widgets};
use crate::{
    attempt::{LevelId, Medal},
    formats::art::Figure,
    game::{menu::command::MenuCommand, saving::records::Records},
    levels::{Occasion, Source, Title},
    profile::{Finish, Progress},
    words::{Said, say, shareable},
};

#[derive(Clone, Copy)]
struct Archive {
    month: Date,
    shows_mazes: bool,
}

pub fn show(ui: &mut Ui, records: &Records, today: Date) -> Option<MenuCommand> {
    let progress = &records.progress;
    let play_day = |day, is_maze| play_of(records, day, is_maze);
    widgets::with_inner_page(ui, |ui, archive| {
        layout::beside_maze(ui, true, |ui| {
            widgets::heading(
                ui,
                &say!("daily-date", weekday = weekday(today), day = today.day(), month = month_name(today)),
                27.0,
            );
            if let Some(Archive { month, shows_mazes }) = archive {
                let (steps, _) = stepper::row(
                    ui,
                    &say!("daily-month"),
                    &say!("daily-month-of", month = month_name(*month), year = month.year()),
                );
                *month = month.checked_add(steps.months()).unwrap_or(*month).min(today.first_of_month());
                stepper::one_of(ui, &say!("daily-board"), shows_mazes, &[false, true], |is_maze| {
                    if is_maze { say!("daily-mazes") } else { say!("daily-knots") }
                });
                return calendar(ui, *month, today, *shows_mazes, progress)
                    .map(|day| play_day(day, *shows_mazes));
            }
            widgets::note(ui, say!("daily-about"));
            week(ui, today, progress);
            let streaks = [
                (say!("daily-streak"), progress.streak(today).to_string()),
                (say!("daily-longest"), progress.longest_streak().to_string()),
            ];
            widgets::figures(ui, &streaks);
            ui.add_space(12.0);
            let label = |name: String, is_maze| plates::label(&name, medal(progress, today, is_maze));
            let knot = widgets::main_button(ui, &label(say!("daily-knot"), false), play_day(today, false));
            let maze = widgets::buttons(ui, &[(label(say!("daily-maze"), true), play_day(today, true))]);
            let results: Vec<_> = [false, true]
                .into_iter()
                .filter_map(|is_maze| finishes(progress, today, is_maze).next().map(shareable))
                .collect();
            let copy = (!results.is_empty())
                .then(|| widgets::buttons(ui, &[(say!("daily-copy"), MenuCommand::Copy(results.join("\n")))]))
                .flatten();
            if widgets::button(ui, &say!("daily-past"), Kind::Plain) {
                *archive = Some(Archive { month: today.first_of_month(), shows_mazes: false });
            }
            knot.or(maze).or(copy)
        })
    })
}

fn title_of(day: Date, is_maze: bool) -> Title {
    if is_maze { Title::Daily(day) } else { Title::Knot(Occasion::Daily(day)) }
}

fn play_of(records: &Records, day: Date, is_maze: bool) -> MenuCommand {
    if is_maze { play(Source::Daily(day)) } else { MenuCommand::Play(records.knot(Occasion::Daily(day))) }
}

/// After a day's knot, its maze, and the other way round, unless that is finished too.
pub(super) fn other_of_the_day(records: &Records, played: &Title) -> Option<(Title, MenuCommand)> {
    let (day, is_maze) = match *played {
        Title::Knot(Occasion::Daily(day)) => (day, true),
        Title::Daily(day) => (day, false),
        _ => return None,
    };
    let is_left = finishes(&records.progress, day, is_maze).next().is_none();
    is_left.then(|| (title_of(day, is_maze), play_of(records, day, is_maze)))
}

/// Those of a day's knot or maze, oldest first.
fn finishes(progress: &Progress, day: Date, is_maze: bool) -> impl Iterator<Item = &Finish> {
    let of_maze = is_maze.then(|| progress.of(&LevelId::Coded(Source::Daily(day))));
    of_maze.into_iter().flatten().chain(progress.of_occasion(Occasion::Daily(day)).filter(move |_| !is_maze))
}

/// The best of a day's knot or maze, and whether it is flawless.
fn medal(progress: &Progress, day: Date, is_maze: bool) -> Option<(Medal, bool)> {
    let best = finishes(progress, day, is_maze).min_by_key(|finish| finish.score.rank())?;
    Some((best.score.medal, progress.is_flawless(&best.level)))
}

/// The last seven days, with a ball on each that was kept and the thread unbroken between them.
fn week(ui: &mut Ui, today: Date, progress: &Progress) {
    let palette = theme::palette(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 66.0), Sense::hover());
    let days: Vec<_> =
        (0..7).filter_map(|index| Some((index, today.checked_sub((6 - index).days()).ok()?))).collect();
    let middle = |index: i32| rect.min + vec2(rect.width() * (index as f32 + 0.5) / 7.0, 24.0);
    for pair in days.windows(2).filter(|pair| pair.iter().all(|&(_, day)| progress.kept_daily(day))) {
        ui.painter()
            .line_segment([middle(pair[0].0), middle(pair[1].0)], (4.0, Color32::from(palette.thread)));
    }
    for (index, day) in days {
        if progress.kept_daily(day) {
            icons::paint(
                ui,
                Rect::from_center_size(middle(index), vec2(44.0, 44.0)),
                Figure::Ball,
                palette.thread,
            );
        } else {
            ui.painter().circle(
                middle(index),
                14.0,
                palette.button,
                (2.0, Color32::from(if day == today { palette.thread } else { palette.edge })),
            );
        }
        let name = say!("weekday-short", day = day.weekday().to_monday_one_offset());
        ui.painter().text(
            middle(index) + vec2(0.0, 22.0),
            Align2::CENTER_TOP,
            name,
            if day == today { theme::bold(13.0) } else { theme::regular(13.0) },
            palette.text.into(),
        );
    }
}

fn weekday(date: Date) -> String {
    say!("weekday", day = date.weekday().to_monday_one_offset())
}

fn month_name(date: Date) -> String {
    say!("month", month = date.month())
}

fn calendar(ui: &mut Ui, month: Date, today: Date, is_maze: bool, progress: &Progress) -> Option<Date> {
    ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
    let size = vec2((ui.available_width() + 6.0) / 7.0 - 6.1, 42.0);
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
                let name = title_of(day, is_maze).said();
                if plates::show(
                    ui,
                    size,
                    &day.day().to_string(),
                    &name,
                    (day <= today).then_some(Kind::Plain),
                    medal(progress, day, is_maze),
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
