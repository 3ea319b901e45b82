//! Baked code, compiled and run. Each language's program is asked the same questions, and must answer as the library does.

mod compile_time;
mod constants;
mod questions;
mod refusals;

use crate::model::{self, Model};
use crate::{Folder, HOSTILE, run};
use river_crossing::bake::{Bake, Error, Language};
use river_crossing::catalogue::Arena;
use river_crossing::{Puzzle, file};
use std::fs::{self, File};
use std::process::Command;

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/river/generated_code");

/// Text that C would take for something else, and more of it than fits one literal.
fn hostile_to_c(padding: usize) -> String {
    let because = format!(r"??/ ??= */ /* '\u00011 %s $ @ROLES@ \u202e é{}", "x".repeat(padding));
    format!("seats = 2\n[cast]\nint = {{}}\n'鶏' = {{}}\n[[rule]]\nnever = 'int and not 鶏'\nbecause = \"{because}\"")
}

/// Counts, times and states that need 16, 32 and 64 bits, with few states that reach the goal.
const WIDE_NUMBERS: &str = r#"
seats = 2
[cast]
ant = { count = 1000000000, from = "right", to = "right", rows = false }
bee = { count = 1000000000, from = "left", to = "left", rows = false }
slow = { time = 1000000000 }
slower = { time = 999999999 }
[[rule]]
never = "ant + bee > 0"
where = "boat"
[[rule]]
never = "ant > 300 and ant < 70000 and boat"
where = "left"
"#;

fn puzzles(arena: &Arena) -> Vec<Puzzle<'_>> {
    let built_in = file::BUILT_IN.iter().map(|entry| entry.name);
    let sized = ["missionaries:2,3", "couples:4", "island:2", "missionaries:60,55"];
    let mut puzzles: Vec<_> = built_in.chain(sized).map(|name| file::built_in(arena, name).unwrap()).collect();
    puzzles.extend(["missionaries:300,300", "couples:9"].map(|name| file::built_in(arena, name).unwrap().seats(4)));
    let texts = [HOSTILE, &hostile_to_c(0), &hostile_to_c(5000), WIDE_NUMBERS];
    puzzles.extend(texts.map(|text| file::parse(arena, "p.toml", text).unwrap()));
    let files = ["puzzles/lion", "puzzles/swap", "wider/borrowed-boat", "wider/island-bypass", "wider/only-the-goat"];
    puzzles.extend(files.map(|name| file::read(arena, format!("tests/data/{name}.toml")).unwrap()));
    for size in [&model::SMALL, &model::WIDER, &model::SPOILT] {
        let random = (0..).map(|seed| Model::random(seed, size).puzzle(arena));
        let is_fit = |puzzle: &Puzzle| !puzzle.has_memory();
        puzzles.extend(random.filter(|puzzle| is_fit(puzzle) && puzzle.state_bits() <= 16).take(12));
    }
    puzzles
}

/// The source, with pairs if the puzzle is small enough.
fn with_pairs_if_possible(bake: Bake) -> (String, bool) {
    match bake.pairs(true).source() {
        Err(Error::TooManyPairs) => (bake.source().unwrap(), false),
        source => (source.unwrap(), true),
    }
}

#[track_caller]
fn succeeds(folder: &Folder, command: &str) -> String {
    let mut words = command.split(' ').map(|word| word.replace("HERE", HERE));
    run(Command::new(words.next().unwrap()).args(words).current_dir(&folder.0), "").succeeds().out
}

#[test]
fn every_form_answers_as_the_library_does() {
    let (arena, folder) = (Arena::new(), Folder::with(""));
    let save = |name: &str, text: &str| fs::write(folder.path(name), text).unwrap();
    let (mut library, mut rust, mut c) =
        (String::from("#![no_std]\n#![deny(warnings)]\n"), String::new(), String::new());
    let (mut asked, puzzles) = (Vec::new(), puzzles(&arena));
    for (index, puzzle) in puzzles.iter().enumerate() {
        let (module, has_pairs) = with_pairs_if_possible(Bake::new(puzzle));
        let prefix = format!("p{index}_");
        let header = Bake::new(puzzle).language(Language::C).prefix(&prefix).pairs(has_pairs).source().unwrap();
        assert!(header.is_ascii());
        save(&format!("p{index}.rs"), &module);
        save(&format!("p{index}.h"), &header);
        let (kind, pairs) = (if puzzle.places.len() == 2 { "banks" } else { "places" }, u8::from(has_pairs));
        // As a file module that is used, and included where nothing uses it.
        library += &format!("pub mod p{index};\nmod unused{index} {{ include!(\"p{index}.rs\"); }}\n");
        rust += &format!("p{index} {kind} {pairs} ");
        c += &format!("#include \"p{index}.h\"\n#define NAME(name) {prefix}##name\n#define HAS_PAIRS {pairs}\n");
        c += &format!("#define HAS_BANKS {}\n#include \"answer.h\"\n", u8::from(kind == "banks"));
        asked.extend(questions::about(puzzle, has_pairs).into_iter().map(|question| (index, question)));
    }
    save("baked.rs", &library);
    save("main.rs", &format!("include!({:?});\nanswer!({rust});", format!("{HERE}/answer.rs.txt")));
    let list: String = (0..puzzles.len()).map(|index| format!("p{index}_answer, ")).collect();
    save("main.c", &format!("{c}#define ANSWERS {list}\n#include \"answer.h\"\n"));
    save("questions", &String::from_iter(asked.iter().map(|(index, (question, _))| format!("{index} {question}\n"))));

    succeeds(&folder, "rustc --edition 2021 --crate-type lib baked.rs");
    let mut builds = vec!["rustc --edition 2024 main.rs --extern baked=libbaked.rlib -o main.exe"];
    if cfg!(unix) {
        builds.push("cc -std=c99 -pedantic -Wall -Wextra -Wshadow -Werror -I HERE main.c -o main.exe");
    }
    for build in builds {
        succeeds(&folder, build);
        let ran = Command::new(folder.path("main.exe")).stdin(File::open(folder.path("questions")).unwrap()).output();
        let answers = String::from_utf8(ran.unwrap().stdout).unwrap();
        assert_eq!(answers.matches('\0').count(), asked.len(), "{build}");
        for ((index, (question, expected)), answer) in asked.iter().zip(answers.split('\0')) {
            assert_eq!(answer, expected, "{build}: puzzle {index}, {question}");
        }
    }
}

#[test]
fn a_program_for_the_first_modules_still_works() {
    let folder = Folder::with(HOSTILE);
    folder.river("bake p.toml -o hostile.rs").succeeds();
    folder.river("bake family -o family.rs").succeeds();
    fs::copy(format!("{HERE}/follower.rs.txt"), folder.path("follower.rs")).unwrap();
    for edition in [2015, 2018, 2021, 2024] {
        succeeds(&folder, &format!("rustc --edition {edition} -Dwarnings follower.rs -o follower.exe"));
        let ran = run(&mut Command::new(folder.path("follower.exe")), "");
        assert_eq!(ran.succeeds().out, "17 crossings, 76 states\n");
    }
}

#[test]
fn the_command_and_the_builder_write_the_same() {
    let (arena, folder) = (Arena::new(), Folder::with(HOSTILE));
    let puzzle = file::read(&arena, folder.path("p.toml")).unwrap();
    let bake = Bake::new(&puzzle);
    for (options, bake) in [
        ("", bake),
        ("--pairs --const-puzzle", bake.pairs(true).const_puzzle(true)),
        ("--lang c --prefix p_", bake.language(Language::C).prefix("p_")),
    ] {
        assert_eq!(folder.river(&format!("bake p.toml {options}")).succeeds().out, bake.source().unwrap());
    }
    folder.river("bake p.toml -o p.h").succeeds();
    assert_eq!(fs::read_to_string(folder.path("p.h")).unwrap(), bake.language(Language::C).source().unwrap());
}

#[test]
fn the_move_order_breaks_ties_for_every_goal() {
    let folder = Folder::with("");
    folder.river("bake wolf-goat-cabbage --pairs --order MC -o baked.rs").succeeds();
    let main = "include!(\"baked.rs\"); fn main() { let left = [1, 1, 0, 1];
        let hints = [best_crossing(left, true), best_crossing_to(left, true, [0; 4], false)];
        print!(\"{:?}\", hints.map(|hint| hint.unwrap().load)); }";
    fs::write(folder.path("main.rs"), main).unwrap();
    succeeds(&folder, "rustc --edition 2021 main.rs -o main.exe");
    assert_eq!(run(&mut Command::new(folder.path("main.exe")), "").out, "[[1, 0, 0, 1], [1, 0, 0, 1]]");
}
