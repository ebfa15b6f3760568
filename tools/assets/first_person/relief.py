"""Renders a 2D outline as a rounded, glossy piece of shell at any position and angle."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw

from assets.lib.pixels import BONE, OUTLINE, SHELL, Colour, paste_image

Vector = tuple[float, float]
Pixel = tuple[int, int]
Normal = tuple[float, float, float]

LIGHT: Normal = (-0.42, -0.62, 0.66)
GLINT: Normal = (-0.27, -0.40, 0.876)
BOUNCE: Normal = (0.72, 0.66, 0.2)
NEIGHBOUR_OFFSETS = ((1, 0), (-1, 0), (0, 1), (0, -1))
DARKER_COLOURS = {**dict(zip(SHELL[1:], SHELL)), **dict(zip(BONE[1:], BONE))}
# Steps along the ramp for each pixel of a bump, by its size; "+" is one lighter and "-" one darker.
BUMPS = ("-", "+. .-", ".+. +*- .--", ".++.. +*+.- ++..- ...-- .---.")
RAMP_STEPS = {"*": 2, "+": 1, ".": 0, "-": -1}


@dataclass(frozen=True)
class Transform:
    """A piece's local frame: x points outward and y forward. `side` is 1 on the right and -1 on the left."""

    x: float
    y: float
    lean: float  # Degrees from upright, toward the middle of the view.
    scale: float = 1
    side: int = 1

    def map_point_to_screen(self, point: Vector) -> Vector:
        sine, cosine = math.sin(math.radians(self.lean)), math.cos(math.radians(self.lean))
        return (self.x + (point[0] * cosine - point[1] * sine) * self.scale * self.side,
                self.y - (point[0] * sine + point[1] * cosine) * self.scale)

    def map_point_to_local(self, point: Vector) -> Vector:
        sine, cosine = math.sin(math.radians(self.lean)), math.cos(math.radians(self.lean))
        out, up = (point[0] - self.x) * self.side / self.scale, (self.y - point[1]) / self.scale
        return (out * cosine + up * sine, up * cosine - out * sine)

    def rotate_about_pivot(self, pivot: Vector, degrees: float) -> "Transform":
        """Returns this transform rotated by `degrees` about the local point `pivot`."""
        turned = replace(self, lean=self.lean + degrees)
        (x, y), (moved_x, moved_y) = self.map_point_to_screen(pivot), turned.map_point_to_screen(pivot)
        return replace(turned, x=self.x + x - moved_x, y=self.y + y - moved_y)


def parse_points(text: str) -> list[Vector]:
    return [(float(pair.split(",")[0]), float(pair.split(",")[1])) for pair in text.split()]


def smooth_polyline(points: Sequence[Vector], closed: bool = True) -> list[Vector]:
    """Smooths `points` by Chaikin's corner cutting. A duplicated point stays sharp."""
    line = list(points)
    for _ in range(3):
        pairs = zip(line, line[1:] + line[:1] * closed)
        line = [(a[0] + (b[0] - a[0]) * fraction, a[1] + (b[1] - a[1]) * fraction)
                for a, b in pairs for fraction in (0.25, 0.75)]
    return line


def rasterise_polygon(polygon: Sequence[Vector]) -> set[Pixel]:
    """Returns the pixels that `polygon` covers by at least half."""
    left, top = (math.floor(min(axis)) for axis in zip(*polygon))
    right, bottom = (math.ceil(max(axis)) + 1 for axis in zip(*polygon))
    supersampled = Image.new("L", ((right - left) * 4, (bottom - top) * 4))
    ImageDraw.Draw(supersampled).polygon([((x - left) * 4, (y - top) * 4) for x, y in polygon], 255)
    return {(left + index % (right - left), top + index // (right - left))
            for index, fraction in enumerate(supersampled.reduce(4).getdata()) if fraction >= 128}


def compute_height_field(polygon: Sequence[Vector]) -> dict[Pixel, float]:
    """Returns the squared height of a membrane inflated over `polygon`; a circle becomes a hemisphere."""
    cells = sorted(rasterise_polygon(polygon))
    heights = dict.fromkeys(cells, 0.0)
    for _ in range(60):
        for x, y in cells:
            mean = sum(heights.get((x + i, y + j), 0) for i, j in NEIGHBOUR_OFFSETS) / 4
            heights[x, y] += 1.8 * (mean + 1 - heights[x, y])
    return heights


class Piece:
    """One rigid part, with bumps listed by size and grooves as lines."""

    def __init__(self, outline: str, colours: Sequence[Colour] = tuple(SHELL), bumps: Sequence[str] = (),
                 grooves: Sequence[str] = (), tone: float = 0) -> None:
        self.outline = smooth_polyline(parse_points(outline))
        self.heights = compute_height_field(self.outline)
        self.colours, self.tone = colours, tone
        self.bumps = [parse_points(text) for text in bumps]
        self.grooves = [smooth_polyline(parse_points(text), closed=False) for text in grooves]

    def get_height(self, transform: Transform, x: float, y: float) -> float:
        across, along = transform.map_point_to_local((x, y))
        (column, u), (row, v) = divmod(across - 0.5, 1), divmod(along - 0.5, 1)
        return sum(self.heights.get((int(column) + i, int(row) + j), 0) * (u if i else 1 - u) * (v if j else 1 - v)
                   for i in (0, 1) for j in (0, 1)) * transform.scale ** 2

    def get_light_levels(self, transform: Transform, pixels: set[Pixel]) -> dict[Pixel, int]:
        """Returns the ramp index of each of `pixels` after lighting."""
        around = {(x + i, y + j) for x, y in pixels for i, j in NEIGHBOUR_OFFSETS} | pixels
        heights = {(x, y): self.get_height(transform, x + 0.5, y + 0.5) for x, y in around}
        levels = {}
        for x, y in pixels:
            normal = (heights[x - 1, y] - heights[x + 1, y], heights[x, y - 1] - heights[x, y + 1],
                      4 * math.sqrt(heights[x, y]) + 0.01)
            light, glint, bounce = (sum(a * b for a, b in zip(normal, source)) / math.hypot(*normal)
                                    for source in (LIGHT, GLINT, BOUNCE))
            light += self.tone + 0.022 * ((x + y) % 2 - 0.5)
            level = sum(light > step for step in (-0.02, 0.36, 0.70, 0.91))
            if glint > 0.982:
                level = 6 if glint > 0.996 else 5
            elif level < 2 and bounce > 0.9:
                level += 1
            levels[x, y] = level
        return levels

    def get_marking_steps(self, transform: Transform) -> dict[Pixel, int]:
        """Returns the ramp index offsets that grooves and bumps add."""
        steps = {}
        for groove in self.grooves:
            cut = {(int(x), int(y)) for x, y in map(transform.map_point_to_screen, groove)}
            steps.update({(x + 1, y + 1): 1 for x, y in cut} | dict.fromkeys(cut, -1))
        for pattern, group in zip(BUMPS, self.bumps):
            rows = pattern.split()
            for x, y in map(transform.map_point_to_screen, group):
                steps.update({(int(x) + i - len(rows) // 2, int(y) + j - len(rows) // 2): RAMP_STEPS[key]
                              for j, row in enumerate(rows) for i, key in enumerate(row)})
        return steps

    def draw_onto_canvas(self, canvas: Image.Image, transform: Transform, shadow: int = 3) -> None:
        """Draws the piece on `canvas`, with an outline, and a shadow on the pixels that it overlaps."""
        pixels = {(x, y) for x, y in rasterise_polygon([transform.map_point_to_screen(point) for point in self.outline])
                  if y < canvas.height + 2}
        layer = Image.new("RGBA", canvas.size)
        pen = ImageDraw.Draw(layer)
        for x, y in {(x + shadow // 2, y + shadow) for x, y in pixels} - pixels:
            if 0 <= x < canvas.width and 0 <= y < canvas.height and canvas.getpixel((x, y)) in DARKER_COLOURS:
                pen.point((x, y), DARKER_COLOURS[canvas.getpixel((x, y))])
        pen.point([(x + i, y + j) for x, y in pixels for i, j in NEIGHBOUR_OFFSETS], OUTLINE)
        steps = self.get_marking_steps(transform)
        for pixel, level in self.get_light_levels(transform, pixels).items():
            pen.point(pixel, BONE[3] if level == 6 else self.colours[max(0, min(5, level + steps.get(pixel, 0)))])
        paste_image(canvas, layer, 0, 0)
