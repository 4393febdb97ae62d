//! Reading PNG, and writing PNG and SVG.

use std::{io, num::NonZeroU32};

use clew::{
    formats::{self, Format, ReadOptions, Sheet, art},
    maze::{Random, Task},
    rules::{Level, tiles_crossed},
};
use png::ColorType;

use crate::drawn::{best, built, journey, jumble, level, read, text};

pub fn written(level: &Level, format: Format, title: &str, with_route: bool) -> Vec<u8> {
    let route = best(level)
        .filter(|_| with_route)
        .map(|best| tiles_crossed(level, level.start(), &best))
        .unwrap_or_default();
    let mut bytes = Vec::new();
    Sheet {
        level,
        title,
        caption: &format!("Clew level code {}", journey(3)),
        source: Some(&journey(3)),
        route: &route,
    }
    .write(format, &mut bytes, &Task::default())
    .unwrap();
    bytes
}

fn encode(width: usize, colour: ColorType, samples: &[u8], chunk: Option<String>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut bytes, width as u32, (samples.len() / width / colour.samples()) as u32);
    encoder.set_color(colour);
    chunk.into_iter().for_each(|text| encoder.add_text_chunk("Clew level".into(), text).unwrap());
    encoder.write_header().unwrap().write_image_data(samples).unwrap();
    bytes
}

/// A picture of a maze whose walls and passages have these widths.
fn picture(
    level: &Level,
    widths: [usize; 2],
    margin: usize,
    colour: ColorType,
    [dark, light]: [&[u8]; 2],
) -> Vec<u8> {
    let tiles = |count: usize| {
        let inside = (0..count).flat_map(|tile| vec![Some(tile); widths[tile % 2]]);
        vec![None; margin].into_iter().chain(inside).chain(vec![None; 2 * margin]).collect::<Vec<_>>()
    };
    let (grid, columns) = (level.grid(), tiles(level.grid().width()));
    let is_dark = |x: Option<usize>, y: Option<usize>| {
        x.zip(y).is_some_and(|(x, y)| grid.glyphs()[y * grid.width() + x] == b'#')
    };
    let pixels = tiles(grid.height())
        .into_iter()
        .flat_map(|y| columns.iter().flat_map(move |&x| if is_dark(x, y) { dark } else { light }));
    encode(columns.len(), colour, &pixels.copied().collect::<Vec<_>>(), None)
}

#[test]
fn a_picture_is_read_at_any_wall_and_passage_width_and_in_any_colours() {
    let maze = built(journey(3));
    for (widths, margin) in [([1, 1], 0), ([1, 1], 3), ([5, 5], 0), ([2, 14], 4), ([7, 3], 1)] {
        for (colour, shades) in [
            (ColorType::Grayscale, [&[90][..], &[170]]),
            (ColorType::Rgb, [&[0, 0, 255], &[255, 240, 0]]),
            (ColorType::Rgba, [&[0, 0, 0, 255], &[0, 0, 0, 0]]),
        ] {
            assert_eq!(
                read(picture(&maze, widths, margin, colour, shades)).unwrap(),
                maze,
                "{widths:?} {margin}"
            );
        }
    }
}

#[test]
fn irregular_runs_are_one_pixel_a_tile_unless_told_otherwise() {
    let room = level("#####/#S..#/#...#/##.E#/#####");
    let doubled = picture(&room, [2, 2], 0, ColorType::Grayscale, [&[0], &[255]]);
    let wide = level("######/#S...#/#...E#/######");
    assert_eq!(read(picture(&wide, [1, 1], 0, ColorType::Grayscale, [&[0], &[255]])).unwrap(), wide);
    assert_eq!(read(&doubled).unwrap().grid().width(), 10);
    assert_eq!(
        formats::read(
            &doubled,
            &ReadOptions { tile_pixels: NonZeroU32::new(2), ..Default::default() },
            &Task::default()
        )
        .unwrap()
        .level,
        room
    );
}

#[test]
fn our_png_and_text_round_trip_every_mechanic_with_or_without_the_route() {
    let mut random = Random::new(7);
    for round in 0..40 {
        let level = jumble(&mut random);
        for format in [Format::Png, Format::Text] {
            assert_eq!(read(written(&level, format, "", round % 2 == 0)).unwrap(), level);
        }
    }
}

#[test]
fn our_png_gives_its_maze_by_its_pixels_alone() {
    let maze = built(journey(4));
    let mut decoder = png::Decoder::new(io::Cursor::new(written(&maze, Format::Png, "", true)));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut samples).unwrap().width;
    assert!(samples.as_chunks().0.contains(&[255, 110, 90]), "the route is drawn");
    assert_eq!(read(encode(width as usize, ColorType::Rgb, &samples, None)).unwrap(), maze);
}

#[test]
fn a_picture_that_no_longer_matches_its_chunk_is_refused() {
    let edited = encode(3, ColorType::Grayscale, &[255, 0, 255], Some(text(&level("S.E"))));
    assert!(read(edited).unwrap_err().to_string().contains("walls were changed"));
}

#[test]
fn a_picture_is_judged_by_its_header() {
    let header = &encode(16_386, ColorType::Grayscale, &[0; 16_386], None)[..33];
    assert!(read(header).unwrap_err().to_string().contains("16385 tiles"));
    let whole = written(&level("S.E"), Format::Png, "", false);
    assert!(read(&whole[..whole.len() - 30]).unwrap_err().to_string().contains("damaged"));
}

#[test]
fn the_sheet_is_black_on_white_with_its_code_and_a_title_stays_text() {
    let title = "</text><script>&\u{1}]]>";
    let svg = String::from_utf8(written(&built(journey(20)), Format::Svg, title, false)).unwrap();
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    let texts: Vec<_> = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| node.text())
        .collect();
    assert_eq!(texts, ["</text><script>&]]>", &format!("Clew level code {}", journey(3))]);
    let pixels = art::rasterise(&svg, 380, 500);
    let pixels = pixels.as_chunks::<4>().0;
    assert!(pixels.iter().all(|&[red, green, blue, alpha]| red == green && green == blue && alpha == 255));
    assert!(pixels.contains(&[0, 0, 0, 255]) && pixels[0] == [255; 4]);
}

#[test]
fn every_figure_draws_something_of_its_own() {
    let drawn = |figure: art::Figure| {
        art::rasterise(
            &art::document(
                &format!(r#"<g transform="translate(75 75)">{}</g>"#, figure.element()),
                150.0,
                150.0,
            ),
            24,
            24,
        )
    };
    let pictures: std::collections::HashSet<_> = art::Figure::all().map(drawn).collect();
    assert_eq!(pictures.len(), art::Figure::all().count());
    assert!(!pictures.contains(&vec![0; 24 * 24 * 4]));
}
