//! Whether a Linux desktop is light or dark. Windows and macOS tell the window themselves; X11 and Wayland do not.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use dark_light::Mode;
use eframe::egui::{Context, Theme};

/// Long enough that a dark desktop seldom sees a light first frame.
const FIRST_ANSWER: Duration = Duration::from_millis(60);

/// Makes the window follow the desktop's setting from now on, unless `GTK_THEME` overrides that.
pub(super) fn follow(context: &Context) {
    let context = context.clone();
    let set = move |is_dark: bool| {
        context.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(is_dark));
        context.request_repaint();
    };
    let chosen = std::env::var("GTK_THEME").unwrap_or_default();
    set(chosen.to_lowercase().contains("dark"));
    if !chosen.is_empty() {
        return;
    }
    let (answered, answer) = mpsc::channel::<()>();
    let _ = thread::Builder::new().name("theme".into()).spawn(move || {
        set(dark_light::detect().is_ok_and(|mode| mode == Mode::Dark));
        drop(answered);
        if let Ok(watcher) = dark_light::subscribe() {
            watcher.iter().for_each(|mode| set(mode == Mode::Dark));
        }
    });
    let _ = answer.recv_timeout(FIRST_ANSWER);
}
