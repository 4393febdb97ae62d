//! Shows which key or button does what, for the device in use. A prompt can be clicked too.

use std::sync::Arc;

use bevy_egui::egui::{
    Color32, CursorIcon, Galley, Rect, Response, Sense, StrokeKind, TextFormat, Ui, WidgetInfo, WidgetType,
    text::LayoutJob, vec2,
};

use super::{
    theme::{self, Look},
    widgets,
};
use crate::{
    game::{art::palette::Palette, menu::command::MenuCommand},
    maze::Direction,
    profile::{Action, Device},
    words::{Said, messages, say},
};

/// A binding's name as it is printed on the key or the pad.
pub fn input_label(name: &str) -> String {
    let id = format!("key-{name}");
    match messages().has(&id) {
        true => messages().get(&id),
        false => name.strip_prefix("Key").or(name.strip_prefix("Digit")).unwrap_or(name).into(),
    }
}

/// The same, by the player's keyboard layout as far as it is known.
pub fn binding_label(look: &Look, name: &str) -> String {
    look.caps.at(name).map_or_else(|| input_label(name), String::from)
}

pub fn key_for(look: &Look, action: Action) -> String {
    look.bindings.inputs(action).first().map_or("—".into(), |name| binding_label(look, name))
}

pub fn movement_keys(look: &Look) -> String {
    let actions = [Direction::Up, Direction::Left, Direction::Down, Direction::Right].map(Action::toward);
    let is_on_pad =
        |&action: &Action| look.bindings.inputs(action).first().is_some_and(|name| name.starts_with("DPad"));
    if actions.iter().all(is_on_pad) {
        say!("key-pad")
    } else {
        actions.map(|action| key_for(look, action)).join(" ")
    }
}

fn cap_width(ui: &Ui, key: &str) -> f32 {
    (widgets::width_of(ui, key, theme::bold(12.5)) + 12.0).max(22.0)
}

/// A label's second line is set small.
fn label_text(ui: &Ui, label: &str) -> Arc<Galley> {
    let mut job = LayoutJob::default();
    for (line, size) in label.split_inclusive('\n').zip([13.5, 10.5]) {
        let format = TextFormat::simple(theme::regular(size), Color32::PLACEHOLDER);
        job.append(line, 0.0, TextFormat { line_height: Some(size + 1.5), ..format });
    }
    ui.painter().layout_job(job)
}

pub fn chip_width(ui: &Ui, key: &str, label: &str) -> f32 {
    cap_width(ui, key) + label_text(ui, label).size().x + 12.0
}

/// A key cap and what it does. `is_lit` marks something that is switched on.
pub fn chip(ui: &mut Ui, key: &str, label: &str, is_lit: bool) -> Response {
    let palette = theme::palette(ui);
    let ink = if is_lit { Palette::ON_LIT } else { palette.text };
    let cap_text = ui.painter().layout_no_wrap(key.into(), theme::bold(12.5), ink.into());
    let label_text = label_text(ui, label);
    let cap_size = vec2(cap_width(ui, key), 22.0);
    let (rect, response) = ui.allocate_exact_size(vec2(chip_width(ui, key, label), 26.0), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(WidgetType::Button, true, format!("{key} {}", label.replace('\n', ", ")))
    });
    let cap = Rect::from_min_size(rect.min + vec2(0.0, 2.0), cap_size);
    let corner = if theme::look(ui).device == Device::Gamepad { 11.0 } else { 6.0 };
    let edge = Color32::from(palette.button.toward(palette.text, 0.2));
    ui.painter().rect(
        cap,
        corner,
        if is_lit { Palette::LIT } else { palette.button },
        (1.0, edge),
        StrokeKind::Inside,
    );
    ui.painter().galley(cap.center() - cap_text.size() / 2.0, cap_text, ink.into());
    let label_at = cap.right_center() + vec2(6.0, -label_text.size().y / 2.0);
    ui.painter().galley(
        label_at,
        label_text,
        if response.hovered() || is_lit { palette.text } else { palette.faint_text }.into(),
    );
    response
}

pub fn action(ui: &mut Ui, action: Action, is_lit: bool) -> Option<MenuCommand> {
    let response = chip(ui, &key_for(&theme::look(ui), action), &action.said(), is_lit);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked().then_some(MenuCommand::Act(action))
}

pub fn back(ui: &mut Ui) -> bool {
    let key = input_label(if theme::look(ui).device == Device::Gamepad { "East" } else { "Escape" });
    chip(ui, &key, &say!("prompt-back"), false).on_hover_cursor(CursorIcon::PointingHand).clicked()
}

pub fn menu(ui: &mut Ui, can_go_back: bool) -> Option<MenuCommand> {
    let command = (can_go_back && back(ui)).then_some(MenuCommand::Back);
    let [choose, confirm] = match theme::look(ui).device {
        Device::Gamepad => [say!("key-pad"), input_label("South")],
        Device::Keyboard => ["↑ ↓".into(), input_label("Enter")],
    };
    chip(ui, &choose, &say!("prompt-choose"), false);
    chip(ui, &confirm, &say!("prompt-select"), false);
    command
}
