//! What a player can choose on a screen. Screens only return these; the features act on them.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::{
    Loading, Notices, Pace, Phase, Preferences, Press, Presses, Rebinding, Request, Screen, Sitting, Watch,
};
use crate::{
    formats::Format,
    profile::{Action, Device, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Choice>().add_systems(PreUpdate, (navigate, apply).chain().in_set(Phase::Choose));
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Choice {
    Go(Screen),
    Back,
    Play(Request),
    /// Does what the action's key does.
    Act(Action),
    Watch(Watch),
    Change(Box<Settings>),
    Rebind(Device, Action),
    Copy(String),
    Paste,
    Export {
        format: Format,
        with_route: bool,
    },
    /// Stops the loading or the export that is under way.
    Cancel,
    Quit,
}

fn navigate(
    mut choices: MessageReader<Choice>,
    screen: Res<State<Screen>>,
    sitting: Option<Res<Sitting>>,
    mut next: ResMut<NextState<Screen>>,
    mut presses: ResMut<Presses>,
    mut exit: MessageWriter<AppExit>,
    mut pace: ResMut<Pace>,
) {
    for choice in choices.read() {
        pace.animate();
        match *choice {
            Choice::Go(screen) => next.set(screen),
            Choice::Back => next.set(screen.parent(sitting.as_ref().map(|sitting| sitting.menu()))),
            Choice::Act(action) => {
                if **screen == Screen::Paused {
                    next.set(Screen::Playing);
                }
                presses.push_front(Press { action: Some(action), ..default() });
            }
            Choice::Quit => drop(exit.write(AppExit::Success)),
            _ => {}
        }
    }
}

fn apply(
    mut choices: MessageReader<Choice>,
    mut preferences: ResMut<Preferences>,
    mut rebinding: ResMut<Rebinding>,
    mut loading: ResMut<Loading>,
    mut clipboard: ResMut<EguiClipboard>,
    mut notices: ResMut<Notices>,
) {
    for choice in choices.read() {
        rebinding.0 = None;
        match choice {
            Choice::Play(request) => loading.request(request.clone()),
            Choice::Change(settings) => preferences.0 = (**settings).clone(),
            &Choice::Rebind(device, action) => rebinding.0 = Some((device, action)),
            Choice::Copy(text) => {
                clipboard.set_text(text);
                notices.reply(format!("Copied: {text}"));
            }
            Choice::Paste => loading.request(Request::Pasted(clipboard.get_text().unwrap_or_default())),
            Choice::Cancel | Choice::Go(_) | Choice::Back => loading.cancel(),
            _ => {}
        }
    }
}
