//! What is shown around a level. It lies beside the maze and never over it.

mod advice;
mod cards;
mod keys;
mod lost;

use std::collections::BTreeSet;

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, vec2};

use super::{
    layout::{self, Room},
    minimap::MinimapImage,
    prompts, theme, widgets,
};
use crate::{
    attempt::{Attempt, Lesson},
    game::{hint::Hint, level::FEW_TILES, menu::command::MenuCommand},
    profile::Action,
    rules::Items,
};

const GAP: f32 = 12.0;
const MESSAGE: f32 = 44.0;
const MINIMAP: f32 = 185.0;

pub struct Hud<'a> {
    pub attempt: &'a Attempt,
    pub held: Items,
    pub clock_opacity: f32,
    pub hint: &'a Hint,
    pub notice: Option<String>,
    pub minimap: Option<&'a MinimapImage>,
    pub has_ghost: bool,
    pub is_paused: bool,
    /// What needs no explaining.
    pub met: &'a BTreeSet<Lesson>,
}

pub fn show(ui: &mut Ui, hud: &Hud) -> Option<MenuCommand> {
    let (screen, story) = (ui.max_rect(), advice::story(hud));
    let (above_keys, keys) = screen.split_top_bottom_at_y(screen.bottom() - keys::height(ui, hud));
    let between_cards = above_keys.shrink2(vec2(cards::WIDTH + GAP, 0.0));
    let (top, rest) = above_keys.split_top_bottom_at_y(screen.top() + GAP + cards::HEIGHT + 4.0);
    let (tale, rest) = rest.split_top_bottom_at_y(rest.top() + if story.is_some() { MESSAGE } else { 0.0 });
    let (under_cards, message) = rest.split_top_bottom_at_y(rest.bottom() - MESSAGE);
    let is_between = is_larger_in(hud.attempt, between_cards, under_cards);
    let without_map = if is_between { between_cards } else { under_cards };
    let (mut maze, mut zoom) = (without_map, None);
    if let Some(minimap) = hud.minimap {
        // The maze runs out of view, so it is given a frame.
        let rail;
        (maze, rail) = match layout::is_tall(ui) {
            true => without_map.split_top_bottom_at_y(without_map.bottom() - MINIMAP),
            false => without_map.split_left_right_at_x(without_map.right() - MINIMAP),
        };
        let sides = [
            screen.with_max_x(maze.left()),
            screen.with_min_x(maze.right()),
            screen.with_max_y(maze.top()),
            screen.with_min_y(maze.bottom()),
        ];
        sides.into_iter().for_each(|side| layout::fill(ui, side));
        zoom = map_rail(ui, minimap, rail.shrink(GAP));
    }
    layout::leave_for_maze(ui, Room { maze, without_map, land: screen });

    let is_lost = hud.attempt.is_seen_lost() || hud.attempt.is_lost() && hud.hint.reach().is_some();
    let line = hud.notice.clone().or_else(|| advice::advice(hud, &theme::look(ui))).filter(|_| !is_lost);
    let name = cards::show(ui, hud, top.shrink2(vec2(GAP, 0.0)).with_min_y(top.top() + GAP), is_between);
    if is_between {
        cards::notes(ui, name, story.filter(|_| hud.attempt.moves().is_empty()).into_iter().chain(line));
    } else {
        for (line, rect) in [(story, tale), (line, message)] {
            line.into_iter().for_each(|line| message_line(ui, &line, rect));
        }
    }
    let command = match is_lost {
        true if is_between => lost::show(ui, hud.attempt, screen.with_max_x(maze.left()).shrink(GAP), false),
        true => lost::show(ui, hud.attempt, message.union(keys), true),
        false => keys::show(ui, hud, keys),
    };
    command.or(zoom).filter(|_| !hud.is_paused)
}

/// Whether a small level is drawn larger in the first room than in the second.
fn is_larger_in(attempt: &Attempt, first: Rect, second: Rect) -> bool {
    let [least, most] = attempt.puzzle().extent;
    let tiles = vec2((most.x - least.x) as f32, (most.y - least.y) as f32) + Vec2::splat(2.5);
    let zoom = |room: Rect| (room.size() / tiles).min_elem();
    tiles.x * tiles.y < FEW_TILES as f32 && zoom(first) > zoom(second).max(12.0)
}

/// The minimap, with the keys that zoom.
fn map_rail(ui: &mut Ui, minimap: &MinimapImage, rail: Rect) -> Option<MenuCommand> {
    let map = Rect::from_min_size(rail.min, Vec2::splat(rail.size().min_elem()));
    minimap.show(ui, map);
    let keys = if layout::is_tall(ui) {
        rail.with_min_x(map.right() + 18.0)
    } else {
        rail.with_min_y(map.bottom() + 12.0)
    };
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("zoom").max_rect(keys));
    [Action::ZoomIn, Action::ZoomOut]
        .into_iter()
        .filter_map(|action| prompts::action(ui, action, false))
        .last()
}

/// Tells assistive tools, and tests, what painted text says.
fn describe(ui: &Ui, rect: Rect, text: &str) {
    ui.interact(rect, ui.id().with(text), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
}

fn message_line(ui: &Ui, message: &str, rect: Rect) {
    let (palette, width) = (theme::palette(ui), rect.width() - 4.0 * GAP);
    let size = if widgets::width_of(ui, message, theme::regular(15.5)) < width { 15.5 } else { 13.0 };
    let galley = ui.painter().layout(message.into(), theme::regular(size), palette.text.into(), width);
    let words = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect);
    layout::tablet(ui, words.expand2(vec2(14.0, 4.0)), &palette);
    ui.painter().galley(words.min, galley, Color32::PLACEHOLDER);
    describe(ui, words, message);
}
