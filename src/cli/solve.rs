//! `clew solve`: prints a shortest route.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::{
    Failure,
    failure::{note, to_stdout},
    level_arg::LevelArg,
    progress::with_progress,
};
use crate::{
    formats::{text, written_centre},
    maze::Pos,
    rules::{Level, Move, Outcome, Route, State, shortest_route, step, tiles_crossed, twists, walk},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    level: LevelArg,
    /// Start on this tile; 0,0 is top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: Option<Pos>,
    /// Make this tile the only exit
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Option<Pos>,
    /// Play these moves first, such as RRDDL
    #[arg(long, value_name = "ROUTE")]
    after: Option<Route>,
    /// Print the moves, the route, its twists and its path as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let input = args.level.open(args.from, args.to)?;
    let mut level = with_progress(|task| input.build(task))?.built.level;
    if args.from.is_some() || args.to.is_some() {
        if !level.board().is_square() {
            return Err(Failure::Usage(
                "--from and --to name tiles, which only squares have; change start or exits in the JSON"
                    .into(),
            ));
        }
        level = level.with_ends(args.from, args.to)?;
    }
    let from = play(&level, args.after.as_ref().unwrap_or(&Route::default()))?;
    let Some(route) = with_progress(|task| shortest_route(&level, from, task))? else {
        if args.json {
            to_stdout(|out| {
                writeln!(out, r#"{{"moves": null, "route": null, "twists": null, "path": null}}"#)
            })?;
        }
        let is_caught = Outcome::of(&level, from) == Outcome::Caught;
        return Err(Failure::NoRoute(if is_caught {
            "no route: the Minotaur has caught you"
        } else {
            "no route leads to an exit"
        }));
    };
    if !args.json {
        return to_stdout(|out| write_plain(&level, from, &route, out));
    }
    // Among walls alone, every move of a shortest route gets nearer.
    let twists = if level.has_mechanics() { with_progress(|task| twists(&level, from, task))? } else { None };
    to_stdout(|out| write_json(&level, from, &route, twists.unwrap_or(0), out))
}

/// Plays moves as the game would, where a blocked one does nothing.
fn play(level: &Level, moves: &Route) -> Result<State, Failure> {
    let mut state = level.start();
    let mut blocked = Vec::new();
    for (number, &made) in (1..).zip(moves.iter()) {
        match (Outcome::of(level, state), step(level, state, made)) {
            (Outcome::Won, _) => {
                return Err(Failure::Usage(format!("move {number} of --after comes after the level is won")));
            }
            (Outcome::Caught, _) => break,
            (_, Some(step)) => state = step.state,
            (_, None) => blocked.push(number),
        }
    }
    if let Some(first) = blocked.first() {
        note(format_args!(
            "clew: {} of the --after moves were blocked and did nothing, first move {first}",
            blocked.len()
        ));
    }
    Ok(state)
}

fn write_json(level: &Level, from: State, route: &Route, twists: u32, out: &mut dyn Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, out);
    write!(out, r#"{{"moves": {}, "route": "{route}", "twists": {twists}, "path": "#, route.len())?;
    for (index, State { at, .. }) in [from].into_iter().chain(walk(level, from, route)).enumerate() {
        out.write_all(if index == 0 { b"[" } else { b"," })?;
        match level.board() {
            board if board.is_square() => serde_json::to_writer(&mut out, &[at.x, at.y])?,
            board => serde_json::to_writer(&mut out, &written_centre(board, at))?,
        }
    }
    writeln!(out, "]}}")?;
    out.flush()
}

fn write_plain(level: &Level, from: State, route: &Route, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{} move{}\n{route}", route.len(), if route.len() == 1 { "" } else { "s" })?;
    // Away from a terminal, what fits a common one is drawn.
    let (rows, columns) = console::Term::stdout().size_checked().unwrap_or((50, 100));
    if level.board().is_square()
        && level.grid().width() <= columns.into()
        && level.grid().height() <= usize::from(rows).max(50)
    {
        let maze = text::to_string(level, &tiles_crossed(level, from, route));
        out.write_all(maze.replace('.', &console::style('.').yellow().bold().to_string()).as_bytes())?;
    }
    if io::stdout().is_terminal() {
        let waits = if route.contains(&Move::Wait) { ", W wait" } else { "" };
        let tiles = if level.is_drawn_as_cells() { "; two moves make a cell" } else { "" };
        writeln!(out, "{}", console::style(format!("U up, D down, L left, R right{waits}{tiles}")).dim())?;
    }
    Ok(())
}
