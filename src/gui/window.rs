//! The order of work in a frame: results, input, drawing, and what the program asks of the window.

use std::time::{Duration, Instant};

use eframe::egui::{Context, Event, FocusDirection, Key, Modifiers, ThemePreference, Ui, ViewportCommand};

use super::clipboard::{self, Clipboard};
use super::dialogs::Dialogs;
use super::file_dialog::FileDialogs;
use super::keys::Keyboard;
use super::menu::Menus;
use super::theme::{self, Palette};
use super::view::View;
use super::{board, layout};
use crate::app::activity::Activity;
use crate::app::list::ListCommand;
use crate::app::{Action, App, Command, Effect, Environment, wording};
use crate::storage::Theme;
use crate::text::{Language, message};

/// Most jobs end this soon. Waiting for them after a command shows their results in the same frame, with no flicker.
const GRACE: Duration = Duration::from_millis(6);
/// How often the progress of slow jobs is redrawn.
const PROGRESS_TICK: Duration = Duration::from_millis(50);

/// Twice a second, so that the timer never skips one.
const TIMER_TICK: Duration = Duration::from_millis(500);

/// The whole window.
pub struct Window {
    app: App,
    context: Context,
    menus: Menus,
    dialogs: Dialogs,
    file_dialogs: FileDialogs,
    clipboard: Clipboard,
    /// The language whose fonts are installed.
    fonts: Option<Language>,
    title: String,
    /// Under Wayland winit may have to draw the title bar, in one font that has no Chinese.
    is_title_in_english: bool,
    /// When the last frame was, in seconds, if time counted then.
    last_tick: Option<f64>,
}

impl Window {
    /// A window with the grid of the last run. It asks for file names with a path field.
    pub fn new(context: &Context, environment: Environment) -> Self {
        theme::install_style(context);
        // The size follows the window, and Ctrl+Q goes the same way as the other shortcuts.
        context.options_mut(|options| (options.zoom_with_keyboard, options.quit_shortcuts) = (false, Vec::new()));
        let to_wake = context.clone();
        let mut window = Self {
            app: App::new(environment, move || to_wake.request_repaint()),
            context: context.clone(),
            menus: Menus::default(),
            dialogs: Dialogs::default(),
            file_dialogs: FileDialogs::default(),
            clipboard: Clipboard::default(),
            fonts: None,
            title: String::new(),
            is_title_in_english: false,
            last_tick: None,
        };
        window.receive_events(GRACE);
        window.follow_settings();
        window
    }

    /// Uses the system's clipboard from now on, and its file dialog where there is one.
    pub(super) fn use_system(&mut self, window: &eframe::CreationContext<'_>) {
        (self.file_dialogs, self.clipboard) = (FileDialogs::over(window), Clipboard::of_system());
        self.is_title_in_english = std::env::var_os("WAYLAND_DISPLAY").is_some();
    }

    /// Takes the input and draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.receive_events(Duration::ZERO);
        if let Some(pasted) = self.clipboard.late_answer() {
            self.apply(pasted);
        }
        let had_input = self.take_input();
        self.receive_events(if had_input { GRACE } else { Duration::ZERO });
        if let Some(answer) = self.file_dialogs.follow(&self.app, &self.context) {
            self.apply(answer);
        }
        self.play();

        let mut view = View::new(&self.app, Palette::of(self.context.theme()));
        layout::draw(&self.app, &mut self.menus, &mut view, ui);
        self.menus.show_cell_menu(&self.app, &mut view, &self.context);
        self.dialogs.show(&self.app, self.file_dialogs.is_open(), &mut view, &self.context);
        layout::ring_focus(&view, &self.menus, &self.context);

        let cell_menu = view.cell_menu;
        let commands = view.into_commands();
        if !commands.is_empty() {
            // Scrolling must not wait for the list's jobs, which may run for minutes.
            let is_scrolling = commands.iter().all(|command| matches!(command, Command::List(ListCommand::Show(_))));
            commands.into_iter().for_each(|command| self.apply(command));
            self.receive_events(if is_scrolling { Duration::ZERO } else { GRACE });
            self.context.request_repaint();
        }
        if let Some(menu) = cell_menu {
            self.menus.open_for_cell(&self.app, menu);
        }
        if self.app.is_busy() {
            self.context.request_repaint_after(PROGRESS_TICK);
        }
        if board::has_focus(&self.context) {
            self.focus_grid();
        }
        self.carry_out_effects();
        self.follow_settings();
        self.follow_title();
    }

    /// Whether a job is still at work.
    pub fn is_busy(&self) -> bool {
        self.app.is_busy()
    }

    /// Finishes the writes that are under way, the recovery file among them.
    pub fn shut_down(&mut self) {
        self.file_dialogs.close();
        self.app.shut_down();
    }

    fn apply(&mut self, command: Command) {
        if matches!(command, Command::Answer(_)) {
            // The next dialog may be of the same kind.
            self.dialogs = Dialogs::default();
            self.file_dialogs.close();
        }
        self.app.apply(command);
    }

    /// Takes in the results that have come, and waits at most `patience` for those of running jobs.
    fn receive_events(&mut self, patience: Duration) {
        let now = Instant::now();
        while let Some(event) = self.app.next_event(if self.app.is_busy() { now + patience } else { now }) {
            self.app.receive(event);
        }
    }

    /// Gives each key to the dialog, the menu or the grid, whichever is on top when its turn comes.
    /// True if any became a command.
    fn take_input(&mut self) -> bool {
        let context = self.context.clone();
        let (events, held) = context.input_mut(|input| (std::mem::take(&mut input.events), input.modifiers));
        let mut keyboard = Keyboard::new(held, board::has_focus(&context));
        let (mut left, mut had_command) = (Vec::new(), false);
        for event in self.clipboard.in_order(events, &context) {
            let Some(event) = self.clipboard.let_through(event) else { continue };
            keyboard.note_modifiers(&event);
            let is_key = matches!(event, Event::Key { pressed: true, .. });
            let commands = if self.app.dialog().is_some() {
                self.menus.close();
                if clipboard::is_paste(&event) {
                    // The answer is for the dialog's text field.
                    context.send_viewport_cmd(ViewportCommand::RequestPaste);
                }
                Keyboard::quit(&event)
            } else {
                self.menus.take_key(&self.app, &event).or_else(|| keyboard.commands(&event, &self.app))
            };
            let Some(commands) = commands else {
                left.push(event);
                continue;
            };
            if is_key {
                // egui has already taken an arrow or Tab as a wish to move the focus to another control.
                context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
            for command in commands {
                let is_in_grid = matches!(command, Command::Edit(_));
                had_command = true;
                self.apply(command);
                if is_in_grid {
                    self.focus_grid();
                }
            }
            self.carry_out_effects();
        }
        let (dropped, wants_to_close) = context.input_mut(|input| {
            input.events = left;
            (std::mem::take(&mut input.raw.dropped_files), input.viewport().close_requested())
        });
        if !dropped.is_empty() {
            self.apply(Command::OpenFirst(dropped.iter().map(|file| file.path().to_owned()).collect()));
        }
        // winit's menu on macOS has Hide and Quit, but not Minimise.
        if context.input_mut(|input| input.consume_key(Modifiers::MAC_CMD, Key::M)) {
            context.send_viewport_cmd(ViewportCommand::Minimized(true));
        }
        if wants_to_close && self.app.is_writing() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.apply(Command::Do(Action::Quit));
        }
        had_command
    }

    fn focus_grid(&self) {
        if self.app.dialog().is_none() && !self.menus.is_open() && layout::shows_board(&self.app) {
            board::focus(&self.context, self.app.sheet().cursor.cell());
        }
    }

    /// Moves the timer on, and a search that is being watched, and asks for the frame of their next move.
    fn play(&mut self) {
        let (now, is_in_front) = self.context.input(|input| (input.time, input.focused));
        let is_running =
            (is_in_front && self.app.is_timing()) || matches!(self.app.activity(), Some(Activity::Watch(_)));
        if let Some(before) = std::mem::replace(&mut self.last_tick, is_running.then_some(now)) {
            self.app.apply(Command::Tick(Duration::try_from_secs_f64(now - before).unwrap_or_default()));
        }
        if is_in_front && self.app.is_timing() {
            self.context.request_repaint_after(TIMER_TICK);
        }
        if let Some(Activity::Watch(watch)) = self.app.activity()
            && let Some(wait) = watch.next_move_in()
        {
            self.context.request_repaint_after(wait);
        }
    }

    fn carry_out_effects(&mut self) {
        for effect in self.app.take_effects() {
            match effect {
                Effect::CopyText(text) => self.context.copy_text(text),
                Effect::RequestPaste => {
                    if let Some(files) = self.clipboard.fetch(&self.context) {
                        self.apply(files);
                    }
                    self.context.request_repaint();
                }
                Effect::Quit => self.context.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    fn follow_settings(&mut self) {
        self.context.set_theme(match self.app.settings().theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
        let language = self.app.language();
        if self.fonts.replace(language) != Some(language) {
            theme::install_fonts(&self.context, language);
        }
    }

    fn follow_title(&mut self) {
        let language = if self.is_title_in_english { Language::English } else { self.app.language() };
        let name = message!("app-name").text(language);
        let title = match self.app.sheet().path() {
            Some(path) => format!("{} – {name}", wording::file_name(path)),
            None => name,
        };
        if title != self.title {
            self.context.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }
}
