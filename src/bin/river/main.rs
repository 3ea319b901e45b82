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

fn main() -> ExitCode {
    let command = args::River::parse().command;
    let progress = progress::Progress::new();
    let mut output = Output::standard(&progress);
    let result = commands::run(command, &mut output, &progress);
    let flushed = output.flush();
    progress.stop();
    let failure = match result.and(flushed.map_err(Failure::Write)) {
        // A broken pipe means that the reader has seen enough, as with `| head`.
        Err(failure) if !matches!(&failure, Failure::Write(error) if error.kind() == ErrorKind::BrokenPipe) => failure,
        _ => return ExitCode::from(u8::from(output.answer_is_no)),
    };
    let lines: Vec<String> = failure.to_string().lines().map(|line| output::plain(line).into()).collect();
    // With standard error gone too, the exit status is all that is left.
    let _ = writeln!(std::io::stderr(), "error: {}", lines.join("\n"));
    ExitCode::from(failure.exit_status())
}
