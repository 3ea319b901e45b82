//! A toy that referees a puzzle and gives hints, yet has no rule and no search in it. `build.rs` solves
//! `zoo.toml`, and this only looks up the answers.
//!
//! ```text
//! cargo run                                          in a terminal
//! cargo run --release --target thumbv6m-none-eabi    as micro:bit firmware, under QEMU
//! ```
//!
//! To start a toy of your own, copy this folder and `firmware` beside it, and mend the path in `Cargo.toml`.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg_attr(target_os = "none", path = "../../firmware/board.rs")]
#[cfg_attr(not(target_os = "none"), path = "terminal.rs")]
mod board;

mod zoo {
    include!(concat!(env!("OUT_DIR"), "/zoo.rs"));
}

use board::Serial;
use zoo::{EVERYONE, NAMES, Party};

const NOBODY: Party = [0; NAMES.len()];

fn serve(serial: &Serial) -> ! {
    say(serial, &[zoo::TITLE, ". Type letters to board, Enter to cross, or ? for a hint.\r\n"]);
    loop {
        play(serial);
        say(serial, &["Solved! Again:\r\n"]);
    }
}

fn play(serial: &Serial) {
    let (mut left, mut boat_on_left) = zoo::START;
    while !zoo::is_goal(left, boat_on_left) {
        let hint = zoo::best_crossing(left, boat_on_left);
        list(serial, "Left:", &left, if boat_on_left { " (boat)\r\n" } else { "\r\n" });
        let right = core::array::from_fn(|role| EVERYONE[role] - left[role]);
        list(serial, "Right:", &right, if boat_on_left { "\r\n" } else { " (boat)\r\n" });

        let load = read_load(serial, hint.as_ref().map(|hint| &hint.load));
        match zoo::cross(left, boat_on_left, load) {
            Ok(next) => (left, boat_on_left) = next,
            Err(illegal) => say(serial, &["No: ", illegal.reason, "\r\n"]),
        }
    }
}

/// Each role has a letter: `a` for the first, and so on.
fn read_load(serial: &Serial, hint: Option<&Party>) -> Party {
    let mut load = NOBODY;
    loop {
        match (serial.read(), hint) {
            (b'?', Some(hint)) => list(serial, "Try:", hint, "\r\n"),
            (b'?', None) => say(serial, &["There is no way from here.\r\n"]),
            (b'\r' | b'\n', _) if load.iter().any(|&count| count > 0) => return load,
            (key, _) => {
                if let Some(count) = load.get_mut(usize::from(key.wrapping_sub(b'a'))) {
                    *count = count.saturating_add(1);
                }
            }
        }
    }
}

fn list(serial: &Serial, before: &str, party: &Party, after: &str) {
    say(serial, &[before]);
    for ((&count, name), letter) in party.iter().zip(&NAMES).zip(b'a'..) {
        for _ in 0..count {
            serial.write(&[b' ', letter, b'=']);
            say(serial, &[name]);
        }
    }
    say(serial, &[after]);
}

fn say(serial: &Serial, pieces: &[&str]) {
    pieces.iter().for_each(|piece| serial.write(piece.as_bytes()));
}

#[cfg(not(target_os = "none"))]
fn main() {
    serve(&Serial)
}
