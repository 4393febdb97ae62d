//! Keeps every action within reach on a layout that puts its letter on a movement key, as Colemak does R.
//!
//! Such a key moves a player who steers with the letter keys, and the action's spare key stands in. For one
//! who steers with the arrows or the mouse, it does what its letter says.

use crate::profile::{Action, Bindings};

#[derive(Default)]
pub(super) struct Layout {
    steers_elsewhere: bool,
    /// The actions whose letters have been seen on movement keys.
    crowded_out: Vec<Action>,
}

impl Layout {
    pub fn action(&mut self, keys: &Bindings, place: &str, letter: Option<&str>) -> Option<Action> {
        let (by_place, by_letter) = (keys.action(place), letter.and_then(|letter| keys.action(letter)));
        if by_place.and_then(Action::direction).is_some() {
            if let Some(action) =
                by_letter.filter(|&action| keys.inputs(action).len() == 1 && by_place != by_letter)
            {
                self.crowded_out.extend((!self.crowded_out.contains(&action)).then_some(action));
                return if self.steers_elsewhere { by_letter } else { by_place };
            }
            self.steers_elsewhere = !place.starts_with("Key");
        }
        let by_spare = || self.crowded_out.iter().copied().find(|action| action.spare_key() == Some(place));
        by_place.or(by_letter).or_else(by_spare)
    }

    pub fn note_click(&mut self) {
        self.steers_elsewhere = true;
    }

    /// The bindings with each spare key that is standing in, in place of its letter.
    pub fn usable(&self, keys: &Bindings) -> Bindings {
        let mut usable = keys.clone();
        for &action in self.crowded_out.iter().filter(|_| !self.steers_elsewhere) {
            if let Some(spare) = action.spare_key().filter(|spare| keys.action(spare).is_none()) {
                usable.rebind(action, spare.into());
            }
        }
        usable
    }
}
