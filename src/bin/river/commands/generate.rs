//! `river generate`

use crate::destination;
use crate::failure::{Failure, Result};
use crate::progress::Progress;
use crate::terminal::Terminal;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use river_crossing::generate::{self, Kind, Request};
use river_crossing::json;
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  river generate --count 30 --crossings 9..13 -o set.jsonl\n  \
        river generate --count 100 --impossible 20 --kind conflicts,islands --seed 7")]
pub struct Args {
    /// How many puzzles
    #[arg(long, value_name = "N", default_value_t = Request::default().count)]
    count: u32,
    /// The same seed gives the same set
    #[arg(long, value_name = "S", default_value_t = Request::default().seed)]
    seed: u64,
    /// How many crossings an optimal plan has, both ends included
    #[arg(long, value_name = "A..B", value_parser = range, default_value = written(Request::default().crossings))]
    crossings: RangeInclusive<u32>,
    /// How many are in the cast
    #[arg(long, value_name = "A..B", value_parser = range, default_value = written(Request::default().cast))]
    cast: RangeInclusive<u32>,
    /// The kinds of puzzle, by default all
    #[arg(long, value_name = "K,...", value_delimiter = ',', ignore_case = true, value_parser = kinds())]
    kind: Vec<Kind>,
    /// How many of them have no plan
    #[arg(long, value_name = "N", default_value_t = 0)]
    impossible: u32,
    /// Each has exactly one optimal plan
    #[arg(long)]
    unique: bool,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn range(text: &str) -> std::result::Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    let ends = least.trim().parse().ok().zip(most.trim_start_matches('=').trim().parse().ok());
    ends.map(|(least, most)| least..=most).ok_or("it is a number, or a range such as 9..17")
}

fn written(range: RangeInclusive<u32>) -> &'static str {
    format!("{}..{}", range.start(), range.end()).leak()
}

fn kinds() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::ALL.map(Kind::name)).try_map(|name| name.parse::<Kind>())
}

pub fn run(args: Args, terminal: &mut Terminal, progress: &Progress) -> Result<()> {
    let Args { count, seed, crossings, cast, kind, impossible, unique, output } = args;
    destination::format_of(output.as_deref(), &[("jsonl", ()), ("json", ()), ("ndjson", ())], "")?;
    let kinds = if kind.is_empty() { Kind::ALL.into() } else { kind };
    let request = Request { count, seed, crossings, cast, kinds, impossible, unique };
    let set =
        generate::set(&request, |found| progress.show("generating", found, "puzzles")).map_err(
            |error| match error {
                generate::Error::TooFew { .. } => Failure::Limit(error.to_string()),
                _ => Failure::BadInput(error.to_string()),
            },
        )?;
    destination::write_at_most(output.as_deref(), u64::MAX, terminal, |out| {
        Ok(set.iter().try_for_each(|entry| json::write(entry, &mut *out))?)
    })
}
