//! Whole replies: thinking, drafts, sentences and claims.

use super::assert_has;
use crate::{Folder, command, river_reading, run};
use serde_json::{Value, json};

const BEST: &str = "1. G\n2. -\n3. W\n4. G\n5. C\n6. -\n7. G";

fn scored(puzzle: &str, reply: &str) -> (Value, i32) {
    let ran = river_reading(&format!("check {puzzle} --each-line"), json!(reply).to_string());
    (ran.json(), ran.status)
}

#[test]
fn the_samples_get_a_verdict_that_they_allow() {
    let samples: Vec<Value> = serde_json::from_str(include_str!("../../data/replies/index.json")).unwrap();
    for sample in samples {
        let [puzzle, plan] = ["puzzle", "plan"].map(|key| sample[key].as_str().unwrap());
        let (arguments, input) = match std::fs::read_to_string(format!("tests/data/replies/{plan}")) {
            Ok(reply) => (format!("check {puzzle} --each-line"), json!(reply).to_string()),
            Err(_) => (format!("check {puzzle} {plan} --json"), String::new()),
        };
        let ran = run(command(&arguments).current_dir("tests/data/replies"), input);
        assert!(sample["allowed"].as_array().unwrap().contains(&ran.json()["verdict"]), "{plan}: {ran:?}");
    }
}

#[test]
fn each_verdict_has_its_score_and_status() {
    for (puzzle, reply, verdict, score, status) in [
        ("torch", "1 2; 1; 1 5; 1; 1 10", "complete", json!(17.0 / 19.0), 0),
        ("missionaries:4,4", "There is no solution.", "impossible", json!(1.0), 0),
        ("missionaries:2,3", "Impossible because the start is unsafe", "impossible", json!(1.0), 0),
        ("missionaries", "**Final answer:** it's impossible.", "gave_up", json!(0.0), 1),
        ("missionaries:4,4 --max-states 3", "No plan", "unknown", json!(null), 3),
        ("missionaries:4,4 --legal-only", "No plan", "unknown", json!(null), 3),
        ("missionaries:4,4", "It is not impossible.", "unreadable", json!(0.0), 2),
        ("missionaries:4,4", "Is it impossible?", "unreadable", json!(0.0), 2),
        ("missionaries:4,4", "Impossible: false", "unreadable", json!(0.0), 2),
        ("missionaries:4,4", "I have no plan.", "unreadable", json!(0.0), 2),
        ("missionaries:4,4", "Impossible.\nWait, actually it can be done.", "unreadable", json!(0.0), 2),
        ("missionaries:4,4", r#"{"solvable":false,"plan":null}"#, "impossible", json!(1.0), 0),
        ("torch:1,2", r#"{"plan":[[1,2]],"answer":"impossible"}"#, "unreadable", json!(0.0), 2),
        ("torch", "1. 1 and 2 min\n2. 2 returns", "unreadable", json!(0.0), 2),
        ("wolf-goat-cabbage", "Left: wolf, cabbage | Right: man, goat | Boat: left", "illegal", json!(0.0), 1),
    ] {
        let (json, actual) = scored(puzzle, reply);
        assert_has(&json, &json!({"verdict": verdict, "score": score}));
        assert_eq!(actual, status, "{reply}");
    }
}

#[test]
fn text_round_a_plan_is_skipped_unless_it_could_change_the_verdict() {
    for (reply, verdict) in [
        ("Here is how.\n\n@\n\nEveryone is safe now.", "optimal"),
        ("This looks impossible, but it is not.\n@", "optimal"),
        ("1. W\n2. -\nNo, again.\n@", "optimal"),
        ("@\nNo, again.\n1. W\n2. -", "illegal"),
        ("@\nThen he takes the goat home.", "unreadable"),
        ("@\nOn reflection I believe it is impossible.", "unreadable"),
        ("@\nIt is impossible.", "gave_up"),
        ("@\n\nman, wolf, goat, cabbage", "unreadable"),
        ("@\n\\boxed{7}", "unreadable"),
        ("@\nThen he returns alone.", "unreadable"),
        ("@\n### 8. Take the goat back", "unfinished"),
        ("@\n\nWhat about 5 crossings?\nImpossible.", "unreadable"),
        ("@\n\nAlternatively:\n3. C\n4. G", "unreadable"),
        ("Plan 1:\n1. W\nPlan 2:\n@", "optimal"),
        ("1. W\n\n@", "unreadable"),
        ("Step 0: man, wolf, goat, cabbage\n@", "unreadable"),
        ("The goat goes first.\nG, -, W, G, C, -, G", "unreadable"),
        ("G, -, W, G, C, -, G\n\nThe goat crosses first.", "unreadable"),
        ("G, -, W, G, C, -, G\n\nWolf, goat and cabbage", "unreadable"),
    ] {
        let json = scored("wolf-goat-cabbage", &reply.replace('@', BEST)).0;
        assert_eq!(json["verdict"], verdict, "{reply}: {json}");
    }
    let json = scored("torch", "Their times are\n- 1\n- 2\n- 5\n- 10\nand that is all that I know.").0;
    assert_eq!(json["verdict"], "unreadable");
}

#[test]
fn a_sentence_has_one_verb_and_no_other_words() {
    for (sentence, crossings) in [
        ("The farmer takes the goat across the river.", Some(1)),
        ("Cross with the sheep", Some(1)),
        ("Take the goat (the wolf stays)", Some(1)),
        ("Man crosses (carrying the goat)", None),
        ("Take the goat across (and the wolf)", None),
        ("The goat crosses alone", None),
        ("Take the goat to the first bank", None),
        ("Take the goat across then back", None),
        ("The man rows to the other side with the goat", Some(1)),
        ("Move man and goat from left to right", Some(1)),
        ("Bring the goat back", Some(0)),
        ("Take the goat across and return", None),
        ("Take the goat across and back", None),
        ("Do not take the goat", None),
        ("Take the goat, then the wolf", None),
        ("Take the goat or the wolf", None),
        ("Leave the goat", None),
    ] {
        assert_eq!(
            scored("wolf-goat-cabbage", &format!("1. {sentence}")).0["crossings"],
            json!(crossings),
            "{sentence}"
        );
    }
    assert_eq!(scored("adults-and-children", "1. A child crosses").0["state"], "2A1C0");
}

#[test]
fn an_alias_is_another_name_and_may_not_be_anyone_elses() {
    let folder = Folder::with("seats = 2\n[cast]\nbig_ape = { alias = ['old king', 'boss'] }\nann = {}");
    for plan in ["1. Big Ape and Ann", "old king + ann", "[['Boss', 'ann']]"] {
        assert_eq!(folder.river_reading("check p.toml --json", plan).json()["optimal"], true, "{plan}");
    }
    Folder::with("seats = 2\n[cast]\nbob = { alias = 'ann' }\nann = {}")
        .river("show p.toml")
        .fails(2, &["p.toml:3", "twice"]);
}

#[test]
fn tuples_that_are_right_only_in_another_order_are_refused() {
    let swapped = include_str!("../../data/replies/cannibals-first.txt");
    river_reading("check missionaries", swapped.split_once('\n').unwrap().1)
        .fails(2, &["(cannibal, missionary)", "(missionary, cannibal)"]);
}

#[test]
fn what_solve_says_of_an_impossible_puzzle_is_a_true_claim() {
    let folder = Folder::with("");
    folder.river("generate --count 10 --impossible 10 -o set.jsonl").succeeds();
    for id in 1..=10 {
        let said = folder.river(&format!("solve set.jsonl:{id}")).out;
        let verdict = folder.river_reading(&format!("check set.jsonl:{id} --json"), &said).json();
        assert_eq!(verdict["verdict"], "impossible", "{said}");
    }
    for because in ["the wrong one is left", "peace is impossible", "take ann across"] {
        let folder = Folder::with(format!(
            "seats = 2\n[cast]\nann = {{}}\nbob = {{}}\ncy = {{}}\n[[rule]]\nnever = 'everyone == 2'\nbecause = '{because}'"
        ));
        let said = folder.river("solve p.toml").out;
        assert!(said.contains(because));
        assert_eq!(folder.river_reading("check p.toml --json", &said).json()["verdict"], "impossible", "{said}");
    }
}

#[test]
fn a_step_with_a_strange_introduction_is_never_passed_over() {
    for (puzzle, reply) in [
        ("missionaries", "3M3C1\nThen 2M2C0\nThen 3M2C1"),
        ("missionaries", "331\nWe go on.\nUsing production 3 we get to 220"),
        ("missionaries", "Our opening gives us 2M2C0\n3M2C1\n3M0C0"),
        ("missionaries", "3M3C1\nRule 5: two cannibals cross -> 3M1C0"),
        ("wolf-goat-cabbage", "Rule 1: take the wolf across\nG\n-\nW\nG\nC\n-\nG"),
    ] {
        assert_eq!(scored(puzzle, reply).0["verdict"], "unreadable", "{reply}");
    }
    let with_a_remark = crate::river("solve missionaries").out + "We have arrived at 0M0C0 safely";
    assert_eq!(scored("missionaries", &with_a_remark).0["verdict"], "optimal");
}
