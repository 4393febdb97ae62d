//! `clew levels`: lists the road.

use super::{Failure, failure::to_stdout};
use crate::{
    levels::{RoadLevel, Title},
    words::Said,
};

#[derive(clap::Args)]
pub struct Args {
    /// Print each level's chapter, name and code as JSON
    #[arg(long)]
    json: bool,
}

#[derive(serde::Serialize)]
struct Row {
    chapter: String,
    name: String,
    code: String,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let row = |level: RoadLevel| Row {
        chapter: level.chapter().said(),
        name: Title::Road(level).said(),
        code: level.source().to_string(),
    };
    let rows: Vec<Row> = RoadLevel::all().map(row).collect();
    to_stdout(|out| match args.json {
        true => writeln!(out, "{}", serde_json::to_string(&rows)?),
        false => rows
            .iter()
            .try_for_each(|Row { chapter, name, code }| writeln!(out, "{chapter:14}{name:24}{code}")),
    })
}
