//! Rebinding keys and buttons.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};
use strum::VariantArray;

use super::{focus::Kind, layout, prompts::binding_label, theme, widgets};
use crate::{
    game::{menu::command::MenuCommand, window::platform::Platform},
    profile::{Action, Bindings, Device, Settings},
    words::{Said, say},
};

const DEVICES: [Device; 2] = [Device::Keyboard, Device::Gamepad];
const HEIGHT: f32 = 27.0;
const NAME_WIDTH: f32 = 120.0;

/// `waiting` is the binding that the next press will set.
pub fn show(ui: &mut Ui, settings: &Settings, waiting: Option<(Device, Action)>) -> Option<MenuCommand> {
    layout::page(ui, &say!("controls"), 680.0, |ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
        widgets::note(ui, say!("controls-about"));
        let (heads, _) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
        let heads = heads.with_min_x(heads.left() + NAME_WIDTH + 6.0).split_left_right_at_fraction(0.5);
        for (rect, name) in [(heads.0, &say!("controls-keyboard")), (heads.1, &say!("controls-gamepad"))] {
            widgets::paint_line(
                ui,
                rect,
                Align2::CENTER_CENTER,
                name,
                theme::bold(14.0),
                theme::palette(ui).faint_text,
            );
        }
        let mut command = None;
        for &action in Action::VARIANTS {
            ui.horizontal(|ui| {
                let (name, _) = ui.allocate_exact_size(vec2(NAME_WIDTH, HEIGHT), Sense::hover());
                widgets::paint_line(
                    ui,
                    name,
                    Align2::LEFT_CENTER,
                    &action.said(),
                    theme::regular(15.5),
                    theme::palette(ui).text,
                );
                let width = ui.available_width() / 2.0 - 3.1;
                for device in DEVICES {
                    if binding(
                        ui,
                        width,
                        (device, settings.bindings(device)),
                        action,
                        waiting == Some((device, action)),
                    ) {
                        command = Some(MenuCommand::Rebind(device, action));
                    }
                }
            });
        }
        ui.add_space(4.0);
        let [keys, buttons] = DEVICES.map(Bindings::defaults);
        let restore = MenuCommand::Change(Box::new(Settings { keys, buttons, ..settings.clone() }));
        widgets::buttons(ui, &[(say!("controls-restore"), restore)]).or(command)
    })
}

fn binding(
    ui: &mut Ui,
    width: f32,
    (device, bindings): (Device, &Bindings),
    action: Action,
    is_waiting: bool,
) -> bool {
    let (palette, look) = (theme::palette(ui), theme::look(ui));
    let has_chord = (look.platform, device, action) == (Platform::Mac, Device::Keyboard, Action::Fullscreen);
    let bound = bindings.inputs(action).iter().map(|name| binding_label(&look, name));
    let inputs =
        has_chord.then(|| say!("key-mac-fullscreen")).into_iter().chain(bound).collect::<Vec<_>>().join(", ");
    let (text, colour) = match bindings.conflict(action) {
        _ if is_waiting => (say!("controls-waiting"), palette.alert),
        Some(other) => (say!("controls-conflict", inputs = inputs, action = other.said()), palette.alert),
        None if inputs.is_empty() => (say!("controls-none"), palette.faint_text),
        None => (inputs, palette.text),
    };
    let response = widgets::plate(
        ui,
        vec2(width, HEIGHT),
        &format!("{}: {text}", action.said()),
        Kind::Plain,
        palette.button,
    );
    widgets::paint_line(
        ui,
        response.rect.shrink2(vec2(8.0, 0.0)),
        Align2::CENTER_CENTER,
        &text,
        theme::bold(14.0),
        colour,
    );
    response.clicked()
}
