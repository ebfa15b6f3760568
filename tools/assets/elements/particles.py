"""The colour ramps, particle grids and drawing functions that the element generators share."""

import math
from collections.abc import Mapping, Sequence

from PIL import Image, ImageDraw

from assets.effects.draw_effects import Frames, Tones, make_blank_image, parse_tone_grid
from assets.lib.pixels import (
    Colour, add_outline, make_emissive_colour, make_sheet, parse_ramp, paste_image, save_sprite_image,
)

Position = tuple[float, float]


def parse_emissive_ramp(codes: str) -> list[Colour]:
    return [make_emissive_colour(colour) for colour in parse_ramp(codes)]


# No ramp contains red, which is reserved for enemy warnings, or a SHELL colour, which is recoloured per player.
FLAME = parse_emissive_ramp("a8541c e0801f f2a33a ffd95e fffbe8")
SEA = parse_emissive_ramp("1c4f7c 2f93b0 5cccd8 b0f4ec ffffff")
FROST = parse_emissive_ramp("3050a8 5890e8 a0d0ff dcf0ff ffffff")
LIGHTNING = parse_emissive_ramp("3050a8 7ff0e0 ffd95e fff68c ffffff")
POISON = parse_emissive_ramp("2c5414 5c9c18 9cdc20 dcff58 fcffd8")
GOLD = parse_emissive_ramp("c88a34 f2a33a ffd95e fff0a8 ffffff")
VIOLET = parse_emissive_ramp("241450 5a28a8 9c4cf0 dca4ff ffffff")
LEAF = parse_emissive_ramp("23493c 3f7546 7aa654 b4e05a f0ffb0")
STEEL = parse_emissive_ramp("35324b 7b7c98 aab2c4 e2eaee ffffff")
OIL = parse_emissive_ramp("15101f 3a2a5c 8c6cc0 4cc8b0 fff0b8")
STEAM = parse_ramp("6f8c98 98b4bc c0d8d8 e2eeea ffffff")

SPARKLES = ["4", ".3. 353 .3.", "..3.. ..4.. 34543 ..4.. ..3..",
            "...3... ...4... ..454.. 3455543 ..454.. ...4... ...3..."]
SNOWFLAKES = [
    "...4... .4.5.4. ...5... 4553554 ...5... .4.5.4. ...4...",
    ".4...4. 45...54 ..5.5.. ...4... ..5.5.. 45...54 .4...4.",
    "..4.. ..5.. 45.54 ..5.. ..4..",
    "4.4 .5. 4.4",
]
DROPS = ["..4.. ..4.. .443. 45332 44332 .322.", ".4. .4. 453 432 .2.", "4 3", "3"]
BUBBLES = ["54 43", ".44. 45.3 4..3 .33.", "..444.. .4...4. 4.5...3 4.....3 4.....3 .3...3. ..333..",
           "...4... .3...3. ....... 4.....4 ....... .3...3. ...4..."]


def set_alpha(colour: Colour, alpha: int) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


class Canvas:
    """One frame. Positions are in pixels from `origin`, which defaults to the centre, with y pointing down."""

    def __init__(self, width: int, height: int, origin: tuple[int, int] | None = None) -> None:
        self.image = make_blank_image(width, height)
        self.origin = origin or (width // 2, height // 2)

    def get_pixel_position(self, x: float, y: float) -> tuple[int, int]:
        return self.origin[0] + math.floor(x + 0.5), self.origin[1] + math.floor(y + 0.5)

    def draw_image(self, part: Image.Image, x: float, y: float, outline: bool = False) -> None:
        """Draws `part` with its centre at (`x`, `y`)."""
        left, top = self.get_pixel_position(x, y)
        layer = make_blank_image(*self.image.size)
        paste_image(layer, part, left - part.width // 2, top - part.height // 2)
        paste_image(self.image, add_outline(layer) if outline else layer, 0, 0)

    def draw_grid(self, text: str, tones: Tones, x: float, y: float, outline: bool = False) -> None:
        """Draws the tone grid `text` with its centre at (`x`, `y`)."""
        self.draw_image(parse_tone_grid(text, tones), x, y, outline)

    def draw_standing_grid(self, text: str, tones: Tones, x: float, y: float, outline: bool = False) -> None:
        """Draws the tone grid `text` with the centre of its bottom row at (`x`, `y`)."""
        self.draw_grid(text, tones, x, y - (len(text.split()) - 1) // 2, outline)

    def draw_line(self, points: Sequence[Position], colour: Colour) -> None:
        ImageDraw.Draw(self.image).line([self.get_pixel_position(*point) for point in points], colour)

    def draw_polygon(self, points: Sequence[Position], colour: Colour) -> None:
        ImageDraw.Draw(self.image).polygon([self.get_pixel_position(*point) for point in points], colour)

    def draw_crystal(self, base: Position, angle: float, length: float, half_width: float) -> None:
        """Draws a two-faceted ice crystal that extends `length` pixels from `base` in the direction `angle`."""
        def get_point(along: float, across: float) -> Position:
            return (base[0] + math.cos(angle) * along * length - math.sin(angle) * across * half_width,
                    base[1] + math.sin(angle) * along * length + math.cos(angle) * across * half_width)

        lit_side = 1 if math.sin(angle) > math.cos(angle) else -1
        for side, tone in ((-lit_side, 1), (lit_side, 3)):
            self.draw_polygon([base, get_point(0.35, side), get_point(1, 0)], FROST[tone])
        self.draw_line([get_point(0.35, 0), get_point(1, 0)], FROST[4])


def save_animations(animations: Mapping[str, Frames]) -> None:
    """Writes a one-row sprite sheet for each name in `animations`."""
    for name, frames in animations.items():
        save_sprite_image(name, make_sheet([frames]))
