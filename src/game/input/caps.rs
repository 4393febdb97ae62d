//! What is printed on the keys. A binding names a place, and the system says what is there only as it is pressed.

use std::collections::BTreeMap;

const STEERING_PLACES: [&str; 4] = ["KeyW", "KeyA", "KeyS", "KeyD"];
/// What QWERTY, AZERTY, Colemak and Dvorak have there, so that one of those keys can tell of the others.
const COMMON_LAYOUTS: [[char; 4]; 4] =
    [['W', 'A', 'S', 'D'], ['Z', 'Q', 'S', 'D'], ['W', 'A', 'R', 'S'], [',', 'A', 'O', 'E']];
/// Keyboards for the scripts beyond this also have the Latin letters of their places printed on them.
const LAST_LATIN: char = '\u{24f}';

#[derive(Clone, Debug, Default, PartialEq)]
pub struct KeyCaps(BTreeMap<String, char>);

impl KeyCaps {
    pub(super) fn learn(&mut self, place: &str, typed: &str) {
        let Some(typed) = typed.parse::<char>().ok().filter(|_| !place.starts_with("Numpad")) else { return };
        if typed > LAST_LATIN {
            return self.0.clear();
        }
        let cap = typed.to_uppercase().to_string().parse().unwrap_or(typed);
        // A key that has changed means another layout, of which nothing else is known yet.
        if self.0.get(place).is_some_and(|&known| known != cap) {
            self.0.clear();
        }
        self.0.insert(place.into(), cap);
    }

    pub fn at(&self, place: &str) -> Option<char> {
        let fits = |layout: &&[char; 4]| {
            STEERING_PLACES
                .iter()
                .zip(*layout)
                .all(|(&place, cap)| self.0.get(place).is_none_or(|seen| seen == cap))
        };
        self.0.get(place).copied().or_else(|| {
            Some(
                COMMON_LAYOUTS.iter().find(fits)?
                    [STEERING_PLACES.iter().position(|&other| other == place)?],
            )
        })
    }
}
