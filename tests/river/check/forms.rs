//! The ways that plans are written.

use super::assert_has;
use crate::{Folder, command, river_reading, run};
use serde_json::{Value, json};

fn in_brief(verdict: &Value) -> String {
    match verdict["error"]["crossing"].as_u64() {
        Some(crossing) => format!("illegal at {crossing}"),
        None => verdict["verdict"].as_str().unwrap().into(),
    }
}

#[track_caller]
fn assert_verdicts(puzzle: &str, rows: &[(&str, &str)]) {
    for (plan, expected) in rows {
        let ran = river_reading(&format!("check {puzzle} --json"), plan);
        assert_eq!((in_brief(&ran.json()).as_str(), ran.out.lines().count()), (*expected, 1), "{plan}\n{ran:?}");
    }
}

#[test]
fn the_samples_get_their_verdicts() {
    let samples: Vec<Value> = serde_json::from_str(include_str!("../../data/plans/index.json")).unwrap();
    for sample in samples {
        let [puzzle, plan, expected] = ["puzzle", "plan", "verdict"].map(|key| sample[key].as_str().unwrap());
        let ran = run(command(&format!("check {puzzle} {plan} --json")).current_dir("tests/data/plans"), "");
        let is_fairly_refused = ran.status == 2 && sample["may_refuse"] == true;
        assert!(is_fairly_refused || in_brief(&ran.json()) == expected, "{plan}: {ran:?}");
    }
}

#[test]
fn layout_decides_where_no_reading_is_complete() {
    let rows = [
        ("1. P1, P2\n2. P1", "unfinished"),
        ("- P1, P2\n- P3", "illegal at 2"),
        ("P1, P2 ->\n<- P1", "unfinished"),
        ("[1, 2]\n[1]\n[5, 10]", "unfinished"),
        ("P1, P2; P1; P3, P4", "unfinished"),
        ("1 P1 P2\n2 P1\n3 P3 P4", "unfinished"),
        ("P1, P2\nP1", "unreadable"),
    ];
    assert_verdicts("torch", &rows);
    river_reading("check torch", "P1, P2\nP1").fails(2, &["ambiguous", "`--as lines`", "`--as commas`"]);
    assert_verdicts("torch --as lines", &[("P1, P2\nP1", "unfinished")]);
    assert_verdicts("torch --as commas", &[("P1, P2\nP1", "illegal at 2")]);
    assert_verdicts("torch --as list", &[("P1 P2", "unreadable")]);
}

#[test]
fn a_direction_is_checked() {
    let rows = [
        ("1. G ->\n2. M ->\n3. W ->\n4. G ->\n5. C ->\n6. M ->\n7. G ->", "illegal at 2"),
        ("G -> M -> W -> G -> C -> M -> G", "optimal"),
        ("G ->\nM ->\nW", "unreadable"),
        ("<- MG", "illegal at 1"),
        ("MG (left to right)\nM (left to right)", "illegal at 2"),
        ("MG to the right\nM back", "unfinished"),
        (".W.C <- M.G.", "unfinished"),
        ("WC <- M\nMWC -> W", "unreadable"),
        ("<answer>G -> M -> W</answer>", "unfinished"),
    ];
    assert_verdicts("wolf-goat-cabbage", &rows);
    river_reading("check island:4", "1. W1 + W2 to island\n2. W1").fails(2, &["line 2", "where the boat goes"]);
}

#[test]
fn what_may_mean_something_else_is_refused() {
    let plans = [
        "CC - C - CC",
        "CC / C / CC",
        "cannibals",
        "(0,2)\n(0,1)",
        "(0,2,R)\n(0,1,L)",
        "(3,3,0)\n(2,2,1)",
        "(0,0,0)\n(1,1,1)",
        "1. CC\n2. X\n3. CC",
        "CC\nC\nThen two cannibals swim over.",
        "CC\nand so on\nCC",
        "1 missionary and 1 man eater\n1 missionary",
    ];
    assert_verdicts("missionaries", &plans.map(|plan| (plan, "unreadable")));
}

#[test]
fn states_in_any_brackets() {
    let plans = [
        "<3,3,1> -> <2,2,0> -> <3,2,1>",
        "{3, 3, L}; {2, 2, R}; {3, 2, L}",
        "3 3 W\n2 2 E\n3 2 W",
        "path = [(3, 3, 'L'), (2, 2, 'R'), (3, 2, 'L'),]",
        "[[3, 3, True], [2, 2, False], [3, 2, True]]",
    ];
    for plan in plans {
        assert_has(&super::verdict("missionaries", plan), &json!({"legal": true, "state": "3M2C1"}));
    }
}

#[test]
fn lists_are_parsed() {
    let plans = [
        r#"{"note": "5\" boat # 1", "to": "me", "plan": [["G"], []]}"#,
        r#"{"plan": {"plan": [["G"], []]}}"#,
        "moves: list[list[str]] = [  # it's (easy)\n  ['goat'],\n  [],\n]",
        r#"The answer is [["man", "goat"], ["man"]]."#,
    ];
    for plan in plans {
        assert_has(&super::verdict("wolf-goat-cabbage", plan), &json!({"crossings": 2, "read_as": "list"}));
    }
    for depth in ["[", "[['G'], ", "{'plan': ", r#"{"plan": "#] {
        river_reading("check wolf-goat-cabbage", depth.repeat(100_000)).fails(2, &["line 1"]);
    }
}

#[test]
fn every_verdict_mentions_skipped_text() {
    let read_as = |plan: &str| {
        let ran = river_reading("check wolf-goat-cabbage", format!("Homework 3\n{plan}\n\nThanks,\nAnn"));
        ran.out.lines().last().unwrap().to_owned()
    };
    assert_eq!(read_as("G"), "read as:  one load a line; skipped 3 lines before or after it, from line 1");
    assert_eq!(
        read_as("G, -, W, G, C, -, G"),
        "read as:  loads between commas; skipped 3 lines before or after it, from line 1"
    );
}

#[test]
fn a_name_wins_over_a_word_of_the_readers() {
    let folder = Folder::with("seats = 3\n[cast]\nstep = {}\nback = {}\nleft = {}\nthe = {}\ntwo = {}");
    let verdict = folder.river_reading("check p.toml --json", "step back left\nback\nback the two").succeeds().json();
    assert_eq!(verdict["optimal"], true);
}

#[test]
fn a_long_plan_may_change_its_layout() {
    let loops = "G\nG\n".repeat(10_000);
    let rows = [
        (&*format!("{loops}G, -, W, G, C, -, G"), "complete"),
        (&*format!("{loops}G\nW"), "illegal at 20002"),
        (&*format!("{}G, -", loops.replace('\n', ", ")), "unfinished"),
        (&*format!("{}(MWGC|)", "(MWGC|) -> (WC|MG) -> ".repeat(10_000)), "unfinished"),
    ];
    assert_verdicts("wolf-goat-cabbage", &rows);
}

#[test]
fn where_steps_are_numbered_other_names_are_not_crossings() {
    let six = "1. MG\n2. M\n3. MW\n4. MG\n5. MC\n6. M\n";
    let rows = [
        (&*format!("Characters:\n- man\n- wolf\n\nPlan:\n{six}7. MG"), "optimal"),
        (&format!("(c)\n{six}"), "unfinished"),
        (&format!("{six}7. MG\nLeft: -"), "optimal"),
        (&format!("{six}7. MG\n\n- MC"), "unreadable"),
        (&format!("{six}MG"), "unreadable"),
        ("MG, M\n2. MW\nMG, MC\nM\nMG", "unreadable"),
        (&format!("{six}Right: man, goat"), "unreadable"),
        ("1. MG ->\n   Left: W, C\n2. M <-", "unreadable"),
        ("1. MG -> (left: W, C)\n2. M <- (left: M, W, C)", "unfinished"),
        ("1. goat\n2.\n3. wolf", "unreadable"),
        ("Step 1:\nM, G\nStep 2:\nM", "unfinished"),
        ("(a) M, G\n(b) M\n(c) M, W\n(d) M", "illegal at 4"),
        ("1. G\nbye", "unfinished"),
    ];
    assert_verdicts("wolf-goat-cabbage", &rows);
}

#[test]
fn an_arrow_that_only_leads_on_is_no_direction() {
    let rows = [
        ("(MG) -> (M) -> (MW)", "unfinished"),
        ("1. MG -> 2. M -> 3. MW", "unreadable"),
        ("(MG) ->\n(M) ->\n(MW) ->", "illegal at 2"),
    ];
    assert_verdicts("wolf-goat-cabbage", &rows);
}

#[test]
fn the_task_is_not_part_of_the_plan() {
    let rows = [
        ("Start: (3,3,1)\nGoal: (0,0,0)\n(3,3,1)\n(2,2,0)", "unfinished"),
        ("(3,3,1)\n(2,2,0)\nGoal: (0,0,0)", "unreadable"),
    ];
    assert_verdicts("missionaries", &rows);
    assert_verdicts("actors:2", &[("Initial: [\"A_1\",\"a_1\",\"A_2\",\"a_2\"]\nI give up.", "unreadable")]);
    let rows = [
        ("Wolf, Goat and Cabbage\nG, -, W", "unfinished"),
        ("2027-01-04\nMG\nM", "unfinished"),
        ("(W,W,W,W)\n(E,W,E,W)", "unreadable"),
    ];
    assert_verdicts("wolf-goat-cabbage", &rows);
}

#[test]
fn a_whole_plan_on_one_line_is_not_one_load() {
    assert_verdicts("torch", &[("1+2 1 5+10", "unfinished"), ("1, 2; 1; 5, 10", "unfinished")]);
    assert_verdicts("wolf-goat-cabbage", &[("G, ., W, G", "unreadable")]);
    let two_plans = river_reading("check wolf-goat-cabbage", "G, -, W, G, C, -, G\nG, -, C, G, W, -, G").succeeds();
    assert!(two_plans.out.contains("2 plans: 2 optimal"), "{two_plans:?}");
}
