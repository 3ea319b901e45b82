//! Opening the files that arguments name, where `-` is standard input.

use crate::failure::{Failure, Result};
use river_crossing::{check, file};
use std::io::{self, Read};
use std::path::Path;
use std::{borrow::Cow, fs::File};

/// Whether the path is `-`, which stands for standard input or standard output.
pub fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn name_of(path: &Path) -> Cow<'_, str> {
    if is_dash(path) { "standard input".into() } else { path.to_string_lossy() }
}

pub fn open(path: &Path) -> Result<Box<dyn Read>> {
    Ok(if is_dash(path) {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(Failure::in_place(name_of(path)))?)
    })
}

/// What `read` makes of the text of a plan's file. The text is lent, since a copy of a long plan would be costly.
pub fn read_plan<T>(path: &Path, read: impl FnOnce(&str) -> T) -> Result<T> {
    let bytes = file::read_bytes(&name_of(path), open(path)?, check::MAX_MEBIBYTES)?;
    Ok(read(&check::decode(&bytes)))
}
