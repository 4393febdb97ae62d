//! Moves the focus among a screen's widgets by rows, so that arrows alone reach every one.

use bevy_egui::egui::{self, FocusDirection, Id, Key, Rect, Response, Ui};

use super::bridge::arrow;
use crate::maze::Direction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Plain,
    /// Takes the focus when the screen opens.
    First,
    /// Uses left and right itself.
    Adjustable,
}

#[derive(Clone, Copy)]
struct Stop {
    id: Id,
    rect: Rect,
    kind: Kind,
}

/// The widget to bring into view when it is next added, inside its scroll area.
#[derive(Clone, Copy, PartialEq)]
struct ScrollTo(Id);

/// Makes a widget one that the focus can stop on.
pub fn register(response: &Response, kind: Kind) {
    let context = &response.ctx;
    context.data_mut(|data| {
        data.get_temp_mut_or_default::<Vec<Stop>>(Id::NULL).push(Stop {
            id: response.id,
            rect: response.rect,
            kind,
        })
    });
    let is_pointed_at = response.hovered()
        && context.input(|input| input.pointer.delta() != egui::Vec2::ZERO)
        && !context.text_edit_focused();
    if is_pointed_at || response.clicked() {
        response.request_focus();
    }
    if context.data(|data| data.get_temp(Id::NULL)) == Some(ScrollTo(response.id)) {
        context.data_mut(|data| data.remove::<ScrollTo>(Id::NULL));
        response.clone().with_new_rect(response.rect.expand(130.0)).scroll_to_me(None);
    }
}

pub fn is_on(response: &Response) -> bool {
    response.ctx.memory(|memory| memory.has_focus(response.id))
}

/// Call once a screen's widgets have been added.
pub fn navigate(ui: &Ui) {
    let stops: Vec<Stop> = ui.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    let pressed = Direction::ALL.into_iter().find(|&way| ui.input(|input| input.key_pressed(arrow(way))));
    let tab = ui.input(|input| input.key_pressed(Key::Tab));
    let current = ui.memory(|memory| memory.focused()).and_then(|id| stops.iter().find(|stop| stop.id == id));
    let size_before = ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(ui.id().with("size")), ui.max_rect().size())
    });
    let next = match (current, pressed) {
        _ if tab => return,
        (None, _) => stops.iter().find(|stop| stop.kind == Kind::First).or(stops.first()),
        (Some(current), Some(way)) => neighbour(&stops, current, way),
        // After a change of size or scale, what has the focus is brought back into view.
        (Some(current), None) => (size_before != ui.max_rect().size()).then_some(current),
    };
    ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
    if let Some(next) = next {
        ui.memory_mut(|memory| memory.request_focus(next.id));
        ui.data_mut(|data| data.insert_temp(Id::NULL, ScrollTo(next.id)));
        ui.ctx().request_repaint();
    }
}

fn neighbour<'a>(stops: &'a [Stop], current: &Stop, way: Direction) -> Option<&'a Stop> {
    const AROUND_THE_END: f32 = 1e5;
    let (dx, dy) = way.delta();
    let cost = |stop: &Stop| {
        let offset = stop.rect.center() - current.rect.center();
        let is_same_row = offset.y.abs() < 12.0;
        if dy == 0 {
            (is_same_row && offset.x * dx as f32 > 0.0 && current.kind != Kind::Adjustable)
                .then_some(offset.x.abs())
        } else {
            let rows = (offset.y * dy as f32).rem_euclid(AROUND_THE_END);
            // Of two equally near, the left one wins.
            (!is_same_row).then_some(f32::from((rows / 12.0) as u16) * 1000.0 + (offset.x + 2.0).abs())
        }
    };
    stops
        .iter()
        .filter_map(|stop| Some((cost(stop)?, stop)))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, stop)| stop)
}
