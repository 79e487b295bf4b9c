//! Whether a Linux desktop is light or dark. Windows and macOS tell the window themselves; X11 and Wayland do not.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use eframe::egui::{Context, Theme};
use zbus::zvariant::OwnedValue;

use super::portal;

/// Long enough that a dark desktop seldom sees a light first frame.
const FIRST_ANSWER: Duration = Duration::from_millis(60);
/// The portal's name for the setting, and its value for a dark desktop.
const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const DARK: u32 = 1;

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
    let _ = thread::Builder::new().name("theme".into()).spawn(move || -> zbus::Result<()> {
        let is_dark = |value: OwnedValue| value.downcast_ref::<u32>() == Ok(DARK);
        let settings = portal::interface("org.freedesktop.portal.Settings")?;
        let changes = settings.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
        // Every portal has `Read`. Those of Debian 12 and Ubuntu 22.04 lack its successor, `ReadOne`.
        set(is_dark(settings.call("Read", &SETTING)?));
        drop(answered);
        for change in changes {
            let (_, _, value): (String, String, OwnedValue) = change.body().deserialize()?;
            set(is_dark(value));
        }
        Ok(())
    });
    let _ = answer.recv_timeout(FIRST_ANSWER);
}
