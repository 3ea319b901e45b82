use crate::{Folder, command, river};
use serde_json::json;
use std::io::Read;
use std::process::Stdio;

#[test]
fn bad_input_names_the_value_and_the_remedy() {
    for (arguments, phrases) in [
        ("solve misionaries", &["`misionaries`", "did you mean `missionaries`"][..]),
        ("solve nowhere.toml", &["`nowhere.toml`", "river list"]),
        ("solve missionaries:0,0", &["missionaries:0,0", "count of 1 or more"]),
        ("solve missionaries:3,3,3", &["missionaries[:M,C]"]),
        ("solve missionaries:-1,3", &["`-1`", "whole number"]),
        ("solve family:2", &["write it as `family`"]),
        ("solve torch:1,0", &["at least 1"]),
        ("solve couples:4000000000", &["too large"]),
        ("solve missionaries --seats 0", &["'0'", "--seats"]),
        ("solve missionaries --notation roman", &["roman", "counts, arrows, banks"]),
        ("solve missionaries --notation banks", &["sole rower", "use `arrows`"]),
        ("solve couples --from 3M3C1", &["--from", "one-letter"]),
        ("solve missionaries --from 4M3C1", &["`4M3C1`", "exactly 3 of `missionary`"]),
        ("solve missionaries --from 3M1", &["`cannibal`"]),
        ("solve missionaries --to 3M3C2", &["--to", "like `3M3C1`"]),
        ("solve missionaries --from 3M3X1", &["`X`", "cannibal (C)"]),
        ("solve missionaries --order MMM", &["`MMM`", "too many aboard"]),
    ] {
        let ran = river(arguments);
        ran.fails(2, phrases);
        assert_eq!(ran.out, "");
    }
}

#[test]
fn no_plan_comes_with_its_reason() {
    for (arguments, reason) in [
        ("missionaries:2,3", "the start is unsafe: the missionaries are outnumbered (on the left bank)"),
        ("missionaries --to 1M2C0", "the goal is unsafe"),
        ("couples:4", "only 44 states can be reached"),
        ("couples:4", "wife4 is with another's husband and without her own"),
        ("missionaries --from 3M3C0", "nobody who rows is on the right bank"),
        ("missionaries:2,0 --seats 1", "the boat's limits"),
    ] {
        let ran = river(&format!("solve {arguments}"));
        assert!(ran.status == 1 && ran.out.contains(reason), "{ran:?}");
        assert_eq!(river(&format!("solve {arguments} --ties --json")).json()["solvable"], false);
        for command in ["prove", "count", "trace --repeats seen", "graph", "graph --format svg"] {
            river(&format!("{command} {arguments}")).succeeds();
        }
        river(&format!("bake {arguments}")).fails(0, &["has no plan"]);
    }
}

#[test]
fn a_start_that_is_the_goal_is_a_plan_of_no_crossings() {
    let expected = json!({"solvable": true, "crossings": 0, "time": 0, "plan": [], "states": ["0M0C0"]});
    for option in ["", "--ties", "--all"] {
        assert_eq!(river(&format!("solve missionaries --from 0M0C0 --json {option}")).succeeds().json(), expected);
    }
    assert_eq!(river("count missionaries --from 0M0C0 --all").out, "1\n");
}

#[test]
fn order_and_limit() {
    let third = |options: &str| {
        river(&format!("solve wolf-goat-cabbage --json {options}")).succeeds().json()["plan"][2].clone()
    };
    assert_eq!(third("--ties --limit 1"), json!(["man", "wolf"]));
    assert_eq!(third("--all --limit 1 --order C"), json!(["man", "cabbage"]));
    assert_eq!(third("--order -,W"), json!(["man", "wolf"]));
    assert_eq!(river("solve torch:1,1,1,1,1,1,1,1,1 --ties --limit 3 --json").succeeds().out.lines().count(), 3);
}

#[test]
fn a_closed_pipe_ends_the_output_quietly() {
    for (arguments, status) in [
        ("solve torch:1,1,1,1,1,1,1,1,1,1 --ties", 0),
        ("trace couples:6 --seats 3 --all", 0),
        ("prove missionaries:9000,0", 1),
    ] {
        let mut child = command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), vec![]));
    }
}

#[test]
fn a_pipe_gets_no_colour() {
    let ran = crate::run(command("trace boatman").env("CLICOLOR_FORCE", "1"), "").succeeds();
    assert!(ran.out.contains("unsafe") && !ran.out.contains('\u{1b}'));
}

#[test]
fn every_listed_puzzle_solves_and_help_has_examples() {
    let list = river("list").succeeds().out;
    assert_eq!(list.lines().count(), 9);
    for line in list.lines() {
        river(&format!("solve {}", line.split([' ', '[']).next().unwrap())).succeeds();
    }
    for command in
        ["", "solve", "count", "prove", "trace", "graph", "check", "play", "show", "bake", "export", "completions"]
    {
        assert!(river(&format!("{command} --help")).succeeds().out.contains("Example"));
    }
    assert!(river("completions zsh").succeeds().out.contains("--max-states"));
}

#[test]
fn a_reason_drawn_from_a_sample_claims_no_more_than_it_knows() {
    let wall = "[[rule]]\nnever = 'a > 30000 and a < 30010'\nbecause = 'the wall'\n";
    let file =
        format!("seats = 2\n[cast]\na = {{ count = 100000 }}\n{wall}{}", "[[rule]]\nnever = 'a < 0'\n".repeat(200));
    let said = Folder::with(file).river("solve p.toml").out;
    assert!(said.contains("the wall") || said.contains("the goal is not among them"), "{said}");
}

#[test]
fn ties_need_no_more_states_than_solve_to_find_no_plan() {
    let folder = Folder::with("seats = 2\n[cast]\na = { count = 9000 }\n[[rule]]\nnever = 'a > 5 and a < 20'");
    assert_eq!(folder.river("solve p.toml --to 4000a0 --ties --max-states 100").status, 1);
}

#[test]
fn loads_that_the_boat_may_not_carry_are_explained() {
    for command in ["prove", "trace", "graph"] {
        let said = river(&format!("{command} missionaries:6,6 --seats 3")).succeeds().out;
        assert!(said.contains("The boat never carries MCC: the missionaries are outnumbered."));
    }
}

#[test]
fn a_puzzle_can_come_from_standard_input() {
    let ran = crate::river_reading("count -", river("show couples").out);
    assert_eq!(ran.succeeds().out, "486\n");
    crate::river_reading("solve -", "seets = 2").fails(2, &["standard input:1:1"]);
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_an_error() {
    for arguments in ["--help", "--version", "solve --help", "list", "solve boatman", "completions bash"] {
        let ran = command(arguments).stdout(std::fs::File::create("/dev/full").unwrap()).output().unwrap();
        assert_eq!(ran.status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn nothing_that_steers_a_terminal_is_printed() {
    let file = "../faults/control-characters.toml";
    for command in ["show", "solve", "solve --json", "prove", "prove --json", "trace --json", "graph", "bake"] {
        let said = river(&format!("{command} {file}")).out;
        assert!(!said.is_empty() && !said.contains(['\u{9b}', '\u{202e}']), "{command}");
    }
    let reason = river(&format!("solve {file} --json")).json()["reason"].clone();
    assert!(reason.as_str().unwrap().contains("\u{9b}2J"));
    assert!(Folder::with(river(&format!("show {file}")).out).river("show p.toml").out.contains(r"\u009B2J \u202E"));
}

#[test]
fn a_goal_has_memory_only_if_it_is_written() {
    let end = |memory: &str| {
        let goal = format!(". <- ann bob cal dee {memory}");
        let arguments = ["solve", "tests/data/wider/tired.toml", "--json", "--to", &goal];
        crate::run(std::process::Command::new(crate::RIVER).args(arguments), "").json()["states"].clone()
    };
    assert_eq!(end("").as_array().unwrap().len(), 6);
    assert_eq!(end("{trips ann bob 3*cal 3*dee}")[5], ". <- ann bob cal dee {trips ann bob 3*cal 3*dee}");
    assert!(end("{trips .}").is_null());
    let folder = crate::Folder::with("seats = 2\ncycle = 2\n[cast]\nM = { count = 2 }");
    assert_eq!(folder.river("solve p.toml --to {0,0} --json").succeeds().json()["crossings"], 1);
}
