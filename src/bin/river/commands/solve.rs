//! `river solve`

use super::plan_writer;
use crate::args::Solve;
use crate::failure::Result;
use crate::output::{BAD, FAINT, HEADING, Output, PLAIN, Writing, counted};
use crate::setup::Setup;
use river_crossing::State;
use river_crossing::search::{Path, Solver};
use serde_json::json;
use std::io;

pub fn run(args: &Solve, setup: &Setup, out: &mut Output) -> Result<()> {
    let solver = setup.solver()?;
    let is_list = args.ties || args.all;
    let limit = if is_list { args.limit } else { Some(1) };
    let mut plans = 0;
    let mut write = |states: &[State], time: u64| -> io::Result<bool> {
        plans += 1;
        write_plan(args, setup, plans, states, time, out)?;
        out.flush_if_due()?;
        Ok(Some(plans) != limit)
    };

    // With `--order`, the one plan is the first in that order.
    if is_list || !args.common.order.is_empty() {
        let mut writing = Writing::default();
        let each = |plan: Path| writing.step(write(&plan.states(), plan.time()));
        if args.all { solver.each_plan(each) } else { solver.each_optimal_plan(each) }?;
        writing.finish()?;
    } else if let Some(plan) = solver.optimal_plan()? {
        write(&plan.states, plan.time)?;
    }

    if plans == 0 {
        out.answer_is_no = true;
        write_no_plan(args, setup, &solver, out)?;
    } else if is_list && !args.json {
        let plans_listed = counted(plans, if args.all { "loop-free plan" } else { "optimal plan" });
        out.line(PLAIN, "")?;
        out.line(
            FAINT,
            format_args!("# {plans_listed}{}", if Some(plans) == limit { ", which is the --limit" } else { " in all" }),
        )?;
    }
    Ok(())
}

fn write_plan(
    args: &Solve,
    setup: &Setup,
    number: u64,
    states: &[State],
    time: u64,
    out: &mut Output,
) -> io::Result<()> {
    if args.json {
        out.text.push('{');
        plan_writer::json_fields(setup, states, time, out)?;
        out.text.push('}');
        return out.end_line();
    }
    if number == 1 {
        out.line(HEADING, format_args!("# {}", setup.puzzle.title))?;
    } else {
        out.end_line()?;
    }
    let length = setup.length(states.len() - 1, time);
    if args.ties || args.all {
        out.line(HEADING, format_args!("# Plan {number}: {length}"))?;
    } else {
        out.line(HEADING, format_args!("# An optimal plan: {length}"))?;
    }
    plan_writer::text(setup, states, out)
}

fn write_no_plan(args: &Solve, setup: &Setup, solver: &Solver, out: &mut Output) -> Result<()> {
    let reason = setup.scribe.no_plan(&solver.why_no_plan()?.expect("every search agrees that there is no plan"));
    if args.json {
        let nothing = None::<()>;
        out.json(&json!({
            "solvable": false, "crossings": nothing, "time": nothing, "plan": nothing, "states": nothing, "reason": reason
        }))?;
    } else {
        out.line(HEADING, format_args!("# {}", setup.puzzle.title))?;
        out.line(BAD, format_args!("No plan: {reason}."))?;
    }
    Ok(())
}
