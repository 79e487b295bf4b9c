//! One step of reasoning on the board: a pattern with its marks, or a proof with its trial digits.

use crate::explain::{
    Candidate, Ground, Group, Inference, Position, Reason, ReasonKind, Role, Step, Strength, StrongLink, Technique,
};
use crate::grid::DigitSet;
use crate::gui::board::{Arrow, Emphasis, Flag, Ink, Prominence, Scene, Trial};
use crate::puzzle::{Colour, Puzzle};

/// `step`, drawn on the position before it: all of it, or just one `line` of its proof.
pub(super) fn scene(puzzle: &Puzzle, position: &Position, step: &Step, line: Option<usize>) -> Scene {
    let mut scene = Scene::plain(puzzle, position.digits(), &position.candidates());
    match (line.and_then(|line| step.reasons.get(line)), step.end_of_first_case()) {
        (Some(&Reason { inference: Inference::Link { given, link }, .. }), _) => {
            draw_link(&mut scene, step, given, link)
        }
        (Some(reason), _) => draw_line(&mut scene, reason),
        (None, Some(end)) => {
            draw_effects(&mut scene, step);
            emphasize(&mut scene, &end.causes(), Emphasis::Held);
            draw_trials(&mut scene, end, |_| Prominence::Plain);
        }
        (None, None) => draw_pattern(&mut scene, position, step),
    }
    for (set, &colour) in step.sets.iter().zip(Colour::ALL.iter().cycle()) {
        for cell in *set {
            // The tint of a set takes the place of that of the pattern.
            (scene[cell].colour, scene[cell].flag) =
                (Some(colour), scene[cell].flag.filter(|&flag| flag != Flag::Basis));
        }
    }
    scene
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
    for (number, candidate) in reason.numbered_digits() {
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

/// One link of a chain, after the group that is `given` to be true.
fn draw_link(scene: &mut Scene, step: &Step, given: Option<Group>, StrongLink { off, on, ground }: StrongLink) {
    if let Ground::House(house) = ground {
        scene.region = house.cells();
    }
    let groups = Vec::from_iter(given.into_iter().chain([off, on]));
    scene.flag(groups.iter().flat_map(|group| group.cells).collect(), Flag::Basis);
    scene.groups.extend(step.groups.iter().filter(|group| groups.contains(group)));
    for &group in &groups {
        emphasize(scene, &group.candidates(), if group == off { Emphasis::False } else { Emphasis::Held });
    }
    for pair in groups.windows(2) {
        scene.arrows.extend(pair[0].nearest_to(pair[1]).map(|(from, to)| arrow(from, to, pair[0] == off)));
    }
}

fn arrow(from: Candidate, to: Candidate, strong: bool) -> Arrow {
    Arrow { from: (from.cell, from.digit), to: (to.cell, to.digit), strong }
}

fn draw_pattern(scene: &mut Scene, position: &Position, step: &Step) {
    scene.houses.clone_from(&step.houses);
    scene.region = step.crossing_houses.iter().flat_map(|house| house.cells()).chain(step.area).collect();
    scene.flag(step.cells, Flag::Basis);
    scene.flag(step.witnesses, Flag::Witness);
    let is_arithmetic = matches!(step.technique, Technique::LastCell | Technique::RuleOf45);
    let is_plain_single =
        || step.technique.is_single() && position.candidates() == position.rules().candidates(position.digits());
    if (is_arithmetic && !step.placements.is_empty()) || is_plain_single() {
        // It follows from the digits alone, so no marks are needed.
        position.digits().blanks().iter().for_each(|cell| scene[cell].marks = DigitSet::EMPTY);
        return step.placements.iter().for_each(|placed| scene[placed.cell].digit = Some((placed.digit, Ink::Found)));
    }
    if !step.links.is_empty() {
        // The arrows need the eye, so outside the pattern only its own digits keep their strength.
        let digits: DigitSet = step.marks.iter().map(|mark| mark.candidate.digit).collect();
        (position.digits().blanks() - step.cells)
            .iter()
            .for_each(|cell| scene[cell].dimmed = scene[cell].marks - digits);
        // An outline would pass for an arrow.
        scene.region |= std::mem::take(&mut scene.houses).iter().flat_map(|house| house.cells()).collect();
    }
    if step.technique.is_for_variants() {
        // Early in a variant nearly every cell has every mark, which would drown the few that matter.
        let apart = position.digits().blanks() - step.cells - scene.region;
        apart.iter().for_each(|cell| scene[cell].dimmed = scene[cell].marks);
    }
    for mark in &step.marks {
        let emphasis = match mark.role {
            Role::Pattern | Role::True => Emphasis::Held,
            Role::False => Emphasis::False,
            Role::Fin | Role::Both => Emphasis::Fin,
            Role::Colour(colour) => {
                let Candidate { cell, digit } = mark.candidate;
                scene[cell].mark_colours[digit.index()] = Colour::ALL.get(usize::from(colour)).copied();
                continue;
            }
        };
        emphasize(scene, &[mark.candidate], emphasis);
    }
    draw_effects(scene, step);
    scene.groups.clone_from(&step.groups);
    scene.arrows.extend(step.links.iter().map(|link| arrow(link.from, link.to, link.strength == Strength::Strong)));
}
