//! The lines of a stream, for a program that waits for each answer before it sends the next line.

use super::MAX_MEBIBYTES;
use std::io::{self, ErrorKind, Read, Write};

pub struct Lines<'s, R> {
    source: &'s str,
    input: R,
    decoder: encoding_rs::Decoder,
    bytes: Vec<u8>,
    text: String,
    /// Where the next line begins in `text`.
    start: usize,
    has_ended: bool,
    count: usize,
}

impl<'s, R: Read> Lines<'s, R> {
    /// Messages call the input `source`.
    pub fn new(source: &'s str, input: R) -> Self {
        let decoder = encoding_rs::UTF_8.new_decoder();
        Self {
            source,
            input,
            decoder,
            bytes: vec![0; 1 << 16],
            text: String::new(),
            start: 0,
            has_ended: false,
            count: 0,
        }
    }

    /// The next line and its number. It flushes `out` before it waits for input.
    ///
    /// An error in reading has the kind [`ErrorKind::InvalidInput`].
    pub fn next(&mut self, out: &mut impl Write) -> io::Result<Option<(usize, &str)>> {
        let mut searched = self.start;
        let end = loop {
            match memchr::memchr(b'\n', &self.text.as_bytes()[searched..]) {
                Some(at) => break searched + at + 1,
                None if self.has_ended => break self.text.len(),
                None => {}
            }
            self.text.drain(..std::mem::take(&mut self.start));
            searched = self.text.len();
            out.flush()?;
            self.read_more()?;
        };
        let line = self.text[std::mem::replace(&mut self.start, end)..end].lines().next();
        self.count += 1;
        Ok(line.map(|line| (self.count, line)))
    }

    fn read_more(&mut self) -> io::Result<()> {
        let bad_input =
            |problem: String| io::Error::new(ErrorKind::InvalidInput, format!("{}: {problem}", self.source));
        if self.text.len() as u64 > MAX_MEBIBYTES << 20 {
            return Err(bad_input(format!("line {} is over {MAX_MEBIBYTES} MiB, the limit", self.count + 1)));
        }
        let length = match self.input.read(&mut self.bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(()),
            read => read.map_err(|error| bad_input(error.to_string()))?,
        };
        self.has_ended = length == 0;
        self.text
            .reserve(self.decoder.max_utf8_buffer_length(length).expect("a buffer's worth is far from overflowing"));
        // Bytes that are not text become a character that is nobody's name, and spoil only their own line.
        _ = self.decoder.decode_to_string(&self.bytes[..length], &mut self.text, self.has_ended);
        Ok(())
    }
}
