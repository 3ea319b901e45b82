//! Fills the judge's table and picks how the judge is linked. It knows no rules: it compiles the
//! library's own const core and asks that.

#![allow(dead_code, unused_imports, reason = "the build script uses only part of the core")]

use std::{
    cmp::Reverse,
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
    process::Command,
};

#[path = "src/puzzle/mod.rs"]
mod puzzle;

#[path = "src/judge"]
mod judge {
    pub mod answer;
    pub mod key;
    pub mod search;
    pub mod state;
}

use judge::answer::{Answer, HALF};
use judge::{key::Key, search::search, state::State};

const LINKER_SCRIPT: &str = "src/bin/river-judge/one-page.ld";

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo also reruns the script when a module that it includes changes.
    println!("cargo::rerun-if-changed={LINKER_SCRIPT}");
    println!("cargo::rustc-check-cfg=cfg(bare_judge)");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("answers.rs"), table())?;
    if judge_can_be_bare() {
        link_bare_judge();
    }
    Ok(())
}

fn table() -> String {
    let found: Vec<_> = State::pairs().map(|(start, goal)| (Key::new(start, goal), search(start, goal))).collect();
    let answers: Vec<(Key, Answer)> = found.iter().map(|(key, found)| (*key, found.answer())).collect();

    // Longest first, so that most solutions are in the pool already when their turn comes.
    let mut solutions: Vec<&[State]> = answers.iter().flat_map(|(_, answer)| answer.solutions()).collect();
    let mut pool = Vec::new();
    while let Some(&next) = solutions.iter().min_by_key(|solution| (Reverse(solution.len()), place(&pool, solution))) {
        pool.extend(next.iter().skip(pool.len() - place(&pool, next)));
        solutions.retain(|&solution| solution != next);
    }

    // A lookup reads eight states whatever the length, so the pool has margins.
    let margin = [State::START; HALF];
    let mut table = phf_codegen::Map::new();
    for (key, answer) in answers.iter().filter(|(_, answer)| !answer.is_empty()) {
        let [first, second] = [0, 1].map(|index| answer.solution(index).unwrap_or_default());
        let halves = [place(&pool, first) + first.len(), HALF + place(&pool, second)];
        table.entry(*key, format!("{:?}", [halves[0], halves[1], first.len() | second.len() << 4]));
    }
    let pool = [&margin, &pool[..], &margin].concat();
    let pool: String = pool.iter().map(|state| format!("State::from_bits({}), ", state.bits())).collect();
    format!("const POOL: &[State] = &[{pool}];\nstatic TABLE: phf::Map<Key, [u8; 3]> = {};", table.build())
}

/// The first offset at which `solution` agrees with the pool, as far as the pool goes.
fn place(pool: &[State], solution: &[State]) -> usize {
    let agrees = |&offset: &usize| pool[offset..].iter().zip(solution).all(|(a, b)| a == b);
    (0..pool.len()).find(agrees).unwrap_or(pool.len())
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn flags_mention(words: &[&str]) -> bool {
    let flags = setting("CARGO_ENCODED_RUSTFLAGS") + &setting("RUSTC_LINKER");
    words.iter().any(|word| flags.contains(word))
}

fn judge_can_be_bare() -> bool {
    setting("TARGET") == "x86_64-unknown-linux-gnu"
        && setting("PROFILE") == "release"
        && setting("OPT_LEVEL") == "3"
        // Instrumentation needs libc, and these linkers take no linker script.
        && !flags_mention(&["instrument", "profile-generate", "sanitizer", "mold", "wild"])
}

/// `docs/architecture.md` says what each argument is for.
fn link_bare_judge() {
    let link = |argument: &str| println!("cargo::rustc-link-arg-bin=river-judge={argument}");
    println!("cargo::rustc-cfg=bare_judge");
    ["-nostartfiles", "-static", "-no-pie", "-Wl,--build-id=none"].into_iter().for_each(link);
    link(&format!("-T{}/{LINKER_SCRIPT}", setting("CARGO_MANIFEST_DIR")));
    // GNU ld gets raw output wrong, so it writes an ordinary and larger ELF file.
    if let Some(folder) = bundled_lld() {
        [&format!("-B{}", folder.display()), "-fuse-ld=lld", "-Wl,--oformat=binary"].into_iter().for_each(link);
    }
}

/// The folder of the toolchain's own LLD, if it has one and the user has not chosen a linker.
fn bundled_lld() -> Option<PathBuf> {
    let sysroot = Command::new(setting("RUSTC")).arg("--print=sysroot").output().ok()?.stdout;
    let folder =
        Path::new(str::from_utf8(&sysroot).ok()?.trim()).join("lib/rustlib").join(setting("HOST")).join("bin/gcc-ld");
    (folder.join("ld.lld").exists() && !flags_mention(&["fuse-ld", "ld-path"])).then_some(folder)
}
