//! What the compiler cannot check of the messages: those looked up by name, and the translations.

use std::collections::{BTreeMap, BTreeSet};

use clew::{
    attempt::{Lesson, Medal},
    formats::{Contradiction, Expected, Flaw, Inference, Refusal},
    levels::{Amount, Chapter, Clash, Outline, Series, Shape},
    maze::{Activity, Algorithm},
    profile::{Action, Theme},
    words::{Language, Said, messages},
};
use strum::VariantArray;

fn assert_worded<T: Copy + Into<&'static str>>(group: &str, all: &[T]) {
    for &each in all {
        let id = format!("{group}-{}", each.into());
        assert!(messages().has(&id), "{id}");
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

/// Each message of a language's file, with the values that it takes.
fn values_by_message(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let path = format!("{}/assets/words/{}/clew.ftl", env!("CARGO_MANIFEST_DIR"), language.tag());
    let (mut found, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
    for line in std::fs::read_to_string(path).unwrap().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap().into();
        }
        let values = line.split('$').skip(1).map(|rest| {
            rest.chars().take_while(|&letter| letter.is_ascii_alphabetic() || letter == '_').collect()
        });
        found.entry(id.clone()).or_default().extend(values);
    }
    found.remove("");
    found
}

#[test]
fn every_language_has_every_message_with_the_same_values() {
    assert_eq!(Language::all().map(Language::tag).collect::<Vec<_>>(), ["en", "de", "es", "zh-CN"]);
    let english = values_by_message(Language::ENGLISH);
    for language in Language::all() {
        let own = values_by_message(language);
        let differing: Vec<_> =
            english.keys().chain(own.keys()).filter(|id| english.get(*id) != own.get(*id)).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.tag());
        // A message that Fluent cannot parse is dropped.
        let tag = language.tag().parse().unwrap();
        assert_eq!(language.during(|| messages().with_message_iter(&tag, |all| all.count())), english.len());
    }
}

#[test]
fn languages_are_known_by_their_usual_tags_and_word_their_own_dates_and_plurals() {
    for (tag, date, hints) in [
        ("en_GB.UTF-8", "2027-01-02", ["1 hint", "2 hints"]),
        ("de-AT", "02.01.2027", ["1 Tipp", "2 Tipps"]),
        ("ES", "02/01/2027", ["1 pista", "2 pistas"]),
        ("zh-Hans-CN", "2027/01/02", ["提示 1 次", "提示 2 次"]),
    ] {
        Language::named(tag).unwrap().during(|| {
            assert_eq!(jiff::civil::date(2027, 1, 2).said(), date);
            assert_eq!(
                [1, 2].map(|count| messages().get_args("share-hints", [("count", count)].into())),
                hints
            );
        });
    }
    assert_eq!((Language::named("fr"), Language::named("deep")), (None, None));
}
