mod forms;
mod many;
mod replies;

use crate::{Folder, river_reading};
use serde_json::{Value, json};

fn verdict(puzzle: &str, plan: &str) -> Value {
    let ran = river_reading(&format!("check {puzzle} --json"), plan);
    let verdict = ran.json();
    assert_eq!(ran.status, if verdict["legal"] == true && verdict["complete"] == true { 0 } else { 1 }, "{ran:?}");
    verdict
}

/// Each key of `expected` has that value in `verdict`.
#[track_caller]
fn assert_has(verdict: &Value, expected: &Value) {
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(verdict.get(key), Some(value), "`{key}` in {verdict}");
    }
}

#[test]
fn legal_complete_and_optimal_are_separate() {
    for (puzzle, plan, expected) in [
        ("wolf-goat-cabbage", "G, -, W, G, C, -, G", [true, true, true]),
        ("wolf-goat-cabbage", "G, G, G, -, W, G, C, -, G", [true, true, false]),
        ("wolf-goat-cabbage", "G, -, W", [true, false, false]),
        ("wolf-goat-cabbage", "G, -, W, G, C, -, G, G", [true, false, false]),
        ("wolf-goat-cabbage", "G, -, W, -", [false, false, false]),
        ("wolf-goat-cabbage --to MWGC->", "[]", [true, true, true]),
        ("actors.toml", r#"[["A_1","a_1"],["A_1"],["A_1","A_2"],["A_2"],["A_2","a_2"]]"#, [true, true, true]),
        ("torch", "P1 P2, P1, P1 P3, P1, P1 P4", [true, true, false]),
    ] {
        let verdict = verdict(puzzle, plan);
        assert_eq!(["legal", "complete", "optimal"].map(|key| verdict[key].as_bool().unwrap()), expected, "{plan}");
    }
    assert_eq!(verdict("wolf-goat-cabbage --max-states 2", "G,-,W,G,C,-,G")["optimal"], Value::Null);
}

#[test]
fn the_first_bad_crossing_and_its_cause() {
    let slip = "(BWGC|) -> (WC|BG) -> (W|BCG) -> (BWG|C) -> (G|BWC) -> (BG|WC) -> (BWGC).";
    for (puzzle, plan, crossing, cause) in [
        ("boatman", slip, 2, "not one crossing apart: the boat stays on the right"),
        ("boatman", "(BWGC|) -> (WC|BG) -> (BC|WG)", 2, "wolf moves against the boat"),
        ("wolf-goat-cabbage", "G, -, W, -", 4, "the wolf eats the goat"),
        ("wolf-goat-cabbage", "G, W, gibberish", 2, "wolf is not on the right bank"),
        ("wolf-goat-cabbage", r#"[["goat"],["wolf"],["gibberish"]]"#, 2, "wolf is not on the right bank"),
        ("wolf-goat-cabbage", "WG", 1, "with man + wolf + goat aboard, too many aboard"),
        ("wolf-goat-cabbage", "MW.C -> ..G.", 0, "the start is MWGC -> ...."),
        ("missionaries", "MMMM", 1, "only 3 of missionary"),
        ("missionaries", "-", 1, "nobody rows"),
        ("missionaries:2,3", "CC", 0, "the start is unsafe"),
        ("missionaries:5,2 --seats 3", "MCC", 1, "outnumbered (in the boat)"),
        ("family", "son1 son2", 1, "nobody rows"),
        ("adults-and-children", "AC", 1, "too heavy"),
    ] {
        let error = &verdict(puzzle, plan)["error"];
        assert_eq!(error["crossing"], crossing, "{plan}");
        assert!(error["reason"].as_str().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn plans_as_people_save_them() {
    let clean = json!({"legal": true, "complete": true, "optimal": true, "crossings": 7, "time": 7, "error": null});
    for plan in [
        "\u{feff}My plan:\r\n\r\n1. MG\r\n2) m\r\n3. Man Wolf # then back\r\n4.\tgoat\r\n5. MC\r\n6. -\r\n7. man and goat\r\n",
        "(MWGC|), (WC|MG), (MWC|G)\n...C <- MWG.  =>  M.GC -> .W..\n(G|MWC) (MG|WC) (|MWGC)",
        "G\r-\rW\rG\rC\r-\rG",
        "G, -, W,\nG, C, -, G.",
        "(MWGC|) -> (WC|MG) -> (MWC|G) ->\n(w|cgm) → (MWG|C)\n-> (G|MWC) -> (MG|WC) -> (|MWGC).",
        "mwgc → ....\nWC -> MG\nMW.C->..G.\nwolf <- man goat cabbage\n1M1W1G0C1\n(0,0,1,0,R)\n(MG|WC)\n<- MWGC",
        "\u{feff}# from a model\nAnswer:\n[[\"Goat\"], [], # alone\r\n[\"W\"], [\"goat\"], [\"man\", \"cabbage\"], [\"man\"], [\"goat\"]]",
    ] {
        assert_has(&verdict("wolf-goat-cabbage", plan), &clean);
    }
    let tuples = "(3,3,1) -> (3,1,0) -> (3, 2, L)\n3m0c0, 1C3M1";
    assert_eq!(verdict("missionaries", tuples)["crossings"], 4);
}

#[test]
fn unreadable_plans_are_bad_input() {
    for (plan, phrases) in [
        (&b"G\n\nfox"[..], &["line 3", "`fox`", "wolf (W)"][..]),
        (b"G - W", &["not a step"]),
        (b"1. G\n2. The man rows back on his own.", &["line 2", "is not a step", "`1. man`"]),
        (b"G\r\x1b[32mfox", &["line 2", "`fox`"]),
        (b"G,,W", &["not a step"]),
        (b"MWGC -> ....\nG", &["line 2", "mixes"]),
        (b"MWGC -> ....\n.W.C <- M...", &["does not add up", "goat"]),
        (b"(MWG|)", &["does not add up"]),
        (b"[[\"goat\"]", &["line 1"]),
        (b"[[\"fox\"]]", &["`fox`"]),
        (b"{\"plan\": {\"why\": []}}", &["no list under `plan`"]),
        (b"{\"plan\": null}", &["a list of loads"]),
        (b"G\n\xe8", &["line 2"]),
    ] {
        river_reading("check wolf-goat-cabbage", plan).fails(2, phrases);
    }
    river_reading("check actors.toml", "a_1 A_1\nA_1\nA_3").fails(2, &["line 3"]);
    river_reading("check wolf-goat-cabbage missing.txt", "").fails(2, &["missing.txt"]);
}

#[test]
fn a_name_spelt_with_other_symbols_is_a_name_in_a_load_and_letters_in_a_bank() {
    let folder = Folder::with("seats=3\nnotation='banks'\n[cast]\nab={symbol='x'}\na={rows=false}\nb={rows=false}");
    assert_eq!(folder.river_reading("check p.toml", "(xab|) -> (ab|x) -> (xab|) -> (|xab)").status, 0);
    assert_eq!(folder.river_reading("check p.toml", "ab, ab, a b").status, 0);
}

#[test]
fn an_unfinished_or_failed_plan_gets_a_hint() {
    let hint = json!({"state": "MW.C -> ..G.", "optimum": 7, "remaining": 5, "next": ["man", "wolf"]});
    assert_has(&verdict("wolf-goat-cabbage", "G, -"), &hint);
    assert_has(&verdict("wolf-goat-cabbage", "G, -, G"), &hint);
    assert_has(&verdict("torch", "1 2"), &json!({"optimum": 17, "remaining": 15}));
    assert_has(&verdict("missionaries:4", "CC"), &json!({"legal": true, "optimum": null, "next": null}));
    assert_has(&verdict("couples:100 --seats 4", "H1 W1 H2 W2"), &json!({"state": null, "remaining": 196}));
    assert_has(&verdict("island:4", "W1 W2 to island"), &json!({"remaining": 25, "next_to": "right"}));
    let unsearched = json!({"complete": true, "optimal": null, "optimum": null, "remaining": null});
    assert_has(&verdict("wolf-goat-cabbage --legal-only", "G, -, W, G, C, -, G"), &unsearched);
}

#[test]
fn each_sort_of_fault_has_its_word() {
    for (puzzle, plan, kind) in [
        ("missionaries:2,3", "CC", "unsafe_start"),
        ("missionaries", "3M1C1", "wrong_start"),
        ("missionaries", "CC ->\nC ->", "wrong_direction"),
        ("missionaries", "CC\nM", "absent"),
        ("missionaries", "CCC", "too_many"),
        ("adults-and-children", "AC", "too_heavy"),
        ("family", "son1", "nobody_rows"),
        ("missionaries:5,2 --seats 3", "MCC", "unsafe_boat"),
        ("missionaries", "MM", "unsafe_bank"),
        ("missionaries", "3M3C1\n3M1C1", "not_one_crossing"),
        ("island:4", "W1 W2 to right", "no_route"),
    ] {
        assert_eq!(verdict(puzzle, plan)["error"]["kind"], kind, "{plan}");
    }
    let tired = Folder::with("seats = 2\ncycle = 2\n[cast]\nann = { trips = 1 }\nbob = {}\ncy = {}");
    for (plan, kind) in [("ann bob\nann", "no_trips_left"), ("ann bob cy -> . {phase 2}", "wrong_memory")] {
        assert_eq!(tired.river_reading("check p.toml --json", plan).json()["error"]["kind"], kind, "{plan}");
    }
}

#[test]
fn an_accent_is_found_however_it_is_spelt() {
    let folder = Folder::with("seats = 2\n[cast]\nman = {}\n\"che\u{300}vre\" = { rows = false }");
    for plan in ["che\u{300}vre", "ch\u{e8}vre", r#"[["che\u0300vre"]]"#, "[['che\u{300}vre']]"] {
        assert_eq!(folder.river_reading("check p.toml --json", plan).succeeds().json()["optimal"], true, "{plan}");
    }
}

#[test]
fn nothing_that_steers_a_terminal_is_passed_on() {
    let (folder, name) = (Folder::with(crate::HOSTILE), "a\u{202e}b.txt");
    for plan in
        ["fn\nfn\u{202e}\u{7}\u{9b}x", "fn", r#"[["\u001b[31m\u202e"]]"#, r#"[{"\u202e\u0007": 1}]"#, r#""\u202e""#]
    {
        std::fs::write(folder.path(name), plan).unwrap();
        for options in ["", "--json", "--each-line", name] {
            let ran = folder.river(&format!("check p.toml {name} {options}"));
            let said = ran.out + &ran.err;
            assert!(!said.is_empty() && !said.replace('\n', "").contains(river_crossing::text::is_unsafe), "{said:?}");
        }
    }
}
