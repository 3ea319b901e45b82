//! `river graph`

use crate::args::{Search, SearchArgs, depth_or_breadth_first};
use crate::destination;
use crate::failure::{Failure, Result};
use crate::setup::Setup;
use crate::terminal::Terminal;
use clap::ValueEnum;
use river_crossing::draw::{self, Drawing};
use river_crossing::search::{GraphOptions, Stopped};
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
#[command(
    after_help = "Examples:\n  river graph boatman --unsafe\n  river graph missionaries:4,4 --tree -o tree.svg\n  \
        river graph family --tree --search bfs --no-plan -o tree.svg"
)]
pub struct Args {
    /// A search tree, with dead ends marked
    #[arg(long)]
    pub tree: bool,
    /// The search whose tree it is: dfs takes every path without a loop, and bfs each state once [default: dfs]
    #[arg(long, requires = "tree", ignore_case = true, value_parser = depth_or_breadth_first())]
    pub search: Option<Search>,
    /// Add the refused neighbours
    #[arg(long = "unsafe")]
    pub refused: bool,
    /// Mark no plan, and do not say whether there is one
    #[arg(long)]
    pub no_plan: bool,
    /// The format [default: by the file's extension, else text]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub common: SearchArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    #[value(alias = "gv")]
    Dot,
    Svg,
}

const EXTENSIONS: &[(&str, Format)] =
    &[("svg", Format::Svg), ("dot", Format::Dot), ("gv", Format::Dot), ("txt", Format::Text)];

pub fn run(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    let path = args.output.as_deref();
    let format = destination::format_unless_given(args.format, path, EXTENSIONS, setup)?.unwrap_or(Format::Text);
    let max_edges = if format == Format::Text { 1_000_000 } else { 10_000 };
    let graph = match args.search {
        Some(Search::Bfs) => setup.solver()?.breadth_first_tree(args.refused, max_edges),
        _ => setup.solver()?.graph(GraphOptions { tree: args.tree, refused: args.refused, max_edges }),
    };
    let graph = graph.map_err(|error| match error {
        Stopped::TooManyEdges(_) => too_large(args, format, max_edges),
        stopped => stopped.into(),
    })?;
    let drawing = Drawing::new(&setup.scribe, &graph).with_plan(!args.no_plan);
    destination::write(path, setup, terminal, |out| match format {
        Format::Text => Ok(river_crossing::report::graph(&drawing, out)?),
        Format::Dot => Ok(draw::dot(&drawing, out)?),
        Format::Svg => Ok(draw::svg(&drawing, out)?),
    })
}

impl From<draw::Error> for Failure {
    fn from(error: draw::Error) -> Self {
        match error {
            draw::Error::Write(error) => error.into(),
            error => Self::Limit(format!("{error}; use `--format text`")),
        }
    }
}

fn too_large(args: &Args, format: Format, max_edges: usize) -> Failure {
    let remedies = [
        (args.tree && !matches!(args.search, Some(Search::Bfs))).then_some("use `--search bfs`"),
        args.tree.then_some("leave out `--tree`"),
        args.refused.then_some("leave out `--unsafe`"),
        (format != Format::Text && !args.tree).then_some("use `--format text`"),
        Some("choose a smaller cast or fewer `--seats`"),
    ];
    let remedies: Vec<&str> = remedies.into_iter().flatten().collect();
    Failure::Limit(format!("the graph is too large to show, with over {max_edges} edges; {}", remedies.join(", or ")))
}
