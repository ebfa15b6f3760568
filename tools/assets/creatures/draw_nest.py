"""The nest: a mound of barnacles and glowing eggs, which disgorges monsters."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import BONE, MOSS, OUTLINE, make_emissive_colour, make_sheet, parse_ramp, save_sprite_image
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, make_legend

FRAME_SIZE = (40, 39)
ANCHOR = (20, 34)

FLESH = parse_ramp("2e2038 54344e 80505e ac7874")
SPAWN = [make_emissive_colour(colour) for colour in parse_ramp("8c1c50 e0407c ff8ca0 ffe0d0")]
BRIGHTER_COLOURS = dict(zip(SPAWN, SPAWN[1:]))
SPENT = dict(zip(SPAWN, (OUTLINE, *FLESH)))

make_part = PartFactory({
    "o": OUTLINE, **make_legend("1234", FLESH), **make_legend("abcw", BONE), **make_legend("efg", MOSS),
    **make_legend("ABCD", SPAWN),
})

MOUND = make_part((13, 9), """
    ........3344443332........
    ......33443333333222......
    ....334433233332332222....
    ...34433323343322322322...
    ..3433232233332232223221..
    .33323322A23322A222222221.
    .2332322322A22A2232221221.
    23g22232222322222222122g11
    2gf2122212222212212211ff11
    ef.11212211211121111e11.fe
    e...111.e11111f111.11....e
    .......ef..11.e...........
""")
CONE = make_part((6, 11), """
    ...w.ww.c....
    ..wwcwwcwcb..
    .wwooooooobb.
    .woDCoooDCob.
    .coCBoooCBoa.
    .cwbwwbwcbba.
    .wwbwcbcbbba.
    .wcbwcbccaba.
    cwbcwcabcabaa
    wcbccbabbaaba
    cb.cb.3ba.2a.
""")
CONE_GAPING = make_part((7, 13), """
    .w...w..w...c..
    .ww.cw..wc.cb..
    .wwAABBBBAAcb..
    .cwABCDDCBAba..
    .cwABCDDCBAba..
    ..wcABBBBAcba..
    ..cwwcwwccbba..
    .cwwBwwBcbAcba.
    .wwcBwcBccAbba.
    cwcBcwcBbcbAbaa
    wwcAwwcAbcbAaba
    wcb.ccb3bba2aba
    cb..cb.3.ba..a.
""")
STUMP = make_part((6, 4), """
    .w........b..
    .wc.oooo.cba.
    cwboo11oocbaa
    wcbcwoocbaaba
    cb.cb.cba.2a.
""")
BARNACLE = make_part((3, 5), """
    ..wwc..
    .woAob.
    .woocb.
    wcwcbba
    wbcbcaa
    cbcabaa
""")
LIMPET = make_part((1, 2), """
    .wc.
    coob
    cbba
""")
EGG = make_part((2, 4), """
    .BCB.
    BDCCB
    CCACB
    BCAAB
    .BBA.
""")
EGG_SWOLLEN = make_part((3, 6), """
    ..BCB..
    .CDDCB.
    BDDCCCB
    BCCBACB
    BCCAACB
    ABCCCBA
    .AABBA.
""")
ROE = make_part((1, 2), """
    .C.
    CDB
    BBA
""")
HUSK = make_part((2, 2), """
    4...3
    43o23
    .332.
""")
GOUT = make_part((4, 9), """
    ...CDC...
    B.CDDDC.B
    ..CDDDC..
    ...CDC...
    .B.CDC.B.
    .C.CDC.C.
    ..BCDCB..
    ..BCDCB..
    .BCDDDCB.
    .BCDDDCB.
""")

CLUTCH = ((-6, -8), (7, -5), (-2, 0), (3, 1), (-11, -1))


@dataclass(frozen=True)
class Pose:
    """`swollen` contains indices into the clutch, and `spray` is how far the spawn has flown."""

    rise: int = 0
    lean: int = 0
    cone: Part = CONE
    swollen: tuple[int, ...] = ()
    egg: Part = EGG
    bright: bool = False
    spray: int = 0


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    bulge = max(0, pose.rise) // 2
    figure.draw_part(BARNACLE, (7 + bulge, -9 - bulge))
    figure.draw_part(BARNACLE.flip_image_horizontally(), (-10, -6 - bulge))
    figure.draw_part(MOUND, (0, 1))
    figure.draw_part(MOUND.shear_rows(pose.lean), (0, -bulge), outline=False)
    figure.draw_part(pose.cone.shear_rows(pose.lean), (0, -6 - pose.rise))
    for index, (x, y) in enumerate(CLUTCH):
        figure.draw_part(EGG_SWOLLEN if index in pose.swollen else pose.egg, (x, y - (bulge if y < -3 else 0)))
    figure.draw_part(BARNACLE, (9, 2))
    figure.draw_part(LIMPET, (-7, 1))
    if pose.spray == 1:
        figure.draw_part(GOUT, (0, -16 - pose.rise), outline=False)
    if pose.spray:
        for x, y in (((-6, -25), (6, -26)), ((-9, -27), (0, -31), (9, -28)), ((-14, -19), (2, -27), (14, -21)),
                     ((-16, -7), (5, -16), (17, -9)))[pose.spray - 1]:
            figure.draw_part(ROE, (x, y))
    return Part(figure.image, ANCHOR).replace_colours(BRIGHTER_COLOURS).image if pose.bright else figure.image


ALL_EGGS = tuple(range(len(CLUTCH)))
STRAINING = Pose(rise=4, cone=CONE_GAPING, swollen=ALL_EGGS)


def draw_idle() -> list[Image.Image]:
    beats = ((0, ()), (0, (2,)), (1, (0, 2)), (1, (0, 1)), (1, (1, 3)), (0, (3,)))
    return [draw_frame(Pose(rise=rise, swollen=swollen)) for rise, swollen in beats]


def draw_windup() -> list[Image.Image]:
    return [draw_frame(pose) for pose in (
        Pose(rise=-1), Pose(rise=1, swollen=(0, 1)), Pose(rise=2, lean=1, swollen=ALL_EGGS),
        replace(STRAINING, lean=-1),
        replace(STRAINING, bright=True),
    )]


def draw_cast() -> list[Image.Image]:
    return [draw_frame(pose) for pose in (
        replace(STRAINING, rise=3, bright=True, spray=1), Pose(rise=1, cone=CONE_GAPING, spray=2),
        Pose(rise=-2, cone=CONE_GAPING, spray=3), Pose(rise=-1, spray=4), Pose(),
    )]


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(Pose(rise=-2, lean=-2, egg=ROE, bright=True)), draw_frame(Pose(rise=-1, lean=1))]


def draw_death() -> list[Image.Image]:
    burst = Pose(rise=-1, cone=STUMP, egg=HUSK)
    return [draw_frame(replace(STRAINING, bright=True)),
            draw_frame(replace(STRAINING, egg=HUSK, swollen=(1, 2), spray=1)),
            *(draw_frame(replace(burst, spray=spray)) for spray in (2, 3, 4)),
            Part(draw_frame(burst), ANCHOR).replace_colours(SPENT).image]


if __name__ == "__main__":
    save_sprite_image("nest",
                      make_sheet([pose() for pose in (draw_idle, draw_windup, draw_cast, draw_hurt, draw_death)]))
