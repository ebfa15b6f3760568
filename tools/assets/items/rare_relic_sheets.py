"""The legend and the sheet writer shared by the rare, light, team, legendary and cursed relics."""

from collections.abc import Mapping, Sequence

from PIL import Image

from assets.items.draw_items import LEGEND, SIZE, animate_glint
from assets.items.draw_relics import INK, SEA, STEEL, Icon
from assets.lib.pixels import (TRANSPARENT, Colour, make_emissive_colour, make_sheet, parse_colour, parse_grid,
                               parse_ramp, paste_image, save_sprite_image)

MAX_ICON_SIZE = SIZE - 2  # The outline needs a one-pixel margin.


def parse_emissive_ramp(codes: str) -> list[Colour]:
    return [make_emissive_colour(colour) for colour in parse_ramp(codes)]


# Each ramp runs from dark to light. "pqrs" replaces the SHELL colours of LEGEND, which are reserved for players.
RELIC_LEGEND = {
    **LEGEND,
    **dict(zip("ABCD", STEEL)),
    **dict(zip("EFGH", SEA)),
    **dict(zip("IJKL", INK)),
    **dict(zip("WXYZ", parse_emissive_ramp("e8503c ff9048 ffd95e fffbe8"))),
    **dict(zip("pqrs", parse_ramp("4c1430 8c1c3c d03440 f87860"))),
    **dict(zip("xyz", parse_emissive_ramp("3c8c3c 84d43c dcff8c"))),
    "v": make_emissive_colour(parse_colour("c860f8")),
    "e": parse_colour("1d1a2e"),
}


def make_relic_frame(name: str, text: str, tones: Sequence[Colour]) -> Image.Image:
    """Aligns the grid `text` as make_item_frame does, using RELIC_LEGEND. Digits 1 to 4 select `tones`."""
    part = parse_grid(text, {**RELIC_LEGEND, **dict(zip("1234", tones))})
    part = part.crop(part.getbbox())
    if max(part.size) > MAX_ICON_SIZE:
        raise ValueError(f"{name} is {part.width}x{part.height} pixels; the maximum width or height is {MAX_ICON_SIZE}")
    frame = Image.new("RGBA", (SIZE, SIZE), TRANSPARENT)
    paste_image(frame, part, (SIZE - part.width) // 2, SIZE - 1 - part.height)
    return frame


def save_relic_sheets(relics: Mapping[str, Icon]) -> None:
    """Writes data/art/NAME.png, one row of glint frames, for each entry of `relics`."""
    for name, (tones, text) in relics.items():
        save_sprite_image(name, make_sheet([animate_glint(make_relic_frame(name, text, tones))]))
