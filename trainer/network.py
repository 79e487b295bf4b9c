"""The networks, and their export to ONNX. src/picture/model.rs is their other half."""

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from cells import DIGIT_PATCH, MARKS_PATCH

# Where each answer stands in the output of the digit network.
DIGIT = slice(0, 10)
TURNS = slice(10, 14)
HANDWRITTEN = 14
LOG_HEIGHT = 15
NOTES = 16
CAGE = 17
CORNER_NUMBER = 18
OUTPUTS = 19

# The marks network gives ten maps of this side: where any mark is, then where each digit is.
MAP_SIDE = MARKS_PATCH // 4

# Where each answer stands in the output of the numbers network: the tens or none, then none, 0 to 9 or A to P, then
# the number's middle and the logarithm of its height.
TENS = slice(0, 10)
LAST = slice(10, 37)
PLACE = slice(37, 40)

MARGIN = 6
CONTRAST_FLOOR = 3.0


def normalised(patches: Tensor) -> Tensor:
    """Grey levels to ink: the middle of each patch gets mean 0, unit spread, and its rarer shade positive."""
    levels = patches.float().unsqueeze(1)
    inner = levels[..., MARGIN:-MARGIN, MARGIN:-MARGIN]
    mean = inner.mean((2, 3), keepdim=True)
    spread = (inner - mean).square().mean((2, 3), keepdim=True).sqrt()
    sign = torch.where((inner - mean).pow(3).mean((2, 3), keepdim=True) > 0, 1.0, -1.0)
    return ((levels - mean) * sign / (spread + CONTRAST_FLOOR)).clamp(-6, 6)


def convolution(inputs: int, outputs: int, size: int, stride: int) -> list[nn.Module]:
    layer = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
    return [layer, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def digit_network() -> nn.Sequential:
    return nn.Sequential(
        *convolution(1, 32, 5, 2),
        *convolution(32, 64, 3, 2),
        *convolution(64, 64, 3, 1),
        *convolution(64, 96, 3, 2),
        *convolution(96, 96, 3, 1),
        *convolution(96, 96, 3, 1),
        nn.Flatten(),
        nn.Linear(96 * (DIGIT_PATCH // 8) ** 2, 160),
        nn.ReLU(inplace=True),
        nn.Linear(160, OUTPUTS),
    )


def marks_network() -> nn.Sequential:
    maps = nn.Conv2d(48, 10, 1)
    assert maps.bias is not None
    # Most places hold no mark.
    nn.init.constant_(maps.bias, -5)
    return nn.Sequential(
        *convolution(1, 32, 5, 2),
        *convolution(32, 48, 3, 2),
        *convolution(48, 48, 3, 1),
        *convolution(48, 48, 3, 1),
        *convolution(48, 48, 3, 1),
        maps,
    )


def numbers_network() -> nn.Sequential:
    return nn.Sequential(
        *convolution(1, 32, 5, 2),
        *convolution(32, 48, 3, 2),
        *convolution(48, 48, 3, 1),
        *convolution(48, 80, 3, 2),
        *convolution(80, 80, 3, 1),
        nn.Flatten(),
        nn.Linear(80 * (DIGIT_PATCH // 8) ** 2, 128),
        nn.ReLU(inplace=True),
        nn.Linear(128, PLACE.stop),
    )


def borders_network() -> nn.Sequential:
    """Says whether a side has a cage's outline along it, a sign on it, and a line across it."""
    return nn.Sequential(
        *convolution(1, 16, 5, 2),
        *convolution(16, 24, 3, 2),
        *convolution(24, 32, 3, 2),
        *convolution(32, 32, 3, 1),
        nn.Flatten(),
        nn.Linear(32 * (DIGIT_PATCH // 8) ** 2, 48),
        nn.ReLU(inplace=True),
        nn.Linear(48, 3),
    )


def exported(network: nn.Sequential, side: int) -> onnx.ModelProto:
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
            norm = layers[min(index + 1, len(layers) - 1)]
            inputs = [
                source,
                *parameters(fuse_conv_bn_eval(layer, norm) if isinstance(norm, nn.BatchNorm2d) else layer),
            ]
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
    patches = helper.make_tensor_value_info("patches", TensorProto.FLOAT, ["cells", 1, side, side])
    answer_shape = network(torch.zeros(1, 1, side, side)).shape[1:]
    answers = helper.make_tensor_value_info("answers", TensorProto.FLOAT, ["cells", *answer_shape])
    graph = helper.make_graph(nodes, "cells", [patches], [answers], weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.checker.check_model(model)
    return model
