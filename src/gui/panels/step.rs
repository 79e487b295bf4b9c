//! One step of reasoning, on the board and in words. Hints and the list of steps share it.

use eframe::egui::{Id, Ui};

use crate::explain::{self, Candidate, Position, Role, Step, Strength};
use crate::grid::Candidates;
use crate::gui::board::{Arrow, Emphasis, Flag, Ink, Scene};
use crate::gui::view::View;
use crate::puzzle::Puzzle;
use crate::text::message;

/// A longer chain of reasons is folded after this many lines.
const FIRST_REASONS: usize = 14;

/// `step`, drawn on the position before it.
pub(super) fn scene(puzzle: &Puzzle, position: &Position, step: &Step) -> Scene {
    let candidates = position.candidates();
    let follows_from_digits = step.technique.is_single() && candidates == Candidates::of(position.digits());
    let marks = if follows_from_digits { &Candidates::EMPTY } else { &candidates };
    let mut scene = Scene::plain(puzzle, position.digits(), marks);
    scene.houses.clone_from(&step.houses);
    scene.region = step.crossing_houses.iter().flat_map(|house| house.cells()).collect();
    scene.flag(step.cells, Flag::Basis);
    scene.flag(step.witnesses, Flag::Witness);
    let roles = step.marks.iter().map(|mark| match mark.role {
        Role::Pattern | Role::True => (mark.candidate, Emphasis::Held),
        Role::False => (mark.candidate, Emphasis::False),
        Role::Fin | Role::Both => (mark.candidate, Emphasis::Fin),
    });
    let eliminated = step.eliminations.iter().map(|&candidate| (candidate, Emphasis::Eliminated));
    let placed = step.placements.iter().map(|&candidate| (candidate, Emphasis::Placed));
    for (Candidate { cell, digit }, emphasis) in roles.chain(eliminated).chain(placed) {
        scene.emphasize(cell, digit, emphasis);
    }
    if follows_from_digits {
        step.placements.iter().for_each(|placed| scene[placed.cell].digit = Some((placed.digit, Ink::Found)));
    }
    scene.arrows.extend(step.links.iter().map(|link| Arrow {
        from: (link.from.cell, link.from.digit),
        to: (link.to.cell, link.to.digit),
        strong: link.strength == Strength::Strong,
    }));
    scene
}

/// The step's sentence.
pub(super) fn tell(view: &View, ui: &mut Ui, step: &Step) {
    View::announce(&view.body(ui, &step.text));
}

/// Its reasons line by line, and how to read the picture.
pub(super) fn justify(view: &View, ui: &mut Ui, step: &Step) {
    let unfolded = Id::unique(("reasons", view.text(&step.text)));
    let all = ui.data(|data| data.get_temp(unfolded)).unwrap_or(step.reasons.len() <= FIRST_REASONS + 4);
    for reason in step.reasons.iter().take(if all { usize::MAX } else { FIRST_REASONS }) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.add_space(8.0 * reason.depth.min(6) as f32);
            view.quiet(ui, &reason.text);
        });
        ui.add_space(-3.0);
    }
    if !all && view.link(ui, &message!("reasons-more", count = step.reasons.len() - FIRST_REASONS)) {
        ui.data_mut(|data| data.insert_temp(unfolded, true));
    }
    if !step.links.is_empty() {
        ui.separator();
        view.quiet(ui, &message!("arrows-help"));
    }
    if !step.technique.is_single() {
        view.quiet(ui, &explain::notation());
    }
}
