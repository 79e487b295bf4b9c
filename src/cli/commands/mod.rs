//! One file for each command.

mod compare;
mod convert;
mod count;
mod diagnose;
mod explain;
mod generate;
mod manual;
mod minimise;
mod rate;
mod scan;
mod select;
mod solve;

use clap::Subcommand;

use super::report::{Failure, Status};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Print each puzzle's solution and verdict
    ///
    /// The solution is - if there is none. The verdict is unique, multiple, none, conflict (the clues break a
    /// rule) or timeout. If --output ends in .pdf, .png or .svg, the solutions are drawn in that format.
    Solve(solve::Solve),
    /// Print each puzzle's number of solutions
    ///
    /// A + follows the number if the limit or the timeout stopped the count.
    Count(count::Count),
    /// Write puzzles in another layout, as a picture or as a booklet
    Convert(convert::Convert),
    /// Run every engine on each puzzle, and show its verdict, guesses and time
    Compare(compare::Compare),
    /// Tell why a puzzle has no solution or several, and where a typo may be
    Diagnose(diagnose::Diagnose),
    /// Solve each puzzle step by step, as a person would
    Explain(explain::Explain),
    /// Print each puzzle's difficulty and hardest technique
    ///
    /// The rating is on the scale of Sudoku Explainer, or 9.5+ if the timeout passes among nested chains. Unless
    /// the puzzle has exactly one solution it is -, and the verdict follows. A variant gets its level instead.
    Rate(rate::Rate),
    /// Print the puzzles that meet every condition that is given
    ///
    /// A range is two values with a hyphen between them, or one value; either end may be left out. Without --sort,
    /// the puzzles are printed as they are read.
    Select(select::Select),
    /// Take the spare clues out of each puzzle
    ///
    /// Unless the puzzle has exactly one solution the result is -, and the verdict follows.
    #[command(alias = "minimize")]
    Minimise(minimise::Minimise),
    /// Make new puzzles, each with one solution
    Generate(generate::Generate),
    /// Print every large digit in each photo or screenshot, and the cells to check
    ///
    /// The doubtful cells are separated by commas, or - if there are none. A killer, a jigsaw or another variant is
    /// printed with its rules, as a line that every command reads.
    Scan(scan::Scan),
    /// Print a completion script for a shell
    Completions(manual::Completions),
    /// Print the manual page
    Man(manual::Man),
}

impl Command {
    /// `program` describes the whole command line, for the commands that print its manual.
    pub(super) fn run(&self, program: fn() -> clap::Command) -> Result<Status, Failure> {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Diagnose(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Rate(command) => command.run(),
            Self::Select(command) => command.run(),
            Self::Minimise(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Scan(command) => command.run(),
            Self::Completions(command) => command.run(program()),
            Self::Man(command) => command.run(program()),
        }
    }
}
