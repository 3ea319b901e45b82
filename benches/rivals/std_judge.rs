//! A judge as it is usually written: an ordinary `std` program that searches when it runs.

use std::io::{self, Write};

mod specialised_dfs;

fn main() -> io::Result<()> {
    let mut lines = io::stdin().lines();
    let mut left_bank = || -> io::Result<u8> {
        let line = lines.next().ok_or(io::ErrorKind::UnexpectedEof)??;
        Ok(line.bytes().take(4).fold(0, |bits, place| bits << 1 | u8::from(place != b'.')))
    };
    let (start, goal) = (left_bank()?, left_bank()?);
    io::stdout().write_all(specialised_dfs::answer(start, goal, &mut [0; specialised_dfs::ROOM]))
}
