//! Casts far beyond one integer. `tests/data/README.md` gives the figures' sources.

use crate::{Folder, river};
use serde_json::Value;

#[test]
fn a_hundred_couples() {
    let solved = river("solve couples:100 --seats 4 --json").succeeds().json();
    assert_eq!((&solved["crossings"], &solved["states"]), (&197.into(), &Value::Null));
    let plans = river("count couples:100 --seats 4").succeeds().out;
    assert_eq!((plans.trim().len(), &plans[..20]), (448, "35364182552322046635"));
    assert_eq!(river("count couples:14 --seats 4").out, "1317057577889705314318656000000\n");

    for (seats, status, reachable) in
        [(4, 1, "7605903601369376408980219232248"), (3, 0, "2535301200456458802993406582550")]
    {
        let proved = river(&format!("prove couples:100 --seats {seats} --json"));
        let sizes = proved.json()["classes"]
            .as_array()
            .unwrap()
            .iter()
            .map(|class| class["size"].as_str().unwrap().parse::<u128>().unwrap())
            .sum::<u128>();
        assert_eq!((proved.status, &sizes.to_string()[..]), (status, reachable));
        assert_eq!(proved.json()["reachable_count"], reachable);
    }
    assert!(
        river("prove couples:100 --seats 3").succeeds().out.contains("  boat at left: 100 x (H1 W1 | .): 1 state\n")
    );
}

#[test]
fn teams_are_found_whatever_their_names_order_and_spelling() {
    let couples = 0..40;
    let mut cast: Vec<String> =
        couples.clone().flat_map(|n| [format!("x{n} = {{}}"), format!("y{} = {{}}", 99 - n)]).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut cast);
    let others = |n: u32| couples.clone().filter(move |&other| other != n).map(|other| format!("x{other}"));
    let by_pairs =
        couples.clone().flat_map(|n| others(n).map(move |other| format!("{other} and y{} and x{n} == 0", 99 - n)));
    let by_sums = couples
        .clone()
        .map(|n| format!("not x{n} and y{} >= 1 and 0 < {}", 99 - n, others(n).collect::<Vec<_>>().join(" + ")));
    for rules in [by_pairs.collect::<Vec<_>>(), by_sums.collect()] {
        let rules: String = rules.iter().map(|rule| format!("[[rule]]\nnever = '{rule}'\n")).collect();
        let folder = Folder::with(format!("seats = 4\n[cast]\n{}\n{rules}", cast.join("\n")));
        assert_eq!(
            folder.river("count p.toml --max-states 2000").succeeds().out,
            river("count couples:40 --seats 4").out
        );
    }
}

#[test]
fn named_hikers_of_two_weights_take_as_long_as_counted_ones() {
    let named: String =
        (0..50).map(|n| format!("h{n} = {{ weight = {} }}\n", if n % 5 < 2 { 50 } else { 80 })).collect();
    let counted = "light = { count = 20, weight = 50 }\nheavy = { count = 30, weight = 80 }";
    let crossings = |cast: &str| {
        Folder::with(format!("max_weight = 200\n[cast]\n{cast}")).river("solve p.toml --json").succeeds().json()["crossings"].clone()
    };
    assert_eq!(crossings(&named), crossings(counted));
}

#[test]
fn a_thousand_walkers_and_twenty_couples_with_an_island() {
    let torch = format!("torch:{}", (1..=1000).map(|time| time.to_string()).collect::<Vec<_>>().join(","));
    for (puzzle, time) in [(&torch[..], 1000 * 1000 / 4 + 3 * 1000 - 5), ("island:20", 154), ("island:40", 8 * 40 - 6)]
    {
        for form in ["", "--json"] {
            let plan = river(&format!("solve {puzzle} {form}")).succeeds().out;
            let verdict = crate::river_reading(&format!("check {puzzle} --json"), plan).succeeds().json();
            assert_eq!((&verdict["time"], &verdict["optimal"]), (&time.into(), &true.into()));
        }
    }
}

#[test]
fn unequal_missionaries_need_only_the_states_of_their_plan() {
    let solved = river("solve missionaries:30000,15000 --seats 4 --max-states 31000 --json").succeeds().json();
    assert_eq!(solved["crossings"], 29_999);
}

#[test]
fn a_boat_with_more_loads_than_can_be_listed() {
    // In a chain of 24 items that each clash with the next, every other one has to be aboard at first.
    let cast: String = (0..24).map(|item| format!("i{item} = {{ rows = false }}\n")).collect();
    let rules: String =
        (1..24).map(|item| format!("[[rule]]\nnever = 'i{} and i{item} and not man'\n", item - 1)).collect();
    let folder = Folder::with(format!("seats = 13\n[cast]\nman = {{}}\n{cast}{rules}"));
    folder.river("trace p.toml").fails(2, &["different loads"]);
    assert_eq!(folder.river("solve p.toml --json").succeeds().json()["crossings"], 3);
    assert_eq!(folder.river("solve p.toml --seats 12 --json").json()["remedies"]["seats"], 13);
}

#[test]
fn large_puzzles_as_people_write_them_get_their_proved_optimum() {
    let mut solved = 0;
    for file in std::fs::read_dir("tests/data/cliffs").unwrap().flatten().filter(|file| file.path().is_file()) {
        let text = std::fs::read_to_string(file.path()).unwrap();
        let optimum: u64 = text.split(['.', ' ']).nth(4).unwrap().parse().unwrap();
        let path = file.path().canonicalize().unwrap().display().to_string();
        let plan = crate::river(&format!("solve {path} --json --max-states 500000"));
        assert_eq!(plan.json()["time"], optimum, "{path}");
        let verdict = crate::river_reading(&format!("check {path} --json"), plan.out).json();
        assert_eq!(verdict["verdict"], "optimal", "{path}");
        solved += 1;
    }
    assert_eq!(solved, 9);
}

#[test]
fn a_load_may_have_a_hundred_different_people() {
    let cast: String = (0..200).map(|person| format!("p{person} = {{ weight = {} }}\n", 1000 + person)).collect();
    let folder = crate::Folder::with(format!("max_weight = 120000\n[cast]\n{cast}"));
    assert_eq!(folder.river("solve p.toml --json").json()["crossings"], 3);
}
