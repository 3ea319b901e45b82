//! `river score`

use crate::failure::{Failure, Result};
use crate::input::{name_of, open, read_plan};
use crate::terminal::Terminal;
use river_crossing::check::{self, Set, Submission};
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  river score set.jsonl homework/* > marks.csv\n  river score < replies.jsonl\n\n\
        With no arguments, each line of standard input is {\"puzzle\": TEXT, \"reply\": TEXT}, and gets a JSON verdict.")]
pub struct Args {
    /// A set from `river generate`
    set: Option<PathBuf>,
    /// Replies. A file's name, less its extension, is its puzzle's id
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args, terminal: &mut Terminal) -> Result<()> {
    // The output grows only with the input.
    terminal.out.limit(u64::MAX);
    let Some(path) = &args.set else {
        return check::score_each_line("standard input", std::io::stdin(), &mut terminal.out)
            .map_err(Failure::in_stream);
    };
    let set = Set::read(&name_of(path), open(path)?)?;
    let submissions: Vec<Submission> = args.files.iter().map(|path| submission(path)).collect();
    Ok(check::gradebook(&set, &submissions, &mut terminal.out)?)
}

fn submission(path: &Path) -> Submission {
    let source = name_of(path).into_owned();
    let reply = read_plan(path, str::to_owned).map_err(|failure| failure.to_string());
    Submission { id: path.file_stem().unwrap_or_default().to_string_lossy().into(), source, reply }
}
