//! `river export`

use crate::args::Language;
use crate::output::Output;
use river_crossing::judge::{self, State};

pub fn run(language: Language, out: &mut Output) {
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
    out.text += &match language {
        Language::C => include_str!("../templates/judge.c.txt").replace("@SOLUTIONS@", &lines.join("\"\n    \"")),
        Language::Rust => {
            include_str!("../templates/judge.rs.txt").replace("@SOLUTIONS@", &lines.join("\n").replace(" \n", "\n"))
        }
    };
}
