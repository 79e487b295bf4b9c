"""Writes down what PyTorch answers with the shipped models, for the test in src/picture/model.rs."""

import json
from random import Random

import onnx
import torch
from onnx import numpy_helper
from torch import nn

from cells import Painter
from lessons import LESSONS
from network import normalised
from train import FONTS, PROJECT, RECORDINGS, draw


def shipped(name: str) -> nn.Sequential:
    """The trainer's own layers with the file's weights, into which batch normalisation has been folded."""
    network = nn.Sequential(*(layer for layer in LESSONS[name].network() if not isinstance(layer, nn.BatchNorm2d)))
    stored = onnx.load(PROJECT / f"assets/model/{name}.onnx").graph.initializer
    weights = (nn.Parameter(torch.tensor(numpy_helper.to_array(tensor))) for tensor in stored)
    for layer in network:
        if isinstance(layer, nn.Conv2d | nn.Linear):
            layer.weight, layer.bias = next(weights), next(weights)
    return network.eval()


def main() -> None:
    painter, fixture = Painter(FONTS, RECORDINGS, Random(1)), {}
    for name, lesson in LESSONS.items():
        patches = draw(lesson, painter, 1 if name == "marks" else 2)[0]
        answers = shipped(name)(normalised(patches)).flatten().tolist()
        fixture[name] = {"greys": patches.flatten().tolist(), "answers": [round(answer, 3) for answer in answers]}
    (PROJECT / "tests/fixtures/networks.json").write_text(json.dumps(fixture, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
