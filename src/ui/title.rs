//! The title screen.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, Vec2, vec2};
use jiff::civil::Date;

use super::{focus::Kind, icons, layout, theme, widgets};
use crate::{
    attempt::LevelId,
    formats::art::Figure,
    game::{
        art::palette::Rgb,
        level::loader::Request,
        menu::{command::MenuCommand, screen::Screen},
        saving::records::Records,
    },
    levels::{Source, Title},
    maze::Tile,
    profile::Unfinished,
    words::{Said, say},
};

pub struct TitleScreen<'a> {
    pub records: &'a Records,
    pub today: Date,
}

pub(super) fn play(source: Source) -> MenuCommand {
    MenuCommand::Play(Request::Level(LevelId::Coded(source)))
}

/// The first level of the road that is not finished or, after the road, the next knot without end.
pub(super) fn onward(records: &Records) -> (Title, MenuCommand) {
    let endless = || records.progress.next_endless();
    match records.progress.next_on_road() {
        Some(level) => (Title::Road(level), play(level.source().clone())),
        None => (Title::Knot(endless()), MenuCommand::Play(records.knot(endless()))),
    }
}

pub fn show(ui: &mut Ui, title: &TitleScreen) -> Option<MenuCommand> {
    layout::beside_maze(ui, false, |ui| {
        let palette = theme::palette(ui);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 110.0), Sense::hover());
        let name = Rect::from_min_size(rect.min, vec2(280.0, 110.0) * (rect.width() / 350.0).min(1.0));
        icons::paint_svg(
            ui,
            name,
            "name",
            || include_str!("../../assets/wordmark.svg").into(),
            Color32::WHITE,
        );
        let ball = Rect::from_center_size(name.lerp_inside(vec2(1.07, 0.6)), Vec2::splat(name.height()));
        icons::paint(ui, ball, Figure::Ball, palette.thread);
        widgets::text(ui, say!("title-motto"), theme::regular(17.0), palette.faint_text);
        ui.add_space(18.0);
        let (label, command) = match title.records.unfinished.first().cloned() {
            Some(Unfinished { level, occasion: Some(occasion) }) => (
                say!("title-continue", level = Title::Knot(occasion).said()),
                MenuCommand::Play(Request::Knot(occasion, Some(level))),
            ),
            Some(Unfinished { level, .. }) => {
                let name = level.source().map_or(Title::Drawn(None), Source::title).said();
                (say!("title-continue", level = name), MenuCommand::Play(Request::Level(level)))
            }
            None => {
                let (next, command) = onward(title.records);
                (say!("title-play", level = next.said()), command)
            }
        };
        let first = widgets::main_button(ui, &label, command);
        let daily = match title.records.progress.streak(title.today) {
            0 => say!("daily"),
            streak => say!("title-streak", days = streak),
        };
        let ways = [
            (say!("journey"), Screen::Journey, Figure::Minotaur, Rgb::WHITE),
            (daily, Screen::Daily, Figure::Tile(Tile::Gem), palette.of_tile(Tile::Gem)),
            (say!("custom"), Screen::Custom, Figure::Tile(Tile::Switch), Rgb::WHITE),
        ];
        let mut chosen = first;
        ui.add_space(4.0);
        ui.columns(ways.len(), |columns| {
            for (ui, (label, screen, figure, colour)) in columns.iter_mut().zip(ways) {
                let tile = widgets::plate(
                    ui,
                    vec2(ui.available_width(), 112.0),
                    &label,
                    Kind::Plain,
                    palette.button,
                );
                let picture = Rect::from_center_size(tile.rect.center() - vec2(0.0, 13.0), vec2(72.0, 72.0));
                icons::paint(ui, picture, figure, colour);
                widgets::paint_line(
                    ui,
                    tile.rect.shrink2(vec2(6.0, 10.0)),
                    Align2::CENTER_BOTTOM,
                    &label,
                    theme::bold(15.5),
                    palette.text,
                );
                chosen = chosen.take().or(tile.clicked().then_some(MenuCommand::Go(screen)));
            }
        });
        ui.add_space(6.0);
        let others = [
            (say!("open"), MenuCommand::Go(Screen::Open)),
            (say!("statistics"), MenuCommand::Go(Screen::Statistics)),
            (say!("settings"), MenuCommand::Go(Screen::Settings)),
            (say!("help"), MenuCommand::Go(Screen::Help)),
            (say!("quit"), MenuCommand::Quit),
        ];
        let font = theme::regular(14.5);
        let widths = others.each_ref().map(|(label, _)| widgets::width_of(ui, label, font.clone()) + 16.0);
        let stretch = (ui.available_width() - 1.0) / widths.iter().sum::<f32>();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            for ((label, command), width) in others.into_iter().zip(widths) {
                let link = widgets::quiet_plate(ui, vec2(width * stretch, 34.0), &label, Kind::Plain);
                widgets::paint_line(
                    ui,
                    link.rect.shrink(5.0),
                    Align2::CENTER_CENTER,
                    &label,
                    font.clone(),
                    palette.text,
                );
                chosen = chosen.take().or(link.clicked().then_some(command));
            }
        });
        chosen
    })
}
