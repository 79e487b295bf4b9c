//! Whether a Linux desktop is light or dark. Windows and macOS tell the window themselves; X11 and Wayland do not.

use std::process::{Command, Stdio};
use std::time::Duration;

use eframe::egui::{Context, Event, Theme};

use super::job::Job;

/// Programs that know, in the order to ask them, with what their answer holds if the desktop is dark.
const SOURCES: [(&str, &str); 3] = [
    (
        "dbus-send --session --print-reply --reply-timeout=500 --dest=org.freedesktop.portal.Desktop \
         /org/freedesktop/portal/desktop org.freedesktop.portal.Settings.Read \
         string:org.freedesktop.appearance string:color-scheme",
        "uint32 1",
    ),
    ("gsettings get org.gnome.desktop.interface color-scheme", "dark"),
    ("gsettings get org.gnome.desktop.interface gtk-theme", "dark"),
];

/// Asks at the start, and again whenever the user comes back to the window.
pub(super) struct DesktopTheme(Option<Job<Theme>>);

impl DesktopTheme {
    pub(super) fn new(context: &Context) -> Self {
        context.options_mut(|options| options.fallback_theme = Theme::Light);
        let mut this = Self(ask(context));
        // Long enough that a dark desktop seldom sees a light first frame.
        this.take_answer(context, Duration::from_millis(60));
        this
    }

    pub(super) fn follow(&mut self, context: &Context) {
        if self.0.is_none() && context.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.0 = ask(context);
        }
        self.take_answer(context, Duration::ZERO);
    }

    fn take_answer(&mut self, context: &Context, patience: Duration) {
        self.0.iter_mut().for_each(|job| job.wait(patience));
        if let Some(theme) = self.0.take_if(|job| !job.is_running()).and_then(Job::into_result) {
            context.options_mut(|options| options.fallback_theme = theme);
            context.request_repaint();
        }
    }
}

fn ask(context: &Context) -> Option<Job<Theme>> {
    let is_dark = || match std::env::var("GTK_THEME") {
        Ok(name) if !name.is_empty() => name.to_lowercase().contains("dark"),
        _ => SOURCES.iter().any(|(command, dark)| output_of(command).is_some_and(|answer| answer.contains(dark))),
    };
    cfg!(target_os = "linux").then(|| Job::start(context, move |_| Theme::from_dark_mode(is_dark())))
}

fn output_of(command: &str) -> Option<String> {
    let mut words = command.split_whitespace();
    let output = Command::new(words.next()?).args(words).stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).to_lowercase())
}
