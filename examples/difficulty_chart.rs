//! Prints the chart of the Journey's difficulty that `docs/playing.md` shows, as SVG.

use clew::{
    levels::{Difficulty, JourneyLevel, Series, Source},
    maze::Task,
    rules::shortest_route,
    words::Said,
};
use strum::VariantArray;

const LEVELS: u32 = 80;
const BAR: u32 = 11;
const LEFT: u32 = 50;
const BASE: u32 = 230;

fn seconds(level: JourneyLevel) -> u32 {
    let level = Source::Journey(level).build(&Task::default()).expect("Journey levels can be made").level;
    let best = Task::unwatched(|task| shortest_route(&level, level.start(), task)).expect("and won");
    Difficulty::of(&level, &best).seconds()
}

fn main() {
    let right = LEFT + LEVELS * BAR;
    println!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} 275" font-family="sans-serif" font-size="11">"#,
        right + 15
    );
    println!(r##"<rect width="100%" height="100%" fill="#fdf8ef"/>"##);
    for time in [0, 60, 120, 180] {
        let y = BASE - time;
        println!(
            r##"<path d="M{LEFT} {y}H{right}" stroke="#d8cdb9"/><text x="44" y="{}" text-anchor="end">{time} s</text>"##,
            y + 4
        );
    }
    for (series, colour) in Series::VARIANTS.iter().zip(["#d6382c", "#574e55"].iter().cycle()) {
        let (first, left) = (*series.numbers().start(), |number: u32| LEFT + (number - 1) * BAR);
        let name = series.said();
        let name = name.trim_start_matches("The ").split(' ').next().unwrap_or_default();
        println!(
            r#"<text x="{0}" y="246">{first}</text><text x="{0}" y="262" fill="{colour}">{name}</text>"#,
            left(first)
        );
        for level in series.levels().take_while(|level| level.number() <= LEVELS) {
            let (x, height) = (left(level.number()), seconds(level));
            println!(
                r#"<rect x="{x}" y="{}" width="9" height="{height}" rx="2" fill="{colour}"/>"#,
                BASE - height
            );
        }
    }
    println!("</svg>");
}
