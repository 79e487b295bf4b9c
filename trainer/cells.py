"""Draws labelled cells as newspapers and apps show them."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from canvas import Canvas, Point
from damage import Damage
from glyphs import Face, font_faces, pen_faces

SIDES: list[Point] = [(1, 0), (0, 1), (-1, 0), (0, -1)]


@dataclass
class Label:
    digit: int = 0
    """The digit in the middle of the cell; 0 for a blank or for pencil marks around it."""
    handwritten: bool = False
    turns: int = 0
    """Quarter turns anticlockwise from upright."""
    height: float = 0
    """The digit's height as a share of the patch."""


@dataclass
class Scene:
    canvas: Canvas
    on_paper: bool
    ground: float
    ink: float

    def faded(self, strength: float) -> float:
        return self.ground + (self.ink - self.ground) * strength


class Painter:
    def __init__(self, fonts: Path, rng: Random) -> None:
        self.rng = rng
        self.damage = Damage(rng)
        self.printed = font_faces(fonts, "print")
        self.scripts = font_faces(fonts, "hand")
        self.pens = pen_faces(700, rng)

    def cell(self) -> tuple[NDArray[np.uint8], Label]:
        rng = self.rng
        kind = rng.choices(["print", "hand", "marks", "blank"], [58, 15, 12, 15])[0]
        on_paper = rng.random() < {"hand": 0.9, "marks": 0.35, "blank": 0.8}.get(kind, 0.66)
        scene = self.paper() if on_paper else self.screen()
        label, detail = Label(), rng.uniform(20, 40)
        if kind == "print":
            label = self.printed_digit(scene)
        elif kind == "hand":
            label = self.written_digit(scene)
        elif kind == "marks":
            detail = self.pencil_marks(scene) * scene.canvas.scale * 1.3
        side = len(scene.canvas.pixels)
        if label.digit:
            detail = label.height * side * (0.7 if label.handwritten else 1)
        if on_paper:
            patch = self.damage.photographed(scene.canvas.pixels, detail, abs(scene.ink - scene.ground))
        else:
            patch = self.damage.captured(scene.canvas.pixels, detail)
        if rng.random() < 0.12:
            label.turns = rng.randint(1, 3)
        return np.rot90(patch, label.turns), label

    def zoom(self, share_magnified: float) -> float:
        """The reader magnifies the cells of a grid whose digits are small."""
        return self.rng.uniform(1.1, 1.9) if self.rng.random() < share_magnified else self.rng.uniform(0.9, 1.1)

    def paper(self) -> Scene:
        rng = self.rng
        ground = rng.uniform(70, 245)
        ink = ground - max(18, ground * rng.uniform(0.15, 0.95))
        scene = Scene(Canvas(rng, ground, self.zoom(0.1)), True, ground, ink)
        if rng.random() < 0.15:
            scene.ground = scene.faded(rng.uniform(0.1, 0.4))
            scene.canvas.tile((0, 0), 0.5, 0, scene.ground)
            scene.canvas.pixels += self.damage.noise(0) * (rng.uniform(0, 0.15) * (ground - ink))
        if rng.random() < 0.25:
            self.show_through(scene)
        self.rules(scene, rng.uniform(0.25, 1.2), rng.uniform(0.6, 1.6))
        for _ in range(rng.choices([0, 1, 3], [85, 10, 5])[0]):
            scene.canvas.tile(self.anywhere(0.5), rng.uniform(0.005, 0.035), 1, scene.faded(rng.uniform(0.2, 1)))
        if rng.random() < 0.1:
            (x, y), (dx, dy) = self.anywhere(0.4), rng.choice([self.anywhere(1), (1, rng.gauss(0, 0.05))])
            crease = scene.faded(rng.uniform(-0.3, 0.55))
            scene.canvas.bar((x - 9 * dx, y - 9 * dy), (x + 9 * dx, y + 9 * dy), rng.uniform(0.01, 0.1), crease)
        return scene

    def screen(self) -> Scene:
        rng = self.rng
        ground = rng.choice([255, rng.uniform(170, 255), rng.uniform(0, 70), rng.uniform(0, 255)])
        ink = rng.choice([shade for shade in range(0, 256, 5) if abs(shade - ground) > 35])
        style = rng.choices(["plain", "tinted", "tile", "disc", "framed"], [30, 25, 17, 20, 8])[0]
        around = rng.uniform(0, 255) if rng.random() < 0.5 else min(255, max(0, ground + rng.gauss(0, 25)))
        scene = Scene(Canvas(rng, ground if style == "plain" else around, self.zoom(0.25)), False, ground, ink)
        if style == "tinted":
            scene.canvas.tile((0, 0), 0.5, 0, ground)
            x, y = rng.choice(SIDES)
            scene.canvas.tile((x, y), 0.5, 0, rng.choice([ground, rng.uniform(0, 255)]))
        elif style == "tile":
            half, rounding = rng.uniform(0.41, 0.49), rng.uniform(0, 0.5)
            for middle in [(0, 0), *SIDES]:
                scene.canvas.tile(middle, half, rounding, ground)
        elif style == "disc":
            radius = rng.uniform(0.38, 0.49)
            if rng.random() < 0.25:
                scene.canvas.tile((0, 0), radius + rng.uniform(0.01, 0.04), 1, ink)
            scene.canvas.tile((0, 0), radius, 1, ground)
        elif style == "framed":
            scene.canvas.tile((0, 0), rng.uniform(0.47, 0.52), rng.uniform(0, 0.2), rng.uniform(0, 255))
            scene.canvas.tile((0, 0), rng.uniform(0.39, 0.46), rng.uniform(0, 0.2), ground)
        if style != "tile" and rng.random() < 0.8:
            self.rules(scene, rng.uniform(0.05, 1), rng.uniform(0.2, 1.3))
        if rng.random() < 0.03:
            down = rng.choice([-1, 1])
            scene.canvas.bar((-1, -down), (1, down), rng.uniform(0.005, 0.03), scene.faded(rng.uniform(0.1, 0.4)))
        return scene

    def anywhere(self, reach: float) -> Point:
        return self.rng.uniform(-reach, reach), self.rng.uniform(-reach, reach)

    def rules(self, scene: Scene, thin: float, thick: float) -> None:
        """The lines round the cell, and now and then what lies beyond the grid's edge."""
        rng = self.rng
        for x, y in SIDES:
            heavy = rng.random() < 0.33
            width = rng.uniform(0.03, 0.12) if heavy else rng.uniform(0.002, 0.03)
            at = 0.5 + rng.gauss(0, 0.015) - (rng.uniform(0, 0.2) if rng.random() < 0.03 else 0)
            if rng.random() < 0.04:
                width, at = 0.6, rng.uniform(0.72, 0.8)
            if rng.random() < 0.95:
                shade = min(255, max(0, scene.faded(thick if heavy else thin)))
                scene.canvas.bar((at * x - y, at * y - x), (at * x + y, at * y + x), width, shade)

    def show_through(self, scene: Scene) -> None:
        """The other side of the page: faint and mirrored."""
        rng = self.rng
        shade = scene.faded(rng.uniform(0.03, 0.16))
        height = rng.uniform(0.2, 0.9)
        for _ in range(rng.randint(1, 4)):
            glyph = rng.choice(self.printed)[rng.randint(2, 7)]
            scene.canvas.blend(scene.canvas.cover_of(glyph, self.anywhere(0.5), height, -1, 0, 0), shade)

    def printed_digit(self, scene: Scene) -> Label:
        rng, canvas = self.rng, scene.canvas
        zoom = canvas.scale / len(canvas.pixels)
        small = rng.random() < (0.04 if scene.on_paper else 0.25)
        digit = rng.choice([1, 2, 3, 3, 4, 5, 5, 6, 6, 7, 8, 8, 9, 9, 1, 2, 4, 7, 6, 8])
        height = rng.uniform(0.14, 0.32) if small else rng.triangular(0.28, 0.82, 0.48)
        spread = 0.012 if small else 0.03
        middle = (rng.gauss(0, spread), rng.gauss(0, spread * 1.4))
        glyph = rng.choice(self.printed[:14] if rng.random() < 0.15 else self.printed)[digit]
        stretch, slant, tilt = rng.uniform(0.82, 1.2), rng.gauss(0, 0.03), rng.gauss(0, 0.015)
        cover = canvas.cover_of(glyph, middle, height / zoom, stretch, slant, tilt)
        canvas.blend(self.damage.inked(cover) if scene.on_paper and not small else cover, scene.ink)
        if not small and rng.random() < 0.03:
            self.mark(scene, rng.choice(self.printed), rng.randint(1, 9), (-0.35, -0.35), 0.16, scene.ink)
        return Label(digit, height=height)

    def hand(self) -> Face:
        return self.rng.choice(self.pens if self.rng.random() < 0.75 else self.scripts)

    def written_digit(self, scene: Scene) -> Label:
        rng, canvas = self.rng, scene.canvas
        zoom = canvas.scale / len(canvas.pixels)
        digit, height = rng.randint(1, 9), rng.uniform(0.4, 0.9)
        shade = scene.faded(rng.uniform(0.5, 1.1))
        # Some digits are written over another.
        for written in [rng.randint(1, 9), digit] if rng.random() < 0.08 else [digit]:
            middle = (rng.gauss(0, 0.06), rng.gauss(0, 0.06))
            stretch, slant, tilt = rng.uniform(0.7, 1.25), rng.gauss(0.08, 0.15), rng.gauss(0, 0.08)
            canvas.blend(canvas.cover_of(self.hand()[written], middle, height / zoom, stretch, slant, tilt), shade)
        if rng.random() < 0.1:
            self.mark(scene, self.hand(), rng.randint(1, 9), (rng.uniform(-0.35, 0.35), -0.33), 0.2, shade)
        return Label(digit, handwritten=True, height=height)

    def mark(self, scene: Scene, face: Face, digit: int, middle: Point, height: float, shade: float) -> None:
        scene.canvas.blend(scene.canvas.cover_of(face[digit], middle, height, 1, 0, 0), shade)

    def pencil_marks(self, scene: Scene) -> float:
        """Draws small digits and returns their height. One alone in the middle is left to the reader,
        which compares its size with the clues'."""
        rng = self.rng
        by_hand = scene.on_paper and rng.random() < 0.6
        face = self.hand() if by_hand else rng.choice(self.printed)
        height, shade = rng.uniform(0.13, 0.26), scene.faded(rng.uniform(0.5, 1))
        digits = sorted(rng.sample(range(1, 10), rng.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 9])))
        layout = rng.choices(["keypad", "row", "corners"], [60, 28, 12])[0]
        step = rng.uniform(0.24, 0.34)
        if scene.canvas.scale * step > 0.45 * len(scene.canvas.pixels):
            # Magnified, the marks round a 5 are out of sight.
            digits = [digit for digit in digits if digit != 5]
        if layout == "keypad" and digits != [5]:
            places = [(((digit - 1) % 3 - 1) * step, ((digit - 1) // 3 - 1) * step) for digit in digits]
        elif layout == "row" and len(digits) > 1:
            count, y = min(len(digits), 5), rng.choice([0, 0, -step, step])
            height = min(height * rng.uniform(1, 1.3), 1.1 / count)
            advance = height * rng.uniform(0.75, 0.95)
            places = [((i - (count - 1) / 2) * advance, y) for i in range(count)]
        else:
            places = rng.sample([(x * step, y * step) for x in (-1, 1) for y in (-1, 1)], 4)
        for digit, (x, y) in zip(digits, places, strict=False):
            dx, dy = self.anywhere(0.04 if by_hand else 0)
            self.mark(scene, face, digit, (x + dx, y + dy), height, shade)
        return height
