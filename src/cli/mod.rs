//! The commands of `sudoku-cli`. Scripts rely on their output, so the locale never changes it.

mod chunk;
mod commands;
#[cfg_attr(not(feature = "print"), path = "no_drawing.rs")]
mod drawing;
mod export;
mod export_options;
mod extension;
mod input;
mod options;
mod output;
mod pdf;
mod photo;
mod pipeline;
mod pool;
mod progress;
mod report;
mod session;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::commands::Command;
use self::report::{Failure, Status};
use crate::solver::Backend;

const AFTER_HELP: &str = "\
A FILE may hold one puzzle or millions, in almost any layout. No FILE, or -, is standard input, and a whole \
puzzle may stand in place of a FILE.

Exit codes:
  0  every puzzle got what was asked for
  1  some puzzle did not: no solution to print, no rating, a timeout
  2  wrong usage, input that could not be read, a rule that is not understood, or a variant where only a classic will do

SUDOKU_SIMD=avx512|avx2|neon|portable forces the vector instructions that the fast engine uses.";

/// Solve, count, check, explain, rate, select, make and convert sudoku
#[derive(Parser)]
#[command(name = "sudoku-cli", version, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    // The shells of Windows leave `*.txt` to the program.
    let arguments = Arguments::parse_from(wild::args_os().map(with_dots_for_dashes));
    let status = Backend::from_env().map_err(Failure::new).and_then(|_| arguments.command.run(Arguments::command));
    ExitCode::from(status.unwrap_or_else(|failure| {
        report::warn(&failure);
        Status::Failed
    }) as u8)
}

/// Keeps a puzzle whose blanks are dashes from being taken for an option.
fn with_dots_for_dashes(argument: OsString) -> OsString {
    // No option is nearly as long as 60 characters, and a puzzle with some cells missing still is.
    match argument.to_str() {
        Some(text) if text.len() > 60 && text.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit()) => {
            text.replace('-', ".").into()
        }
        _ => argument,
    }
}
