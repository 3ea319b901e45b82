//! The explorer. The library does the work; this program reads, prints and picks the exit status.

mod args;
mod built_in;
mod commands;
mod draw;
mod failure;
mod input;
mod json_plan;
mod output;
mod progress;
mod puzzle_file;
mod setup;

use clap::Parser;
use failure::Failure;
use output::Output;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

/// What a command that ran to its end has to say.
#[derive(Clone, Copy)]
enum Outcome {
    Yes = 0,
    No = 1,
}

impl From<bool> for Outcome {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

fn main() -> ExitCode {
    let command = args::River::parse().command;
    let progress = progress::Progress::new();
    let mut output = Output::standard(&progress);
    let result = commands::run(command, &mut output, &progress);
    let flushed = output.flush();
    progress.stop();
    let failure = match (result, flushed) {
        (Ok(_), Err(error)) if error.kind() != ErrorKind::BrokenPipe => Failure::Write(error),
        (Ok(outcome), _) => return ExitCode::from(outcome as u8),
        // The reader has seen enough, as with `| head`.
        (Err(Failure::Write(error)), _) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        (Err(failure), _) => failure,
    };
    let lines: Vec<String> = failure.to_string().lines().map(|line| output::plain(line).into()).collect();
    // With standard error gone too, the exit status is all that is left.
    let _ = writeln!(std::io::stderr(), "error: {}", lines.join("\n"));
    ExitCode::from(failure.exit_status())
}
