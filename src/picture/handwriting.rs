//! Telling neat handwriting from print by the grid's other digits.
//!
//! The model sees one cell, and a tidy 6 may pass for print. But the print of one grid is all of one size and
//! ink, and so, more loosely, is what one person wrote in it.

use super::geometry::quantile;
use super::model::Answer;

/// A grid has been written in if this many of its cells plainly were.
const FEWEST_WRITTEN: usize = 3;
/// How many times likelier handwriting is in such a grid than among the cells that the model learnt from.
const RAISED_ODDS: f32 = 1.5;
/// The least that each trait varies between digits that are alike.
const LEAST_SPREADS: [f32; 3] = [0.035, 0.12, 0.012];

fn traits(answer: &Answer) -> [f32; 3] {
    [answer.height.ln(), (answer.tone.weight + 1e-3).ln(), answer.tone.hue]
}

/// The usual value and the spread of each trait, among some digits.
struct Style([(f32, f32); 3]);

impl Style {
    fn of(answers: &[Answer], is_member: impl Fn(&Answer) -> bool) -> Option<Self> {
        let is_legible = |answer: &&Answer| answer.legibility() > 0.7;
        let members: Vec<_> =
            answers.iter().filter(is_legible).filter(|answer| is_member(answer)).map(traits).collect();
        let measure = |index: usize| {
            let usual = quantile(members.iter().map(|traits| traits[index]), 0.5).unwrap_or(0.0);
            let spread = quantile(members.iter().map(|traits| (traits[index] - usual).abs()), 0.68).unwrap_or(0.0);
            (usual, spread.max(LEAST_SPREADS[index]))
        };
        (members.len() >= FEWEST_WRITTEN).then(|| Self([0, 1, 2].map(measure)))
    }

    /// The likelihood of the digit's traits, by Student's distribution, whose long tails forgive one odd trait.
    fn likelihood(&self, answer: &Answer) -> f32 {
        let density = |(value, (usual, spread)): (f32, (f32, f32))| {
            (1.0 + ((value - usual) / spread).powi(2) / 5.0).powi(-3) / spread
        };
        traits(answer).into_iter().zip(self.0).map(density).product()
    }
}

/// In a grid that has both print and handwriting, moves each digit towards the kind that it resembles.
pub(super) fn compare_inks(answers: &mut [Answer]) {
    let Some(written) = Style::of(answers, |answer| answer.handwritten > 0.8) else { return };
    let printed = Style::of(answers, |answer| answer.handwritten < 0.1);
    for answer in answers {
        let resemblance =
            printed.as_ref().map_or(1.0, |printed| written.likelihood(answer) / printed.likelihood(answer));
        // The model is never quite as sure as it says.
        let chance = answer.handwritten.clamp(0.002, 0.998);
        let odds = chance / (1.0 - chance) * RAISED_ODDS * resemblance.clamp(0.02, 500.0);
        answer.handwritten = odds / (1.0 + odds);
    }
}
