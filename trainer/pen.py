"""Handwriting: the paths that a pen takes, and the trace that it leaves."""

import gzip
import math
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from canvas import SUBPIXEL_BITS, Canvas, Point
from glyphs import Plane, resized

Stroke: TypeAlias = NDArray[np.float64]
Shape: TypeAlias = list[Stroke]
"""Strokes round the origin, one unit high, with y downwards."""

# Ways to write each digit, for the styles that the recorded writers seldom use. A stroke is a run of points "xy" on a
# 10 by 10 pad, joined by a curve; a point given twice is a corner, and a bar lifts the pen.
STYLES: dict[int, list[str]] = {
    1: [
        "50 54 49",
        "50 55 59",
        "24 42 60 60 55 59",
        "32 50 50 55 59|29 59 89",
        "23 50 50 55 59|19 59 99",
        "32 50 50 59 59 29 29 89",
        "15 60 60 69",
        "17 44 60 60 65 79",
        "14 43 70 70 55 49",
        "15 45 63 70 70 65 69",
        "26 45 61 61 66 69",
    ],
    2: [
        "22 40 71 64 19 19 59 89",
        "21 50 72 57 29 18 27 59 88",
        "11 50 62 28 39 98",
        "21 40 61 55 19 19 48 88",
        "21 50 70 70 29 29 89",
        "23 31 60 73 47 19 19 47 69 88",
        "31 50 61 46 28 28 47 79",
        "32 50 72 67 49 28 36 67 89",
    ],
    3: [
        "21 50 72 44 44 76 68 39 18",
        "20 70 70 44 44 76 68 29",
        "20 61 53 34 34 75 77 49 28",
        "31 60 71 44 44 65 67 39 19",
    ],
    4: [
        "40 16 16 56 86|63 66 59",
        "20 24 35 84|70 75 69",
        "69 60 60 16 16 96",
        "30 15 46 85|62 69",
        "30 24 16 37 96|54 56 59",
        "60 33 16 16 86|60 65 69",
        "40 25 25 65 73 73 66 59",
        "50 15 15 55 74 74 59",
    ],
    5: [
        "80 30 30 24 24 53 76 58 39 18",
        "30 24 24 64 77 49 28|30 60 90",
        "70 31 33 65 68 29",
        "40 34 34 65 67 39 18|41 60 90",
        "80 40 40 33 55 57 39 19",
    ],
    6: ["70 32 26 39 68 76 55 27", "50 24 27 49 77 65 36", "60 33 17 39 78 75 45 38", "71 50 23 27 49 78 76 55 36 28"],
    7: [
        "10 50 80 80 54 39",
        "11 50 80 80 55 29",
        "10 80 80 55 49|25 55 85",
        "12 10 10 70 70 64 59",
        "11 41 80 80 49|34 84",
        "20 70 70 65 49 49 36 36 85",
    ],
    8: [
        "71 40 22 55 77 49 27 54 71",
        "50 22 44 72 50|44 17 49 77 44",
        "60 31 33 67 49 27 54 80",
        "60 30 22 55 67 49 28 45 72 60",
    ],
    9: [
        "71 40 22 34 63 71 71 75 69",
        "71 40 12 44 71 71 76 59 28",
        "70 31 23 44 70 70 49",
        "71 50 21 13 35 63 71 71 75 79",
        "61 40 21 23 53 71 71 66 39 18",
        "72 50 22 24 54 72 72 76 79 79 98",
        "70 41 23 44 63 75 68 29",
        "70 40 22 34 63 63 76 59 29",
    ],
}


def centred(strokes: list[Stroke]) -> Shape:
    points = np.vstack(strokes)
    low, high = points.min(0), points.max(0)
    width, height = high - low
    return [(stroke - (low + high) / 2) / max(height, width / 1.3, 1e-6) for stroke in strokes]


def recorded_shapes(folder: Path) -> dict[int, list[Shape]]:
    """The digits of the UNIPEN files of "Pen-Based Recognition of Handwritten Digits" in `folder`."""
    files = sorted(folder.glob("pendigits-orig.*.gz"))
    if not files:
        raise SystemExit(f"{folder} has no pendigits-orig.tra.gz: see docs/internals/pictures.md")
    shapes: dict[int, list[Shape]] = {digit: [] for digit in range(10)}
    for file in files:
        for segment in gzip.decompress(file.read_bytes()).decode("ascii").split(".SEGMENT")[1:]:
            texts = [part.split(".PEN_UP")[0].split() for part in segment.split(".PEN_DOWN")[1:]]
            strokes = [np.array(text, np.float64).reshape(-1, 2) * [1, -1] for text in texts if text]
            shapes[int(segment.split('"')[1])].append(centred(strokes))
    return shapes


def curve_through(points: Stroke) -> Stroke:
    """A Catmull-Rom spline."""
    padded = np.vstack([points[:1], points, points[-1:]])
    a, b, c, d = (padded[i : len(points) - 1 + i, None] for i in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    spans = 2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3
    return np.asarray(spans.reshape(-1, 2) / 2, np.float64)


def invented_shape(digit: int, rng: Random) -> Shape:
    """A shaky way through one of STYLES."""
    shake, strokes = rng.uniform(0.2, 0.55), []
    for stroke in rng.choice(STYLES[digit]).split("|"):
        names = stroke.split()
        places = {name: [int(axis) + rng.gauss(0, shake) for axis in name] for name in names}
        points = np.array([places[name] for name in names])
        points[-1] += [rng.gauss(0, 0.4), rng.gauss(0, 0.4)]
        strokes.append(curve_through(points))
    return centred(strokes)


def crossing_out(rng: Random) -> Shape:
    """A cross, slashes, a zigzag or a scrawl of loops, a little larger than the digit under it."""
    kind = rng.choice(["cross", "slashes", "zigzag", "loops"])
    if kind == "cross":
        strokes = [np.array([[-0.55, -0.55 * way], [0.55, 0.55 * way]]) for way in (-1, 1)]
    elif kind == "slashes":
        offsets = rng.choice([[-0.12, 0.12], [-0.2, 0, 0.2], [-0.3, -0.1, 0.1, 0.3]])
        strokes = [np.array([[-0.7, offset], [0.7, offset]]) for offset in offsets]
    elif kind == "zigzag":
        turns = rng.randint(5, 12)
        strokes = [np.array([[0.5 * (-1) ** turn, turn / turns - 0.5] for turn in range(turns + 1)])]
    else:
        strokes = [np.array([[0.4 * math.cos(2.2 * step), 0.45 * math.sin(2.2 * step)] for step in range(14)])]
    angle = rng.gauss(0, 0.15) if kind == "cross" else rng.uniform(-1.2, 0.4)
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    shaken = [stroke @ turn + [[rng.gauss(0, 0.08), rng.gauss(0, 0.08)] for _ in stroke] for stroke in strokes]
    return [curve_through(stroke) for stroke in shaken] if kind == "loops" else shaken


@dataclass(frozen=True)
class Pen:
    """One writer's pen and manner."""

    width: float
    """In cells."""
    stretch: float
    slant: float

    def for_notes(self) -> "Pen":
        """Small digits are written with a finer point, and more upright."""
        return Pen(min(self.width, 0.02 + self.width / 3), min(self.stretch, 1.05), self.slant * 0.7)

    def trace(self, canvas: Canvas, shape: Shape, middle: Point, height: float, rng: Random) -> Plane:
        """The shape's coverage of the canvas, bent and tilted a little."""
        tilt, side = canvas.angle + rng.gauss(0, 0.08), len(canvas.pixels)
        lean = np.array([[self.stretch, 0], [-self.slant, 1]])
        turn = np.array([[math.cos(tilt), math.sin(tilt)], [-math.sin(tilt), math.cos(tilt)]])
        waves = np.array([[rng.gauss(0, 3), rng.gauss(0, 3)] for _ in range(2)])
        phases, bend = np.array([rng.uniform(0, 7), rng.uniform(0, 7)]), rng.uniform(0, 0.07)
        to_canvas, origin = lean @ turn * (height * canvas.scale), np.array(canvas.place(middle))
        paths = [(stroke + bend * np.sin(stroke @ waves + phases)) @ to_canvas + origin for stroke in shape]
        # Drawn at twice the size, since a line's width is a whole number of pixels.
        page = np.zeros((2 * side, 2 * side), np.uint8)
        points = [(path * (2 << SUBPIXEL_BITS)).astype(np.int32) for path in paths]
        width = max(1, round(2 * self.width * canvas.scale) - 1)
        cv2.polylines(page, points, False, (255,), width, cv2.LINE_AA, SUBPIXEL_BITS)
        return resized(page * np.float32(1 / 255), side, side)


class Writers:
    """Digits as many people write them."""

    def __init__(self, recordings: Path, rng: Random) -> None:
        self.rng = rng
        self.recorded = recorded_shapes(recordings)
        self.invented = {digit: [invented_shape(digit, rng) for _ in range(900)] for digit in STYLES}

    def shape(self, digit: int) -> Shape:
        return self.rng.choice((self.recorded if self.rng.random() < 0.6 else self.invented)[digit])

    def pen(self) -> Pen:
        rng = self.rng
        return Pen(rng.triangular(0.018, 0.095, 0.035), rng.uniform(0.7, 1.25), rng.gauss(0.08, 0.17))
