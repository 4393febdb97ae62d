//! The HUD's two upper corners: the level's name with any advice, and the score with what is held.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, pos2, vec2};

use super::{GAP, Hud, describe};
use crate::{
    formats::art::Figure,
    game::art::palette::Palette,
    levels::{Occasion, Source, Title},
    maze::Tile,
    ui::{icons, layout, theme, widgets},
    words::{Said, clock, say},
};

pub const WIDTH: f32 = 250.0;
pub const HEIGHT: f32 = 58.0;
const PADDING: Vec2 = vec2(14.0, 8.0);

/// Returns where the name's card lies. With `has_sides` there is room below the cards, and else between them.
pub fn show(ui: &Ui, hud: &Hud, row: Rect, has_sides: bool) -> Rect {
    let row = row.with_max_y(row.top() + HEIGHT);
    let width = if has_sides { WIDTH } else { (row.width() * 0.32).clamp(210.0, 360.0) };
    let (left, right) = (row.with_max_x(row.left() + width), row.with_min_x(row.right() - width.min(WIDTH)));
    [left, right].into_iter().for_each(|card| layout::tablet(ui, card, &theme::palette(ui)));
    name(ui, hud, left.shrink2(PADDING));
    score(ui, hud, right.shrink2(PADDING));
    let between = Rect::from_min_max(left.right_top(), right.left_bottom()).shrink2(vec2(GAP, 6.0));
    held(ui, hud, if has_sides { right.translate(vec2(0.0, HEIGHT + 8.0)) } else { between });
    left
}

/// A tablet for each line, one under the other below `card`.
pub fn notes(ui: &Ui, mut card: Rect, lines: impl Iterator<Item = String>) {
    let palette = theme::palette(ui);
    for line in lines {
        let width = card.width() - 2.0 * PADDING.x;
        let galley = ui.painter().layout(line.clone(), theme::regular(14.0), palette.text.into(), width);
        card = Rect::from_min_size(
            card.left_bottom() + vec2(0.0, 8.0),
            vec2(card.width(), galley.size().y + 2.0 * PADDING.y),
        );
        layout::tablet(ui, card, &palette);
        ui.painter().galley(card.min + PADDING, galley, Color32::PLACEHOLDER);
        describe(ui, card, &line);
    }
}

fn name(ui: &Ui, hud: &Hud, name: Rect) {
    let (puzzle, level, palette) = (hud.attempt.puzzle(), hud.attempt.level(), theme::palette(ui));
    let caption = match puzzle.id.source() {
        _ if let Title::Road(level) = puzzle.title => {
            say!("hud-place", chapter = level.chapter().said(), number = level.number())
        }
        Some(Source::Journey(level)) => level.series().said(),
        _ if let Title::Daily(_) | Title::Knot(Occasion::Daily(_)) = puzzle.title => say!("daily"),
        Some(Source::Board(_)) if puzzle.title.is_on_map() => say!("journey"),
        Some(Source::Board(_)) => say!("custom"),
        Some(code) => code.to_string(),
        None => say!("hud-tiles", width = level.grid().width(), height = level.grid().height()),
    };
    let title: String = puzzle.title.said().chars().take(40).collect();
    widgets::paint_line(ui, name, Align2::LEFT_TOP, &caption, theme::regular(12.0), palette.faint_text);
    widgets::paint_line(ui, name, Align2::LEFT_BOTTOM, &title, theme::bold(21.0), palette.text);
    describe(ui, name, &title);
}

fn score(ui: &Ui, hud: &Hud, rect: Rect) {
    let (attempt, level, palette) = (hud.attempt, hud.attempt.level(), theme::palette(ui));
    let par = if level.marks().fog.is_some() {
        "?".into()
    } else {
        level.counted(attempt.puzzle().par()).to_string()
    };
    let (moves, medal) = (level.counted(attempt.moves().len()), attempt.within_reach());
    let (count, words) = rect.split_top_bottom_at_y(rect.bottom() - 15.0);
    let [faint, strong] = [palette.faint_text, palette.text].map(Color32::from);
    let painter = ui.painter();
    let of_par = painter.text(
        count.right_bottom() - vec2(0.0, 1.0),
        Align2::RIGHT_BOTTOM,
        format!(" / {par}"),
        theme::regular(17.0),
        strong,
    );
    let made = painter.text(
        pos2(of_par.left(), count.bottom() + 2.0),
        Align2::RIGHT_BOTTOM,
        moves,
        theme::bold(26.0),
        strong,
    );
    let time = clock(attempt.clock());
    painter.text(
        count.left_center(),
        Align2::LEFT_CENTER,
        time,
        theme::regular(14.0),
        faint.gamma_multiply(hud.clock_opacity),
    );
    let (reach, caption) = words.with_min_x(words.left() + 17.0).split_left_right_at_fraction(0.6);
    if !attempt.is_seen_lost() {
        let within_reach = say!("hud-within-reach", medal = medal.said());
        painter.circle(words.left_center() + vec2(6.0, 1.0), 5.5, Palette::of_medal(medal), (1.0, faint));
        widgets::paint_line(
            ui,
            reach,
            Align2::LEFT_BOTTOM,
            &within_reach,
            theme::regular(12.0),
            palette.text,
        );
        describe(ui, reach, &within_reach);
    }
    let counted = format!("{} / {}", say!("moves"), say!("par"));
    widgets::paint_line(
        ui,
        caption,
        Align2::RIGHT_BOTTOM,
        &counted,
        theme::regular(12.0),
        palette.faint_text,
    );
    describe(ui, made, &format!("{} {moves}", say!("moves")));
    describe(ui, of_par, &format!("{} {par}", say!("par")));
}

/// What is held is solid, and what is missing small and without its colour.
fn held(ui: &Ui, hud: &Hud, room: Rect) {
    let (level, palette) = (hud.attempt.level(), theme::palette(ui));
    let found = level.gems().len() - level.gems_left(hud.held);
    let gems = (0..level.gems().len()).map(|index| (Tile::Gem, index < found));
    let items: Vec<_> = gems
        .chain(level.keys().iter().map(|&lock| (Tile::Key(lock), level.holds_key(hud.held, lock))))
        .collect();
    if items.is_empty() {
        return;
    }
    let side = ((room.width() - 16.0) / items.len() as f32).min(40.0);
    let tray = Align2::RIGHT_TOP.align_size_within_rect(vec2(side * items.len() as f32 + 16.0, 46.0), room);
    layout::tablet(ui, tray, &palette);
    for (index, (tile, is_held)) in items.into_iter().enumerate() {
        let middle = tray.left_center() + vec2(8.0 + side * (index as f32 + 0.5), 0.0);
        let (size, colour) = if is_held {
            (1.0, palette.of_tile(tile))
        } else {
            (0.75, palette.edge.toward(palette.faint_text, 0.5))
        };
        icons::paint(
            ui,
            Rect::from_center_size(middle, Vec2::splat(side * size)),
            Figure::Tile(tile),
            colour,
        );
    }
}
