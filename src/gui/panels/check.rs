//! "Am I right so far?"

use eframe::egui::Ui;

use crate::app::Command;
use crate::app::activity::{ActivityCommand, Check, CheckStage, Mistake};
use crate::explain::Question;
use crate::grid::Cell;
use crate::gui::board::{Flag, Scene};
use crate::gui::view::View;
use crate::text::message;

pub(super) fn show(view: &mut View, ui: &mut Ui, scene: &mut Scene, check: &Check, cursor: Cell) {
    let Some(mistake) = check.mistake() else { return show_right(view, ui, scene, check) };
    view.activity_title(ui, &message!("check-wrong"));
    let text = match (check.stage(), mistake) {
        (CheckStage::Whether, Mistake::Digits(_)) => message!("check-some-digit"),
        (CheckStage::Whether, Mistake::Strikes(_)) => message!("check-some-mark"),
        (_, Mistake::Digits(cells)) => message!("check-digits", count = cells.len()),
        (_, Mistake::Strikes(cells)) => message!("check-marks", count = cells.len()),
    };
    View::announce(&view.body(ui, &text));
    let (Mistake::Digits(cells) | Mistake::Strikes(cells)) = mistake;
    let next = match check.stage() {
        CheckStage::Whether => message!("check-how-many"),
        CheckStage::HowMany => message!("check-which"),
        CheckStage::Which => {
            scene.flag(cells, Flag::Wrong);
            let asked_about = Some(cursor).filter(|&cell| cells.contains(cell)).or(cells.first());
            if let Some(cell) = asked_about.filter(|_| matches!(mistake, Mistake::Digits(_))) {
                let why = view.steady(ui, "check button", |view, ui| view.button(ui, &message!("check-why")));
                view.send_if(why, Command::Ask(Question::Cell(cell)));
            }
            return;
        }
    };
    let pressed = view.steady(ui, "check button", |view, ui| view.button(ui, &next));
    view.send_if(pressed, ActivityCommand::TellMore);
}

fn show_right(view: &mut View, ui: &mut Ui, scene: &mut Scene, check: &Check) {
    let (title, text) = match check.open_cells() {
        0 => (message!("check-done"), message!("check-done-text")),
        _ if !check.has_entries() => (message!("check-nothing"), message!("check-nothing-text")),
        open => (message!("check-right"), message!("check-right-text", count = open)),
    };
    view.activity_title(ui, &title);
    View::announce(&view.body(ui, &text));
    let lacking = check.lacking_notes();
    if lacking.is_empty() {
        return;
    }
    ui.separator();
    View::announce(&view.quiet(ui, &message!("check-notes", count = lacking.len())));
    if check.stage() == CheckStage::Which {
        scene.flag(lacking, Flag::LackingNotes);
    } else {
        view.send_if(view.link(ui, &message!("check-which")), ActivityCommand::TellMore);
    }
}
