"""Code shared by the mod's generators. PYTHONPATH must contain the game's tools directory."""

import math
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from assets.lib.pixels import TRANSPARENT, Colour, parse_ramp, paste_image
from assets.lib.sprite_rig import FrameCompositor, Part, Point

MOD_DIRECTORY = Path(__file__).resolve().parent.parent

DEEP = parse_ramp("0a1c20 10302e 184a3a 246844 3c8c50")
GREEN = parse_ramp("0e2826 1c5038 34803e 62ac48 a4d468")
AMBER = parse_ramp("3a2814 7a5618 b08a24 dcbc44 f8e890")
DRIFT = parse_ramp("221620 46302c 705038 9c784c c8a870")

Vector = tuple[float, float]


def evaluate_bezier(points: Sequence[Vector], along: float) -> Vector:
    """Evaluates the Bézier curve with control points `points` at parameter `along`."""
    while len(points) > 1:
        points = [(x + (u - x) * along, y + (v - y) * along) for (x, y), (u, v) in zip(points, points[1:])]
    return points[0]


class KelpFigure(FrameCompositor):
    """A figure that can also draw fronds and stems along curves. Their ramps have five colours."""

    def draw_frond(self, points: Sequence[Vector], width: float, tones: Sequence[Colour], phase: float = 0) -> None:
        """Draws a ruffled blade with a pale midrib. The ruffles move one cycle as `phase` goes from 0 to 1."""
        pixels = {}
        for position, (along, length, across, light) in self._sample_ribbon(points, width + 1).items():
            wave = math.sin(length * 0.85 - phase * math.tau + (across > 0) * 2)
            half = width * math.sin(math.pi * (0.14 + 0.84 * along)) ** 0.6 * (1 + 0.2 * wave)
            if abs(across) < 0.55 and along < 0.85:
                pixels[position] = tones[4 if 0.2 < along < 0.55 else 3]
            elif abs(across) <= half:
                pixels[position] = tones[2 + (wave > 0.35) if light > 0 else 1 + (wave > 0.1)]
        self._draw_pixels(pixels, tones[0])

    def draw_stem(self, points: Sequence[Vector], radii: Vector, tones: Sequence[Colour]) -> None:
        """Draws a twisted stem that tapers from `radii[0]` to `radii[1]`."""
        pixels = {}
        for position, (along, length, across, light) in self._sample_ribbon(points, max(radii)).items():
            half = radii[0] + (radii[1] - radii[0]) * along
            if abs(across) <= half:
                groove = half > 1.4 and (length + across * 1.3) % 5 < 1.2
                pixels[position] = tones[1 if groove else 2 + (light > -0.2 * half) + (light > 0.6 * half)]
        self._draw_pixels(pixels, tones[0])

    def draw_figure(self, other: FrameCompositor) -> None:
        """Draws `other` on top, with a single outline around it."""
        self.draw_part(Part(other.image, other.anchor), (0, 0))

    def _sample_ribbon(self, points: Sequence[Vector], radius: float) -> dict[Point, tuple[float, float, float, float]]:
        """Maps pixels near the curve to (parameter, arc length, normal offset, offset toward the light)."""
        steps = 3 * round(sum(map(math.dist, points, points[1:]))) + 1
        samples = {}
        length = 0.0
        for step in range(steps):
            (x, y), (u, v) = evaluate_bezier(points, step / steps), evaluate_bezier(points, (step + 1) / steps)
            step_length = math.hypot(u - x, v - y) or 1
            right, down = (y - v) / step_length, (u - x) / step_length
            length += step_length
            for third in range(-round(radius * 3), round(radius * 3) + 1):
                position = (round(x + right * third / 3), round(y + down * third / 3))
                across = (position[0] - x) * right + (position[1] - y) * down
                samples[position] = (step / steps, length, across, across if right + down * 0.8 < 0 else -across)
        return samples

    def _draw_pixels(self, pixels: dict[Point, Colour], edge: Colour) -> None:
        rim = {(x + i, y + j): edge for x, y in pixels for i, j in ((1, 0), (-1, 0), (0, 1), (0, -1))
               if self._is_opaque((x + i, y + j))}
        layer = Image.new("RGBA", self.image.size, TRANSPARENT)
        for (x, y), colour in (rim | pixels).items():
            if self._contains_point((x, y)):
                layer.putpixel((self.anchor[0] + x, self.anchor[1] + y), colour)
        paste_image(self.image, layer, 0, 0)

    def _contains_point(self, position: Point) -> bool:
        return (0 <= self.anchor[0] + position[0] < self.image.width
                and 0 <= self.anchor[1] + position[1] < self.image.height)

    def _is_opaque(self, position: Point) -> bool:
        return self._contains_point(position) and self.image.getpixel((self.anchor[0] + position[0],
                                                                       self.anchor[1] + position[1]))[3] > 0


def save_sprite_image(name: str, image: Image.Image) -> None:
    image.save(MOD_DIRECTORY / "art" / f"{name}.png", optimize=True)
