//! Feeds the game's presses to egui, so that menus work by keyboard and gamepad alike.

use bevy::{asset::AssetEventSystems, input::keyboard::KeyboardInput, prelude::*};
use bevy_egui::{
    EguiContext, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet,
    egui::{Event, Key, Modifiers},
    helpers::bevy_to_egui_physical_key,
};

use crate::{
    game::{
        input::{MenuKey, MenuPress, is_composing},
        level::generate::Loading,
        menu::screen::Screen,
        phase::Phase,
        window::redraw::Redraw,
    },
    maze::Direction,
    profile::Action,
};

/// For this long after a finish, steering is taken to be left over from the level.
const OVERSHOOT_SECONDS: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    // Otherwise a glyph first used in the last frame before a sleep may reach the screen only after it.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.configure_sets(
        PreUpdate,
        Phase::FeedMenus.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(
        PreUpdate,
        (drop_composing_keys, drop_native_keys, feed_presses).chain().in_set(Phase::FeedMenus),
    );
}

/// Backspace in an input method edits what is being composed, and must not also edit the field.
fn drop_composing_keys(mut input: Single<&mut EguiInput>, mut keys: MessageReader<KeyboardInput>) {
    for key in keys.read().filter(|key| key.state.is_pressed() && is_composing(key)) {
        let place = bevy_to_egui_physical_key(&key.key_code);
        let is_it = |event: &Event| matches!(*event, Event::Key { physical_key, pressed: true, .. } if physical_key == place);
        if let Some(index) = input.events.iter().position(is_it) {
            input.events.remove(index);
        }
    }
}

/// Keys reach egui directly only for editing text.
fn drop_native_keys(egui: Single<(&mut EguiInput, &mut EguiContext)>, mut modifiers: Local<Modifiers>) {
    let (mut input, mut context) = egui.into_inner();
    let is_typing = context.get_mut().text_edit_focused();
    input.events.retain(|event| match *event {
        // One of these comes every frame, and each would ask for another frame.
        Event::ModifiersChanged(now) => std::mem::replace(&mut *modifiers, now) != now,
        Event::Key { key: Key::Tab, .. } => true,
        Event::Key { key, .. } => {
            is_typing && !matches!(key, Key::Enter | Key::Escape | Key::ArrowUp | Key::ArrowDown)
        }
        _ => true,
    });
}

fn feed_presses(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    mut presses: MessageReader<MenuPress>,
    (screen, loading): (Res<State<Screen>>, Res<Loading>),
    mut redraw: ResMut<Redraw>,
    mut shown_since: Local<f64>,
) {
    let (mut input, mut context) = egui.into_inner();
    if screen.is_changed() {
        *shown_since = redraw.now;
    }
    let is_typing = context.get_mut().text_edit_focused();
    let is_overshoot = **screen == Screen::Results && redraw.since(*shown_since) < OVERSHOOT_SECONDS;
    for MenuPress(press) in presses.read() {
        let resumes = press.action == Some(Action::Pause) && **screen == Screen::Paused;
        let key = match press.menu.or(resumes.then_some(MenuKey::Back)) {
            _ if is_typing && press.is_typing => continue,
            Some(MenuKey::Back) if !press.is_repeat => Key::Escape,
            _ if loading.is_busy() => continue,
            Some(MenuKey::Confirm) if !press.is_repeat => Key::Enter,
            Some(MenuKey::Toward(way)) if !is_overshoot => arrow(way),
            _ => continue,
        };
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        input.events.extend([event(true), event(false)]);
        redraw.animate();
    }
}

pub(super) fn arrow(way: Direction) -> Key {
    [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight][way as usize]
}
