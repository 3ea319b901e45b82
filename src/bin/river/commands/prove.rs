//! `river prove`

use crate::args::{Search, SearchArgs, depth_or_breadth_first};
use crate::failure::Result;
use crate::setup::Setup;
use crate::terminal::{NO, Terminal, YES};
use river_crossing::json;
use river_crossing::report::{self, Proof};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  river prove missionaries:4,4\n  river prove couples:4 --search bfs")]
pub struct Args {
    /// The search that lists the paths
    #[arg(long, default_value = "dfs", ignore_case = true, value_parser = depth_or_breadth_first())]
    pub search: Search,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub common: SearchArgs,
}

pub fn run(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    let solver = setup.solver()?;
    let proof = Proof::new(&solver, &setup.scribe, args.search.into())?;
    terminal.status = if proof.plan.is_some() { NO } else { YES };
    Ok(if args.json { json::proof(&proof, &mut terminal.out) } else { report::proof(&proof, &mut terminal.out) }?)
}
