//! The real program in a real window, on an X server that each test starts for itself.
//!
//! `.ci/run` lists the packages that these tests need.

#![cfg(all(feature = "gui", target_os = "linux"))]

#[path = "../common/mod.rs"]
mod common;
mod job;
mod running;
mod screen;
mod wayland;

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use common::{EASY, grid};
use job::{Desktop, saved};
use running::{Running, output_of, spawn, wait_for};
use screen::Screen;
use sudoku_calc::format;

const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-calc");

/// X11 with no portal, where the file dialog is zenity's.
impl Desktop for Screen {
    fn screen(&self) -> &Screen {
        self
    }

    fn start_program(&self) -> Running {
        self.run(&mut self.command(PROGRAM))
    }

    fn wait_for_dialog(&self) {
        wait_for("the file dialog", || self.file_dialog());
        wait_for("its focus", || self.title().filter(|title| !title.ends_with("Sudoku Calculator")));
    }

    fn is_dialog_closed(&self) -> bool {
        self.file_dialog().is_none() && self.title().is_some_and(|title| title.ends_with("Sudoku Calculator"))
    }
}

fn picture_of_easy() -> Vec<u8> {
    let file = tempfile::NamedTempFile::with_suffix(".png").unwrap();
    output_of(Command::new(env!("CARGO_BIN_EXE_sudoku-cli")).args(["convert", EASY, "-o"]).arg(file.path())).unwrap();
    fs::read(file.path()).unwrap()
}

#[test]
#[ignore = "needs Xvfb"]
fn the_main_job() {
    job::main_job(&Screen::start());
}

#[test]
#[ignore = "needs Xvfb"]
fn copied_files_and_pictures_are_pasted() {
    job::pasting_job(&Screen::start(), &picture_of_easy());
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

    // Copy and Paste work in the field. First the last Return has to be used up.
    screen.expect_grid(EASY);
    screen.keys("ctrl+shift+s");
    wait_for("the path that was copied", || {
        screen.keys("ctrl+a ctrl+c");
        screen.clipboard().ends_with(".json").then_some(())
    });
    screen.put_on_clipboard(&screen.path_text("pasted.txt"));
    screen.keys("ctrl+v");
    screen.confirm_dialog();
    wait_for("the file with the pasted name", || saved(&screen, "pasted.txt"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dialog_that_fails_is_not_taken_for_cancel() {
    use std::os::unix::fs::PermissionsExt;

    for failure in ["exit 255", "kill -s SEGV $$", "echo 'cannot open display' >&2; exit 1"] {
        let screen = Screen::start();
        let zenity = screen.path("zenity");
        fs::write(&zenity, format!("#!/bin/sh\n{failure}\n")).unwrap();
        fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
        let _program = screen.run(screen.command(PROGRAM).env("PATH", screen.path("")));
        screen.type_in(EASY);
        screen.expect_grid(EASY);
        screen.keys("ctrl+s");
        wait_for("the saved file", || {
            sleep(Duration::from_millis(500));
            screen.keys("Return");
            saved(&screen, "sudoku.json")
        });
    }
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

#[test]
#[ignore = "needs Xvfb"]
fn with_no_portal_the_window_is_light_unless_the_theme_of_gtk_is_dark() {
    let screen = Screen::start();
    for (gtk_theme, dark) in [("", false), ("Adwaita:dark", true)] {
        let _program = screen.run(screen.command(PROGRAM).env("GTK_THEME", gtk_theme));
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
        let typist = spawn(screen.command("xdotool").args(["key", "--delay", "2"]).args(burst.split_whitespace()));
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
fn with_no_opengl_a_box_says_what_to_do() {
    let screen = Screen::without_glx();
    let text = screen.refusal_with_no_opengl(&mut screen.command(PROGRAM));
    assert!(text.contains("OpenGL 2 is not available") && text.contains("libgl1-mesa-dri"), "{text}");
}

#[test]
fn with_no_display_it_says_so_in_the_language_of_the_locale() {
    for (locale, words) in [
        (&[][..], "there is no display"),
        (&[("LANG", "zh_CN.UTF-8")], "无法打开窗口"),
        (&[("LANG", "C.UTF-8"), ("LANGUAGE", "zh_TW")], "無法開啟視窗"),
        (&[("LANG", "zh_CN.UTF-8"), ("LC_ALL", "C.UTF-8")], "there is no display"),
        (&[("LANGUAGE", "zh_CN"), ("LC_ALL", "C")], "there is no display"),
    ] {
        let output = Command::new(PROGRAM).env_clear().envs(locale.iter().copied()).output().unwrap();
        let text = String::from_utf8_lossy(&output.stderr);
        assert!(text.contains(words) && text.contains("sudoku-cli") && !text.contains("panicked"), "{text}");
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
#[ignore = "needs the desktop's tools"]
fn open_with_offers_the_program_for_puzzles_and_pictures() {
    let screen = Screen::start();
    let applications = screen.path(".local/share/applications");
    fs::create_dir_all(&applications).unwrap();
    // An entry whose program is not installed is not offered.
    let entry = include_str!("../../assets/desktop/sudoku-calc.desktop").replace("Exec=sudoku-calc", "Exec=true");
    fs::write(applications.join("sudoku-calc.desktop"), entry).unwrap();
    output_of(screen.command("update-desktop-database").arg(applications)).unwrap();
    for (name, content) in [("a.sdk", EASY.as_bytes()), ("a.json", b"{}"), ("a.png", &picture_of_easy())] {
        fs::write(screen.path(name), content).unwrap();
        let about =
            output_of(screen.command("gio").args(["info", "-a", "standard::content-type"]).arg(screen.path(name)));
        let offered = output_of(screen.command("gio").args(["mime", about.unwrap().rsplit(' ').next().unwrap()]));
        assert!(offered.unwrap().contains("sudoku-calc.desktop"), "{name}");
    }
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
