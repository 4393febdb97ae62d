//! Prints the median twists and times of fresh 6x6 knots, for `docs/performance.md`.

use std::time::Instant;

use clew::{
    levels::{Knot, Mechanics, Seed},
    maze::Task,
    rules::{shortest_route, twists},
};

fn main() {
    const NONE: Mechanics = Mechanics::NONE;
    const MINOTAUR: Mechanics = Mechanics { minotaur: true, ..NONE };
    let seeds = std::env::args().nth(1).and_then(|seeds| seeds.parse().ok()).unwrap_or(31);
    println!("{:24} twists: least, median   moves   ms: median, most   refused", "");
    for (name, mechanics, switches) in [
        ("Minotaur", MINOTAUR, 0),
        ("Switches", NONE, 4),
        ("Two switches", NONE, 2),
        ("Ice", Mechanics { ice: 100, ..NONE }, 0),
        ("Minotaur and switches", MINOTAUR, 2),
        ("Minotaur and ice", Mechanics { ice: 100, ..MINOTAUR }, 0),
        ("Gems and keys", Mechanics { gems: 3, keys: 2, ..NONE }, 0),
        ("Portals and gates", Mechanics { portals: 2, gates: 4, ..NONE }, 0),
    ] {
        let measure = |_| {
            let (started, task) = (Instant::now(), &Task::default());
            let level =
                Knot { size: Knot::default_size(), seed: Seed::random(), mechanics, switches, twists: None }
                    .build(task)
                    .ok()?;
            let millis = started.elapsed().as_millis() as usize;
            Some([
                twists(&level, level.start(), task).ok()?? as usize,
                shortest_route(&level, level.start(), task).ok()??.len(),
                millis,
            ])
        };
        let knots: Vec<[usize; 3]> = (0..seeds).filter_map(measure).collect();
        let ranked = |column: usize, halves: usize| {
            let mut values: Vec<_> = knots.iter().map(|knot| knot[column]).collect();
            values.sort_unstable();
            values.get(values.len().saturating_sub(1) * halves / 2).copied().unwrap_or(0)
        };
        let figures =
            [ranked(0, 0), ranked(0, 1), ranked(1, 1), ranked(2, 1), ranked(2, 2), seeds - knots.len()];
        println!("{name:29}{}", figures.map(|figure| format!("{figure:9}")).concat());
    }
}
