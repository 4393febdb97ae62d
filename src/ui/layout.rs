//! The frames that screens are set in, and the room that they leave for the maze.

use bevy_egui::egui::{
    self, Align, Align2, Color32, Context, Id, Key, Layout, Rect, ScrollArea, Sense, Ui, UiBuilder, pos2,
    vec2,
};

use super::{backdrop, focus, prompts, theme, widgets};
use crate::game::{art::palette::Palette, menu::command::MenuCommand};

const MARGIN: f32 = 24.0;
const FOOTER: f32 = 40.0;
const BAND: f32 = 18.0;

/// The room that a screen leaves for the level.
#[derive(Clone, Copy)]
pub struct Room {
    pub maze: Rect,
    /// What the maze would have with no minimap.
    pub without_map: Rect,
    /// What its scenery fills.
    pub land: Rect,
}

impl From<Rect> for Room {
    fn from(rect: Rect) -> Self {
        Self { maze: rect, without_map: rect, land: rect }
    }
}

pub fn leave_for_maze(ui: &Ui, room: impl Into<Room>) {
    ui.data_mut(|data| data.insert_temp(Id::NULL, Some(room.into())));
}

pub fn take_room(context: &Context) -> Option<Room> {
    context.data_mut(|data| data.remove_temp::<Option<Room>>(Id::NULL)).flatten()
}

/// A rounded tablet, on which words can be read whatever lies behind.
pub fn tablet(ui: &Ui, rect: Rect, palette: &Palette) {
    let radius = (rect.height() / 2.0).min(14.0);
    ui.painter().rect_filled(rect.translate(vec2(0.0, 3.0)), radius, Color32::from_black_alpha(70));
    ui.painter().rect(
        rect,
        radius,
        palette.panel,
        (1.0, Color32::from(palette.edge)),
        egui::StrokeKind::Inside,
    );
}

pub fn is_tall(ui: &Ui) -> bool {
    ui.max_rect().aspect_ratio() < 1.0
}

pub fn fill(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, 0.0, theme::palette(ui).panel);
}

/// The height that a column's contents took in the last pass.
fn remembered_height(ui: &Ui) -> f32 {
    ui.data(|data| data.get_temp(ui.id().with("height"))).unwrap_or(0.0)
}

/// A column that scrolls if it must, and otherwise lies `lift` of the way down the room left over.
fn column<T>(ui: &mut Ui, rect: Rect, lift: f32, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let (id, height) = (ui.id().with("height"), remembered_height(ui));
    let rect = rect.with_min_y((rect.top() + (rect.height() - height).max(0.0) * lift).floor());
    let mut ui = ui.new_child(UiBuilder::new().id_salt("column").max_rect(rect));
    let output = ScrollArea::vertical().auto_shrink([false, true]).show(&mut ui, contents);
    if (output.content_size.y - height).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, output.content_size.y));
        ui.ctx().request_discard("the column's height has changed");
    }
    output.inner
}

/// Moves the focus, and turns Escape into Back.
fn finish(ui: &Ui, command: Option<MenuCommand>) -> Option<MenuCommand> {
    focus::navigate(ui);
    command.or(ui.input(|input| input.key_pressed(Key::Escape)).then_some(MenuCommand::Back))
}

fn footer(ui: &mut Ui, rect: Rect, can_go_back: bool) -> Option<MenuCommand> {
    let builder =
        UiBuilder::new().id_salt("footer").max_rect(rect).layout(Layout::left_to_right(Align::Center));
    prompts::menu(&mut ui.new_child(builder), can_go_back)
}

/// A screen with a heading and no maze.
pub fn page(
    ui: &mut Ui,
    heading: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<MenuCommand>,
) -> Option<MenuCommand> {
    let screen = ui.max_rect();
    let inner = Rect::from_center_size(
        screen.center(),
        vec2(width.min(screen.width() - 2.0 * MARGIN), screen.height()),
    );
    let sheet = inner.expand2(vec2(MARGIN + 8.0, 0.0));
    backdrop::paint(ui, screen, &theme::palette(ui), |_| 0.0);
    fill(ui, sheet);
    for (edge, width) in [(sheet.left(), -BAND), (sheet.right(), BAND)] {
        frieze(ui, Rect::from_two_pos(pos2(edge, screen.top()), pos2(edge + width, screen.bottom())));
    }
    let (body, foot) = inner.split_top_bottom_at_y(inner.bottom() - FOOTER - 8.0);
    let command = column(ui, body.with_min_y(body.top() + 16.0), 0.4, |ui| {
        widgets::heading(ui, heading, 30.0);
        ui.add_space(4.0);
        contents(ui)
    });
    let back = footer(ui, foot, true);
    finish(ui, command.or(back))
}

/// A screen that scrolls from edge to edge.
pub fn whole_page(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> Option<MenuCommand>) -> Option<MenuCommand> {
    let (body, foot) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().bottom() - FOOTER);
    ui.spacing_mut().scroll.floating = true;
    ui.spacing_mut().scroll.floating_allocated_width = 0.0;
    let command = column(ui, body, 0.0, contents);
    fill(ui, foot);
    let back = footer(ui, foot.shrink2(vec2(MARGIN, 0.0)), true);
    finish(ui, command.or(back))
}

/// A band of meander, as round a board.
fn frieze(ui: &Ui, band: Rect) {
    let (palette, unit) = (theme::palette(ui), band.size().min_elem() / 7.0);
    ui.painter().rect_filled(band, 0.0, palette.plinth);
    let is_upright = band.height() > band.width();
    let place = |along: f32, across: f32| {
        band.min + unit * if is_upright { vec2(across, along) } else { vec2(along, across) }
    };
    for turn in 0..=(band.size().max_elem() / unit / 6.0) as u32 {
        let key =
            [(6.0, 5.5), (0.0, 5.5), (0.0, 1.5), (4.5, 1.5), (4.5, 4.1), (1.6, 4.1), (1.6, 2.9), (3.2, 2.9)];
        let points = key.map(|(along, across)| place(6.0 * turn as f32 + along, across));
        ui.painter().with_clip_rect(band).line(points.into(), (0.5 * unit, Color32::from(palette.frieze)));
    }
}

/// A panel beside the maze, or below it in a tall window.
pub fn beside_maze(
    ui: &mut Ui,
    can_go_back: bool,
    contents: impl FnOnce(&mut Ui) -> Option<MenuCommand>,
) -> Option<MenuCommand> {
    let screen = ui.max_rect();
    let (panel, maze) = if is_tall(ui) {
        let height = (remembered_height(ui) + FOOTER + MARGIN + 2.0).min(screen.height() * 0.62);
        let (maze, panel) = screen.split_top_bottom_at_y(screen.bottom() - height);
        (panel, maze)
    } else {
        screen.split_left_right_at_x(screen.left() + (screen.width() * 0.33).clamp(360.0, 420.0))
    };
    fill(ui, panel);
    let (band, maze) = match is_tall(ui) {
        true => (maze.with_min_y(maze.bottom() - BAND), maze.with_max_y(maze.bottom() - BAND)),
        false => maze.split_left_right_at_x(maze.left() + BAND),
    };
    frieze(ui, band);
    leave_for_maze(ui, maze);
    let inner = Rect::from_center_size(
        panel.center(),
        vec2((panel.width() - 2.0 * MARGIN).min(480.0), panel.height()),
    );
    let (body, foot) = inner.split_top_bottom_at_y(inner.bottom() - FOOTER);
    let command = column(ui, body.with_min_y(body.top() + MARGIN / 2.0), 0.5, contents);
    let back = footer(ui, foot, can_go_back);
    finish(ui, command.or(back)).filter(|command| can_go_back || *command != MenuCommand::Back)
}

/// A card over whatever has been drawn.
pub fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> Option<MenuCommand>) -> Option<MenuCommand> {
    let (screen, palette) = (ui.max_rect(), theme::palette(ui));
    ui.interact(screen, ui.id().with("shade"), Sense::CLICK);
    ui.painter().rect_filled(screen, 0.0, Color32::from_black_alpha(150));
    let height = (remembered_height(ui) + 2.0 * MARGIN + 1.0).min(screen.height() - MARGIN);
    let card = Rect::from_center_size(screen.center(), vec2(400.0, height));
    ui.painter().rect(
        card,
        18.0,
        palette.panel,
        (1.0, Color32::from(palette.button)),
        egui::StrokeKind::Outside,
    );
    let command = column(ui, card.shrink(MARGIN), 0.0, contents);
    finish(ui, command)
}

/// A notice at the top of the screen.
pub fn toast(ui: &Ui, text: &str) {
    let (screen, palette) = (ui.max_rect(), theme::palette(ui));
    let galley = ui.painter().layout(
        text.into(),
        theme::regular(15.0),
        palette.panel.into(),
        screen.width().min(760.0) - 80.0,
    );
    let rect = Align2::CENTER_TOP.anchor_size(pos2(screen.center().x, 20.0), galley.size());
    ui.painter().rect_filled(rect.expand2(vec2(16.0, 10.0)), 12.0, palette.text);
    ui.painter().galley(rect.min, galley, Color32::PLACEHOLDER);
}
