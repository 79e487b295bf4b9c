//! A private X server with a window manager, a keyboard and a clipboard.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-calc");

/// A process that is killed when this is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Asks until there is an answer. The limit only keeps a broken test from hanging.
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

pub struct Screen {
    servers: Vec<Running>,
    display: String,
    home: TempDir,
    /// Software rendering takes a core, and keys sent to a starved dialog get lost.
    _one_at_a_time: MutexGuard<'static, ()>,
}

impl Screen {
    pub fn start() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp", "-noreset"]);
        let mut server = Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let (display, home) = (format!(":{}", number.trim()), TempDir::new().unwrap());
        let mut screen = Self { servers: vec![server], display, home, _one_at_a_time: turn };
        let manager = screen.spawn(&mut screen.command("openbox"));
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

    pub fn spawn(&self, command: &mut Command) -> Running {
        Running(command.stdout(Stdio::null()).spawn().unwrap_or_else(|error| panic!("{command:?}: {error}")))
    }

    /// Starts the program and waits until its window takes keys.
    pub fn run(&self, command: &mut Command) -> Running {
        let program = self.spawn(command);
        let pid = program.0.id().to_string();
        wait_for("the window", || self.xdotool(&["getwindowfocus", "getwindowpid"]).filter(|focused| *focused == pid));
        program
    }

    fn xdotool(&self, arguments: &[&str]) -> Option<String> {
        let output = self.command("xdotool").args(arguments).output().expect("xdotool is needed");
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    pub fn wait_for_title(&self, part: &str) {
        wait_for(part, || self.xdotool(&["getwindowfocus", "getwindowname"]).filter(|title| title.contains(part)));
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

    pub fn put_on_clipboard(&self, text: &str) {
        let mut xclip = self.spawn(self.command("xclip").args(["-selection", "clipboard"]).stdin(Stdio::piped()));
        xclip.0.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        xclip.0.wait().unwrap();
        wait_for("the clipboard", || (self.clipboard() == text).then_some(()));
    }

    fn clipboard(&self) -> String {
        let output = self.command("timeout").args(["5", "xclip", "-selection", "clipboard", "-o"]).output().unwrap();
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// Waits until Ctrl+C gives this grid.
    pub fn expect_grid(&self, expected: &str) {
        self.put_on_clipboard("nothing yet");
        wait_for(expected, || {
            self.keys("ctrl+c");
            (self.clipboard() == expected).then_some(())
        });
    }

    pub fn activate(&self, title: &str) {
        self.xdotool(&["search", "--onlyvisible", "--name", title, "windowactivate", "--sync"]).unwrap();
    }

    /// The windows of zenity, if it is running.
    pub fn file_dialog(&self) -> Option<String> {
        self.xdotool(&["search", "--onlyvisible", "--class", "zenity"])
    }

    /// Types the path of `name` into zenity's dialog, after the key that selects its name field.
    pub fn answer_dialog(&self, select: &str, name: &str) {
        let find = || self.file_dialog();
        let dialog = wait_for("the file dialog", find);
        self.xdotool(&["windowactivate", "--sync", dialog.lines().last().unwrap()]).unwrap();
        sleep(Duration::from_secs(1));
        self.keys(select);
        self.xdotool(&["type", "--delay", "30", self.path(name).to_str().unwrap()]).unwrap();
        // The dialog ignores Return until it has looked at the path.
        wait_for("the dialog to close", || {
            sleep(Duration::from_millis(700));
            find().map_or(Some(()), |_| self.xdotool(&["key", "Return"]).and(None))
        });
        self.wait_for_title("Sudoku Calculator");
    }
}
