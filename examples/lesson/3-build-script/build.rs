//! Runs the first program's search on every question, and writes the answers as the source of a `phf` map.

#[expect(dead_code, reason = "the build script reads no question")]
#[path = "../judge.rs"]
mod judge;
#[path = "../rules.rs"]
mod rules;
#[path = "../search.rs"]
mod search;

use judge::EVERYONE;
use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also reruns the script when a file that it includes changes.
    println!("cargo::rerun-if-changed=build.rs");

    let mut map = phf_codegen::Map::new();
    for start in 0..=EVERYONE {
        for goal in 0..=EVERYONE {
            let solutions = search::solutions(start, goal, rules::cross);
            if !solutions.is_empty() {
                let text = judge::render(&solutions);
                // A value is Rust source, and `{:?}` writes a string as a literal.
                map.entry([start, goal], format!("{text:?}"));
            }
        }
    }

    let out_dir = env::var("OUT_DIR")?;
    fs::write(Path::new(&out_dir).join("answers.rs"), map.build().to_string())?;
    Ok(())
}
