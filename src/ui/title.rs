//! The title screen.

use bevy_egui::egui::Ui;
use jiff::civil::Date;

use super::{icons, layout, theme, widgets};
use crate::{
    attempt::LevelId,
    formats::art::Figure,
    game::{
        level::loader::Request,
        menu::{command::MenuCommand, screen::Screen},
    },
    levels::{Source, Title},
    profile::Progress,
    words::{Said, say},
};

pub struct TitleScreen<'a> {
    pub progress: &'a Progress,
    pub unfinished: Option<LevelId>,
    pub today: Date,
}

pub(super) fn play(source: Source) -> MenuCommand {
    MenuCommand::Play(Request::Level(LevelId::Generated(source)))
}

pub fn show(ui: &mut Ui, title: &TitleScreen) -> Option<MenuCommand> {
    layout::beside_maze(ui, false, |ui| {
        let palette = theme::palette(ui);
        ui.horizontal(|ui| {
            icons::show(ui, 84.0, Figure::Ball, palette.thread);
            widgets::heading(ui, "Clew", 68.0);
        });
        widgets::text(ui, say!("title-motto"), theme::regular(17.0), palette.faint_text);
        ui.add_space(18.0);
        let next = Source::Journey(title.progress.next_in_journey());
        let first = match title.unfinished {
            Some(id) => {
                let name = id.source().map_or(Title::Drawn(None), Source::title).said();
                widgets::main_button(
                    ui,
                    &say!("title-continue", level = name),
                    MenuCommand::Play(Request::Level(id)),
                )
            }
            None => widgets::main_button(ui, &say!("title-play", level = next.title().said()), play(next)),
        };
        let daily = match title.progress.streak(title.today) {
            0 => say!("daily"),
            streak => say!("title-streak", days = streak),
        };
        let others = [
            (say!("journey"), MenuCommand::Go(Screen::Journey)),
            (daily, MenuCommand::Go(Screen::Daily)),
            (say!("custom"), MenuCommand::Go(Screen::Custom)),
            (say!("open"), MenuCommand::Go(Screen::Open)),
            (say!("statistics"), MenuCommand::Go(Screen::Statistics)),
            (say!("settings"), MenuCommand::Go(Screen::Settings)),
            (say!("help"), MenuCommand::Go(Screen::Help)),
            (say!("quit"), MenuCommand::Quit),
        ];
        widgets::buttons(ui, &others).or(first)
    })
}
