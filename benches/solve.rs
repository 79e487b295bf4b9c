//! How fast the solver is: `cargo bench --bench solve -- [PART...] [--peer COMMAND]`.
//!
//! It runs on the five sets in `../shared/puzzles`, or on generated puzzles where that folder is absent.

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "solve/counting.rs"]
mod counting;
#[path = "solve/library.rs"]
mod library;
#[path = "solve/process.rs"]
mod process;
#[path = "../tests/solver/random.rs"]
mod random;
#[path = "solve/sets.rs"]
mod sets;
#[path = "solve/variants.rs"]
mod variants;

use std::error::Error;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use sudoku_calc::solver::Backend;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Whole runs of `sudoku-cli`, beside the peer
    Process,
    /// Batches and single calls on each back end
    Library,
    /// The slowest of a million random sparse grids
    Sparse,
    /// Counting one grid's solutions one by one
    Listing,
    /// Exact counts and estimates of sparse grids
    Counting,
    /// The five engines beside each other
    Engines,
    /// Variants and other sizes, which need `../shared`
    Variants,
}

#[derive(Parser)]
struct Options {
    /// What to measure; everything if none is named
    parts: Vec<Part>,
    /// An outside solver to time in the same run. It gets a file of puzzles, one a line, as its last argument, and
    /// should stop at two solutions on one thread
    #[arg(long, value_name = "COMMAND")]
    peer: Option<String>,
    /// The same with no limit on solutions
    #[arg(long, value_name = "COMMAND")]
    counting_peer: Option<String>,
    /// An outside solver of variants. It gets a file of puzzles in ISS's notation, one a line, as its last argument. For
    /// each it should print a line with its count up to 2, and the milliseconds that it spent building and searching
    #[arg(long, value_name = "COMMAND")]
    variant_peer: Option<String>,
    /// The program to time
    #[arg(long, value_name = "FILE", default_value = env!("CARGO_BIN_EXE_sudoku-cli"))]
    cli: PathBuf,
    /// Cargo passes this
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let options = Options::parse();
    println!("Back end: {}", Backend::from_env()?.name());
    let sets = sets::load();
    for part in if options.parts.is_empty() { Part::value_variants() } else { &options.parts } {
        match part {
            Part::Process => process::run(&sets, &options.cli, options.peer.as_deref())?,
            Part::Library => library::back_ends(&sets),
            Part::Sparse => library::sparse_grids(),
            Part::Listing => library::listing()?,
            Part::Counting => counting::run(&options.cli, options.counting_peer.as_deref())?,
            Part::Engines => library::engines(&sets),
            Part::Variants if common::shared_folder().is_none() => println!("\nThe variants need ../shared."),
            Part::Variants => variants::run(&options.cli, options.variant_peer.as_deref())?,
        }
    }
    Ok(())
}
