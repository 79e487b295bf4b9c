//! One step of reasoning on the board: a pattern with its marks, or a proof with its trial digits.

use crate::explain::{Candidate, Position, Reason, ReasonKind, Role, Step, Strength};
use crate::grid::{Candidates, Cell, DigitSet};
use crate::gui::board::{Arrow, Emphasis, Flag, Ink, Prominence, Scene, Trial};
use crate::puzzle::Puzzle;

/// `step`, drawn on the position before it: all of it, or just one `line` of its proof.
pub(super) fn scene(puzzle: &Puzzle, position: &Position, step: &Step, line: Option<usize>) -> Scene {
    let mut scene = Scene::plain(puzzle, position.digits(), &position.candidates());
    match (line.and_then(|line| step.reasons.get(line)), end_of_first_case(step)) {
        (Some(reason), _) => draw_line(&mut scene, reason),
        (None, Some(end)) => {
            draw_effects(&mut scene, step);
            draw_trials(&mut scene, end, |_| Prominence::Plain);
        }
        (None, None) => draw_pattern(&mut scene, position, step),
    }
    scene
}

/// The line at which the most of a proof is on the board, if it tries any digits. Further cases would lie on top of it.
fn end_of_first_case(step: &Step) -> Option<&Reason> {
    let cases = step.reasons.chunk_by(|_, next| next.depth > 0 || next.kind() != ReasonKind::Supposition);
    cases.filter_map(|case| case.iter().rfind(|reason| !reason.standing.is_empty())).next()
}

fn emphasize(scene: &mut Scene, candidates: &[Candidate], emphasis: Emphasis) {
    candidates.iter().for_each(|candidate| scene.emphasize(candidate.cell, candidate.digit, emphasis));
}

fn draw_effects(scene: &mut Scene, step: &Step) {
    emphasize(scene, &step.eliminations, Emphasis::Eliminated);
    emphasize(scene, &step.placements, Emphasis::Placed);
}

/// The trial digits that stand at `reason`, and its contradiction if it is one.
fn draw_trials(scene: &mut Scene, reason: &Reason, prominence: impl Fn(Candidate) -> Prominence) {
    for (&candidate, number) in reason.standing.iter().zip(1..) {
        scene[candidate.cell].trial = Some(Trial { digit: candidate.digit, number, prominence: prominence(candidate) });
    }
    if reason.kind() == ReasonKind::Contradiction {
        scene.flag(reason.cells(), Flag::Contradiction);
        scene.broken_house = reason.house();
        emphasize(scene, &reason.ruled_out, Emphasis::Eliminated);
    }
}

fn draw_line(scene: &mut Scene, reason: &Reason) {
    let causes = reason.causes();
    if reason.kind() != ReasonKind::Contradiction {
        scene.houses.extend(reason.house());
        scene.flag(reason.cells(), Flag::Basis);
    }
    // The cases of an aligned pair fill cells without standing there.
    emphasize(scene, &causes, Emphasis::Held);
    emphasize(scene, &reason.ruled_out, Emphasis::Eliminated);
    emphasize(scene, &reason.removes(), Emphasis::Eliminated);
    draw_trials(scene, reason, |candidate| match () {
        () if reason.places() == Some(candidate) => Prominence::Strong,
        () if causes.contains(&candidate) => Prominence::Plain,
        () => Prominence::Faint,
    });
}

fn draw_pattern(scene: &mut Scene, position: &Position, step: &Step) {
    scene.houses.clone_from(&step.houses);
    scene.region = step.crossing_houses.iter().flat_map(|house| house.cells()).collect();
    scene.flag(step.cells, Flag::Basis);
    scene.flag(step.witnesses, Flag::Witness);
    if step.technique.is_single() && position.candidates() == Candidates::of(position.digits()) {
        // It follows from the digits alone, so no marks are needed.
        Cell::all().for_each(|cell| scene[cell].marks = DigitSet::EMPTY);
        return step.placements.iter().for_each(|placed| scene[placed.cell].digit = Some((placed.digit, Ink::Found)));
    }
    if !step.links.is_empty() {
        // The arrows need room, so outside the pattern only its own digits are marked.
        let digits: DigitSet = step.marks.iter().map(|mark| mark.candidate.digit).collect();
        (!step.cells).iter().for_each(|cell| scene[cell].marks &= digits);
        // An outline would pass for an arrow.
        scene.region |= std::mem::take(&mut scene.houses).iter().flat_map(|house| house.cells()).collect();
    }
    for mark in &step.marks {
        let emphasis = match mark.role {
            Role::Pattern | Role::True => Emphasis::Held,
            Role::False => Emphasis::False,
            Role::Fin | Role::Both => Emphasis::Fin,
        };
        emphasize(scene, &[mark.candidate], emphasis);
    }
    draw_effects(scene, step);
    scene.arrows.extend(step.links.iter().map(|link| Arrow {
        from: (link.from.cell, link.from.digit),
        to: (link.to.cell, link.to.digit),
        strong: link.strength == Strength::Strong,
    }));
}
