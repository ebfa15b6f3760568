"""The garden's ground, plants, fruit and urchins, and what they and the king throw."""

import math
from random import Random

from PIL import Image

from assets.lib.pixels import OUTLINE, make_emissive_colour, make_sheet, parse_colour, parse_ramp, paste_image
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, make_legend
from assets.lib.textures import TEXTURE_SIZE, make_noise, mix_colours
from kelp import AMBER, DEEP, GREEN, KelpFigure, save_sprite_image

VIOLET = parse_ramp("24123c 48206c 7438a0 a860cc e0a8f0")
GLOW = [make_emissive_colour(colour) for colour in parse_ramp("1c8c6c 48d890 b0ffd0")]
EMBER = [make_emissive_colour(colour) for colour in parse_ramp("e0602c ffb040 fff0b0")]

make_part = PartFactory({"o": OUTLINE, **make_legend("12345", VIOLET), **make_legend("ABC", GLOW),
                         **make_legend("EFG", EMBER), **make_legend("abcde", GREEN), "w": parse_colour("f7efd6")})

URCHIN = make_part((6, 6), """
    ....34433....
    ..344543432..
    .34543443232.
    .44344332322.
    3454oo333oo21
    3434GFo3oGF21
    4343FFE2oFE21
    33432oo22o211
    .33232oooo21.
    .2322owowo11.
    ..221211111..
    ....11111....
""")
URCHIN_SHUT = URCHIN.replace_colours(dict.fromkeys(EMBER, VIOLET[0]))
GRAPES = make_part((6, 13), """
    ...ed...dd..
    ..edcd.dcb..
    ...cbbdcb...
    ...CB.cCB...
    ..CBBACBBA..
    ..BBAABBAA..
    .CBoACBoACB.
    CBBACBBACBBA
    BBAABBAABBAA
    .AACBAACBAA.
    ..CBBACBBA..
    ..BBACBBAA..
    ...ACBBAA...
    .....BAA....
""")
GLINT = make_part((1, 1), ".C. CCC .C.")
BERRY = make_part((1, 1), "CB. BBA .A.")
SPINE = make_part((6, 1), "233344F...... 3445555FFGGGG 122233E......")
SPORES = (
    make_part((4, 4), "....F.... .E.EFE.E. ..FGGFE.. .EGGGGFE. FFGGGGFFF .EFGGFFE. ..EFFFE.. .E.EFE.E. ....F...."),
    make_part((4, 4), "......... .F.EEE.F. ..FGGFF.. .EGGGGFE. .EGGGGFE. .EFGGFFE. ..FFFFF.. .F.EEE.F. ........."),
)


def draw_kelp_bed() -> Image.Image:
    """Fronds combed flat by the current, kept dull so that whatever stands on them reads."""
    random = Random(7)
    patches = make_noise(random, 16, 16)
    tangle = KelpFigure((2 * TEXTURE_SIZE, 2 * TEXTURE_SIZE), (TEXTURE_SIZE // 2, TEXTURE_SIZE // 2))
    starts = [(x + random.randrange(10), y + random.randrange(6))
              for y in range(0, TEXTURE_SIZE, 7) for x in range(0, TEXTURE_SIZE, 16)]
    random.shuffle(starts)
    image = Image.new("RGBA", (TEXTURE_SIZE, TEXTURE_SIZE), DEEP[1])
    for x, y in starts:
        tones = random.choice((DEEP, DEEP, DEEP, GREEN, GREEN, AMBER if patches(x, y) > 0.6 else DEEP))
        bend = random.choice((-6, 6))
        tangle.draw_frond(((x, y), (x + 8, y - 3 + bend), (x + 15, y - 6 - bend), (x + 23, y - 8)), 2.6,
                          [mix_colours(tone, DEEP[2], 0.35 if tones is DEEP else 0.6) for tone in tones],
                          random.random())
    for x in (-TEXTURE_SIZE, 0, TEXTURE_SIZE):
        for y in (-TEXTURE_SIZE, 0, TEXTURE_SIZE):
            paste_image(image, tangle.image, x - TEXTURE_SIZE // 2, y - TEXTURE_SIZE // 2)
    return image


def draw_kelp_stalk(phase: float) -> Image.Image:
    weed, plant = KelpFigure((36, 48), (18, 44)), KelpFigure((36, 48), (18, 44))
    for index, (across, height, tones) in enumerate(((-8, 27, DEEP), (9, 31, GREEN), (-2, 41, GREEN), (4, 20, AMBER))):
        wave = 3 * math.sin(phase * math.tau + index * 1.3)
        plant.draw_frond(((across / 3, 0), (across - wave, -height * 0.35), (across / 2 + wave, -height * 0.7),
                          (across + wave, -height)), 2.6, tones, phase + index / 3)
    weed.draw_figure(plant)
    for x, y in ((-4, -9), (5, -22), (-2, -28)):
        weed.draw_part(BERRY, (x + round(math.sin(phase * math.tau + y)), y))
    return weed.image


def draw_kelp_snare(height: int, curl: float) -> Image.Image:
    """Fronds that burst from the floor in a ring and close over it."""
    weed = KelpFigure((56, 64), (28, 46))
    for degrees in (250, 300, 200, 350, 150, 40, 95):
        x, y = 17 * math.cos(math.radians(degrees)), 12 * math.sin(math.radians(degrees))
        blade = KelpFigure((56, 64), (28, 46))
        blade.draw_frond(((x, y), (x * 1.4, y - height * 0.5), (x * (1.2 - curl / 2), y - height),
                          (x * (1.2 - curl), y - height * (1 - curl / 6))),
                         2.8, AMBER if degrees % 100 == 50 else GREEN, curl)
        weed.draw_figure(blade)
    return weed.image


def draw_sea_grapes(step: int) -> Image.Image:
    figure = FrameCompositor((16, 18), (8, 16))
    figure.draw_part(GRAPES, (0, -1 if step in (2, 3, 4) else 0))
    if step < 2:
        figure.draw_part(GLINT, (-3 + 5 * step, -9 + 3 * step), outline=False)
    return figure.image


def draw_urchin(spines: float, position: Point = (0, 0), turn: float = 0, body: Part = URCHIN,
                hot: bool = False) -> Image.Image:
    figure = FrameCompositor((36, 36), (18, 27))
    x, y = position[0], position[1] - 7
    for index in range(16):
        angle = (index + turn) * math.tau / 16
        length = 5 + spines * (1 if index % 2 else 0.65)
        middle, tip = ((x + round(math.cos(angle) * reach), min(2, y + round(math.sin(angle) * reach)))
                       for reach in (length - 2, length))
        figure.draw_limb(((x, y), tip), (VIOLET[2 + index % 2],), outline=False)
        figure.draw_limb((middle, tip), (EMBER[1] if hot else VIOLET[3 + index % 2],), outline=False)
    whole = FrameCompositor((36, 36), (18, 27))
    whole.draw_part(Part(figure.image, figure.anchor), (0, 0))
    whole.draw_part(body, (x, y), outline=False)
    return whole.image


def draw_urchin_poses() -> list[list[Image.Image]]:
    husk = URCHIN_SHUT.replace_colours(dict(zip(VIOLET[1:], parse_ramp("35324b 5c5566 948a8c cfc3ac"))))
    return [
        [draw_urchin(spines) for spines in (6, 7, 7, 6)],
        [draw_urchin(6.5, (0, -(step % 2)), step / 2) for step in range(4)],
        [draw_urchin(5), draw_urchin(3.5, (0, 1)), draw_urchin(3, (-1, 1), hot=True), draw_urchin(3, (1, 1), hot=True)],
        [draw_urchin(10, (0, -2), hot=True), draw_urchin(8, (0, -1)), draw_urchin(5)],
        [draw_urchin(4, (-2, 0), 0.5, URCHIN_SHUT), draw_urchin(6, (-1, 0))],
        [draw_urchin(9, (0, -3), 0, URCHIN_SHUT), draw_urchin(5, (-1, -4), 1, URCHIN_SHUT),
         draw_urchin(2, (-2, -1), 0, husk), draw_urchin(0, (-2, 2), 0, husk)],
    ]


def draw_single_part(piece: Part) -> Image.Image:
    figure = FrameCompositor((piece.image.width + 2, piece.image.height + 2), (piece.pivot[0] + 1, piece.pivot[1] + 1))
    figure.draw_part(piece, (0, 0))
    return figure.image


def main() -> None:
    snare = ((7, 0), (22, 0), (33, 0.1), (32, 0.6), (28, 1.1), (20, 1.1), (12, 0.7), (5, 0.3))
    save_sprite_image("kelp_bed", draw_kelp_bed())
    save_sprite_image("kelp_stalk", make_sheet([[draw_kelp_stalk(step / 8) for step in range(8)]]))
    save_sprite_image("kelp_snare", make_sheet([[draw_kelp_snare(height, curl) for height, curl in snare]]))
    save_sprite_image("kelp_spore", make_sheet([[draw_single_part(spore) for spore in SPORES]]))
    save_sprite_image("sea_grapes", make_sheet([[draw_sea_grapes(step) for step in range(6)]]))
    save_sprite_image("urchin", make_sheet(draw_urchin_poses()))
    save_sprite_image("urchin_spine", draw_single_part(SPINE))


if __name__ == "__main__":
    main()
