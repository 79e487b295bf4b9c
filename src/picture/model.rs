//! The network that reads one cell. trainer/network.py builds it.

use std::array;
use std::sync::LazyLock;

use rten::{Model, ModelOptions, op_registry};
use rten_tensor::NdTensor;
use rten_tensor::prelude::*;

use super::patch::{Patch, SIDE, Tone};

const OUTPUTS: usize = 16;

static MODEL: LazyLock<Model> = LazyLock::new(|| {
    let options = ModelOptions::with_ops(op_registry!(Conv, Relu, Flatten, Gemm));
    options.load_static_slice(include_bytes!("../../assets/model/digits.onnx")).expect("the built-in model loads")
});

/// What the model made of one patch.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    /// The chance of no digit in the middle, then of each digit. Of a digit that is not upright, it says only
    /// that there is one.
    pub chances: [f32; 10],
    /// The chance that the digit is turned anticlockwise by each number of quarters.
    pub turns: [f32; 4],
    /// The chance that the digit was written by hand.
    pub handwritten: f32,
    /// The digit's height, as a share of the patch's.
    pub height: f32,
    /// The patch's own.
    pub tone: Tone,
}

impl Answer {
    /// The chance of a printed digit.
    pub fn printed(&self) -> f32 {
        (1.0 - self.chances[0]) * (1.0 - self.handwritten)
    }
}

pub(super) fn ask(patches: &[Patch]) -> Vec<Answer> {
    if patches.is_empty() {
        return Vec::new();
    }
    let ink: Vec<f32> = patches.iter().flat_map(|patch| &patch.ink).copied().collect();
    let input = NdTensor::from_data([patches.len(), 1, SIDE, SIDE], ink);
    let output = MODEL.run_one(input.into(), None).expect("the built-in model takes any number of patches");
    let output = NdTensor::<f32, 2>::try_from(output).expect("the built-in model gives a row for each").to_vec();
    let answer = |(row, patch): (&[f32; OUTPUTS], &Patch)| Answer {
        chances: softmax(array::from_fn(|value| row[value])),
        turns: softmax(array::from_fn(|turn| row[10 + turn])),
        handwritten: softmax([row[14], 0.0])[0],
        height: row[15].exp(),
        tone: patch.tone,
    };
    output.as_chunks().0.iter().zip(patches).map(answer).collect()
}

fn softmax<const N: usize>(scores: [f32; N]) -> [f32; N] {
    let highest = scores.into_iter().fold(f32::MIN, f32::max);
    let weights = scores.map(|score| (score - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
