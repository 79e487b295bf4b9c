"""Trains the digit model on cells drawn from fonts. See docs/pictures.md."""

import argparse
import time
from dataclasses import astuple
from pathlib import Path
from random import Random

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import Painter
from damage import PATCH
from network import DIGIT, HANDWRITTEN, LOG_HEIGHT, TURNS, exported, new_network, normalised

BATCH = 128
HELD_OUT = 4000


def draw(painter: Painter, count: int) -> tuple[Tensor, Tensor]:
    """Patches, and their labels as rows of digit, handwritten, turns and height."""
    patches = np.empty((count, PATCH, PATCH), np.uint8)
    labels = np.empty((count, 4), np.float32)
    for index in range(count):
        patches[index], label = painter.cell()
        labels[index] = astuple(label)
    return torch.from_numpy(patches), torch.from_numpy(labels)


def loss_of(answers: Tensor, labels: Tensor) -> Tensor:
    digit, handwritten, turns, height = labels.unbind(1)
    inked = digit > 0
    printed = inked & (handwritten == 0)
    odds = answers[:, DIGIT].log_softmax(1)
    which = functional.nll_loss(odds, digit.long(), reduction="none") * (1 - 0.7 * handwritten)
    # Of a digit that lies on its side or head, it is enough to see that it is one.
    reading = torch.where(inked & (turns > 0), -odds[:, 1:].logsumexp(1), which)
    turning = functional.cross_entropy(answers[:, TURNS], turns.long(), reduction="none")
    writing = functional.binary_cross_entropy_with_logits(answers[:, HANDWRITTEN], handwritten, reduction="none")
    size = functional.smooth_l1_loss(answers[:, LOG_HEIGHT], height.clamp(min=0.1).log(), reduction="none", beta=0.1)
    return (reading + 0.3 * turning * printed + 0.7 * writing * inked + size * inked).mean()


def report(network: nn.Module, patches: Tensor, labels: Tensor) -> str:
    with torch.no_grad():
        answers = torch.cat([network.eval()(normalised(part)) for part in torch.split(patches, BATCH)])
    digit, handwritten, turns, height = labels[labels[:, 2] == 0].unbind(1)
    answers = answers[labels[:, 2] == 0]
    printed = (digit > 0) & (handwritten == 0)
    right, written = answers[:, DIGIT].argmax(1) == digit, answers[:, HANDWRITTEN] > 0
    shares = {
        "digits": right[printed],
        "blanks": right[digit == 0],
        "upright": (answers[:, TURNS].argmax(1) == turns)[printed],
        "print seen as print": ~written[printed],
        "handwriting seen as such": written[handwritten == 1],
        "height within 10%": (answers[:, LOG_HEIGHT] - height.log()).abs()[printed] < 0.1,
    }
    return ", ".join(f"{name} {hits.float().mean():.2%}" for name, hits in shares.items())


def train(painter: Painter, cells: int, epochs: int) -> nn.Sequential:
    held_out = draw(painter, HELD_OUT)
    patches, labels = draw(painter, cells)
    print(f"{time.process_time():.0f} s: drew {cells} cells", flush=True)
    network = new_network()
    torch.nn.utils.convert_conv2d_weight_memory_format(network, torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    batches = cells // BATCH
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=epochs * batches, pct_start=0.12)
    for epoch in range(epochs):
        network.train()
        for batch in torch.split(torch.randperm(cells), BATCH)[:batches]:
            optimiser.zero_grad()
            torch.autograd.backward(loss_of(network(normalised(patches[batch])), labels[batch]))
            optimiser.step()
            schedule.step()
        print(f"{time.process_time():.0f} s: epoch {epoch + 1}: {report(network, *held_out)}", flush=True)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share"), help="where to look for the fonts")
    parser.add_argument("--output", type=Path, default=Path(__file__).parents[1] / "assets/model/digits.onnx")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cells", type=int, default=220_000, help="how many cells to draw")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--sheet", type=Path, help="save a picture of 800 drawn cells instead of training")
    options = parser.parse_args()

    # One thread, so that sums are taken in one order and a seed gives one model.
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(options.seed)
    painter = Painter(options.fonts, Random(options.seed))
    if options.sheet:
        patches = draw(painter, 800)[0].reshape(25, 32, PATCH, PATCH)
        cv2.imwrite(str(options.sheet), patches.permute(0, 2, 1, 3).reshape(25 * PATCH, -1).numpy())
    else:
        onnx.save(exported(train(painter, options.cells, options.epochs)), options.output)


if __name__ == "__main__":
    main()
