use crate::{river, river_reading};
use serde_json::Value;

fn events(arguments: &str) -> Vec<Value> {
    river(&format!("trace {arguments} --json"))
        .succeeds()
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn whole_trees_have_the_known_counters() {
    for (puzzle, expected) in [
        ("missionaries:3,3", [4, 30, 34, 27, 3]),
        ("missionaries:4,4", [0, 20, 32, 21, 7]),
        ("wolf-goat-cabbage", [2, 17, 11, 16, 2]),
    ] {
        for search in ["dfs", "bfs", "astar"] {
            let events = events(&format!("{puzzle} --all --search {search}"));
            let counters = ["solutions", "visited", "unsafe", "repeated", "dead_ends"]
                .map(|key| events[events.len() - 1][key].as_u64().unwrap());
            assert_eq!(counters, expected, "{puzzle} {search}");
            assert_eq!(events.iter().filter(|event| event["result"] == "unsafe").count() as u64, expected[2]);
        }
    }
}

#[test]
fn refusing_states_seen_keeps_the_optimum() {
    let solution = |arguments: &str| events(arguments).into_iter().find(|event| event["event"] == "solution").unwrap();
    assert_eq!(solution("missionaries:6,6 --seats 4 --search iddfs --repeats seen")["crossings"], 9);
    assert_eq!(solution("torch:1,20,21,22 --search astar --repeats seen")["time"], 65);
}

#[test]
fn iterative_deepening_ends_on_an_impossible_puzzle() {
    for puzzle in ["missionaries:4,4", "couples:4 --repeats seen"] {
        assert_eq!(river(&format!("trace {puzzle} --search iddfs --quiet --json")).succeeds().json()["solutions"], 0);
    }
}

#[test]
fn stepping_waits_runs_on_and_quits() {
    let steps = |keys: &str| {
        let ran = river_reading("trace missionaries --step", keys);
        assert_eq!(ran.status, 0, "{}", ran.err);
        ran.out.matches("\nStep ").count()
    };
    let all = river("trace missionaries").out.matches("\nStep ").count();
    assert_eq!([steps("q\n"), steps("\n\r\nQ\n"), steps("\nc\nq\n"), steps("\n")], [1, 3, all, all]);
    assert!(all > 11);
    assert_eq!([steps("3\nq\n"), steps("?\nx\n0\nq\n"), steps("99999999999999999999999\n")], [4, 1, all]);
    assert!(river_reading("trace missionaries --step", "?\nq\n").err.contains("so many steps"));
    assert!(river("trace missionaries").out.contains("Possible loads, in the order tried: M, C, MM, MC, CC."));
    assert!(!river_reading("trace missionaries:4,4 --step", "q\n").out.contains("no plan"));
}

#[test]
fn all_needs_every_path_once() {
    river("trace missionaries --all --repeats seen").fails(2, &["--repeats path"]);
    river("trace missionaries --all --search iddfs").fails(2, &["iddfs"]);
}

#[test]
fn informed_searches_show_their_costs_and_a_seen_state_is_no_dead_end() {
    let trace = |search: &str| crate::river(&format!("trace torch --search {search} --repeats seen")).succeeds().out;
    assert!(trace("astar").contains("[g=2 h=15 f=17]"));
    assert!(trace("ucs").contains("[g=2]") && trace("ucs").contains("time 17"));
    assert!(trace("greedy").contains("[g=0 h=17]"));

    let tree = crate::river("graph missionaries --tree --search bfs").succeeds().out;
    assert!(tree.contains("3M1C0 (neighbours seen already)"), "{tree}");
    assert!(tree.contains("3M2C0 (dead end)") && !tree.contains("3M1C0 (dead end)"), "{tree}");
}
