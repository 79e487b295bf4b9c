"""The shapes of digits: from fonts, and from simulated strokes of a pen."""

import csv
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Plane: TypeAlias = NDArray[np.float32]

# Ways to write each digit. A stroke is a run of points "xy" on a 10 by 10 pad, joined by a curve;
# a point given twice is a corner, and a bar lifts the pen.
STROKES: dict[int, list[str]] = {
    1: ["50 54 49", "24 42 60 60 55 59", "32 50 50 55 59|29 59 89", "15 60 60 69"],
    2: ["22 40 71 64 19 19 59 89", "21 50 72 57 29 18 27 59 88", "11 50 62 28 39 98"],
    3: ["21 50 72 44 44 76 68 39 18", "20 70 70 44 44 76 68 29", "20 61 53 34 34 75 77 49 28"],
    4: ["40 16 16 56 86|63 66 59", "20 24 35 84|70 75 69", "69 60 60 16 16 96", "30 15 46 85|62 69"],
    5: ["80 30 30 24 24 53 76 58 39 18", "30 24 24 64 77 49 28|30 60 90", "70 31 33 65 68 29"],
    6: ["70 32 26 39 68 76 55 27", "50 24 27 49 77 65 36", "60 33 17 39 78 75 45 38"],
    7: ["10 50 80 80 54 39", "10 80 80 55 49|25 55 85", "12 10 10 70 70 64 59", "11 41 80 80 49|34 84"],
    8: ["71 40 22 55 77 49 27 54 71", "50 22 44 72 50|44 17 49 77 44", "60 31 33 67 49 27 54 80"],
    9: ["71 40 22 34 63 71 71 75 69", "71 40 12 44 71 71 76 59 28", "70 31 23 44 70 70 49"],
}


@dataclass(frozen=True)
class Glyph:
    """A digit's coverage from 0 to 1, cut to its ink, at falling resolutions."""

    sizes: list[Plane]

    @staticmethod
    def of(ink: NDArray[np.uint8]) -> "Glyph":
        x, y, width, height = cv2.boundingRect(ink)
        sizes = [ink[y : y + height, x : x + width].astype(np.float32) / np.float32(255)]
        while sizes[-1].shape[0] > 10:
            rows, columns = sizes[-1].shape
            sizes.append(resized(sizes[-1], max(1, round(columns * 0.7)), round(rows * 0.7)))
        return Glyph(sizes)

    def near(self, height: float) -> Plane:
        """The smallest version that is at least `height` pixels high."""
        return next((size for size in reversed(self.sizes) if size.shape[0] >= height), self.sizes[0])


Face = dict[int, Glyph]


def resized(plane: Plane, width: int, height: int) -> Plane:
    method = cv2.INTER_AREA if height < plane.shape[0] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(plane, (width, height), interpolation=method), np.float32)


def font_face(path: Path) -> Face:
    font = ImageFont.truetype(path, 84)
    face = {}
    for digit in STROKES:
        page = Image.new("L", (200, 200))
        ImageDraw.Draw(page).text((50, 30), str(digit), fill=255, font=font)
        face[digit] = Glyph.of(np.asarray(page, np.uint8))
    return face


def font_faces(folder: Path, use: str) -> list[Face]:
    """The fonts that fonts.tsv lists for `use`, found anywhere under `folder`."""
    found = {path.name: path for path in sorted(folder.rglob("*.[ot]tf"))}
    faces = []
    with Path(__file__).with_name("fonts.tsv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table, delimiter="\t"):
            for name in row["files"].split() if row["use"] == use else []:
                if name not in found:
                    raise SystemExit(f"{name} is not under {folder}: install {row['Debian package']}")
                faces.append(font_face(found[name]))
    return faces


def curve_through(points: NDArray[np.float64]) -> NDArray[np.float64]:
    """A Catmull-Rom spline."""
    padded = np.vstack([points[:1], points, points[-1:]])
    a, b, c, d = (padded[i : len(points) - 1 + i, None] for i in range(4))
    t = np.linspace(0, 1, 6)[None, :, None]
    spans = 2 * b + (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3
    return np.asarray(spans.reshape(-1, 2) / 2, np.float64)


def pen_glyph(digit: int, rng: Random) -> Glyph:
    """One writer's digit: a shaky way through STROKES, with uneven pressure."""
    page = np.zeros((128, 128), np.uint8)
    width, shake, pressure = rng.randint(2, 7), rng.uniform(0.3, 0.65), rng.uniform(190, 255)
    for stroke in rng.choice(STROKES[digit]).split("|"):
        names = stroke.split()
        places = {name: [int(axis) + rng.gauss(0, shake) for axis in name] for name in names}
        points = np.array([places[name] for name in names])
        points[-1] += [rng.gauss(0, 0.5), rng.gauss(0, 0.5)]
        path = np.rint((curve_through(points) * 7 + 32) * 16).astype(np.int32)
        for start in range(0, len(path) - 1, 3):
            pressure = min(255, max(140, pressure + rng.gauss(0, 16)))
            cv2.polylines(page, [path[start : start + 4]], False, (pressure,), width, cv2.LINE_AA, 4)
    return Glyph.of(page)


def pen_faces(count: int, rng: Random) -> list[Face]:
    return [{digit: pen_glyph(digit, rng) for digit in STROKES} for _ in range(count)]
