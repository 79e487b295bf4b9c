//! The networks that read a cell's large digit, its pencil marks, a number or letter, and what lies between two cells.
//! trainer/network.py builds them.

use std::array;
use std::sync::LazyLock;

use super::Point;
use super::network::Network;
use super::patch::{DIGIT_SIDE, MARKS_SIDE, Patch, Tone};
use crate::grid::Size;

/// The last two, for cages and sums, only teach the model to tell those from digits.
const DIGIT_OUTPUTS: usize = 19;
const NUMBER_OUTPUTS: usize = 40;
/// The side of a map of marks.
pub(super) const MAP_SIDE: usize = MARKS_SIDE / 4;

static DIGITS: LazyLock<Network> = LazyLock::new(|| load(include_bytes!("../../assets/model/digits.onnx"), DIGIT_SIDE));
static MARKS: LazyLock<Network> = LazyLock::new(|| load(include_bytes!("../../assets/model/marks.onnx"), MARKS_SIDE));
static NUMBERS: LazyLock<Network> =
    LazyLock::new(|| load(include_bytes!("../../assets/model/numbers.onnx"), DIGIT_SIDE));
static BORDERS: LazyLock<Network> =
    LazyLock::new(|| load(include_bytes!("../../assets/model/borders.onnx"), DIGIT_SIDE));

/// The chance of a blank, then of each digit.
pub(super) type Chances = [f32; Size::LARGEST.side() + 1];

fn load(onnx: &[u8], side: usize) -> Network {
    Network::load(onnx, side).expect("a built-in model loads")
}

/// What the digit model made of one patch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    /// The chance of no digit in the middle, then of each digit. Of a digit that is not upright, it says only
    /// that there is one.
    pub chances: Chances,
    /// The chance that the digit is turned anticlockwise by each number of quarters.
    pub turns: [f32; 4],
    /// The chance that the digit, or else the notes, were written by hand or in a font that imitates that.
    pub handwritten: f32,
    /// The digit's height, as a share of the patch's.
    pub height: f32,
    /// The chance of small digits and no large one.
    pub notes: f32,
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

/// What the numbers model made of one patch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Number {
    /// The chance of no tens, then of 1 to 9 of them.
    tens: [f32; 10],
    /// The chance of nothing, then that it ends in 0 to 9, then in A to P. I and O count as 1 and 0.
    last: [f32; 27],
    /// From the patch's middle, as shares of its side.
    pub middle: Point,
    pub height: f32,
}

impl Number {
    /// The chance that there is a number or a letter.
    pub fn presence(&self) -> f32 {
        1.0 - self.last[0]
    }

    /// The chance of this value.
    pub fn of(&self, value: usize) -> f32 {
        self.tens.get(value / 10).map_or(0.0, |tens| tens * self.last[1 + value % 10])
    }

    /// The chance of the letter so many after A.
    pub fn of_letter(&self, index: usize) -> f32 {
        match b'A' + index as u8 {
            b'I' => self.of(1),
            b'O' => self.of(0),
            _ => self.tens[0] * self.last[11 + index],
        }
    }
}

/// The chances of what the borders model looks for at the side between two cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct Markings {
    /// A cage's outline along it.
    pub outline: f32,
    /// A dot, a letter or the like on it.
    pub sign: f32,
    /// A line across it or through one of its ends.
    pub crossing: f32,
}

pub(super) fn read_numbers(patches: &[Patch<DIGIT_SIDE>]) -> Vec<Number> {
    let number = |row: &[f32; NUMBER_OUTPUTS]| Number {
        tens: softmax(array::from_fn(|tens| row[tens])),
        last: softmax(array::from_fn(|last| row[10 + last])),
        middle: Point::new(row[37], row[38]),
        height: row[39].exp(),
    };
    run(&NUMBERS, patches).as_chunks().0.iter().map(number).collect()
}

/// The side runs down the middle of each patch.
pub(super) fn find_markings(patches: &[Patch<DIGIT_SIDE>]) -> Vec<Markings> {
    let chances: Vec<f32> = run(&BORDERS, patches).into_iter().map(chance).collect();
    chances.as_chunks().0.iter().map(|&[outline, sign, crossing]| Markings { outline, sign, crossing }).collect()
}

pub(super) fn read_digits(patches: &[Patch<DIGIT_SIDE>]) -> Vec<Answer> {
    let answer = |(row, patch): (&[f32; DIGIT_OUTPUTS], &Patch<DIGIT_SIDE>)| Answer {
        chances: softmax(array::from_fn(|value| if value < 10 { row[value] } else { f32::MIN })),
        turns: softmax(array::from_fn(|turn| row[10 + turn])),
        handwritten: chance(row[14]),
        height: row[15].exp(),
        notes: chance(row[16]),
        tone: patch.tone,
    };
    // Flat patches all get the answer to the first of them.
    let first_flat = patches.iter().position(Patch::is_flat);
    let stand_ins = Vec::from_iter(
        patches.iter().zip(0..).map(|(patch, place)| first_flat.filter(|_| patch.is_flat()).unwrap_or(place)),
    );
    let shown = Vec::from_iter((0..patches.len()).filter(|&place| stand_ins[place] == place));
    let outputs = run(&DIGITS, shown.iter().map(|&place| &patches[place]));
    let rows = stand_ins.iter().map(|stand_in| &outputs.as_chunks().0[shown.partition_point(|place| place < stand_in)]);
    rows.zip(patches).map(answer).collect()
}

pub(super) fn find_marks(patches: &[Patch<MARKS_SIDE>]) -> Vec<MarkMaps> {
    let chances: Vec<f32> = run(&MARKS, patches).into_iter().map(chance).collect();
    let maps = |&[any, ref by_digit @ ..]: &[MarkMap; 10]| MarkMaps { any, by_digit: *by_digit };
    chances.as_chunks().0.as_chunks().0.iter().map(maps).collect()
}

/// The model's outputs for one patch after another.
fn run<'a, const SIDE: usize>(
    model: &LazyLock<Network>,
    patches: impl IntoIterator<Item = &'a Patch<SIDE>>,
) -> Vec<f32> {
    let inputs = Vec::from_iter(patches.into_iter().map(|patch| &patch.ink[..])).concat();
    if inputs.is_empty() { inputs } else { model.run(&inputs) }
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

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    /// Compares a network with what PyTorch gave for the same pixels, as trainer/fixture.py wrote it down.
    fn assert_agrees<const SIDE: usize>(name: &str, model: &LazyLock<Network>) {
        let fixture: Value = serde_json::from_str(include_str!("../../tests/fixtures/networks.json")).unwrap();
        let [greys, expected] = ["greys", "answers"].map(|key| fixture[name][key].clone());
        let [greys, expected]: [Vec<f32>; 2] = [greys, expected].map(|list| serde_json::from_value(list).unwrap());
        let patch = |greys: &[f32]| Patch::<SIDE>::of(greys.iter().map(|&grey| [grey; 3]).collect());
        let answers = run(model, &Vec::from_iter(greys.chunks(SIDE * SIDE).map(patch)));
        assert!(!answers.is_empty() && answers.len() == expected.len(), "{name}");
        for (ours, theirs) in answers.into_iter().zip(expected) {
            assert!((ours - theirs).abs() < 0.01, "{name}: {ours} is not {theirs}");
        }
    }

    #[test]
    fn each_network_answers_as_it_did_in_the_trainer() {
        assert_agrees::<DIGIT_SIDE>("digits", &DIGITS);
        assert_agrees::<MARKS_SIDE>("marks", &MARKS);
        assert_agrees::<DIGIT_SIDE>("numbers", &NUMBERS);
        assert_agrees::<DIGIT_SIDE>("borders", &BORDERS);
    }
}
