//! `river count`

use crate::args::SearchArgs;
use crate::failure::Result;
use crate::setup::Setup;
use crate::terminal::Terminal;
use river_crossing::json;
use river_crossing::report::Tone;
use river_crossing::search::BigUint;

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  river count missionaries:100,95\n  river count missionaries:5,5 --seats 3 --all")]
pub struct Args {
    /// Count every loop-free plan
    #[arg(long)]
    pub all: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub common: SearchArgs,
}

pub fn run(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    let solver = setup.solver()?;
    let out = &mut terminal.out;
    let plans = if args.all { solver.count_all()?.to_string() } else { solver.count_optimal::<BigUint>()?.to_string() };
    Ok(if args.json { json::write(&serde_json::json!({ "plans": plans }), out) } else { out.line(Tone::Plain, plans) }?)
}
