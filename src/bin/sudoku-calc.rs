//! The window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    sudoku_calc::gui::main()
}
