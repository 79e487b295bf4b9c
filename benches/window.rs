//! The window's time for a frame. Then, under Xvfb, its start, idle time, memory and size, beside any other programs.
//!
//! `cargo bench --bench window -- /usr/games/gnome-sudoku`

#[path = "../tests/common/mod.rs"]
mod common;
#[path = "window/frame.rs"]
mod frame;
#[cfg(target_os = "linux")]
#[path = "window/process.rs"]
mod process;
#[cfg(target_os = "linux")]
#[path = "../tests/desktop/running.rs"]
mod running;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/desktop/screen.rs"]
mod screen;

fn main() {
    frame::measure();
    #[cfg(target_os = "linux")]
    {
        process::compare_with_peers();
        process::open_photos();
    }
}
