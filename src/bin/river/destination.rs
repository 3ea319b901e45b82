//! Writing to the file that `-o` names, without ever losing what is there.

use crate::failure::{Failure, Result};
use crate::input::is_dash;
use crate::setup::Setup;
use crate::terminal::Terminal;
use river_crossing::catalogue::Arena;
use river_crossing::report::Output;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

/// The format that `path`'s extension stands for, or `None` if there is no path or no extension.
/// Any other extension is refused, since that file is probably something else, and so is a puzzle
/// by any name. `remedy` ends the message.
pub fn format_of<F: Copy>(path: Option<&Path>, formats: &[(&str, F)], remedy: &str) -> Result<Option<F>> {
    let Some(path) = file(path) else { return Ok(None) };
    let refuse = |cause: String| Err(Failure::BadInput(format!("{}: {cause}{remedy}", path.display())));
    let found = formats.iter().find(|(known, _)| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(known)));
    if let (None, Some(extension)) = (found, path.extension()) {
        let known = formats.iter().map(|(known, _)| *known).collect::<Vec<_>>().join(", .");
        return refuse(format!("this command does not write .{} files; name it .{known}", extension.display()));
    } else if !is_stream(path) && river_crossing::file::read(&Arena::new(), path).is_ok() {
        return refuse("this is a puzzle file; give `-o` another name".into());
    }
    Ok(found.map(|&(_, format)| format))
}

/// The format that `--format` gave, or else [`format_of`].
pub fn format_unless_given<F: Copy>(
    given: Option<F>,
    path: Option<&Path>,
    formats: &[(&str, F)],
    setup: &Setup,
) -> Result<Option<F>> {
    // This comes first, since `--format` would be no remedy for it.
    path.map_or(Ok(()), |path| spare_the_puzzle(path, setup))?;
    if given.is_some() { Ok(given) } else { format_of(path, formats, ", or give `--format`") }
}

/// `path`, unless it is `-`, which stands for standard output.
pub fn file(path: Option<&Path>) -> Option<&Path> {
    path.filter(|path| !is_dash(path))
}

/// Has `write` fill the file at `path`, or standard output if there is none or it is `-`.
pub fn write(
    path: Option<&Path>,
    setup: &Setup,
    terminal: &mut Terminal,
    write: impl FnOnce(&mut Output) -> Result<()>,
) -> Result<()> {
    file(path).map_or(Ok(()), |path| spare_the_puzzle(path, setup))?;
    write_at_most(path, setup.max_output(), terminal, write)
}

/// [`write`], for a command that has no puzzle.
pub fn write_at_most(
    path: Option<&Path>,
    max_bytes: u64,
    terminal: &mut Terminal,
    write: impl FnOnce(&mut Output) -> Result<()>,
) -> Result<()> {
    let Some(path) = file(path) else { return write(&mut terminal.out) };
    let fill = |sink: &mut dyn Write| {
        let mut out = Output::to(sink);
        out.limit(max_bytes);
        write(&mut out).and_then(|()| Ok(out.flush()?))
    };
    let written = if is_stream(path) {
        File::options().append(true).open(path).map_err(Failure::Write).and_then(|mut file| fill(&mut file))
    } else {
        overwrite(path, fill)
    };
    written.map_err(|failure| match failure {
        Failure::Write(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Failure::in_place(format!("cannot write {}", path.display()))(error)
        }
        failure => failure,
    })
}

fn spare_the_puzzle(path: &Path, setup: &Setup) -> Result<()> {
    let source = file(Some(setup.path)).unwrap_or("/dev/stdin".as_ref());
    if path.is_file() && source.is_file() && same_file::is_same_file(path, source).unwrap_or(false) {
        return Err(Failure::BadInput(format!("{} is the puzzle itself; give `-o` another file", path.display())));
    }
    Ok(())
}

/// Whether `path` is a device or a pipe, or a name for a file that is already open.
fn is_stream(path: &Path) -> bool {
    let is_open_already = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|name| path.starts_with(name));
    is_open_already || (path.exists() && !path.is_file())
}

/// Writes into the file itself, as a shell's `>` does, so its permissions count and its owner and links stay.
fn overwrite(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    // The work goes to a file with no name, which vanishes however the program ends.
    let mut draft = tempfile::tempfile_in(path.with_file_name(".")).or_else(|_| tempfile::tempfile())?;
    fill(&mut draft)?;
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    // From here Ctrl-C would leave half of each. The program is about to end anyway.
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Default::default())?;
    }
    let old_length = file.metadata()?.len();
    let new_length = draft.metadata()?.len();
    // The part that needs more room goes first, so that a full disk leaves the old contents whole.
    copy(&mut draft, &mut file, old_length..new_length).inspect_err(|_| _ = file.set_len(old_length))?;
    copy(&mut draft, &mut file, 0..old_length)?;
    Ok(file.set_len(new_length)?)
}

fn copy(from: &mut File, to: &mut File, range: Range<u64>) -> io::Result<u64> {
    from.seek(SeekFrom::Start(range.start))?;
    to.seek(SeekFrom::Start(range.start))?;
    io::copy(&mut from.take(range.end.saturating_sub(range.start)), to)
}
