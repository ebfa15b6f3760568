"""The skeleton: a dead guard with a rusty sword."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import (BONE, FIRE, MOSS, OUTLINE, WATER, WOOD, make_emissive_colour, make_sheet,
                               save_sprite_image)
from assets.lib.sprite_rig import IRON, RUST, FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (64, 56)
ANCHOR = (32, 48)

make_part = PartFactory({
    "o": OUTLINE, **make_legend("abcw", BONE), **make_legend("123456", IRON), **make_legend("qrs", RUST),
    **make_legend("klmn", WOOD),
    **make_legend("efg", MOSS), **make_legend("xy", WATER[:2]), "Y": make_emissive_colour(WATER[1]),
    "Z": make_emissive_colour(WATER[2]),
    "H": make_emissive_colour(FIRE[2]),
})

SKULL = make_part((5, 8), """
    ..fgcwwwwc..
    .fgwwwwawwwc
    bfcwwwwwawww
    becooowwwwoo
    bccoZZowwoZo
    abcoYZocwoYo
    .abcoocwowcc
    ..abcwwwwwc.
    ....wawawaw.
""")
SKULL_ANGRY = SKULL.replace_colours({make_emissive_colour(WATER[2]): make_emissive_colour(FIRE[1]),
                                     make_emissive_colour(WATER[1]): make_emissive_colour(RUST[2])})
SKULL_DARK = SKULL.replace_colours({make_emissive_colour(WATER[2]): OUTLINE, make_emissive_colour(WATER[1]): OUTLINE})
JAW = make_part((3, 0), """
    ab......
    .bccccb.
""")
RIBS = make_part((4, 5), """
    .bcwwwwc.
    bookkckob
    cwwwcwwwc
    bookkckob
    .cwwcwwc.
    ...kbc...
""")
PAULDRON = make_part((3, 2), """
    .4554.
    45s433
    3rq332
""")
LOINCLOTH = make_part((4, 0), """
    lmmmnsml
    .xyyyxx.
    .x.yxx..
    ...x.x..
""")
FOOT = make_part((0, 0), "cww")
HAND = make_part((1, 1), """
    ww
    cb
""")
SWORD_UP = make_part((3, 15), """
    ..6....
    ..65...
    ..654..
    ..654..
    ..6s4..
    ...sr..
    ..65r..
    ..654..
    ..65...
    ..6s4..
    ..srr..
    ..5rq..
    n.5r4.m
    nnnmmml
    ...l...
    ...l...
    ...l...
    ..nml..
""")
SWORD_SLANT = make_part((2, 12), """
    ............666
    ...........6654
    ..........6654.
    .........6s54..
    ..........rr...
    .......6654....
    ......665......
    .n...6sr4......
    .nn.6srq.......
    ..nn5rq........
    ...nm4.........
    ...lmm.........
    ..l..ml........
    nl.............
    ml.............
""")
BONE_LYING = make_part((3, 1), """
    w.....w
    cwwwwcc
    b.....b
""")
GLINT = make_part((2, 2), """
    ..H..
    ..H..
    HHHHH
    ..H..
    ..H..
""")

# Each foot's position in each frame of the walk cycle.
STRIDE = ((4, 0), (1, 0), (-3, 0), (-5, -1), (-1, -3), (3, -2))


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    lean: int = 0
    nod: int = 0
    gape: int = 0
    skull: Part = SKULL
    feet: tuple[Point, Point] = ((-4, 0), (3, 0))
    sword: Part = SWORD_SLANT
    grip: Point = (9, -11)
    hand: Point = (-8, -8)
    trail: tuple[int, int] | None = None
    glint: Point | None = None


def draw_leg(figure: FrameCompositor, hip: Point, foot: Point) -> None:
    knee = ((hip[0] + foot[0]) // 2 + 1, (hip[1] + foot[1]) // 2)
    figure.draw_limb((hip, knee, foot, add_offset(foot, (2, 0))), (BONE[2],))
    figure.draw_part(HAND, add_offset(knee, (1, 1)), outline=False)
    figure.draw_part(FOOT, foot, outline=False)


def draw_arm(figure: FrameCompositor, shoulder: Point, hand: Point) -> None:
    elbow = ((shoulder[0] + hand[0]) // 2 + (-1 if hand[0] < shoulder[0] else 0), (shoulder[1] + hand[1]) // 2 + 1)
    figure.draw_limb((shoulder, elbow, hand), (BONE[2],))


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    chest = add_offset(pose.body, (pose.lean, -14))
    neck = add_offset(chest, (pose.lean // 2, -3 + pose.nod))
    grip, hand = add_offset(pose.body, pose.grip), add_offset(pose.body, pose.hand)
    if pose.trail:
        figure.draw_smear((6, -16), (22, 19), pose.trail, 6)
    for hip, foot in zip((-2, 1), pose.feet):
        draw_leg(figure, add_offset(pose.body, (hip, -7)), foot)
    draw_arm(figure, add_offset(chest, (4, 1)), grip)
    figure.draw_part(RIBS.shear_rows(pose.lean), add_offset(pose.body, (0, -9)))
    figure.draw_part(LOINCLOTH, add_offset(pose.body, (0, -8)))
    draw_arm(figure, add_offset(chest, (-5, 1)), hand)
    figure.draw_part(HAND, hand)
    figure.draw_part(PAULDRON, add_offset(chest, (-5, 1)))
    figure.draw_part(JAW, add_offset(neck, (1, 1)))
    figure.draw_part(pose.skull, add_offset(neck, (0, -pose.gape)))
    figure.draw_part(pose.sword, grip)
    figure.draw_part(HAND, grip, outline=False)
    if pose.glint:
        figure.draw_part(GLINT, add_offset(grip, pose.glint), outline=False)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [draw_frame(pose) for pose in (
        Pose(),
        Pose(body=(0, 1), grip=(9, -12), gape=1),
        Pose(body=(0, 1), nod=1, gape=1),
        Pose(nod=1, grip=(9, -10)),
    )]


def draw_walk() -> list[Image.Image]:
    frames = []
    for step, swing in enumerate((-2, -1, 1, 2, 1, -1)):
        feet = (add_offset(STRIDE[step], (-2, 0)), add_offset(STRIDE[(step + 3) % 6], (1, 0)))
        frames.append(draw_frame(Pose(body=(0, (1, 0, -1)[step % 3]), lean=1, gape=step % 3 // 2, feet=feet,
                                      grip=(10 - swing // 2, -11), hand=(-7 + swing, -8))))
    return frames


def draw_windup() -> list[Image.Image]:
    raised = Pose(body=(-1, -1), lean=-2, gape=2, skull=SKULL_ANGRY, feet=((-5, 0), (4, 0)), sword=SWORD_UP,
                  grip=(6, -26), hand=(-11, -12))
    cocked = replace(raised, lean=-3, sword=SWORD_SLANT.flip_image_horizontally(), grip=(4, -28),
                     feet=((-5, 0), (4, -2)))
    return [
        draw_frame(Pose(body=(0, 1), skull=SKULL_ANGRY, sword=SWORD_UP, grip=(10, -18), gape=1)),
        draw_frame(raised),
        draw_frame(cocked),
        draw_frame(replace(cocked, glint=(-11, -11))),
        draw_frame(replace(cocked, body=(-2, -1), grip=(4, -29))),
    ]


def draw_attack() -> list[Image.Image]:
    lunge = Pose(body=(2, 1), lean=2, gape=2, skull=SKULL_ANGRY, feet=((-5, 0), (7, 0)), hand=(-9, -12))
    low = replace(lunge, body=(3, 2), lean=3, nod=1, sword=SWORD_SLANT.flip_image_vertically(), grip=(11, -12))
    return [
        draw_frame(replace(lunge, sword=SWORD_UP.rotate_quarter_turns(1), grip=(11, -14), trail=(-110, 5))),
        draw_frame(replace(low, trail=(-30, 40))),
        draw_frame(replace(low, gape=1, skull=SKULL)),
        draw_frame(
            Pose(body=(1, 1), lean=1, sword=SWORD_UP.rotate_quarter_turns(1), grip=(9, -9), feet=((-4, 0), (5, 0)))),
    ]


STRUCK = Pose(body=(-2, 0), lean=-3, gape=3, skull=SKULL_DARK, sword=SWORD_UP, grip=(9, -15), hand=(-11, -14),
              feet=((-4, 0), (4, -2)))


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(body=(-1, 1), lean=-1, gape=1, grip=(9, -13)))]


def draw_collapse(ribs: int, skull: Part, skull_at: Point, spread: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(SWORD_UP.rotate_quarter_turns(1), (3, -3 - ribs))
    figure.draw_part(BONE_LYING.rotate_quarter_turns(1).shear_rows(-3), (-spread, -4 - ribs // 2))
    figure.draw_part(LOINCLOTH, (-2, -1 - ribs // 2))
    figure.draw_part(RIBS, (-4, -1 - ribs))
    figure.draw_part(PAULDRON, (-spread - 3, -ribs))
    figure.draw_part(skull, skull_at)
    figure.draw_part(BONE_LYING, (-spread + 2, 2))
    figure.draw_part(BONE_LYING, (spread, 2 - ribs // 3))
    return figure.image


def draw_death() -> list[Image.Image]:
    buckled = replace(STRUCK, body=(-1, 3), lean=-1, nod=-4, sword=SWORD_SLANT, grip=(10, -10), hand=(-9, -7),
                      feet=((-6, 0), (4, 0)))
    return [
        draw_frame(STRUCK),
        draw_frame(buckled),
        draw_collapse(4, SKULL_DARK.rotate_quarter_turns(3), (4, -21), 5),
        draw_collapse(0, SKULL_DARK, (1, -9), 7),
        draw_collapse(1, SKULL_DARK, (2, -1), 8),
        draw_collapse(0, SKULL_DARK, (3, -3), 8),
        draw_collapse(0, SKULL_DARK, (3, -1), 8),
    ]


if __name__ == "__main__":
    save_sprite_image(
        "skeleton",
        make_sheet([pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_hurt, draw_death)]))
