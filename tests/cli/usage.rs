//! Wrong usage, help, completions and the manual page.

use crate::common::EASY;
use crate::support::{command, finish, run};

const COMMANDS: [&str; 9] = ["solve", "count", "convert", "compare", "diagnose", "explain", "rate", "generate", "scan"];

#[test]
fn wrong_usage_is_named_and_ends_in_2() {
    for (arguments, cause) in [
        (&[][..], "Usage"),
        (&["frobnicate"], "frobnicate"),
        (&["solve", "--engine", "magic"], "reading-order"),
        (&["solve", "--timeout", "-1"], "seconds above 0"),
        (&["solve", "--timeout", "nan"], "seconds above 0"),
        (&["solve", "--threads", "0"], "--threads"),
        (&["solve", "--pretty", "--json"], "cannot be used with"),
        (&["count", "--limit", "0"], "--limit"),
        (&["convert", "--to", "docx"], "sdk"),
        (&["convert", "--per-page", "3"], "1, 2, 4, 6"),
        (&["generate", "--level", "extreme"], "expert"),
        (&["completions", "cmd"], "bash"),
    ] {
        run(arguments).gives(2, "").says(cause);
    }
}

#[test]
fn huge_values_are_taken_as_far_as_they_make_sense() {
    run(&["count", "--timeout", "1e300", "--threads", "100000", "--limit", "18446744073709551615", EASY])
        .gives(0, "1\n");
}

#[test]
fn a_back_end_that_cannot_run_is_wrong_usage() {
    let foreign = if cfg!(target_arch = "aarch64") { "avx2" } else { "neon" };
    for name in [foreign, "mmx"] {
        finish(command(&["solve", EASY]).env("SUDOKU_SIMD", name)).gives(2, "").says(name);
    }
}

#[test]
fn help_completions_and_the_manual_cover_every_command() {
    let mut texts = vec![
        run(&["--help"]).ends(0).prints("Exit codes").out,
        run(&["man"]).ends(0).prints(".TH ").prints("\\-\\-engine").out,
    ];
    texts.extend(["bash", "zsh", "fish"].map(|shell| run(&["completions", shell]).ends(0).prints("engine").out));
    for name in COMMANDS {
        assert!(texts.iter().all(|text| text.contains(name)), "{name}");
        run(&[name, "--help"]).ends(0).prints("--json");
    }
    run(&["--version"]).ends(0).prints(env!("CARGO_PKG_VERSION"));
}
