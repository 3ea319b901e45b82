use crate::{Folder, river_reading};
use serde_json::{Value, json};

fn verdict(puzzle: &str, plan: &str) -> Value {
    let ran = river_reading(&format!("check {puzzle} --json"), plan);
    let verdict = ran.json();
    assert_eq!(ran.status, if verdict["legal"] == true && verdict["complete"] == true { 0 } else { 1 });
    verdict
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
        ("wolf-goat-cabbage", ".W.C <- M.G.", 0, "the start is MWGC -> ...."),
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
        assert_eq!(verdict("wolf-goat-cabbage", plan), clean, "{plan}");
    }
    let tuples = "(3,3,1) -> (3,1,0) -> (3, 2, L)\n3m0c0, 1C3M1";
    assert_eq!(verdict("missionaries", tuples)["crossings"], 4);
}

#[test]
fn unreadable_plans_are_bad_input() {
    for (plan, phrases) in [
        (&b"G\n\nfox"[..], &["line 3", "`fox`", "wolf (W)"][..]),
        (b"G - W", &["not a load", "comma"]),
        (b"[['goat']]", &["JSON", "double quotes"]),
        (b"\x1b[32mG", &["colour codes"]),
        (b"```json\n[]", &["fences"]),
        (b"G\r\x1b[32m-", &["line 2", "colour codes"]),
        (b"G,,W", &["not a load"]),
        (b"MWGC -> ....\nG", &["line 2", "mixes"]),
        (b"MWGC -> ....\n.W.C <- M...", &["does not add up", "goat"]),
        (b"(MWGC)", &["not a state"]),
        (b"[[\"goat\"]", &["line 1"]),
        (b"[[\"fox\"]]", &["`fox`"]),
        (b"{\"plan\": null}", &["a list of loads"]),
        (b"\xff\xfeG\0", &["UTF-8"]),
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
