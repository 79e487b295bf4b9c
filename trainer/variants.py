"""Labelled patches of boards: numbers for one model, and the sides between cells for another."""

import itertools
import math
from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from boards import BORDERS, CELLS, EXTENT, MARGIN, PITCH, SIDE, Board, Bytes, Cell, Text, middle_of
from canvas import Point
from cells import DIGIT_PATCH, Painter

# src/picture/variant/sums.rs and src/picture/borders.rs cut the same patches.
CORNER_MIDDLE, CORNER_SIZE = 0.25, 0.64
CLOSE_HEIGHT = 0.4
BORDER_SIZE = (0.8, 1.0)
# The letters I and O are labelled as the figures that they look like.
LOOK_ALIKES = {18: 1, 24: 0}
UNKNOWN = -1

Example = tuple[Bytes, NDArray[np.generic]]


@dataclass
class Cages:
    walls: list[tuple[Cell, Cell]]
    """The sides along which an outline runs."""
    sums: dict[Cell, Text]
    detail: float


def cut(picture: Bytes, middle: Point, size: Point, rng: Random) -> Bytes:
    """The patch of `size` cells round `middle`, a little askew."""
    scale, turn, centre = len(picture) / EXTENT, rng.gauss(0, 0.015), (DIGIT_PATCH - 1) / 2
    across, down = (length * PITCH * scale / DIGIT_PATCH for length in size)
    x, y = ((MARGIN + at * PITCH) * scale - 0.5 for at in middle)
    a, b, c, d = across, -turn * down, turn * across, down
    matrix = np.array([[a, b, x - (a + b) * centre], [c, d, y - (c + d) * centre]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    patch = cv2.warpAffine(picture, matrix, (DIGIT_PATCH,) * 2, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.asarray(patch, np.uint8)


def near(point: Point, spread: float, rng: Random) -> Point:
    return rng.gauss(point[0], spread), rng.gauss(point[1], spread)


def draw_cages(board: Board, style: str, largest: int) -> Cages:
    """Everything of a killer but the player's work. With the style "none" it is a classic."""
    rng, groups = board.rng, board.groups(largest)
    apart = [(a, b) for a, b in BORDERS if not any(a in group and b in group for group in groups)]
    if style == "tints" or (style != "none" and rng.random() < 0.15):
        for group in groups:
            board.tint(group, rng.uniform(0, 0.35))
    board.highlights()
    if style == "outlines" and rng.random() < 0.12:
        groups = [group for group in groups if rng.random() < 0.6]
    if style == "blobs":
        cover = board.insides(groups, rng.uniform(0.04, 0.1)).astype(np.float32)
        board.stamp(cover, (SIDE / 2, SIDE / 2), board.faded(rng.uniform(0.12, 0.35)))
    board.rules(has_boxes=rng.random() < (0.2 if style == "thick" else 0.85))
    height = rng.triangular(0.11, 0.3, 0.18)
    inset, backing = rng.uniform(0.04, 0.14), rng.choices(["none", "label", "inverted"], [85, 10, 5])[0]
    if style == "outlines":
        outline = board.outlines(groups)
        if rng.random() < 0.6:
            inset, backing = rng.uniform(max(0, outline - height / 2 - 0.02), outline + 0.01), "cleared"
            backing = rng.choices([backing, "label", "inverted", "none"], [80, 8, 4, 8])[0]
        else:
            inset = min(outline + rng.uniform(0.02, 0.07), 0.2)
    elif style in ("thick", "dashes"):
        width, shade = rng.uniform(0.025, 0.1 if style == "thick" else 0.06), board.faded(rng.uniform(0.6, 1.1))
        period = rng.uniform(0.12, 0.3) if style == "dashes" else None
        for border in apart:
            board.side(border, width, shade, period)
    height = min(height, (0.56 - inset) / 1.5)
    numbers = [rng.randint(1, 45) if rng.random() < 0.96 else rng.randint(46, 99) for _ in groups]
    firsts = {} if style == "none" else {group[0]: number for group, number in zip(groups, numbers, strict=True)}
    sums = {cell: board.sum_at(cell, number, height, inset, backing) for cell, number in firsts.items()}
    is_shifted = style != "none" and rng.random() < 0.7
    board.play(dict.fromkeys(sums, inset + height + 0.02), inset + height + 0.02 if is_shifted else 0.06)
    caged = [cell for group in groups for cell in group] if style in ("outlines", "dashes", "blobs") else []
    return Cages([(a, b) for a, b in apart if a in caged or b in caged], sums, height)


def number_example(picture: Bytes, text: Text | None, middle: Point, size: float, rng: Random) -> Example:
    """The label is the tens or 0, the last symbol plus 1 or 0, and the number's middle and height in the patch."""
    patch = cut(picture, middle, (size * rng.uniform(0.93, 1.07), size), rng)
    if text is None:
        return patch, np.zeros(5, np.float32)
    tens, last = ([0, *text.symbols])[-2:]
    x, y = ((at - centre) / size for at, centre in zip(text.middle, middle, strict=True))
    return patch, np.array([tens, LOOK_ALIKES.get(last, last) + 1, x, y, math.log(text.height / size)], np.float32)


def sum_examples(painter: Painter) -> list[Example]:
    """A look at each cell's corner, and a close one at each sum."""
    rng, board = painter.rng, Board(painter.printed, painter.writers, painter.rng)
    style = rng.choices(["outlines", "tints", "thick", "dashes", "blobs", "none"], [68, 10, 9, 5, 3, 5])[0]
    cages = draw_cages(board, style, rng.choice([1, 2, 3]))
    board.blemishes()
    picture, examples = board.picture(painter.damage, cages.detail), []
    for x, y in CELLS:
        text, middle = cages.sums.get((x, y)), near((x + CORNER_MIDDLE, y + CORNER_MIDDLE), 0.022, rng)
        examples.append(number_example(picture, text, middle, CORNER_SIZE, rng))
        if text:
            size = text.height / CLOSE_HEIGHT * rng.uniform(0.85, 1.18)
            examples.append(number_example(picture, text, near(text.middle, 0.04 * size, rng), size, rng))
    return examples


def symbol_examples(painter: Painter) -> list[Example]:
    """The cells of a large grid, which hold numbers up to 16, or letters."""
    rng, board = painter.rng, Board(painter.printed, painter.writers, painter.rng)
    board.highlights()
    board.rules(has_boxes=True)
    height, texts = rng.uniform(0.3, 0.68), {}
    for cell in CELLS:
        kind = rng.choices(["number", "letter", "written", "marks", "blank"], [36, 36, 12, 7, 9])[0]
        middle, shade = near(middle_of(cell), 0.025, rng), board.faded(rng.uniform(0.6, 1.1))
        symbols = [int(figure) for figure in str(rng.randint(0, 16))]
        if kind == "marks":
            board.keypad(cell, 4, (0.06, 0.06), board.face(), shade)
        elif kind == "written":
            texts[cell] = Text(symbols, middle, rng.uniform(0.45, 0.7))
            board.write(symbols, middle, texts[cell].height)
        elif kind != "blank":
            symbols = symbols if kind == "number" else [rng.randint(10, rng.choice([16, 25]))]
            texts[cell] = Text(symbols, middle, min(height, 0.56) if len(symbols) > 1 else height)
            board.stamp(board.set_type(symbols, board.face(), texts[cell].height), middle, shade)
    picture = board.picture(painter.damage, height)
    looks = [(cell, near(middle_of(cell), 0.03, rng), rng.uniform(0.9, 1.15)) for cell in CELLS]
    return [number_example(picture, texts.get(cell), middle, size, rng) for cell, middle, size in looks]


def number_examples(painter: Painter) -> list[Example]:
    return sum_examples(painter) if painter.rng.random() < 0.7 else symbol_examples(painter)


def draw_signs(board: Board) -> list[tuple[Cell, Cell]]:
    """Dots, letters, bars or signs of inequality on some sides. Gives those sides."""
    rng, face = board.rng, board.face()
    kind, size = rng.choice(["dot", "dot", "letter", "bar", "sign"]), rng.uniform(0.07, 0.16)
    signed = rng.sample(BORDERS, rng.randint(4, 12))
    for a, b in signed:
        (x, y), dx, dy = ((a[0] + b[0] + 1) / 2, (a[1] + b[1] + 1) / 2), b[0] - a[0], b[1] - a[1]
        shade, way = board.faded(rng.uniform(0.6, 1.1)), rng.choice([-0.6, 0.6]) * size
        if kind == "dot":
            board.disc((x, y), size, rng.choice([shade, board.ground]), shade)
        elif kind == "letter":
            board.disc((x, y), size * rng.choice([0, 1, 1.3]), board.ground, rng.choice([None, None, shade]))
            symbol = rng.choice([31, 33, 31, 33, rng.randint(1, 9)])
            board.stamp(board.set_type([symbol], face, 2 * size), (x, y), shade)
        elif kind == "bar":
            across, along = size / 2, rng.uniform(0.18, 0.32)
            half = (across * dx + along * dy, across * dy + along * dx)
            board.block((x - half[0], y - half[1]), (x + half[0], y + half[1]), shade)
            if size > 0.12:
                inner = (half[0] - 0.02, half[1] - 0.02)
                board.block((x - inner[0], y - inner[1]), (x + inner[0], y + inner[1]), board.ground)
        else:
            wings = [(x - way * dx + end * size * dy, y - way * dy + end * size * dx) for end in (-1, 1)]
            board.line([wings[0], (x + way * dx, y + way * dy), wings[1]], rng.uniform(0.02, 0.04), shade)
    return signed


def draw_lines(board: Board) -> dict[tuple[Cell, Cell], int]:
    """Thermometers, arrows and other lines from cell to cell. Gives whether one passes a side's middle or its end."""
    rng, passed = board.rng, dict[tuple[Cell, Cell], int]()
    width = rng.choice([rng.uniform(0.025, 0.08), rng.uniform(0.08, 0.36)])
    shade = board.faded(rng.uniform(0.12, 0.5) if width > 0.08 else rng.uniform(0.3, 1))
    for _ in range(rng.randint(1, 3)):
        path = [rng.choice(CELLS)]
        for _ in range(rng.randint(1, 4)):
            reach = 1.5 if rng.random() < 0.5 else 1
            path += rng.sample([cell for cell in CELLS if 0 < math.dist(cell, path[-1]) <= reach], 1)
        board.line([middle_of(cell) for cell in path], width, shade)
        if rng.random() < 0.7:
            board.disc(middle_of(path[0]), rng.uniform(0.3, 0.43), shade if width > 0.08 else board.ground, shade)
        for start, end in itertools.pairwise(path):
            for a, b in BORDERS:
                gap = math.dist((start[0] + end[0], start[1] + end[1]), (a[0] + b[0], a[1] + b[1]))
                if gap == 0:
                    passed[a, b] = 1
                elif gap == 1:
                    passed.setdefault((a, b), UNKNOWN if math.dist(start, end) == 1 else 1)
    return passed


def border_examples(painter: Painter) -> list[Example]:
    """Each side stands upright in its patch. The label is whether it has an outline, a sign and a line."""
    rng, board = painter.rng, Board(painter.printed, painter.writers, painter.rng)
    style = rng.choices(["outlines", "tints", "thick", "dashes", "blobs", "none"], [46, 4, 7, 4, 3, 36])[0]
    has_discs = style == "none" and rng.random() < 0.15
    for cell in rng.sample(CELLS, rng.randint(3, 16)) if has_discs else []:
        board.disc(middle_of(cell), rng.uniform(0.38, 0.47), board.faded(rng.uniform(0.1, 0.4)), None)
    passed = draw_lines(board) if rng.random() < (0.4 if style == "none" else 0.08) else {}
    lines = board.pixels.copy()
    cages = draw_cages(board, style, rng.choice([3, 5, 8]))
    # Tints lie under the lines.
    board.pixels = np.asarray((np.minimum if board.ink < board.ground else np.maximum)(board.pixels, lines), np.uint8)
    signed = draw_signs(board) if rng.random() < (0.35 if style == "none" else 0.06) else []
    board.blemishes()
    detail = cages.detail * rng.uniform(1, 2.4 if style == "none" else 1.3)
    picture, examples = board.picture(painter.damage, detail), []
    for a, b in BORDERS:
        middle, is_upright = near(((a[0] + b[0] + 1) / 2, (a[1] + b[1] + 1) / 2), 0.022, rng), a[0] < b[0]
        patch = cut(picture, middle, BORDER_SIZE if is_upright else BORDER_SIZE[::-1], rng)
        label = np.array([(a, b) in cages.walls, (a, b) in signed, passed.get((a, b), 0)], np.float32)
        examples.append((np.rot90(patch if is_upright else patch.T, rng.choice([0, 0, 0, 2])), label))
    return examples
