use crate::{Folder, HOSTILE, river, run};
use std::fs;
use std::process::Command;

const PUZZLES: [&str; 6] = [
    "boatman --unsafe",
    "missionaries --unsafe",
    "missionaries:4,4 --tree",
    "missionaries --tree --unsafe",
    "torch",
    "family",
];

fn texts(svg: &str) -> Vec<String> {
    let graphviz_has_a_doctype = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    let document = roxmltree::Document::parse_with_options(svg, graphviz_has_a_doctype).unwrap();
    assert!(document.descendants().all(|node| node.tag_name().name() != "script"));
    document.descendants().filter(|node| node.has_tag_name("text")).map(|node| node.text().unwrap().into()).collect()
}

#[test]
fn no_label_overlaps_another_or_leaves_the_picture() {
    for puzzle in PUZZLES {
        let svg = river(&format!("graph {puzzle} --format svg")).succeeds().out;
        let document = roxmltree::Document::parse(&svg).unwrap();
        let number = |node: roxmltree::Node, name: &str| node.attribute(name).unwrap().parse::<f64>().unwrap();
        let labels: Vec<[f64; 3]> = (document.descendants().filter(|node| node.has_attribute("text-anchor")))
            .map(|node| [number(node, "x"), number(node, "y"), node.text().unwrap().len() as f64 * 8.43 / 2.0])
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
    let count = |arguments: &str, word: &str| {
        texts(&river(&format!("graph {arguments} --format svg")).out).iter().filter(|text| *text == word).count()
    };
    assert_eq!([count("boatman", "start"), count("boatman", "goal"), count("boatman", "7. BG")], [1, 1, 1]);
    assert_eq!(count("missionaries:4,4 --tree", "dead end"), 7);
    assert_eq!(count("boatman --unsafe", "[1] the wolf eats the goat"), 1);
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
    for puzzle in PUZZLES.into_iter().chain(["p.toml --unsafe"]) {
        let words = |svg: &str| {
            let mut words: Vec<String> =
                texts(svg).iter().flat_map(|text| text.split_whitespace().map(String::from)).collect();
            words.sort();
            words
        };
        let graph = |format: &str| folder.river(&format!("graph {puzzle} --format {format}")).succeeds().out;
        assert_eq!(words(&run(Command::new("dot").arg("-Tsvg"), graph("dot")).succeeds().out), words(&graph("svg")));
    }
}

#[test]
fn the_format_follows_the_extension() {
    let folder = Folder::with("");
    for (options, name, start) in [
        ("", "a.svg", "<svg"),
        ("", "a.DOT", "digraph"),
        ("", "a.gv", "digraph"),
        ("", "a.txt", "The boatman"),
        ("--format dot", "a.svg", "digraph"),
    ] {
        assert_eq!(folder.river(&format!("graph boatman -o {name} {options}")).succeeds().out, "");
        assert!(fs::read_to_string(folder.path(name)).unwrap().starts_with(start));
    }
}

#[test]
fn a_failure_leaves_the_old_file_whole() {
    let folder = Folder::with(HOSTILE);
    fs::write(folder.path("old.svg"), "old").unwrap();
    folder.river("graph missionaries:3000,2000 -o old.svg").fails(3, &["too large", "--format text"]);
    folder.river("graph p.toml -o ./p.toml").fails(2, &["the puzzle itself"]);
    folder.river("graph boatman -o nowhere/a.svg").fails(2, &["nowhere/a.svg"]);
    if cfg!(unix) {
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" graph family -o old.svg";
        run(Command::new("sh").args(["-c", script, crate::RIVER]).current_dir(&folder.0), "").fails(2, &["old.svg"]);
    }
    assert_eq!(fs::read_to_string(folder.path("old.svg")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 2);
}

#[test]
fn the_readmes_picture_is_current() {
    assert_eq!(
        river("graph wolf-goat-cabbage --unsafe --format svg").out,
        fs::read_to_string("docs/graph.svg").unwrap()
    );
}
