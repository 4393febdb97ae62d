//! Shapes and knots on paper: PNG, SVG, PDF and booklets.

use std::io::Read;

use clew::{
    formats::{Format, pdf::Paper},
    levels::{BoardCode, Knot, Mechanics, Seed, Shape, Source, Title, booklet::Kind},
    maze::{Random, Size, Task},
    rules::{Level, tiles_crossed},
    words::print::{Page, booklet_levels, print},
};

use crate::{
    drawn::{best, built, cell_jumble, cells, level, read, shaped_levels, twists_of},
    shapes::shaped,
};

fn page<'a>(level: &'a Level, title: &'a Title, source: Option<&'a Source>) -> Page<'a> {
    Page {
        level,
        title,
        source,
        route: tiles_crossed(level, level.start(), &best(level).unwrap_or_default()),
    }
}

fn printed(pages: &[Page], format: Format, paper: Paper) -> Vec<u8> {
    let mut bytes = Vec::new();
    print(pages, format, paper, &mut bytes, &Task::default()).unwrap();
    bytes
}

/// The drawing commands of each page of a PDF.
fn contents(pdf: &[u8]) -> Vec<String> {
    let starts = (0..pdf.len()).filter(|&at| pdf[at..].starts_with(b"\nstream\n"));
    let unpacked = |at: usize| {
        let mut page = String::new();
        flate2::read::ZlibDecoder::new(&pdf[at + 8..]).read_to_string(&mut page).unwrap();
        page
    };
    starts.map(unpacked).collect()
}

#[test]
fn a_png_of_any_shape_or_cell_board_reads_back_whole() {
    let mut random = Random::new(1);
    for level in
        shaped_levels(8).take(24).map(|(_, level)| level).chain((0..12).map(|_| cell_jumble(&mut random, 6)))
    {
        let png = printed(&[page(&level, &Title::Drawn(None), None)], Format::Png, Paper::A4);
        assert_eq!(read(png).unwrap(), level);
    }
}

#[test]
fn an_svg_is_valid_and_older_tools_can_follow_its_links() {
    for (_, level) in shaped_levels(9).take(20) {
        let svg =
            String::from_utf8(printed(&[page(&level, &Title::Drawn(None), None)], Format::Svg, Paper::A4))
                .unwrap();
        clew::formats::art::parse(&svg);
        assert!(
            svg.contains(r##"xlink:href="#start""##)
                && svg.contains(r##"xlink:href="#exit""##)
                && !svg.contains(" href=")
        );
    }
}

#[test]
fn a_booklet_climbs_and_has_each_code_and_the_answers_at_the_back() {
    let levels = booklet_levels(Kind::Maze(shaped(Shape::Rings, 8, 8)), 7, None, &Task::default()).unwrap();
    let pages: Vec<_> =
        levels.iter().map(|named| page(&named.built.level, &named.title, named.source.as_ref())).collect();
    assert!(pages.is_sorted_by_key(|page| page.route.len()) && pages[0].route.len() < pages[6].route.len());
    let pdf = printed(&pages, Format::Pdf, Paper::Letter);
    assert!(pdf.starts_with(b"%PDF") && String::from_utf8_lossy(&pdf).contains("[0 0 612 792]"));
    let sheets = contents(&pdf);
    assert_eq!(
        sheets.iter().map(|sheet| sheet.contains("(Answers)")).collect::<Vec<_>>(),
        [&[false; 7][..], &[true; 2]].concat()
    );
    for (page, sheet) in pages.iter().zip(&sheets) {
        let source = page.source.unwrap();
        assert!(sheet.contains(&source.to_string()) && built(source.clone()) == *page.level);
    }
    let routes = |sheet: &String| {
        sheet.lines().filter(|line| line.starts_with("1 0.43") && line.ends_with("RG")).count()
    };
    assert_eq!(sheets.iter().map(routes).collect::<Vec<_>>(), [0, 0, 0, 0, 0, 0, 0, 6, 1]);
}

#[test]
fn a_knots_answer_spells_its_moves_and_ice_hides_no_route() {
    let level = level(&cells("!.S=~.E"));
    let source = BoardCode::of(&level).map(Source::Board);
    let sheets =
        contents(&printed(&[page(&level, &Title::Drawn(None), source.as_ref())], Format::Pdf, Paper::A4));
    assert_eq!([0, 1].map(|number| sheets[number].contains("(LRR)")), [false, true]);
    let svg = String::from_utf8(printed(&[page(&level, &Title::Drawn(None), None)], Format::Svg, Paper::A4))
        .unwrap();
    assert!(svg.rfind("#ice").unwrap() < svg.find("#ff6e5a").unwrap());
}

#[test]
fn a_booklet_of_knots_climbs_in_twists() {
    let knot = Knot {
        size: Size::clamped(5, 5),
        seed: Seed(1),
        mechanics: Mechanics::NONE,
        switches: 2,
        twists: Some(6),
    };
    let levels = booklet_levels(Kind::Knot(knot), 3, None, &Task::default()).unwrap();
    assert_eq!(
        levels.iter().filter_map(|named| twists_of(&named.built.level)).collect::<Vec<_>>(),
        [2, 4, 6]
    );
}
