mod edges;
mod files;
mod sizes;
mod storyboards;

use crate::{Folder, HOSTILE, river, run};
use std::fs;
use std::process::Command;

const PUZZLES: [&str; 10] = [
    "boatman --unsafe",
    "missionaries --unsafe",
    "missionaries:4,4 --tree",
    "missionaries --tree --unsafe",
    "torch",
    "family",
    "couples --tree --search bfs --unsafe",
    "island:2",
    "../wider/day-and-night.toml",
    "../wider/steady-loads.toml",
];

fn texts(svg: &str) -> Vec<String> {
    let graphviz_has_a_doctype = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(svg, graphviz_has_a_doctype).unwrap();
    assert!(document.descendants().all(|node| node.tag_name().name() != "script"));
    document.descendants().filter(|node| node.has_tag_name("text")).map(|node| node.text().unwrap().into()).collect()
}

fn number(node: roxmltree::Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// The width and height that a picture asks to be shown at.
fn size(svg: &str) -> (f64, f64) {
    let document = roxmltree::Document::parse(svg).unwrap();
    (number(document.root_element(), "width"), number(document.root_element(), "height"))
}

fn graph(arguments: &str, format: &str) -> String {
    river(&format!("graph {arguments} --format {format}")).succeeds().out
}

#[test]
fn no_label_overlaps_another_or_leaves_the_picture() {
    for puzzle in PUZZLES {
        let svg = graph(puzzle, "svg");
        let document = roxmltree::Document::parse(&svg).unwrap();
        let shift = document.descendants().find_map(|node| node.attribute("transform")).unwrap();
        let left: f64 = shift.split(['(', ' ']).nth(1).unwrap().parse().unwrap();
        let labels: Vec<[f64; 3]> = (document.descendants().filter(|node| node.has_attribute("text-anchor")))
            .map(|node| [left + number(node, "x"), number(node, "y"), node.text().unwrap().len() as f64 * 8.43 / 2.0])
            .collect();
        assert!(labels.len() > 20);
        for (index, &[x, y, reach]) in labels.iter().enumerate() {
            assert!(reach < x && x + reach < number(document.root_element(), "width"));
            for &[other_x, other_y, other_reach] in &labels[..index] {
                assert!((x - other_x).abs() > reach + other_reach || (y - other_y).abs() >= 14.0, "{puzzle}");
            }
        }
    }
}

#[test]
fn words_carry_what_colours_do() {
    let count =
        |arguments: &str, word: &str| texts(&graph(arguments, "svg")).iter().filter(|text| *text == word).count();
    assert_eq!([count("boatman", "start"), count("boatman", "goal"), count("boatman", "7. BG")], [1, 1, 1]);
    let ends = ["dead end", "neighbours seen already"].map(|words| count("missionaries:4,4 --tree", words));
    assert_eq!(ends, [5, 2]);
    assert_eq!(count("boatman --unsafe", "[1] the wolf eats the goat"), 1);
}

#[test]
fn the_legend_explains_the_notation() {
    for (arguments, phrases) in [
        ("missionaries", &["M = missionary", "counts who is on the left bank", "1 if the boat is there"][..]),
        ("boatman", &["W = wolf", "(left|right)", "both ways"]),
        ("family", &["d2 = daughter2", "points where the boat goes next"]),
        ("island:2", &["left | island | right", "@ is the boat"]),
        ("../wider/day-and-night.toml", &["{phase} is", "only along its arrow"]),
        ("../wider/too-tired.toml", &["{trips} counts", "There is no plan."]),
        ("../wider/steady-loads.toml", &["{previous} is"]),
    ] {
        let words = texts(&graph(arguments, "svg")).join(" ");
        assert!(phrases.iter().all(|phrase| words.contains(phrase)), "{arguments}");
    }
}

#[test]
fn short_symbols_all_differ() {
    let cast = "[cast]\nhorse = {}\nhound = {}\nhousefly = {}\nhousemaid = {}\nh = {}";
    let key = &texts(&Folder::with(format!("seats = 2\n{cast}")).river("graph p.toml --format svg").out)[1];
    assert_eq!(key, "ho = horse   hou = hound   h2 = housefly   h3 = housemaid");
}

#[test]
fn repeats_look_unlike_unsafe_states() {
    let svg = graph("boatman --tree --unsafe", "svg");
    let document = roxmltree::Document::parse(&svg).unwrap();
    let dashes_round = |caption: &str| {
        let text = document.descendants().find(|node| node.has_tag_name("text") && node.text() == Some(caption));
        text.unwrap().prev_siblings().find(|node| node.has_tag_name("rect")).unwrap().attribute("stroke-dasharray")
    };
    assert!(matches!([dashes_round("repeat"), dashes_round("unsafe [1]")], [Some(a), Some(b)] if a != b));
    assert!(svg.contains("A dotted state is a repeat") && svg.contains("A dashed state is unsafe"));
    for line in graph("boatman --tree --unsafe", "dot").lines().filter(|line| line.contains("filled")) {
        assert_eq!(
            [line.contains("repeat"), line.contains("unsafe")],
            [line.contains("dotted"), line.contains("dashed")]
        );
    }
}

#[test]
fn no_plan_gives_nothing_away() {
    for arguments in ["boatman", "boatman --tree", "boatman --tree --search bfs", "missionaries:4,4"] {
        for format in ["text", "dot", "svg"] {
            assert!(graph(arguments, format).contains(" plan"));
            let drawn = graph(&format!("{arguments} --no-plan"), format);
            for mark in ["plan", "*", "1. B", "width=3", "width=\"3\"", "#ddf4ff"] {
                assert!(!drawn.contains(mark), "{mark} in {drawn}");
            }
        }
    }
}

#[test]
fn a_breadth_first_tree_is_written_branch_by_branch() {
    let expected = "
  3M3C1 (start)
    C gives 3M2C0 (dead end)
  * MC gives 2M2C0
    * M gives 3M2C1
";
    let text = graph("missionaries --tree --search bfs", "text");
    assert!(text.contains("The breadth-first search tree has 15 nodes.") && text.contains(expected), "{text}");
    assert!(text.ends_with("\n    CC gives 3M1C0 (neighbours seen already)\n"), "{text}");
    river("graph boatman --search bfs").fails(2, &["--tree"]);
    river("graph boatman --tree --search astar").fails(2, &["dfs, bfs"]);
}

/// Lines are ordered as Unicode says: two right-to-left words swap unless a left-to-right mark is between them.
#[test]
fn right_to_left_names_keep_their_places() {
    let is_hebrew = |mark: char| ('א'..='ת').contains(&mark);
    let letters = Folder::with("seats = 2\n[cast]\n'א' = {}\n'ב' = { rows = false }\n'ג' = { rows = false }");
    for (svg, dot, longest_name) in [
        (graph("../faults/right-to-left.toml", "svg"), graph("../faults/right-to-left.toml", "dot"), 3),
        (letters.river("graph p.toml --format svg").out, letters.river("graph p.toml --format dot").out, 1),
    ] {
        let lines: Vec<String> = texts(&svg).into_iter().filter(|line| line.contains(is_hebrew)).collect();
        assert!(lines.len() > 10);
        for line in lines {
            assert!(line.starts_with('\u{200e}'), "{line:?}");
            for run in line.split('\u{200e}') {
                let name = run.trim_matches(|mark| !is_hebrew(mark));
                assert!(name.chars().all(is_hebrew) && name.chars().count() <= longest_name, "{line:?}");
            }
            assert!(dot.contains(&line.replace('\u{200e}', "&#8206;")));
        }
    }
}

#[test]
fn users_text_stays_text_in_svg() {
    let texts = texts(&Folder::with(HOSTILE).river("graph p.toml --unsafe --format svg").succeeds().out);
    assert!(texts[0].starts_with("</title><script>&amp; \" \\N */"));
    assert!(texts.contains(&"[1] a < b & \"c\" ]]> \\ <b>".into()));
}

#[test]
#[ignore = "needs Graphviz"]
fn graphviz_draws_the_same_words() {
    let folder = Folder::with(HOSTILE);
    let hostile = format!("{} --unsafe", folder.path("p.toml").display());
    for puzzle in PUZZLES.into_iter().chain([&hostile, "../faults/right-to-left.toml"]) {
        let words = |svg: &str| {
            let mut words: Vec<String> =
                texts(svg).iter().flat_map(|text| text.split_whitespace().map(String::from)).collect();
            words.sort();
            words
        };
        assert_eq!(
            words(&run(Command::new("dot").arg("-Tsvg"), graph(puzzle, "dot")).succeeds().out),
            words(&graph(puzzle, "svg"))
        );
    }
}

#[test]
fn the_manuals_pictures_are_current() {
    for (arguments, file) in
        [("graph wolf-goat-cabbage --unsafe", "docs/graph.svg"), ("solve wolf-goat-cabbage", "docs/storyboard.svg")]
    {
        let picture = river(&format!("{arguments} --format svg")).succeeds().out;
        assert!(picture == fs::read_to_string(file).unwrap(), "run `river {arguments} -o {file}`");
    }
}
