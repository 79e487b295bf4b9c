//! Running a chain of convolutions and dense layers from an ONNX file.
//!
//! `rten-gemm` does the arithmetic. `rten` itself would compile some 150 other operators, in minutes, whichever are used.

use rayon::prelude::*;
use rten_gemm::{
    BiasVector, ColOffsets, GemmExecutor, GemmInputA, GemmInputB, GemmOptions, Im2Col, PackedAMatrix, PackedBMatrix,
    RowOffsets,
};
use rten_onnx::onnx::{GraphProto, ModelProto, NodeProto};
use rten_tensor::NdTensorView;

type Multiplier = GemmExecutor<f32, f32, f32>;

pub(super) struct Network(Vec<Layer>);

enum Layer {
    Convolution(Convolution),
    Dense { weights: PackedBMatrix<f32>, bias: Vec<f32> },
    Relu,
}

/// Of square maps, with a square kernel, and the same stride and padding all round.
struct Convolution {
    weights: PackedAMatrix<f32>,
    bias: Vec<f32>,
    /// How many maps come in.
    maps: usize,
    /// The side of each.
    side: usize,
    kernel: usize,
    stride: usize,
    padding: usize,
}

impl Network {
    /// A network for one map of this side. `None` if the file holds anything that is not run here.
    pub(super) fn load(onnx: &[u8], mut side: usize) -> Option<Self> {
        let graph = ModelProto::parse_buf(onnx).ok()?.graph?;
        let (mut layers, mut source) = (Vec::new(), graph.input.first()?.name.as_ref());
        for node in &graph.node {
            if std::mem::replace(&mut source, node.output.first()) != node.input.first() {
                return None;
            }
            let names: Vec<&str> = node.attribute.iter().filter_map(|attribute| attribute.name.as_deref()).collect();
            match (node.op_type.as_deref()?, &names[..]) {
                ("Conv", ["kernel_shape", "pads", "strides"]) => {
                    let convolution = Convolution::of(node, &graph, side)?;
                    side = convolution.output_side();
                    layers.push(Layer::Convolution(convolution));
                }
                ("Gemm", ["transB"]) if node.attribute[0].i == Some(1) => {
                    let (weights, bias) = parameters(node, &graph)?;
                    let weights = Multiplier::default().prepack_b(in_rows(&weights, bias.len()).transposed());
                    layers.push(Layer::Dense { weights, bias });
                }
                ("Relu", []) => layers.push(Layer::Relu),
                // The maps of each input already lie end to end.
                ("Flatten", []) => {}
                _ => return None,
            }
        }
        Some(Self(layers))
    }

    /// The outputs for one input after another.
    pub(super) fn run(&self, mut values: Vec<f32>) -> Vec<f32> {
        for layer in &self.0 {
            match layer {
                Layer::Convolution(convolution) => values = convolution.apply(&values),
                Layer::Dense { weights, bias } => {
                    let count = values.len() / weights.rows();
                    let mut output = vec![0.0; count * bias.len()];
                    let (inputs, weights) =
                        (GemmInputA::Unpacked(in_rows(&values, count)), GemmInputB::Packed(weights));
                    multiply(&Multiplier::default(), inputs, weights, BiasVector::Row(bias), &mut output);
                    values = output;
                }
                Layer::Relu => values.iter_mut().for_each(|value| *value = value.max(0.0)),
            }
        }
        values
    }
}

impl Convolution {
    fn of(node: &NodeProto, graph: &GraphProto, side: usize) -> Option<Self> {
        let [kernel, padding, stride] = [0, 1, 2].map(|place| match &node.attribute[place].ints[..] {
            [first, rest @ ..] if rest.iter().all(|other| other == first) => usize::try_from(*first).ok(),
            _ => None,
        });
        let (kernel, padding, stride, (weights, bias)) = (kernel?, padding?, stride?, parameters(node, graph)?);
        let maps = weights.len() / (bias.len() * kernel * kernel);
        let weights = Multiplier::default().prepack_a(in_rows(&weights, bias.len()));
        Some(Self { weights, bias, maps, side, kernel, stride, padding })
    }

    fn output_side(&self) -> usize {
        (self.side + 2 * self.padding - self.kernel) / self.stride + 1
    }

    fn apply(&self, inputs: &[f32]) -> Vec<f32> {
        let (input_size, output_size) = (self.maps * self.side.pow(2), self.bias.len() * self.output_side().pow(2));
        let mut outputs = vec![0.0; inputs.len() / input_size * output_size];
        let maps_of = |input| NdTensorView::from_data([self.maps, self.side, self.side], input);
        let prepare = || {
            let multiplier = Multiplier::default();
            (self.windows(maps_of(&inputs[..input_size]), &multiplier), multiplier)
        };
        let pairs = inputs.par_chunks(input_size).zip(outputs.par_chunks_mut(output_size));
        pairs.for_each_init(prepare, |(windows, multiplier), (input, output)| {
            windows.image = maps_of(input);
            let (weights, windows) = (GemmInputA::Packed(&self.weights), GemmInputB::Im2Col(windows));
            multiply(multiplier, weights, windows, BiasVector::Column(&self.bias), output);
        });
        outputs
    }

    /// `image` as a matrix with a column for each place of the kernel, and a row for each of its weights.
    fn windows<'a>(&self, image: NdTensorView<'a, f32, 3>, multiplier: &Multiplier) -> Im2Col<'a, f32> {
        let (n_rows, n_cols) = (self.maps * self.kernel.pow(2), self.output_side().pow(2));
        let [side, kernel, stride, padding, across] =
            [self.side, self.kernel, self.stride, self.padding, self.output_side()].map(|number| number as i32);
        // The multiplier reads offsets in whole steps, so the lists run on past the end.
        let rows = 0..n_rows.next_multiple_of(multiplier.im2col_row_count_step()) as i32;
        let columns = 0..n_cols.next_multiple_of(multiplier.im2col_col_count_step()) as i32;
        Im2Col {
            image,
            n_rows,
            n_cols,
            row_offsets: RowOffsets {
                chan: rows.clone().map(|row| row % n_rows as i32 / (kernel * kernel) * side * side).collect(),
                y: rows.clone().map(|row| row / kernel % kernel * side).collect(),
                x: rows.map(|row| row % kernel).collect(),
            },
            col_offsets: ColOffsets {
                y: columns.clone().map(|column| (column / across * stride - padding) * side).collect(),
                x: columns.map(|column| column % across * stride - padding).collect(),
            },
            max_y_offset: (side - 1) * side,
            max_x_offset: side - 1,
        }
    }
}

/// A layer's weights and its bias.
fn parameters(node: &NodeProto, graph: &GraphProto) -> Option<(Vec<f32>, Vec<f32>)> {
    let numbers = |place: usize| {
        let tensor = graph.initializer.iter().find(|tensor| tensor.name.as_ref() == node.input.get(place))?;
        Some(tensor.raw_data.as_ref()?.borrow().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect())
    };
    numbers(1).zip(numbers(2))
}

fn in_rows(values: &[f32], rows: usize) -> NdTensorView<'_, f32, 2> {
    NdTensorView::from_data([rows, values.len() / rows], values)
}

fn multiply(
    multiplier: &Multiplier,
    a: GemmInputA<f32>,
    b: GemmInputB<f32>,
    bias: BiasVector<f32>,
    output: &mut [f32],
) {
    let options = GemmOptions { bias: Some(bias), ..GemmOptions::default() };
    multiplier.gemm(output, a, b, options).expect("each layer fits the one before it");
}
