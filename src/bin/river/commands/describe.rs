//! `river describe`

use crate::args::SearchArgs;
use crate::failure::Result;
use crate::setup::Setup;
use crate::terminal::Terminal;
use river_crossing::report::{self, Statement, Tone};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  river describe family\n  river describe set.jsonl:17 --key")]
pub struct Args {
    /// Add an optimal plan, the numbers of plans and states, and what each rule costs
    #[arg(long)]
    pub key: bool,
    #[command(flatten)]
    pub common: SearchArgs,
}

pub fn run(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    let out = &mut terminal.out;
    for line in Statement::new(&setup.scribe).to_string().lines() {
        out.line(Tone::Plain, line)?;
    }
    if args.key {
        out.end_line()?;
        report::answer_key(&setup.scribe, &setup.solver()?, out)?;
    }
    Ok(())
}
