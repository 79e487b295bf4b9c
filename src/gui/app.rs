//! The window's state, and the order of work in a frame.

use std::path::PathBuf;

use eframe::egui::{Context, ThemePreference, Ui, ViewportCommand};

use super::analysis::Analysis;
use super::command::Command;
use super::dialogs::Dialog;
use super::files::Chooser;
use super::panels::{Activity, Notice, Review};
use super::persistence::Persistence;
use super::tasks::Tasks;
use super::theme::{self, Palette};
use super::view::View;
use super::{board, keys, wording};
use crate::document::Document;
use crate::format::Puzzle;
use crate::storage::{Settings, Theme};
use crate::text::{Language, Message, message};

/// What the window takes from the system.
#[derive(Clone, Default)]
pub struct Environment {
    /// Where the settings are kept, if anywhere.
    pub settings_folder: Option<PathBuf>,
    /// Where the open grid is kept between runs, if anywhere.
    pub recovery_folder: Option<PathBuf>,
    /// The system's language.
    pub language: Language,
    /// A file to open on top of the recovered grid.
    pub file: Option<PathBuf>,
}

/// The whole window.
pub struct App {
    pub(super) context: Context,
    pub(super) document: Document,
    pub(super) settings: Settings,
    pub(super) persistence: Persistence,
    pub(super) analysis: Analysis,
    pub(super) tasks: Tasks,
    pub(super) chooser: Chooser,
    pub(super) activity: Option<Activity>,
    pub(super) review: Review,
    pub(super) dialog: Option<Dialog>,
    pub(super) notice: Option<Notice>,
    /// The last thing that happened, in the status bar.
    pub(super) status: Option<Message>,
    system_language: Language,
    /// The puzzle that the activity, the status and a running Solve are about.
    current: Puzzle,
    fonts: Option<Language>,
    title: String,
}

impl App {
    /// A window with the grid of the last run. It asks for file names with a path field.
    pub fn new(context: &Context, environment: Environment) -> Self {
        let (persistence, restored) = Persistence::open(context, &environment);
        let document = Document::remembered(&restored.memories);
        theme::install_style(context);
        // The size follows the window, and Ctrl+Q goes the same way as the other shortcuts.
        context.options_mut(|options| (options.zoom_with_keyboard, options.quit_shortcuts) = (false, Vec::new()));
        let mut app = Self {
            context: context.clone(),
            analysis: Analysis::of(context, document.clues()),
            current: document.puzzle().clone(),
            document,
            settings: restored.settings,
            persistence,
            tasks: Tasks::default(),
            chooser: Chooser::default(),
            activity: None,
            review: Review::default(),
            dialog: None,
            notice: Notice::warnings(restored.warnings),
            status: None,
            system_language: environment.language,
            fonts: None,
            title: String::new(),
        };
        app.follow_settings();
        if let Some(memory) = restored.memories.last() {
            app.resume_browsing(memory.clone());
        }
        if let Some(file) = environment.file {
            app.dispatch(Command::OpenPath(file));
        }
        app
    }

    /// Takes the input and draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        self.finish_tasks();
        let menu_was_open = context.any_popup_open();
        if self.dialog.is_none() && !menu_was_open {
            for command in keys::take_commands(&context, board::has_focus(&context)) {
                if self.dialog.is_some() {
                    // A key just now opened it, so the keys that followed were not meant for the grid.
                    break;
                }
                let is_in_grid = matches!(command, Command::Edit(_));
                self.dispatch(command);
                if is_in_grid && self.shows_board() {
                    board::focus(&context, self.document.sheet().cursor.cell());
                }
            }
        }
        self.analysis.advance(self.document.sheet());
        self.notice = Notice::warnings(self.persistence.take_failures()).or(self.notice.take());

        let mut view = View { language: self.language(), palette: Palette::of(context.theme()), commands: Vec::new() };
        self.draw(&mut view, ui);
        if !view.commands.is_empty() {
            context.request_repaint();
        }
        for command in view.commands {
            self.dispatch(command);
        }

        if self.dialog.is_none() && !context.any_popup_open() && board::has_focus(&context) && self.shows_board() {
            board::focus(&context, self.document.sheet().cursor.cell());
        }
        self.persistence.remember(&self.document);
        self.follow_title();
    }

    /// Whether a job is still at work.
    pub fn is_busy(&self) -> bool {
        !self.tasks.is_empty() || self.analysis.is_busy() || self.activity.as_ref().is_some_and(Activity::is_busy)
    }

    /// Finishes the writes that are under way, the recovery file among them.
    pub fn shut_down(&mut self) {
        self.persistence.remember(&self.document);
        self.persistence.close();
        self.tasks.close();
    }

    pub(super) fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    /// Drops whatever was about an older grid.
    pub(super) fn follow_document(&mut self) {
        if *self.document.puzzle() == self.current {
            return;
        }
        self.current = self.document.puzzle().clone();
        (self.activity, self.status) = (None, None);
        self.notice.take_if(|notice| notice.is_passing());
        self.tasks.drop_solving();
        if self.analysis.clues() != self.current.clues {
            self.analysis = Analysis::of(&self.context, self.current.clues);
        }
    }

    pub(super) fn follow_settings(&mut self) {
        self.context.set_theme(match self.settings.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        let language = self.language();
        if self.fonts.replace(language) != Some(language) {
            theme::install_fonts(&self.context, language);
        }
    }

    fn follow_title(&mut self) {
        let name = message!("app-name").text(self.language());
        let title = match &self.document.sheet().path {
            Some(path) => format!("{} – {name}", wording::file_name(path)),
            None => name,
        };
        if title != self.title {
            self.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
