//! `river play`, without a browser. `scripts/page-check` plays the pages.

use crate::model::{Model, SMALL};
use crate::{Folder, HOSTILE, command, river, run};
use river_crossing::catalogue::Arena;
use river_crossing::draw::page::Page;
use river_crossing::position::Position;
use river_crossing::search::Solver;
use river_crossing::text::Scribe;
use river_crossing::{Crossing, Fault, Party, Puzzle, State, file};
use serde_json::{Value, json};
use std::fs;

const PLACES_AND_MEMORY: &str = r#"
seats = 2
max_weight = 4
cycle = 2
places = ["left", "island", "right"]
routes = [["left", "island"], ["island", "right"], ["left", "right"]]
[cast]
ann = { weight = 1, trips = 3, time = 2 }
bob = { weight = 3, time = 5 }
hen = { weight = 2, count = 2, rows = false }
[[rule]]
never = "previous.hen and hen and phase == 2"
where = "boat"
[[rule]]
never = "hen > 1 and not boat"
where = "island"
"#;

/// The data in a page, cut where a browser would cut it.
fn baked(html: &str) -> Value {
    let (_, rest) = html.split_once(r#"id="baked">"#).unwrap();
    serde_json::from_str(rest.split_once("</script").unwrap().0).unwrap()
}

fn baked_from(folder: &Folder, arguments: &str) -> Value {
    baked(&folder.river(&format!("play {arguments} -o -")).succeeds().out)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn index(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn party(puzzle: &Puzzle, counts: &Value) -> Party {
    let add = |party, (role, count)| puzzle.cast.add(party, role, index(count) as u32).unwrap();
    list(counts).iter().enumerate().fold(Party::NOBODY, add)
}

#[track_caller]
fn assert_refuses(page: &Value, outcome: &Value, fault: Fault) {
    let refusal = &page["refusals"][!outcome.as_i64().unwrap() as usize];
    let says = |phrase| refusal["text"].as_str().unwrap().contains(phrase);
    let breaks = |rule: usize, place: Option<usize>| refusal["rule"] == rule && refusal["place"] == json!(place);
    let is_right = match fault {
        Fault::OnBank(breach) => breaks(breach.rule, Some(breach.place.index())),
        Fault::InBoat(rule) => breaks(rule, None),
        Fault::TooMany => says("too many"),
        Fault::TooHeavy => says("too heavy"),
        Fault::NobodyRows => says("nobody rows"),
        Fault::Tired(role) => says("may make only") && refusal["blamed"] == json!([role]),
        _ => false,
    };
    assert!(is_right, "{refusal} for {fault:?}");
}

fn compare_boarding(page: &Value, puzzle: &Puzzle, loads: &[Party]) {
    assert_eq!(loads[0], Party::NOBODY);
    for (baked, &load) in list(&page["loads"]).iter().zip(loads) {
        assert!(baked["time"] == puzzle.cast.time(load) && baked["weight"] == puzzle.cast.weight(load));
        for (role, outcome) in list(&baked["board"]).iter().enumerate() {
            let fuller = puzzle.cast.add(load, role, 1);
            match fuller.and_then(|fuller| puzzle.boat_fault(fuller)) {
                Some(fault @ (Fault::TooMany | Fault::TooHeavy)) => assert_refuses(page, outcome, fault),
                _ => assert_eq!(outcome.as_u64().map(|next| loads[next as usize]), fuller),
            }
        }
    }
}

/// Follows every crossing in the page from the start, beside the referee. Returns the page's states.
fn compare_with_referee(page: &Value, puzzle: &Puzzle) -> Vec<State> {
    let places: Vec<_> = puzzle.each_place().collect();
    let loads: Vec<Party> = list(&page["loads"]).iter().map(|load| party(puzzle, &load["party"])).collect();
    compare_boarding(page, puzzle, &loads);

    let mut states: Vec<Option<State>> = vec![None; list(&page["states"]).len()];
    states[0] = Some(puzzle.start);
    let mut waiting = vec![0];
    while let Some(number) = waiting.pop() {
        let (baked, state) = (&page["states"][number], states[number].unwrap());
        assert_eq!(list(&page["goals"]).contains(&json!(number)), puzzle.is_goal(state));
        let boat = places[index(&baked["boat"])];
        assert_eq!(boat, puzzle.boat(state));
        for &place in &places {
            assert_eq!(party(puzzle, &baked["parties"][place.index()]), puzzle.party_at(state, place));
        }

        let can_board = loads.iter().filter(|&&load| puzzle.cast.includes(puzzle.party_at(state, boat), load));
        let expected = if puzzle.is_goal(state) { 0 } else { can_board.count() * puzzle.exits(boat).count() };
        assert_eq!(list(&baked["crossings"]).len(), expected);
        for crossing in list(&baked["crossings"]) {
            match puzzle.make(state, Crossing { load: loads[index(&crossing[0])], to: places[index(&crossing[1])] }) {
                Ok(next) => match states[index(&crossing[2])].replace(next) {
                    Some(known) => assert_eq!(known, next),
                    None => waiting.push(index(&crossing[2])),
                },
                Err(fault) => assert_refuses(page, &crossing[2], fault),
            }
        }
    }
    states.into_iter().map(Option::unwrap).collect()
}

/// Compares the page's verdicts with the referee's, and its answers with the solver's.
fn compare(page: &Value, puzzle: &Puzzle) {
    let solver = Solver::new(puzzle).unwrap();
    for (baked, state) in list(&page["states"]).iter().zip(compare_with_referee(page, puzzle)) {
        let time_left = solver.plan_from(&Position::of(puzzle, state)).unwrap().map(|plan| plan.time);
        assert_eq!(baked["timeLeft"].as_u64(), time_left);
        if let Some(time_left @ 1..) = time_left {
            let best = &baked["crossings"][index(&baked["best"])];
            let rest = time_left - puzzle.cast.time(party(puzzle, &page["loads"][index(&best[0])]["party"]));
            assert_eq!(page["states"][index(&best[2])]["timeLeft"], rest);
        }
    }
    assert_eq!(page["noPlan"].is_null(), page["states"][0]["timeLeft"].is_u64());
}

#[test]
fn the_page_agrees_with_the_referee_and_the_solver() {
    let (arena, folder) = (Arena::new(), Folder::with(PLACES_AND_MEMORY));
    for name in ["family", "missionaries", "missionaries:4,4", "torch", "adults-and-children", "island:3"] {
        compare(&baked_from(&folder, name), &file::built_in(&arena, name).unwrap());
    }
    compare(&baked_from(&folder, "p.toml"), &file::load(&arena, folder.path("p.toml")).unwrap().puzzle);
}

#[test]
fn so_do_the_pages_of_random_puzzles() {
    for seed in 0..300 {
        let (arena, mut html) = (Arena::new(), Vec::new());
        let puzzle = Model::random(seed, &SMALL).puzzle(&arena);
        let page = Page::new(&Scribe::new(&puzzle, None).unwrap(), &Solver::new(&puzzle).unwrap()).unwrap();
        page.write(&mut html).unwrap();
        if puzzle.is_safe(puzzle.start) {
            println!("seed {seed}");
            compare(&baked(str::from_utf8(&html).unwrap()), &puzzle);
        }
    }
}

#[test]
fn a_page_without_answers_plays_the_same_and_holds_none() {
    let (arena, folder) = (Arena::new(), Folder::with(""));
    for name in ["family", "missionaries:4,4", "torch", "island:3"] {
        let page = baked_from(&folder, &format!("{name} --no-answers"));
        let states = compare_with_referee(&page, &file::built_in(&arena, name).unwrap());
        for key in ["timeLeft", "best", "noPlan"] {
            assert!(!page.to_string().contains(&format!("\"{key}\"")), "{name} has {key}");
        }
        // Neither the states nor the refusals are in the order that a search met them.
        assert!(states[1..].is_sorted());
        let boardings = list(&page["loads"]).iter().flat_map(|load| list(&load["board"]));
        let crossings = list(&page["states"]).iter().flat_map(|state| list(&state["crossings"]));
        let mut newest = 0;
        for outcome in boardings.chain(crossings.map(|crossing| &crossing[2])).filter_map(Value::as_i64) {
            assert!(outcome >= newest - 1);
            newest = newest.min(outcome);
        }
    }
}

#[test]
fn routes_scopes_and_memory_are_there_to_show() {
    let page = baked_from(&Folder::with(PLACES_AND_MEMORY), "p.toml");
    assert!(page["statement"].to_string().contains("between the left bank and the island, or between"));
    let says = |rule: usize, scope| page["rules"][rule]["sentence"].as_str().unwrap().contains(scope);
    assert!(says(0, "in the boat") && says(1, "at the island"));
    let takes_ann = |crossing: &&Value| page["loads"][index(&crossing[0])]["party"] == json!([1, 0, 0]);
    let ann_crosses = list(&page["states"][0]["crossings"]).iter().find(takes_ann).unwrap();
    let after_ann = &page["states"][index(&ann_crosses[2])];
    assert_eq!(page["loads"][index(&after_ann["previous"])]["party"], json!([1, 0, 0]));
    assert!(after_ann["phase"] == 2 && after_ann["tripsLeft"] == json!([2, null, null]));
}

#[test]
fn from_an_unsafe_start_every_crossing_is_refused() {
    let page = baked_from(&Folder::with(""), "missionaries --from 1M3C1");
    assert_eq!(list(&page["states"]).len(), 1);
    assert_eq!(page["refusals"].as_array().unwrap().last().unwrap(), &json!({"rule": 0, "place": 0, "blamed": [0, 1]}));
    assert!(page["noPlan"].as_str().unwrap().starts_with("the start is unsafe"));
}

#[test]
fn users_words_stay_in_the_data() {
    let (arena, folder) = (Arena::new(), Folder::with(HOSTILE.replace("@LOADS@", r#"<!-- /*SCRIPT*/ \"BAKED\""#)));
    let puzzle = file::load(&arena, folder.path("p.toml")).unwrap().puzzle;
    let (hostile, tame) = (folder.river("play p.toml -o -").succeeds().out, river("play boatman -o -").out);
    let page = baked(&hostile);
    assert!(page["title"] == puzzle.title && page["rules"][0]["because"] == puzzle.rules[0].because);
    assert_eq!(hostile.matches('<').count(), tame.matches('<').count());
    assert_eq!(hostile.lines().zip(tame.lines()).filter(|(one, other)| one != other).count(), 1);
}

#[test]
fn the_familys_page_is_under_100_kb() {
    let folder = Folder::with("");
    assert_eq!(folder.river("play family -o family.html").succeeds().out, "");
    assert!((10_000..100_000).contains(&fs::metadata(folder.path("family.html")).unwrap().len()));
}

#[test]
fn a_puzzle_past_the_limits_leaves_no_file() {
    let folder = Folder::with("");
    folder.river("play missionaries:1000,500 -o p.html").fails(3, &["over 20000 states", "smaller cast"]);
    folder.river("play couples:12 --seats 12 -o p.html").fails(3, &["over 500000 moves"]);
    folder.river("play couples:100 -o p.html").fails(2, &["the cast is too large"]);
    assert!(!folder.path("p.html").exists());
    folder.river("play family -o p.svg").fails(2, &[".html"]);
}

#[test]
fn a_goal_that_is_reached_in_many_ways_counts_once_against_the_limit() {
    // The rocks never move. They make the states too sparse for an array, so that the sweep may forget some.
    let folder = Folder::with(
        r#"
max_weight = 12
[cast]
captain = { weight = 1 }
sailor = { count = 6600, to = "any", weight = 1 }
rock = { count = 1000, rows = false, to = "left", weight = 100 }
[[rule]]
never = "not captain and sailor > 2"
where = "boat"
"#,
    );
    assert_eq!(list(&baked_from(&folder, "p.toml --no-answers")["states"]).len(), 19_801);
}

#[test]
fn rules_that_are_slow_to_ask_do_not_count_as_moves() {
    let cast: String = (0..8).map(|index| format!("p{index} = {{ weight = {} }}\n", 60 + 2 * index)).collect();
    // Every weight is even, so none of these is ever broken.
    let rules: String = (0..40).map(|index| format!("[[rule]]\nnever = 'weight == {}'\n", 101 + 2 * index)).collect();
    let folder = Folder::with(format!("seats = 2\nplaces = ['left', 'isle', 'right']\n[cast]\n{cast}{rules}"));
    assert_eq!(list(&baked_from(&folder, "p.toml --no-answers")["states"]).len(), 18_899);
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_file_the_page_goes_to_the_browser() {
    let folder = Folder::with("");
    let with = |browser| run(command("play boatman").env("BROWSER", browser).env("TMPDIR", folder.path("")), "");
    let opened = with("true").succeeds().out;
    let html = fs::read_to_string(opened.trim().strip_prefix("The page is ").unwrap()).unwrap();
    assert_eq!(baked(&html)["states"][0]["timeLeft"], 7);
    for broken in ["./no-such-browser", "false"].map(with) {
        broken.fails(2, &["cannot start a browser", ".html yourself"]);
        assert!(broken.out.starts_with("The page is "));
    }
}

#[test]
#[cfg(unix)]
fn a_browser_may_write_to_standard_error_after_the_command_has_ended() {
    let folder = Folder::with("");
    let browser = folder.path("browser");
    let script = "(read go < go; echo noise >&2; echo alive > report) &";
    let setup = format!("mkfifo go report; printf '#!/bin/sh\\n{script}' > browser; chmod +x browser");
    let shell = |script: &str| run(std::process::Command::new("sh").args(["-c", script]).current_dir(&folder.0), "");
    shell(&setup).succeeds();
    run(command("play boatman").current_dir(&folder.0).env("BROWSER", browser).env("TMPDIR", folder.path("")), "")
        .succeeds();
    assert_eq!(shell("echo > go; timeout 60 cat report").out, "alive\n");
}
