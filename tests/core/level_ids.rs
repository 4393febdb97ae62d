//! The ids that drawn levels are stored under never change. These are the ones that 1.0 gave.

use clew::attempt::LevelId;

use crate::drawn::level;

#[test]
fn drawn_levels_keep_their_ids() {
    for (rows, id) in [
        ("#######/#S * E#/#######", "drawn_b9c53a2d16df2f2d"),
        (".../S.E/...", "drawn_4637aa6acc91374e"),
        ("..S#/..E#", "drawn_6a8de17be2c10f86"),
        ("S#./E#.", "drawn_1aa4d05c037b5bda"),
        ("#S#/.../#E#", "drawn_0010aef874267aab"),
        ("ES..M", "drawn_9162ccdbce7e54b5"),
        ("Ecc/vS.", "drawn_11c4c4b6f876a5f3"),
        ("Sab./###E", "drawn_b1b6242d1f619986"),
        ("fog: 3/S.~.E", "drawn_c1c0505b14de1d91"),
    ] {
        assert_eq!(LevelId::of_drawn(&level(rows)).to_string(), id, "{rows}");
    }
}
