//! Reads the picture that an outline is taken from.

use std::path::Path;

use image::LumaA;

use super::{ReadError, input::read_limited, picture::decode};
use crate::levels::Stencil;

/// The dark part of a picture. What is see-through is not dark.
pub fn read_stencil(path: &Path) -> Result<Stencil, ReadError> {
    let file = std::fs::File::open(path)?;
    let bytes = read_limited(&file, file.metadata()?.len())?;
    let picture = decode(&bytes)?.into_luma_alpha8();

    let is_dark = |&LumaA([grey, alpha]): &LumaA<u8>| grey < 128 && alpha >= 128;
    let dark = picture.enumerate_pixels().filter(|(.., pixel)| is_dark(pixel)).map(|(x, y, _)| [x, x, y, y]);
    let widened = |a: [u32; 4], b: [u32; 4]| [a[0].min(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].max(b[3])];
    let [left, right, top, bottom] = dark.reduce(widened).ok_or(ReadError::BlankPicture)?;
    let pixels = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
    Ok(Stencil {
        width: (right - left + 1) as usize,
        dark: pixels.map(|(x, y)| is_dark(&picture[(x, y)])).collect(),
    })
}
