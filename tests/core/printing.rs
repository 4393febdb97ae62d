//! Shapes and knots on paper: PNG, SVG, PDF and booklets.

use std::io::Read;

use clew::{
    formats::{Format, pdf::Paper},
    levels::{BoardCode, Knot, Mechanics, Seed, Shape, Source, Title, booklet::Kind},
    maze::{Direction, Grid, Pos, Random, Region, Size, Task, Tile},
    rules::{Level, Marks, tiles_crossed},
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
fn a_shapes_png_inks_every_wall_and_the_route_and_nothing_else() {
    for shape in [Shape::Hex, Shape::Triangle, Shape::Rings] {
        let level = built(Source::Custom(shaped(shape, 15, 15)));
        let (title, board, [least, most]) = (Title::Drawn(None), level.board(), level.extent());
        let pages = [page(&level, &title, None)];
        let picture = image::load_from_memory(&printed(&pages, Format::Png, Paper::A4)).unwrap().into_rgb8();
        let pixel_at = |pos| {
            let (at, size) = (board.centre(pos) - least, most - least);
            let [x, y] = [(at.x + 0.5) / (size.x + 1.0), (at.y + 0.5) / (size.y + 1.0)];
            picture[((x * f64::from(picture.width())) as u32, (y * f64::from(picture.height())) as u32)].0
        };
        let (route, ends) = (&pages[0].route, [level.start().at, level.first_exit()]);
        let cells = board.places(level.grid()).filter(|cell| !level.grid().is_wall(*cell));
        for side in cells.flat_map(|cell| board.sides(cell)).filter(|side| !level.grid().is_wall(side.beyond))
        {
            let expected = match side.doorway {
                doorway if level.grid().is_wall(doorway) => [0; 3],
                doorway if route.contains(&doorway) => [255, 110, 90],
                _ => [255; 3],
            };
            assert_eq!(pixel_at(side.doorway), expected, "{shape:?} {side:?}");
        }
        for end in ends {
            let reach = Region::sized(Pos::default(), 1, 1).grown(12);
            let (at, size) = (board.centre(end) - least, most - least);
            let scale = f64::from(picture.width()) / (size.x + 1.0);
            let middle = Pos::new(((at.x + 0.5) * scale) as i32, ((at.y + 0.5) * scale) as i32);
            let mut near =
                reach.tiles().map(|by| picture[((middle.x + by.x) as u32, (middle.y + by.y) as u32)].0);
            assert!(near.any(|pixel| pixel == [0x88; 3]), "{shape:?} has no figure at {end}");
        }
    }
}

#[test]
fn the_finest_page_of_ice_can_be_printed() {
    let mut grid = Grid::filled(800, 800, Tile::Ice);
    grid.set(Pos::new(0, 799), Tile::Exit);
    let level = Level::new(grid, Marks::default()).unwrap();
    let sheets = contents(&printed(&[page(&level, &Title::Drawn(None), None)], Format::Pdf, Paper::A4));
    assert_eq!(sheets[0].matches("799.01").count(), 800);
}

#[test]
fn a_page_of_too_many_figures_is_refused() {
    let mut grid = Grid::filled(600, 600, Tile::Gate(Direction::Right));
    grid.set(Pos::new(599, 0), Tile::Exit);
    let level = Level::new(grid, Marks::default()).unwrap();
    let pages = [page(&level, &Title::Drawn(None), None)];
    let refusal = print(&pages, Format::Pdf, Paper::A4, &mut Vec::new(), &Task::default()).unwrap_err();
    assert_eq!(refusal.kind(), std::io::ErrorKind::FileTooLarge);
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
