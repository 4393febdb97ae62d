//! The languages that Clew speaks: one for each folder of `assets/words`.

use std::{
    cell::Cell,
    sync::{
        LazyLock, OnceLock,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
};

use i18n_embed::{
    LanguageLoader,
    fluent::{FluentLanguageLoader, fluent_language_loader},
    unic_langid::LanguageIdentifier,
};

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/words"]
struct Files;

/// English comes first.
static TAGS: LazyLock<Vec<LanguageIdentifier>> = LazyLock::new(|| {
    let loader: FluentLanguageLoader = fluent_language_loader!();
    let mut tags = loader.available_languages(&Files).expect("the messages are built in");
    tags.sort_by_key(|tag| (tag != loader.fallback_language(), tag.to_string()));
    tags
});
static LOADERS: LazyLock<Vec<OnceLock<FluentLanguageLoader>>> =
    LazyLock::new(|| TAGS.iter().map(|_| OnceLock::new()).collect());
static SPOKEN: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static BORROWED: Cell<Option<Language>> = const { Cell::new(None) };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TAGS.len()).map(Self)
    }

    /// The language of a tag as people and systems write them, such as `de`, `es-MX` or `zh_CN.UTF-8`.
    pub fn named(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_', '.', '@']).next()?;
        Self::all().find(|known| TAGS[known.0].language.as_str().eq_ignore_ascii_case(language))
    }

    pub fn tag(self) -> String {
        TAGS[self.0].to_string()
    }

    /// Makes it the language of all that is said from now on.
    pub fn speak(self) {
        SPOKEN.store(self.0, Relaxed);
    }

    /// Makes it the language of what `work` says, and of nothing else.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = BORROWED.replace(Some(self));
        let result = work();
        BORROWED.set(before);
        result
    }
}

/// The messages of the language being spoken.
pub fn messages() -> &'static FluentLanguageLoader {
    let Language(index) = BORROWED.get().unwrap_or(Language(SPOKEN.load(Relaxed)));
    LOADERS[index].get_or_init(|| {
        let loader: FluentLanguageLoader = fluent_language_loader!();
        loader.load_languages(&Files, &TAGS[index..=index]).expect("the messages are built in");
        // The marks that isolate a value would show as boxes, and be copied along with a code.
        loader.set_use_isolating(false);
        loader
    })
}
