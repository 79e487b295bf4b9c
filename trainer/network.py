"""The network that reads one cell, and its export to ONNX. src/picture/model.rs is its other half."""

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from damage import PATCH

# Where each answer stands in the output.
DIGIT = slice(0, 10)
TURNS = slice(10, 14)
HANDWRITTEN = 14
LOG_HEIGHT = 15
OUTPUTS = 16

MARGIN = 6
CONTRAST_FLOOR = 3.0


def normalised(patches: Tensor) -> Tensor:
    """Grey levels to ink: the middle of each patch gets mean 0, unit spread, and its rarer shade positive."""
    levels = patches.float().unsqueeze(1)
    inner = levels[..., MARGIN:-MARGIN, MARGIN:-MARGIN]
    mean = inner.mean((2, 3), keepdim=True)
    spread = (inner - mean).square().mean((2, 3), keepdim=True).sqrt()
    sign = torch.where((inner - mean).pow(3).mean((2, 3), keepdim=True) > 0, 1.0, -1.0)
    return ((levels - mean) * sign / (spread + CONTRAST_FLOOR)).clamp(-4, 4)


def convolution(inputs: int, outputs: int, size: int, stride: int) -> list[nn.Module]:
    layer = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
    return [layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def new_network() -> nn.Sequential:
    return nn.Sequential(
        *convolution(1, 24, 5, 2),
        *convolution(24, 48, 3, 2),
        *convolution(48, 48, 3, 1),
        *convolution(48, 80, 3, 2),
        *convolution(80, 80, 3, 1),
        nn.Flatten(),
        nn.Linear(80 * (PATCH // 8) ** 2, 128),
        nn.ReLU(inplace=True),
        nn.Linear(128, OUTPUTS),
    )


def exported(network: nn.Sequential) -> onnx.ModelProto:
    """The network with batch normalisation folded in, using only Conv, Relu, Flatten and Gemm."""
    layers = list(network.eval())
    nodes: list[onnx.NodeProto] = []
    weights: list[TensorProto] = []

    def parameters(layer: nn.Module) -> list[str]:
        for tensor in layer.parameters():
            weights.append(numpy_helper.from_array(np.ascontiguousarray(tensor.detach().numpy()), f"w{len(weights)}"))
        return [weight.name for weight in weights[-2:]]

    source = "patches"
    for index, layer in enumerate(layers):
        target = "answers" if layer is layers[-1] else f"layer{index}"
        if isinstance(layer, nn.Conv2d):
            norm = layers[index + 1]
            assert isinstance(norm, nn.BatchNorm2d)
            inputs = [source, *parameters(fuse_conv_bn_eval(layer, norm))]
            shape, pads = layer.kernel_size, [*layer.padding, *layer.padding]
            nodes.append(
                helper.make_node("Conv", inputs, [target], kernel_shape=shape, strides=layer.stride, pads=pads)
            )
        elif isinstance(layer, nn.Linear):
            nodes.append(helper.make_node("Gemm", [source, *parameters(layer)], [target], transB=1))
        elif isinstance(layer, nn.BatchNorm2d):
            continue
        else:
            nodes.append(helper.make_node("Relu" if isinstance(layer, nn.ReLU) else "Flatten", [source], [target]))
        source = target
    patches = helper.make_tensor_value_info("patches", TensorProto.FLOAT, ["cells", 1, PATCH, PATCH])
    answers = helper.make_tensor_value_info("answers", TensorProto.FLOAT, ["cells", OUTPUTS])
    graph = helper.make_graph(nodes, "digits", [patches], [answers], weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.checker.check_model(model)
    return model
