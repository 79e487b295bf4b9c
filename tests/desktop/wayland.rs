//! Weston with the real desktop portal. It has no XWayland, and lets only the window with the focus see the clipboard.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use crate::job::{self, Desktop};
use crate::running::{Running, feed, output_of, spawn, wait_for};
use crate::screen::Screen;
use crate::{PROGRAM, picture_of_easy};

/// A session bus that starts nothing by itself, so that nothing outlives the test.
const BUS: &str = r#"<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"#;

struct Weston {
    servers: Vec<Running>,
    screen: Screen,
}

impl Weston {
    fn start() -> Self {
        let mut weston = Self { servers: Vec::new(), screen: Screen::start() };
        fs::write(weston.screen.path("bus.conf"), BUS).unwrap();
        let mut bus = weston.command("dbus-daemon");
        bus.args(["--nofork", "--address", &weston.bus_address(), "--config-file"]).arg(weston.screen.path("bus.conf"));
        weston.serve(bus.stderr(Stdio::null()));

        // On a busy machine a key is let go so late that it would repeat.
        fs::create_dir_all(weston.screen.path(".config")).unwrap();
        fs::write(weston.screen.path(".config/weston.ini"), "[keyboard]\nrepeat-delay=60000\n").unwrap();
        let mut compositor = weston.screen.command("weston");
        // With `--use-pixman`, Weston 10 can crash while it draws a winit window.
        compositor.args(["--backend=x11-backend.so", "--socket=wayland"]);
        compositor.args(["--width=1000", "--height=760"]).env("XDG_RUNTIME_DIR", weston.screen.path(""));
        weston.serve(compositor.stderr(Stdio::null()));
        weston.screen.wait_for_title("Weston");

        for (program, name) in
            [("xdg-desktop-portal-gtk", "impl.portal.desktop.gtk"), ("xdg-desktop-portal", "portal.Desktop")]
        {
            weston.serve(&mut weston.logged(&format!("/usr/libexec/{program}"), program));
            let ask = ["wait", "--session", "--timeout", "60", &format!("org.freedesktop.{name}")];
            wait_for(program, || output_of(weston.command("gdbus").args(ask)));
        }
        weston
    }

    fn serve(&mut self, command: &mut Command) {
        self.servers.insert(0, spawn(command));
    }

    fn bus_address(&self) -> String {
        format!("unix:path={}", self.screen.path("bus").display())
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.screen.command(program);
        command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland").env("XDG_RUNTIME_DIR", self.screen.path(""));
        command.env("DBUS_SESSION_BUS_ADDRESS", self.bus_address()).env("XDG_CURRENT_DESKTOP", "GNOME");
        command.env("GSETTINGS_BACKEND", "keyfile");
        command
    }

    /// Wayland tells nobody else who has the focus, so a program's talk with the compositor goes to a log.
    fn logged(&self, program: &str, log: &str) -> Command {
        let mut command = self.command(program);
        command.env("WAYLAND_DEBUG", "client").stderr(File::create(self.screen.path(log)).unwrap());
        command
    }

    fn has_focus(&self, log: &str) -> bool {
        let talk = String::from_utf8_lossy(&fs::read(self.screen.path(log)).unwrap()).into_owned();
        let mut of_keyboard = talk.lines().filter(|line| line.contains("wl_keyboard"));
        let last = of_keyboard.rfind(|line| line.contains(".enter(") || line.contains(".leave("));
        last.is_some_and(|line| line.contains(".enter("))
    }

    fn wait_for_focus(&self, log: &str) {
        wait_for(log, || self.has_focus(log).then_some(()));
    }
}

impl Desktop for Weston {
    fn screen(&self) -> &Screen {
        &self.screen
    }

    fn start_program(&self) -> Running {
        let program = spawn(&mut self.logged(PROGRAM, "window"));
        self.wait_for_focus("window");
        program
    }

    fn wait_for_keys(&self) {
        self.wait_for_focus("window");
    }

    fn wait_for_dialog(&self) {
        wait_for("the window to lose the focus", || (!self.has_focus("window")).then_some(()));
        self.wait_for_focus("xdg-desktop-portal-gtk");
    }

    fn is_dialog_closed(&self) -> bool {
        self.has_focus("window")
    }

    fn offer(&self, media_type: &str, content: &[u8]) {
        feed(self.command("wl-copy").args(["--type", media_type]), content);
        self.wait_for_focus("window");
    }

    fn clipboard(&self) -> String {
        // wl-paste takes the focus for a moment, and a window without it cannot finish copying.
        sleep(Duration::from_millis(200));
        let text = output_of(self.command("timeout").args(["5", "wl-paste"]));
        self.wait_for_focus("window");
        text.unwrap_or_default()
    }
}

#[test]
#[ignore = "needs Weston"]
fn the_main_job_with_the_real_portal() {
    job::main_job(&Weston::start());
}

#[test]
#[ignore = "needs Weston"]
fn copied_files_and_pictures_are_pasted() {
    job::pasting_job(&Weston::start(), &picture_of_easy());
}

#[test]
#[ignore = "needs Weston"]
fn the_window_follows_the_desktop_from_dark_to_light() {
    let weston = Weston::start();
    let choose = |scheme: &str| {
        let setting = ["set", "org.gnome.desktop.interface", "color-scheme", scheme];
        output_of(weston.command("gsettings").args(setting)).unwrap();
    };
    choose("prefer-dark");
    let _program = weston.start_program();
    wait_for("dark colours", || weston.screen.is_dark().then_some(()));
    choose("default");
    wait_for("light colours", || (!weston.screen.is_dark()).then_some(()));
}
