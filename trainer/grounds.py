"""The paper or the screen of one cell, with its lines, before any digit is put in it."""

import math
from dataclasses import dataclass
from random import Random

from canvas import Canvas, Point
from damage import Damage, blurred
from glyphs import Face

SIDES: list[Point] = [(1, 0), (0, 1), (-1, 0), (0, -1)]


@dataclass
class Scene:
    canvas: Canvas
    on_paper: bool
    ground: float
    ink: float

    def faded(self, strength: float) -> float:
        return min(255, max(0, self.ground + (self.ink - self.ground) * strength))

    @property
    def contrast(self) -> float:
        return abs(self.ink - self.ground)


def anywhere(rng: Random, reach: float) -> Point:
    return rng.uniform(-reach, reach), rng.uniform(-reach, reach)


def apart_from(rng: Random, shade: float, least: float) -> float:
    """A shade that differs from `shade` by more than `least`."""
    return rng.choice([other for other in range(0, 256, 5) if abs(other - shade) > least])


class Grounds:
    def __init__(self, faces: list[Face], damage: Damage, rng: Random) -> None:
        self.faces, self.damage, self.rng = faces, damage, rng

    def paper(self, side: int, zoom: float) -> Scene:
        rng = self.rng
        ground = rng.uniform(70, 245)
        ink = ground - max(18, ground * rng.uniform(0.15, 0.95))
        scene = Scene(Canvas(rng, ground, side, zoom), True, ground, ink)
        if rng.random() < 0.15:
            scene.ground = scene.faded(rng.uniform(0.1, 0.4))
            scene.canvas.tile((0, 0), 0.5, 0, scene.ground)
            scene.canvas.pixels += self.damage.noise(0, side) * (rng.uniform(0, 0.15) * (ground - ink))
        if rng.random() < 0.3:
            self.show_through(scene)
        self.rules(scene, rng.uniform(0.25, 1.2), rng.uniform(0.6, 1.6))
        for _ in range(rng.choices([0, 1, 3], [85, 10, 5])[0]):
            scene.canvas.tile(anywhere(rng, 0.5), rng.uniform(0.005, 0.035), 1, scene.faded(rng.uniform(0.2, 1)))
        if rng.random() < 0.08:
            (x, y), (dx, dy) = anywhere(rng, 0.4), rng.choice([anywhere(rng, 1), (1, rng.gauss(0, 0.05))])
            crease = scene.faded(rng.uniform(-0.3, 0.45))
            scene.canvas.bar((x - 9 * dx, y - 9 * dy), (x + 9 * dx, y + 9 * dy), rng.uniform(0.01, 0.1), crease)
        return scene

    def screen(self, side: int, zoom: float, for_marks: bool) -> Scene:
        rng = self.rng
        ground = rng.choice([255, rng.uniform(170, 255), rng.uniform(0, 70), rng.uniform(0, 255)])
        ink = apart_from(rng, ground, 35)
        style = rng.choices(["plain", "tinted", "tile", "disc", "framed"], [34, 26, 16, 14, 10])[0]
        around = rng.uniform(0, 255) if rng.random() < 0.5 else min(255, max(0, ground + rng.gauss(0, 25)))
        if for_marks and style != "tinted":
            # Marks reach beyond a disc or a tile, and must show there too.
            around = min(255, max(0, ground + (ink - ground) * rng.uniform(-0.4, 0.25)))
        scene = Scene(Canvas(rng, ground if style == "plain" else around, side, zoom), False, ground, ink)
        if style == "tinted":
            scene.canvas.tile((0, 0), 0.5, 0, ground)
            scene.canvas.tile(rng.choice(SIDES), 0.5, 0, rng.choice([ground, rng.uniform(0, 255)]))
        elif style == "tile":
            half, rounding = rng.uniform(0.41, 0.49), rng.uniform(0, 0.5)
            for middle in [(0, 0), *SIDES]:
                scene.canvas.tile(middle, half, rounding, ground)
        elif style == "disc":
            radius = rng.uniform(0.38, 0.49)
            if not for_marks and rng.random() < 0.25:
                scene.canvas.tile((0, 0), radius + rng.uniform(0.01, 0.04), 1, ink)
            scene.canvas.tile((0, 0), radius, 1, ground)
        elif style == "framed":
            scene.canvas.tile((0, 0), rng.uniform(0.47, 0.52), rng.uniform(0, 0.2), rng.uniform(0, 255))
            scene.canvas.tile((0, 0), rng.uniform(0.43 if for_marks else 0.39, 0.47), rng.uniform(0, 0.2), ground)
        if style != "tile" and rng.random() < 0.8:
            self.rules(scene, rng.uniform(0.05, 1.5), rng.uniform(0.2, 2))
        if rng.random() < 0.02:
            down = rng.choice([-1, 1])
            scene.canvas.bar((-1, -down), (1, down), rng.uniform(0.005, 0.03), scene.faded(rng.uniform(0.1, 0.4)))
        if rng.random() < 0.03:
            # The edge of an area that a hint has tinted.
            (x, y), (dx, dy) = anywhere(rng, 0.5), anywhere(rng, 1)
            start, end = (x - 9 * dx, y - 9 * dy), (x + 9 * dx, y + 9 * dy)
            scene.canvas.bar(start, end, rng.uniform(0.3, 1), scene.faded(rng.uniform(-0.2, 0.25)))
        return scene

    def rules(self, scene: Scene, thin: float, thick: float) -> None:
        """The lines round the cell, and now and then what lies beyond the grid's edge."""
        rng = self.rng
        for x, y in SIDES:
            heavy = rng.random() < 0.33
            width = rng.uniform(0.03, 0.16) if heavy else rng.triangular(0.002, 0.06, 0.01)
            at = 0.5 + rng.gauss(0, 0.015) - (rng.uniform(0, 0.2) if rng.random() < 0.02 else 0)
            if rng.random() < 0.04:
                width, at = 0.6, rng.uniform(0.72, 0.8)
            if rng.random() < 0.95:
                start, end = (at * x - y, at * y - x), (at * x + y, at * y + x)
                shade = scene.faded(thick if heavy else thin)
                if not heavy and width < 0.03 and rng.random() < 0.012:
                    scene.canvas.dashes([start, end], width, rng.uniform(0.05, 0.2), shade)
                else:
                    scene.canvas.bar(start, end, width, shade)

    def show_through(self, scene: Scene) -> None:
        """The other side of the page: faint and mirrored."""
        rng = self.rng
        shade = scene.faded(rng.uniform(0.03, 0.14))
        if rng.random() < 0.5:
            # In a book of puzzles it has a digit in much the same place.
            glyph, middle = rng.choice(self.faces)[rng.randint(1, 9)], (rng.gauss(0, 0.13), rng.gauss(0, 0.08))
            cover = scene.canvas.cover_of(glyph, middle, rng.uniform(0.4, 0.75), -1, 0, 0)
            scene.canvas.blend(blurred(cover, rng.uniform(0.7, 2)), scene.faded(rng.uniform(0.04, 0.17)))
            return
        height = rng.uniform(0.2, 0.9)
        for _ in range(rng.randint(1, 4)):
            glyph = rng.choice(self.faces)[rng.randint(2, 7)]
            scene.canvas.blend(scene.canvas.cover_of(glyph, anywhere(rng, 0.5), height, -1, 0, 0), shade)

    def cage(self, scene: Scene) -> None:
        """The outline of a killer's cage, just inside some sides of the cell."""
        rng = self.rng
        is_solid = rng.random() < 0.08
        closed = rng.sample(SIDES, rng.choice([2, 3] if is_solid else [1, 2, 2, 3, 3, 3, 4]))
        at, width = rng.uniform(0.37, 0.43 if is_solid else 0.45), rng.uniform(0.013, 0.035)
        shade, period = scene.faded(rng.uniform(0.5, 1.3)), 99 if is_solid else rng.uniform(0.07, 0.26)
        for x, y in closed:
            before, after = (at if way in closed else 0.7 for way in [(-y, -x), (y, x)])
            ends = [(at * x - before * y, at * y - before * x), (at * x + after * y, at * y + after * x)]
            scene.canvas.dashes(ends, width, period, shade)

    def arrow(self, scene: Scene) -> None:
        """A hint's arrow, which crosses the cell or ends in it."""
        rng = self.rng
        angle = rng.choice([rng.uniform(0, 2 * math.pi), rng.randrange(4) * math.pi / 2])
        dx, dy = math.cos(angle), math.sin(angle)
        x, y = rng.choice([anywhere(rng, 0.4), (rng.choice([-0.32, 0, 0.32]), rng.choice([-0.32, 0, 0.32]))])
        has_head = rng.random() < 0.3
        tip = (x, y) if has_head else (x + dx, y + dy)
        shade, period = scene.faded(rng.uniform(0.35, 1.1)), rng.choice([99, rng.uniform(0.1, 0.3)])
        scene.canvas.dashes([(x - dx, y - dy), tip], rng.uniform(0.012, 0.045), period, shade)
        if has_head:
            length = rng.uniform(0.09, 0.2)
            wings = [(x - length * (dx - way * dy), y - length * (dy + way * dx)) for way in (-0.4, 0.4)]
            scene.canvas.polygon([tip, *wings], shade)
