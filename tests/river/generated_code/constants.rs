//! The puzzle as a constant.

#[path = "describe.rs"]
mod describe;

use super::{HERE, succeeds};
use crate::model::{self, Model};
use crate::{Folder, run};
use river_crossing::bake::Bake;
use river_crossing::catalogue::Arena;
use river_crossing::{Cast, Puzzle, Role, file};
use std::fs;
use std::process::Command;

const SIDES: Cast = Cast::new(&[
    Role::new("ann").from("right").to("right"),
    Role::new("bob").from("right").to("any"),
    Role::new("cy").to("left").from("right"),
]);

#[test]
fn a_const_puzzle_is_the_puzzle() {
    let (arena, folder) = (Arena::new(), Folder::with(""));
    let mut puzzles = super::puzzles(&arena);
    let files = fs::read_dir("tests/data/wider").unwrap();
    puzzles.extend(files.map(|entry| file::read(&arena, entry.unwrap().path()).unwrap()));
    puzzles.extend((0..20).map(|seed| Model::random(seed, &model::WIDER).puzzle(&arena)));
    let island = file::built_in(&arena, "island:2").unwrap();
    let moved = island.starting_at(island.state_from_bits(0b1001).unwrap()).ending_at(island.start);
    puzzles.extend([moved, Puzzle::new(SIDES), file::built_in(&arena, "couples:32").unwrap()]);

    // The const core alone stands in for the crate, as it does in the package's build script.
    let mut main = format!(
        "#![deny(warnings)] extern crate self as river_crossing; pub use puzzle::*;
        #[allow(warnings)] #[path = {:?}] pub mod puzzle; #[path = {:?}] mod describe;",
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/puzzle/mod.rs"),
        format!("{HERE}/describe.rs"),
    );
    let mut prints = String::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        let source = Bake::new(puzzle).const_puzzle(true).tables(index == 0).source().unwrap();
        main += &format!("mod p{index} {{ {source} }}\n");
        prints += &format!("println!(\"{{}}\", describe::describe(&p{index}::PUZZLE));\n");
    }
    fs::write(folder.path("main.rs"), format!("{main} fn main() {{ {prints} }}")).unwrap();
    succeeds(&folder, "rustc --edition 2024 main.rs -o main.exe");
    let printed = run(&mut Command::new(folder.path("main.exe")), "").succeeds().out;
    assert_eq!(printed.lines().count(), puzzles.len());
    for (line, puzzle) in printed.lines().zip(&puzzles) {
        assert_eq!(line, describe::describe(puzzle));
    }
}
