"""A square of paper or screen around one cell, and the ways to draw on it."""

import math
from random import Random

import cv2
import numpy as np

from glyphs import Glyph, Plane

SUBPIXEL_BITS = 4

Point = tuple[float, float]


class Canvas:
    """Places and sizes are in cells, from the cell's middle. The cell is cut a little askew."""

    def __init__(self, rng: Random, shade: float, side: int, zoom: float) -> None:
        self.pixels: Plane = np.full((side, side), shade, np.float32)
        self.zoom = zoom
        self.scale = side * zoom
        self.angle = rng.gauss(0, 0.025)
        self.middle = (side / 2 + rng.gauss(0, 2.2), side / 2 + rng.gauss(0, 2.2))

    def place(self, point: Point) -> Point:
        x, y = point
        return (
            self.middle[0] + self.scale * (x - self.angle * y),
            self.middle[1] + self.scale * (y + self.angle * x),
        )

    def blend(self, cover: Plane, shade: float) -> None:
        self.pixels += (np.float32(shade) - self.pixels) * cover

    def polygon(self, corners: list[Point], shade: float) -> None:
        """Fills a convex shape."""
        cover = np.zeros(self.pixels.shape, np.uint8)
        points = np.array([self.place(corner) for corner in corners]) * (1 << SUBPIXEL_BITS)
        cv2.fillConvexPoly(cover, points.astype(np.int32), (255,), cv2.LINE_AA, SUBPIXEL_BITS)
        self.blend(cover * np.float32(1 / 255), shade)

    def bar(self, start: Point, end: Point, width: float, shade: float) -> None:
        (ax, ay), (bx, by) = start, end
        reach = width / 2 / math.dist(start, end)
        dx, dy = (by - ay) * reach, (ax - bx) * reach
        self.polygon([(ax + dx, ay + dy), (bx + dx, by + dy), (bx - dx, by - dy), (ax - dx, ay - dy)], shade)

    def dashes(self, ends: list[Point], width: float, period: float, shade: float) -> None:
        """A line that is drawn for the first part of every `period`. It may be thinner than a pixel."""
        start, end = np.array([self.place(point) for point in ends]) * (1 << SUBPIXEL_BITS)
        step = period / math.dist(*ends)
        shares = [(at, min(1, at + 0.45 * step)) for at in np.arange(0, 1, step)]
        pieces = [np.array([start + (end - start) * share for share in pair], np.int32) for pair in shares]
        cover, pixels = np.zeros(self.pixels.shape, np.uint8), width * self.scale
        cv2.polylines(cover, pieces, False, (255,), max(1, round(pixels) - 1), cv2.LINE_AA, SUBPIXEL_BITS)
        self.blend(cover * np.float32(min(1, pixels) / 255), shade)

    def tile(self, middle: Point, half: float, rounding: float, shade: float) -> None:
        """Fills a square with round corners; a `rounding` of 1 makes it a disc."""
        radius, corners = half * rounding, []
        for quarter, (right, down) in enumerate([(1, 1), (-1, 1), (-1, -1), (1, -1)]):
            x, y = middle[0] + right * (half - radius), middle[1] + down * (half - radius)
            angles = [(quarter + step / 5) * math.pi / 2 for step in range(6)]
            corners += [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
        self.polygon(corners, shade)

    def cover_of(self, glyph: Glyph, middle: Point, height: float, stretch: float, slant: float, tilt: float) -> Plane:
        shape = glyph.near(height * self.scale)
        rows, columns = shape.shape
        zoom, turn = height * self.scale / rows, self.angle + tilt
        cos, sin = zoom * math.cos(turn), zoom * math.sin(turn)
        a, b, c, d = cos * stretch, -sin - slant * cos, sin * stretch, cos - slant * sin
        (x, y), u, v = self.place(middle), (columns - 1) / 2, (rows - 1) / 2
        matrix = np.array([[a, b, x - a * u - b * v], [c, d, y - c * u - d * v]])
        return np.asarray(cv2.warpAffine(shape, matrix, self.pixels.shape), np.float32)
