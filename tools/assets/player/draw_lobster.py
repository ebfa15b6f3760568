"""The hero. The game swaps the six SHELL colours for each player's own, so only shell is drawn in them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PIL import Image, ImageOps

from assets.lib.pixels import (BONE, FIRE, OUTLINE, SHELL, STONE, WATER, WOOD, make_emissive_colour, make_sheet,
                               save_sprite_image)
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (72, 48)
ANCHOR = (36, 40)

make_part = PartFactory({
    "o": OUTLINE, "p": STONE[1], **make_legend("123456", SHELL), **make_legend("abcw", BONE),
    **make_legend("klmn", WOOD),
    **make_legend("FGH", [make_emissive_colour(colour) for colour in FIRE]), **make_legend("xyz", WATER),
})

HEAD = make_part((6, 6), """
    ...455554....
    .4566655544..
    4566544444445
    4554444444443
    344441444413.
    334444111143.
    .2334444443..
""")
HEAD_SHOUTING = make_part((6, 6), """
    ...455554....
    .4566655544..
    4566544444445
    4554441111143
    344444111113.
    334444122143.
    .2334441143..
""")
HEAD_BEHIND = make_part((6, 6), """
    ...455554...
    .4566655544.
    456654544443
    455444544433
    344444544332
    334444443332
    .2333333322.
""")
TORSO = make_part((5, 8), """
    .222222222.
    34432566652
    45443666665
    44433444443
    22233666665
    45433566654
    34332444443
    .332256654.
    ..2223443..
""")
TORSO_BEHIND = make_part((5, 8), """
    .222222222.
    34555544432
    45544444332
    32222222221
    45555444432
    34444443332
    .222222221.
    .345544332.
    ..2333322..
""")
TAIL = make_part((7, 6), """
    .....145
    ..155255
    45264244
    54244243
    43233233
    .2132122
    ..22....
""")
FAN = make_part((6, 5), """
    ..65...
    .6554..
    .25443.
    6522343
    5554443
    4422332
    .24432.
    .5432..
    ..32...
""")
EYE = make_part((1, 6), """
    .ww.
    wwww
    wwpw
    wwpw
    .cc.
    .43.
    .43.
""")
EYE_SHUT = make_part((1, 6), """
    ....
    .55.
    5554
    pppp
    .wc.
    .43.
    .43.
""")
EYE_FIERCE = make_part((1, 6), """
    .55.
    1154
    ww11
    wwpw
    .cc.
    .43.
    .43.
""")
EYE_WIDE = make_part((1, 7), """
    .ww.
    wwww
    wwpw
    wwww
    .cc.
    .43.
    .43.
    .43.
""")
EYE_OUT = make_part((0, 2), """
    ...ww.
    ..wwww
    44pppp
    ...cc.
""")
CLAW_UP = make_part((4, 10), """
    ...56.....
    ..565....5
    .5654....5
    .5543...54
    45543...44
    45443..443
    4444434432
    3444444332
    .34443332.
    ..333322..
    ...222....
""")
CLAW = make_part((0, 6), """
    ....55556..
    ..456655445
    .4565444333
    4554432....
    444443.....
    344443.....
    3344446..5.
    .23344444..
    ..222333...
""")
CLAW_OPEN = make_part((0, 8), """
    ......55566.
    ....556544..
    ...565443...
    ..564436....
    .455432.....
    455443......
    444432......
    444432......
    3444436.....
    33444446..6.
    .2333444445.
    ..22233333..
""")
CLAW_SLANT = make_part((0, 10), """
    .....55566.
    ...556654..
    ..56554....
    .56544....5
    .55443...54
    .544443.544
    .444444443.
    .344444432.
    .33333332..
    432.2222...
    32.........
""")
CLAW_SHUT = make_part((0, 4), """
    ...455555...
    .456666554..
    45654444445.
    454441111134
    44444444443.
    3344433332..
    .23332222...
    ...222......
""")
LANTERN = make_part((2, 0), """
    ..n..
    .nnm.
    nmmml
    FGHGF
    FHHGF
    FGGFF
    nmmml
""")
FEELER_FRONT = make_part((0, 10), """
    .....5555..
    ...55....5.
    ..5.......4
    .4.........
    .4.........
    4..........
    4..........
    3..........
    3..........
    3..........
    3..........
""")
FEELER_BACK = make_part((12, 10), """
    ...55555.....
    .55.....55...
    5.........4..
    ...........4.
    ...........4.
    ............4
    ............3
    ............3
    ............3
    ............3
    ............3
""")
BALL = make_part((8, 8), """
    .....455254.....
    ...2566525544...
    ..452554254442..
    .45652442444244.
    .55442332332444.
    4544431111124443
    222231www1ww1433
    455431wwp1wp1222
    554431wwp1wp1543
    44432211111o5543
    32224551o5565432
    .24564441544432.
    .45544oo1344322.
    ..443345o23322..
    ...32443o222....
    .....222........
""")
BELLY_UP = make_part((9, 7), """
    .....5646646645..........
    ...54665665665542.45554..
    .4546456456456444245444445
    3543434444444444324411143
    34324324433443333241444143
    2332332333333333323444443.
    .221221233333332212333332.
    .......222222221...22222..
""")
FLASK = make_part((0, 2), """
    ....wcc.
    ...czzyc
    nccyzyyx
    ...cyyxx
    ....bxx.
""")
SPARK = make_part((3, 3), """
    ...G...
    ...H...
    ..GHG..
    GHHHHHG
    ..GHG..
    ...H...
    ...G...
""")
EMBER = make_part((2, 3), """
    ..F..
    .FG..
    FGHGF
    FHHHF
    .FGF.
""")

CLAW_BACK = CLAW.flip_image_horizontally()

# The offsets of three leg tips from rest in each frame of the walk cycle.
STRIDE = ((1, 0), (0, 0), (-1, 0), (-2, -1), (0, -1), (2, -1))


@dataclass(frozen=True)
class Outfit:
    """What one shell wears. `hat` goes behind the eyes and `brim` over the head; both have their pivot at the neck.

    `hat_behind` is the hat seen from the back, and `hat_loose` is the hat off the head, with its pivot at its base.
    """

    hat: Part | None = None
    hat_behind: Part | None = None
    hat_loose: Part | None = None
    brim: Part | None = None
    lantern: Part = LANTERN
    near_claw: Callable[[Part], Part] = lambda claw: claw
    far_claw: Callable[[Part], Part] = lambda claw: claw


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    lean: int = 0
    nod: int = 0
    head: Part = HEAD
    torso: Part = TORSO
    eye: Part = EYE
    near: tuple[Part, Point] = (CLAW_UP, (-12, -11))
    far: tuple[Part, Point] = (CLAW, (7, -7))
    tail: int = 0
    sway: int = 0
    step: int | None = None
    held: tuple[Part, Point] | None = None
    trail: tuple[int, int] | None = None


def draw_legs(figure: FrameCompositor, pose: Pose) -> None:
    for index, (hip, foot) in enumerate(((-3, -4), (0, 0), (3, 5))):
        swing = (0, 0) if pose.step is None else STRIDE[(pose.step + 3 * index) % len(STRIDE)]
        toe = add_offset((foot + pose.body[0] // 2, min(0, pose.body[1] + 1)), swing)
        knee = (foot + pose.body[0], toe[1] - 2)
        figure.draw_limb((add_offset((hip, -4), pose.body), knee, toe, add_offset(toe, (1, 0))), (SHELL[4],))


def draw_arm(figure: FrameCompositor, pose: Pose, shoulder: Point, wrist: Point) -> None:
    elbow = ((shoulder[0] + 2 * wrist[0]) // 3, max(shoulder[1], (shoulder[1] + wrist[1]) // 2) + 1)
    figure.draw_limb([add_offset(joint, pose.body) for joint in (shoulder, elbow, wrist)], (SHELL[3], SHELL[2]))


def draw_head(figure: FrameCompositor, outfit: Outfit, head: Part, eye: Part, neck: Point,
              stalks: Point = (-2, 3)) -> None:
    eyes = [(eye, add_offset(neck, (x, -7))) for x in stalks]
    from_front = [(outfit.hat, neck), *eyes, (head, neck), (outfit.brim, neck)]
    from_behind = [*eyes, (head, neck), (outfit.hat_behind, neck)]
    for piece, position in from_behind if head is HEAD_BEHIND else from_front:
        if piece:
            figure.draw_part(piece, position)


def draw_frame(outfit: Outfit, pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    neck = add_offset(pose.body, (pose.lean, -11 + pose.nod))
    if pose.trail:
        figure.draw_smear((0, -8), (26, 12), pose.trail, 4)
    figure.draw_part(FAN, add_offset(pose.body, (-11, -3 + pose.tail)))
    figure.draw_part(TAIL, add_offset(pose.body, (-4, -1)))
    draw_legs(figure, pose)
    figure.draw_part(FEELER_BACK.shear_rows(pose.sway), add_offset(neck, (-4, -6)))
    figure.draw_part(FEELER_FRONT.shear_rows(pose.sway), add_offset(neck, (3, -6)))
    figure.draw_part(outfit.lantern, add_offset(neck, (13 + pose.sway, -14)))
    draw_arm(figure, pose, (3, -9), pose.far[1])
    draw_arm(figure, pose, (-4, -9), pose.near[1])
    figure.draw_part(pose.torso.shear_rows(pose.lean), add_offset(pose.body, (0, -3)))
    draw_head(figure, outfit, pose.head, pose.eye, neck)
    figure.draw_part(outfit.far_claw(pose.far[0]), add_offset(pose.body, pose.far[1]))
    figure.draw_part(outfit.near_claw(pose.near[0]), add_offset(pose.body, pose.near[1]))
    if pose.held:
        figure.draw_part(pose.held[0], add_offset(pose.body, pose.held[1]))
    return figure.image


def draw_roll_frame(outfit: Outfit, quarters: int, height: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    ball = Part(BALL.rotate_quarter_turns(quarters).image, BALL.pivot)
    figure.draw_smear((-1, -8 - height), (11, 11), (150, 280), 2)
    figure.draw_part(FAN.rotate_quarter_turns(quarters),
                     add_offset((0, -8 - height), ((-5, 2), (-3, -6), (5, -3), (2, 3))[quarters]))
    figure.draw_part(ball, (0, -7 - height))
    if outfit.hat_loose:
        crown = ((0, -4), (3, 0), (0, 3), (-4, 0))[quarters]
        figure.draw_part(outfit.hat_loose.rotate_quarter_turns(quarters), add_offset((0, -8 - height), crown))
    return figure.image


def draw_corpse(outfit: Outfit, height: int, kick: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, (ANCHOR[0] - 2, ANCHOR[1] - 1 - height))
    if outfit.hat_loose:
        figure.draw_part(outfit.hat_loose, (-21, -height))
    figure.draw_limb(((13, -4), (17, -11), (21, -11), (24, -7)), (SHELL[4],))
    figure.draw_part(outfit.lantern, (24, -6))
    figure.draw_part(FAN, (-10, -5 - abs(kick)))
    for index, hip in enumerate((-5, -1, 3)):
        bend = kick if index % 2 else -kick
        figure.draw_limb(((hip, -6), (hip, -10), (hip - 1 + bend // 2, -12)), (SHELL[4],))
    figure.draw_limb(((6, -6), (8, -10)), (SHELL[3], SHELL[2]))
    figure.draw_part(outfit.far_claw(CLAW_UP), (9, -10 - abs(kick)))
    figure.draw_part(EYE_OUT, (14, -4))
    figure.draw_part(BELLY_UP, (-1, 0))
    figure.draw_part(EYE_OUT, (13, 1))
    figure.draw_limb(((5, -2), (4, 2), (1, 3)), (SHELL[3], SHELL[2]))
    figure.draw_part(outfit.near_claw(CLAW_SHUT.flip_image_horizontally()), (1, 3 - abs(kick)))
    return figure.image


def draw_idle(outfit: Outfit) -> list[Image.Image]:
    return [draw_frame(outfit, pose) for pose in (
        Pose(),
        Pose(nod=1, tail=-1),
        Pose(nod=1, tail=-1, sway=1, near=(CLAW_UP, (-12, -10)), far=(CLAW, (7, -6))),
        Pose(sway=1, near=(CLAW_UP, (-12, -10)), far=(CLAW, (7, -6))),
    )]


def draw_walk(outfit: Outfit) -> list[Image.Image]:
    beats = ((0, 1, 0), (-1, 1, -1), (-1, 0, -1), (0, -1, 0), (-1, -1, -1), (-1, 0, -1))
    return [
        draw_frame(outfit, Pose(body=(0, bob), lean=1, step=step, sway=sway, tail=swing,
                                near=(CLAW_UP, (-12 - swing, -11 - sway)), far=(CLAW, (7 + swing, -7 - sway))))
        for step, (bob, swing, sway) in enumerate(beats)
    ]


def draw_windup(outfit: Outfit) -> list[Image.Image]:
    coiled = Pose(body=(-2, 1), lean=-1, nod=1, eye=EYE_FIERCE, tail=-2, far=(CLAW_SHUT, (6, -7)))
    cocked = CLAW_OPEN.rotate_quarter_turns(3)
    return [
        draw_frame(outfit, replace(coiled, near=(cocked, (-14, -11)), sway=-1)),
        draw_frame(outfit, replace(coiled, near=(cocked, (-15, -11)), tail=-3, held=(EMBER, (-17, -20)))),
        draw_frame(outfit, replace(coiled, near=(cocked, (-14, -12)), sway=-1, held=(SPARK, (-16, -22)))),
        draw_frame(outfit, replace(coiled, near=(cocked, (-15, -12)), tail=-3)),
    ]


def draw_attack(outfit: Outfit) -> list[Image.Image]:
    return [draw_frame(outfit, pose) for pose in (
        Pose(body=(1, 0), lean=2, eye=EYE_FIERCE, head=HEAD_SHOUTING, sway=-2, far=(CLAW_OPEN, (12, -7))),
        Pose(body=(2, 0), lean=3, nod=1, eye=EYE_FIERCE, sway=-1, tail=-2, far=(CLAW_SHUT, (12, -9)),
             near=(CLAW_UP, (-12, -10)), held=(SPARK, (24, -9))),
        Pose(body=(1, 0), lean=1, eye=EYE_FIERCE, sway=2, tail=-1, far=(CLAW_SHUT, (9, -8))),
    )]


def draw_cast(outfit: Outfit) -> list[Image.Image]:
    return [draw_frame(outfit, pose) for pose in (
        Pose(lean=1, eye=EYE_FIERCE, far=(CLAW_OPEN, (10, -7)), held=(EMBER, (20, -9))),
        Pose(body=(-1, 0), lean=-2, head=HEAD_SHOUTING, eye=EYE_SHUT, sway=2, tail=-2, far=(CLAW_OPEN, (7, -8)),
             near=(CLAW_UP, (-14, -13)), held=(SPARK, (19, -10))),
        Pose(lean=-1, sway=1, far=(CLAW, (8, -9))),
    )]


def draw_roll(outfit: Outfit) -> list[Image.Image]:
    tucked = Pose(body=(0, 1), lean=3, nod=3, eye=EYE_SHUT, tail=-3, sway=-2,
                  near=(CLAW, (-4, -5)), far=(CLAW, (5, -6)))
    landed = Pose(body=(0, 1), lean=1, nod=2, sway=2, near=(CLAW_UP, (-11, -9)), far=(CLAW, (7, -6)))
    return [draw_frame(outfit, tucked), draw_roll_frame(outfit, 1, 2), draw_roll_frame(outfit, 2, 4),
            draw_roll_frame(outfit, 3, 3), draw_roll_frame(outfit, 0, 0), draw_frame(outfit, landed)]


def draw_dash(outfit: Outfit) -> list[Image.Image]:
    frames = []
    for phase in (0, 1):
        figure = FrameCompositor(FRAME_SIZE, ANCHOR)
        for y, start in ((-16, -22), (-2, -26)):
            figure.draw_smear((start + 4 * phase + 8, y + 2), (12, 2), (200, 290), 1)
        figure.draw_part(FAN, (-15, -8 - phase))
        figure.draw_part(TAIL, (-8, -6))
        for hip in (-5, -1, 3):
            figure.draw_limb(((hip, -6), (hip - 2, -3), (hip - 5, -2 - phase)), (SHELL[3],))
        figure.draw_limb(((5, -15), (0, -22), (-6, -23), (-12, -21 - phase)), (SHELL[4],))
        figure.draw_limb(((3, -14), (-4, -18), (-12, -17), (-19, -18 + phase)), (SHELL[4],))
        figure.draw_part(outfit.lantern.rotate_quarter_turns(1), (-12, -21 - phase))
        figure.draw_part(outfit.far_claw(CLAW_SHUT), (11 + phase, -14))
        figure.draw_part(TORSO_BEHIND.rotate_quarter_turns(1), (-8, -10))
        draw_head(figure, outfit, HEAD_SHOUTING, EYE_FIERCE, (5, -7), (-3, 2))
        figure.draw_limb(((0, -7), (5, -4), (12, -5)), (SHELL[3], SHELL[2]))
        figure.draw_part(outfit.near_claw(CLAW_SHUT), (13 - phase, -5))
        frames.append(figure.image)
    return frames


def draw_spin(outfit: Outfit) -> list[Image.Image]:
    wide = Pose(body=(0, -1), eye=EYE_FIERCE, head=HEAD_SHOUTING, sway=-2, near=(CLAW_BACK, (-11, -10)),
                far=(CLAW, (11, -8)), trail=(-150, -10))
    away = replace(wide, head=HEAD_BEHIND, torso=TORSO_BEHIND, eye=EYE.replace_colours({STONE[1]: BONE[3]}))
    narrow = replace(wide, near=(CLAW_BACK, (-7, -14)), far=(CLAW, (4, -4)))
    return [
        draw_frame(outfit, wide),
        ImageOps.mirror(draw_frame(outfit, replace(narrow, trail=(220, 80)))),
        ImageOps.mirror(draw_frame(outfit, replace(away, trail=(150, 10)))),
        draw_frame(outfit, replace(away, near=(CLAW_BACK, (-7, -14)), far=(CLAW, (6, -4)), trail=(120, 250))),
    ]


def draw_guard(outfit: Outfit) -> list[Image.Image]:
    braced = Pose(body=(0, 1), lean=-1, nod=-1, eye=EYE_FIERCE, near=(CLAW_SLANT, (3, -4)),
                  far=(CLAW_SLANT.flip_image_horizontally(), (3, -3)))
    return [draw_frame(outfit, braced), draw_frame(outfit, replace(braced, tail=-1, sway=-1))]


def draw_drink(outfit: Outfit) -> list[Image.Image]:
    gulp = Pose(lean=-2, eye=EYE_SHUT, head=HEAD_SHOUTING, sway=-1, far=(CLAW_UP, (9, -4)), held=(FLASK, (2, -14)))
    return [
        draw_frame(outfit, Pose(far=(CLAW, (6, -6)), held=(FLASK.rotate_quarter_turns(1), (16, -14)))),
        draw_frame(outfit, gulp),
        draw_frame(outfit, replace(gulp, nod=-1, tail=-2, held=(FLASK, (2, -15)))),
        draw_frame(outfit, replace(gulp, tail=-1)),
    ]


STRUCK = Pose(body=(-2, -1), lean=-3, head=HEAD_SHOUTING, eye=EYE_WIDE, sway=3, tail=-2,
              near=(CLAW_OPEN.rotate_quarter_turns(3), (-13, -12)), far=(CLAW_OPEN, (6, -7)))


def draw_hurt(outfit: Outfit) -> list[Image.Image]:
    return [draw_frame(outfit, STRUCK),
            draw_frame(outfit, Pose(body=(-1, 0), lean=-1, nod=1, head=HEAD_SHOUTING, eye=EYE_SHUT, sway=-1))]


def draw_death(outfit: Outfit) -> list[Image.Image]:
    flung = replace(STRUCK, body=(-2, -5), lean=-5, step=3)
    return [draw_frame(outfit, STRUCK), draw_frame(outfit, flung), draw_corpse(outfit, 7, 2),
            draw_corpse(outfit, 0, -2), draw_corpse(outfit, 2, 1), draw_corpse(outfit, 0, 0)]


def draw_outfit_sheet(outfit: Outfit) -> Image.Image:
    poses = (draw_idle, draw_walk, draw_windup, draw_attack, draw_cast, draw_roll, draw_dash, draw_spin, draw_guard,
             draw_drink, draw_hurt, draw_death)
    return make_sheet([pose(outfit) for pose in poses])


if __name__ == "__main__":
    save_sprite_image("lobster", draw_outfit_sheet(Outfit()))
