//! Copying a code or a result, and pasting a maze.

use bevy::{ecs::message::MessageCursor, prelude::*};
use bevy_egui::EguiClipboard;

use crate::game::{
    level::loader::Request,
    menu::{announcement::Announcement, command::MenuCommand},
    phase::Phase,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        copy_and_paste.before(super::notices::take_announcements).in_set(Phase::Interface),
    );
}

fn copy_and_paste(
    mut commands: ResMut<Messages<MenuCommand>>,
    mut cursor: Local<MessageCursor<MenuCommand>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut announcements: MessageWriter<Announcement>,
) {
    let mut pasted = None;
    for command in cursor.read(&commands) {
        match command {
            MenuCommand::Copy(text) => {
                clipboard.set_text(text);
                announcements.write(Announcement::Copied(text.clone()));
            }
            MenuCommand::Paste => pasted = Some(clipboard.get_text().unwrap_or_default()),
            _ => {}
        }
    }
    commands.write_batch(pasted.map(|text| MenuCommand::Play(Request::Pasted(text))));
}
