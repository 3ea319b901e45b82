//! Fills the judge's table and picks how the judge is linked. It knows no rules: it compiles the
//! library's own const core and asks that.

#![allow(dead_code, unused_imports, reason = "the build script uses only part of the core")]

use std::{cmp::Reverse, env, error::Error, fs, path::Path};

#[path = "src/puzzle/mod.rs"]
mod puzzle;

#[path = "src/judge"]
mod judge {
    pub mod answer;
    pub mod search;
    pub mod state;
}

use judge::answer::{Answer, HALF};
use judge::{search::search, state::State};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also reruns the script when a module that it includes changes.
    println!("cargo::rerun-if-changed=src/bin/river-judge/one-page.ld");
    println!("cargo::rustc-check-cfg=cfg(bare_judge)");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("answers.rs"), table())?;
    if judge_can_be_bare() {
        link_bare_judge(&env::var("CARGO_MANIFEST_DIR")?);
    }
    Ok(())
}

fn table() -> String {
    let pairs = State::all().flat_map(|start| State::all().map(move |goal| (start, goal)));
    let answers: Vec<(u8, Answer)> = pairs.map(|(start, goal)| (start.key_with(goal), search(start, goal))).collect();

    // Longest first, so that most solutions are in the pool already when their turn comes.
    let mut solutions: Vec<&[State]> = answers.iter().flat_map(|(_, answer)| answer.solutions()).collect();
    solutions.sort_by_key(|solution| Reverse(solution.len()));
    let mut pool = Vec::new();
    for solution in solutions {
        place(&mut pool, solution);
    }

    // A lookup reads eight states whatever the length, so the pool has margins.
    let margin = [State::START; HALF];
    let mut table = phf_codegen::Map::new();
    for (key, answer) in answers.iter().filter(|(_, answer)| !answer.is_empty()) {
        let [first, second] = [0, 1].map(|index| answer.solution(index).unwrap_or_default());
        let halves = [place(&mut pool, first) + first.len(), HALF + place(&mut pool, second)];
        table.entry(*key, format!("{:?}", [halves[0], halves[1], first.len() | second.len() << 4]));
    }
    let pool = [&margin, &pool[..], &margin].concat();
    let pool: String = pool.iter().map(|state| format!("State::from_bits({}), ", state.bits())).collect();
    format!("const POOL: &[State] = &[{pool}];\nstatic TABLE: phf::Map<u8, [u8; 3]> = {};", table.build())
}

/// Where `solution` lies in the pool, which is lengthened as little as need be.
fn place(pool: &mut Vec<State>, solution: &[State]) -> usize {
    let agrees = |offset: &usize| pool[*offset..].iter().zip(solution).all(|(a, b)| a == b);
    let offset = (0..pool.len()).find(agrees).unwrap_or(pool.len());
    pool.extend(solution.iter().skip(pool.len() - offset));
    offset
}

fn judge_can_be_bare() -> bool {
    let setting = |name: &str| env::var(name).unwrap_or_default();
    // Coverage, profiling and sanitizers bring a runtime that needs libc.
    let flags = setting("CARGO_ENCODED_RUSTFLAGS");
    let instrumented = ["instrument", "profile-generate", "sanitizer"].iter().any(|flag| flags.contains(flag));
    setting("PROFILE") == "release" && setting("TARGET") == "x86_64-unknown-linux-gnu" && !instrumented
}

/// `docs/architecture.md` says what each argument saves.
fn link_bare_judge(package: &str) {
    println!("cargo::rustc-cfg=bare_judge");
    let script = format!("-T{package}/src/bin/river-judge/one-page.ld");
    for argument in ["-nostartfiles", "-static", "-no-pie", "-Wl,--build-id=none,--oformat=binary", &script] {
        println!("cargo::rustc-link-arg-bin=river-judge={argument}");
    }
}
