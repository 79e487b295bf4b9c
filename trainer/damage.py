"""What ink, light, a lens and compression do to a cell."""

import math
from random import Random

import cv2
import numpy as np
from numpy.typing import NDArray

from glyphs import Plane, resized


def blurred(plane: Plane, sigma: float) -> Plane:
    return np.asarray(cv2.GaussianBlur(plane, (0, 0), max(sigma, 0.1)), np.float32)


class Damage:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        white = np.random.default_rng(rng.getrandbits(32)).standard_normal((512, 512), np.float32)
        textures = [blurred(white, sigma) for sigma in (0.1, 0.8, 1.6, 4, 14)]
        self.textures: list[Plane] = [texture / texture.std() for texture in textures]

    def noise(self, coarseness: int, side: int) -> Plane:
        """Noise of unit strength, from white (0) to cloudy (4)."""
        x, y = self.rng.randrange(512 - side), self.rng.randrange(512 - side)
        return self.textures[coarseness][y : y + side, x : x + side]

    def inked(self, cover: Plane) -> Plane:
        """A glyph whose ink has spread or shrunk, unevenly."""
        rng = self.rng
        if rng.random() < 0.4:
            cover = np.clip((blurred(cover, 0.9) - rng.uniform(0.02, 0.25)) * rng.uniform(1.3, 2.5), 0, 1)
        if rng.random() < 0.3:
            cover = cover * np.clip(0.95 + self.noise(rng.randint(1, 3), len(cover)) * rng.uniform(0.05, 0.25), 0.1, 1)
        return cover

    def pressed(self, cover: Plane) -> Plane:
        """A written trace: the pressure varies, and a pencil takes up the paper's grain."""
        rng, side = self.rng, len(cover)
        pressure = 0.9 + self.noise(rng.randint(3, 4), side) * rng.uniform(0.03, 0.22)
        return np.asarray(cover * np.clip(pressure + self.noise(1, side) * rng.uniform(0, 0.2), 0.2, 1), np.float32)

    def rubbed(self, cover: Plane) -> Plane:
        """What is left of an erased trace."""
        rng = self.rng
        left = np.clip(rng.uniform(0.3, 0.6) + self.noise(rng.randint(2, 3), len(cover)) * 0.35, 0, 1)
        smear = np.minimum(blurred(cover, rng.uniform(2.5, 6)) * rng.uniform(0.5, 2.5), 0.6)
        return np.asarray(np.minimum(blurred(cover, rng.uniform(0.5, 1.5)) * left + smear, 1), np.float32)

    def shaken(self, plane: Plane, length: float) -> Plane:
        kernel = np.zeros((11, 11), np.float32)
        angle = self.rng.uniform(0, math.pi)
        # A hand that rests at both ends of its move leaves a double image.
        rest = self.rng.choice([0, 0, 8])
        for step in range(-6, 7):
            reach = min(length / 2, 5) * step / 6
            weight = 1 + rest * self.rng.random() * (abs(step) == 6)
            kernel[round(5 + reach * math.sin(angle)), round(5 + reach * math.cos(angle))] += weight
        return np.asarray(cv2.filter2D(plane, -1, kernel / kernel.sum()), np.float32)

    def photographed(self, plane: Plane, detail: float, contrast: float, patch: int) -> NDArray[np.uint8]:
        """`detail` is the height in pixels of what must stay legible, `contrast` that of its ink."""
        rng, full = self.rng, len(plane)
        plane = np.asarray(plane * (1 + self.noise(4, full) * rng.uniform(0, 0.07) * contrast / 128), np.float32)
        if rng.random() < 0.12:
            shadow = np.clip(self.noise(4, full) * rng.uniform(0.5, 4), 0, 1)
            plane = plane * (1 - shadow * rng.uniform(0.1, 0.5) * min(1, contrast / 60))
        if rng.random() < 0.15:
            stains = np.clip(self.noise(3, full) + 0.3 * self.noise(2, full) - rng.uniform(0.8, 2), 0, 1)
            plane = np.asarray(plane - stains * (contrast * rng.uniform(0.1, 0.45)), np.float32)
        plane = np.asarray(plane + self.noise(rng.randint(1, 2), full) * (contrast * rng.random() / 20), np.float32)
        softness = rng.random() ** 1.3
        if rng.random() < 0.25:
            plane = self.shaken(plane, detail * rng.uniform(0.1, 0.33))
            softness *= 0.7
        plane = blurred(plane, 0.3 + softness * min(detail * 0.15, 4.6))
        side = min(full, round(full * rng.uniform(10, 34) / detail))
        plane = resized(plane, side, side)
        grain = rng.uniform(0.3, 1 + contrast * 0.07 * (1 - 0.7 * softness))
        plane = plane + self.noise(rng.randint(0, 2), side) * grain
        if rng.random() < 0.3:
            plane = plane + (plane - blurred(plane, rng.uniform(1, 2))) * rng.uniform(0.3, 1.5)
        return self.stored(plane, patch, rng.randint(35, 95) if rng.random() < 0.5 else None)

    def captured(self, plane: Plane, detail: float, patch: int) -> NDArray[np.uint8]:
        """A screenshot, perhaps reduced or compressed."""
        rng, full = self.rng, len(plane)
        side = min(full, round(full * rng.triangular(6, 40, 9) / detail))
        plane = resized(blurred(plane, rng.uniform(0.2, 0.9)), side, side)
        return self.stored(plane, patch, rng.randint(50, 95) if rng.random() < 0.2 else None)

    @staticmethod
    def stored(plane: Plane, patch: int, jpeg_quality: int | None) -> NDArray[np.uint8]:
        if jpeg_quality is not None:
            levels = np.clip(plane + 0.5, 0, 255).astype(np.uint8)
            _, data = cv2.imencode(".jpg", levels, [cv2.IMWRITE_JPEG_QUALITY, jpeg_quality])
            plane = np.asarray(cv2.imdecode(data, cv2.IMREAD_GRAYSCALE), np.float32)
        return np.asarray(np.clip(resized(plane, patch, patch) + 0.5, 0, 255), np.uint8)
