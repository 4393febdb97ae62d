//! Reads a PNG: dark is wall, and light or transparent is floor.

use std::io::Cursor;

use png::{ColorType, Decoder, Limits, Reader, Transformations};

use super::{MAX_BYTES, ReadError, ReadOptions, picture::Picture, png_write::LEVEL_KEYWORD, text};
use crate::{
    maze::{Activity, Grid, Task},
    rules::Level,
};

/// Even with large tiles, a picture may have no more pixels on a side than this.
const MAX_PIXELS_A_SIDE: usize = 4 * Grid::MAX_SIDE;

pub fn read(bytes: &[u8], options: &ReadOptions, task: &Task) -> Result<Level, ReadError> {
    let tile_pixels = options.tile_pixels.map(|pixels| pixels.get() as usize);
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), Limits { bytes: MAX_BYTES as usize });
    decoder.set_transformations(Transformations::normalize_to_color8());
    let header = decoder.read_header_info()?;
    let side = header.width.max(header.height) as usize;
    if side.div_ceil(tile_pixels.unwrap_or(1)) > Grid::MAX_SIDE {
        return Err(ReadError::TooManyTiles);
    } else if side > MAX_PIXELS_A_SIDE {
        return Err(ReadError::TooManyPixels { most: MAX_PIXELS_A_SIDE });
    }
    let mut reader = decoder.read_info()?;
    let picture = pixels(&mut reader, task)?;
    match level_text(&reader)?.filter(|_| tile_pixels.is_none()) {
        None => picture.into_level(tile_pixels),
        // Paint programs keep the chunk, so it is believed only while the picture agrees.
        Some(text) => {
            Some(text::read(&text, task)?).filter(|level| picture.shows(level)).ok_or(ReadError::Repainted)
        }
    }
}

fn level_text(reader: &Reader<Cursor<&[u8]>>) -> Result<Option<String>, ReadError> {
    let info = reader.info();
    if let Some(mut chunk) =
        info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == LEVEL_KEYWORD).cloned()
    {
        chunk.decompress_text_with_limit(MAX_BYTES as usize)?;
        return Ok(Some(chunk.get_text()?));
    }
    Ok(info
        .uncompressed_latin1_text
        .iter()
        .find(|chunk| chunk.keyword == LEVEL_KEYWORD)
        .map(|chunk| chunk.text.clone()))
}

fn pixels(reader: &mut Reader<Cursor<&[u8]>>, task: &Task) -> Result<Picture, ReadError> {
    let (width, height) = (reader.info().width as usize, reader.info().height as usize);
    let (colour, _) = reader.output_color_type();
    let mut picture = Picture::new(width);
    let mut is_dark = vec![false; width];
    task.begin(Activity::Reading, height);
    let mut push_row = |y, samples: &[u8]| {
        mark_dark(colour, samples, &mut is_dark);
        picture.push_row(&is_dark);
        task.report(y)
    };
    if reader.info().interlaced {
        let size = reader.output_buffer_size().filter(|&size| size <= MAX_BYTES as usize);
        let mut frame = vec![0; size.ok_or(ReadError::InterlacedTooLarge)?];
        let line_size = reader.next_frame(&mut frame)?.line_size;
        frame.chunks(line_size).take(height).enumerate().try_for_each(|(y, row)| push_row(y, row))?;
    } else {
        let mut y = 0;
        while let Some(row) = reader.next_row()? {
            push_row(y, row.data())?;
            y += 1;
        }
    }
    reader.finish()?;
    Ok(picture)
}

fn mark_dark(colour: ColorType, samples: &[u8], is_dark: &mut [bool]) {
    fn mark<const N: usize>(samples: &[u8], is_dark: &mut [bool], test: impl Fn([u8; N]) -> bool) {
        is_dark.iter_mut().zip(samples.as_chunks().0).for_each(|(dark, &pixel)| *dark = test(pixel));
    }
    let is_dim = |red: u8, green: u8, blue: u8| {
        77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue) < 128 << 8
    };
    match colour {
        ColorType::Grayscale | ColorType::Indexed => mark(samples, is_dark, |[grey]| grey < 128),
        ColorType::GrayscaleAlpha => mark(samples, is_dark, |[grey, alpha]| grey < 128 && alpha >= 128),
        ColorType::Rgb => mark(samples, is_dark, |[red, green, blue]| is_dim(red, green, blue)),
        ColorType::Rgba => {
            mark(samples, is_dark, |[red, green, blue, alpha]| is_dim(red, green, blue) && alpha >= 128)
        }
    }
}
