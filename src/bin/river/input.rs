//! Opening the files that arguments name, where `-` is standard input.

use crate::failure::{Failure, Result};
use std::io::{self, Read};
use std::path::Path;
use std::{borrow::Cow, fs::File};

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name_of(path: &Path) -> Cow<'_, str> {
    if is_stdin(path) { "standard input".into() } else { path.to_string_lossy() }
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    Ok(if is_stdin(path) {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(Failure::in_place(name_of(path)))?)
    })
}
