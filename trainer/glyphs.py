"""The shapes of digits and letters in fonts."""

import csv
import string
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

Plane: TypeAlias = NDArray[np.float32]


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
"""The figures, and from 10 on the capital letters."""


def resized(plane: Plane, width: int, height: int) -> Plane:
    method = cv2.INTER_AREA if height < plane.shape[0] else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(plane, (width, height), interpolation=method), np.float32)


def font_face(path: Path) -> Face:
    font = ImageFont.truetype(path, 84)
    face = {}
    for value, symbol in enumerate(string.digits + string.ascii_uppercase):
        page = Image.new("L", (200, 200))
        ImageDraw.Draw(page).text((50, 30), symbol, fill=255, font=font)
        face[value] = Glyph.of(np.asarray(page, np.uint8))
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
