//! Splits a picture into its two shades, and the strong colour that is neither.

use std::{collections::BTreeMap, rc::Rc};

use image::{DynamicImage, RgbImage};

use super::{
    Shade,
    colour::{Colour, STRONG, brightest, chroma, distance_from_mixtures, dot, has_hue, luma, offset},
    light,
    plane::Plane,
};

const MOST_SAMPLES: usize = 200_003;

pub struct Tone<'a> {
    grey: Rc<Plane>,
    /// The same before any evening of the light, which takes a large grey mark for shadow.
    pub as_given: Rc<Plane>,
    /// The greys of the two shades.
    dark: u8,
    light: u8,
    /// How many greys it has, by a large sample.
    pub greys: usize,
    colour: Option<Rc<Marked<'a>>>,
    /// The picture, if it has colours and is seen as a grey maze.
    pub tints: Option<&'a RgbImage>,
}

struct Marked<'a> {
    picture: &'a RgbImage,
    is_strong: Vec<bool>,
}

impl<'a> Tone<'a> {
    pub const MOST_GUESSES: usize = 16;

    /// The ways to see the picture, likeliest first: as a grey maze, then as one in two of its main
    /// colours; each as it is, then with its light evened out; and each of those with a third shade as dark.
    pub fn guesses(picture: &'a DynamicImage) -> impl Iterator<Item = Self> {
        let colours = picture.as_rgb8();
        let as_grey = std::iter::once_with(move || match colours {
            // By its brightest channel, the pale fringe of a mark is not taken for wall.
            Some(colours) => split(colours, brightest, |colour| chroma(colour) > STRONG),
            None => (Plane { width: picture.width() as usize, values: picture.as_bytes().to_vec() }, None),
        });
        let as_coloured = colours
            .into_iter()
            .flat_map(|colours| colour_pairs(colours).into_iter().map(|pair| in_two_colours(colours, pair)));
        let ways = as_grey.map(move |way| (way, colours)).chain(as_coloured.map(|way| (way, None)));
        ways.filter(|((grey, _), _)| !grey.values.is_empty()).flat_map(|((grey, colour), tints)| {
            let (grey, colour) = (Rc::new(grey), colour.map(Rc::new));
            let as_given = grey.clone();
            let planes = [grey.clone()]
                .into_iter()
                .chain(std::iter::once_with(move || light::evened(&grey).map(Rc::new)).flatten());
            planes
                .flat_map(move |grey| Self::splits(grey, &as_given, colour.clone()))
                .map(move |tone| Self { tints, ..tone })
        })
    }

    fn splits(grey: Rc<Plane>, as_given: &Rc<Plane>, colour: Option<Rc<Marked<'a>>>) -> Vec<Self> {
        let mut histogram = [0; 256];
        let is_plain = |&index: &usize| colour.as_ref().is_none_or(|colour| !colour.is_strong[index]);
        samples(grey.values.len())
            .filter(is_plain)
            .for_each(|index| histogram[usize::from(grey.values[index])] += 1);
        let Some([dark, light]) = two_shades(&histogram) else { return Vec::new() };
        // Beside much colour, a faint shade is only its fringe.
        let is_colourful = 50 * samples(grey.values.len()).filter(|index| !is_plain(index)).count()
            > samples(grey.values.len()).count();
        let least_contrast = if is_colourful { STRONG } else { 24 };
        let darks = [dark].into_iter().chain(third_shade(&histogram, dark, light));
        let greys = histogram.iter().filter(|&&count| count > 0).count();
        let tone = |dark| Self {
            grey: grey.clone(),
            as_given: as_given.clone(),
            dark,
            light,
            greys,
            colour: colour.clone(),
            tints: None,
        };
        darks.filter(|dark| light - dark >= least_contrast).map(tone).collect()
    }

    /// How much each pixel is like the wall, from 0 to 255. Strong colour is floor.
    pub fn ink(&self, wall: Shade) -> Plane {
        let (dark, flip) = (self.dark, if wall == Shade::Dark { u8::MAX } else { 0 });
        let (span, gain) = (self.light - dark, (255 << 8) / u16::from(self.light - dark));
        let ink = |&grey: &u8| {
            ((u16::from(grey.saturating_sub(dark).min(span)) * gain).saturating_add(255) >> 8) as u8 ^ flip
        };
        let values = match &self.colour {
            Some(colour) => self
                .grey
                .values
                .iter()
                .zip(&colour.is_strong)
                .map(|(grey, &is_strong)| ink(grey) * u8::from(!is_strong))
                .collect(),
            None => self.grey.values.iter().map(ink).collect(),
        };
        Plane { width: self.grey.width, values }
    }

    pub fn colour_at(&self, x: usize, y: usize) -> Colour {
        let picture = self.colour.as_ref().map(|colour| colour.picture).or(self.tints);
        picture.map_or([self.grey.at(x, y); 3], |picture| picture[(x as u32, y as u32)].0)
    }

    pub fn has_colour(&self) -> bool {
        self.colour.is_some()
    }

    pub fn strong_colour(&self, x: usize, y: usize) -> Option<Colour> {
        self.colour.as_ref()?.is_strong[y * self.grey.width + x].then(|| self.colour_at(x, y))
    }
}

/// Indices spread over a picture, in steps that fall in with no grid.
fn samples(count: usize) -> impl Iterator<Item = usize> {
    (0..count.min(MOST_SAMPLES)).map(move |index| {
        if count > MOST_SAMPLES { (index as u64 * 2_654_435_761 % count as u64) as usize } else { index }
    })
}

fn split(
    picture: &RgbImage,
    grey: impl Fn(Colour) -> u8,
    is_strong: impl Fn(Colour) -> bool,
) -> (Plane, Option<Marked<'_>>) {
    let pixels = picture.as_chunks().0.iter().copied();
    let is_strong: Vec<bool> = pixels.clone().map(is_strong).collect();
    let grey = Plane { width: picture.width() as usize, values: pixels.map(grey).collect() };
    (grey, is_strong.contains(&true).then_some(Marked { picture, is_strong }))
}

/// The pairs among the three main colours that could be wall and floor, but for those that are both grey.
fn colour_pairs(picture: &RgbImage) -> Vec<[Colour; 2]> {
    let pixels: &[Colour] = picture.as_chunks().0;
    let mut bins = BTreeMap::<Colour, (usize, [usize; 3])>::new();
    for colour in samples(pixels.len()).map(|index| pixels[index]) {
        let (count, sums) = bins.entry(colour.map(|value| value / 32)).or_default();
        *count += 1;
        sums.iter_mut().zip(colour).for_each(|(sum, value)| *sum += usize::from(value));
    }
    let colours: Vec<(usize, Colour)> =
        bins.into_values().map(|(count, sums)| (count, sums.map(|sum| (sum / count) as u8))).collect();
    // Weighing by distance passes over the blur at the edges of walls.
    let most_unlike = |known: [Colour; 2]| {
        let distances =
            colours.iter().map(|&(count, colour)| (count, distance_from_mixtures(known, colour), colour));
        let unlike = distances.filter(|&(_, distance, _)| distance > f32::from(STRONG).powi(2));
        unlike.max_by_key(|&(count, distance, _)| count * distance as usize).map(|(.., colour)| colour)
    };
    let first = colours.iter().max().map(|&(_, colour)| colour);
    let second = first.and_then(|first| most_unlike([first; 2]));
    let third = first.zip(second).and_then(|pair| most_unlike(pair.into()));
    let pairs = [first.zip(second), first.zip(third), second.zip(third)]
        .into_iter()
        .flatten()
        .map(<[Colour; 2]>::from);
    pairs.filter(|pair| pair.iter().any(|&colour| has_hue(colour))).collect()
}

fn in_two_colours(picture: &RgbImage, mut pair: [Colour; 2]) -> (Plane, Option<Marked<'_>>) {
    pair.sort_by_key(|&colour| luma(colour));
    let axis = offset(pair[0], pair[1]);
    let scale = 205.0 / dot(axis, axis);
    let grey = |colour| (25.0 + dot(offset(pair[0], colour), axis) * scale) as u8;
    split(picture, grey, |colour| distance_from_mixtures(pair, colour) > f32::from(STRONG).powi(2))
}

/// The middle greys of the two classes that Otsu's threshold makes.
fn two_shades(histogram: &[u32; 256]) -> Option<[u8; 2]> {
    let totals = |greys: std::ops::Range<usize>| {
        greys.fold((0.0, 0.0), |(count, sum), grey| {
            (count + f64::from(histogram[grey]), sum + f64::from(histogram[grey]) * grey as f64)
        })
    };
    let separation = |&threshold: &usize| {
        let ((darks, dark_sum), (lights, light_sum)) = (totals(0..threshold), totals(threshold..256));
        (darks * lights * (dark_sum / darks - light_sum / lights).powi(2)) as u64
    };
    let threshold = (1..256).max_by_key(separation).filter(|threshold| separation(threshold) > 0)?;
    let [dark, light] = [0..threshold, threshold..256].map(|mut greys| {
        let mut left = totals(greys.clone()).0 / 2.0;
        let is_middle = |&grey: &usize| {
            left -= f64::from(histogram[grey]);
            left <= 0.0
        };
        greys.find(is_middle).unwrap_or_default() as u8
    });
    Some([dark, light])
}

/// A common grey near the threshold, or one that stands out from those beside it: that of a route, or of lines
/// ruled between black and white tiles.
fn third_shade(histogram: &[u32; 256], dark: u8, light: u8) -> Option<u8> {
    let (margin, count) = ((light - dark) / 4, |&grey: &u8| histogram[usize::from(grey)]);
    let commonest = (dark + margin..light - margin).max_by_key(count);
    let stands_out =
        |grey: &u8| count(grey) > 30 + 6 * count(&grey.saturating_sub(9)).max(count(&grey.saturating_add(9)));
    commonest.filter(|grey| 25 * count(grey) > histogram.iter().sum() || stands_out(grey))
}
