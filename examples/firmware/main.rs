//! The judge as firmware for the BBC micro:bit's Cortex-M0, which QEMU emulates.
//!
//! It reads cases from the serial port for ever, and ends each reply with a zero byte.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod board;

#[cfg(target_os = "none")]
fn serve(serial: &board::Serial) -> ! {
    use river_crossing::judge::{self, ANSWER_ROOM, Reader};

    let mut text = [0; ANSWER_ROOM];
    loop {
        let mut reader = Reader::new();
        while reader.wants_more() {
            reader.feed(&[serial.read()]);
        }
        serial.write(match reader.finish() {
            Ok((start, goal)) => judge::lookup(start, goal).render(&mut text),
            Err(error) => error.cause.message().as_bytes(),
        });
        serial.write(&[0]);
    }
}

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this is firmware for thumbv6m-none-eabi; docs/embedding.md says how to build and run it")
}
