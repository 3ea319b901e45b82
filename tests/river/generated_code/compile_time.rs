//! What the compiler can work out, and what it refuses.

use super::succeeds;
use crate::{Folder, river, run};
use std::{fs, process::Command};

#[test]
fn a_baked_module_answers_in_a_constant() {
    let folder = Folder::with("seats = 5\n[cast]\nself = {}\nself_ = {}\nfn = {}\n'chèvre' = {}\nA_1 = {}");
    folder.river("bake p.toml -o odd.rs").succeeds();
    folder.river("bake wolf-goat-cabbage --pairs -o classic.rs").succeeds();
    let program = "
        mod odd; mod classic; use classic::*;
        const _: () = {
            assert!(odd::role::self__ == 0 && odd::role::self_ == 1 && odd::role::r#fn == 2 && odd::role::chèvre == 3);
            let first = best_crossing(START.0, START.1).unwrap();
            assert!(first.time_left == 7 && first.load[role::goat] == 1 && cross(START.0, START.1, first.load).is_ok());
            assert!(best_crossing_to([0; 4], false, START.0, true).is_some() && is_goal([0; 4], false));
            assert!(matches!(fault(START.0, START.1, [1, 1, 0, 0]), Some(Fault::OnBank { rule: 2, place: 0 })));
        };";
    fs::write(folder.path("lib.rs"), program).unwrap();
    succeeds(&folder, "rustc --edition 2021 --crate-type lib -Dwarnings -Dunreachable_pub lib.rs");
}

#[test]
#[cfg(unix)]
fn a_second_header_with_the_same_names_is_an_error() {
    let folder = Folder::with("");
    folder.river("bake boatman -o a.h").succeeds();
    folder.river("bake torch -o b.h").succeeds();
    let compile = |second: &str| {
        let program = format!("#include \"a.h\"\n#include \"{second}\"\nchar goat_is_third[ROLE_goat == 2 ? 1 : -1];");
        run(Command::new("cc").args(["-fsyntax-only", "-xc", "-"]).current_dir(&folder.0), program)
    };
    compile("a.h").succeeds();
    compile("b.h").fails(1, &["with a prefix"]);
}

#[test]
fn a_puzzle_with_no_plan_is_baked_with_a_warning() {
    river("bake missionaries:4,4").fails(0, &["warning", "has no plan: only 11 states"]);
    river("bake missionaries:2,3 --const-puzzle --no-tables").fails(0, &["the start is unsafe"]);
}
