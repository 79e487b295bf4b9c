//! The clues that could go, and a setter's next move.

use eframe::egui::Ui;

use crate::app::analysis::ClueChange;
use crate::app::{Action, App};
use crate::grid::CellSet;
use crate::gui::board::{Flag, Scene};
use crate::gui::view::View;
use crate::solver::Verdict;
use crate::text::message;

pub(in crate::gui) fn spare(view: &mut View, ui: &mut Ui, scene: &mut Scene, app: &App) {
    let analysis = app.analysis();
    let (text, changes): (_, &[ClueChange]) = match (analysis.verdict(), analysis.spare()) {
        (_, Some(CellSet::EMPTY)) => (message!("spare-none"), &[]),
        (_, Some(spare)) => {
            scene.flag(spare, Flag::Spare);
            scene.guides = false;
            (message!("spare-some", count = spare.len()), &[ClueChange::Minimise, ClueChange::MinimiseSymmetrically])
        }
        (None | Some(Verdict::Unique), None) => (message!("verdict-pending"), &[]),
        (Some(Verdict::Multiple), None) => (message!("spare-needs-one-solution"), &[ClueChange::Add]),
        (Some(_), None) => (message!("spare-needs-one-solution"), &[]),
    };
    view.card(ui, None, |view, ui| {
        let closed = view.closable(ui, |ui| drop(view.strong(ui, &message!("spare-title"))));
        view.send_if(closed, Action::SpareClues);
        View::announce(&view.body(ui, &text));
        for action in changes.iter().copied().map(Action::ChangeClues).filter(|&action| app.can(action)) {
            view.send_if(view.link(ui, &action.name()), action);
        }
    });
}
