//! Cell boards and switches as level text.

use clew::{
    maze::{Board, Random, Tile},
    rules::Level,
};

use crate::drawn::{cell_jumble, cells, level, read, text};

fn parsed(rows: &str) -> Result<Level, String> {
    read(rows.replace('/', "\n")).map_err(|error| error.to_string())
}

#[test]
fn every_cell_board_reads_back_whole() {
    let mut random = Random::new(1);
    for _ in 0..2000 {
        let board = cell_jumble(&mut random, 14);
        assert_eq!(read(text(&board)).ok().as_ref(), Some(&board), "{}", text(&board));
    }
}

#[test]
fn the_board_line_is_read_among_titles_in_any_case() {
    let rows = "#####/#S E#/#####";
    for head in ["My knot!/board: cells", "Board: Cells/A title/", "  board:cells  "] {
        assert_eq!(parsed(&format!("{head}/{rows}")), Ok(level(&cells("S.E"))), "{head}");
    }
    assert_eq!(level(&format!("Board games/{rows}")).board(), Board::Tiles);
}

#[test]
fn shutters_are_glyphs_only_beside_a_switch_or_on_a_cell_board() {
    assert!(parsed("#S=E#").unwrap_err().contains("line 1, column 3"));
    for rows in ["#!S=E#", &cells("S=E")] {
        assert!(parsed(rows).unwrap().grid().features().any(|(_, tile)| matches!(tile, Tile::Shutter(_))));
    }
}

#[test]
fn what_is_out_of_its_place_is_refused_with_its_line_and_column() {
    for (rows, spot, cause) in [
        (cells("S*..E"), "line 3, column 3", "belongs on a cell"),
        (cells("S.=.E"), "line 3, column 4", "belongs in a doorway"),
        (cells("S^..E"), "line 3, column 3", "pointing"),
        (cells("S+..E"), "line 3, column 3", "bridge"),
        (cells(".S..E"), "line 3, column 3", "stand on cells"),
        (cells("SM..E"), "line 3, column 3", "stand on cells"),
        (cells("S.E/.*./..."), "line 4, column 3", "belongs on a cell"),
        (cells("S.E."), "line 4", "odd number"),
        ("board: cells/#####/#S..E/#####".into(), "line 3, column 5", "belongs on a cell"),
        ("#####/#S+E#/#####".into(), "line 2, column 3", "--floor '+'"),
        ("board: hex/#####/#S.E#/#####".into(), "line 1", "the only board"),
        (cells("S.E") + "/board: cells", "line 5", "set it once"),
        (cells("S.+.E.M"), "", "cannot go with bridges"),
    ] {
        let message = parsed(&rows).unwrap_err();
        assert!(message.contains(spot) && message.contains(cause), "{rows}: {message}");
    }
}
