"""The pistol shrimp: a slim, arched body with long antennae and one oversized snapping claw."""

from PIL import Image

from assets.lib.pixels import BONE, OUTLINE, SHELL, STONE, WATER, make_emissive_colour, save_sprite_image
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend
from assets.player.animation import Claw, Eyes, HeldItem, Keyframe, Rig, draw_creature_sheet
from assets.player.draw_lobster import ANCHOR, FLASK, FRAME_SIZE, LANTERN, STRIDE

make_part = PartFactory({
    "o": OUTLINE, "p": STONE[1], **make_legend("123456", SHELL), **make_legend("abcw", BONE),
    **make_legend("YZW", [make_emissive_colour(colour) for colour in (*WATER[1:], BONE[3])]),
})

HEAD = make_part((5, 8), """
    ................6..6
    ...45566655555566665
    .456665544444444433.
    45655444444444433...
    455444444444443.....
    444444414444413.....
    34444444111113......
    .334444455553.......
    ..223333443.........
""")
HEAD_MOUTH_OPEN = make_part((5, 8), """
    ................6..6
    ...45566655555566665
    .456665544444444433.
    45655444444444433...
    455444441111113.....
    44444444111113......
    34444444122113......
    .334444451153.......
    ..223333443.........
""")
HEAD_REAR = HEAD.replace_colours({SHELL[0]: SHELL[3]})
THORAX = make_part((3, 7), """
    3444566
    3444444
    2345665
    .234444
    .235665
    .23444.
    23565..
    .233...
""")
ABDOMEN = make_part((15, 4), """
    ......66w2566...
    ....2655c26555w.
    ..6w2544c25444c4
    .65c4243b24433b3
    .54c432322232222
    ww24321.........
    5ccb21..........
    65442...........
    54432...........
    wccb............
    2222............
    .6543...........
    .5443...........
    ..ccb...........
    ..5432..........
    ...432..........
""")
ABDOMEN_STRAIGHT = make_part((17, 3), """
    ..........66w2566w
    .....66w26555c2555
    .66w2554c25444c244
    554c2443b24433b233
    433b2332.2332..22.
""")
TAIL_FAN = make_part((4, 0), """
    ...5443...
    .65254253.
    6542542543
    wc.254.2cb
    ...wcb....
""")
SWIMMERET = make_part((0, 0), "5. .4")
EYES = {
    Eyes.OPEN: make_part((1, 4), ".ww. wwww wwpw wwpw .cc."),
    Eyes.SHUT: make_part((1, 4), ".... .55. 5554 pppp .wc."),
    Eyes.FIERCE: make_part((1, 4), "155. w115 wwpw wwpw .cc."),
    Eyes.WIDE: make_part((1, 5), ".ww. wwww wwpw wwww wwww .cc."),
}
EYE_REAR = make_part((1, 4), ".55. 5654 5544 4443 .33.")
CLAW_SHUT = make_part((0, 6), """
    ....45Z6655.......
    ..4566Z665426665..
    .456655Z44426555w.
    4565444Z44425444cw
    4554444Z44422333cc
    4444444Z4444211111
    3444444Z44444444cw
    3344444Y4444443cc.
    .233344Y4443332b..
    ..2233Y333222.....
    ....22Y222........
""")
CLAW_REST = make_part((0, 7), """
    .............666w.
    ....45Z6655.6554cw
    ..4566Z665426443cc
    .456655Z4442532..b
    4565444Z44422.....
    4554444Z4442......
    4444444Z44442....w
    3444444Z44444455cw
    3344444Y4444443cc.
    .233344Y4443332b..
    ..2233Y333222.....
    ....22Y222........
""")
CLAW_COCKED = make_part((0, 11), """
    ...........wwc....
    ..........6wccb...
    ..........6543....
    .........65543....
    .........6543.....
    ....45W662543.....
    ..4566W66522......
    .456655W4442......
    4565444W4442......
    4554444W4442......
    4444444W44442....w
    3444444W44444455cw
    3344444W4444443cc.
    .233344Y4443332b..
    ..2233Y333222.....
    ....22Y222........
""")
CLAW_UPRIGHT = make_part((5, 14), """
    ...ww1wc...
    ..6wc1ccb..
    .655414432.
    .654414432.
    .222214432.
    45665444432
    56654444432
    56544444432
    55ZZZZZYY32
    ZZ4444444YY
    44444444332
    34444444332
    .344443332.
    ..3333322..
    ...2222....
""")
CLAWS = {Claw.REST: CLAW_REST, Claw.OPEN: CLAW_COCKED, Claw.SHUT: CLAW_SHUT, Claw.GUARD: CLAW_UPRIGHT}
CURLED_BODY = make_part((8, 8), """
    .....66w2566.....
    ...2655c26555w...
    ..6w244c25444c4..
    .65c423b2445665..
    .54c421124565544.
    ww24321.245wwww44
    5ccb21..244wwpw46
    65442...234wwpw46
    54432....234cc43.
    wccb2..oooo2333..
    .2222.456665oo...
    .6543o5654Z4455w.
    ..5ccbo444Z4411c.
    ..25443o44Y4443c.
    ...65254o33332...
    ....wc2cb222.....
""")
SMALL_SPARK = make_part((2, 2), "..Z.. .ZWZ. ZWWWZ .ZWZ. ..Z..")
LARGE_SPARK = make_part((3, 4), """
    ....Z..
    Z..ZW..
    .Z.W..Z
    ..WWWZ.
    ZZWWW..
    ..WWWWZ
    .Z.W...
    Z..WZ..
    ....Z..
""")

# Antenna control points relative to the neck, from the base to the tip.
LONG_ANTENNA = ((1, -8), (-1, -13), (-5, -16), (-11, -17), (-17, -16), (-22, -13), (-26, -8), (-27, -5))
SHORT_ANTENNA = ((-1, -7), (-4, -11), (-9, -13), (-14, -12), (-18, -10))
LANTERN_ANTENNA = ((10, -8), (11, -13), (14, -17), (17, -18), (20, -17))


def draw_antenna(figure: FrameCompositor, neck: Point, points: tuple[Point, ...], tip_offset: Point) -> Point:
    """Draws `points` from `neck`, displaced linearly up to `tip_offset`. Returns the position of the tip."""
    last_index = len(points) - 1
    joints = [(neck[0] + x + round(tip_offset[0] * index / last_index),
               neck[1] + y + round(tip_offset[1] * index / last_index)) for index, (x, y) in enumerate(points)]
    figure.draw_limb(joints, (SHELL[4],))
    return joints[-1]


def draw_legs(figure: FrameCompositor, keyframe: Keyframe) -> None:
    body_x, body_y = keyframe.body_offset
    for index, (hip_x, toe_x) in enumerate(((-2, -5), (-1, -1), (1, 3))):
        swing = (0, 0) if keyframe.walk_phase is None else STRIDE[(keyframe.walk_phase + 3 * index) % len(STRIDE)]
        toe = add_offset((toe_x + body_x // 2, min(0, body_y + 1)), swing)
        figure.draw_limb(((hip_x + body_x, body_y - 8), (toe_x + body_x - 1, toe[1] - 3), toe), (SHELL[4],))


def draw_head(figure: FrameCompositor, head: Part, eye: Part, neck: Point) -> None:
    figure.draw_part(eye, add_offset(neck, (6, -9)))
    figure.draw_part(head, neck)
    figure.draw_part(eye, add_offset(neck, (1, -8)))


def draw_held_item(figure: FrameCompositor, keyframe: Keyframe, neck: Point, wrist: Point) -> None:
    spark_position = add_offset(wrist, (19, -1) if keyframe.claw is Claw.SHUT else (16, -4))
    if keyframe.held_item is HeldItem.SMALL_SPARK:
        figure.draw_part(SMALL_SPARK, spark_position, outline=False)
    elif keyframe.held_item is HeldItem.LARGE_SPARK:
        figure.draw_part(LARGE_SPARK, spark_position, outline=False)
    elif keyframe.held_item is HeldItem.UPRIGHT_FLASK:
        figure.draw_part(FLASK.rotate_quarter_turns(1), add_offset(wrist, (16, -8)))
    elif keyframe.held_item is HeldItem.TILTED_FLASK:
        figure.draw_part(FLASK, add_offset(neck, (7, -2)))


def draw_standing_frame(keyframe: Keyframe) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    body = keyframe.body_offset
    neck = add_offset(add_offset(body, keyframe.head_offset), (0, -15))
    wrist = add_offset(add_offset(body, keyframe.claw_offset), (8, -3) if keyframe.claw is Claw.GUARD else (5, -7))
    if keyframe.smear_degrees:
        figure.draw_smear((0, -8), (28, 12), keyframe.smear_degrees, 4)
    draw_antenna(figure, neck, LONG_ANTENNA, (keyframe.sway, -keyframe.sway - keyframe.flex))
    draw_antenna(figure, neck, SHORT_ANTENNA, (keyframe.sway, -keyframe.flex))
    figure.draw_part(LANTERN, draw_antenna(figure, neck, LANTERN_ANTENNA, (keyframe.sway, 0)))
    abdomen_base = add_offset(body, (-3 + min(0, keyframe.head_offset[0]) // 2, -16 - keyframe.flex // 2))
    figure.draw_part(TAIL_FAN, add_offset(abdomen_base, (-11 + keyframe.flex % 2, 12)))
    for offset in ((-10, 3), (-7, 1)):
        figure.draw_part(SWIMMERET, add_offset(abdomen_base, offset))
    figure.draw_part(ABDOMEN, abdomen_base)
    draw_legs(figure, keyframe)
    figure.draw_limb((add_offset(body, (1, -11)), add_offset(body, (3, -8)), wrist), (SHELL[3], SHELL[2]))
    thorax = THORAX.replace_colours({SHELL[5]: SHELL[3]}) if keyframe.is_rear_view else THORAX
    figure.draw_part(thorax.shear_rows(keyframe.head_offset[0]), add_offset(body, (-1, -7)))
    if keyframe.is_rear_view:
        draw_head(figure, HEAD_REAR, EYE_REAR, neck)
    else:
        draw_head(figure, HEAD_MOUTH_OPEN if keyframe.is_mouth_open else HEAD, EYES[keyframe.eyes], neck)
    figure.draw_part(CLAWS[keyframe.claw], wrist)
    draw_held_item(figure, keyframe, neck, wrist)
    return figure.image


def draw_roll_frame(quarter_turns: int, height: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_smear((-1, -8 - height), (12, 12), (150, 280), 2)
    figure.draw_part(CURLED_BODY.rotate_quarter_turns(quarter_turns), (0, -8 - height))
    return figure.image


def draw_dash_frame(phase: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    for x, y in ((-16, -15), (-18, 0)):
        figure.draw_smear((x + 4 * phase, y), (12, 2), (200, 290), 1)
    figure.draw_limb(((2, -17), (-6, -19), (-16, -18), (-28, -19 + 2 * phase)), (SHELL[4],))
    figure.draw_limb(((7, -18), (2, -24), (-5, -25), (-11, -24 - phase)), (SHELL[4],))
    figure.draw_part(LANTERN.rotate_quarter_turns(1), (-11, -24 - phase))
    figure.draw_part(TAIL_FAN.rotate_quarter_turns(1), (-22, -11 - phase))
    for hip_x in (-6, -2, 2):
        figure.draw_limb(((hip_x, -10), (hip_x - 2, -6), (hip_x - 6, -4 - phase)), (SHELL[4],))
    figure.draw_part(ABDOMEN_STRAIGHT, (-4, -11))
    draw_head(figure, HEAD_MOUTH_OPEN, EYES[Eyes.FIERCE], (1, -9))
    figure.draw_limb(((2, -8), (5, -5), (10, -5)), (SHELL[3], SHELL[2]))
    figure.draw_part(CLAW_SHUT, (10 + phase, -6))
    return figure.image


def draw_corpse_frame(height: int, twitch: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, (ANCHOR[0], ANCHOR[1] - height))
    figure.draw_limb(((12, -3), (16, -8), (21, -9), (25, -6)), (SHELL[4],))
    figure.draw_part(LANTERN, (25, -6))
    figure.draw_limb(((4, 0), (-2, 3), (-12, 4), (-22, 2), (-26, 3 - abs(twitch))), (SHELL[4],))
    for index, hip_x in enumerate((-8, -5, -2)):
        bend = twitch if index % 2 else -twitch
        figure.draw_limb(((hip_x, -4), (hip_x, -9), (hip_x - 2 + bend // 2, -11)), (SHELL[4],))
    figure.draw_part(TAIL_FAN.flip_image_vertically(), (-16 + twitch // 2, -14))
    figure.draw_part(ABDOMEN.flip_image_vertically(), (-4, -4))
    figure.draw_part(CLAW_COCKED, (2, -10 - abs(twitch)))
    figure.draw_part(HEAD_MOUTH_OPEN.flip_image_vertically(), (1, -8))
    for x in (3, 8):
        figure.draw_part(EYES[Eyes.SHUT].flip_image_vertically(), (x, -1))
    return figure.image


if __name__ == "__main__":
    save_sprite_image("pistol_shrimp", draw_creature_sheet(
        Rig(draw_standing_frame, draw_roll_frame, draw_dash_frame, draw_corpse_frame)))
