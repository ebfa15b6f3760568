"""The archer: a skeleton in a green hood, with a longbow."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import (BONE, FIRE, MOSS, OUTLINE, SHELL, WOOD, make_emissive_colour, make_sheet, parse_ramp,
                               save_sprite_image)
from assets.lib.sprite_rig import IRON, SMEAR, FrameCompositor, Part, PartFactory, Point, add_offset, make_legend
from assets.undead.draw_skeleton import GLINT, HAND, RIBS, SKULL_DARK, STRIDE, draw_leg

FRAME_SIZE = (56, 37)
ANCHOR = (28, 30)

EYES = [make_emissive_colour(SHELL[3]), make_emissive_colour(FIRE[0])]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("abcw", BONE), **make_legend("456", IRON[3:]), **make_legend("klmn", WOOD),
    **make_legend("rs", SHELL[2:4]),
    **make_legend("efgh", MOSS[:1] + parse_ramp("357a3e 62ac48 a8d86a")), **make_legend("YZ", EYES),
})

HOOD = make_part((9, 11), """
    ......gghhh.....
    ...ffgghhhhhh...
    .fffggggggghhhh.
    ffeefggggffffghh
    fe.efgggfeeeeeeg
    e..efggfeccccccf
    ...efgfeooowwoo.
    ...efgfeoZZwwoZ.
    ...effgeoYZcwoY.
    ....efgebccwowc.
    ....effgebwwww..
    .....effewawaw..
""")
HOOD_DARK = HOOD.replace_colours({colour: OUTLINE for colour in EYES})
CAPE = make_part((6, 0), """
    ..fgghgggggf.
    .fgghggfgnfgf
    efgfggfe...ef
    ef.ef.e......
""")
CLOAK = make_part((7, 0), """
    ...effff
    ..effffe
    ..efgffe
    .efgfefe
    .efgfefe
    effgeffe
    effeefee
    ef.eef.e
    e...e...
""")
KILT = make_part((4, 0), """
    lmmmnnml
    .fggfgf.
    .f.fg.f.
""")
QUIVER = make_part((5, 9), """
    ..s.....
    s.rs....
    rs.c....
    .rcc.n..
    ..cnnm..
    ..nmml..
    ...mmll.
    ...nnml.
    ....mmll
    ....mll.
""")
BOW_LIMB = make_part((5, 12), """
    w......
    cn.....
    .nm....
    ..nm...
    ...nm..
    ...nm..
    ....nm.
    ....nm.
    ....nm.
    .....nm
    .....nm
    .....cb
    .....ll
""")
ARROW = make_part((0, 1), """
    ss...............65..
    .rrnnnnnnnnnnnnnn6666
    rr...............54..
""")


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    lean: int = 0
    nod: int = 0
    hood: Part = HOOD
    flutter: int = 0
    feet: tuple[Point, Point] = ((-4, 0), (3, 0))
    grip: Point = (13, -13)
    hand: Point = (-6, -8)
    bend: int = 0
    twang: int = 0
    nocked: bool = False
    glint: bool = False


def draw_bow(figure: FrameCompositor, grip: Point, bend: int, nock: Point) -> None:
    limb = BOW_LIMB.shear_rows(-bend)
    figure.draw_part(limb, grip)
    figure.draw_part(limb.flip_image_vertically(), grip)
    tips = [add_offset(grip, (-5 - bend, y)) for y in (-11, 11)]
    figure.draw_limb((tips[0], nock, tips[1]), (BONE[1],), outline=False)


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    chest = add_offset(pose.body, (pose.lean, -14))
    grip, hand = add_offset(pose.body, pose.grip), add_offset(pose.body, pose.hand)
    figure.draw_part(CLOAK.shear_rows(pose.flutter), add_offset(chest, (-2 - pose.flutter, 1)))
    figure.draw_part(QUIVER, add_offset(chest, (-7, 2)))
    for hip, foot in zip((-2, 1), pose.feet):
        draw_leg(figure, add_offset(pose.body, (hip, -7)), foot)
    figure.draw_limb((add_offset(chest, (3, 1)), grip), (BONE[2],))
    figure.draw_part(RIBS.shear_rows(pose.lean), add_offset(pose.body, (0, -8)))
    figure.draw_part(KILT, add_offset(pose.body, (0, -7)))
    figure.draw_limb((add_offset(chest, (-4, 1)), add_offset(hand, (-4, 1) if pose.nocked else (-1, -2)), hand),
                     (BONE[2],))
    figure.draw_part(CAPE, add_offset(chest, (0, -1)))
    figure.draw_part(pose.hood, add_offset(chest, (pose.lean // 2, -3 + pose.nod)))
    draw_bow(figure, grip, pose.bend, hand if pose.nocked else add_offset(grip, (pose.twang - 5 - pose.bend, 0)))
    figure.draw_part(HAND, add_offset(grip, (1, 1)), outline=False)
    if pose.nocked:
        figure.draw_part(ARROW, hand)
    figure.draw_part(HAND, hand)
    if pose.glint:
        figure.draw_part(GLINT, add_offset(hand, (20, 0)), outline=False)
    if pose.twang > 2:
        figure.draw_limb((add_offset(grip, (3, 0)), add_offset(grip, (10, 0))), SMEAR, outline=False)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(0, sink), nod=nod, flutter=nod, grip=(13, -13 - sink + nod)))
        for sink, nod in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]


def draw_walk() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(0, (1, 0, -1)[step % 3]), lean=1, flutter=2 + step % 3, grip=(14 - swing // 2, -14),
                        feet=(add_offset(STRIDE[step], (-2, 0)), add_offset(STRIDE[(step + 3) % 6], (1, 0))),
                        hand=(swing - 6, -8)))
        for step, swing in enumerate((-2, -1, 1, 2, 1, -1))
    ]


BRACED = Pose(feet=((-6, 0), (5, 0)), grip=(15, -14))


def draw_windup() -> list[Image.Image]:
    full = replace(BRACED, body=(-1, 0), lean=-2, flutter=2, nocked=True, grip=(16, -14), hand=(0, -14), bend=3)
    return [
        draw_frame(Pose(hand=(-10, -20), grip=(14, -14))),
        draw_frame(replace(BRACED, nocked=True, grip=(13, -14), hand=(6, -14))),
        draw_frame(replace(BRACED, lean=-1, flutter=1, nocked=True, hand=(4, -14), bend=1)),
        draw_frame(replace(full, hand=(2, -14), bend=2)),
        draw_frame(replace(full, glint=True)),
    ]


def draw_attack() -> list[Image.Image]:
    return [
        draw_frame(replace(BRACED, lean=-1, flutter=4, grip=(16, -14), hand=(-11, -16), bend=-2, twang=3)),
        draw_frame(replace(BRACED, lean=1, flutter=3, hand=(-11, -13), twang=-2)),
        draw_frame(replace(BRACED, flutter=1, grip=(14, -13), hand=(-8, -10), twang=1)),
    ]


STRUCK = Pose(body=(-2, 0), lean=-3, nod=-1, hood=HOOD_DARK, grip=(13, -17), hand=(-12, -12), feet=((-4, 0), (4, -2)))


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(body=(-1, 1), lean=-1, nod=1, grip=(13, -15)))]


def draw_collapse(height: int, skull_at: Point) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_limb(((-13, -5 - height), (9, -5 - height)), (BONE[1],), outline=False)
    for limb in (BOW_LIMB, BOW_LIMB.flip_image_vertically()):
        figure.draw_part(limb.rotate_quarter_turns(3), (-2, -10 - height))
    figure.draw_part(QUIVER.rotate_quarter_turns(3), (-5, -2 - height))
    figure.draw_part(RIBS, (-1, -2 - height))
    figure.draw_part(CLOAK.rotate_quarter_turns(1), (0, 1 - height))
    figure.draw_part(CAPE, (-3, -3 - 2 * height))
    figure.draw_part(SKULL_DARK, skull_at)
    figure.draw_part(ARROW, (-11, 4))
    return figure.image


def draw_death() -> list[Image.Image]:
    buckled = replace(STRUCK, body=(-1, 3), lean=1, nod=1, grip=(14, -15), hand=(-8, -6), feet=((-6, 0), (4, 0)))
    return [draw_frame(STRUCK), draw_frame(buckled), draw_collapse(3, (3, -12)), draw_collapse(0, (6, 0)),
            draw_collapse(1, (8, -2)), draw_collapse(0, (9, 0))]


if __name__ == "__main__":
    save_sprite_image(
        "archer",
        make_sheet([pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_hurt, draw_death)]))
