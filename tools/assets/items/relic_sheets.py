"""Sprite sheet output for the common, marine and elemental relic generators."""

from collections.abc import Mapping

from assets.items.draw_items import LEGEND, animate_glint, make_item_frame
from assets.items.draw_relics import Icon
from assets.lib.pixels import make_sheet, parse_ramp, save_sprite_image

# LEGEND maps q, r and s to the SHELL ramp, which the game recolours per player. These reds are outside that ramp.
RED_REPLACEMENTS = dict(zip((LEGEND[character] for character in "qrs"), parse_ramp("781c38 c03038 fc8858")))


def save_relic_sheets(relics: Mapping[str, Icon]) -> None:
    """Writes data/art/NAME.png, one row of glint frames, for each NAME in `relics`."""
    for name, (tones, text) in relics.items():
        frame = make_item_frame(text, tones)
        for y in range(frame.height):
            for x in range(frame.width):
                colour = frame.getpixel((x, y))
                frame.putpixel((x, y), RED_REPLACEMENTS.get(colour, colour))
        save_sprite_image(name, make_sheet([animate_glint(frame)]))
