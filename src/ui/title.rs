//! The title screen.

use bevy_egui::egui::Ui;
use jiff::civil::Date;

use super::{icons, layout, theme, widgets};
use crate::{
    attempt::LevelId,
    formats::art::Figure,
    game::{Choice, Request, Screen},
    levels::Source,
    profile::Progress,
};

pub struct Title<'a> {
    pub progress: &'a Progress,
    pub unfinished: Option<LevelId>,
    pub today: Date,
}

pub(super) fn play(source: Source) -> Choice {
    Choice::Play(Request::Level(LevelId::Generated(source)))
}

pub fn show(ui: &mut Ui, title: &Title) -> Option<Choice> {
    layout::beside_maze(ui, false, |ui| {
        let palette = theme::palette(ui);
        ui.horizontal(|ui| {
            icons::show(ui, 84.0, Figure::Ball, palette.thread);
            widgets::heading(ui, "Clew", 68.0);
        });
        widgets::text(ui, "There is always a shortest way out.", theme::regular(17.0), palette.faint_text);
        ui.add_space(18.0);
        let next = Source::Journey(title.progress.next_in_journey());
        let first = match title.unfinished {
            Some(id) => {
                let name = id.source().map_or("your maze".into(), Source::title);
                widgets::main_button(ui, &format!("Continue · {name}"), Choice::Play(Request::Level(id)))
            }
            None => widgets::main_button(ui, &format!("Play · {}", next.title()), play(next)),
        };
        let daily = match title.progress.streak(title.today) {
            0 => "Daily".into(),
            streak => format!("Daily · streak {streak}"),
        };
        let others = [
            ("Journey", Choice::Go(Screen::Journey)),
            (&daily, Choice::Go(Screen::Daily)),
            ("Custom", Choice::Go(Screen::Custom)),
            ("Open", Choice::Go(Screen::Open)),
            ("Statistics", Choice::Go(Screen::Statistics)),
            ("Settings", Choice::Go(Screen::Settings)),
            ("Help", Choice::Go(Screen::Help)),
            ("Quit", Choice::Quit),
        ];
        widgets::buttons(ui, &others).or(first)
    })
}
