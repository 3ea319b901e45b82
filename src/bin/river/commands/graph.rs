//! `river graph`

use crate::args::{self, Format};
use crate::draw::{self, Drawing};
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::setup::Setup;
use clap::ValueEnum;
use river_crossing::search::{GraphError, GraphOptions};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

pub fn run(args: &args::Graph, setup: &Setup, out: &mut Output) -> Result<()> {
    let by_extension = || Format::from_str(args.output.as_ref()?.extension()?.to_str()?, true).ok();
    let format = args.format.or_else(by_extension).unwrap_or(Format::Text);
    let max_edges = match format {
        Format::Text => 1_000_000,
        Format::Dot => 5_000,
        Format::Svg => 2_000,
    };
    let options = GraphOptions { tree: args.tree, refused: args.refused, max_edges };
    let graph = setup.solver()?.graph(options).map_err(|error| match error {
        GraphError::Stopped(stopped) => stopped.into(),
        GraphError::TooLarge => too_large(args, format, max_edges),
    })?;
    let drawing = Drawing::new(setup, &graph, args.tree);
    let write = |out: &mut Output| match format {
        Format::Text => draw::text(&drawing, out),
        Format::Dot => draw::dot(&drawing, out),
        Format::Svg => draw::svg(&drawing, out),
    };

    let Some(path) = args.output.as_ref().filter(|path| path.as_os_str() != "-") else { return Ok(write(out)?) };
    if fs::canonicalize(path)
        .is_ok_and(|path| fs::canonicalize(&args.common.puzzle.puzzle).is_ok_and(|puzzle| puzzle == path))
    {
        return Err(Failure::BadInput(format!("{} is the puzzle itself; give `-o` another file", path.display())));
    }
    let is_picture = |kind: &&str| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(kind));
    if let (None, Some(kind)) = (args.format, ["png", "jpg", "jpeg", "gif", "pdf"].into_iter().find(is_picture)) {
        let _ =
            writeln!(io::stderr(), "note: river cannot draw {kind}, so this file is text; name it .svg for a picture");
    }
    let write_file = |file: &File| {
        let mut out = Output::to(file);
        write(&mut out).and_then(|()| out.flush())
    };
    replace_file(path, write_file).map_err(Failure::in_place(format!("cannot write {}", path.display())))
}

fn too_large(args: &args::Graph, format: Format, max_edges: usize) -> Failure {
    let remedies = [
        args.tree.then_some("leave out `--tree`"),
        args.refused.then_some("leave out `--unsafe`"),
        (format != Format::Text && !args.tree).then_some("use `--format text`"),
        Some("choose a smaller cast or fewer `--seats`"),
    ];
    let remedies: Vec<&str> = remedies.into_iter().flatten().collect();
    Failure::Limit(format!("the graph is too large to show, with over {max_edges} edges; {}", remedies.join(", or ")))
}

/// Writes beside `path` and renames, so that a failure leaves the old file whole.
fn replace_file(path: &Path, write: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write(&File::create(path)?); // a device or a pipe
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    write(draft.as_file())?;
    draft.as_file().sync_data()?;
    draft.persist(path).map(drop).map_err(|error| error.error)
}
