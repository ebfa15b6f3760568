"""The lurker: a gaunt, long-armed ambusher that stands as grey as a statue while it is lit."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import (BONE, OUTLINE, SHELL, make_emissive_colour, make_sheet, parse_colour, parse_ramp,
                               save_sprite_image)
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (58, 45)
ANCHOR = (29, 40)

HIDE = parse_ramp("2a2c40 4c5468 7c8c90 b0c0ac e0ecd0")
GRANITE = parse_ramp("2c2c36 4a4a56 6c6c78 90909a b4b4ba")
EYES = [make_emissive_colour(colour) for colour in (parse_colour("ff2c3c"), SHELL[5])]
DIM_EYES = [make_emissive_colour(colour) for colour in SHELL[:2]]
PETRIFIED = {**dict(zip(HIDE, GRANITE)), **dict(zip(BONE[2:], GRANITE[3:])), **dict(zip(EYES, DIM_EYES)),
             SHELL[1]: GRANITE[0]}

make_part = PartFactory({"o": OUTLINE, **make_legend("12345", HIDE), **make_legend("cw", BONE[2:]),
                         **make_legend("EF", EYES), "r": SHELL[1]})

HEAD = make_part((4, 6), """
    4..........
    44..45554..
    .4445555554
    .2344555544
    ..23ooo44oo
    ..23oEFo4oF
    ...23ooo4oo
    ...2234414.
    ....2owowo.
    .....2343..
""")
HEAD_GAPING = make_part((4, 6), """
    4..........
    44..45554..
    .4445555554
    .234oo554oo
    ..23oEEo4oE
    ..23oEFo4EF
    ...2334414.
    ...2owowow.
    ...2ooooo..
    ...2orroo..
    ...2orrro..
    ....2wowow.
    .....2343..
""")
TORSO = make_part((3, 13), """
    ....5..5....
    ....455544..
    .5.45555443.
    .4455443333.
    ..444322222.
    5434324443..
    .333211111..
    ..3234432...
    4322111.....
    .22332......
    ..232.......
    ..332.......
    .34432......
    .23321......
""")
TALONS = make_part((3, 0), """
    ..443..
    .44332.
    4..4.3.
    c..c..c
    w..w..w
    w..w..w
    .w..w..
""")
FOOT = make_part((1, 1), """
    32...
    344cw
""")
RUBBLE = make_part((10, 5), """
    ......5..5...........
    .....455544..........
    ....45542443.........
    .45.3442o332...45....
    3442o2221221.4.3432.4
    2321.12.11..232.21.22
""")
CHIP = make_part((1, 1), """
    45
    23
""")

Arm = tuple[Point, Point]


@dataclass(frozen=True)
class Pose:
    """Each arm is its elbow and its wrist."""

    hips: Point = (-3, -10)
    lean: int = 0
    head: Part = HEAD
    nod: int = 0
    feet: tuple[Point, Point] = ((-5, 0), (2, -1))
    near: Arm = ((-10, -14), (-11, -6))
    far: Arm = ((10, -12), (12, -6))
    trail: tuple[int, int] | None = None


def draw_arm(figure: FrameCompositor, shoulder: Point, arm: Arm, shade: int) -> None:
    (elbow_x, elbow_y), (x, y) = arm
    figure.draw_limb((shoulder, *arm), (HIDE[3 - shade], HIDE[2 - shade]))
    if abs(x - elbow_x) > abs(y - elbow_y):
        figure.draw_part(TALONS.rotate_quarter_turns(3 if x > elbow_x else 1), (x, y))
    else:
        figure.draw_part(TALONS if y > elbow_y else TALONS.flip_image_vertically(), (x, y))


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    chest = add_offset(pose.hips, (3 + pose.lean, -10))
    if pose.trail:
        figure.draw_smear((8, -17), (19, 18), pose.trail, 3)
        figure.draw_smear((8, -17), (14, 13), pose.trail, 2)
    draw_arm(figure, add_offset(chest, (4, 1)), pose.far, 1)
    for shade, foot in ((1, pose.feet[1]), (0, pose.feet[0])):
        knee = ((pose.hips[0] + foot[0]) // 2 + 3, (pose.hips[1] + foot[1]) // 2 - 1)
        figure.draw_limb((pose.hips, knee, add_offset(foot, (-1, -2))), (HIDE[3 - shade], HIDE[2 - shade]))
        figure.draw_part(FOOT, foot)
    figure.draw_part(TORSO.shear_rows(pose.lean), pose.hips)
    draw_arm(figure, add_offset(chest, (-2, 1)), pose.near, 0)
    figure.draw_part(pose.head, add_offset(chest, (5, pose.nod - 1)))
    return figure.image


def draw_statue(frame: Image.Image) -> Image.Image:
    return Part(frame, ANCHOR).replace_colours(PETRIFIED).image


def draw_idle() -> list[Image.Image]:
    return [draw_statue(draw_frame(Pose()))]


def draw_walk() -> list[Image.Image]:
    beats = (
        (-10, ((-13, -2), (-9, 0)), ((8, -9), (16, -8)), ((14, -13), (20, -12))),
        (-9, ((-12, -5), (-11, -3)), ((5, -10), (10, -5)), ((12, -11), (17, -6))),
        (-7, ((-6, -3), (-8, -3)), ((-1, -10), (2, -5)), ((8, -9), (11, -5))),
        (-7, ((2, 0), (-2, -2)), ((-6, -13), (-9, -6)), ((3, -9), (3, -5))),
        (-9, ((-3, 0), (2, 0)), ((-8, -17), (-13, -12)), ((7, -11), (8, -7))),
        (-11, ((-9, 0), (-4, 0)), ((0, -12), (7, -10)), ((11, -13), (16, -11))),
    )
    return [draw_frame(Pose(hips=(-4, height), lean=4, nod=3, feet=feet, near=near, far=far))
            for height, feet, near, far in beats]


def draw_windup() -> list[Image.Image]:
    reared = Pose(hips=(-3, -11), lean=-2, head=HEAD_GAPING, nod=-2, feet=((-7, 0), (3, 0)),
                  near=((-12, -24), (-11, -32)), far=((12, -24), (12, -32)))
    return [
        draw_frame(Pose(hips=(-3, -8), lean=1, nod=1, near=((-9, -13), (-15, -11)), far=((10, -11), (15, -10)))),
        draw_frame(replace(reared, lean=0, nod=0, near=((-10, -18), (-15, -24)), far=((12, -18), (16, -24)))),
        draw_frame(reared),
        draw_frame(replace(reared, lean=-3, near=((-13, -25), (-11, -33)), far=((11, -25), (10, -33)))),
        draw_frame(replace(reared, lean=-4, near=((-14, -25), (-13, -33)), far=((10, -25), (8, -33)))),
    ]


def draw_attack() -> list[Image.Image]:
    lunge = Pose(hips=(0, -9), lean=4, head=HEAD_GAPING, nod=1, feet=((-8, 0), (4, 0)))
    low = replace(lunge, hips=(0, -7), nod=3, near=((6, -7), (13, -3)), far=((15, -10), (20, -6)))
    return [
        draw_frame(replace(lunge, near=((9, -9), (18, -10)), far=((14, -22), (21, -20)), trail=(-100, 0))),
        draw_frame(replace(low, trail=(-30, 55))),
        draw_frame(replace(low, head=HEAD)),
        draw_frame(Pose(hips=(-2, -9), lean=2, nod=1, near=((-4, -11), (-2, -5)))),
    ]


STRUCK = Pose(hips=(-4, -10), lean=-4, head=HEAD_GAPING, nod=-2, near=((-12, -16), (-17, -19)),
              far=((8, -15), (13, -18)))


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(hips=(-4, -9), lean=-1, nod=1))]


def draw_rubble(height: int, spread: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(TALONS.flip_image_vertically(), (-7, -4 - height // 2))
    figure.draw_part(RUBBLE, (0, 0))
    figure.draw_part(HEAD.replace_colours({colour: OUTLINE for colour in EYES}), (spread - 6, -3 - height))
    for x, y in ((-spread, 1 - height), (spread + 2, 2 - height // 2), (-3, 3 - 2 * height)):
        figure.draw_part(CHIP, (x, y))
    return draw_statue(figure.image)


def draw_death() -> list[Image.Image]:
    buckled = replace(STRUCK, hips=(-3, -5), lean=1, nod=2, near=((-9, -9), (-12, -4)), far=((10, -7), (14, -4)))
    return [draw_frame(STRUCK), draw_statue(draw_frame(STRUCK)), draw_statue(draw_frame(buckled)), draw_rubble(5, 9),
            draw_rubble(0, 11), draw_rubble(1, 12), draw_rubble(0, 13)]


if __name__ == "__main__":
    save_sprite_image(
        "lurker",
        make_sheet([pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_hurt, draw_death)]))
