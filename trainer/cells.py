"""Draws labelled cells as newspapers and apps show them."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from canvas import Point
from damage import Damage, blurred
from glyphs import Plane, font_faces
from grounds import SIDES, Grounds, Scene, anywhere, apart_from
from notes import Mark, Notes, in_the_corner, is_corner_number
from pen import Pen, Shape, Writers, crossing_out

DIGIT_PATCH = 32
MARKS_PATCH = 48
# The digits that look most like others come up more often.
DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 2, 3, 4, 5, 6, 7, 8, 9, 3, 5, 6, 8, 9]


@dataclass
class Label:
    digit: int = 0
    """The cell's large digit, or a small one alone in its middle. 0 for a blank, notes, or a digit crossed out."""
    handwritten: float = 0
    """Of the digit or the notes: 1 if written by hand, and less if set in a font that imitates that."""
    turns: int = 0
    """Quarter turns anticlockwise from upright."""
    height: float = 0
    """The digit's height as a share of the patch."""
    notes: bool = False
    """Whether there are small digits and no large one."""
    cage: bool = False
    corner_number: bool = False


class Painter:
    def __init__(self, fonts: Path, recordings: Path, rng: Random) -> None:
        self.rng = rng
        self.damage = Damage(rng)
        self.printed = font_faces(fonts, "print")
        self.scripts = font_faces(fonts, "hand")
        self.writers = Writers(recordings, rng)
        self.grounds = Grounds(self.printed, self.damage, rng)
        self.notes = Notes(self.printed * 8 + self.scripts, self.writers, rng)

    def digit_cell(self) -> tuple[NDArray[np.uint8], Label]:
        """A cell for the model that reads the large digit."""
        rng = self.rng
        shares = {"print": 33, "script": 5, "hand": 34, "marks": 7, "jottings": 4, "undone": 4, "blank": 13}
        kind = rng.choices(list(shares), list(shares.values()))[0]
        on_paper = rng.random() < {"print": 0.62, "script": 0.55, "marks": 0.15, "blank": 0.8}.get(kind, 0.97)
        # The reader magnifies the cells of a grid whose digits are small.
        zoom = rng.uniform(1.1, 1.9) if rng.random() < (0.06 if on_paper else 0.2) else rng.uniform(0.9, 1.1)
        side = 2 * DIGIT_PATCH
        scene = self.grounds.paper(side, zoom) if on_paper else self.grounds.screen(side, zoom, kind == "marks")
        if on_paper and rng.random() < (0.3 if kind in ("hand", "blank") else 0.04):
            self.neighbours_writing(scene)
        label, detail = Label(), rng.uniform(0.3, 0.6)
        if kind in ("print", "script"):
            label = self.printed_digit(scene, kind == "script")
            detail = label.height
        elif kind in ("hand", "undone"):
            label = self.written_digit(scene) if kind == "hand" else self.undone_digit(scene)
            detail = max(label.height, 0.45) * 0.6
        elif kind in ("marks", "jottings"):
            label, height = self.small_digits(scene, kind == "jottings")
            detail = height * zoom * 1.2
        if zoom < 1.1 and rng.random() < {"blank": 0.25, "marks": 0.15, "print": 0.08, "hand": 0.04}.get(kind, 0):
            self.killer(scene, label)
            detail = min(detail, 0.17)
        if not on_paper and rng.random() < 0.1:
            self.grounds.arrow(scene)
        if rng.random() < 0.1:
            label.turns = rng.randint(1, 3)
        return np.rot90(self.patch(scene, detail, DIGIT_PATCH), label.turns), label

    def marked_cell(self) -> tuple[NDArray[np.uint8], list[Mark]]:
        """A cell for the model that reads pencil marks. Their places are shares of the patch."""
        rng = self.rng
        by_hand = rng.random() < 0.32
        on_paper = by_hand or rng.random() < 0.08
        side, zoom = 2 * MARKS_PATCH, rng.uniform(0.92, 1.03)
        scene = self.grounds.paper(side, zoom) if on_paper else self.grounds.screen(side, zoom, for_marks=True)
        marks = self.notes.hand_layout() if by_hand else self.notes.app_layout()
        detail = marks[0].height * (0.8 if by_hand else 1)
        x, y = rng.choice(SIDES)
        beside = [Mark(m.digit, (m.middle[0] + x, m.middle[1] + y), m.height) for m in marks if rng.random() < 0.3]
        if rng.random() < (0.2 if on_paper else 0.04):
            marks = []
        (self.notes.write if by_hand else self.notes.print)(scene, marks + beside, scene.faded(rng.uniform(0.55, 1)))
        if not on_paper and rng.random() < 0.12:
            self.grounds.arrow(scene)
        places = [scene.canvas.place(mark.middle) for mark in marks]
        placed = [Mark(m.digit, (x / side, y / side), m.height) for m, (x, y) in zip(marks, places, strict=True)]
        return self.patch(scene, detail, MARKS_PATCH), placed

    def patch(self, scene: Scene, detail: float, side: int) -> NDArray[np.uint8]:
        """`detail` is the height of what must stay legible, as a share of the patch."""
        pixels = scene.canvas.pixels
        if scene.on_paper:
            return self.damage.photographed(pixels, detail * len(pixels), scene.contrast, side)
        return self.damage.captured(pixels, detail * len(pixels), side)

    def printed_digit(self, scene: Scene, in_script: bool) -> Label:
        rng, canvas = self.rng, scene.canvas
        small = not in_script and rng.random() < (0.04 if scene.on_paper else 0.22)
        digit = rng.choice(DIGITS)
        height = rng.uniform(0.14, 0.32) if small else rng.triangular(0.28, 0.82, 0.5)
        spread = 0.012 if small else 0.03
        middle = (rng.gauss(0, spread), rng.gauss(0, spread * 1.4))
        glyph = rng.choice(self.scripts if in_script else self.printed[:14] if rng.random() < 0.15 else self.printed)
        stretch, slant, tilt = rng.uniform(0.82, 1.2), rng.gauss(0, 0.1 if in_script else 0.03), rng.gauss(0, 0.015)
        if rng.random() < 0.03:
            slant += 0.2
        cover = canvas.cover_of(glyph[digit], middle, height / canvas.zoom, stretch, slant, tilt)
        if scene.on_paper and not small:
            canvas.blend(self.damage.inked(cover), scene.ink)
        elif small and rng.random() < 0.25:
            canvas.tile(middle, height / canvas.zoom * rng.uniform(0.65, 0.95), 1, scene.faded(rng.uniform(0.15, 0.6)))
            canvas.blend(cover, scene.ink)
        elif not small and rng.random() < 0.12:
            self.outlined(scene, cover)
        else:
            canvas.blend(cover, scene.ink)
        if not small and rng.random() < 0.02:
            self.notes.print(scene, [Mark(rng.randint(1, 9), (rng.choice([-0.35, 0.35]), -0.35), 0.16)], scene.ink)
        return Label(digit, handwritten=0.8 if in_script else 0, height=height)

    def outlined(self, scene: Scene, cover: Plane) -> None:
        """A digit with an outline, a glow or a shadow. Inside an outline it may be as the ground is."""
        rng = self.rng
        wider = np.asarray(cv2.dilate(cover, np.ones((rng.randint(2, 5),) * 2, np.uint8)), np.float32)
        if rng.random() < 0.3:
            shadow = np.roll(blurred(wider, rng.uniform(0.3, 2)), rng.randint(0, 2), (0, 1))
            scene.canvas.blend(shadow, rng.uniform(0, 255))
            scene.canvas.blend(cover, scene.ink)
        else:
            scene.canvas.blend(wider, scene.ink)
            scene.canvas.blend(cover, rng.choice([scene.ground, apart_from(rng, scene.ink, 50)]))

    def write(self, scene: Scene, pen: Pen, shape: Shape, middle: Point, height: float, strength: float) -> None:
        cover = pen.trace(scene.canvas, shape, middle, height, self.rng)
        scene.canvas.blend(self.damage.pressed(cover), scene.faded(strength))

    def take_pen(self, scene: Scene) -> Pen:
        """A pen or a faint pencil, whose ink becomes the scene's. The print is there already, and may be far darker."""
        rng, pen = self.rng, self.writers.pen()
        strength = rng.uniform(0.22, 0.6) if rng.random() < 0.4 else rng.uniform(0.6, 1.15)
        scene.ink = scene.faded(max(strength, 0.75 / pen.width / scene.contrast))
        return pen

    def erased(self, scene: Scene, pen: Pen, strength: float) -> None:
        """What a rubber leaves of a digit or of notes: a broken, smeared trace."""
        rng, canvas = self.rng, scene.canvas
        large = [Mark(rng.randint(1, 9), anywhere(rng, 0.12), rng.uniform(0.45, 0.8))]
        for mark in large if rng.random() < 0.5 else self.notes.hand_layout():
            cover = pen.trace(canvas, self.writers.shape(mark.digit), mark.middle, mark.height, rng)
            canvas.blend(self.damage.rubbed(cover), scene.faded(strength))

    def written_digit(self, scene: Scene) -> Label:
        rng, zoom = self.rng, scene.canvas.zoom
        digit, height, pen = rng.randint(1, 9), rng.triangular(0.3, 0.98, 0.62), self.take_pen(scene)
        spread = 0.05 + 0.08 * (1 - height)
        middle = (rng.gauss(0, spread) / zoom, rng.gauss(0, spread * 0.8) / zoom)
        middle = (min(0.24, max(-0.24, middle[0])), min(0.2, max(-0.2, middle[1])))
        history = rng.choices(["none", "erased", "notes", "crossed", "overwritten", "traced"], [63, 17, 8, 4, 3, 5])[0]
        if history == "erased":
            self.erased(scene, pen, rng.uniform(0.1, 0.5))
        elif history == "notes" and height > 0.45:
            marks = [mark for mark in self.notes.hand_layout() if mark.height < 0.28 and abs(mark.middle[1]) > 0.22]
            self.notes.write(scene, marks, scene.faded(rng.uniform(0.4, 1)))
        elif history == "crossed" and zoom < 1.1:
            way, height = rng.choice([-1, 1]), rng.uniform(0.36, 0.6)
            middle = (way * rng.uniform(0.18, 0.3), rng.uniform(-0.2, 0.2))
            self.crossed_out(scene, pen, (-way * rng.uniform(0.14, 0.25), rng.uniform(-0.15, 0.15)), 0.42)
        elif history == "overwritten":
            self.write(scene, pen, self.writers.shape(rng.randint(1, 9)), middle, height / zoom, rng.uniform(0.4, 0.7))
            pen = Pen(pen.width * 1.5, pen.stretch, pen.slant)
        shape = self.writers.shape(digit)
        for _ in range(2 if history in ("overwritten", "traced") else 1):
            self.write(scene, pen, shape, middle, height / zoom, 1)
        return Label(digit, handwritten=1, height=height)

    def crossed_out(self, scene: Scene, pen: Pen, middle: Point, height: float) -> None:
        self.write(scene, pen, self.writers.shape(self.rng.randint(1, 9)), middle, height, 1)
        self.write(scene, pen, crossing_out(self.rng), middle, height, 1)

    def undone_digit(self, scene: Scene) -> Label:
        """A digit that was crossed out or erased, with none in its place."""
        rng = self.rng
        if rng.random() < 0.55:
            self.crossed_out(scene, self.take_pen(scene), anywhere(rng, 0.12), rng.uniform(0.4, 0.8))
        else:
            self.erased(scene, self.writers.pen(), rng.uniform(0.05, 0.22))
        return Label()

    def neighbours_writing(self, scene: Scene) -> None:
        """A digit of the next cell that reaches over the line."""
        rng = self.rng
        (x, y), (dx, dy), height = rng.choice(SIDES), anywhere(rng, 0.12), rng.uniform(0.6, 0.95)
        reach = rng.uniform(0.33, 0.5) + height * (0.5 if y else 0.35)
        middle = (x * reach + dx * abs(y), y * reach + dy * abs(x))
        self.write(
            scene, self.writers.pen(), self.writers.shape(rng.randint(1, 9)), middle, height, rng.uniform(0.3, 1)
        )

    def small_digits(self, scene: Scene, by_hand: bool) -> tuple[Label, float]:
        """Draws notes and gives their height too. One alone in the middle counts as a digit: the reader compares its
        size with the clues'."""
        rng, zoom = self.rng, scene.canvas.zoom
        marks = self.notes.hand_layout() if by_hand else self.notes.app_layout()
        if by_hand:
            self.take_pen(scene)
        (self.notes.write if by_hand else self.notes.print)(scene, marks, scene.faded(rng.uniform(0.5, 1)))
        shown = [mark for mark in marks if max(map(abs, mark.middle)) * zoom < 0.5]
        if len(shown) == 1 and max(map(abs, shown[0].middle)) < 0.08:
            return Label(shown[0].digit, height=shown[0].height * zoom), shown[0].height
        return Label(0, by_hand, notes=bool(shown), corner_number=is_corner_number(shown)), marks[0].height

    def killer(self, scene: Scene, label: Label) -> None:
        """Adds a cage's outline, its sum or both."""
        rng = self.rng
        label.cage = rng.random() < 0.8
        if label.cage:
            self.grounds.cage(scene)
        if not label.notes and (not label.cage or rng.random() < 0.4):
            marks = in_the_corner([int(digit) for digit in str(rng.randint(3, 35))], rng)
            for mark in marks:
                scene.canvas.tile(mark.middle, mark.height * 0.55, 0, scene.ground)
            self.notes.print(scene, marks, scene.ink)
            label.corner_number, label.notes = True, not label.digit
