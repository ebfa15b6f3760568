"""The mimic. It is built from the real chest's lid and body, so that at rest the two cannot be told apart."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import (BONE, FIRE, OUTLINE, SHELL, make_emissive_colour, make_sheet, parse_ramp,
                               save_sprite_image)
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend
from assets.props.draw_furniture import CHEST_BODY, CHEST_LID

FRAME_SIZE = (48, 35)
ANCHOR = (24, 27)

make_part = PartFactory({
    "o": OUTLINE,
    **make_legend("abcw", BONE),
    **make_legend("qr", SHELL[:2]),
    **make_legend("123", parse_ramp("a82850 e85a80 ffa0b0")),
    **make_legend("yz", FIRE[:2]),
    **make_legend("RGH", [make_emissive_colour(colour) for colour in (SHELL[3], *FIRE[1:])]),
})

BODY = Part(CHEST_BODY, (9, 4))
LID = Part(CHEST_LID, (9, 12))
EYES = make_part((5, 0), """
    oo........oo
    oGGoo..ooGGo
    oRGHGooGHGRo
    .oRRRooRRRo.
    ..ooo..ooo..
""")
PEEK = make_part((0, 0), "R....R")
UPPER_TEETH = make_part((7, 0), """
    .ww.wc.ww.wc.ww.
    .wc.w...w..w.wc.
    .w............w.
""")
LOWER_TEETH = make_part((7, 1), """
    ...w..w..w..w...
    ..cw.cw..wc.wc..
""")
TONGUE_LOLLING = make_part((0, 1), """
    ..2333...
    12221233.
    .11221223
    ....12123
    .....1222
    .....1223
    ......12.
""")
TONGUE_LASHING = make_part((0, 6), """
    ...........33
    ..........232
    ..........22.
    .........322.
    ...3333.3221.
    .3322222221..
    22211112211..
    111....11....
""")
COIN = make_part((1, 1), """
    .z.
    zzy
    .y.
""")


@dataclass(frozen=True)
class Pose:
    position: Point = (0, 0)
    gape: int = 0
    lean: int = 0
    tongue: Part | None = None
    awake: bool = True
    trail: tuple[int, int] | None = None


def draw_mouth(figure: FrameCompositor, pose: Pose) -> None:
    for x in range(-7, 7):
        colour = SHELL[1] if -3 <= x < 4 else SHELL[0]
        figure.draw_limb(((x, -4), (x + pose.lean, -4 - pose.gape)), (colour, colour), outline=x == -7)
    figure.draw_part(LOWER_TEETH, (-1, -5), outline=False)
    figure.draw_part(UPPER_TEETH, (pose.lean - 1, -3 - pose.gape), outline=False)


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, add_offset(ANCHOR, pose.position))
    if pose.trail:
        figure.draw_smear((2, -9), (13, 14), pose.trail, 3)
    if pose.gape:
        draw_mouth(figure, pose)
    figure.draw_part(LID, (pose.lean, -pose.gape), outline=False)
    figure.draw_part(BODY, (0, 0), outline=False)
    if pose.awake:
        figure.draw_part(EYES, (pose.lean - 1, -10 - pose.gape), outline=False)
    if pose.awake and not pose.gape:
        figure.draw_part(UPPER_TEETH, (-1, -4))
    if pose.tongue:
        figure.draw_part(pose.tongue, (1, -5))
    return figure.image


def draw_idle() -> list[Image.Image]:
    """In the last frame, two embers show in the crack under the lid."""
    shut = draw_frame(Pose(awake=False))
    peeking = FrameCompositor(FRAME_SIZE, ANCHOR)
    peeking.draw_part(Part(shut, ANCHOR), (0, 0), outline=False)
    peeking.draw_part(PEEK, (-3, -4), outline=False)
    return [shut] * 11 + [peeking.image]


def draw_walk() -> list[Image.Image]:
    beats = ((0, 5, 0), (-3, 6, -1), (-6, 8, -2), (-6, 7, -1), (-3, 6, 1), (0, 5, 1))
    return [
        draw_frame(Pose(position=(0, height), gape=gape, lean=lean,
                        tongue=TONGUE_LASHING if phase in (3, 4) else TONGUE_LOLLING))
        for phase, (height, gape, lean) in enumerate(beats)
    ]


def draw_windup() -> list[Image.Image]:
    return [
        draw_frame(Pose(gape=4)),
        draw_frame(Pose(position=(-1, 0), gape=7, lean=-1, tongue=TONGUE_LOLLING)),
        draw_frame(Pose(position=(-2, 0), gape=10, lean=-2, tongue=TONGUE_LASHING)),
        draw_frame(Pose(position=(-3, 0), gape=12, lean=-3, tongue=TONGUE_LASHING.shear_rows(-2))),
        draw_frame(Pose(position=(-3, 0), gape=13, lean=-4, tongue=TONGUE_LASHING.shear_rows(1))),
    ]


def draw_attack() -> list[Image.Image]:
    return [
        draw_frame(Pose(position=(4, -4), gape=11, lean=3, tongue=TONGUE_LASHING)),
        draw_frame(Pose(position=(8, -2), lean=1, trail=(-100, 15))),
        draw_frame(Pose(position=(6, 0))),
        draw_frame(Pose(position=(2, 0), gape=4, tongue=TONGUE_LOLLING)),
    ]


STRUCK = Pose(position=(-2, -2), gape=8, lean=-3, tongue=TONGUE_LASHING, awake=False)


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(position=(-1, 0), gape=4, lean=-1, tongue=TONGUE_LOLLING))]


def draw_wreck(lid_at: Point, spread: int, height: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(Part(CHEST_LID, (9, 4)).rotate_quarter_turns(3), lid_at, outline=False)
    draw_mouth(figure, Pose(gape=4))
    figure.draw_part(BODY, (0, 0), outline=False)
    figure.draw_part(TONGUE_LOLLING, (1, -4))
    for x, y in ((spread, 3 - height), (-spread // 2, 5 - 3 * height // 2), (spread + 3, -1 - height)):
        figure.draw_part(COIN, (x, y))
    return figure.image


def draw_death() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(replace(STRUCK, position=(-1, 0), gape=13, lean=-4)),
            draw_wreck((-8, -18), 6, 14),
            draw_wreck((-12, -11), 9, 10), draw_wreck((-13, -5), 11, 2), draw_wreck((-13, -6), 12, 0)]


if __name__ == "__main__":
    save_sprite_image(
        "mimic",
        make_sheet([pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_hurt, draw_death)]))
