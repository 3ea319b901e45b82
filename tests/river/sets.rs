//! Stating puzzles, generating sets, and scoring replies.

use crate::{Folder, river, river_reading};
use river_crossing::catalogue::Arena;
use river_crossing::generate::{self, Entry, Kind, Request};
use river_crossing::report::Statement;
use river_crossing::search::Solver;
use river_crossing::text::Scribe;
use river_crossing::{check::Referee, file};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::fs;

#[test]
fn each_shape_of_rule_has_its_sentence() {
    let cast = "seats = 2\ncycle = 3\n[cast]\nold_man = { weight = 9 }\nAnn = { group = 'girl', weight = 1 }\n\
                Bea = { group = 'girl', weight = 1 }\nfox = { count = 2, weight = 1 }\nhen = { count = 3, weight = 1 }";
    for (never, scope, sentence) in [
        (
            "fox and hen and not old_man",
            "anywhere",
            "None of the foxes may be with any of the hens unless the old man is there.",
        ),
        ("Ann + Bea and old_man", "banks", "The old man may not be with Ann or Bea."),
        ("Ann and not old_man and Bea < 1", "boat", "Ann may not be in the boat unless the old man or Bea is aboard."),
        ("Ann and Bea and everyone == 2", "left", "Ann may not be alone with Bea on the left bank."),
        ("hen < fox and hen != 0", "anywhere", "Wherever there are any hens, the foxes may not outnumber them."),
        (
            "Ann and girl",
            "banks",
            "These must never all be true at once: Ann is there; at least one of the girls is there.",
        ),
        ("fox > Ann and Ann", "anywhere", "Ann may not be with two or more of the foxes."),
        (
            "old_man and girl and not Ann",
            "banks",
            "The old man may not be with any of the other girls unless Ann is there.",
        ),
        ("Ann and previous.Ann", "boat", "Ann may not cross twice running."),
        ("not boat", "banks", "These must never all be true at once: someone is there; the boat is not there."),
        (
            "3 >= phase + weight",
            "boat",
            "It must never happen that the crossing's number in the cycle plus the total weight in the boat is at most 3.",
        ),
        (
            "2 * fox + 1 != previous.hen",
            "boat",
            "It must never happen that 2 times the number of foxes in the boat is not the number of hens aboard on the previous crossing minus 1.",
        ),
    ] {
        let (arena, text) = (Arena::new(), format!("{cast}\n[[rule]]\nnever = '{never}'\nwhere = '{scope}'"));
        let puzzle = file::parse(&arena, "p", &text).unwrap();
        assert_eq!(Statement::new(&Scribe::new(&puzzle, None).unwrap()).rules[0].sentence, sentence);
    }
}

#[test]
fn the_story_comes_first_and_the_key_last() {
    let folder = Folder::with("story = \"\"\"\nOnce upon\na time.\n\"\"\"\nseats = 2\n[cast]\nhiker = { count = 3 }");
    let text = folder.river("describe p.toml --key").succeeds().out;
    assert!(text.starts_with("Once upon\na time.\n\nA river"), "{text}");
    assert!(text.ends_with("3. 2*hiker to right\nOptimal plans: 1.\nStates that can be reached: 6.\n"), "{text}");
    assert!(folder.river("show p.toml").out.contains(r#"story = "Once upon\na time.\n""#));
}

#[test]
fn names_that_would_clash_are_quoted_and_memory_is_in_words() {
    let folder = Folder::with("seats = 2\n[cast]\nhen = { count = 2 }\nhens = { count = 2 }\nboat = { trips = 2 }");
    let text = folder.river("describe p.toml").succeeds().out;
    assert!(text.contains(r#"2 "hen"s, 2 "hens"s and "boat" start"#), "{text}");
    let folder = Folder::with("seats = 2\n[cast]\nA = { trips = 3 }\nB = {}");
    let text =
        crate::run(crate::command("describe p.toml --from").arg("B <- A {trips A}").current_dir(&folder.0), "").out;
    assert!(text.contains("made already: A has been aboard for 1 crossing."), "{text}");
}

/// Solves it again, with and without each rule.
fn assert_is_as_it_says(entry: &Entry, request: &Request) {
    let arena = Arena::new();
    let puzzle = file::parse(&arena, "p", &entry.metadata.puzzle).unwrap();
    let solver = Solver::new(&puzzle).unwrap();
    let plan = solver.optimal_plan().unwrap();
    assert_eq!(
        plan.as_ref().map(|plan| (plan.crossings(), plan.time)),
        entry.metadata.crossings.zip(entry.metadata.time)
    );
    assert_eq!(solver.count_optimal(), Ok(entry.metadata.optimal_plans));
    assert_eq!(solver.reachable().unwrap().len(), entry.metadata.states);
    assert!(plan.is_none_or(|plan| request.crossings.contains(&(plan.crossings() as u32))));
    assert!(request.cast.contains(&(puzzle.cast.total_heads() as u32)));
    assert!(solver.obstacle().is_none() && entry.metadata.states > 4);
    for without in solver.plans_without_each_rule() {
        assert_ne!(without.unwrap().map(|plan| plan.time), entry.metadata.time, "{}", entry.metadata.puzzle);
    }
    let verdict = Referee::new(Scribe::new(&puzzle, None).unwrap()).check(&entry.answer).unwrap();
    assert_eq!(verdict.score(), Some(1.0));
}

#[test]
fn a_set_is_what_was_asked_for() {
    let request = Request { count: 150, impossible: 30, crossings: 9..=13, cast: 5..=7, ..Request::default() };
    let set = generate::set(&request, |_| {}).unwrap();
    set.iter().for_each(|entry| assert_is_as_it_says(entry, &request));
    assert_eq!(set.iter().filter(|entry| entry.metadata.time.is_none()).count(), 30);
    assert_eq!(set.iter().map(|entry| entry.metadata.kind).collect::<HashSet<_>>().len(), Kind::ALL.len());
    assert!(set[..75].iter().any(|entry| entry.metadata.time.is_none()));

    let request = Request { count: 8, unique: true, ..Request::default() };
    for entry in generate::set(&request, |_| {}).unwrap() {
        assert_is_as_it_says(&entry, &request);
        assert_eq!(entry.metadata.optimal_plans, 1);
    }
}

#[test]
fn a_seed_fixes_the_set_and_a_hopeless_request_writes_nothing() {
    let [first, again, other] =
        [1, 1, 2].map(|seed| river(&format!("generate --count 20 --seed {seed}")).succeeds().out);
    assert!(first == again && first != other);
    let folder = Folder::with("");
    folder
        .river("generate --count 50 --cast 3 --kind conflicts --crossings 3..9 -o set.jsonl")
        .fails(3, &["of the 50", "--cast"]);
    assert!(!folder.path("set.jsonl").exists());
    river("generate --crossings 9..3").fails(2, &["lower end first"]);
    river("generate --crossings 8 --kind times").fails(2, &["odd number"]);
    river("generate --cast 40").fails(2, &["from 2 to 12"]);
}

#[test]
fn the_gradebook_has_a_row_for_everyone() {
    let folder = Folder::with("");
    let set = river("generate --count 3")
        .succeeds()
        .out
        .replace(r#""id":"2""#, r#""id":"=cmd""#)
        .replace(r#""id":"3""#, r#""id":3"#);
    fs::write(folder.path("set.jsonl"), format!("\u{feff}{}\r\n", set.replace('\n', "\r\n"))).unwrap();
    let first: Value = serde_json::from_str(set.lines().next().unwrap()).unwrap();
    fs::write(folder.path("1.txt"), first["answer"].as_str().unwrap()).unwrap();
    fs::write(folder.path("3.md"), "Impossible").unwrap();
    fs::write(folder.path("+x.txt"), "").unwrap();
    let marks = folder.river("score set.jsonl 1.txt 3.md +x.txt").succeeds().out;
    let rows: Vec<String> = marks.lines().map(|row| row.split(',').take(3).collect::<Vec<_>>().join(",")).collect();
    assert_eq!(rows, ["id,verdict,score", "1,optimal,1.0", "'=cmd,missing,0.0", "3,gave_up,0.0", "'+x,unmatched,"]);

    assert_eq!(folder.river("solve set.jsonl:1 --json").json()["time"], first["metadata"]["time"]);
    folder.river("solve set.jsonl:9").fails(2, &["no puzzle with the id `9`"]);
    folder.river("solve set.jsonl").fails(2, &["set.jsonl:1"]);
    folder.river("graph set.jsonl:1 --format dot -o set.jsonl").fails(2, &["the puzzle itself"]);
    fs::write(folder.path("twice.jsonl"), set.repeat(2)).unwrap();
    folder.river("score twice.jsonl").fails(2, &["twice.jsonl:4", "used twice"]);
}

#[test]
fn a_bad_line_gets_a_verdict_and_the_stream_goes_on() {
    let puzzle = "seats = 2\n[cast]\nann = {}\nbob = {}";
    let lines = [
        json!({"puzzle": puzzle, "reply": "<answer>1. ann + bob</answer> @"}).to_string().replace('@', r"\ud83d"),
        json!({"puzzle": puzzle, "reply": null}).to_string(),
        "{not json".into(),
        String::new(),
        json!({"puzzle": "seets = 2", "reply": "Impossible"}).to_string(),
        json!({"puzzle": puzzle.replace('2', "1"), "reply": "Impossible"}).to_string(),
    ];
    let out = river_reading("score", lines.join("\n")).succeeds().out;
    let verdicts: Vec<Value> =
        out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].clone()).collect();
    assert_eq!(verdicts, ["optimal", "unreadable", "unreadable", "unreadable", "unreadable", "impossible"]);
}
