//! Solves `puzzle.toml`, and writes a module of tables and the functions that read them.

use river_crossing::bake::{self, Bake};
use river_crossing::catalogue::Arena;

fn main() -> Result<(), bake::Error> {
    let arena = Arena::new();
    let puzzle = bake::read(&arena, "puzzle.toml")?;
    // The judge may ask for any goal, and not only the puzzle's own.
    Bake::new(&puzzle).pairs(true).build("puzzle.rs")
}
