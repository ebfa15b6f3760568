"""The ram crab: low, wide and blue, with a horn that it lowers to charge."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import (BONE, FIRE, OUTLINE, SHELL, make_emissive_colour, make_sheet, parse_ramp,
                               save_sprite_image)
from assets.lib.sprite_rig import SMEAR, FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (48, 31)
ANCHOR = (24, 26)

ARMOUR = parse_ramp("161c4a 213884 2f5fbe 4a90e6 8ccaff dcf4ff")

make_part = PartFactory({
    "o": OUTLINE, **make_legend("123456", ARMOUR), **make_legend("abcw", BONE),
    **make_legend("FGH", [make_emissive_colour(colour) for colour in FIRE]),
})

CARAPACE = make_part((11, 13), """
    .....w....w...........
    .....cw...cw55........
    .w...bc55.bc66552.....
    .cw.455652556554255...
    .bc455544255444245654.
    ..4254443244443245544.
    .45244433244355545555.
    454234333234511142111.
    44322333223351oo11oo1.
    23321222212251ooooooo.
    .555445554451oooooooo.
    ..223322332214545454..
    ....1abbcbbc1c1c1c1...
""")
EYES = make_part((0, 0), """
    GH...HG
    FGG.GGF
""")
EYES_ANGRY = EYES.replace_colours({make_emissive_colour(FIRE[1]): make_emissive_colour(SHELL[3]),
                                   make_emissive_colour(FIRE[0]): make_emissive_colour(SHELL[2])})
EYES_OUT = EYES.replace_colours({make_emissive_colour(colour): ARMOUR[1] for colour in FIRE})
HORN = make_part((1, 9), """
    .......w
    .......w
    ......ww
    ......wc
    .....wwc
    ...wwwcb
    .cwwwcb.
    cwbwccb.
    cccbcb..
    .bbab...
""")
HORN_LOWERED = make_part((1, 4), """
    ............w
    .cww......ww.
    cwwbwwwwwwwc.
    ccwbcwwcccb..
    bccacccbb....
    .bbab........
""")
CLAW = make_part((1, 3), """
    ..4555...
    .4566554.
    34554444w
    344432.cw
    23332....
    .2233ccw.
""")
CLAW_OPEN = make_part((1, 5), """
    ....55cww
    ..45654..
    .45544...
    345432...
    34432....
    23332...w
    .22333cc.
""")
DUST = make_part((2, 2), """
    .cc..
    cwccb
    bcbb.
""")

# A leg tip's offset from rest in each frame of the walk cycle.
STRIDE = ((2, 0), (0, 0), (-2, -1), (0, -2))


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    step: int | None = None
    horn: Part = HORN
    eyes: Part = EYES
    claw: Part = CLAW
    reach: Point = (0, 0)
    dust: tuple[Point, ...] = ()
    streak: int | None = None


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    for puff in pose.dust:
        figure.draw_part(DUST, puff, outline=False)
    if pose.streak is not None:
        for x, y in ((-12, -15), (-15, -10), (-16, -5)):
            figure.draw_limb(((x - 4 - (pose.streak + y) % 4, y), (x, y)), SMEAR[1:], outline=False)
    figure.draw_part(pose.claw, add_offset(add_offset(pose.body, pose.reach), (10, -3)))
    legs = (((-9, -6), (-13, -7), (-14, -2)), ((-7, -4), (-10, -4), (-10, 1)), ((-3, -4), (-5, -3), (-5, 2)))
    for index, (hip, knee, toe) in enumerate(legs):
        swing = (0, 0) if pose.step is None else STRIDE[(pose.step + 2 * index) % 4]
        joint = add_offset(knee, (pose.body[0] + swing[0] // 2, swing[1]))
        figure.draw_limb((add_offset(hip, pose.body), joint, add_offset(toe, swing)), (ARMOUR[3], ARMOUR[1]))
        figure.draw_limb((add_offset(toe, swing),) * 2, (BONE[3], BONE[1]), outline=False)
    figure.draw_part(CARAPACE, add_offset(pose.body, (0, -3)))
    figure.draw_part(pose.horn, add_offset(pose.body, (7, -12)))
    figure.draw_part(pose.claw, add_offset(add_offset(pose.body, pose.reach), (-2, 0)))
    figure.draw_part(pose.eyes, add_offset(pose.body, (3, -8)), outline=False)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [draw_frame(pose) for pose in (
        Pose(), Pose(body=(0, 1), reach=(0, -1)), Pose(body=(0, 1), claw=CLAW_OPEN), Pose(reach=(0, 1)),
    )]


def draw_walk() -> list[Image.Image]:
    return [draw_frame(Pose(body=(0, -(step % 2)), step=step, reach=((1, 0, -1, 0)[step], step % 2)))
            for step in range(4)]


LOWERED = Pose(horn=HORN_LOWERED, eyes=EYES_ANGRY)


def draw_windup() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(-1, -2), eyes=EYES_ANGRY, claw=CLAW_OPEN, reach=(1, -1))),
        draw_frame(Pose(body=(-2, -4), eyes=EYES_ANGRY, claw=CLAW_OPEN, reach=(2, 0))),
        draw_frame(replace(LOWERED, body=(-3, 0), step=2, dust=((-17, 0),))),
        draw_frame(replace(LOWERED, body=(-4, 1), step=0, dust=((-19, -2), (-14, 2)))),
        draw_frame(replace(LOWERED, body=(-4, 1), step=2, claw=CLAW_OPEN, dust=((-20, -6), (-18, 0)))),
    ]


def draw_attack() -> list[Image.Image]:
    return [
        draw_frame(replace(LOWERED, body=(3, 0), step=2, streak=0)),
        draw_frame(Pose(body=(4, -4), step=0, eyes=EYES_ANGRY, claw=CLAW_OPEN, reach=(1, 1))),
        draw_frame(Pose(body=(2, -2), claw=CLAW_OPEN)),
        draw_frame(Pose(body=(1, 1))),
    ]


def draw_dash() -> list[Image.Image]:
    return [
        draw_frame(replace(LOWERED, body=(2, -(step % 2)), step=step, reach=(-2, 0), streak=step,
                           dust=((-14 - 2 * step, 1 - step),)))
        for step in range(4)
    ]


STRUCK = Pose(body=(-2, -2), eyes=EYES_OUT, claw=CLAW_OPEN, step=3, reach=(1, -1))


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(body=(-1, 1)))]


def draw_overturned_body(height: int, kick: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, add_offset(ANCHOR, (0, -height)))
    for index, hip in enumerate((-7, -3, 1)):
        bend = kick if index % 2 else -kick
        figure.draw_limb(((hip, -8), (hip - 2, -12), (hip + bend, -14)), (ARMOUR[3], ARMOUR[1]))
    figure.draw_part(CLAW_OPEN.rotate_quarter_turns(3), (8, -10 - abs(kick)))
    figure.draw_part(CARAPACE.flip_image_vertically(), (0, -10))
    figure.draw_part(HORN_LOWERED, (9, 1))
    return figure.image


def draw_death() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_overturned_body(6, 2), draw_overturned_body(0, -2), draw_overturned_body(1, 1),
            draw_overturned_body(0, -1), draw_overturned_body(0, 0)]


if __name__ == "__main__":
    save_sprite_image(
        "ram_crab",
        make_sheet(
            [pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_dash, draw_hurt, draw_death)]))
