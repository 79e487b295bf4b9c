//! Starting the program: its arguments, its folders and the native window.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use clap::Parser;
use eframe::egui::{Ui, ViewportBuilder, Visuals};

use super::window::Window;
use crate::app::Environment;
use crate::solver::Backend;
use crate::text::{Language, Message, message};

const NAME: &str = "sudoku-calc";

/// Sudoku Calculator's window. For scripts and terminals, see sudoku-cli.
#[derive(Parser)]
#[command(name = NAME, version)]
struct Arguments {
    /// A puzzle, a collection or a picture to open
    file: Option<PathBuf>,
}

/// Runs the window until it is closed.
pub fn main() -> ExitCode {
    let Arguments { file } = Arguments::parse();
    if let Err(error) = Backend::from_env() {
        let _ = writeln!(std::io::stderr(), "{NAME}: {error}");
        return ExitCode::from(2);
    }
    let language = sys_locale::get_locales().find_map(|locale| Language::from_locale(&locale)).unwrap_or_default();
    let environment = Environment {
        settings_folder: dirs::config_dir().map(|folder| folder.join(NAME)),
        recovery_folder: dirs::state_dir().or_else(dirs::data_local_dir).map(|folder| folder.join(NAME)),
        language,
        file,
    };
    match open_window(environment) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            report(&message!("no-window", cause = cause).text(language));
            ExitCode::FAILURE
        }
    }
}

fn open_window(environment: Environment) -> Result<(), Message> {
    let mut viewport = ViewportBuilder::default()
        .with_title(message!("app-name").text(environment.language))
        .with_app_id(NAME)
        .with_inner_size([940.0, 660.0])
        .with_min_inner_size([640.0, 480.0]);
    viewport.icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../assets/desktop/sudoku-calc.png")).ok().map(Into::into);
    let options = eframe::NativeOptions { viewport, ..eframe::NativeOptions::default() };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        *STARTUP_PANIC.lock().unwrap_or_else(|poisoned| poisoned.into_inner()) = None;
        drop(std::panic::take_hook());
        let mut window = Window::new(&creation.egui_ctx, environment);
        window.use_system_dialog(rfd::FileDialog::new().set_parent(creation));
        #[cfg(all(unix, not(target_os = "macos")))]
        super::desktop_theme::follow(&creation.egui_ctx);
        Ok(Box::new(Native(window)))
    });
    // The windowing crates panic when a system library is missing. Until the window is up, that is put in words.
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.payload_as_str().unwrap_or_default().to_owned();
        *STARTUP_PANIC.lock().unwrap_or_else(|poisoned| poisoned.into_inner()) = Some(text);
    }));
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| eframe::run_native(NAME, options, create))) {
        Ok(Ok(())) => Ok(()),
        Ok(Err(eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => Err(message!("no-display")),
        Ok(Err(_)) => Err(message!("no-opengl")),
        Err(panic) => match STARTUP_PANIC.lock().ok().and_then(|mut text| text.take()) {
            Some(detail) => Err(message!("no-library", detail = detail)),
            None => std::panic::resume_unwind(panic),
        },
    }
}

static STARTUP_PANIC: Mutex<Option<String>> = Mutex::new(None);

fn report(text: &str) {
    let _ = writeln!(std::io::stderr(), "{text}");
    if cfg!(windows) {
        // There is no console behind the window to read it in.
        rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(NAME).set_description(text).show();
    }
}

/// The window on a real desktop.
struct Native(Window);

impl eframe::App for Native {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.0.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.0.shut_down();
    }

    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
