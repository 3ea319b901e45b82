//! `river play`

use crate::args::SearchArgs;
use crate::destination;
use crate::failure::{Failure, Result};
use crate::setup::Setup;
use crate::terminal::Terminal;
use river_crossing::draw::{self, page::Page};
use river_crossing::report::Tone;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  river play wolf-goat-cabbage\n  river play family -o family.html")]
pub struct Args {
    /// Write to this file [default: a temporary one, opened in the browser]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Leave out the hints and the best score, for homework and contests
    #[arg(long)]
    pub no_answers: bool,
    #[command(flatten)]
    pub common: SearchArgs,
}

pub fn run(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    let path = args.output.as_deref();
    destination::format_of(path, &[("html", ()), ("htm", ())], "")?;
    let page =
        if args.no_answers { Page::without_answers(&setup.scribe) } else { Page::new(&setup.scribe, &setup.solver()?) };
    let page = page.map_err(|error| match error {
        draw::Error::Stopped(stopped) => stopped.into(),
        too_large => Failure::Limit(format!("{too_large}; choose a smaller cast or fewer `--seats`")),
    })?;
    if path.is_some() {
        return destination::write(path, setup, terminal, |out| Ok(page.write(out)?));
    }
    let path = keep_for_browser(&page)?;
    terminal.out.line(Tone::Plain, format_args!("The page is {}", path.display()))?;
    terminal.out.flush()?;
    let browsers = match std::env::var_os("BROWSER").filter(|name| !name.is_empty()) {
        Some(name) => {
            let mut browser = Command::new(name);
            browser.arg(&path);
            vec![browser]
        }
        None => open::commands(&path),
    };
    if browsers.into_iter().any(|browser| starts(browser).unwrap_or(false)) {
        return Ok(());
    }
    Err(Failure::BadInput(format!("cannot start a browser; open {} yourself", path.display())))
}

/// Whether the program succeeds, or is still running after a moment, as a browser that stays open is.
fn starts(mut browser: Command) -> io::Result<bool> {
    // A pipe would close when this program ends, and the browser's next message would kill it.
    let mut child = browser.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(2) {
        if let Some(status) = child.try_wait()? {
            return Ok(status.success());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(true)
}

/// The file outlives the program, since the browser reads it later.
fn keep_for_browser(page: &Page) -> io::Result<PathBuf> {
    let file = tempfile::Builder::new().prefix("river-").suffix(".html").tempfile()?;
    page.write(&file)?;
    Ok(file.into_temp_path().keep()?)
}
