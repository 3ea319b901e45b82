//! One file a command, with its own options.

pub mod bake;
pub mod check;
pub mod count;
pub mod describe;
pub mod export;
pub mod generate;
pub mod graph;
mod list;
pub mod play;
pub mod prove;
pub mod score;
pub mod solve;
mod step_control;
pub mod trace;

use crate::args::{Cli, Command, SearchArgs};
use crate::failure::Result;
use crate::progress::Progress;
use crate::setup::Setup;
use crate::terminal::Terminal;
use clap::CommandFactory;
use river_crossing::catalogue::Arena;
use std::io::Write;

pub fn run(command: Command, terminal: &mut Terminal, progress: &Progress) -> Result<()> {
    let arena = Arena::new();
    let mut with = |common: &SearchArgs, run: &dyn Fn(&Setup, &mut Terminal) -> Result<()>| {
        let setup = Setup::new(&arena, common, progress)?;
        terminal.out.limit(setup.max_output());
        run(&setup, terminal)
    };
    match command {
        Command::Solve(args) => with(&args.common, &|setup, terminal| solve::run(&args, setup, terminal)),
        Command::Count(args) => with(&args.common, &|setup, terminal| count::run(&args, setup, terminal)),
        Command::Prove(args) => with(&args.common, &|setup, terminal| prove::run(&args, setup, terminal)),
        Command::Trace(args) => with(&args.common, &|setup, terminal| trace::run(&args, setup, terminal)),
        Command::Graph(args) => with(&args.common, &|setup, terminal| graph::run(&args, setup, terminal)),
        Command::Play(args) => with(&args.common, &|setup, terminal| play::run(&args, setup, terminal)),
        Command::Check(args) => with(&args.common, &|setup, terminal| check::run(&args, setup, terminal)),
        Command::Bake(args) => with(&args.common, &|setup, terminal| bake::run(&args, setup, terminal)),
        Command::Show(args) => {
            with(&args.into(), &|setup, terminal| Ok(river_crossing::file::write(setup.puzzle, &mut terminal.out)?))
        }
        Command::Describe(args) => with(&args.common, &|setup, terminal| describe::run(&args, setup, terminal)),
        Command::Generate(args) => generate::run(args, terminal, progress),
        Command::Score(args) => score::run(&args, terminal),
        Command::List => Ok(list::run(&mut terminal.out)?),
        Command::Export(args) => Ok(export::run(&args, &mut terminal.out)?),
        Command::Completions { shell } => {
            // The generator panics if its writer fails.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "river", &mut script);
            Ok(terminal.out.write_all(&script)?)
        }
    }
}
