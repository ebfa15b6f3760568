"""The lost treasure: a great gilded chest that is beaten until it bursts."""

import random

from PIL import Image

from assets.bosses.draw_breakwater import GOLD
from assets.effects.draw_effects import draw_ray, make_blank_image
from assets.lib.pixels import (
    BONE, FIRE, OUTLINE, SHELL, WATER, make_emissive_colour, make_sheet, parse_ramp, paste_image, save_sprite_image,
)
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (80, 72)
ANCHOR = (40, 58)

SHINE = [make_emissive_colour(colour) for colour in (*parse_ramp("b06424"), *FIRE)]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("12345", GOLD), **make_legend("pqrs", SHELL[:4]), **make_legend("EFGH", SHINE),
    **make_legend("bcw", BONE[1:]), **make_legend("ABC", [make_emissive_colour(colour) for colour in WATER]),
    **make_legend("XYZ", [make_emissive_colour(colour) for colour in parse_ramp("b82c78 f05a9c ffb0cc")]),
})

LID = make_part((20, 17), """
    ...............5...55...4...............
    ...............44.4554.33...............
    ....3444444444434454433332333333332.....
    ..34554qqqqq4543344BC33324432qqqq3432...
    .34554rrrrrr45432333322224432rrqqq3432..
    .4554rssssssr543rsssssssr4432srrrrq3432.
    34543ssrrssss543ssssrrsss4432ssrrrq34332
    45w43rrrrrrrr5w3rrrrrrrrr4w32rrrrrq34c32
    45b43qqqqqqqq5b3qqqqqqqqq4b32qqqqqp34b32
    45443rr4rr4rr543rrrr44rrr4432r3rr3q33332
    45443r4r44r4r443rr45543rr4332r3333q33322
    44433rrrrrrrr443r4545343r4332qqqqqq33322
    44w33qqqqqqqq4w3q4454333q3c22pppppp33c22
    44b33qqqqqqqq4b3qq444433q3b22qqqqpp32b21
    34333pppppppp333ppp3332pp3322pppppp32221
    4555554555455545555455545444434443444332
    3443343334333433343334333332332223222221
    1222222222222222222222222222211111111111
""")
BOX = make_part((20, 16), """
    4555544444444444444444444444444433344332
    3443333333333333333333333333333322233221
    44433pppppppppppppppppppppppppppppp33322
    45w43qqqqqqqqqqqqqqqqqqqqqqqqqqqqqp33c22
    45b43r44rrrr44rrrrrrrrrrrr33rrqq33q33b22
    45443r4rrrrrr4rrrrrrrrrrrr3rrrqqq3q33322
    45443rrrrCBrrrrrrrrrrrrrrrrrrCBqqqq33322
    44433qqqqBAqqqqqqqqqqqqqqqqqqBApppp33322
    44433r4rrrrrr4rrrrrrrrrrrr3rrqqqq3q33222
    44w33q33qqqq33qqqqqqqqqqqq22qqqq22p32c21
    44b334qqqqqqqqqqqqqqqqqqqqqqqqqqpp332b21
    4433344pppppppppppppppppppppppppp3332221
    4555554554554554554554544544434434443332
    3443333333333333333333333332232222332221
    .34432211111111111111111111111111233321.
    4545432..........................3434322
    3232321..........................2121211
""")
LOCK = make_part((6, 4), """
    ...455443...
    .4554554433.
    455BCCCBB332
    45BCHCCBBA32
    44BCCCBBAA32
    344BBBBAA322
    .3444333322.
    .3454oo4332.
    ..344oo332..
    ..3443o322..
    ...343322...
    .....32.....
""")
LID_OPEN = make_part((20, 17), """
    ...3455555455545555455545444434443432...
    .34543333333333333333333333333333333332.
    3454pppppppppppppppppppppppppppppppp3332
    4543pqqqpqqqqpqqqqpqqqqpqqqqpqqqqpqp2332
    45w3qqqpqpqqpqpqqpqpqqpqpqqpqpqqpqpp2c32
    45b3qqpq3qppq3qppq3qppq3qppq3qppq3qp2b32
    4543qqrqrqrrqrqrrqrqrrqrqrrqrqrrqqqp2332
    4543qrrrqrrrrqrrrrqrrrrqrrrrqrrrrqqq2332
    4543rrrqrqrrqrqrrqrqrrqrqrrqrqrrqrqq2332
    45w3rrqr4rqqr4rrrs4srrs4sqqr4rqqr4rq2c32
    45b3rrrrsrssssssssssssssssssrsrrrqrq2b32
    4543rrsssssssssssssssssssssssssrrrrq2332
    4543rsssssssssssssssssssssssssssssrr2332
    4543ssssssssssssssssssssssssssssssrr2332
    4543ssssssssssssssssssssssssssssssrr2332
    4543ssssssssssssssssssssssssssssssrr2332
    4543ssssssssssssssssssssssssssssssrr2332
    4543ssssssssssssssssssssssssssssssrr2332
""")
CROWN = make_part((5, 6), """
    H....H....G
    GG..GHG..GF
    GHGGHXGGGFF
    GHGGXYXGGFF
    FGGGGXGGFFE
    EFFFFFFFEEE
""")
COIN = make_part((2, 1), ".GHG. GHGGF EFFFE .EEE.")
SHADED_COIN = make_part((2, 1), ".FFF. FFFFE .EEE.")
FALLEN_COIN = make_part((2, 1), ".GHG. GHGGF .FFE.")
TUMBLING = (COIN, make_part((1, 2), ".GG. GHGF GHGF .FF."), make_part((0, 2), "HG HF GF GE"))
GEMS = (make_part((2, 2), ".ZYY. ZZYYX .YYX. ..X.."), make_part((2, 2), ".CCB. CHCBA .CBA. ..A.."))
STARS = (make_part((1, 1), ".G. GHG .G."), make_part((3, 3), "...G... ...H... ..GHG.. GHHHHHG ..GHG.. ...H... ...G..."))
SEAM = make_part((19, 0), "FGGHHGGFGHHHHGGGGHHHHGGGHHHHGFGGHHGGGF")


def make_heap(half_width: int, height: int) -> Part:
    """Piles coins into a mound, from its top down."""
    rng = random.Random(half_width)
    figure = FrameCompositor((2 * half_width + 8, height + 6), (half_width + 4, height + 2))
    for y in range(-height, 1, 2):
        reach = round(half_width * ((y + height + 1) / (height + 1)) ** 1.2)
        for x in range(-reach, reach + 1, 3):
            figure.draw_part(SHADED_COIN, (x, y + 1), outline=False)
    for y in range(-height, 1, 3):
        reach = round(half_width * ((y + height + 1) / (height + 1)) ** 1.2)
        for x in range(-reach, reach + 1, 5):
            figure.draw_part(COIN, (x + rng.randint(0, 1), y - rng.randint(0, 1)), outline=False)
    return Part(figure.image, figure.anchor)


def draw_closed_chest(jolt: Point = (0, 0), gap: int = 0, star: tuple[int, Point] | None = None) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    rim = add_offset(jolt, (0, -12))
    figure.draw_part(BOX, add_offset(jolt, (0, 5)))
    figure.draw_part(LID, add_offset(rim, (0, -gap)))
    for row in range(gap):
        figure.draw_part(SEAM, add_offset(rim, (0, -row)), outline=False)
    figure.draw_part(LOCK, rim)
    if star:
        figure.draw_part(STARS[star[0]], star[1], outline=False)
    return figure.image


def draw_burst(age: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(LID_OPEN, (0, -13 - (4, 2, 0, 1, 0, 0, 0)[age]))
    beams = make_blank_image(FRAME_SIZE[0], 2 * (ANCHOR[1] - 16))
    for index in range(7) if age < 5 else ():
        draw_ray(beams, SHINE[2:], -2.65 + index * 0.36, 6 + age * age * 1.5, 42 - abs(index - 3) - index % 2 * 8,
                 3 - age * 0.6)
    paste_image(figure.image, beams, 0, 0)
    figure.draw_part(make_heap(16, 9), (0, -12))
    figure.draw_part(CROWN, (1, -20 - (8, 14, 16, 13, 6, 0, 0)[age]))
    figure.draw_part(GEMS[0], (-8, -15), outline=False)
    figure.draw_part(GEMS[1], (9, -15), outline=False)
    figure.draw_part(BOX, (0, 5))
    if age:
        spill = min(age, 5)
        for half_width, height, position in ((3 + spill, spill + 1, (-20, 5)), (2 + spill, spill, (22, 5)),
                                             (2 * spill + 1, 4 * spill - 2, (3, 7))):
            figure.draw_part(make_heap(half_width, height), position)
    rng = random.Random(3)
    for index in range(12):
        along = min(1, (age + 1) / rng.choice((5, 6, 7)))
        x, floor, arc = (index - 5.5) * 6.2, rng.randint(6, 10), rng.randint(20, 42)
        y = -18 + (floor + 18) * along - 4 * arc * along * (1 - along)
        loot = GEMS[index % 2] if index % 5 == 2 else FALLEN_COIN if along == 1 else TUMBLING[(index + age) % 3]
        figure.draw_part(loot, (round(x * along), round(y)))
    if age > 4:
        for size, position in ((age % 2, (-11, -21)), (1 - age % 2, (8, -28)), (0, (23, -2))):
            figure.draw_part(STARS[size], position, outline=False)
    return figure.image


def main() -> None:
    glints = ((-16, -24), (-2, -14), (16, -12))
    idle = [draw_closed_chest(star=None if size is None else (size, position)) for position in glints
            for size in (None, 0, 1, 0)]
    hurt = [draw_closed_chest((-2, -2), 3), draw_closed_chest((1, 0), 1), draw_closed_chest()]
    death = [draw_closed_chest((-1, 0), 1), draw_closed_chest((2, -1), 2), draw_closed_chest((-2, -3), 4),
             *(draw_burst(age) for age in range(7))]
    save_sprite_image("hoard", make_sheet([idle, hurt, death]))


if __name__ == "__main__":
    main()
