"""The snuffer: a hunched moth imp that puts braziers out with a long candle-snuffer."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import BONE, FIRE, OUTLINE, make_emissive_colour, make_sheet, parse_ramp, save_sprite_image
from assets.lib.sprite_rig import IRON, FrameCompositor, Part, PartFactory, Point, add_offset, make_legend
from assets.undead.draw_skeleton import GLINT

FRAME_SIZE = (68, 44)
ANCHOR = (34, 40)

DUST = parse_ramp("34222e 63403e 9c6a58 d0a078 f4dcb0")
EYES = [make_emissive_colour(colour) for colour in parse_ramp("c02890 ff64c8 ffe0f4")]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("12345", DUST), **make_legend("abcw", BONE), **make_legend("DEF", EYES),
    **make_legend("pqrst", IRON[1:]),
    "y": FIRE[0],
})

HEAD = make_part((4, 6), """
    ..233332..
    .22222332.
    21DEE122DE
    21EFFE1DEF
    11EFED1DEE
    11DDD111D.
    .1111w1w..
""")
HEAD_DARK = HEAD.replace_colours(dict(zip(EYES, (OUTLINE, OUTLINE, DUST[1]))))
FEELER = make_part((5, 6), """
    55.5..
    .5554.
    4.5545
    .4454.
    ..3.4.
    .....4
    .....3
""")
RUFF = make_part((6, 4), """
    ...c.ww.w....
    ..cwwwwwwwc..
    cwwwwcwwwwwc.
    .cwcwwwwcwwwc
    bccwcwwcwwcwc
    .bbccbccbccb.
    ..b.bc.bc.b..
""")
ABDOMEN = make_part((5, 6), """
    ...23332.
    ..2344432
    .11122221
    .3444332.
    1122211..
    34332....
    221......
""")
WING = make_part((12, 1), """
    ........4455.
    ......4455443
    ....445543332
    ...4543323332
    ..45311133232
    .4531yy113232
    .4431y5y1322.
    45333111323..
    4432333323...
    343234323....
    .5.443432....
    ...5.45.4....
""")
WING_SPREAD = WING.flip_image_vertically()
CONE = make_part((4, 0), """
    ....y....
    ....t....
    ...tsr...
    ...tsr...
    ..ttsrq..
    ..tssrq..
    .ttssrqq.
    .tssrrqp.
    ttsssrrqq
    ypooooopy
    .yyyyyyy.
""")
HAND = make_part((1, 1), """
    43
    32
""")
SMOKE = make_part((2, 2), """
    .bbb.
    bccba
    abba.
""")


@dataclass(frozen=True)
class Pose:
    """The pole runs from its butt to its tip, and the cone hangs `crook` pixels beyond."""

    body: Point = (0, 0)
    lean: int = 0
    nod: int = 0
    head: Part = HEAD
    wing: Part = WING
    feet: tuple[Point, Point] = ((-3, 0), (2, 0))
    butt: Point = (5, -1)
    tip: Point = (18, -25)
    crook: int = 2
    cone: Part = CONE
    trail: tuple[int, int] | None = None
    smoke: tuple[Point, ...] = ()
    glint: bool = False


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    chest = add_offset(pose.body, (pose.lean, -10))
    head = add_offset(chest, (3 + pose.lean // 2, pose.nod - 1))
    grip = ((3 * pose.butt[0] + pose.tip[0]) // 4, (3 * pose.butt[1] + pose.tip[1]) // 4)
    if pose.trail:
        figure.draw_smear((5, -14), (20, 20), pose.trail, 4)
    for hip, foot in zip((-2, 1), pose.feet):
        figure.draw_limb((add_offset(pose.body, (hip, -5)), add_offset(foot, (-1, -2)), foot, add_offset(foot, (2, 0))),
                         DUST[3:4])
    figure.draw_part(pose.wing.shear_rows(3), add_offset(chest, (-1, -5)))
    figure.draw_part(ABDOMEN, add_offset(pose.body, (-1, -2)))
    figure.draw_part(pose.wing, add_offset(chest, (-3, -3)))
    hook = add_offset(pose.tip, (pose.crook, 0))
    figure.draw_limb((pose.butt, pose.tip, hook), (FIRE[0],))
    figure.draw_part(RUFF, chest)
    figure.draw_part(FEELER.shear_rows(-pose.nod), add_offset(head, (-1, -7)))
    figure.draw_part(FEELER.flip_image_horizontally().shear_rows(pose.nod), add_offset(head, (2, -7)))
    figure.draw_part(pose.head, head)
    figure.draw_limb((add_offset(chest, (0, 3)), grip), DUST[2:3])
    figure.draw_part(HAND, grip)
    figure.draw_part(pose.cone, hook)
    if pose.glint:
        figure.draw_part(GLINT, add_offset(hook, (4, 2)), outline=False)
    for puff in pose.smoke:
        figure.draw_part(SMOKE, puff, outline=False)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(0, sink), nod=nod, wing=WING.shear_rows(-nod), tip=(18, -25 + nod)))
        for sink, nod in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]


def draw_walk() -> list[Image.Image]:
    stride = ((3, 0), (0, 0), (-3, -1), (-4, -2), (0, -3), (2, -2))
    return [
        draw_frame(Pose(body=(0, bob), lean=1, nod=step % 3 // 2,
                        wing=(WING, WING_SPREAD, WING.shear_rows(3))[step % 3],
                        feet=(add_offset(stride[step], (-2, 0)), add_offset(stride[(step + 3) % 6], (1, 0))),
                        butt=(5, -2 + bob), tip=(20, -23 - bob)))
        for step, bob in enumerate((1, -1, -1) * 2)
    ]


def draw_windup() -> list[Image.Image]:
    raised = Pose(body=(-1, -2), lean=-1, nod=-1, wing=WING_SPREAD, butt=(10, -8), tip=(9, -36), crook=6)
    return [
        draw_frame(Pose(body=(0, 1), nod=1, butt=(6, -2), tip=(16, -27))),
        draw_frame(replace(raised, body=(0, -1), butt=(8, -6), tip=(14, -33))),
        draw_frame(raised),
        draw_frame(replace(raised, lean=-2, butt=(11, -10), tip=(5, -38), cone=CONE.shear_rows(2))),
        draw_frame(replace(raised, lean=-2, butt=(11, -11), tip=(4, -39), glint=True)),
    ]


def draw_attack() -> list[Image.Image]:
    down = Pose(body=(1, 1), lean=2, nod=1, feet=((-5, 0), (4, 0)), butt=(-1, -4), tip=(21, -10))
    return [
        draw_frame(replace(down, wing=WING_SPREAD, butt=(2, -4), tip=(22, -20), cone=CONE.shear_rows(-2),
                           trail=(-95, -15))),
        draw_frame(replace(down, trail=(-50, 10), smoke=((16, 0), (30, 0)))),
        draw_frame(replace(down, body=(1, 2), smoke=((15, -3), (31, -4)))),
        draw_frame(Pose(lean=1, butt=(3, -2), tip=(21, -18), smoke=((23, -3),))),
    ]


STRUCK = Pose(body=(-2, -1), lean=-2, nod=-2, head=HEAD_DARK, wing=WING_SPREAD, butt=(3, -3), tip=(16, -27),
              cone=CONE.shear_rows(-3), smoke=((-14, -6),))


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(body=(-1, 1), lean=-1, nod=1))]


def draw_corpse(height: int, smoke: tuple[Point, ...]) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_limb(((-4, 2), (17, -2 - 2 * height)), (FIRE[0],))
    figure.draw_part(CONE.rotate_quarter_turns(3), (15, -3 - 2 * height))
    figure.draw_part(RUFF, (0, -3 - height))
    figure.draw_part(WING, (-2, -9 - 2 * height))
    figure.draw_part(FEELER.flip_image_horizontally(), (7, -6 - height))
    figure.draw_part(HEAD_DARK, (4, -height))
    for puff in smoke:
        figure.draw_part(SMOKE, puff, outline=False)
    return figure.image


def draw_death() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(replace(STRUCK, body=(-1, 3), lean=1, nod=2, butt=(1, -1), tip=(20, -18))),
            draw_corpse(2, ((-8, -13), (5, -16))), draw_corpse(0, ((-11, -16), (8, -19), (-1, -14))),
            draw_corpse(0, ((0, -19),)), draw_corpse(0, ())]


if __name__ == "__main__":
    save_sprite_image(
        "snuffer",
        make_sheet([pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_hurt, draw_death)]))
