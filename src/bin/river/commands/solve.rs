//! `river solve`

use crate::args::SearchArgs;
use crate::destination;
use crate::failure::{Failure, Result};
use crate::setup::Setup;
use crate::terminal::{NO, Terminal, YES, complain};
use clap::ValueEnum;
use river_crossing::draw;
use river_crossing::json::{self, Solved, Unsolved};
use river_crossing::report::{self, Output, Tone, Writing};
use river_crossing::search::{Path, Plan, Solver};
use river_crossing::text::counted;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  river solve torch:1,2,5,10\n  river solve couples --ties --limit 3\n  \
        river solve family -o storyboard.svg\n  \
        river solve wolf-goat-cabbage --all --from '.W.. <- M.GC' --to 'M.GC -> .W..'")]
pub struct Args {
    /// Every optimal plan, in move order
    #[arg(long, conflicts_with = "all")]
    pub ties: bool,
    /// Every loop-free plan, in move order
    #[arg(long)]
    pub all: bool,
    /// Stop after this many plans
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
    /// Print JSON, one plan a line
    #[arg(long)]
    pub json: bool,
    /// The format [default: by the file's extension, else text]
    #[arg(long, conflicts_with = "json", ignore_case = true)]
    pub format: Option<Format>,
    /// Write to this file; FILE.svg is a storyboard, of at most 500 crossings
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub common: SearchArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    /// A storyboard
    Svg,
}

const EXTENSIONS: &[(&str, Format)] =
    &[("svg", Format::Svg), ("txt", Format::Text), ("json", Format::Json), ("jsonl", Format::Json)];

impl Args {
    fn is_list(&self) -> bool {
        self.ties || self.all
    }

    fn limit(&self) -> Option<u64> {
        if self.is_list() { self.limit } else { Some(1) }
    }
}

pub fn run(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    let path = args.output.as_deref();
    let format = destination::format_unless_given(args.format, path, EXTENSIONS, setup)?;
    if format == Some(Format::Svg) {
        return storyboard(args, setup, terminal);
    }
    let solver = setup.solver()?;
    let is_json = args.json || format == Some(Format::Json);
    let mut status = YES;
    let written = destination::write(path, setup, terminal, |out| {
        let plans = each_plan(args, &solver, |number, plan| {
            write_plan(args, setup, is_json, number, plan, out)?;
            out.flush_if_due()
        })?;
        if plans == 0 {
            status = NO;
            write_no_plan(setup, &solver, is_json, out)?;
        } else if args.is_list() && !is_json {
            let listed = counted(plans, if args.all { "loop-free plan" } else { "optimal plan" });
            let ending = if Some(plans) == args.limit() { ", which is the --limit" } else { " in all" };
            out.end_line()?;
            out.line(Tone::Faint, format_args!("# {listed}{ending}"))?;
        }
        Ok(())
    });
    terminal.status = status;
    written
}

/// Shows `each` the plans that were asked for, numbered from 1, and returns how many there were.
fn each_plan(args: &Args, solver: &Solver, mut each: impl FnMut(u64, &Plan) -> io::Result<()>) -> Result<u64> {
    let mut plans = 0;
    let mut show = |plan: &Plan| {
        plans += 1;
        each(plans, plan).map(|()| Some(plans) != args.limit())
    };
    // With `--order`, the one plan is the first in that order.
    if args.is_list() || !args.common.order.is_empty() {
        let mut writing = Writing::default();
        let each = |path: Path| writing.step(show(&Plan::of(path)));
        if args.all { solver.each_plan(each) } else { solver.each_optimal_plan(each) }?;
        writing.finish()?;
    } else if let Some(plan) = solver.optimal_plan()? {
        show(&plan)?;
    }
    Ok(plans)
}

fn storyboard(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    if args.json {
        return Err(Failure::BadInput("an .svg file is a storyboard; leave out `--json`, or name it .json".into()));
    } else if args.limit() != Some(1) {
        let remedy = "leave out `--ties` and `--all`, or add `--limit 1`; `--order` chooses among plans";
        return Err(Failure::BadInput(format!("a storyboard shows one plan; {remedy}")));
    }
    draw::could_fit_a_storyboard(setup.puzzle)?;
    let solver = setup.solver()?;
    let path = args.output.as_deref();
    let mut found = None;
    each_plan(args, &solver, |_, plan| {
        found = Some(plan.clone());
        Ok(())
    })?;
    if let Some(plan) = found {
        return destination::write(path, setup, terminal, |out| Ok(draw::storyboard(&setup.scribe, &plan, out)?));
    }
    terminal.status = NO;
    // Words must not go where a picture is expected.
    let Some(path) = destination::file(path) else {
        return write_no_plan(setup, &solver, false, &mut Output::to(io::stderr()));
    };
    complain("note", &format_args!("there is no plan to draw, so {} was not written", path.display()));
    write_no_plan(setup, &solver, false, &mut terminal.out)
}

fn write_plan(args: &Args, setup: &Setup, is_json: bool, number: u64, plan: &Plan, out: &mut Output) -> io::Result<()> {
    if is_json {
        return json::write(&Solved::new(&setup.scribe, plan).with_seats(setup.fewest_seats), out);
    } else if number > 1 {
        out.end_line()?;
    } else {
        out.line(Tone::Heading, format_args!("# {}", setup.puzzle.title))?;
        if let Some(seats) = setup.fewest_seats {
            out.line(
                Tone::Heading,
                format_args!("# The smallest boat that works has {}", counted(seats.into(), "seat")),
            )?;
        }
    }
    let which = if args.is_list() { format!("Plan {number}") } else { "An optimal plan".into() };
    out.line(Tone::Heading, format_args!("# {which}: {}", setup.scribe.length(plan.crossings(), plan.time)))?;
    report::plan(&setup.scribe, plan, out)
}

fn write_no_plan(setup: &Setup, solver: &Solver, is_json: bool, out: &mut Output) -> Result<()> {
    let scribe = &setup.scribe;
    let reason = solver.why_no_plan()?.expect("every search agrees that there is no plan");
    if is_json {
        return Ok(json::write(&Unsolved::new(scribe, &reason, &solver.remedies()), out)?);
    }
    out.line(Tone::Heading, format_args!("# {}", setup.puzzle.title))?;
    report::no_plan(scribe, &reason, out)?;
    out.flush()?;
    Ok(report::remedies(scribe, Some(&reason), &solver.remedies(), out)?)
}
