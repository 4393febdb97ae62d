//! Settings as people edit them, and bindings.

use std::fs;

use clew::profile::{Action, Bindings, Device, Notice, Settings, Theme};
use strum::VariantArray;

use crate::storage::Data;

fn opened(text: impl AsRef<[u8]>) -> (Settings, Vec<Notice>) {
    let data = Data::new();
    fs::write(data.path("settings.toml"), text).unwrap();
    let loaded = data.open().1;
    (loaded.settings, loaded.notices)
}

#[test]
fn one_bad_line_costs_only_its_setting() {
    let mut expected = Settings { theme: Theme::Light, music_volume: 10, ..Settings::default() };
    expected.keys.rebind(Action::Hint, "J".into());
    for bad in [
        "walking_speed = fast",
        "walking_speed = 900",
        "walking_speed = \"7\"",
        "speed = 7",
        "ui_scale = [1,",
        "x = \"",
        "what?",
        "theme = \"dusk\"",
    ] {
        let (settings, notices) =
            opened(format!("theme = \"light\"\n{bad}\nmusic_volume = 10\n[keys]\nhint = [\n \"J\",\n]\n"));
        assert_eq!(settings, expected, "{bad}");
        assert!(matches!(&notices[..], [Notice::BadSetting { line, .. }] if line == bad), "{notices:?}");
    }
}

#[test]
fn settings_saved_by_a_windows_editor_read_the_same() {
    let text = "\u{feff}theme = 'light'  \r\n\r\n  keys.hint = ['J']";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (settings, notices) in [opened(text), opened(utf16)] {
        assert_eq!(
            (settings.theme, settings.keys.action("J"), notices),
            (Theme::Light, Some(Action::Hint), vec![])
        );
    }
}

#[test]
fn defaults_have_no_conflict_and_a_new_one_shows_on_both_sides() {
    for device in [Device::Keyboard, Device::Gamepad] {
        assert!(Action::VARIANTS.iter().all(|&action| Bindings::defaults(device).conflict(action).is_none()));
    }
    let mut keys = Bindings::defaults(Device::Keyboard);
    keys.rebind(Action::Hint, "W".into());
    assert_eq!(
        [keys.conflict(Action::Hint), keys.conflict(Action::Up)],
        [Some(Action::Up), Some(Action::Hint)]
    );
    keys.rebind(Action::Undo, "Backspace".into());
    assert_eq!(keys.inputs(Action::Undo), ["Backspace", "U", "Z"]);
}
