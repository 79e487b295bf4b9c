//! The Windows build of the window, under Wine. `.ci/windows` runs this, and says where both are.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod job;
mod running;
#[expect(dead_code, reason = "the tests on Linux use more of it")]
mod screen;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use common::EASY;
use job::Desktop;
use running::{Running, output_of, spawn, wait_for};
use screen::Screen;

const TITLE: &str = "Sudoku Calculator";

fn folder_from(variable: &str) -> PathBuf {
    std::env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set")).into()
}

fn windows_program(name: &str) -> PathBuf {
    folder_from("WINDOWS_PROGRAMS").join(name)
}

struct Wine(Screen);

impl Wine {
    fn start() -> Self {
        let wine = Self(Screen::start());
        let _ = fs::remove_dir_all(wine.state_folder());
        wine
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.0.command(program);
        command.env("WINEPREFIX", folder_from("WINEPREFIX")).env("WINEDEBUG", "-all");
        command
    }

    fn windows_command(&self, name: &str) -> Command {
        let mut command = self.command("wine");
        command.arg(windows_program(name));
        command
    }

    fn state_folder(&self) -> PathBuf {
        let user = output_of(Command::new("id").arg("-un")).unwrap();
        folder_from("WINEPREFIX").join("drive_c/users").join(user).join("AppData/Local/sudoku-calc")
    }
}

impl Drop for Wine {
    /// Wine's own processes belong to one X server.
    fn drop(&mut self) {
        for wish in ["--kill", "--wait"] {
            output_of(self.command("wineserver").arg(wish));
        }
    }
}

impl Desktop for Wine {
    fn screen(&self) -> &Screen {
        &self.0
    }

    fn start_program(&self) -> Running {
        self.0.run(&mut self.windows_command("sudoku-calc.exe"))
    }

    fn wait_for_dialog(&self) {
        wait_for("the file dialog", || self.0.title().filter(|title| !title.is_empty() && !title.ends_with(TITLE)));
    }

    fn is_dialog_closed(&self) -> bool {
        self.0.title().is_some_and(|title| title.ends_with(TITLE))
    }

    fn path_text(&self, name: &str) -> String {
        format!("Z:{}", self.0.path(name).display()).replace('/', "\\")
    }

    fn offer(&self, media_type: &str, content: &[u8]) {
        wait_for("the clipboard", || {
            self.0.offer(media_type, content);
            // Wine copies X11's clipboard into its own some time after a change, and gives no sign.
            sleep(Duration::from_secs(2));
            self.0.is_offering(media_type).then_some(())
        });
    }

    fn keys_to_name_field(&self, _: bool) -> &'static str {
        "alt+n Home shift+End"
    }

    fn recovery_file(&self) -> Option<String> {
        fs::read_to_string(self.state_folder().join("recovery-0.json")).ok()
    }
}

#[test]
fn the_main_job() {
    job::main_job(&Wine::start());
}

#[test]
fn copied_files_and_pictures_are_pasted() {
    let wine = Wine::start();
    output_of(wine.windows_command("sudoku-cli.exe").args(["convert", EASY, "-o", &wine.path_text("easy.png")]))
        .unwrap();
    job::pasting_job(&wine, &fs::read(wine.0.path("easy.png")).unwrap());
}

#[test]
fn wrong_usage_is_shown_in_a_box_and_the_version_goes_down_a_pipe() {
    let wine = Wine::start();
    let mut program = spawn(wine.windows_command("sudoku-calc.exe").arg("--bad").stderr(Stdio::null()));
    assert_eq!(wine.0.dismiss_box(&mut program), Some(2));
    let version = output_of(wine.windows_command("sudoku-calc.exe").arg("--version").stderr(Stdio::null()));
    assert_eq!(version.unwrap(), concat!("sudoku-calc ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn with_no_opengl_a_box_says_what_to_do() {
    let wine = Wine(Screen::without_glx());
    let text = wine.0.refusal_with_no_opengl(&mut wine.windows_command("sudoku-calc.exe"));
    assert!(text.contains("OpenGL 2 is not available") && text.contains("beside sudoku-calc.exe"), "{text}");
}

#[test]
fn both_programs_have_an_icon_and_a_version() {
    for name in ["sudoku-calc.exe", "sudoku-cli.exe"] {
        let mut windres = Command::new("x86_64-w64-mingw32-windres");
        let resources = output_of(windres.args(["--output-format=rc", "-i"]).arg(windows_program(name))).unwrap();
        let version = concat!("\"FileVersion\", \"", env!("CARGO_PKG_VERSION"));
        assert!(resources.contains("RT_GROUP_ICON") && resources.contains(version), "{name}");
    }
}
