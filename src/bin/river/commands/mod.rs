//! One file a command.

mod bake;
mod check;
mod count;
mod export;
mod graph;
mod list;
mod plan_writer;
mod prove;
mod show;
mod solve;
mod step_control;
mod trace;
mod trace_json;
mod trace_text;

use crate::args::{Command, River, SearchArgs};
use crate::failure::Result;
use crate::output::Output;
use crate::progress::Progress;
use crate::setup::{self, Setup};
use clap::CommandFactory;
use river_crossing::catalogue::Arena;

pub fn run(command: Command, out: &mut Output, progress: &Progress) -> Result<()> {
    let arena = Arena::new();
    let setup = |args: &SearchArgs| Setup::new(&arena, args, progress);
    match command {
        Command::Solve(args) => solve::run(&args, &setup(&args.common)?, out)?,
        Command::Prove(args) => prove::run(&args, &setup(&args.common)?, out)?,
        Command::Check(args) => check::run(&args, &setup(&args.common)?, out)?,
        Command::Count(args) => count::run(&args, &setup(&args.common)?, out)?,
        Command::Trace(args) => trace::run(&args, &setup(&args.common)?, out)?,
        Command::Graph(args) => graph::run(&args, &setup(&args.common)?, out)?,
        Command::Bake(args) => bake::run(&setup(&args)?, out)?,
        Command::List => list::run(out)?,
        Command::Show(args) => show::run(&setup::load_puzzle(&arena, &args)?, out)?,
        Command::Export { lang } => export::run(lang, out),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut River::command(), "river", &mut script);
            out.text += &String::from_utf8_lossy(&script);
        }
    }
    Ok(())
}
