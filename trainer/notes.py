"""Pencil marks, as apps set them out and as people jot them down."""

from dataclasses import dataclass
from random import Random

from canvas import Point
from glyphs import Face
from grounds import Scene, anywhere, apart_from
from pen import Writers


@dataclass(frozen=True)
class Mark:
    digit: int
    middle: Point
    height: float


def in_a_row(digits: list[int], middle: Point, height: float, advance: float) -> list[Mark]:
    first = middle[0] - (len(digits) - 1) / 2 * advance
    return [Mark(digit, (first + index * advance, middle[1]), height) for index, digit in enumerate(digits)]


def in_the_corner(digits: list[int], rng: Random) -> list[Mark]:
    """A number at the top left."""
    height, inset = rng.uniform(0.12, 0.25), rng.uniform(0.02, 0.12)
    advance = height * rng.uniform(0.7, 0.9)
    middle = (inset + len(digits) * advance / 2 - 0.5, inset + rng.uniform(0, 0.03) + height / 2 - 0.5)
    return in_a_row(digits, middle, height, advance)


def is_corner_number(marks: list[Mark]) -> bool:
    """Whether the marks might be the sum of a killer's cage."""
    return 0 < len(marks) <= 2 and all(mark.middle[0] < -0.05 and mark.middle[1] < -0.18 for mark in marks)


class Notes:
    def __init__(self, faces: list[Face], writers: Writers, rng: Random) -> None:
        self.faces, self.writers, self.rng = faces, writers, rng

    def some_digits(self, counts: list[int]) -> list[int]:
        return sorted(self.rng.sample(range(1, 10), self.rng.choice(counts)))

    def app_layout(self) -> list[Mark]:
        rng = self.rng
        digits = self.some_digits([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7, 9])
        layout = rng.choices(["keypad", "centre", "corners", "corner", "lines"], [44, 26, 10, 10, 10])[0]
        step = rng.uniform(0.24, 0.35)
        height = min(step * rng.uniform(0.45, 0.9), 0.29)
        if layout == "keypad":
            across, down = step * rng.uniform(0.85, 1.05), step * rng.choice([1, 1, -1])
            return [Mark(d, (((d - 1) % 3 - 1) * across, ((d - 1) // 3 - 1) * down), height) for d in digits]
        if layout == "corners":
            places = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)][: len(digits)]
            places.sort(key=lambda place: place[::-1])
            return [Mark(d, (x * step, y * step), height) for d, (x, y) in zip(digits, places, strict=False)]
        if layout == "corner":
            return in_the_corner(digits[:4], rng)
        spacing = rng.uniform(0.72, 0.95)
        if layout == "lines":
            length, top = rng.randint(3, 5), rng.choice([-step, -0.6 * height])
            height = min(height, 0.9 / length / spacing)
            rows = [digits[start : start + length] for start in range(0, len(digits), length)]
            middles = [(0.0, top + index * height * 1.3) for index in range(len(rows))]
            return [
                m for row, at in zip(rows, middles, strict=True) for m in in_a_row(row, at, height, height * spacing)
            ]
        height = min(rng.uniform(0.16, 0.32), rng.uniform(0.85, 0.98) / len(digits) / spacing)
        marks = in_a_row(digits, (0, rng.gauss(0, 0.025)), height, height * spacing)
        return marks + in_the_corner(self.some_digits([1, 1, 2, 3]), rng) if rng.random() < 0.35 else marks

    def hand_layout(self) -> list[Mark]:
        rng = self.rng
        digits = self.some_digits([1, 2, 2, 2, 2, 3, 3, 4])
        if len(digits) == 1 or rng.random() < 0.25:
            places = rng.sample([(x, y) for x in (-0.29, 0, 0.29) for y in (-0.29, 0.29) if x or len(digits) > 1], 4)
            return [Mark(d, place, rng.uniform(0.17, 0.3)) for d, place in zip(digits, places, strict=False)]
        spacing = rng.uniform(0.7, 1.05)
        height = min(rng.uniform(0.2, 0.46), 0.9 / len(digits) / spacing)
        room = max(0, 0.45 - len(digits) * height * spacing / 2)
        down = rng.choice([-1, -1, -1, 1, rng.uniform(-1, 1)]) * (rng.uniform(0.36, 0.46) - height / 2)
        return in_a_row(digits, (rng.uniform(-room, room / 2), down), height, height * spacing)

    def print(self, scene: Scene, marks: list[Mark], shade: float) -> None:
        """Sets the marks in one font. An app may put some on a disc, or in a ring, a box or another colour."""
        rng, canvas = self.rng, scene.canvas
        face, stretch = rng.choice(self.faces), rng.uniform(0.8, 1.15)
        share_lit = 0 if scene.on_paper else rng.choices([0, 0.4, 1], [62, 33, 5])[0]
        shades = [shade] * len(marks)
        is_inverted = rng.random() < 0.25
        for index, mark in enumerate(marks):
            if rng.random() >= share_lit:
                continue
            style = rng.choices(["disc", "box", "ring", "colour"], [60, 15, 10, 15])[0]
            half, rounding = mark.height * rng.uniform(0.62, 0.95), rng.uniform(0, 0.4) if style == "box" else 1
            if style == "colour":
                shades[index] = scene.faded(rng.uniform(0.5, 1.6))
            elif style == "ring":
                canvas.tile(mark.middle, half + rng.uniform(0.01, 0.025), 1, scene.faded(rng.uniform(0.4, 1.2)))
                canvas.tile(mark.middle, half, 1, scene.ground)
            elif is_inverted:
                canvas.tile(mark.middle, half, rounding, scene.faded(rng.uniform(0.6, 1.3)))
                shades[index] = scene.ground
            else:
                canvas.tile(mark.middle, half, rounding, scene.ground + (shade - scene.ground) * rng.uniform(0.1, 0.6))
                shades[index] = rng.choice([shade, scene.faded(1.4)])
        for mark, own in zip(marks, shades, strict=True):
            canvas.blend(canvas.cover_of(face[mark.digit], mark.middle, mark.height, stretch, 0, 0), own)
        if not scene.on_paper and rng.random() < 0.02:
            # The mouse pointer, or a dot of colour.
            x, y = anywhere(rng, 0.45)
            canvas.polygon([(x, y), (x + 0.13, y + 0.14), (x, y + 0.19)], apart_from(rng, scene.ground, 60))

    def write(self, scene: Scene, marks: list[Mark], shade: float) -> None:
        rng, canvas = self.rng, scene.canvas
        pen = self.writers.pen().for_notes()
        for mark in marks:
            (x, y), (dx, dy) = mark.middle, anywhere(rng, 0.025)
            height = mark.height * rng.uniform(0.88, 1.1)
            canvas.blend(pen.trace(canvas, self.writers.shape(mark.digit), (x + dx, y + dy), height, rng), shade)
