"""Composes a creature's frames from parts. Positions are in pixels from the feet, with y pointing down."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageOps

from assets.lib.pixels import TRANSPARENT, Colour, add_outline, parse_grid, parse_ramp, paste_image

Point = tuple[int, int]

IRON = parse_ramp("1d1a2e 35324b 524f6c 7b7c98 aab2c4 e2eaee")
RUST = parse_ramp("5e2f26 96492b c8733a")
SMEAR = ((247, 239, 214, 220), (185, 214, 194, 110))


def add_offset(point: Point, offset: Point) -> Point:
    return (point[0] + offset[0], point[1] + offset[1])


def make_legend(characters: str, colours: Sequence[Colour]) -> dict[str, Colour]:
    """Maps each of `characters` to the colour at the same index in `colours`."""
    return dict(zip(characters, colours, strict=True))


@dataclass(frozen=True)
class Part:
    """An image and its pivot pixel. All its transforms are lossless."""

    image: Image.Image
    pivot: Point

    def flip_image_horizontally(self) -> "Part":
        return Part(ImageOps.mirror(self.image), (self.image.width - 1 - self.pivot[0], self.pivot[1]))

    def flip_image_vertically(self) -> "Part":
        return Part(ImageOps.flip(self.image), (self.pivot[0], self.image.height - 1 - self.pivot[1]))

    def rotate_quarter_turns(self, quarter_turns: int) -> "Part":
        """Rotates clockwise by `quarter_turns` times 90 degrees."""
        image, (x, y) = self.image, self.pivot
        for _ in range(quarter_turns % 4):
            image, x, y = image.rotate(-90, expand=True), image.height - 1 - y, x
        return Part(image, (x, y))

    def replace_colours(self, replacements: Mapping[Colour, Colour]) -> "Part":
        image = self.image.copy()
        for index, colour in enumerate(self.image.getdata()):
            image.putpixel((index % image.width, index // image.width), replacements.get(colour, colour))
        return Part(image, self.pivot)

    def shear_rows(self, lean: int) -> "Part":
        """Shifts the top row horizontally by `lean` pixels, and lower rows proportionally less."""
        width, height = self.image.size
        image = Image.new("RGBA", (width + 2 * abs(lean), height), TRANSPARENT)
        for y in range(height):
            slide = round(lean * (height - 1 - y) / (height - 1))
            image.paste(self.image.crop((0, y, width, y + 1)), (abs(lean) + slide, y))
        return Part(image, add_offset(self.pivot, (abs(lean), 0)))


@dataclass(frozen=True)
class PartFactory:
    """Parses character grids into parts with one creature's `legend`."""

    legend: Mapping[str, Colour]

    def __call__(self, pivot: Point, text: str) -> Part:
        return Part(parse_grid(text, self.legend), pivot)


class FrameCompositor:
    """One frame, drawn from back to front. Each part gets its own outline unless `outline` is false."""

    def __init__(self, size: Point, anchor: Point) -> None:
        self.image = Image.new("RGBA", size, TRANSPARENT)
        self.anchor = anchor

    def draw_part(self, part: Part, position: Point, outline: bool = True) -> None:
        layer = self._make_layer()
        x, y = add_offset(self.anchor, position)
        paste_image(layer, part.image, x - part.pivot[0], y - part.pivot[1])
        self._merge_layer(layer, outline)

    def draw_limb(self, joints: Sequence[Point], colours: Sequence[Colour], outline: bool = True) -> None:
        """Draws a polyline through `joints`, one pixel thick for each of `colours`, lit side first."""
        layer = self._make_layer()
        pen = ImageDraw.Draw(layer)
        points = [add_offset(self.anchor, joint) for joint in joints]
        for start, end in zip(points, points[1:]):
            steep = abs(end[1] - start[1]) > abs(end[0] - start[0])
            for index, colour in enumerate(colours):
                across = index - len(colours) // 2
                offset = (across, 0) if steep else (0, across)
                pen.line((add_offset(start, offset), add_offset(end, offset)), colour)
        self._merge_layer(layer, outline)

    def draw_smear(self, centre: Point, radii: Point, degrees: tuple[int, int], width: int) -> None:
        """Draws a motion trail that thickens toward its end. `degrees` are clockwise from the +x axis."""
        layer = self._make_layer()
        pen = ImageDraw.Draw(layer)
        x, y = add_offset(self.anchor, centre)
        box = (x - radii[0], y - radii[1], x + radii[0], y + radii[1])
        start, end = degrees
        for step in range(width):
            tail = start + (end - start) * step // (width + 1)
            pen.arc(box, min(tail, end), max(tail, end), SMEAR[1], step + 1)
        for step in range((width + 1) // 2):
            tail = start + (end - start) * (2 * step + 2) // (width + 3)
            pen.arc(box, min(tail, end), max(tail, end), SMEAR[0], step + 1)
        self._merge_layer(layer, False)

    def _make_layer(self) -> Image.Image:
        return Image.new("RGBA", self.image.size, TRANSPARENT)

    def _merge_layer(self, layer: Image.Image, outline: bool) -> None:
        paste_image(self.image, add_outline(layer) if outline else layer, 0, 0)
