//! `river check`

use crate::args::SearchArgs;
use crate::failure::{Failure, Result};
use crate::input::{is_dash, name_of, open, read_plan};
use crate::setup::Setup;
use crate::terminal::{AT_A_LIMIT, BAD_INPUT, NO, Terminal, YES};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use river_crossing::check::{self, Form, Grade, PlanError, Referee, Rows, Verdict, VerdictJson};
use river_crossing::json;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  echo 'G, -, W, G, C, -, G' | river check wolf-goat-cabbage\n  \
        river check missionaries homework/*.txt\n  river check actors:5 --seats 3 --each-line answers.jsonl")]
pub struct Args {
    /// Print JSON, one verdict a line
    #[arg(long)]
    pub json: bool,
    /// Each line is a plan, or a JSON string that holds one; answer each in JSON as it comes
    #[arg(long)]
    pub each_line: bool,
    /// Read plans only in this form
    #[arg(long = "as", value_name = "FORM", value_parser = forms())]
    pub form: Option<Form>,
    /// Do not search for the optimum or for a hint
    #[arg(long)]
    pub legal_only: bool,
    #[command(flatten)]
    pub common: SearchArgs,
    /// States or loads, in lines or in a JSON or Python list
    #[arg(value_name = "PLAN_FILE", default_value = "-")]
    pub plan_files: Vec<PathBuf>,
}

fn forms() -> impl TypedValueParser<Value = Form> {
    let forms = Form::ALL.map(|form| PossibleValue::new(form.name()).help(form.description()));
    PossibleValuesParser::new(forms).try_map(|name| name.parse::<Form>())
}

pub fn run(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    if args.plan_files.iter().map(PathBuf::as_path).chain([setup.path]).filter(|path| is_dash(path)).count() > 1 {
        let problem = "standard input can give only one thing, the puzzle or plans; name a file for the other";
        return Err(Failure::BadInput(problem.into()));
    }
    let mut referee = Referee::legal_only(setup.scribe).reading(args.form);
    if !args.legal_only {
        referee = referee.with_solvers(setup.solver()?, setup.solver()?);
    }
    if args.each_line {
        answer_each_line(args, &mut referee, terminal)
    } else {
        check_files(args, &mut referee, terminal)
    }
}

fn answer_each_line(args: &Args, referee: &mut Referee, terminal: &mut Terminal) -> Result<()> {
    // The output grows only with the input.
    terminal.out.limit(u64::MAX);
    let mut worst = Grade::Optimal;
    args.plan_files.iter().try_for_each(|path| {
        let answered = check::each_line(referee, &name_of(path), open(path)?, &mut terminal.out, &mut worst);
        terminal.status = status(worst);
        answered.map_err(Failure::in_stream)
    })
}

fn check_files(args: &Args, referee: &mut Referee, terminal: &mut Terminal) -> Result<()> {
    let mut table = Rows::new(args.plan_files.iter().map(|path| name_of(path)));
    let is_one_file = args.plan_files.len() == 1;
    for path in &args.plan_files {
        let name = name_of(path);
        let mut plans = match read_plan(path, |text| referee.read(text)) {
            Ok(plans) => plans,
            Err(failure) if is_one_file && !args.json => return Err(failure),
            Err(failure) => vec![Err(PlanError::new(0, failure.to_string()))],
        };
        // Only a search can grade a claim.
        plans.iter_mut().flatten().filter(|verdict| verdict.is_claim()).for_each(|claim| referee.review(claim));
        terminal.status = plans.iter().map(|plan| status(Grade::of(plan))).fold(terminal.status, u8::max);
        let out = &mut terminal.out;
        let count = plans.len();
        if is_one_file && let [only] = &mut plans[..] {
            match only {
                _ if args.json => write_json(referee, &name, only, out)?,
                Ok(verdict) => check::write_verdict(referee, verdict, out)?,
                Err(_) => {}
            }
            return only.as_ref().map(drop).map_err(Failure::in_place(name));
        }
        for (number, mut plan) in (1..).zip(plans) {
            if args.json {
                write_json(referee, &name, &mut plan, &mut *out)?;
            } else {
                let source = if count > 1 { format!("{name}, plan {number}").into() } else { name.clone() };
                table.row(referee, &source, &mut plan, out)?;
            }
        }
    }
    if args.json { Ok(()) } else { Ok(table.finish(&mut terminal.out)?) }
}

fn write_json<'a>(
    referee: &mut Referee<'a>,
    source: &str,
    plan: &mut std::result::Result<Verdict<'a>, PlanError>,
    out: impl Write,
) -> io::Result<()> {
    plan.iter_mut().for_each(|verdict| referee.review(verdict));
    json::write(&VerdictJson::new(source, plan), out)
}

fn status(grade: Grade) -> u8 {
    match grade {
        Grade::Optimal | Grade::Impossible | Grade::Complete => YES,
        Grade::Unfinished | Grade::GaveUp | Grade::Illegal => NO,
        Grade::Unreadable => BAD_INPUT,
        Grade::Unknown => AT_A_LIMIT,
    }
}
