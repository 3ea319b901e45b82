//! The explorer. The library does the work; this program reads arguments, opens files and picks the exit status.

mod args;
mod commands;
mod destination;
mod failure;
mod input;
mod progress;
mod setup;
mod terminal;

use clap::Parser;
use failure::Failure;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;
use terminal::Terminal;

fn main() -> ExitCode {
    let progress = progress::Progress::new();
    let mut terminal = Terminal::new(&progress);
    let result = match args::Cli::try_parse() {
        Ok(cli) => commands::run(cli.command, &mut terminal, &progress),
        Err(usage) if usage.use_stderr() => usage.exit(),
        Err(help) => help.print().and_then(|()| std::io::stdout().flush()).map_err(Failure::Write),
    };
    let flushed = terminal.out.flush();
    progress.stop();
    match result.and(flushed.map_err(Failure::from)) {
        // A broken pipe means that the reader has seen enough, as with `| head`.
        Err(failure) if !matches!(&failure, Failure::Write(error) if error.kind() == ErrorKind::BrokenPipe) => {
            terminal::complain("error", &failure);
            ExitCode::from(failure.exit_status())
        }
        _ => ExitCode::from(terminal.status),
    }
}
