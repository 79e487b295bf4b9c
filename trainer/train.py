"""Trains a model on drawn cells. See docs/internals/pictures.md."""

import argparse
import itertools
import time
from pathlib import Path
from random import Random

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor, nn

from cells import Painter
from lessons import LESSONS, Lesson
from network import exported, normalised

BATCH = 96
HELD_OUT = 4000
PROJECT = Path(__file__).resolve().parents[1]
FONTS = Path("/usr/share")
RECORDINGS = PROJECT.parent / "shared/pictures/handwriting"


def draw(lesson: Lesson, painter: Painter, count: int) -> tuple[Tensor, Tensor]:
    """Patches and their labels."""
    examples = (example for _ in itertools.count() for example in lesson.examples(painter))
    patches, labels = zip(*itertools.islice(examples, count), strict=True)
    return torch.from_numpy(np.stack(patches)), torch.from_numpy(np.stack(labels))


def report(lesson: Lesson, network: nn.Module, patches: Tensor, labels: Tensor) -> str:
    with torch.no_grad():
        answers = torch.cat([network.eval()(normalised(part)) for part in torch.split(patches, BATCH)])
    return ", ".join(f"{name} {hits.float().mean():.2%}" for name, hits in lesson.hits(answers, labels).items())


def train(lesson: Lesson, painter: Painter, cells: int, epochs: int) -> onnx.ModelProto:
    held_out = draw(lesson, painter, HELD_OUT)
    patches, labels = draw(lesson, painter, cells)
    print(f"{time.process_time():.0f} s: drew {cells} cells", flush=True)
    network = lesson.network()
    torch.nn.utils.convert_conv2d_weight_memory_format(network, torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    batches = cells // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=epochs * batches, pct_start=0.1)
    for epoch in range(epochs):
        network.train()
        for batch in torch.split(torch.randperm(cells), BATCH)[:batches]:
            optimiser.zero_grad()
            torch.autograd.backward(lesson.loss(network(normalised(patches[batch])), labels[batch]))
            optimiser.step()
            schedule.step()
        print(f"{time.process_time():.0f} s: epoch {epoch + 1}: {report(lesson, network, *held_out)}", flush=True)
    return exported(network, patches.shape[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=LESSONS)
    parser.add_argument("--fonts", type=Path, default=FONTS, help="where to look for the fonts")
    parser.add_argument("--handwriting", type=Path, default=RECORDINGS, help="the folder of the pen recordings")
    parser.add_argument("--output", type=Path, help="where to write the model, if not into assets/model")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, help="how many cells to draw")
    parser.add_argument("--epochs", type=int)
    parser.add_argument("--sheet", type=Path, help="save a picture of 600 drawn cells instead of training")
    options = parser.parse_args()

    # One thread, so that sums are taken in one order and a seed gives one model.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    lesson, painter = LESSONS[options.model], Painter(options.fonts, options.handwriting, Random(options.seed))
    if options.sheet:
        rows = draw(lesson, painter, 600)[0].unflatten(0, (20, 30))
        cv2.imwrite(str(options.sheet), rows.permute(0, 2, 1, 3).flatten(2).flatten(0, 1).numpy())
    else:
        model = train(lesson, painter, options.cells or lesson.cells, options.epochs or lesson.epochs)
        onnx.save(model, options.output or PROJECT / f"assets/model/{options.model}.onnx")


if __name__ == "__main__":
    main()
