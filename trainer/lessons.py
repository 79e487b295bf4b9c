"""What each network learns from, what its errors cost, and how well it has learnt."""

from collections.abc import Callable
from dataclasses import astuple, dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from cells import Painter
from network import (
    CAGE,
    CORNER_NUMBER,
    DIGIT,
    HANDWRITTEN,
    LAST,
    LOG_HEIGHT,
    MAP_SIDE,
    NOTES,
    PLACE,
    TENS,
    TURNS,
    borders_network,
    digit_network,
    marks_network,
    numbers_network,
)
from variants import UNKNOWN, Example, border_examples, number_examples

# What a place on a map of marks is: far from any mark of its kind, beside one, or at one.
FAR, BESIDE, AT = 0, 1, 2


@dataclass(frozen=True)
class Lesson:
    network: Callable[[], nn.Sequential]
    examples: Callable[[Painter], list[Example]]
    """The patches of one drawing, each with its label."""
    loss: Callable[[Tensor, Tensor], Tensor]
    hits: Callable[[Tensor, Tensor], dict[str, Tensor]]
    """For some kinds of example, whether each was answered rightly."""
    cells: int
    epochs: int


def digit_examples(painter: Painter) -> list[Example]:
    patch, label = painter.digit_cell()
    return [(patch, np.array(astuple(label), np.float32))]


def digit_loss(answers: Tensor, labels: Tensor) -> Tensor:
    digit, handwritten, turns, height, notes, cage, corner_number = labels.unbind(1)
    inked, upright = digit > 0, turns == 0

    def surprise(output: int, truth: Tensor) -> Tensor:
        return functional.binary_cross_entropy_with_logits(answers[:, output], truth, reduction="none")

    odds = answers[:, DIGIT].log_softmax(1)
    which = functional.nll_loss(odds, digit.long(), reduction="none")
    # Of a digit that lies on its side or head, it is enough to see that it is one.
    reading = torch.where(inked & ~upright, -odds[:, 1:].logsumexp(1), which)
    turning = functional.cross_entropy(answers[:, TURNS], turns.long(), reduction="none") * inked
    writing = surprise(HANDWRITTEN, handwritten) * (inked | (notes > 0))
    size = functional.smooth_l1_loss(answers[:, LOG_HEIGHT], height.clamp(min=0.1).log(), reduction="none", beta=0.1)
    extras = surprise(NOTES, notes) + 2 * surprise(CAGE, cage) + surprise(CORNER_NUMBER, corner_number) * upright
    return (reading + 0.25 * turning + 0.6 * writing + 0.8 * size * inked + 0.4 * extras).mean()


def digit_hits(answers: Tensor, labels: Tensor) -> dict[str, Tensor]:
    upright = labels[:, 2] == 0
    answers, (digit, handwritten, _, height, notes, cage, _) = answers[upright], labels[upright].unbind(1)
    printed, written = (digit > 0) & (handwritten == 0), (digit > 0) & (handwritten == 1)
    right = answers[:, DIGIT].argmax(1) == digit
    return {
        "print": right[printed],
        "handwriting": right[written],
        "blanks": right[digit == 0],
        "upright": (answers[:, TURNS].argmax(1) == 0)[printed],
        "print seen as print": (answers[:, HANDWRITTEN] < 0)[printed],
        "handwriting seen as such": (answers[:, HANDWRITTEN] > 0)[written],
        "height within 10%": (answers[:, LOG_HEIGHT] - height.log()).abs()[printed] < 0.1,
        "notes": (answers[:, NOTES] > 0)[notes > 0],
        "cages": (answers[:, CAGE] > 0)[cage > 0],
    }


def marks_examples(painter: Painter) -> list[Example]:
    patch, marks = painter.marked_cell()
    maps = np.full((10, MAP_SIDE, MAP_SIDE), FAR, np.uint8)
    places = np.arange(MAP_SIDE) + 0.5
    for mark in marks:
        x, y = (min(MAP_SIDE - 0.5, max(0.5, share * MAP_SIDE)) for share in mark.middle)
        distance = np.hypot(places[None, :] - x, places[:, None] - y)
        nearness = (distance < 1.5).astype(np.uint8) + (distance < 0.75)
        for kind in (0, mark.digit):
            maps[kind] = np.maximum(maps[kind], nearness)
    return [(patch, maps)]


def marks_loss(answers: Tensor, labels: Tensor) -> Tensor:
    """A map should be high at its marks and low far from them. Beside one it may be either."""
    missed = functional.softplus(-answers) * (labels == AT)
    imagined = functional.softplus(answers) * (labels == FAR)
    return (0.6 * missed + imagined).sum((1, 2, 3)).mean() / 4


def marks_hits(answers: Tensor, labels: Tensor) -> dict[str, Tensor]:
    found, there = answers[:, 1:].amax((2, 3)) > 0, labels[:, 1:].amax((2, 3)) == AT
    return {"cells": (found == there).all(1), "marks found": found[there], "none imagined": ~found[~there]}


def number_loss(answers: Tensor, labels: Tensor) -> Tensor:
    tens = functional.cross_entropy(answers[:, TENS], labels[:, 0].long())
    last = functional.cross_entropy(answers[:, LAST], labels[:, 1].long())
    misses = functional.smooth_l1_loss(answers[:, PLACE], labels[:, 2:], reduction="none", beta=0.05)
    return tens + last + (misses * torch.tensor([2, 2, 0.7]) * (labels[:, 1:2] > 0)).sum(1).mean()


def number_hits(answers: Tensor, labels: Tensor) -> dict[str, Tensor]:
    right = (answers[:, TENS].argmax(1) == labels[:, 0]) & (answers[:, LAST].argmax(1) == labels[:, 1])
    is_there, is_letter = labels[:, 1] > 0, labels[:, 1] > 10
    return {
        "numbers": right[is_there & ~is_letter],
        "letters": right[is_letter],
        "blanks": right[~is_there],
        "placed": ((answers[:, PLACE] - labels[:, 2:]).abs() < torch.tensor([0.06, 0.06, 0.15])).all(1)[is_there],
    }


def border_loss(answers: Tensor, labels: Tensor) -> Tensor:
    surprises = functional.binary_cross_entropy_with_logits(answers, labels.clamp(min=0), reduction="none")
    return (surprises * (labels != UNKNOWN)).sum(1).mean()


def border_hits(answers: Tensor, labels: Tensor) -> dict[str, Tensor]:
    hits = {}
    for index, name in enumerate(["outline", "sign", "line"]):
        hits[f"{name}s"] = (answers[:, index] > 0)[labels[:, index] == 1]
        hits[f"no {name}"] = (answers[:, index] < 0)[labels[:, index] == 0]
    return hits


LESSONS = {
    "digits": Lesson(digit_network, digit_examples, digit_loss, digit_hits, cells=480_000, epochs=4),
    "marks": Lesson(marks_network, marks_examples, marks_loss, marks_hits, cells=110_000, epochs=3),
    "numbers": Lesson(numbers_network, number_examples, number_loss, number_hits, cells=390_000, epochs=3),
    "borders": Lesson(borders_network, border_examples, border_loss, border_hits, cells=170_000, epochs=5),
}
