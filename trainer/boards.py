"""Draws a few rows and columns of a variant: cages with their sums, thick walls, tints, dots and lines."""

import math
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from canvas import Point
from damage import Damage
from glyphs import Face
from grounds import apart_from
from pen import Writers

Bytes: TypeAlias = NDArray[np.uint8]
Cell: TypeAlias = tuple[int, int]
"""Its column and row."""

SIDE = 4
"""In cells."""
PITCH = 96
MARGIN = 24
EXTENT = SIDE * PITCH + 2 * MARGIN
CELLS: list[Cell] = [(x, y) for y in range(SIDE) for x in range(SIDE)]
BORDERS = [((x, y), (x + dx, y + dy)) for x, y in CELLS for dx, dy in [(1, 0), (0, 1)] if max(x + dx, y + dy) < SIDE]


@dataclass(frozen=True)
class Text:
    """Places and sizes are in cells, from the board's top left corner."""

    symbols: list[int]
    """0 to 9, and from 10 on the letters."""
    middle: Point
    height: float


def pixel(point: Point) -> tuple[int, int]:
    return round(MARGIN + point[0] * PITCH), round(MARGIN + point[1] * PITCH)


def middle_of(cell: Cell) -> Point:
    return cell[0] + 0.5, cell[1] + 0.5


class Board:
    def __init__(self, faces: list[Face], writers: Writers, rng: Random) -> None:
        self.faces, self.writers, self.rng = faces, writers, rng
        self.on_paper = rng.random() < 0.45
        if self.on_paper:
            self.ground = rng.uniform(90, 245)
            self.ink = self.ground * rng.uniform(0.05, 0.65)
        else:
            self.ground = rng.choice([255, 255, rng.uniform(170, 255), rng.uniform(0, 70)])
            self.ink = apart_from(rng, self.ground, 110)
        self.pixels: Bytes = np.full((EXTENT, EXTENT), self.ground, np.uint8)
        self.grounds = dict.fromkeys(CELLS, self.ground)

    def faded(self, strength: float) -> float:
        return min(255, max(0, self.ground + (self.ink - self.ground) * strength))

    def face(self) -> Face:
        return self.rng.choice(self.faces[:14] + self.faces[26:44] if self.rng.random() < 0.35 else self.faces)

    def block(self, corner: Point, opposite: Point, shade: float) -> None:
        (left, top), (right, bottom) = pixel(corner), pixel(opposite)
        self.pixels[max(0, top) : max(bottom, top + 1), max(0, left) : max(right, left + 1)] = shade

    def line(self, points: list[Point], width: float, shade: float) -> None:
        path = np.array([pixel(point) for point in points], np.int32)
        cv2.polylines(self.pixels, [path], False, (shade,), max(1, round(width * PITCH) - 1), cv2.LINE_AA)

    def disc(self, middle: Point, radius: float, fill: float | None, rim: float | None) -> None:
        for shade, width in [(fill, -1), (rim, self.rng.randint(1, 3))]:
            if shade is not None:
                cv2.circle(self.pixels, pixel(middle), round(radius * PITCH), (shade,), width, cv2.LINE_AA)

    def set_type(self, symbols: list[int], face: Face, height: float) -> NDArray[np.float32]:
        """The coverage of the symbols side by side."""
        rng, rows = self.rng, max(4, round(height * PITCH))
        stretch, gap, is_tabular = rng.uniform(0.8, 1.15), rng.uniform(0.03, 0.2), rng.random() < 0.6
        parts = []
        for index, symbol in enumerate(symbols):
            shape = face[symbol].near(rows)
            columns = max(1, round(shape.shape[1] * rows / shape.shape[0] * stretch))
            parts.append(cv2.resize(shape, (columns, rows), interpolation=cv2.INTER_AREA))
            if index + 1 < len(symbols):
                parts.append(np.zeros((rows, round(rows * (gap + 0.12 * is_tabular * symbols.count(1)))), np.float32))
        return np.asarray(np.hstack(parts), np.float32)

    def stamp(self, cover: NDArray[np.float32], middle: Point, shade: float) -> None:
        (x, y), (rows, columns) = pixel(middle), cover.shape
        left, top = max(0, x - columns // 2), max(0, y - rows // 2)
        under = self.pixels[top : top + rows, left : left + columns]
        under[:] = under + (np.float32(shade) - under) * cover[: under.shape[0], : under.shape[1]]

    def tint(self, cells: list[Cell], strength: float) -> None:
        for x, y in cells:
            self.grounds[x, y] = self.faded(strength)
            self.block((x, y), (x + 1, y + 1), self.grounds[x, y])

    def groups(self, largest: int) -> list[list[Cell]]:
        """Joined cells that cover the board, each group with its top left cell first."""
        left, groups = list(CELLS), []
        while left:
            group = [left.pop(0)]
            for _ in range(self.rng.randrange(largest)):
                if beside := [cell for cell in left if any(math.dist(cell, member) == 1 for member in group)]:
                    group.append(self.rng.choice(beside))
                    left.remove(group[-1])
            groups.append(group)
        return groups

    def highlights(self) -> None:
        """Shaded boxes, or an app's selected row, column and cells."""
        rng, across, down = self.rng, self.rng.randrange(SIDE), self.rng.randrange(SIDE)
        if rng.random() < 0.2:
            self.tint([(x, y) for x, y in CELLS if (x > across) != (y > down)], rng.uniform(0.03, 0.3))
        if rng.random() < 0.2:
            self.tint([(x, y) for x, y in CELLS if x == across or y == down], rng.uniform(0.03, 0.25))
        if rng.random() < 0.2:
            self.tint(rng.sample(CELLS, rng.choice([1, 1, 2, 6])), rng.uniform(0.05, 0.45))

    def side(self, border: tuple[Cell, Cell], width: float, shade: float, period: float | None = None) -> None:
        (x, _), (left, top) = border
        step = period or 1
        for start in np.arange(0, 1, step):
            begin, end = (start, min(1, start + 0.55 * step)) if period else (-width / 2, 1 + width / 2)
            if x < left:
                self.block((left - width / 2, top + begin), (left + width / 2, top + end), shade)
            else:
                self.block((left + begin, top - width / 2), (left + end, top + width / 2), shade)

    def rules(self, has_boxes: bool) -> None:
        rng = self.rng
        thin = (rng.triangular(0.005, 0.04, 0.012), self.faded(rng.choice([0, *[rng.uniform(0.08, 1.1)] * 15])))
        thick = (rng.uniform(0.02, 0.1), self.faded(rng.uniform(0.4, 1.2)))
        first = rng.randrange(3), rng.randrange(3)
        for is_thick, (width, shade) in [(False, thin), (True, thick)]:
            for at in range(SIDE + 1):
                if not is_thick or (has_boxes and at % 3 == first[0]):
                    self.block((at - width / 2, 0), (at + width / 2, SIDE + 1), shade)
                if not is_thick or (has_boxes and at % 3 == first[1]):
                    self.block((0, at - width / 2), (SIDE + 1, at + width / 2), shade)

    def insides(self, groups: list[list[Cell]], inset: float) -> Bytes:
        """The groups, each shrunk by `inset`, perhaps with round corners."""
        numbers = np.zeros((EXTENT, EXTENT), np.uint8)
        for number, group in enumerate(groups, 1):
            for cell in group:
                x, y = pixel(cell)
                numbers[y : y + PITCH, x : x + PITCH] = number
        kernel = np.ones((2 * round(inset * PITCH) + 1,) * 2, np.uint8)
        inside = ((cv2.erode(numbers, kernel) == cv2.dilate(numbers, kernel)) & (numbers > 0)).astype(np.uint8)
        if self.rng.random() < 0.25:
            disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (self.rng.randint(9, 25),) * 2)
            return np.asarray(cv2.morphologyEx(inside, cv2.MORPH_OPEN, disc), np.uint8)
        return np.asarray(inside, np.uint8)

    def outlines(self, groups: list[list[Cell]]) -> float:
        """Dashed, dotted or solid lines just inside the groups. Gives how far inside."""
        rng = self.rng
        inset, width = rng.triangular(0.035, 0.17, 0.08), rng.choice([1, 1, 2, 2, 2, 3, 3, 4])
        kind = rng.choices(["dashed", "dotted", "solid"], [55, 25, 20])[0]
        period = rng.uniform(7, 28) if kind == "dashed" else width + rng.uniform(2, 7)
        drawn = {"dashed": period * rng.uniform(0.35, 0.75) - width + 1, "dotted": 1.01, "solid": period}[kind]
        strength, is_coloured = rng.uniform(0.7 if width == 1 else 0.3, 1.1), rng.random() < 0.15
        cover = np.zeros_like(self.pixels)
        for contour in cv2.findContours(self.insides(groups, inset), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
            points = contour[np.arange(len(contour)) % period < max(1.01, drawn), 0]
            cover[points[:, 1], points[:, 0]] = rng.randint(130, 255) if is_coloured else 255
        share = cv2.dilate(cover, np.ones((width, width), np.uint8)) * np.float32(1 / 255)
        self.stamp(np.asarray(share, np.float32), (SIDE / 2, SIDE / 2), self.faded(strength))
        return inset

    def sum_at(self, cell: Cell, number: int, height: float, inset: float, backing: str) -> Text:
        rng, symbols = self.rng, [int(figure) for figure in str(number)]
        cover = self.set_type(symbols, self.face(), height)
        width = cover.shape[1] / PITCH
        # Some makers centre the sum on a point, and others start it there.
        indent = rng.uniform(0, 0.4) * height if number < 10 and rng.random() < 0.4 else 0
        x, y = cell[0] + inset + indent + width / 2 + rng.gauss(0, 0.01), cell[1] + inset + height / 2
        shade, pad = self.faded(rng.uniform(0.55, 1.1)), rng.uniform(0.005, 0.04)
        fill = {"cleared": self.grounds[cell], "label": self.faded(rng.uniform(-0.2, 0.25)), "inverted": shade}
        if backing in fill:
            half = (width / 2 + pad, height / 2 + pad)
            self.block((x - half[0], y - half[1]), (x + half[0], y + half[1]), fill[backing])
        self.stamp(cover, (x, y), self.ground if backing == "inverted" else shade)
        return Text(symbols, (x, y), height)

    def write(self, symbols: list[int], middle: Point, height: float) -> None:
        """By hand."""
        rng, pen = self.rng, self.writers.pen()
        squeeze, shade = (0.7 if len(symbols) > 1 else 1), self.faded(rng.uniform(0.4, 1))
        for index, symbol in enumerate(symbols):
            x = middle[0] + (index - (len(symbols) - 1) / 2) * height * 0.6
            for stroke in rng.choice(self.writers.recorded[symbol]):
                points = [(x + (u * squeeze - v * pen.slant) * height, middle[1] + v * height) for u, v in stroke]
                self.line(points, min(pen.width, 0.06), shade)

    def play(self, below: dict[Cell, float], top: float) -> None:
        """Large digits and pencil marks. Marks start `top` down their cell, or `below` its sum."""
        rng, face = self.rng, self.face()
        filled, marked = rng.choice([0, 0.1, 0.4, 0.9]), rng.choice([0, 0, 0, 0.4, 0.9])
        height, lower = rng.uniform(0.35, 0.68), rng.choice([0, 0, rng.uniform(0, 0.1)])
        by_hand, is_centred = self.on_paper and rng.random() < 0.4, rng.random() < 0.25
        for cell in CELLS:
            (x, y), shade = middle_of(cell), self.faded(rng.uniform(0.5, 1.1))
            if rng.random() < filled:
                if by_hand:
                    self.write([rng.randint(1, 9)], (x + rng.gauss(0.03, 0.06), y + rng.gauss(0.05, 0.06)), height)
                else:
                    self.stamp(self.set_type([rng.randint(1, 9)], face, height), (x, y + lower), shade)
            elif rng.random() < marked and is_centred:
                self.stamp(self.set_type(rng.sample(range(1, 10), rng.randint(1, 4)), face, 0.19), (x, y + 0.03), shade)
            elif rng.random() < marked:
                start = max(top, below.get(cell, 0))
                self.keypad(cell, 3, (0.07 + top / 3, start), face, shade)

    def keypad(self, cell: Cell, across: int, inset: Point, face: Face, shade: float) -> None:
        """Pencil marks, each in its own place."""
        width, height = (1 - 2 * inset[0]) / across, (0.93 - inset[1]) / across
        for place in self.rng.sample(range(across**2), self.rng.randint(1, 2 * across)):
            x, y = inset[0] + (place % across + 0.5) * width, inset[1] + (place // across + 0.5) * height
            self.stamp(self.set_type([place + 1], face, 0.66 * height), (cell[0] + x, cell[1] + y), shade)

    def blemishes(self) -> None:
        """Creases and specks on paper, and on a screen a hint's arrows and the frame of the selected cell."""
        rng = self.rng
        for _ in range(rng.choices([0, 1, 3], [75, 15, 10])[0]):
            start, end = ((rng.uniform(0, SIDE), rng.uniform(0, SIDE)) for _ in range(2))
            if self.on_paper and rng.random() < 0.6:
                self.disc(start, rng.uniform(0.005, 0.03), self.faded(rng.uniform(0.2, 1)), None)
            else:
                strength = rng.uniform(-0.1, 0.2) if self.on_paper else rng.uniform(0.3, 1)
                self.line([start, end], rng.uniform(0.01, 0.03), self.faded(strength))
        if not self.on_paper and rng.random() < 0.12:
            (x, y), inset = rng.choice(CELLS), rng.uniform(0, 0.03)
            near, far = inset, 1 - inset
            frame = [(x + near, y + near), (x + far, y + near), (x + far, y + far), (x + near, y + far)]
            self.line([*frame, frame[0]], rng.uniform(0.03, 0.07), self.faded(rng.uniform(0.3, 0.9)))

    def picture(self, damage: Damage, detail: float) -> Bytes:
        """As a camera or a screenshot leaves it. `detail` is the height of what must stay legible, in cells."""
        plane, side = self.pixels.astype(np.float32), round(EXTENT * self.rng.uniform(0.55, 0.8))
        if self.on_paper:
            contrast = abs(self.ink - self.ground)
            return damage.photographed(plane, self.rng.uniform(0.5, 1.2) * detail * PITCH, contrast, side)
        return damage.captured(plane, detail * PITCH, side)
