//! Running a chain of convolutions and dense layers from an ONNX file.
//!
//! `rten-gemm` does the arithmetic. `rten` itself would compile some 150 other operators, in minutes, whichever are used.
//!
//! ONNX keeps one map after another. Here all the maps' values for one place lie together, so that each row of a kernel
//! covers one run of memory.

use rayon::prelude::*;
use rten_gemm::{BiasVector, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_onnx::onnx::{GraphProto, ModelProto, NodeProto};
use rten_tensor::NdTensorView;

type Multiplier = GemmExecutor<f32, f32, f32>;

/// So many inputs go through all the layers together, which keeps their values in the cache.
const BATCH: usize = 6;

pub(super) struct Network(Vec<Layer>);

/// A convolution of square maps. A dense layer is one whose kernel is as large as they are.
struct Layer {
    /// A row for each value under the kernel, and a column for each map that goes out.
    weights: PackedBMatrix<f32>,
    bias: Vec<f32>,
    /// How many maps come in, and the side of each.
    maps: usize,
    side: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
    has_relu: bool,
}

impl Network {
    /// A network for one map of this side. `None` if the file holds anything that is not run here.
    pub(super) fn load(onnx: &[u8], side: usize) -> Option<Self> {
        let graph = ModelProto::parse_buf(onnx).ok()?.graph?;
        let (mut layers, mut source) = (Vec::<Layer>::new(), graph.input.first()?.name.as_ref());
        for node in &graph.node {
            if std::mem::replace(&mut source, node.output.first()) != node.input.first() {
                return None;
            }
            let side = layers.last().map_or(side, Layer::output_side);
            let names: Vec<&str> = node.attribute.iter().filter_map(|attribute| attribute.name.as_deref()).collect();
            let same_all_round = |place: usize| match &node.attribute[place].ints[..] {
                [first, rest @ ..] if rest.iter().all(|other| other == first) => usize::try_from(*first).ok(),
                _ => None,
            };
            match (node.op_type.as_deref()?, &names[..]) {
                ("Conv", ["kernel_shape", "pads", "strides"]) => {
                    let [kernel, padding, stride] = [0, 1, 2].map(same_all_round);
                    layers.push(Layer::of(node, &graph, side, [kernel?, padding?, stride?])?);
                }
                ("Gemm", ["transB"]) if node.attribute[0].i == Some(1) => {
                    layers.push(Layer::of(node, &graph, side, [side, 0, 1])?)
                }
                ("Relu", []) => layers.last_mut()?.has_relu = true,
                ("Flatten", []) => {}
                _ => return None,
            }
        }
        (!layers.is_empty()).then_some(Self(layers))
    }

    /// The outputs for one input after another.
    pub(super) fn run(&self, inputs: &[f32]) -> Vec<f32> {
        let (first, last) = (&self.0[0], &self.0[self.0.len() - 1]);
        let run_batch = |batch: &[f32]| {
            let multiplier = Multiplier::default();
            let outputs = self.0.iter().fold(batch.to_vec(), |values, layer| layer.apply(&values, &multiplier));
            each_transposed(&outputs, last.output_side().pow(2), last.bias.len())
        };
        inputs.par_chunks(BATCH * first.side.pow(2)).flat_map_iter(run_batch).collect()
    }
}

impl Layer {
    fn of(node: &NodeProto, graph: &GraphProto, side: usize, [kernel, padding, stride]: [usize; 3]) -> Option<Self> {
        let numbers = |place: usize| -> Option<Vec<f32>> {
            let tensor = graph.initializer.iter().find(|tensor| tensor.name.as_ref() == node.input.get(place))?;
            Some(
                tensor
                    .raw_data
                    .as_ref()?
                    .borrow()
                    .as_chunks()
                    .0
                    .iter()
                    .map(|&bytes| f32::from_le_bytes(bytes))
                    .collect(),
            )
        };
        let (weights, bias) = (numbers(1)?, numbers(2)?);
        let maps = weights.len() / (bias.len() * kernel * kernel);
        let weights = each_transposed(&weights, maps, kernel * kernel);
        let weights = Multiplier::default().prepack_b(in_rows(&weights, bias.len()).transposed());
        Some(Self { weights, bias, maps, side, kernel, stride, padding, has_relu: false })
    }

    fn output_side(&self) -> usize {
        (self.side + 2 * self.padding - self.kernel) / self.stride + 1
    }

    fn apply(&self, inputs: &[f32], multiplier: &Multiplier) -> Vec<f32> {
        let windows = self.windows(inputs);
        let count = windows.len() / self.weights.rows();
        let mut outputs = vec![0.0; count * self.bias.len()];
        let (windows, weights) = (GemmInputA::Unpacked(in_rows(&windows, count)), GemmInputB::Packed(&self.weights));
        let options = GemmOptions { bias: Some(BiasVector::Row(&self.bias)), ..GemmOptions::default() };
        multiplier.gemm(&mut outputs, windows, weights, options).expect("each layer fits the one before it");
        if self.has_relu {
            outputs.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        outputs
    }

    /// For each place of the kernel on each input, the values under it.
    fn windows(&self, inputs: &[f32]) -> Vec<f32> {
        let (row, padded_side, across) = (self.side * self.maps, self.side + 2 * self.padding, self.output_side());
        let mut padded = vec![0.0; padded_side * padded_side * self.maps];
        let mut windows = Vec::with_capacity(inputs.len() / (self.side * row) * across * across * self.weights.rows());
        let place = |y: usize, x: usize| (y * padded_side + x) * self.maps;
        for input in inputs.chunks(self.side * row) {
            for (y, values) in input.chunks(row).enumerate() {
                padded[place(y + self.padding, self.padding)..][..row].copy_from_slice(values);
            }
            for index in 0..across * across {
                let (top, left) = (index / across * self.stride, index % across * self.stride);
                for y in top..top + self.kernel {
                    windows.extend_from_slice(&padded[place(y, left)..place(y, left + self.kernel)]);
                }
            }
        }
        windows
    }
}

/// Matrices of so many rows and columns that lie end to end, each with its rows as columns.
fn each_transposed(values: &[f32], rows: usize, columns: usize) -> Vec<f32> {
    let mut transposed = Vec::with_capacity(values.len());
    for matrix in values.chunks(rows * columns) {
        (0..columns).for_each(|column| transposed.extend((0..rows).map(|row| matrix[row * columns + column])));
    }
    transposed
}

fn in_rows(values: &[f32], rows: usize) -> NdTensorView<'_, f32, 2> {
    NdTensorView::from_data([rows, values.len() / rows], values)
}
