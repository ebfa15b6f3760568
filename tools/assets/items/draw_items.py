"""Treasure, potions and keys. Each is a row of 16x16 frames whose first also serves as its icon."""

from collections.abc import Sequence

from PIL import Image

from assets.lib.pixels import (
    BONE, FIRE, MOSS, SHELL, STONE, TRANSPARENT, WATER, WOOD, Colour, add_outline, make_emissive_colour, make_sheet,
    parse_colour, parse_grid, parse_ramp, paste_image, save_sprite_image,
)

SIZE = 16
FRAME_COUNT = 12
WHITE = FIRE[2]

LEGEND = {
    **dict(zip("abcdw", [WOOD[2], parse_colour("c4772f"), *FIRE])),
    **dict(zip("ijkl", BONE)),
    **dict(zip("mno", WOOD[1:])),
    **dict(zip("fgh", [STONE[2], STONE[5], STONE[6]])),
    **dict(zip("qrs", [SHELL[1], SHELL[2], SHELL[4]])),
    **dict(zip("tu", [make_emissive_colour(WATER[1]), make_emissive_colour(WATER[2])])),
}

COIN_FACE = """
    ..dddc..
    .dwddcc.
    dwdbbdcb
    ddbcdwcb
    ddbcdwcb
    dcdwwccb
    .cccccb.
    ..bbbb..
"""
COIN_TURNED = """
    ..ddb.
    .dwdcb
    dwbdcb
    ddbwcb
    ddbwcb
    dcdwcb
    .cccba
    ..bba.
"""
COIN_EDGE = "wd wd dc dc dc dc cb cb"

GEM = """
    ...444333...
    ..4w443322..
    .4ww4333222.
    444433332221
    3w4444433322
    .3334432211.
    ..33443211..
    ...334221...
    ....3321....
    .....31.....
"""
GOBLET = """
    ..dwwddddc..
    .dmaaabbbbc.
    .dwwddddccb.
    .bccccbbbba.
    .tdwdsrdctb.
    .cdwdrqccba.
    ..cdddccba..
    ...bcccba...
    .....ba.....
    ....dwcb....
    .....cb.....
    ....ddcb....
    ..dwdddccb..
    ..bccbbbaa..
"""
ROUND_FLASK = """
    ....oonn....
    ....onnm....
    ...hwhhgg...
    ....gffg....
    ...hffffg...
    ..hwfffffg..
    .hw4444433g.
    hw333333222g
    h3w33333221g
    h3333332221g
    g2333222211g
    .g22222111g.
    ..gghhgggg..
"""
CONICAL_FLASK = """
    .....wd.....
    ....ddcb....
    .....cb.....
    ....hwhg....
    ....hffg....
    ....hffg....
    ...hw443g...
    ...h4332g...
    ..hw33322g..
    ..hw33322g..
    .hw3333221g.
    .h33332221g.
    h2222222111g
    .gghhgggggg.
"""
WINGED_VIAL = """
    ......on......
    ......nm......
    w....hwhg....w
    lw...hffg...wl
    kllw.h44g.wllk
    .kkllw33gllkk.
    .llkkw32gkkll.
    ..jkjh32gjkj..
    .....w32g.....
    .....h32g.....
    .....h32g.....
    .....h21g.....
    .....g21g.....
    ......gg......
"""
AMPHORA = """
    .....oonn.....
    ....dwddcb....
    dcc..hffg..ccb
    d..hwh44ggg..b
    c.hw4433332g.b
    .chw33wd322gb.
    ..h33wddc21g..
    ..h333dc221g..
    ...h33cb21g...
    ...g222211g...
    ....g2111g....
    .....dccb.....
    ...dwddccba...
"""
IRON_KEY = """
    .llkk.........
    lkjjkj........
    lj..kjlkllllkk
    kj..kjkijjjjji
    kkllji....kj.k
    .jjii.....ji.i
"""
WARDEN_KEY = """
    w..w..d.......
    dd.d.dc.......
    .dwddc........
    dwbbbcc.......
    dbuutbc.d.....
    dbuttbdwwwdddw
    dbtttbcbcbbbbc
    cdbbbcb.b.dcdc
    .cccbb....d.dc
    ..cb......c..b
"""


def make_item_frame(text: str, tones: Sequence[Colour] = ()) -> Image.Image:
    """Aligns the grid `text` to the bottom centre of a frame. Digits 1 to 4 select `tones`, dark to light."""
    part = parse_grid(text, {**LEGEND, **dict(zip("1234", tones))})
    part = part.crop(part.getbbox())
    frame = Image.new("RGBA", (SIZE, SIZE), TRANSPARENT)
    paste_image(frame, part, (SIZE - part.width) // 2, SIZE - 1 - part.height)
    return frame


def animate_glint(base_image: Image.Image) -> list[Image.Image]:
    """Returns static frames, then frames in which a diagonal highlight crosses `base_image`."""
    bands = (9, 13, 17, 21)
    frames = [add_outline(base_image)] * (FRAME_COUNT - len(bands))
    for band in bands:
        frame = base_image.copy()
        for y in range(SIZE):
            for x in range(max(0, band - y), min(SIZE, band - y + 2)):
                if base_image.getpixel((x, y)) != TRANSPARENT:
                    frame.putpixel((x, y), make_emissive_colour(WHITE))
        frames.append(add_outline(frame))
    return frames


def animate_bubbles(bottle: str, liquid: Sequence[Colour], columns: Sequence[int]) -> list[Image.Image]:
    """Fills a bottle with an emissive liquid, and animates a bubble rising in each of `columns` in turn."""
    tones = [make_emissive_colour(colour) for colour in liquid]
    frames = []
    for step in range(FRAME_COUNT):
        frame = make_item_frame(bottle, tones)
        for index, x in enumerate(columns):
            y = SIZE - 2 - (step + index * FRAME_COUNT // len(columns)) % FRAME_COUNT
            if frame.getpixel((x, y)) in tones:
                frame.putpixel((x, y), tones[3])
        frames.append(add_outline(frame))
    return frames


def draw_spinning_coin() -> list[Image.Image]:
    face, turned, edge = (add_outline(make_item_frame(text)) for text in (COIN_FACE, COIN_TURNED, COIN_EDGE))
    return [face, face, face, turned, edge, turned.transpose(Image.Transpose.FLIP_LEFT_RIGHT)]


def main() -> None:
    items = {
        "coin": draw_spinning_coin(),
        "gem": animate_glint(make_item_frame(GEM, parse_ramp("6e1c58 b82c78 f05a9c ffb0cc"))),
        "goblet": animate_glint(make_item_frame(GOBLET)),
        "health_potion": animate_bubbles(ROUND_FLASK, [*SHELL[1:4], SHELL[5]], (7, 10)),
        "mana_potion": animate_bubbles(CONICAL_FLASK, parse_ramp("26307c 2f5cc4 4a9bf0 b0e8ff"), (7, 9)),
        "speed_potion": animate_bubbles(WINGED_VIAL, [*MOSS[1:], *parse_ramp("b4e05a f0ffb0")], (7, 8)),
        "strength_potion": animate_bubbles(AMPHORA, parse_ramp("46205e 7c35a0 b85ad0 f0b0f0"), (5, 9)),
        "iron_key": animate_glint(make_item_frame(IRON_KEY)),
        "warden_key": animate_glint(make_item_frame(WARDEN_KEY)),
    }
    for name, frames in items.items():
        save_sprite_image(name, make_sheet([frames]))


if __name__ == "__main__":
    main()
