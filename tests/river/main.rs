//! The `river` program, tested from outside.

mod builders;
mod check;
mod docs;
mod drawings;
mod export;
mod generated_code;
mod known_answers;
mod large_casts;
mod library;
mod limits;
#[path = "../model/mod.rs"]
mod model;
mod no_plan;
mod options;
mod play;
mod puzzle_files;
mod sets;
mod trace;

use serde_json::Value;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

const RIVER: &str = env!("CARGO_BIN_EXE_river");

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    fn json(&self) -> Value {
        serde_json::from_str(self.out.lines().last().unwrap_or_else(|| panic!("{self:?}"))).unwrap()
    }

    #[track_caller]
    fn succeeds(self) -> Self {
        assert_eq!((self.status, &self.err[..]), (0, ""), "{self:?}");
        self
    }

    #[track_caller]
    fn fails(&self, status: i32, phrases: &[&str]) {
        assert_eq!(self.status, status, "{self:?}");
        for phrase in phrases {
            assert!(self.err.contains(phrase), "no {phrase:?} in {}", self.err);
        }
    }
}

fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // The program may end without reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().expect("no signal"), out: text(output.stdout), err: text(output.stderr) }
}

/// Arguments are split at spaces, and `~` stands for a space within one.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(RIVER);
    command.args(arguments.split_whitespace().map(|argument| argument.replace('~', " ")));
    command.current_dir("tests/data/puzzles");
    command
}

fn river(arguments: &str) -> Ran {
    run(&mut command(arguments), "")
}

fn river_reading(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    run(&mut command(arguments), input)
}

/// A folder with a puzzle in it called `p.toml`.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(puzzle: impl AsRef<[u8]>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        std::fs::write(folder.path("p.toml"), puzzle).unwrap();
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn river(&self, arguments: &str) -> Ran {
        self.river_reading(arguments, "")
    }

    fn river_reading(&self, arguments: &str, input: &str) -> Ran {
        run(command(arguments).current_dir(&self.0), input)
    }
}

/// A puzzle whose words try to break out of whatever they are put in.
const HOSTILE: &str = r#"
title = "</title><script>&amp; \" \\N */ \u202e \u001b[31m @LOADS@\nMWGC\r} \u0000\uFFFF\\"
seats = 2
[cast]
fn = {}
"狼" = { rows = false }
"chèvre" = { rows = false }
[[rule]]
never = "狼 and chèvre and not fn"
because = "a < b & \"c\" ]]> \\\n<b>"
"#;

fn judge_cases() -> Vec<(String, String)> {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/judge-answers.json")).unwrap();
    cases.iter().map(|case| (case["input"].as_str().unwrap().into(), case["output"].as_str().unwrap().into())).collect()
}
