//! Dialogs that ask one thing.

use std::path::{Path, PathBuf};

use eframe::egui::{Margin, TextEdit, Ui};

use super::parts::{Offer, answers, answers_and, focus_first, title};
use crate::app::{Action, Answer, App, Purpose, wording};
use crate::document::Sheet;
use crate::gui::file_dialog;
use crate::gui::view::View;
use crate::text::{Message, message};

/// A text field and the row of answers. True if the user went ahead, with Enter or the button.
fn ask(
    view: &mut View,
    ui: &mut Ui,
    label: &Message,
    text: &mut String,
    accept: &Message,
    fits: impl Fn(&str) -> bool,
) -> bool {
    let label = view.body(ui, label);
    let field = TextEdit::singleline(text).desired_width(f32::INFINITY).margin(Margin::symmetric(8, 6));
    let field = ui.add(field).labelled_by(label.id);
    focus_first(ui, &field);
    answers(view, ui, Offer::when(fits(text), accept.clone()))
}

pub(super) fn offered_path(app: &App, purpose: &Purpose) -> String {
    let folder = file_dialog::start_folder(app.folders());
    folder.join(purpose.file_name().unwrap_or_default()).to_string_lossy().into_owned()
}

/// Stands in for the system's file dialog.
pub(super) fn path_field(view: &mut View, ui: &mut Ui, purpose: &Purpose, why: Option<Message>, path: &mut String) {
    title(view, ui, &purpose.title());
    if let Some(why) = why {
        view.quiet(ui, &why);
    }
    let accept = if matches!(purpose, Purpose::Open) { message!("answer-open") } else { message!("answer-save") };
    if ask(view, ui, &message!("path-label"), path, &accept, |path| !path.trim().is_empty()) {
        // File managers put quotes around a path that is copied, and shells teach people the tilde.
        let typed = path.trim().trim_matches('"');
        let at_home = typed.strip_prefix("~/").and_then(|rest| Some(dirs::home_dir()?.join(rest)));
        let path = at_home.unwrap_or_else(|| PathBuf::from(typed));
        view.send(Answer::File { path, confirmed: false });
    }
}

/// Stands behind the system's own dialog. It has no Cancel, since on some systems that dialog would stay and its
/// answer be lost. On Linux we can close it, and it may never have come up.
pub(super) fn system_dialog(view: &mut View, ui: &mut Ui, purpose: &Purpose) {
    title(view, ui, &purpose.title());
    view.body(ui, &message!("choose-in-dialog"));
    if cfg!(all(unix, not(target_os = "macos"))) {
        let would_type = view.button(ui, &message!("answer-type-path"));
        view.send_if(would_type, Answer::TypePath);
    }
}

pub(super) fn replace(view: &mut View, ui: &mut Ui, path: &Path) {
    title(view, ui, &message!("replace-title"));
    view.body(ui, &message!("replace-text", name = wording::file_name(path)));
    let replace = answers(view, ui, Offer::Risky(message!("answer-replace")));
    view.send_if(replace, Answer::Confirm);
}

pub(super) fn changed_on_disk(view: &mut View, ui: &mut Ui, sheet: &Sheet) {
    title(view, ui, &message!("changed-title"));
    view.body(ui, &message!("changed-text", name = sheet.path().map(wording::file_name).unwrap_or_default()));
    let replace = answers_and(view, ui, Offer::Risky(message!("answer-replace")), |view, ui| {
        view.send_if(view.button(ui, &Action::SaveAs.name()), Answer::SaveAs);
    });
    view.send_if(replace, Answer::Confirm);
}

pub(super) fn quitting(view: &mut View, ui: &mut Ui, app: &App) {
    title(view, ui, &message!("quitting-title"));
    view.body(ui, &message!("quitting-text"));
    view.progress_bar(ui, app.tasks().filter_map(|task| task.job.fraction()).reduce(f32::min));
    let abandon = answers(view, ui, Offer::Risky(message!("answer-quit-now")));
    view.send_if(abandon, Answer::Confirm);
}

pub(super) fn go_to(view: &mut View, ui: &mut Ui, number: &mut String, count: usize) {
    let index = |text: &str| wording::typed_number(text)?.checked_sub(1).filter(|&index| index < count);
    title(view, ui, &message!("go-to-title"));
    let label = message!("go-to-label", count = wording::grouped(count as u64));
    if ask(view, ui, &label, number, &message!("answer-go"), |text| index(text).is_some())
        && let Some(index) = index(number)
    {
        view.send(Answer::Place(index));
    }
}
