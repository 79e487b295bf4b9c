//! "Am I right so far?" It spoils nothing: first yes or no, then how many are wrong, then which.

use eframe::egui::Ui;

use crate::document::Progress;
use crate::format::Puzzle;
use crate::gui::board::{Flag, Scene};
use crate::gui::view::View;
use crate::text::message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Whether,
    HowMany,
    Which,
}

pub(in crate::gui) struct Check {
    stage: Stage,
    entered: usize,
    open: usize,
    progress: Progress,
}

impl Check {
    pub(in crate::gui) fn of(puzzle: &Puzzle, progress: Progress) -> Self {
        let entered = puzzle.entries.filled();
        Self {
            stage: Stage::Whether,
            entered: entered.len(),
            open: (!(entered | puzzle.clues.filled())).len(),
            progress,
        }
    }

    pub(in crate::gui) fn go_on(&mut self) {
        self.stage = if self.stage == Stage::Whether { Stage::HowMany } else { Stage::Which };
    }

    pub(super) fn show(&mut self, view: &mut View, ui: &mut Ui, scene: &mut Scene) {
        let (digits, marks) = (self.progress.wrong_digits, self.progress.wrong_marks);
        if !self.progress.has_mistake() {
            let (title, text) = match (self.entered, self.open) {
                (_, 0) => (message!("check-done"), message!("check-done-text")),
                (0, _) => (message!("check-nothing"), message!("check-nothing-text")),
                (_, open) => (message!("check-right"), message!("check-right-text", count = open)),
            };
            view.activity_title(ui, &title);
            return View::announce(&view.body(ui, &text));
        }
        view.activity_title(ui, &message!("check-wrong"));
        // A wrong digit also strikes right marks from its peers, so marks are blamed only when the digits are right.
        let text = match (self.stage, digits.is_empty()) {
            (Stage::Whether, false) => message!("check-some-digit"),
            (Stage::Whether, true) => message!("check-some-mark"),
            (_, false) => message!("check-digits", count = digits.len()),
            (_, true) => message!("check-marks", count = marks.len()),
        };
        View::announce(&view.body(ui, &text));
        let next = match self.stage {
            Stage::Whether => message!("check-how-many"),
            Stage::HowMany => message!("check-which"),
            Stage::Which => return scene.flag(if digits.is_empty() { marks } else { digits }, Flag::Wrong),
        };
        if view.button(ui, &next) {
            self.go_on();
        }
    }
}
