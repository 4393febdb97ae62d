//! Every screen in every language, in the smallest window.

use bevy_egui::egui::{Key, Rect, Shape, vec2};
use clew::{
    ui::{
        fonts,
        theme::{self, Look},
    },
    words::{Language, messages},
};
use egui_kittest::{Harness, kittest::Queryable};

use crate::screens::{Seen, harness, with_every_screen};

/// In points. A line that would not fit its room is set smaller, down to this.
const SMALLEST_TYPE: f32 = 9.5;

/// What is wrong with the words in view: cut off at a side, too small, without a font, or over one another.
fn faults(harness: &Harness<Seen>) -> Vec<String> {
    let (mut faults, mut placed) = (Vec::new(), Vec::<(Rect, &str)>::new());
    for clipped in &harness.output().shapes {
        let Shape::Text(text) = &clipped.shape else { continue };
        let (rect, words) = (text.visual_bounding_rect(), text.galley.text());
        let (room, seen) = (
            clipped.clip_rect.intersect(harness.ctx.viewport_rect()).expand(1.5),
            rect.intersect(clipped.clip_rect),
        );
        if words.is_empty() || !seen.is_positive() {
            continue;
        }
        let checks = [
            (rect.left() < room.left() || rect.right() > room.right(), "is cut off"),
            (
                text.galley.job.sections.iter().any(|part| part.format.font_id.size < SMALLEST_TYPE),
                "is too small",
            ),
            (!fonts::cover(&harness.ctx, words), "has no font"),
        ];
        faults.extend(
            checks.into_iter().filter(|(fails, _)| *fails).map(|(_, fault)| format!("{words:?} {fault}")),
        );
        let under = placed.iter().filter(|(other, _)| other.intersects(seen.shrink(1.5)));
        faults.extend(under.map(|(_, other)| format!("{words:?} lies on {other:?}")));
        placed.push((seen, words));
    }
    faults
}

#[test]
fn no_words_are_clipped_at_640_by_480_in_any_language() {
    let mut all = std::collections::BTreeSet::new();
    for language in Language::all() {
        language.during(|| {
            with_every_screen(|screens| {
                for &(name, screen) in screens {
                    let mut harness = harness(theme::SMALLEST_SCREEN, Look::default(), screen);
                    // These lead through a screen's pages and down its length.
                    let (opener, keys) = match name {
                        "help" => (None, [Key::ArrowRight; 3].as_slice()),
                        "daily" => (Some("daily-past"), [].as_slice()),
                        "results" => (Some("results-review"), [].as_slice()),
                        _ => (None, [Key::ArrowDown; 40].as_slice()),
                    };
                    let mut look = |harness: &mut Harness<Seen>| {
                        harness.run_steps(3);
                        all.extend(
                            faults(harness)
                                .into_iter()
                                .map(|fault| format!("{} {name}: {fault}", language.tag())),
                        );
                    };
                    look(&mut harness);
                    if let Some(opener) = opener {
                        harness.get_by_label(&messages().get(opener)).click_accesskit();
                        look(&mut harness);
                    }
                    for &key in keys {
                        harness.key_press(key);
                        look(&mut harness);
                    }
                }
            })
        });
    }
    assert!(all.is_empty(), "{all:#?}");
}

#[test]
fn a_font_is_loaded_only_when_its_letters_are_drawn() {
    let count = |words: &'static str| {
        let harness = harness(vec2(200.0, 100.0), Look::default(), |ui| {
            ui.label(words);
            None
        });
        (harness.ctx.fonts(|fonts| fonts.definitions().font_data.len()), fonts::cover(&harness.ctx, words))
    };
    let (built_in, _) = count("maze.txt");
    assert_eq!(count("Irrgänge, λαβύρινθος, лабиринт ←"), (built_in, true));
    assert_eq!(count("迷宫.txt"), (built_in + 2, true));
    // No character has this number.
    assert_eq!(count("\u{e0fff}").0, built_in);
}
