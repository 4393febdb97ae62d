//! The typeface, and the system's fonts for the letters that it lacks. Each is loaded when first needed.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, LazyLock, Mutex},
};

use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FontFamily, FontTweak, Id, LayerId, Shape,
    epaint::text::VariationCoords,
};
use fontdb::{Database, FaceInfo, Family, Query, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

pub const BOLD: &str = "bold";
/// Japanese and Korean fonts have many of the same characters, in other forms.
const SIMPLIFIED_CHINESE: [&str; 6] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
];

static SYSTEM: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

struct Fonts {
    loaded: FontDefinitions,
    /// Whether each letter met so far can be shown.
    letters: HashMap<char, bool>,
}

fn weights() -> [(FontFamily, Weight); 2] {
    [(FontFamily::Proportional, Weight(440)), (FontFamily::Name(BOLD.into()), Weight(680))]
}

fn at_weight(font: FontData, weight: Weight) -> Arc<FontData> {
    let coords = VariationCoords::new([(b"wght", f32::from(weight.0))]);
    Arc::new(font.tweak(FontTweak { coords, ..FontTweak::default() }))
}

/// Sets the typeface, which arrives in the next pass.
pub fn install(context: &Context) {
    let mut loaded = FontDefinitions::default();
    let fallbacks = loaded.families[&FontFamily::Proportional].clone();
    for (family, weight) in weights() {
        let (name, font) =
            (format!("Inter {}", weight.0), FontData::from_static(damascene_fonts_inter::INTER_VARIABLE));
        loaded.font_data.insert(name.clone(), at_weight(font, weight));
        loaded.families.insert(family, std::iter::once(name).chain(fallbacks.clone()).collect());
    }
    context.set_fonts(loaded.clone());
    context.data_mut(|data| {
        data.insert_temp(Id::NULL, Arc::new(Mutex::new(Fonts { loaded, letters: HashMap::new() })))
    });
}

/// Loads the fonts that `text` needs, and says whether all of it can be shown.
pub fn cover(context: &Context, text: &str) -> bool {
    with_fonts(context, |fonts| {
        fonts.load_for(context, letters_of(text));
        letters_of(text).all(|letter| fonts.letters[&letter])
    })
}

/// Loads the fonts that this pass has lacked, and says whether it must be drawn again with them.
pub fn cover_what_is_drawn(context: &Context) -> bool {
    let mut letters = BTreeSet::new();
    context.graphics(|layers| {
        for entry in layers.get(LayerId::background()).into_iter().flat_map(|layer| layer.all_entries()) {
            if let Shape::Text(text) = &entry.shape {
                letters.extend(letters_of(text.galley.text()));
            }
        }
    });
    with_fonts(context, |fonts| fonts.load_for(context, letters.into_iter()))
}

fn with_fonts(context: &Context, work: impl FnOnce(&mut Fonts) -> bool) -> bool {
    let fonts = context.data(|data| data.get_temp::<Arc<Mutex<Fonts>>>(Id::NULL));
    fonts.is_some_and(|fonts| fonts.lock().is_ok_and(|mut fonts| work(&mut fonts)))
}

fn letters_of(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| !letter.is_ascii() && !letter.is_whitespace())
}

/// Takes from `wanted` the letters that a font has outlines for, and says whether there were any.
fn take_letters(font: &[u8], index: u32, wanted: &mut BTreeSet<char>) -> bool {
    let Ok(font) = FontRef::from_index(font, index) else { return false };
    let (before, glyphs, outlines) = (wanted.len(), font.charmap(), font.outline_glyphs());
    wanted.retain(|&letter| glyphs.map(letter).and_then(|glyph| outlines.get(glyph)).is_none());
    wanted.len() < before
}

impl Fonts {
    /// Says whether any font was added.
    fn load_for(&mut self, context: &Context, letters: impl Iterator<Item = char>) -> bool {
        let mut wanted: BTreeSet<_> = letters.filter(|letter| !self.letters.contains_key(letter)).collect();
        if wanted.is_empty() {
            return false;
        }
        self.letters.extend(wanted.iter().map(|&letter| (letter, true)));
        for name in &self.loaded.families[&FontFamily::Proportional] {
            let font = &self.loaded.font_data[name];
            take_letters(&font.font, font.index, &mut wanted);
        }
        let mut has_added = false;
        for face in if wanted.is_empty() { Vec::new() } else { plainest_first() } {
            if wanted.is_empty() {
                break;
            } else if SYSTEM.with_face_data(face.id, |font, index| take_letters(font, index, &mut wanted))
                == Some(true)
            {
                self.add(face);
                has_added = true;
            }
        }
        self.letters.extend(wanted.into_iter().map(|letter| (letter, false)));
        if has_added {
            context.set_fonts(self.loaded.clone());
        }
        has_added
    }

    /// Adds a face, and the bold one of its family.
    fn add(&mut self, face: &FaceInfo) {
        let families: Vec<_> = face.families.iter().map(|(name, _)| Family::Name(name)).collect();
        let bold = SYSTEM.query(&Query { families: &families, weight: Weight::BOLD, ..Query::default() });
        for ((family, weight), id) in weights().into_iter().zip([face.id, bold.unwrap_or(face.id)]) {
            let name = format!("{id} {}", weight.0);
            if let Some(font) = SYSTEM
                .with_face_data(id, |font, index| FontData { index, ..FontData::from_owned(font.to_vec()) })
            {
                self.loaded.font_data.insert(name.clone(), at_weight(font, weight));
                // It goes before the emoji fonts, which have their own wide brackets.
                self.loaded.families.entry(family).or_default().insert(1, name);
            }
        }
    }
}

fn plainest_first() -> Vec<&'static FaceInfo> {
    let mut faces: Vec<_> = SYSTEM.faces().collect();
    faces.sort_by_cached_key(|face| {
        let is_named = |test: fn(&str) -> bool| face.families.iter().any(|(name, _)| test(name));
        (
            face.style != Style::Normal,
            !is_named(|name| SIMPLIFIED_CHINESE.contains(&name)),
            face.weight.0.abs_diff(Weight::NORMAL.0),
            face.monospaced,
            !is_named(|name| name.contains("Sans")),
        )
    });
    faces
}
