//! Speaks the language of the settings or the system, if its letters can be shown.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass};

use super::{fonts, router};
use crate::{
    game::{menu::announcement::Announcement, saving::preferences::Preferences, window::redraw::Redraw},
    profile::Settings,
    words::{Language, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, follow_settings.after(router::show));
}

/// The first of the system's languages that Clew speaks.
pub fn of_system() -> Language {
    let mut tags = sys_locale::get_locales().take_while(|tag| !matches!(tag.as_str(), "C" | "POSIX"));
    tags.find_map(|tag| Language::named(&tag)).unwrap_or(Language::ENGLISH)
}

fn follow_settings(
    mut contexts: EguiContexts,
    preferences: Res<Preferences>,
    mut announcements: MessageWriter<Announcement>,
    mut redraw: ResMut<Redraw>,
    mut followed: Local<Option<String>>,
) {
    let tag = &preferences.language;
    let Some(context) = contexts.ctx_mut().ok().filter(|_| followed.as_ref() != Some(tag)) else { return };
    *followed = Some(tag.clone());
    if tag != Settings::SYSTEM_LANGUAGE && Language::named(tag).is_none() {
        announcements.write(Announcement::UnknownLanguage(tag.clone()));
    }
    let mut language = Language::named(tag).unwrap_or_else(of_system);
    if !fonts::cover(context, &language.during(|| say!("language-name") + &say!("title-motto"))) {
        announcements.write(Announcement::NoFont(std::mem::replace(&mut language, Language::ENGLISH)));
    }
    language.speak();
    debug!("language tag={}", language.tag());
    redraw.animate();
}
