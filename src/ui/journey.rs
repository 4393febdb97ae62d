//! The chapter map, with each level's medal.

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, Vec2, vec2};
use strum::VariantArray;

use super::{focus::Kind, icons, layout, theme, title::play, widgets};
use crate::{
    attempt::{LevelId, Medal},
    formats::art::Figure,
    game::menu::command::MenuCommand,
    levels::{Chapter, JourneyLevel, Source},
    maze::{Lock, Tile},
    profile::Progress,
    words::{Said, say},
};

const LEVELS_IN_A_ROW: usize = 8;
/// The endless chapter shows this many rows, up to the next level to play.
const ENDLESS_ROWS: usize = 40;
const HEIGHT: f32 = 54.0;

pub fn show(ui: &mut Ui, progress: &Progress) -> Option<MenuCommand> {
    layout::page(ui, &say!("journey"), 860.0, |ui| {
        let next = progress.next_in_journey();
        let mut chosen = None;
        for &chapter in Chapter::VARIANTS {
            let reached = chapter
                .levels()
                .next()
                .map_or(0, |first| progress.first_unfinished(first).number() - first.number())
                as usize;
            let rows = if chapter == Chapter::Endless { reached / LEVELS_IN_A_ROW + 1 } else { 1 };
            let skipped = rows.saturating_sub(ENDLESS_ROWS) * LEVELS_IN_A_ROW;
            let levels: Vec<_> = chapter.levels().take(rows * LEVELS_IN_A_ROW).skip(skipped).collect();
            for (index, row) in levels.chunks(LEVELS_IN_A_ROW).enumerate() {
                ui.horizontal(|ui| {
                    let (name, _) =
                        ui.allocate_exact_size(vec2(ui.available_width() * 0.29, HEIGHT), Sense::hover());
                    if index == 0 {
                        chapter_name(ui, name, chapter, progress);
                    }
                    let width = (ui.available_width() + 8.0) / LEVELS_IN_A_ROW as f32 - 8.1;
                    chosen = row
                        .iter()
                        .filter(|&&level| journey_plate(ui, width, level, level == next, progress))
                        .last()
                        .or(chosen.as_ref())
                        .copied();
                });
            }
        }
        chosen.map(|level| play(Source::Journey(level)))
    })
}

fn chapter_name(ui: &Ui, rect: Rect, chapter: Chapter, progress: &Progress) {
    let palette = theme::palette(ui);
    let on_tile = |tile| (Figure::Tile(tile), palette.of_tile(tile));
    let (figure, colour) = match chapter {
        Chapter::Thread => (Figure::Ball, palette.thread),
        Chapter::Gems => on_tile(Tile::Gem),
        Chapter::Keys => on_tile(Tile::Key(Lock::B)),
        Chapter::Minotaur => (Figure::Minotaur, palette.minotaur),
        Chapter::Ice => on_tile(Tile::Ice),
        Chapter::Portals => on_tile(Tile::Portal(3)),
        Chapter::Fog => (Figure::Glow, palette.faint_text),
        Chapter::Endless => on_tile(Tile::Exit),
    };
    icons::paint(
        ui,
        Rect::from_center_size(rect.left_center() + vec2(19.0, 0.0), vec2(38.0, 38.0)),
        figure,
        colour,
    );
    let golds = chapter
        .levels()
        .take(10_000)
        .filter(|&level| progress.medal(Source::Journey(level)) == Some(Medal::Gold));
    let caption = match progress.finishes_to_open(chapter) {
        0 => say!("journey-golds", count = golds.count()),
        missing => say!("journey-shut", count = missing),
    };
    let text = rect.with_min_x(rect.left() + 46.0).shrink2(vec2(0.0, 8.0));
    widgets::paint_line(ui, text, Align2::LEFT_TOP, &chapter.said(), theme::bold(16.0), palette.text);
    widgets::paint_line(ui, text, Align2::LEFT_BOTTOM, &caption, theme::regular(13.0), palette.faint_text);
}

fn journey_plate(ui: &mut Ui, width: f32, level: JourneyLevel, is_next: bool, progress: &Progress) -> bool {
    // The thread runs on from each finished level to the next in its row. Rows end at 4, 12, 20 and so on.
    if progress.medal(Source::Journey(level)).is_some() && level.number() % LEVELS_IN_A_ROW as u32 != 4 {
        let gap = ui.cursor().min + vec2(width, HEIGHT / 2.0);
        ui.painter().hline(gap.x..=gap.x + 8.0, gap.y, (4.0, Color32::from(theme::palette(ui).thread)));
    }
    let kind = if is_next { Kind::First } else { Kind::Plain };
    level_plate(
        ui,
        vec2(width, HEIGHT),
        Source::Journey(level),
        &level.to_string(),
        progress.is_open(level).then_some(kind),
        progress,
    )
}

/// A level's number over its medal. Without a `kind` it is shut, and cannot be chosen.
pub(super) fn level_plate(
    ui: &mut Ui,
    size: Vec2,
    source: Source,
    number: &str,
    kind: Option<Kind>,
    progress: &Progress,
) -> bool {
    let (palette, medal) = (theme::palette(ui), progress.medal(source));
    let Some(kind) = kind else {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        if !palette.is_light {
            ui.painter().rect_filled(rect, 10.0, palette.floor.toward(palette.panel, 0.6));
        }
        widgets::paint_line(
            ui,
            rect,
            Align2::CENTER_CENTER,
            number,
            theme::regular(13.0),
            palette.faint_text,
        );
        return false;
    };
    let label =
        medal.map_or(source.title().said(), |medal| format!("{}: {}", source.title().said(), medal.said()));
    let response = widgets::plate(ui, size, &label, kind, palette.button);
    let rect = response.rect.shrink(5.0);
    widgets::paint_line(
        ui,
        rect,
        if medal.is_some() { Align2::CENTER_TOP } else { Align2::CENTER_CENTER },
        number,
        theme::bold(16.0),
        palette.text,
    );
    if let Some(medal) = medal {
        icons::medal(
            ui,
            rect.center_bottom() - vec2(0.0, 10.0),
            9.5,
            medal,
            progress.is_flawless(LevelId::Generated(source)),
        );
    }
    response.clicked()
}
