//! The two networks: one reads a cell's large digit, and the other its pencil marks. trainer/network.py builds them.

use std::array;
use std::sync::LazyLock;

use super::network::Network;
use super::patch::{DIGIT_SIDE, MARKS_SIDE, Patch, Tone};

const DIGIT_OUTPUTS: usize = 19;
/// The side of a map of marks.
pub(super) const MAP_SIDE: usize = MARKS_SIDE / 4;

static DIGITS: LazyLock<Network> = LazyLock::new(|| load(include_bytes!("../../assets/model/digits.onnx"), DIGIT_SIDE));
static MARKS: LazyLock<Network> = LazyLock::new(|| load(include_bytes!("../../assets/model/marks.onnx"), MARKS_SIDE));

fn load(onnx: &[u8], side: usize) -> Network {
    Network::load(onnx, side).expect("a built-in model loads")
}

/// What the digit model made of one patch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    /// The chance of no digit in the middle, then of each digit. Of a digit that is not upright, it says only
    /// that there is one.
    pub chances: [f32; 10],
    /// The chance that the digit is turned anticlockwise by each number of quarters.
    pub turns: [f32; 4],
    /// The chance that the digit, or else the notes, were written by hand or in a font that imitates that.
    pub handwritten: f32,
    /// The digit's height, as a share of the patch's.
    pub height: f32,
    /// The chance of small digits and no large one.
    pub notes: f32,
    /// The chance that the outline of a killer's cage runs through the cell.
    pub cage: f32,
    /// The chance of a small number at the top left, and no other small digit.
    pub corner_number: f32,
    /// The patch's own.
    pub tone: Tone,
}

impl Answer {
    /// The chance of a digit.
    pub fn inked(&self) -> f32 {
        1.0 - self.chances[0]
    }

    /// The chance of a printed digit.
    pub fn printed(&self) -> f32 {
        self.inked() * (1.0 - self.handwritten)
    }

    /// The chance of the likeliest digit.
    pub fn legibility(&self) -> f32 {
        self.chances[1..].iter().copied().fold(0.0, f32::max)
    }
}

/// For each place of a cell, row by row, the chance that a mark's middle is there.
pub(super) type MarkMap = [f32; MAP_SIDE * MAP_SIDE];

/// What the marks model made of one patch.
pub(super) struct MarkMaps {
    pub any: MarkMap,
    pub by_digit: [MarkMap; 9],
}

pub(super) fn ask(patches: &[Patch<DIGIT_SIDE>]) -> Vec<Answer> {
    let answer = |(row, patch): (&[f32; DIGIT_OUTPUTS], &Patch<DIGIT_SIDE>)| Answer {
        chances: softmax(array::from_fn(|value| row[value])),
        turns: softmax(array::from_fn(|turn| row[10 + turn])),
        handwritten: chance(row[14]),
        height: row[15].exp(),
        notes: chance(row[16]),
        cage: chance(row[17]),
        corner_number: chance(row[18]),
        tone: patch.tone,
    };
    run(&DIGITS, patches).as_chunks().0.iter().zip(patches).map(answer).collect()
}

pub(super) fn find_marks(patches: &[Patch<MARKS_SIDE>]) -> Vec<MarkMaps> {
    let chances: Vec<f32> = run(&MARKS, patches).into_iter().map(chance).collect();
    let maps = |&[any, ref by_digit @ ..]: &[MarkMap; 10]| MarkMaps { any, by_digit: *by_digit };
    chances.as_chunks().0.as_chunks().0.iter().map(maps).collect()
}

/// The model's outputs for one patch after another.
fn run<const SIDE: usize>(model: &LazyLock<Network>, patches: &[Patch<SIDE>]) -> Vec<f32> {
    if patches.is_empty() {
        return Vec::new();
    }
    model.run(patches.iter().flat_map(|patch| &patch.ink).copied().collect())
}

fn chance(score: f32) -> f32 {
    (1.0 + (-score).exp()).recip()
}

fn softmax<const N: usize>(scores: [f32; N]) -> [f32; N] {
    let highest = scores.into_iter().fold(f32::MIN, f32::max);
    let weights = scores.map(|score| (score - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
