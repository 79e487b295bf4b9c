//! A private X server with a window manager, a keyboard and a clipboard.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use crate::running::{Running, feed, output_of, spawn, wait_for};

pub struct Screen {
    servers: Vec<Running>,
    display: String,
    home: TempDir,
    /// Software rendering takes a core, and keys sent to a starved dialog get lost.
    _one_at_a_time: MutexGuard<'static, ()>,
}

impl Screen {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    pub fn without_glx() -> Self {
        Self::start_with(&["-extension", "GLX"])
    }

    fn start_with(options: &[&str]) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"]).args(options);
        let mut server = Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let (display, home) = (format!(":{}", number.trim()), TempDir::new().unwrap());
        let mut screen = Self { servers: vec![server], display, home, _one_at_a_time: turn };
        let manager = spawn(&mut screen.command("openbox"));
        screen.servers.insert(0, manager);
        wait_for("the window manager", || screen.xdotool(&["get_num_desktops"]));
        screen
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// A command with a home of its own, and no session bus to find a desktop portal on.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", std::env::var_os("PATH").unwrap_or_default()).env("DISPLAY", &self.display);
        command.env("HOME", self.home.path()).env("LANG", "C.UTF-8").env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        command.env("NO_AT_BRIDGE", "1").env("GSETTINGS_BACKEND", "memory");
        command
    }

    /// Starts the program and waits until its window takes keys.
    pub fn run(&self, command: &mut Command) -> Running {
        let program = spawn(command);
        let pid = program.0.id().to_string();
        wait_for("the window", || self.xdotool(&["getwindowfocus", "getwindowpid"]).filter(|focused| *focused == pid));
        program
    }

    fn xdotool(&self, arguments: &[&str]) -> Option<String> {
        output_of(self.command("xdotool").args(arguments))
    }

    /// That of the window that has the focus.
    pub fn title(&self) -> Option<String> {
        self.xdotool(&["getwindowfocus", "getwindowname"])
    }

    pub fn wait_for_title(&self, part: &str) {
        wait_for(part, || self.title().filter(|title| title.contains(part)));
    }

    /// Whether most of the window that has the focus is dark.
    pub fn is_dark(&self) -> bool {
        let window = self.xdotool(&["getwindowfocus"]).unwrap();
        let dump = self.command("xwd").args(["-silent", "-id", &window]).output().expect("xwd is needed").stdout;
        // Each pixel is three colour bytes and one of padding.
        dump.iter().filter(|&&byte| byte < 100).count() > dump.len() / 2
    }

    pub fn type_in(&self, text: &str) {
        self.xdotool(&["type", text]).unwrap();
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&["key"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>()).unwrap();
    }

    /// Lets go of whatever a killed typist was holding.
    pub fn release_keys(&self) {
        self.xdotool(&["keyup", "ctrl", "s", "1", "BackSpace"]).unwrap();
    }

    pub fn offer(&self, media_type: &str, content: &[u8]) {
        // A slow window may still be copying, so the offer is made until it stands.
        wait_for("the clipboard", || {
            feed(self.command("xclip").args(["-selection", "clipboard", "-target", media_type]), content);
            sleep(Duration::from_millis(100));
            self.is_offering(media_type).then_some(())
        });
    }

    pub fn is_offering(&self, media_type: &str) -> bool {
        self.read_clipboard("TARGETS") == Some(format!("TARGETS\n{media_type}"))
    }

    pub fn clipboard(&self) -> String {
        self.read_clipboard("UTF8_STRING").unwrap_or_default()
    }

    fn read_clipboard(&self, target: &str) -> Option<String> {
        output_of(self.command("timeout").args(["5", "xclip", "-selection", "clipboard", "-out", "-target", target]))
    }

    pub fn activate(&self, title: &str) {
        self.xdotool(&["search", "--onlyvisible", "--name", title, "windowactivate", "--sync"]).unwrap();
    }

    /// The windows of zenity, if it is running.
    pub fn file_dialog(&self) -> Option<String> {
        self.xdotool(&["search", "--onlyvisible", "--class", "zenity"])
    }

    /// Closes the message box that `program` waits on, and gives its exit code.
    pub fn dismiss_box(&self, program: &mut Running) -> Option<i32> {
        self.wait_for_title("Sudoku Calculator");
        sleep(Duration::from_secs(1));
        assert_eq!(program.0.try_wait().unwrap(), None, "it waits for no box");
        let status = wait_for("the box to close", || {
            self.keys("Return");
            program.0.try_wait().unwrap()
        });
        status.code()
    }

    /// Starts the program where EGL finds no driver, closes its message box, and gives what it wrote.
    pub fn refusal_with_no_opengl(&self, command: &mut Command) -> String {
        command.env("__EGL_VENDOR_LIBRARY_DIRS", self.path("no drivers"));
        command.stderr(File::create(self.path("errors")).unwrap());
        assert_eq!(self.dismiss_box(&mut spawn(command)), Some(1));
        fs::read_to_string(self.path("errors")).unwrap()
    }
}
