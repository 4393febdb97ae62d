//! Breeds candidates for the road, with far more effort than a level start allows, for a person to choose from.
//!
//! `cargo run --release --no-default-features --example breed_knots -- 5x5 --twists 4 --minotaur`

use clap::Parser;
use clew::{
    formats::{Format, Named, pdf::Paper},
    levels::{Knot, Mechanics, Seed},
    maze::{Size, Task},
    rules::{Level, Outcome, Route, State, Winnable, onward_moves, shortest_route, twists, walk},
    words::print::{Page, print},
};

#[derive(Parser)]
struct Args {
    size: Size,
    #[arg(long)]
    twists: Option<u32>,
    #[arg(long)]
    minotaur: bool,
    #[arg(long, default_value_t = 0)]
    switches: u8,
    #[arg(long, default_value_t = 0)]
    ice: u8,
    #[arg(long, default_value_t = 0)]
    gems: u8,
    #[arg(long, default_value_t = 0)]
    keys: u8,
    #[arg(long, default_value_t = 0)]
    portals: u8,
    #[arg(long, default_value_t = 0)]
    gates: u32,
    #[arg(long, default_value_t = 0)]
    fog: u8,
    /// How many times a level start's work each candidate gets
    #[arg(long, default_value_t = 4)]
    effort: usize,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u32,
    #[arg(long, default_value_t = 8)]
    breed: u32,
    /// How many to print, the most tempting first
    #[arg(long, default_value_t = 3)]
    show: usize,
}

/// How many moves off the route look safe and yet lose the level.
fn temptations(level: &Level, route: &Route, task: &Task) -> Option<usize> {
    let winnable = Winnable::of(level, task).ok()?;
    let states: Vec<State> = [level.start()].into_iter().chain(walk(level, level.start(), route)).collect();
    let steps = states.split_last()?.1.iter().flat_map(|&state| onward_moves(level, state, None));
    Some(steps.filter(|(_, step)| step.outcome == Outcome::Playing && !winnable.contains(step.state)).count())
}

fn main() -> std::io::Result<()> {
    let (args, task) = (Args::parse(), &Task::default());
    let Args { size, minotaur, switches, ice, gems, keys, portals, gates, fog, .. } = args;
    let mechanics = Mechanics { minotaur, ice, gems, keys, portals, gates, fog, loops: 0 };
    let breed = |seed| {
        let level = Knot { size, seed: Seed(seed), mechanics, switches, twists: args.twists }
            .breed(args.effort, task)
            .ok()?;
        let route = shortest_route(&level, level.start(), task).ok()??;
        let (twists, temptations) =
            (twists(&level, level.start(), task).ok()??, temptations(&level, &route, task)?);
        Some((twists, temptations, route, Named::new(level.into(), None, None)))
    };
    let mut candidates: Vec<_> = (args.seed..args.seed + args.breed).filter_map(breed).collect();
    candidates.sort_by_key(|&(twists, temptations, ref route, _)| {
        std::cmp::Reverse((twists, 100 * temptations / route.len()))
    });
    for (twists, temptations, route, Named { built, source, title }) in candidates.iter().take(args.show) {
        println!("\n{}", source.as_ref().map(ToString::to_string).unwrap_or_default());
        println!("{twists} twists, {temptations} tempting losses, {} moves: {route}", route.len());
        let page = Page { level: &built.level, title, source: None, route: Vec::new() };
        print(&[page], Format::Text, Paper::default(), &mut std::io::stdout(), task)?;
    }
    Ok(())
}
