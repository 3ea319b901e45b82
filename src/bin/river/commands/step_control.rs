//! Waiting for the user between the steps of a trace.

use crate::output::Output;
use console::{Key, Term};
use std::io::{self, IsTerminal};

const PROMPT: &str = "[Enter] step   [c] run on   [q] quit";

pub struct StepControl {
    is_stepping: bool,
    has_begun: bool,
}

impl StepControl {
    pub fn new(is_stepping: bool) -> Self {
        Self { is_stepping, has_begun: false }
    }

    /// Call before each step. Returns false if the user quits.
    pub fn wait(&mut self, out: &mut Output) -> io::Result<bool> {
        if !self.is_stepping || !std::mem::replace(&mut self.has_begun, true) {
            return Ok(true);
        }
        out.flush()?;
        let terminal = Term::stderr();
        let choice = if io::stdin().is_terminal() && terminal.is_term() { read_key(&terminal)? } else { read_line()? };
        self.is_stepping = choice != 'c';
        Ok(choice != 'q')
    }
}

fn read_key(terminal: &Term) -> io::Result<char> {
    const END_OF_INPUT: char = '\u{4}';
    terminal.write_str(PROMPT)?;
    let choice = loop {
        match terminal.read_key() {
            Ok(Key::Enter | Key::Char(' ')) => break '\n',
            Ok(Key::Char('q' | 'Q')) => break 'q',
            Ok(Key::Char('c' | 'C' | END_OF_INPUT)) | Err(_) => break 'c',
            Ok(_) => {}
        }
    };
    terminal.clear_line()?;
    Ok(choice)
}

fn read_line() -> io::Result<char> {
    let mut line = Vec::new();
    let is_end = io::BufRead::read_until(&mut io::stdin().lock(), b'\n', &mut line)? == 0;
    Ok(if is_end { 'c' } else { line.trim_ascii().first().map_or('\n', |first| first.to_ascii_lowercase().into()) })
}
