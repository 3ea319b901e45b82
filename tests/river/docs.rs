//! Runs every `console` block in the manual. A line of `...` there stands for any lines, and a
//! `toml` block that starts with `# NAME` is saved under that name.

#![cfg(unix)]

use crate::{Folder, RIVER, run};
use std::fs;
use std::path::Path;
use std::process::Command;

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [first, rest @ ..] => actual.first() == Some(first) && matches(rest, &actual[1..]),
    }
}

#[test]
fn the_output_shown_is_the_output() {
    let search_path = format!("{}:{}", Path::new(RIVER).parent().unwrap().display(), std::env::var("PATH").unwrap());
    let pages = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path()).chain(["README.md".into()]);
    let mut commands = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|extension| extension == "md")) {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), Folder::with(""));
        for block in text.split("```").skip(1).step_by(2) {
            if let Some(file) = block.strip_prefix("toml\n# ") {
                fs::write(folder.path(file.lines().next().unwrap()), format!("# {file}")).unwrap();
            }
            for example in block.strip_prefix("console").unwrap_or_default().split("\n$ ").skip(1) {
                let lines: Vec<&str> = example.lines().collect();
                let script = format!("{{ {}; }} 2>&1", lines[0]);
                let ran =
                    run(Command::new("sh").args(["-c", &script]).env("PATH", &search_path).current_dir(&folder.0), "");
                assert!(
                    matches(&lines[1..], &ran.out.lines().collect::<Vec<_>>()),
                    "{page:?}: {} prints\n{}",
                    lines[0],
                    ran.out
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 10);
}
