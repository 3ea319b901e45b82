//! `solve -o FILE.svg`

use super::{number, texts};
use crate::{Folder, HOSTILE, river, run};
use river_crossing::search::Solver;
use river_crossing::text::Scribe;
use river_crossing::{WOLF_GOAT_CABBAGE, draw};
use std::fs;
use std::process::Command;

fn storyboard(arguments: &str) -> String {
    river(&format!("solve {arguments} --format svg")).succeeds().out
}

/// The picture read back by where things are: for each row, its words and arrowhead from left to right.
/// Land is in brackets, and emoji are left out.
fn rows(arguments: &str) -> Vec<String> {
    rows_seen(arguments, true)
}

fn rows_seen(arguments: &str, in_a_browser: bool) -> Vec<String> {
    let svg = storyboard(arguments);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let is_for_others = |node: roxmltree::Node| {
        let is_a_choice = node.parent().is_some_and(|parent| parent.has_tag_name("switch"));
        is_a_choice && node.has_attribute("requiredExtensions") != in_a_browser
    };
    let seen = document.descendants().filter(|node| !node.ancestors().any(is_for_others));
    let mut rows: Vec<Vec<(f64, &str)>> = Vec::new();
    for node in seen.skip_while(|node| node.attribute("fill") != Some("none")) {
        match (node.tag_name().name(), node.attribute("d")) {
            ("rect", _) if node.attribute("fill") == Some("none") => rows.push(Vec::new()),
            ("rect", _) if node.attribute("rx") != Some("6") => {
                let left = number(node, "x");
                rows.last_mut().unwrap().extend([(left, "["), (left + number(node, "width"), "]")]);
            }
            ("text", _) if node.attribute("font-size") != Some("18") => {
                rows.last_mut().unwrap().push((number(node, "x"), node.text().unwrap()));
            }
            (_, Some(path)) if path.ends_with('Z') => {
                let xs: Vec<f64> = path[1..].split(['L', ' ']).step_by(2).map(|x| x.parse().unwrap()).collect();
                rows.last_mut().unwrap().push((xs[0], if xs[0] > xs[1] { ">" } else { "<" }));
            }
            _ => {}
        }
    }
    rows.iter_mut().for_each(|row| row.sort_by(|a, b| a.0.total_cmp(&b.0)));
    rows.iter().map(|row| row.iter().map(|(_, word)| *word).collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn each_row_shows_who_is_on_each_bank_and_in_the_boat() {
    let expected = [
        "start [ M W G C ] [ ]",
        "1 [ W C ] M G > [ ]",
        "2 [ W C ] < M [ G ]",
        "3 [ C ] M W > [ G ]",
        "4 [ C ] < M G [ W ]",
        "5 [ G ] M C > [ W ]",
        "6 [ G ] < M [ W C ]",
        "7 [ ] M G > [ W C ]",
        "goal [ ] [ M W G C ]",
    ];
    assert_eq!(rows("wolf-goat-cabbage --order MW"), expected);
    assert_eq!(rows("missionaries --from 0M0C0"), ["start [ ] [ M M M C C C ]", "goal [ ] [ M M M C C C ]"]);
}

#[test]
fn counts_times_islands_and_memory_are_shown() {
    for (arguments, row, expected) in [
        ("missionaries --order MC", 1, "1 [ M M C C ] M C > [ ]"),
        ("missionaries:20,20 --seats 4 --order MMCC", 1, "1 [ M×18 C×18 ] M×2 C×2 > [ ]"),
        ("torch --order P1+P2,P1", 3, "3 [ P1 ] P3 P4 > [ P2 ] time 10, total 13"),
        ("island:1", 2, "2 [ ] [ ] H1 W1 > [ ]"),
        ("../wider/day-and-night.toml", 2, "2 [ lark lark owl owl ] < duck [ duck ] phase 2 of 4"),
        ("../wider/tired.toml --order ann+dee", 1, "1 [ bob cal ] ann dee > [ ] ann: trip 1 of 1 dee: trip 1 of 10"),
    ] {
        assert_eq!(rows(arguments)[row], expected);
    }
    assert!(storyboard("wolf-goat-cabbage").contains("🐺"));
}

#[test]
fn a_converter_shows_the_same_people_in_the_same_places() {
    for puzzle in ["wolf-goat-cabbage", "missionaries", "family"] {
        assert_eq!(rows_seen(puzzle, false), rows(puzzle));
    }
    assert_eq!(rows_seen("missionaries:20,20 --seats 4 --order MMCC", false)[0], "start [ M ×20 C ×20 ] [ ]");
}

#[test]
#[ignore = "needs rsvg-convert"]
fn rsvg_convert_draws_symbols_and_no_emoji() {
    let (folder, svg) = (Folder::with(""), storyboard("missionaries"));
    let png = |svg: String| {
        run(Command::new("rsvg-convert").args(["-o", "a.png"]).current_dir(&folder.0), svg).succeeds();
        fs::read(folder.path("a.png")).unwrap()
    };
    assert!(svg.contains('😇') && png(svg.replace('😇', "👹")) == png(svg.clone()));
    assert!(png(svg.replace(">M<", ">C<")) != png(svg));
}

#[test]
fn an_underscore_between_letters_is_a_space() {
    let folder = Folder::with("seats = 2\nplaces = ['old_mill', 'b']\n[cast]\nred_hen = { trips = 1 }\nA_1 = {}");
    let texts = texts(&folder.river("solve p.toml --format svg").succeeds().out);
    for expected in ["old mill", "red hen", "red hen: trip 1 of 1", "A_1"] {
        assert!(texts.contains(&expected.into()), "{expected} in {texts:?}");
    }
}

#[test]
fn nobody_is_lost_from_a_cast_too_large_for_a_state() {
    for row in rows("couples:35 --seats 4") {
        assert_eq!(row.matches(['H', 'W']).count(), 70);
    }
}

#[test]
fn users_text_stays_text() {
    let folder = Folder::with(HOSTILE.replace("fn = {}", r#"fn = { icon = "<b>\u202e&" }"#));
    let texts = texts(&folder.river("solve p.toml --format svg").succeeds().out);
    assert!(texts[0].starts_with("</title><script>&amp;") && texts.contains(&"<b> &".into()));
}

#[test]
fn only_a_storyboard_replaces_a_picture() {
    let folder = Folder::with("max_weight = 2\n[cast]\nant = { count = 1000000000, weight = 1 }");
    fs::write(folder.path("old.svg"), "old").unwrap();
    for (arguments, status, phrase) in [
        ("couples:4", 1, "old.svg was not written"),
        ("boatman --ties", 2, "one plan"),
        ("boatman --all", 2, "one plan"),
        ("boatman --json", 2, "--json"),
        ("missionaries:300,0", 3, "over 500 crossings"),
        // With so few states allowed, only a refusal before the search gives these reasons.
        ("missionaries:1000000000,0 --max-states 1", 3, "over 500 crossings"),
        ("p.toml --max-states 1", 3, "over 500 crossings"),
        ("couples:51 --seats 4 --max-states 1", 3, "over 100 roles"),
    ] {
        folder.river(&format!("solve {arguments} -o old.svg")).fails(status, &[phrase]);
        assert_eq!(fs::read_to_string(folder.path("old.svg")).unwrap(), "old");
    }
    folder.river("solve boatman --all --limit 1 -o old.svg").succeeds();
    assert!(fs::read_to_string(folder.path("old.svg")).unwrap().contains("7 crossings"));
}

#[test]
fn with_no_plan_the_reason_goes_where_no_picture_is_expected() {
    assert_eq!(Folder::with("").river("solve couples:4 -o a.svg").out, river("solve couples:4").out);
    let piped = river("solve couples:4 --format svg");
    assert_eq!((piped.status, piped.out, piped.err), (1, String::new(), river("solve couples:4").out));
}

#[test]
fn a_plan_that_is_not_the_puzzles_is_an_error() {
    let (puzzle, scribe) = (WOLF_GOAT_CABBAGE, Scribe::new(&WOLF_GOAT_CABBAGE, None).unwrap());
    let goat_across = scribe.read_state("WC <- MG").unwrap();
    for other in [puzzle.starting_at(goat_across), puzzle.seats(4), puzzle.ending_at(goat_across)] {
        let (plan, mut written) = (Solver::new(&other).unwrap().optimal_plan().unwrap().unwrap(), Vec::new());
        assert!(matches!(draw::storyboard(&scribe, &plan, &mut written), Err(draw::Error::ForeignPlan)));
        assert!(written.is_empty());
    }
}
