//! The bars around a level. They lie beside the maze and never over it.

use std::collections::BTreeSet;

use bevy_egui::egui::{
    Align, Align2, Color32, Layout, Rect, Sense, Ui, UiBuilder, Vec2, WidgetInfo, WidgetType, pos2, vec2,
};

use super::{
    advice::{advice, story},
    icons, layout, lost,
    minimap::MinimapImage,
    prompts, theme, widgets,
};
use crate::{
    attempt::{Attempt, Lesson, Medal, Reach},
    formats::art::Figure,
    game::{art::palette::Palette, hint::Hint, menu::command::MenuCommand},
    levels::{Source, Title},
    maze::Tile,
    profile::Action,
    rules::Items,
    words::{Said, clock, say},
};

const TOP: f32 = 58.0;
const MESSAGE: f32 = 38.0;
/// A level with more open tiles may not fit the window.
const FEW_TILES: usize = 500;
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
    let screen = ui.max_rect();
    let prompt_rows = if screen.width() < 1000.0 { 2.0 } else { 1.0 };
    let (top, rest) = screen.split_top_bottom_at_y(screen.top() + TOP);
    let (roomy, bottom) = rest.split_top_bottom_at_y(rest.bottom() - MESSAGE - 30.0 * prompt_rows - 4.0);
    let (tale, roomy) =
        roomy.split_top_bottom_at_y(roomy.top() + if story(hud).is_some() { MESSAGE } else { 0.0 });
    if let Some(story) = story(hud) {
        message_line(ui, &story, tale.shrink2(vec2(18.0, 0.0)));
    }
    let (mut maze, mut zoom) = (roomy, None);
    if let Some(minimap) = hud.minimap {
        let rail;
        (maze, rail) = match layout::is_tall(ui) {
            true => roomy.split_top_bottom_at_y(roomy.bottom() - MINIMAP),
            false => roomy.split_left_right_at_x(roomy.right() - MINIMAP),
        };
        layout::fill(ui, rail);
        zoom = map_rail(ui, minimap, rail.shrink(12.0));
    }
    layout::leave_for_maze(ui, maze, roomy);
    // A maze that runs out of view would run under the words.
    if hud.minimap.is_some() {
        [top, tale, bottom].into_iter().for_each(|bar| layout::fill(ui, bar));
    }
    top_bar(ui, hud, top.shrink2(vec2(26.0, 8.0)).translate(vec2(0.0, 4.0)));

    let command = if hud.attempt.is_seen_lost() || hud.attempt.is_lost() && hud.hint.reach().is_some() {
        layout::fill(ui, bottom);
        lost::show(ui, hud.attempt, bottom)
    } else {
        let (message, keys) = bottom.shrink2(vec2(18.0, 0.0)).split_top_bottom_at_y(bottom.top() + MESSAGE);
        if let Some(line) = hud.notice.clone().or_else(|| advice(hud, &theme::look(ui))) {
            message_line(ui, &line, message);
        }
        let (id, wrapping) =
            (ui.id().with("keys"), Layout::left_to_right(Align::Min).with_main_wrap(prompt_rows > 1.0));
        let width: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(keys.width());
        let keys = keys.with_min_x(keys.left() + ((keys.width() - width) / 2.0 - 6.0).max(0.0).floor());
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("keys").max_rect(keys).layout(wrapping));
        let command = key_prompts(ui, hud);
        let used = if prompt_rows > 1.0 { screen.width() } else { ui.min_rect().width() };
        if (used - width).abs() > 0.5 {
            ui.data_mut(|data| data.insert_temp(id, used));
            ui.ctx().request_discard("the prompts are centred by their width");
        }
        command
    };
    command.or(zoom).filter(|_| !hud.is_paused)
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

fn top_bar(ui: &mut Ui, hud: &Hud, rect: Rect) {
    let (attempt, palette) = (hud.attempt, theme::palette(ui));
    let (puzzle, level) = (attempt.puzzle(), attempt.level());
    let par = if level.marks().fog.is_some() { "?".into() } else { level.counted(puzzle.par()).to_string() };
    let (moves, medal, painter) =
        (level.counted(attempt.moves().len()), attempt.within_reach(), ui.painter());
    let [faint, strong] = [palette.faint_text, palette.text].map(Color32::from);
    let of_par = painter.text(
        rect.right_bottom() - vec2(0.0, 3.0),
        Align2::RIGHT_BOTTOM,
        format!(" / {par}"),
        theme::regular(19.0),
        strong,
    );
    let made = painter.text(
        pos2(of_par.left(), rect.bottom()),
        Align2::RIGHT_BOTTOM,
        moves,
        theme::bold(32.0),
        strong,
    );
    // Digits differ in width, and what stands beside them must not shake as they change.
    let beside = of_par.left()
        - widgets::width_of(ui, &"0".repeat(moves.to_string().len().max(2)), theme::bold(32.0))
        - 14.0;
    let reach = Rect::from_min_max(pos2(beside - 120.0, rect.top() + 3.0), pos2(beside, rect.bottom() - 3.0));
    let within_reach = say!("hud-within-reach", medal = medal.said());
    let words =
        painter.text(reach.right_top(), Align2::RIGHT_TOP, &within_reach, theme::regular(13.0), strong);
    let time = clock(attempt.clock());
    painter.text(
        reach.right_bottom(),
        Align2::RIGHT_BOTTOM,
        &time,
        theme::regular(13.0),
        faint.gamma_multiply(hud.clock_opacity),
    );
    painter.circle(words.left_center() - vec2(10.0, 0.0), 5.5, Palette::of_medal(medal), (1.0, faint));
    describe(ui, made, &format!("{} {moves}", say!("moves")));
    describe(ui, of_par, &format!("{} {par}", say!("par")));
    describe(ui, words, &within_reach);
    let right = words.left() - 24.0;

    // What is held is solid, and what is missing a small shadow of itself.
    let found = level.gems().len() - level.gems_left(hud.held);
    let gems = (0..level.gems().len()).map(|index| (Tile::Gem, index < found));
    let items: Vec<_> = gems
        .chain(level.keys().iter().map(|&lock| (Tile::Key(lock), level.holds_key(hud.held, lock))))
        .collect();
    let side = ((right - rect.left() - 120.0) / items.len().max(1) as f32).min(42.0);
    let left = (rect.center().x - side * items.len() as f32 / 2.0).min(right - side * items.len() as f32);
    for (index, &(tile, is_held)) in items.iter().enumerate() {
        let middle = rect.left_center() + vec2(left - rect.left() + side * (index as f32 + 0.5), 0.0);
        let colour = if is_held {
            palette.of_tile(tile).into()
        } else {
            Color32::from(palette.of_tile(tile)).gamma_multiply(0.6)
        };
        icons::paint(
            ui,
            Rect::from_center_size(middle, vec2(1.0, 1.0) * side * if is_held { 1.0 } else { 0.7 }),
            Figure::Tile(tile),
            colour,
        );
    }

    let name = rect.with_max_x(if items.is_empty() { right } else { left } - 8.0);
    let caption = match puzzle.id.source() {
        _ if let Title::Road(level) = puzzle.title => {
            say!("hud-place", chapter = level.chapter().said(), number = level.number())
        }
        Some(Source::Journey(level)) => level.series().said(),
        Some(Source::Board(_)) => String::new(),
        Some(code) => code.to_string(),
        None => say!("hud-tiles", width = level.grid().width(), height = level.grid().height()),
    };
    let title: String = puzzle.title.said().chars().take(40).collect();
    widgets::paint_line(ui, name, Align2::LEFT_TOP, &caption, theme::regular(12.0), palette.faint_text);
    widgets::paint_line(ui, name, Align2::LEFT_BOTTOM, &title, theme::bold(22.0), palette.text);
    describe(ui, name, &title);
}

/// Tells assistive tools, and tests, what painted text says.
fn describe(ui: &Ui, rect: Rect, text: &str) {
    ui.interact(rect, ui.id().with(text), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
}

fn message_line(ui: &Ui, message: &str, rect: Rect) {
    let size = if widgets::width_of(ui, message, theme::regular(16.0)) < rect.width() { 16.0 } else { 13.5 };
    let galley = ui.painter().layout(
        message.into(),
        theme::regular(size),
        theme::palette(ui).text.into(),
        rect.width(),
    );
    let corner = Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect).min;
    ui.painter().galley(corner + vec2(0.0, 1.0), galley, Color32::PLACEHOLDER);
    describe(ui, rect, message);
}

fn key_prompts(ui: &mut Ui, hud: &Hud) -> Option<MenuCommand> {
    ui.spacing_mut().item_spacing = vec2(10.0, 2.0);
    let look = theme::look(ui);
    // Only what this level has a use for.
    let (puzzle, is_in_maze) = (hud.attempt.puzzle(), !hud.attempt.puzzle().is_knot());
    if is_in_maze && (puzzle.is_lesson() || hud.met.is_empty()) {
        prompts::chip(ui, &prompts::movement_keys(&look), &say!("prompt-move"), false);
    }
    if is_in_maze {
        prompts::chip(ui, &prompts::key_for(&look, Action::Run), &Action::Run.said(), false);
    }
    let actions = [
        puzzle.level.marks().minotaur.map(|_| Action::Wait),
        Some(Action::Hint),
        Some(Action::Nudge),
        Some(Action::Undo),
        Some(Action::Restart),
        (puzzle.level.open_tiles() > FEW_TILES).then_some(Action::Map),
        Some(Action::Pause),
    ];
    let lit = hud.hint.reach().map(|reach| if reach == Reach::Hint { Action::Hint } else { Action::Nudge });
    // A prompt says what its key would cost.
    let cost = |action| match (action, hud.attempt.within_reach()) {
        (Action::Undo, _) => hud.attempt.can_be_flawless().then(|| say!("cost-flawless")),
        _ if hud.attempt.puzzle().is_lesson() => None,
        (Action::Hint, Medal::Gold | Medal::Silver) => Some(say!("cost-medal", medal = Medal::Bronze.said())),
        (Action::Nudge, Medal::Gold) => Some(say!("cost-medal", medal = Medal::Silver.said())),
        _ => None,
    };
    let prompt = |action: Action| {
        let label = cost(action)
            .map_or(action.said(), |cost| say!("prompt-cost", action = action.said(), cost = cost));
        prompts::chip(ui, &prompts::key_for(&look, action), &label, lit == Some(action))
            .clicked()
            .then_some(MenuCommand::Act(action))
    };
    actions.into_iter().flatten().filter_map(prompt).last()
}
