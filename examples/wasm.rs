//! The judge as a WebAssembly module with no imports. `scripts/run-pairs.mjs` shows the calls.
//!
//! The caller writes the input at `input()`, calls `judge(length)`, and reads `output_length()`
//! bytes at `output()`.

#![cfg_attr(target_family = "wasm", no_std)]
#![allow(unsafe_code, reason = "the boundary with the host")]

use river_crossing::judge::{self, ANSWER_ROOM, MAX_INPUT};

/// One byte over the limit, so that input which is too long can be told from input which just fits.
static mut INPUT: [u8; MAX_INPUT as usize + 1] = [0; _];
static mut TEXT: [u8; ANSWER_ROOM] = [0; _];
static mut OUTPUT: *const [u8] = &[];

/// Where to write up to 4,097 bytes of input.
// SAFETY (each export): the names are this module's alone.
#[unsafe(no_mangle)]
pub extern "C" fn input() -> *mut u8 {
    (&raw mut INPUT).cast()
}

/// Returns 0 and leaves the answer as the output, or returns a line's number and leaves its fault.
#[unsafe(no_mangle)]
pub extern "C" fn judge(length: usize) -> u32 {
    let input = &raw const INPUT;
    let text = &raw mut TEXT;
    // SAFETY: the module has one thread and calls nothing outside, so nothing else is using these.
    let (input, text) = unsafe { (&*input, &mut *text) };
    let (line, output) = match judge::read(input.get(..length).unwrap_or(input)) {
        Ok((start, goal)) => (0, judge::lookup(start, goal).render(text)),
        Err(error) => (error.line, error.cause.message().as_bytes()),
    };
    // SAFETY: as above.
    unsafe { OUTPUT = output };
    line
}

/// Where the output is.
#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    // SAFETY: the module has one thread.
    unsafe { OUTPUT }.cast()
}

/// How long the output is.
#[unsafe(no_mangle)]
pub extern "C" fn output_length() -> usize {
    // SAFETY: the module has one thread.
    unsafe { OUTPUT }.len()
}

#[cfg(target_family = "wasm")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
