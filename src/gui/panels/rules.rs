//! The puzzle's rules beside the grid: in words, what fits a cage, and a rule that may be missing.

use eframe::egui::{Label, RichText, Ui, vec2};

use crate::app::App;
use crate::app::analysis::Typos;
use crate::document::{Edit, Sheet};
use crate::grid::DigitSet;
use crate::gui::board::Scene;
use crate::gui::theme::BODY_SIZE;
use crate::gui::view::View;
use crate::rules::Rules;
use crate::text::message;

/// A cage of a large grid may have hundreds of combinations, which nobody would read.
const MOST_COMBINATIONS: usize = 40;

/// What the setter wrote, and a sentence for each rule that we know. A plain puzzle has neither.
pub(in crate::gui) fn rules(view: &mut View, ui: &mut Ui, app: &App) {
    let puzzle = &app.sheet().puzzle;
    let is_plain = puzzle.rules == Rules::plain(puzzle.rules.size());
    if !puzzle.rules_text.is_empty() {
        view.card(ui, None, |view, ui| {
            view.strong(ui, &message!("rules-of-setter"));
            let text = puzzle.rules_text.replace(|c: char| c.is_control() && c != '\n', " ");
            View::paragraph(ui, RichText::new(text.trim()).size(BODY_SIZE - 1.0));
        });
    }
    // While the picture is on show, this is said beside it.
    if let Some(notice) = puzzle.unread_names_notice().filter(|_| app.sheet().reading().is_none()) {
        view.quiet(ui, &notice);
    }
    if puzzle.has_unread_rules() {
        view.quiet(ui, &if is_plain { message!("rules-known-plain") } else { message!("rules-known") });
    }
    for sentence in puzzle.rules.draft().sentences().iter().filter(|_| !is_plain) {
        view.quiet(ui, sentence);
    }
    if app.analysis().lacks_a_rule() {
        view.send_if(view.link(ui, &message!("rules-no-others")), Edit::DropUnreadRules);
    }
}

/// The sets of digits that still fit the cage of the selected cells.
pub(in crate::gui) fn combinations(view: &mut View, ui: &mut Ui, sheet: &Sheet) {
    let puzzle = &sheet.puzzle;
    let cage = puzzle.rules.draft().cage_at(sheet.cursor.cell());
    let cage = cage.filter(|cage| sheet.selected().is_subset(cage.cells) && puzzle.solution.is_none());
    let Some((cage, sum)) = cage.and_then(|cage| Some((cage, usize::from(cage.sum?)))) else { return };
    let fitting = puzzle.rules.combinations(cage, &puzzle.digits());
    view.card(ui, None, |view, ui| {
        view.strong(ui, &message!("cage-title", number = sum, count = cage.cells.len()));
        let written = |set: &DigitSet| Vec::from_iter(set.iter().map(|digit| view.numerals.text(digit))).join("+");
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(14.0, 2.0);
            ui.spacing_mut().interact_size.y = 0.0;
            for set in fitting.iter().take(MOST_COMBINATIONS) {
                ui.add(Label::new(written(set)).extend());
            }
        });
        match fitting.len() {
            0 => drop(view.quiet(ui, &message!("cage-nothing-fits"))),
            1..=MOST_COMBINATIONS => {}
            count => drop(view.quiet(ui, &message!("cage-more", count = count - MOST_COMBINATIONS))),
        }
    });
}

/// Each further rule that would leave one solution, with a button that adds it. The board shows the one pointed at.
pub(in crate::gui) fn missing_rules(view: &mut View, ui: &mut Ui, scene: &mut Scene, typos: &Typos) {
    for repair in typos.missing_rules() {
        view.card(ui, Some(view.palette.accent), |view, ui| {
            View::announce(&view.body(ui, &repair.message));
            let button = ui.button(view.text(&message!("add-missing-rule")));
            if button.hovered() || button.has_focus() {
                scene.rules = repair.rules.clone();
            }
            view.send_if(button.clicked(), Edit::SetRules(repair.rules.clone()));
        });
    }
}
