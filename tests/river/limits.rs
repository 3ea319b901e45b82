use crate::{Folder, river};

const FAULTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/faults");

fn individuals(count: usize, settings: &str) -> String {
    (0..count).fold("[cast]\n".into(), |cast, index| format!("{cast}p{index} = {{ {settings} }}\n"))
}

#[test]
fn a_limit_never_reads_as_impossible() {
    for command in [
        "solve",
        "solve --ties",
        "solve --all",
        "count",
        "count --all",
        "prove",
        "trace --quiet",
        "trace --quiet --search bfs",
        "graph",
        "bake",
    ] {
        let ran = river(&format!("{command} missionaries:100,95 --max-states 50"));
        ran.fails(3, &["limit of 50 states", "--max-states 500"]);
        assert_eq!(ran.out, "");
    }
    river("count couples:5 --seats 3 --all --max-states 10000").fails(3, &["--max-states"]);
    river("bake missionaries:3000,2000").fails(3, &["too many to compile"]);
}

#[test]
fn an_unsafe_start_is_an_answer_however_many_loads_there_are() {
    let folder = Folder::with(format!("seats = 10\n{}[[rule]]\nnever = 'p0 and p1'", individuals(30, "")));
    for command in ["solve", "prove", "graph", "graph --tree", "graph --tree --search bfs"] {
        let ran = folder.river(&format!("{command} p.toml"));
        assert!((ran.out + &ran.err).contains("start is unsafe"), "{command}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    Folder::with("#".repeat((4 << 20) + 1)).river("solve p.toml").fails(2, &["over 4 MiB"]);
    Folder::with(format!("seats = 2\n{}", individuals(10_001, "")))
        .river("solve p.toml")
        .fails(2, &["p.toml:10003:1", "too large"]);
    river("trace couples:24 --seats 24").fails(2, &["over 2000000 different loads"]);
}

#[test]
fn the_largest_cast_works() {
    let folder = Folder::with(format!("seats = 2\n{}", individuals(63, "to = 'left'").replacen("to = 'left'", "", 2)));
    assert_eq!(folder.river("solve p.toml --json").succeeds().json()["plan"], serde_json::json!([["p0", "p1"]]));
    assert!(river("trace couples:24 --repeats seen --max-states 100").out.contains("H24 W24"));
}

#[test]
fn a_large_boat_with_a_tight_weight_limit_lists_only_what_floats() {
    let folder = Folder::with(format!("seats = 60\nmax_weight = 1\n{}", individuals(60, "weight = 1")));
    assert_eq!(folder.river("prove p.toml --json").succeeds().json()["reachable"].as_array().unwrap().len(), 61);
}

#[test]
fn no_depth_overflows_the_stack() {
    for command in [
        "solve --all --limit 1",
        "solve --ties --limit 1",
        "trace --quiet",
        "trace --quiet --search bfs --repeats seen",
    ] {
        river(&format!("{command} missionaries:60000,0")).succeeds();
    }
}

/// Each of these ends, with an answer or at the default limit, inside 2 GiB and two minutes.
#[test]
#[cfg(target_os = "linux")]
#[ignore = "takes minutes and much memory"]
fn the_default_limit_holds_under_a_cap() {
    let slow_and_quick =
        "seats = 3\n[cast]\na = { count = 3000 }\nb = { count = 3000 }\nc = { count = 5, time = 1000000000 }";
    let folder = Folder::with(slow_and_quick);
    let torch = format!("torch:{}", (1..=40).map(|n| (n * n).to_string()).collect::<Vec<_>>().join(","));
    let halfway = format!("'{} -> P40'", (1..40).map(|n| format!("P{n}")).collect::<Vec<_>>().join(" "));
    let long_names = include_str!("../data/faults/long-dead-end.toml").replace("missionary", &"m".repeat(10_000));
    std::fs::write(folder.path("long.toml"), long_names).unwrap();
    for (arguments, status) in [
        ("solve missionaries:1000000,1000000 --seats 4 --json", 0),
        ("solve missionaries:1000000,1000000 --seats 4 --ties --limit 1", 0),
        ("count missionaries:1000000,1000000 --seats 4", 0),
        ("solve missionaries:1000000000,1000000000 --seats 4", 3),
        ("solve missionaries:1000000000,0 --all", 3),
        ("trace missionaries:1000000000,0 --quiet", 3),
        ("count couples:5 --seats 3 --all", 3),
        ("count p.toml", 3),
        (&format!("solve {torch} --from {halfway}"), 0),
        (&format!("solve {FAULTS}/../cliffs/twists/walk30-free.toml"), 3),
        ("solve missionaries:1000000,0 --seats 100000", 0),
        ("count missionaries:1000000,0 --seats 100000", 3),
        ("prove missionaries:1000000,0 --seats 100000 --json", 1),
        ("trace missionaries:1000000,0 --seats 100000 --search bfs --quiet", 3),
        ("solve couples:14 --seats 4 --ties", 3),
        ("solve couples:5000 --seats 500", 3),
        (&format!("count {FAULTS}/big-boat.toml"), 3),
        (&format!("count {FAULTS}/two-ferrymen.toml"), 3),
        (&format!("solve {FAULTS}/slow-pilot.toml --ties"), 3),
        ("prove long.toml", 0),
        ("prove long.toml --json", 0),
        (&format!("solve {torch} --ties"), 3),
        (&format!("count {torch}"), 3),
        (&format!("trace {torch} --quiet --search astar --repeats seen"), 3),
        (&format!("trace {torch} --quiet --search bfs"), 3),
        (&format!("graph {torch}"), 3),
    ] {
        let script = format!("ulimit -v 2097152; ulimit -t 120; exec \"$0\" {arguments} > /dev/null");
        let ran =
            crate::run(std::process::Command::new("sh").args(["-c", &script, crate::RIVER]).current_dir(&folder.0), "");
        assert_eq!(ran.status, status, "{arguments}: {}", ran.err);
    }
}

#[test]
fn a_proof_lists_no_more_than_is_worth_reading() {
    let proof = river("prove ../faults/many-long-dead-ends.toml").succeeds().out;
    assert!(proof.len() < 80 << 20, "{} bytes", proof.len());
    assert!(proof.contains("too long to list") && proof.contains("z fits no legal load"));

    let long_name = format!(
        "max_weight = 2\n[cast]\n{} = {{ count = 20000, weight = 1 }}\nz = {{ weight = 3 }}",
        "m".repeat(10_000)
    );
    let proof = Folder::with(long_name).river("prove p.toml --json").succeeds().json();
    assert_eq!(
        (&proof["reachable_count"], proof["reachable"].is_null(), proof["paths"].is_null()),
        (&"40000".into(), true, true)
    );
}

#[test]
fn a_file_of_nothing_but_groups_is_shown() {
    // Comparing every group with every other would take minutes.
    let groups: Vec<String> = (0..100_000).map(|group| format!("g{group}")).collect();
    let shown =
        Folder::with(format!("seats = 1\n[cast]\na = {{ group = {groups:?} }}")).river("show p.toml").succeeds().out;
    assert!(shown.contains("\"g99999\"]"));
}

#[test]
fn what_lists_single_states_says_that_a_cast_is_too_large() {
    for command in ["trace", "graph", "bake", "play", "solve --ties", "solve --all", "count --all", "solve --from H1->"]
    {
        let ran = river(&format!("{command} couples:32 --seats 4"));
        ran.fails(2, &[if command.contains("--from") { "--from" } else { "too large" }]);
    }
}

#[test]
fn a_big_boat_stops_within_one_states_crossings() {
    let walkers = (1..=30).map(|time| time.to_string()).collect::<Vec<_>>().join(",");
    for puzzle in ["../faults/big-boat.toml", "../faults/two-ferrymen.toml", &format!("torch:{walkers} --seats 15")] {
        river(&format!("count {puzzle} --max-states 1000")).fails(3, &["limit of 1000 states"]);
    }
}

#[test]
fn a_boat_that_holds_everyone_takes_one_crossing() {
    assert_eq!(river("solve ../faults/all-fit.toml --json").succeeds().json()["crossings"], 1);
}

#[test]
fn a_rule_about_the_phase_holds_in_a_cycle_of_one() {
    assert_eq!(river("solve ../faults/cycle-of-one.toml --json").json()["solvable"], false);
    let plan = river("solve ../faults/cycle-of-one-ties.toml --ties --limit 1").succeeds().out;
    let verdict = crate::river_reading("check ../faults/cycle-of-one-ties.toml --json", plan).succeeds().json();
    assert_eq!((&verdict["verdict"], &verdict["crossings"]), (&"optimal".into(), &17.into()));
}
