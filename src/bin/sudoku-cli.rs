//! The command line.

fn main() -> std::process::ExitCode {
    sudoku_calc::cli::run()
}
