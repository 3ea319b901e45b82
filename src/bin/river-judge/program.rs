//! What the judge does, on any system.

use crate::judge::{self, ReadError, Reader};

const USAGE: &[u8] = b"\
Usage: river-judge [-h|--help|--version] <FILE
Prints every wolf, goat and cabbage solution for a start and a goal, such as
MWGC -> ....
.... <- MWGC
";
const VERSION: &[u8] = concat!("river-judge ", env!("CARGO_PKG_VERSION"), "\n").as_bytes();

const SUCCESS: u8 = 0;
const FAILURE: u8 = 2;

#[derive(Clone, Copy)]
pub enum Stream {
    Output = 1,
    Error = 2,
}

/// All that the judge asks of the world.
pub trait System {
    /// Whatever input is ready, empty at its end.
    fn read(buffer: &mut [u8]) -> Option<&[u8]>;

    /// Whether all of `text` was written.
    fn write_all(stream: Stream, text: &[u8]) -> bool;
}

/// Returns the exit status.
#[inline(always)] // saves 47 bytes of the page
pub fn run<S: System>(first_argument: Option<&[u8]>, has_more: bool) -> u8 {
    match first_argument {
        None => answer::<S>(),
        // Comparisons take fewer bytes than patterns, which test a byte at a time.
        Some(flag) if !has_more && (flag == b"-h" || flag == b"--help") => print::<S>(USAGE),
        Some(flag) if !has_more && flag == b"--version" => print::<S>(VERSION),
        Some(_) => complain::<S>(USAGE),
    }
}

fn answer<S: System>() -> u8 {
    // Small, so that the stack seldom reaches into another page and pays for its fault.
    let mut buffer = [0; 384];
    let mut reader = Reader::new();
    while reader.wants_more() {
        match S::read(&mut buffer) {
            Some([]) => break,
            Some(input) => reader.feed(input),
            None => return complain::<S>(b"cannot read the input\n"),
        }
    }
    match reader.finish() {
        Ok((start, goal)) => print::<S>(judge::lookup(start, goal).render(buffer.first_chunk_mut().unwrap())),
        Err(error) => report::<S>(error),
    }
}

/// Does by hand what `ReadError`'s `Display` does, since `core::fmt` would not fit the page.
#[cold]
fn report<S: System>(error: ReadError) -> u8 {
    complain::<S>(b"line ");
    // The limit on the input keeps the line's number to four digits.
    let mut text = *b"....: ";
    let mut first = 4;
    let mut rest = error.line;
    while rest > 0 {
        first = (first + 3) % 4;
        text[first] = b'0' + (rest % 10) as u8;
        rest /= 10;
    }
    complain::<S>(&text[first..]);
    complain::<S>(error.cause.message().as_bytes());
    complain::<S>(b"\n")
}

#[inline(never)]
fn print<S: System>(text: &[u8]) -> u8 {
    if S::write_all(Stream::Output, text) { SUCCESS } else { complain::<S>(b"cannot write the answer\n") }
}

#[inline(never)]
fn complain<S: System>(text: &[u8]) -> u8 {
    // If this fails too, the exit status is all that is left.
    S::write_all(Stream::Error, text);
    FAILURE
}
