//! What the menus of the bar hold.

use std::time::Duration;

use eframe::egui::Key;

use super::builder::Builder;
use super::item::{Entry, Item};
use super::kind;
use crate::app::analysis::ClueChange;
use crate::app::{Action, App, Command, Setting, examples, wording};
use crate::document::Mode;
use crate::format::Layout;
use crate::generate::LEVELS;
use crate::puzzle::Puzzle;
use crate::solver::Engine;
use crate::storage::{Settings, Theme};
use crate::text::{Language, Message, message, one_line};

const TIMEOUT_SECONDS: [u64; 5] = [1, 3, 10, 60, 600];
/// Opening one takes it off the list, so the older ones come up in turn.
const MOST_UNDONE_LISTED: usize = 10;

/// With Alt, these open the menus of the bar, in any language.
pub(super) const ACCESS_KEYS: [Key; 8] = [Key::F, Key::E, Key::P, Key::S, Key::T, Key::V, Key::H, Key::K];

/// The menus of the bar. They are left empty unless `is_open`.
pub(super) fn bar(app: &App, is_open: bool) -> Vec<Item> {
    let mut bar = Builder { app, items: Vec::new() };
    let mut add = |name: Message, fill: fn(&mut Builder<'_>)| {
        bar.submenu(&name, |menu| {
            if is_open {
                fill(menu);
            }
        });
    };
    add(message!("menu-file"), file);
    add(message!("menu-edit"), edit);
    add(message!("menu-play"), play);
    add(message!("menu-set"), set);
    add(message!("menu-study"), study);
    add(message!("menu-view"), appearance);
    add(message!("menu-help"), |menu| menu.actions(&[Action::Techniques, Action::Keys, Action::About]));
    let rules = &app.sheet().puzzle.rules;
    let unknown = message!("kind-sized", size = rules.size(), kind = message!("kind-variant"));
    add(if app.analysis().lacks_a_rule() { unknown } else { wording::kind(rules) }, kind::menu);
    bar.items
}

fn file(menu: &mut Builder<'_>) {
    let app = menu.app;
    menu.actions(&[Action::New, Action::Open]);
    menu.submenu_if(!app.settings().recent.is_empty(), &message!("menu-recent"), |menu| {
        for path in &app.settings().recent {
            let tooltip = Some(one_line(&path.to_string_lossy(), wording::LONGEST_LABEL));
            menu.push(Entry { tooltip, ..menu.entry(wording::file_name(path), Command::OpenPath(path.clone())) });
        }
    });
    menu.submenu_if(!app.document().undone().is_empty(), &message!("menu-undone"), |menu| {
        for sheet in app.document().undone().iter().rev().take(MOST_UNDONE_LISTED) {
            menu.item(&wording::summary(sheet), Command::Show(Box::new(sheet.clone())));
        }
    });
    menu.submenu(&message!("menu-examples"), |menu| {
        for (title, clues) in examples::all() {
            let puzzle = Puzzle { name: menu.text(&title), ..clues.into() };
            menu.item(&title, Command::OpenPuzzle(Box::new(puzzle)));
        }
    });
    menu.separator();
    menu.actions(&[Action::Save, Action::SaveAs]);
    menu.submenu_if(app.can(Action::List), &message!("menu-collection"), |menu| {
        menu.actions(&[Action::List, Action::Previous, Action::Next, Action::GoTo]);
        menu.separator();
        menu.actions(&[Action::SaveOne, Action::SolveAll]);
    });
    menu.separator();
    menu.actions(&[Action::Export, Action::Booklet]);
    menu.separator();
    menu.actions(&[Action::Quit]);
}

fn edit(menu: &mut Builder<'_>) {
    menu.actions(&[Action::Undo, Action::Redo]);
    menu.separator();
    menu.actions(&[Action::Copy]);
    menu.submenu(&message!("menu-copy-as"), copy_as);
    menu.actions(&[Action::Paste]);
    menu.separator();
    let sheet = menu.app.sheet();
    for mode in [Mode::Clues, Mode::Entries, Mode::Marks, Mode::Corners] {
        menu.switch(Action::Mode(mode), sheet.mode == mode);
    }
    menu.separator();
    menu.actions(&[Action::ToggleClues, Action::Mode(Mode::MarkingClues)]);
    menu.separator();
    menu.actions(&[Action::Clear, Action::Restart]);
}

/// A form that would drop a rule is greyed out.
fn copy_as(menu: &mut Builder<'_>) {
    let offer = |menu: &mut Builder<'_>, name: Message, layout: Layout| {
        let is_enabled = layout.has_place_for(&menu.app.sheet().puzzle) && !menu.app.analysis().lacks_a_rule();
        menu.push(Entry { is_enabled, ..menu.entry(menu.text(&name), Command::Copy(layout)) });
    };
    offer(menu, message!("copy-line"), Layout::Line);
    offer(menu, message!("copy-grid"), Layout::Grid);
    offer(menu, message!("copy-cells"), Layout::Cells);
    offer(menu, message!("copy-candidates"), Layout::Candidates);
    menu.separator();
    offer(menu, message!("copy-sudokuwiki"), Layout::SudokuWiki);
    offer(menu, message!("copy-sudoku-coach"), Layout::SudokuCoach);
    offer(menu, message!("copy-hodoku"), Layout::Hodoku);
    offer(menu, message!("copy-sudokupad"), Layout::FPuzzles);
    offer(menu, message!("copy-iss"), Layout::Iss);
    offer(menu, message!("copy-ps"), Layout::Ps);
}

fn play(menu: &mut Builder<'_>) {
    let settings = menu.app.settings();
    menu.actions(&[Action::NewGame]);
    menu.separator();
    menu.actions(&[Action::Hint, Action::Check, Action::Why]);
    menu.submenu(&message!("menu-more-help"), |menu| {
        menu.actions(&[Action::Alternatives, Action::Steps, Action::Reveal]);
        menu.separator();
        for (name, is_simplest) in [(message!("order-shortest"), false), (message!("order-simplest"), true)] {
            menu.choice(menu.text(&name), settings.simplest_first == is_simplest, Setting::SimplestFirst(is_simplest));
        }
    });
    menu.separator();
    menu.switch(Action::AutomaticMarks, menu.app.sheet().puzzle.pencil().is_automatic());
    menu.actions(&[Action::FillSingles, Action::MarkPosition, Action::ReturnToMark]);
    menu.separator();
    menu.actions(&[Action::Solve]);
}

fn set(menu: &mut Builder<'_>) {
    menu.submenu(&message!("menu-generate"), |menu| {
        LEVELS.into_iter().for_each(|level| menu.item(&level.message(), Command::Generate(level)));
        menu.separator();
        menu.actions(&[Action::Generate]);
    });
    menu.switch(Action::Mode(Mode::Rules), menu.app.sheet().mode == Mode::Rules);
    menu.separator();
    menu.switch(Action::SpareClues, menu.app.analysis().shows_spare());
    menu.actions(&[ClueChange::Minimise, ClueChange::MinimiseSymmetrically, ClueChange::Add].map(Action::ChangeClues));
}

fn study(menu: &mut Builder<'_>) {
    let settings = menu.app.settings();
    menu.actions(&[Action::Compare, Action::Watch]);
    menu.separator();
    menu.submenu(&message!("menu-engine"), |menu| {
        for &engine in Engine::ALL {
            menu.choice(engine.name().to_owned(), settings.engine == engine, Setting::Engine(engine));
        }
    });
    menu.submenu(&message!("menu-timeout"), |menu| {
        for timeout in TIMEOUT_SECONDS.map(Duration::from_secs) {
            menu.choice(menu.text(&wording::timeout(timeout)), settings.timeout == timeout, Setting::Timeout(timeout));
        }
    });
}

fn appearance(menu: &mut Builder<'_>) {
    let settings = menu.app.settings();
    menu.switch(Action::LightPairs, menu.app.highlight().lights_pairs());
    let Settings { fixed_marks, digit_first, hides_timer, .. } = *settings;
    menu.choice(menu.text(&message!("view-fixed-marks")), fixed_marks, Setting::FixedMarks(!fixed_marks));
    menu.choice(menu.text(&message!("view-digit-first")), digit_first, Setting::DigitFirst(!digit_first));
    menu.choice(menu.text(&message!("view-timer")), !hides_timer, Setting::HidesTimer(!hides_timer));
    menu.separator();
    let themes = [
        (Theme::System, message!("theme-system")),
        (Theme::Light, message!("theme-light")),
        (Theme::Dark, message!("theme-dark")),
    ];
    for (theme, name) in themes {
        menu.choice(menu.text(&name), settings.theme == theme, Setting::Theme(theme));
    }
    menu.separator();
    for language in [None].into_iter().chain(Language::ALL.iter().copied().map(Some)) {
        // Each language is named in itself, so that it can be found from any other.
        let name =
            language.map_or_else(|| menu.text(&message!("language-system")), |own| message!("language-name").text(own));
        menu.choice(name, settings.language == language, Setting::Language(language));
    }
}
