//! Starting the program: its arguments, its folders and the native window.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use clap::Parser;
use eframe::egui::{Ui, ViewportBuilder, Visuals};

use super::alert;
use super::window::Window;
use crate::app::Environment;
use crate::solver::Backend;
use crate::text::{Language, message};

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
    let language = system_language();
    let Arguments { file } = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => {
            alert::usage(&error, language);
            return ExitCode::from(error.exit_code() as u8);
        }
    };
    if let Err(error) = Backend::from_env() {
        alert::error(&format!("{NAME}: {error}"), language, cfg!(windows));
        return ExitCode::from(2);
    }
    let environment = Environment {
        settings_folder: dirs::config_dir().map(|folder| folder.join(NAME)),
        recovery_folder: dirs::state_dir().or_else(dirs::data_local_dir).map(|folder| folder.join(NAME)),
        language,
        file,
    };
    match open_window(environment) {
        Ok(()) => ExitCode::SUCCESS,
        Err(missing) => {
            alert::error(
                &missing.text(language),
                language,
                !matches!(missing, Missing::Display | Missing::LostDisplay),
            );
            ExitCode::FAILURE
        }
    }
}

fn system_language() -> Language {
    // As in gettext, this overrides even `LANGUAGE`, which `sys_locale` puts first.
    if std::env::var("LC_ALL").is_ok_and(|locale| locale == "C" || locale == "POSIX") {
        return Language::English;
    }
    sys_locale::get_locales().find_map(|locale| Language::from_locale(&locale)).unwrap_or_default()
}

/// What the window needs and did not find.
enum Missing {
    Display,
    /// The window was open, and its desktop went away.
    LostDisplay,
    OpenGl,
    /// With the words of the crate that missed it.
    Library(String),
}

impl Missing {
    /// The cause and what to do, as paragraphs.
    fn text(&self, language: Language) -> String {
        let (cause, advice) = match self {
            Self::LostDisplay => return message!("lost-display").text(language),
            Self::Display => (message!("no-display"), Vec::new()),
            Self::Library(detail) => (message!("no-library", detail = detail.clone()), Vec::new()),
            Self::OpenGl => {
                let mesa = if cfg!(windows) { message!("get-mesa-windows") } else { message!("get-mesa-linux") };
                let advice = [message!("get-driver")].into_iter().chain((!cfg!(target_os = "macos")).then_some(mesa));
                (message!("no-opengl"), advice.collect())
            }
        };
        let lines = [vec![message!("no-window", cause = cause)], advice, vec![message!("use-the-terminal")]].concat();
        lines.iter().map(|line| line.text(language)).collect::<Vec<_>>().join("\n\n")
    }
}

fn open_window(environment: Environment) -> Result<(), Missing> {
    let mut viewport = ViewportBuilder::default()
        .with_title(message!("app-name").text(environment.language))
        .with_app_id(NAME)
        .with_inner_size([940.0, 660.0])
        .with_min_inner_size([640.0, 480.0]);
    viewport.icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../assets/desktop/sudoku-calc.png")).ok().map(Into::into);
    let options = eframe::NativeOptions { viewport, clipboard_shortcuts: false, ..eframe::NativeOptions::default() };
    let has_opened = std::cell::Cell::new(false);
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        *STARTUP_PANIC.lock().unwrap_or_else(|poisoned| poisoned.into_inner()) = None;
        drop(std::panic::take_hook());
        has_opened.set(true);
        let mut window = Window::new(&creation.egui_ctx, environment);
        window.use_system(creation);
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
        Ok(Err(_)) if has_opened.get() => Err(Missing::LostDisplay),
        Ok(Err(eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_))) => Err(Missing::Display),
        Ok(Err(_)) => Err(Missing::OpenGl),
        Err(panic) => match STARTUP_PANIC.lock().ok().and_then(|mut text| text.take()) {
            Some(detail) => Err(Missing::Library(detail)),
            None => std::panic::resume_unwind(panic),
        },
    }
}

static STARTUP_PANIC: Mutex<Option<String>> = Mutex::new(None);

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
