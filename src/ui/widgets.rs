//! Buttons, text and the other small parts that screens share.

use bevy_egui::egui::{
    self, Align2, Color32, FontId, Rect, Response, RichText, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::{
    focus::{self, Kind},
    theme,
};
use crate::{
    game::{
        art::palette::{Palette, Rgb},
        menu::command::MenuCommand,
    },
    maze::Task,
    words::{Said, say},
};

const ROW: f32 = 38.0;
pub const MAIN_ROW: f32 = 50.0;

pub fn text(ui: &mut Ui, text: impl Into<String>, font: FontId, colour: Rgb) -> Response {
    ui.label(RichText::new(text).font(font).color(colour))
}

pub fn heading(ui: &mut Ui, heading: &str, size: f32) {
    text(ui, heading, theme::bold(size), theme::palette(ui).text);
}

pub fn note(ui: &mut Ui, note: impl Into<String>) {
    text(ui, note, theme::regular(14.5), theme::palette(ui).faint_text);
}

/// An error as a sentence, with a capital and a stop.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    let is_word = message.split(' ').next().is_some_and(|word| word.chars().all(char::is_alphabetic));
    let first = letters.by_ref().take(is_word.into()).flat_map(char::to_uppercase).collect::<String>();
    say!("sentence", words = format!("{first}{}", letters.as_str()))
}

/// A rounded plate that can be chosen. The focus shows as an outline, and not by colour alone.
pub fn plate(ui: &mut Ui, size: Vec2, label: &str, kind: Kind, fill: Rgb) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    focus::register(&response, kind);
    let palette = theme::palette(ui);
    let focused = ui.ctx().animate_bool(response.id, focus::is_on(&response));
    let is_lit = fill == Palette::LIT;
    let inset = if is_lit { 4.0 * focused } else { 0.0 };
    let edge = Color32::from(if is_lit { fill.toward(Palette::ON_LIT, 0.2) } else { palette.edge });
    if fill == palette.panel && focused > 0.0 {
        ui.painter().rect_filled(rect, 10.0, fill.toward(palette.button, focused));
    } else if fill != palette.panel {
        ui.painter().rect_filled(rect.shrink(inset).translate(vec2(0.0, 3.0)), 10.0 - 0.75 * inset, edge);
        ui.painter().rect(rect.shrink(inset), 10.0 - 0.75 * inset, fill, (1.0, edge), StrokeKind::Inside);
    }
    if focused > 0.0 {
        ui.painter().rect_stroke(
            rect,
            10.0,
            (2.0, Color32::from(palette.edge.toward(palette.text, focused))),
            StrokeKind::Inside,
        );
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Makes a part of a drawing something that can be chosen.
pub fn stop(ui: &mut Ui, rect: Rect, label: &str, kind: Kind, outline: Rgb) -> Response {
    let response = ui.interact(rect, ui.id().with(label), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, label));
    focus::register(&response, kind);
    if focus::is_on(&response) {
        for (width, colour) in [(7.0, Palette::ON_LIT), (4.0, outline)] {
            ui.painter().rect_stroke(rect, 16.0, (width, Color32::from(colour)), StrokeKind::Middle);
        }
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

pub fn width_of(ui: &Ui, line: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(line.into(), font, Color32::PLACEHOLDER).size().x
}

/// Paints one line, in smaller type if it would not fit.
pub fn paint_line(ui: &Ui, room: Rect, align: Align2, line: &str, mut font: FontId, colour: Rgb) {
    let width = width_of(ui, line, font.clone());
    font.size = (font.size * (room.width() / width).min(1.0) * 2.0).floor().max(12.0) / 2.0;
    ui.painter().text(align.pos_in_rect(&room), align, line, font, colour.into());
}

/// Paints lines as wide as `room`, against its left side and level with its middle.
pub fn paint_wrapped(ui: &Ui, room: Rect, words: &str, font: FontId, colour: Rgb) {
    let galley = ui.painter().layout(words.into(), font, colour.into(), room.width());
    ui.painter().galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour.into());
}

/// A plate that shows only while it has the focus, for rows of which there are many.
pub fn quiet_plate(ui: &mut Ui, size: Vec2, label: &str, kind: Kind) -> Response {
    plate(ui, size, label, kind, theme::palette(ui).panel)
}

pub fn button(ui: &mut Ui, label: &str, kind: Kind) -> bool {
    let palette = theme::palette(ui);
    let response = plate(ui, vec2(ui.available_width(), ROW), label, kind, palette.button);
    paint_line(
        ui,
        response.rect.shrink(10.0),
        Align2::CENTER_CENTER,
        label,
        theme::regular(16.0),
        palette.text,
    );
    response.clicked()
}

/// The command that a screen opens on.
pub fn main_button(ui: &mut Ui, label: &str, command: MenuCommand) -> Option<MenuCommand> {
    let response = plate(ui, vec2(ui.available_width(), MAIN_ROW), label, Kind::First, Palette::LIT);
    paint_line(
        ui,
        response.rect.shrink(12.0),
        Align2::CENTER_CENTER,
        label,
        theme::bold(18.0),
        Palette::ON_LIT,
    );
    response.clicked().then_some(command)
}

/// Buttons, two to a row.
pub fn buttons(ui: &mut Ui, choices: &[(String, MenuCommand)]) -> Option<MenuCommand> {
    let mut chosen = None;
    for row in choices.chunks(2) {
        ui.columns(row.len(), |columns| {
            for (ui, (label, command)) in columns.iter_mut().zip(row) {
                if button(ui, label, Kind::Plain) {
                    chosen = Some(command.clone());
                }
            }
        });
    }
    chosen
}

/// Numbers in a row, each over its caption.
pub fn figures(ui: &mut Ui, figures: &[(String, String)]) {
    ui.columns(figures.len(), |columns| {
        for (ui, (caption, value)) in columns.iter_mut().zip(figures) {
            let palette = theme::palette(ui);
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 50.0), Sense::hover());
            response
                .widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, format!("{caption} {value}")));
            paint_line(ui, rect, Align2::CENTER_TOP, value, theme::bold(25.0), palette.text);
            paint_line(ui, rect, Align2::CENTER_BOTTOM, caption, theme::regular(13.5), palette.faint_text);
        }
    });
}

pub fn bar(ui: &mut Ui, fraction: f32) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 6.0), Sense::hover());
    ui.painter().rect_filled(rect, 3.0, theme::palette(ui).button);
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + rect.width() * fraction),
        3.0,
        theme::palette(ui).gold,
    );
}

pub fn work(ui: &mut Ui, task: &Task) {
    note(ui, say!("working", activity = task.activity().said()));
    bar(ui, task.fraction());
}

pub fn text_field(ui: &mut Ui, text: &mut String, label: &str, kind: Kind) -> Response {
    let frame = egui::Frame::new()
        .fill(theme::palette(ui).button.into())
        .stroke((1.0, Color32::from(theme::palette(ui).edge)))
        .corner_radius(10)
        .inner_margin(vec2(12.0, 9.0));
    let field = egui::TextEdit::singleline(text)
        .prefix(RichText::new(format!("{label}   ")).color(theme::palette(ui).faint_text))
        .frame(frame)
        .desired_width(f32::INFINITY)
        .return_key(None);
    let response = ui.add(field.char_limit(1000));
    focus::register(&response, kind);
    if focus::is_on(&response) {
        ui.painter().rect_stroke(
            response.rect,
            10.0,
            (2.0, Color32::from(theme::palette(ui).text)),
            StrokeKind::Inside,
        );
    }
    response
}

/// How long what is drawn in this `ui` has been on show without a break.
pub fn seconds_on_show(ui: &Ui) -> f32 {
    let (now, pass) = (ui.input(|input| input.time), ui.ctx().cumulative_pass_nr());
    ui.data_mut(|data| {
        let (since, last_pass) = data.get_temp_mut_or(ui.id().with("on show"), (now, pass));
        if std::mem::replace(last_pass, pass) + 1 < pass {
            *since = now;
        }
        (now - *since) as f32
    })
}

/// Lets a screen keep something of its own, such as the month on show, from pass to pass.
pub fn remembering<T: Clone + Send + Sync + 'static, R>(
    ui: &mut Ui,
    initial: T,
    body: impl FnOnce(&mut Ui, &mut T) -> R,
) -> R {
    let id = ui.id().with("remembered");
    let mut kept = ui.data(|data| data.get_temp(id)).unwrap_or(initial);
    let result = body(ui, &mut kept);
    ui.data_mut(|data| data.insert_temp(id, kept));
    result
}

/// For a screen with an inner page, which is open while it keeps something. Back closes that before it leaves.
pub fn with_inner_page<T: Clone + Send + Sync + 'static>(
    ui: &mut Ui,
    body: impl FnOnce(&mut Ui, &mut Option<T>) -> Option<MenuCommand>,
) -> Option<MenuCommand> {
    remembering(ui, None, |ui, page| {
        let command = body(ui, page);
        if command == Some(MenuCommand::Back) && page.take().is_some() {
            ui.ctx().request_repaint();
            return None;
        }
        command
    })
}
