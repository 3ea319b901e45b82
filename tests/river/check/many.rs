//! Several plans at once.

use super::assert_has;
use crate::{Folder, command, judge_cases, river, river_reading};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

const BEST: &str = "G, -, W, G, C, -, G";

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn grades(lines: &str) -> Vec<String> {
    objects(lines).iter().map(|verdict| verdict["verdict"].as_str().unwrap().into()).collect()
}

#[test]
fn files_get_a_row_each_and_the_worst_status() {
    let folder = Folder::with("");
    for (name, plan) in [("ann", BEST), ("bob", "G, W"), ("cy", "Let the goat swim.")] {
        std::fs::write(folder.path(name), plan).unwrap();
    }
    for (files, status, summary) in [
        ("ann ann", 0, "2 plans: 2 optimal"),
        ("bob ann", 1, "2 plans: 1 optimal, 1 illegal"),
        ("cy missing bob ann", 2, "4 plans: 1 optimal, 1 illegal, 2 unreadable"),
    ] {
        let ran = folder.river(&format!("check wolf-goat-cabbage {files}"));
        assert_eq!((ran.status, ran.out.lines().last()), (status, Some(summary)));
        let verdicts = objects(&folder.river(&format!("check wolf-goat-cabbage --json {files}")).out);
        assert!(verdicts.iter().map(|verdict| verdict["source"].as_str().unwrap()).eq(files.split(' ')));
    }
}

#[test]
fn every_plan_that_solve_lists_is_read_back() {
    let wider = ["island", "island-bypass", "mended-boat", "tired", "steady-loads", "day-and-night", "only-the-goat"];
    let classic = ["boatman", "missionaries", "missionaries:2,1 --seats 3", "torch", "couples:2", "island:2"];
    for puzzle in wider.map(|name| format!("../wider/{name}.toml")).into_iter().chain(classic.map(String::from)) {
        for list in ["--ties", "--all"].into_iter().filter(|&list| list == "--ties" || !puzzle.contains("island")) {
            let solve = |options| river(&format!("solve {puzzle} {list} --limit 5 {options}")).succeeds().out;
            let plans = objects(&solve("--json"));
            for text in ["", "--json", "--notation arrows"].map(solve) {
                let verdicts = objects(&river_reading(&format!("check {puzzle} --json"), &text).succeeds().out);
                let times = |objects: &[Value]| objects.iter().map(|plan| plan["time"].clone()).collect::<Vec<_>>();
                assert_eq!(times(&verdicts), times(&plans), "{puzzle}\n{text}");
            }
        }
    }
}

#[test]
fn the_judges_output_is_read_back() {
    let (_, output) =
        judge_cases().into_iter().find(|(input, _)| input.starts_with("MWGC -> ....\n.... <- MWGC")).unwrap();
    assert_eq!(grades(&river_reading("check wolf-goat-cabbage --json", output).succeeds().out), ["optimal"; 2]);
}

#[test]
fn each_line_gets_a_verdict_in_order() {
    let lines = format!("{BEST}\r\n\"1. G\\n2. W\"\nfox\n\n[[\"G\"]]");
    let utf_16: Vec<u8> = format!("\u{feff}{lines}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [lines.into_bytes(), utf_16] {
        let ran = river_reading("check wolf-goat-cabbage --each-line", input);
        assert_eq!(grades(&ran.out), ["optimal", "illegal", "unreadable", "unfinished", "unfinished"]);
        let unreadable = &objects(&ran.out)[2];
        assert_has(unreadable, &json!({"line": 3, "legal": null}));
        assert_eq!((ran.status, &unreadable["error"]["kind"]), (2, &json!("unreadable")));
    }
}

#[test]
fn a_program_can_wait_for_each_answer() {
    let mut command = command("check wolf-goat-cabbage --each-line");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut plans, mut answers) = (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for (plan, grade) in [("G", "unfinished"), (BEST, "optimal")] {
        writeln!(plans, "{plan}").unwrap();
        assert_eq!(grades(&answers.next().unwrap().unwrap()), [grade]);
    }
    drop(plans);
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
