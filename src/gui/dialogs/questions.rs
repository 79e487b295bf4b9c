//! Dialogs that ask one thing.

use std::path::{Path, PathBuf};

use eframe::egui::{Key, Margin, TextEdit, Ui};

use super::{Offer, answers, focus_first, title};
use crate::document::Edit;
use crate::gui::command::Command;
use crate::gui::files::Purpose;
use crate::gui::view::View;
use crate::gui::wording;
use crate::text::{Message, message};

/// A text field and the row of answers. True if the user went ahead, with Enter or the button.
fn ask(
    view: &View,
    ui: &mut Ui,
    label: &Message,
    text: &mut String,
    accept: &Message,
    fits: impl Fn(&str) -> bool,
) -> bool {
    let label = view.body(ui, label);
    let field = TextEdit::singleline(text).desired_width(f32::INFINITY).margin(Margin::symmetric(8, 6));
    let field = ui.add(field).labelled_by(label.id);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && fits(text);
    if entered {
        ui.close();
    }
    focus_first(ui, &field);
    answers(view, ui, Offer::when(fits(text), accept.clone())) || entered
}

pub(super) fn path_field(view: &mut View, ui: &mut Ui, purpose: &Purpose, path: &mut String) {
    title(view, ui, &purpose.title());
    view.quiet(ui, &message!("no-dialog"));
    let accept = if matches!(purpose, Purpose::Open) { message!("answer-open") } else { message!("answer-save") };
    if ask(view, ui, &message!("path-label"), path, &accept, |path| !path.trim().is_empty()) {
        // File managers put quotes around a path that is copied, and shells teach people the tilde.
        let typed = path.trim().trim_matches('"');
        let at_home = typed.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        let path = at_home.unwrap_or_else(|| PathBuf::from(typed));
        view.commands.push(Command::Chosen { purpose: purpose.clone(), path, confirmed: false });
    }
}

pub(super) fn replace(view: &mut View, ui: &mut Ui, purpose: &Purpose, path: &Path) {
    title(view, ui, &message!("replace-title"));
    view.body(ui, &message!("replace-text", name = wording::file_name(path)));
    if answers(view, ui, Offer::Risky(message!("answer-replace"))) {
        view.commands.push(Command::Chosen { purpose: purpose.clone(), path: path.to_owned(), confirmed: true });
    }
}

pub(super) fn go_to(view: &mut View, ui: &mut Ui, number: &mut String, count: usize) {
    let index = |text: &str| {
        let digits: String = text.trim().chars().filter(|&c| c != ',').map(narrow).collect();
        digits.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < count)
    };
    title(view, ui, &message!("go-to-title"));
    let label = message!("go-to-label", count = wording::grouped(count as u64));
    if ask(view, ui, &label, number, &message!("answer-go"), |text| index(text).is_some()) {
        view.commands.extend(index(number).map(|index| Command::Edit(Edit::Browse(index))));
    }
}

/// A full-width digit as its ASCII twin.
fn narrow(c: char) -> char {
    u32::from(c).checked_sub(u32::from('０')).and_then(|value| char::from_digit(value, 10)).unwrap_or(c)
}
