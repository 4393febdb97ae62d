//! The messages that are looked up by name, which the compiler cannot check.

use clew::{
    attempt::{Lesson, Medal},
    formats::{Contradiction, Expected, Flaw, Inference, Refusal},
    levels::{Amount, Chapter, Clash, Outline, Series, Shape},
    maze::{Activity, Algorithm},
    profile::{Action, Theme},
    words::MESSAGES,
};
use strum::VariantArray;

fn assert_worded<T: Copy + Into<&'static str>>(group: &str, all: &[T]) {
    for &each in all {
        let id = format!("{group}-{}", each.into());
        assert!(MESSAGES.has(&id), "{id}");
    }
}

#[test]
fn every_name_has_its_message() {
    assert_worded("action", Action::VARIANTS);
    assert_worded("activity", Activity::VARIANTS);
    assert_worded("algorithm", Algorithm::VARIANTS);
    assert_worded("amount", Amount::VARIANTS);
    assert_worded("chapter", Chapter::VARIANTS);
    assert_worded("series", Series::VARIANTS);
    assert_worded("clash", Clash::VARIANTS);
    assert_worded("shape", Shape::VARIANTS);
    assert_worded("outline", Outline::VARIANTS);
    assert_worded("json", Contradiction::VARIANTS);
    assert_worded("lesson", Lesson::VARIANTS);
    assert_worded("expected", Expected::VARIANTS);
    assert_worded("flaw", Flaw::VARIANTS);
    assert_worded("inference", Inference::VARIANTS);
    assert_worded("refusal", Refusal::VARIANTS);
    assert_worded("medal", Medal::VARIANTS);
    assert_worded("stamp", Medal::VARIANTS);
    assert_worded("advice-best", &[Medal::Bronze, Medal::Silver]);
    assert_worded("theme", Theme::VARIANTS);
}
