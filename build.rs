//! Fills the judge's table: list every question, ask the search, and print the answers as a `phf`
//! map. It knows no rules, because it compiles the library's own const core and asks that.

#![allow(dead_code, unused_imports, reason = "the build script uses only part of the core")]

// A build script runs before its library exists, so it includes the files that it needs.
#[path = "src/puzzle/mod.rs"]
mod puzzle;
#[path = "src/judge"]
mod judge {
    pub mod answer;
    pub mod key;
    pub mod pool;
    pub mod search;
    pub mod state;
}
#[path = "src/bin/river-judge/link.rs"]
mod link;

use judge::{key::Key, pool::Pool, search::search, state::State};
use std::{env, error::Error, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also reruns the script when a file that it includes changes.
    println!("cargo::rerun-if-changed=build.rs");

    // A pair with no solution gets no entry, so the table has 90 of the 256.
    let solved: Vec<_> = State::pairs()
        .map(|(start, goal)| (Key::new(start, goal), search(start, goal)))
        .filter(|(_, found)| !found.answer().is_empty())
        .collect();

    // The states are stored once, in a pool. The map's values say where to look in it.
    let pool = Pool::new(solved.iter().map(|(_, found)| found.answer()));
    let mut map = phf_codegen::Map::new();
    for (key, found) in &solved {
        map.entry(*key, format!("{:?}", pool.locate(found.answer())));
    }

    let map = with_a_hint(&map.build().to_string());

    // `src/judge/mod.rs` includes this file.
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("Cargo sets OUT_DIR")?);
    let source = format!("const POOL: &[State] = {pool};\nstatic TABLE: phf::Map<Key, [u8; 3]> = {map};");
    fs::write(out_dir.join("answers.rs"), source)?;

    link::try_for_one_page(&out_dir);
    Ok(())
}

/// If another crate in the build turns on `phf`'s feature `ptrhash`, a map has other fields than `phf_codegen` writes.
/// The compiler's error then quotes a line of the map, so the remedy goes there as a comment.
fn with_a_hint(map: &str) -> String {
    map.replacen("&[", "&[ // no such field? Add river-crossing's feature `ptrhash`", 1)
}
