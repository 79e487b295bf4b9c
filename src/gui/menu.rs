//! The menu bar.

use std::time::Duration;

use eframe::egui::{Atom, Button, Context, Id, MenuBar, Response, RichText, TextWrapMode, Ui, Vec2, accesskit};

use super::app::App;
use super::command::{Action, Command, Setting};
use super::icon::Icon;
use super::view::View;
use super::{examples, wording};
use crate::document::{self, Edit, Mode, Sheet};
use crate::format::{Layout, Puzzle};
use crate::generate::LEVELS;
use crate::solver::Engine;
use crate::storage::Theme;
use crate::text::{Language, Message, message};

const TIMEOUT_SECONDS: [u64; 5] = [1, 3, 10, 60, 600];

fn focus_wish() -> Id {
    Id::unique("menu focus")
}

/// Gives the keyboard focus to the first menu when it is next drawn.
pub(super) fn request_focus(context: &Context) {
    context.data_mut(|data| data.insert_temp(focus_wish(), true));
}

pub(super) fn show(app: &App, view: &mut View, ui: &mut Ui) {
    MenuBar::new().ui(ui, |ui| {
        let mut bar = Menu { app, view, ui };
        bar.ui.spacing_mut().button_padding.x = 9.0;
        bar.ui.spacing_mut().item_spacing.x = 0.0;
        let first = bar.submenu(&message!("menu-file"), file);
        if bar.ui.data_mut(|data| data.remove_temp::<bool>(focus_wish())).is_some() {
            first.request_focus();
        }
        bar.submenu(&message!("menu-edit"), edit);
        bar.submenu(&message!("menu-puzzle"), puzzle);
        bar.submenu(&message!("menu-view"), appearance);
        bar.submenu(&message!("menu-help"), |menu| menu.actions(&[Action::Keys, Action::About]));
    });
}

fn file(menu: &mut Menu<'_>) {
    menu.actions(&[Action::New, Action::Open]);
    if !menu.app.settings.recent.is_empty() {
        menu.submenu(&message!("menu-recent"), |menu| {
            for path in &menu.app.settings.recent {
                let item = menu.ui.button(wording::file_name(path));
                let item = item.on_hover_text(wording::one_line(&path.to_string_lossy()));
                menu.view.send_if(item.clicked(), Command::OpenPath(path.clone()));
            }
        });
    }
    menu.submenu(&message!("menu-examples"), |menu| {
        for (title, clues) in examples::all() {
            let puzzle = Puzzle { name: menu.view.text(&title), ..clues.into() };
            menu.item(&title, Command::Edit(Edit::Replace(Box::new(Sheet::of(puzzle, None)))));
        }
    });
    menu.ui.separator();
    menu.actions(&[Action::Save, Action::SaveAs]);
    if menu.app.can(Action::SolveAll) {
        menu.actions(&[Action::SaveAll, Action::SolveAll]);
    }
    menu.ui.separator();
    menu.actions(&[Action::Export, Action::Booklet]);
    menu.ui.separator();
    menu.actions(&[Action::Quit]);
}

fn edit(menu: &mut Menu<'_>) {
    menu.actions(&[Action::Undo, Action::Redo]);
    menu.ui.separator();
    menu.actions(&[Action::Copy]);
    menu.submenu(&message!("menu-copy-as"), |menu| {
        menu.item(&message!("copy-line"), Command::Copy(Layout::Line));
        menu.item(&message!("copy-grid"), Command::Copy(Layout::Grid));
        menu.item(&message!("copy-cells"), Command::Copy(Layout::Cells));
        menu.item(&message!("copy-candidates"), Command::Copy(Layout::Candidates));
    });
    menu.actions(&[Action::Paste]);
    menu.ui.separator();
    let sheet = menu.app.document.sheet();
    let modes = [Mode::Clues, Mode::Entries, Mode::Marks].map(|mode| (Action::Mode(mode), sheet.mode == mode));
    for (action, chosen) in
        modes.into_iter().chain([(Action::AutomaticMarks, document::has_automatic_marks(&sheet.puzzle))])
    {
        menu.choice(menu.view.text(&action.name()), chosen, Command::Do(action));
    }
    menu.ui.separator();
    menu.actions(&[Action::Clear, Action::Restart]);
}

fn puzzle(menu: &mut Menu<'_>) {
    menu.actions(&[Action::Solve, Action::Hint, Action::Steps, Action::Check, Action::Reveal]);
    menu.ui.separator();
    menu.submenu(&message!("menu-generate"), |menu| {
        for level in LEVELS {
            menu.item(&level.message(), Command::Generate(level));
        }
    });
    if menu.app.can(Action::GoTo) {
        menu.actions(&[Action::Previous, Action::Next, Action::GoTo]);
    }
    menu.ui.separator();
    menu.actions(&[Action::Compare, Action::Watch]);
    menu.submenu(&message!("menu-engine"), |menu| {
        for &engine in Engine::ALL {
            menu.choice(engine.name(), menu.app.settings.engine == engine, Command::Set(Setting::Engine(engine)));
        }
    });
    menu.submenu(&message!("menu-timeout"), |menu| {
        for timeout in TIMEOUT_SECONDS.map(Duration::from_secs) {
            let name = menu.view.text(&wording::timeout(timeout));
            menu.choice(name, menu.app.settings.timeout == timeout, Command::Set(Setting::Timeout(timeout)));
        }
    });
}

fn appearance(menu: &mut Menu<'_>) {
    let themes = [
        (Theme::System, message!("theme-system")),
        (Theme::Light, message!("theme-light")),
        (Theme::Dark, message!("theme-dark")),
    ];
    for (theme, name) in themes {
        menu.choice(menu.view.text(&name), menu.app.settings.theme == theme, Command::Set(Setting::Theme(theme)));
    }
    menu.ui.separator();
    for language in [None].into_iter().chain(Language::ALL.iter().copied().map(Some)) {
        // Each language is named in itself, so that it can be found from any other.
        let name = language
            .map_or_else(|| menu.view.text(&message!("language-system")), |own| message!("language-name").text(own));
        menu.choice(name, menu.app.settings.language == language, Command::Set(Setting::Language(language)));
    }
}

struct Menu<'a> {
    app: &'a App,
    view: &'a mut View,
    ui: &'a mut Ui,
}

impl Menu<'_> {
    fn submenu(&mut self, name: &Message, fill: impl FnOnce(&mut Menu<'_>)) -> Response {
        let menu = self.ui.menu_button(self.view.text(name), |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
            ui.spacing_mut().button_padding.x = 9.0;
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.set_min_width(150.0);
            fill(&mut Menu { app: self.app, view: self.view, ui });
        });
        menu.response
    }

    fn item(&mut self, name: &Message, command: Command) {
        self.add(self.view.text(name), None, command);
    }

    fn actions(&mut self, actions: &[Action]) {
        for &action in actions {
            self.item(&action.name(), Command::Do(action));
        }
    }

    fn choice(&mut self, name: impl Into<String>, chosen: bool, command: Command) {
        self.add(name.into(), Some(chosen), command);
    }

    fn add(&mut self, name: String, chosen: Option<bool>, command: Command) {
        let action = if let Command::Do(action) = command { Some(action) } else { None };
        let shortcut = action.and_then(|action| action.shortcuts().next());
        let shortcut = shortcut.map(|shortcut| self.ui.ctx().format_shortcut(shortcut)).unwrap_or_default();
        let room = |width| Atom::custom(eframe::egui::IdSalt::new(width as u8), Vec2::new(width, 1.0));
        let button = match chosen {
            Some(_) => Button::new((room(14.0), name.as_str(), room(12.0))),
            None => Button::new((name.as_str(), room(12.0))),
        };
        let button = button.right_text(RichText::new(&shortcut).color(self.view.palette.quiet));
        let response = self.ui.add_enabled(action.is_none_or(|action| self.app.can(action)), button);
        if chosen == Some(true) {
            let place = response.rect.left_center() + Vec2::new(16.0, 0.0);
            Icon::Check.paint(self.ui.painter(), place, 16.0, self.view.palette.accent);
        }
        self.ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_role(if chosen.is_some() { accesskit::Role::MenuItemRadio } else { accesskit::Role::MenuItem });
            node.set_label(name);
            node.set_keyboard_shortcut(shortcut);
            chosen.into_iter().for_each(|chosen| node.set_toggled(chosen.into()));
        });
        if response.clicked() {
            self.view.commands.push(command);
            self.ui.close();
        }
    }
}
