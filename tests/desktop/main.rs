//! The real program in a real window, on an X server that each test starts for itself.
//!
//! `.ci/run` lists the packages that these tests need.

#![cfg(all(feature = "gui", target_os = "linux"))]

#[path = "../common/mod.rs"]
mod common;
mod screen;

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use common::{EASY, INKALA, INKALA_SOLVED, grid};
use screen::{PROGRAM, Screen, wait_for};
use sudoku_calc::format::{self, Puzzle};

fn saved(screen: &Screen, name: &str) -> Option<Puzzle> {
    let bytes = fs::read(screen.path(name)).ok()?;
    Some(format::read(&bytes).remove(0).unwrap_or_else(|error| panic!("{name} is damaged: {error}")).puzzle)
}

#[test]
#[ignore = "needs Xvfb"]
fn type_solve_save_and_open_through_the_real_dialog() {
    let screen = Screen::start();
    let _program = screen.run(&mut screen.command(PROGRAM));
    screen.type_in(INKALA);
    screen.expect_grid(INKALA);
    screen.keys("ctrl+Return");
    screen.expect_grid(INKALA_SOLVED);

    screen.keys("ctrl+s");
    screen.answer_dialog("ctrl+a", "inkala");
    let puzzle = wait_for("the saved file", || saved(&screen, "inkala.json"));
    assert_eq!((puzzle.clues, puzzle.solution), (grid(INKALA), Some(grid(INKALA_SOLVED))));

    screen.keys("ctrl+n");
    screen.expect_grid(&".".repeat(81));
    screen.keys("ctrl+o");
    screen.answer_dialog("ctrl+l", "inkala.json");
    screen.expect_grid(INKALA_SOLVED);
    // Blanking a clue takes the solved digits away and leaves the other clues, so the two were kept apart.
    screen.keys("Delete");
    screen.expect_grid(&INKALA.replacen('8', ".", 1));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_grid_is_back_after_a_kill_and_after_quit() {
    let screen = Screen::start();
    let program = screen.run(&mut screen.command(PROGRAM));
    screen.type_in(INKALA);
    screen.expect_grid(INKALA);
    sleep(Duration::from_secs(1));
    drop(program);

    let mut program = screen.run(&mut screen.command(PROGRAM));
    screen.expect_grid(INKALA);
    screen.put_on_clipboard(EASY);
    screen.keys("ctrl+v");
    screen.expect_grid(EASY);
    screen.keys("Delete ctrl+q");
    assert!(wait_for("the program to quit", || program.0.try_wait().unwrap()).success());

    let _program = screen.run(&mut screen.command(PROGRAM));
    screen.expect_grid(&EASY.replacen('5', ".", 1));
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_system_dialog_a_path_field_takes_its_place() {
    let screen = Screen::start();
    let _program = screen.run(screen.command(PROGRAM).env("PATH", screen.path("no programs")));
    screen.type_in(EASY);
    screen.expect_grid(EASY);
    screen.keys("ctrl+s");
    // The field offers a name, and Enter does no harm to the grid while it has yet to appear.
    let puzzle = wait_for("the saved file", || {
        screen.keys("Return");
        saved(&screen, "sudoku.json")
    });
    assert_eq!(puzzle.clues, grid(EASY));
}

#[test]
#[ignore = "needs Xvfb"]
fn quitting_closes_the_file_dialog() {
    let screen = Screen::start();
    let mut program = screen.run(&mut screen.command(PROGRAM));
    screen.keys("ctrl+o");
    screen.wait_for_title("Open a puzzle or a picture");
    screen.activate("Sudoku Calculator");
    screen.keys("ctrl+q");
    assert!(wait_for("the program to quit", || program.0.try_wait().unwrap()).success());
    wait_for("the dialog to close", || screen.file_dialog().is_none().then_some(()));
}

/// Stands in for the settings of a desktop portal, with this colour scheme.
struct Portal(u32);

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl Portal {
    fn read_one(&self, _namespace: &str, _key: &str) -> zbus::zvariant::OwnedValue {
        self.0.into()
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_is_light_unless_the_desktop_is_dark() {
    let screen = Screen::start();
    let address = format!("unix:path={}", screen.path("bus").display());
    let _bus = screen.spawn(screen.command("dbus-daemon").args(["--session", "--nofork", "--address", &address]));
    for (scheme, gtk_theme, dark) in [(0, "", false), (1, "", true), (0, "Adwaita:dark", true)] {
        let _portal = wait_for("the bus", || {
            let bus = zbus::blocking::connection::Builder::address(address.as_str()).ok()?;
            let bus = bus.serve_at("/org/freedesktop/portal/desktop", Portal(scheme)).ok()?;
            bus.name("org.freedesktop.portal.Desktop").ok()?.build().ok()
        });
        let _program =
            screen.run(screen.command(PROGRAM).env("DBUS_SESSION_BUS_ADDRESS", &address).env("GTK_THEME", gtk_theme));
        // Once it has answered a key, it has drawn more than an empty frame.
        screen.expect_grid(&".".repeat(81));
        wait_for("the colours", || (screen.is_dark() == dark).then_some(()));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hundred_kills_while_saving_damage_no_file() {
    let screen = Screen::start();
    let file = screen.path("grid.json");
    fs::write(&file, format::Layout::Json.text(&grid(EASY).into())).unwrap();
    let mut random = fastrand::Rng::with_seed(8);
    let burst = "1 ctrl+s BackSpace ctrl+s ".repeat(200);
    for _ in 0..100 {
        let written = || fs::metadata(&file).unwrap().modified().unwrap();
        let before = written();
        let program = screen.run(screen.command(PROGRAM).arg(&file));
        screen.wait_for_title("grid.json");
        let typist =
            screen.spawn(screen.command("xdotool").args(["key", "--delay", "2"]).args(burst.split_whitespace()));
        wait_for("the saving to start", || (written() != before).then_some(()));
        sleep(Duration::from_micros(random.u64(..30_000)));
        drop((program, typist));
        screen.release_keys();

        assert_eq!(saved(&screen, "grid.json").unwrap().clues.to_string()[9..], EASY[9..]);
        let recovery = fs::read(screen.path(".local/state/sudoku-calc/recovery-0.json")).unwrap();
        serde_json::from_slice::<serde_json::Value>(&recovery).expect("the recovery file is damaged");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_opengl_it_says_so_and_points_to_the_command_line() {
    let screen = Screen::start();
    let nothing = screen.path("no drivers");
    let mut command = screen.command(PROGRAM);
    command.env("LIBGL_DRIVERS_PATH", &nothing).env("__EGL_VENDOR_LIBRARY_DIRS", &nothing);
    expect_refusal(command.env("__GLX_VENDOR_LIBRARY_NAME", "none"), "OpenGL is not available");
}

#[test]
fn with_no_display_it_says_so_and_points_to_the_command_line() {
    expect_refusal(Command::new(PROGRAM).env_clear(), "there is no display");
}

fn expect_refusal(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let text = String::from_utf8_lossy(&output.stderr);
    assert!(text.contains(cause) && text.contains("sudoku-cli") && !text.contains("panicked"), "{text}");
    assert_eq!(output.status.code(), Some(1));
}

/// A limit on file size makes the write fail halfway, as a disk that fills up does.
#[test]
fn a_write_that_runs_out_of_room_keeps_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), format!("{EASY}\n").repeat(1000)).unwrap();
    fs::write(folder.path().join("out.txt"), "old").unwrap();
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" solve in.txt -o out.txt";
    let mut command = Command::new("sh");
    let output = command.args(["-c", script, env!("CARGO_BIN_EXE_sudoku-cli")]).current_dir(&folder).output().unwrap();
    assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains("out.txt"), "{output:?}");
    assert_eq!(fs::read_to_string(folder.path().join("out.txt")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}
