//! `river export`

use crate::args::Lang;
use river_crossing::judge::{self, State};
use std::io::{self, Write};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  river export --lang c > judge.c")]
pub struct Args {
    /// The language
    #[arg(long, ignore_case = true)]
    lang: Lang,
}

pub fn run(args: &Args, out: &mut impl Write) -> io::Result<()> {
    let mut lines = vec![String::new()];
    for (start, goal) in State::pairs() {
        for solution in judge::lookup(start, goal).solutions() {
            if lines[lines.len() - 1].len() > 85 {
                lines.push(String::new());
            }
            let digits: String = solution.iter().map(|state| format!("{:x}", state.bits())).collect();
            let last = lines.len() - 1;
            lines[last] += &(digits + " ");
        }
    }
    let source = match args.lang {
        Lang::C => include_str!("../templates/judge.c.txt").replace("@SOLUTIONS@", &lines.join("\"\n    \"")),
        Lang::Rust => {
            include_str!("../templates/judge.rs.txt").replace("@SOLUTIONS@", &lines.join("\n").replace(" \n", "\n"))
        }
    };
    out.write_all(source.as_bytes())
}
