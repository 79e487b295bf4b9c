//! Running the program.

use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use serde_json::Value;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-cli");

/// Inkala's puzzle with a 2 where its solution has a 1.
pub const NO_SOLUTION: &str = "82.........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
pub const CONFLICT: &str = "88.........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// A solved grid without four digits that can change places.
pub const TWO_SOLUTIONS: &str = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
/// It takes the engine `reading-order` many millions of guesses.
pub const SLOW_IN_READING_ORDER: &str =
    "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).env_remove("SUDOKU_SIMD").timeout(Duration::from_secs(300));
    command
}

pub fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

pub fn run(arguments: &[&str]) -> Run {
    pipe(arguments, "")
}

pub fn pipe(arguments: &[&str], input: impl Into<Vec<u8>>) -> Run {
    finish(command(arguments).write_stdin(input))
}

pub fn run_in(folder: &Path, arguments: &[&str]) -> Run {
    finish(command(arguments).current_dir(folder))
}

impl Run {
    /// Checks the exit code and all of standard output.
    #[track_caller]
    pub fn gives(self, code: i32, out: &str) -> Self {
        assert_eq!((self.code, self.out.as_str()), (code, out), "{}", self.err);
        self
    }

    /// Checks the exit code, and that standard error is empty.
    #[track_caller]
    pub fn ends(self, code: i32) -> Self {
        assert_eq!((self.code, self.err.as_str()), (code, ""), "{}", self.out);
        self
    }

    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.err.contains(words), "{words:?} is not in {:?}", self.err);
        self
    }

    #[track_caller]
    pub fn prints(self, words: &str) -> Self {
        assert!(self.out.contains(words), "{words:?} is not in {:?}", self.out);
        self
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
