//! The judge as firmware for the BBC micro:bit's Cortex-M0, which QEMU emulates.
//!
//! It reads cases from the serial port for ever, and ends each reply with a zero byte. After a
//! bad case it waits for a blank line.

#![cfg_attr(target_os = "none", no_std, no_main)]

#[cfg(target_os = "none")]
mod board;

#[cfg(target_os = "none")]
fn serve(serial: &board::Serial) -> ! {
    use river_crossing::judge::{self, ANSWER_ROOM, Reader};

    let mut text = [0; ANSWER_ROOM];
    loop {
        let mut reader = Reader::new();
        let mut byte = 0;
        while reader.wants_more() {
            byte = serial.read();
            reader.feed(&[byte]);
        }
        let case = reader.finish();
        serial.write(match case {
            Ok((start, goal)) => judge::lookup(start, goal).render(&mut text),
            Err(error) => error.cause.message().as_bytes(),
        });
        serial.write(&[0]);
        if case.is_err() {
            skip_past_blank_line(serial, byte);
        }
    }
}

/// Otherwise the rest of a bad case would be taken for the start of the next.
#[cfg(target_os = "none")]
fn skip_past_blank_line(serial: &board::Serial, mut byte: u8) {
    let mut returns = 0;
    let mut feeds = 0;
    loop {
        match byte {
            b'\r' => returns += 1,
            b'\n' => feeds += 1,
            _ => {
                returns = 0;
                feeds = 0;
            }
        }
        if returns == 2 || feeds == 2 {
            return;
        }
        byte = serial.read();
    }
}

#[cfg(not(target_os = "none"))]
fn main() -> Result<(), &'static str> {
    Err("this is firmware for thumbv6m-none-eabi; docs/embedding.md says how to build and run it")
}
