//! The part of the build script that offers `link.sh` a try at the one-page judge.
//!
//! A build script cannot see LTO, `cargo rustc` flags or its dependencies' features, so it cannot
//! know whether the trick will work. It only decides whether the trick is wanted.

use std::process::{Command, ExitStatus};
use std::{env, fs, io, path::Path};

/// Set this to `ordinary` to leave the judge as the linker made it.
const SWITCH: &str = "RIVER_JUDGE";
const PLATFORM: &str = "x86_64-unknown-linux-gnu";

pub fn try_for_one_page(out_dir: &Path) {
    println!("cargo::rustc-check-cfg=cfg(bare_judge)");
    println!("cargo::rerun-if-env-changed={SWITCH}");
    if is_wanted() && install_script(out_dir).is_ok_and(|probe| probe.success()) {
        println!("cargo::rustc-cfg=bare_judge");
        // `-B` tells GCC where to look first for its own programs. Other compilers have no `collect2`.
        println!("cargo::rustc-link-arg-bin=river-judge=-B{}", out_dir.display());
    }
}

/// Writes the script and tries it, since a machine may have no `/bin/sh`.
fn install_script(out_dir: &Path) -> io::Result<ExitStatus> {
    let script = out_dir.join("collect2");
    fs::write(out_dir.join("one-page.ld"), include_str!("one-page.ld"))?;
    fs::write(&script, include_str!("link.sh"))?;
    #[cfg(unix)]
    fs::set_permissions(&script, std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Command::new(script).arg("--probe").status()
}

fn is_wanted() -> bool {
    let is = |name, value| env::var(name).is_ok_and(|actual| actual == value);
    is("TARGET", PLATFORM)
        && is("HOST", PLATFORM) // the trial runs the judge
        && is("PROFILE", "release")
        && is("DEBUG", "false") // the page has no room for symbols
        && !is(SWITCH, "ordinary")
}
