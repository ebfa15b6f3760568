"""The ghost crab: a wide, low carapace on long pale legs, with tall eye stalks and no tail."""

from PIL import Image

from assets.lib.pixels import BONE, OUTLINE, SHELL, STONE, make_emissive_colour, parse_ramp, save_sprite_image
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend
from assets.player.animation import Claw, Eyes, HeldItem, Keyframe, Rig, draw_creature_sheet
from assets.player.draw_lobster import ANCHOR, FLASK, FRAME_SIZE, LANTERN, STRIDE

make_part = PartFactory({
    "o": OUTLINE, "p": STONE[1], **make_legend("123456", SHELL), **make_legend("abcw", BONE),
    **make_legend("VW", [make_emissive_colour(colour) for colour in parse_ramp("dca4ff ffffff")]),
})

CARAPACE = make_part((10, 9), """
    6....455666555544...5
    565566666555444444554
    .5665554444444444443.
    455544344444444344433
    .4444443444444344433.
    34444444414444144333.
    .334444444111144332..
    ..2333445666665332...
    ....2223cwwwwc322....
    .......2bcccb2.......
""")
CARAPACE_MOUTH_OPEN = make_part((10, 9), """
    6....455666555544...5
    565566666555444444554
    .5665554444444444443.
    455544344444444344433
    .4444443411111144433.
    34444444411111144333.
    .334444441122114332..
    ..2333445611115332...
    ....2223cwwwwc322....
    .......2bcccb2.......
""")
CARAPACE_REAR = make_part((10, 9), """
    6....455666555544...5
    565566666555444444554
    .5665554444444444443.
    455544434444434444433
    .4444444344434444433.
    34444444333334443333.
    .334444434443444332..
    ..2333434444433332...
    ....2223333333222....
    .......2222222.......
""")
EYES = {
    Eyes.OPEN: make_part((1, 6), ".5.. .ww. wwww wwpw wwpw wwpw .cc."),
    Eyes.SHUT: make_part((1, 6), ".5.. .55. 5654 5544 4443 pppp .wc."),
    Eyes.FIERCE: make_part((1, 6), ".5.. .55. 1154 ww11 wwpw wwpw .cc."),
    Eyes.WIDE: make_part((1, 7), ".5.. .ww. wwww wwww wwpw wwww wwww .cc."),
}
EYE_REAR = make_part((1, 6), ".5.. .55. 5654 5544 5443 4443 .33.")
CLAW_REST = make_part((0, 4), """
    ...556666...
    .5665544455.
    5654443..346
    454432.....6
    44443.......
    3444445..6..
    .33444444...
    ..223333....
""")
CLAW_OPEN = make_part((0, 7), """
    .......56666
    ....556544..
    ..566443....
    .56543......
    55443.......
    44443.......
    44443.......
    344445......
    .3344445..6.
    ..22333444..
""")
CLAW_SHUT = make_part((0, 3), """
    ..556665.....
    .5665444556..
    4554444444456
    44444111111..
    334444444446.
    .22333332....
""")
CLAW_GUARD = make_part((0, 8), """
    ........ww
    ......wwc.
    ....56c...
    ...654..w.
    ..654..wc.
    .5544.5c..
    .5444443..
    4444432...
    33332.....
""")
CLAWS = {Claw.REST: CLAW_REST, Claw.OPEN: CLAW_OPEN, Claw.SHUT: CLAW_SHUT, Claw.GUARD: CLAW_GUARD}
SMALL_CLAW = make_part((0, 1), """
    .56665.
    5544446
    443....
    34445..
    .233...
""")
CURLED_BODY = make_part((9, 7), """
    ....www..www.......
    ...wwpw.wwpwc......
    6..2ccc22ccc2.....5
    5655666655544444554
    .56655444444444443.
    4554434444444344433
    .44444341111444433.
    wo3344444444443332w
    wco25665ooo56652ocw
    .wc45444cwc44443cc.
    w.wc2333bob3332cb.c
    .wc.wcoooooooocb.cb
    ..wwc.wcc..ccb.cb..
    ....cc..c..b..bb...
""")
SMALL_SPARK = make_part((2, 2), "..V.. ..W.. VWWWV ..W.. ..V..")
LARGE_SPARK = make_part((4, 3), "....V.... ....W.... ...VWV... VVWWWWWVV ...VWV... ....W.... ....V....")

# (hip, knee, toe) of each right leg, from back to front. The left legs are mirrored.
LEGS = (((8, -12), (15, -18), (22, -3)), ((8, -9), (14, -11), (18, 0)), ((4, -7), (10, -5), (12, 1)))


def draw_leg(figure: FrameCompositor, hip: Point, knee: Point, toe: Point) -> None:
    """Draws a leg that is two pixels thick from `hip` to `knee`, and one pixel thick from `knee` to `toe`."""
    ankle = (toe[0] + (knee[0] - toe[0]) // 4, (knee[1] + toe[1]) // 2)
    figure.draw_limb((hip, knee, ankle, toe), (BONE[3],))
    figure.draw_limb((add_offset(hip, (0, 1)), add_offset(knee, (0, 1))), (BONE[2],), outline=False)


def draw_legs(figure: FrameCompositor, keyframe: Keyframe) -> None:
    body_x, body_y = keyframe.body_offset
    for side in (-1, 1):
        for index, (hip, knee, toe) in enumerate(LEGS):
            swing_x, swing_y = (0, 0)
            if keyframe.walk_phase is not None:
                swing_x, swing_y = STRIDE[(keyframe.walk_phase + 3 * (index + (side > 0))) % len(STRIDE)]
            draw_leg(figure, (side * hip[0] + body_x, hip[1] + body_y),
                     (side * knee[0] + body_x // 2 + swing_x // 2, knee[1] + body_y + swing_y - keyframe.flex // 2),
                     (side * toe[0] + swing_x, toe[1] + 2 * swing_y + min(0, body_y + 1)))


def draw_eye_stalk(figure: FrameCompositor, eye: Part, base: Point, tip: Point) -> None:
    figure.draw_limb((base, tip), (SHELL[4], SHELL[2]))
    figure.draw_part(eye, add_offset(tip, (-1, 0)))


def draw_eyes_and_lantern(figure: FrameCompositor, keyframe: Keyframe, centre: Point) -> None:
    """Draws both eye stalks. The lantern hangs from the horn of the front eye."""
    eye = EYE_REAR if keyframe.is_rear_view else EYES[keyframe.eyes]
    stalk_height = 2 if keyframe.claw is Claw.GUARD else 7 - keyframe.head_offset[1]
    tip_x, tip_y = centre[0] + keyframe.head_offset[0], centre[1] - 9 - stalk_height
    hook = (tip_x + 14 + keyframe.sway, tip_y - 8)
    figure.draw_limb(((tip_x + 5, tip_y - 6), (tip_x + 7, tip_y - 9), (tip_x + 11, tip_y - 10), hook), (SHELL[4],))
    figure.draw_part(LANTERN, hook)
    draw_eye_stalk(figure, eye, add_offset(centre, (-2, -8)), (tip_x - 3, tip_y))
    draw_eye_stalk(figure, eye, add_offset(centre, (5, -8)), (tip_x + 6, tip_y))


def draw_held_item(figure: FrameCompositor, keyframe: Keyframe, centre: Point, wrist: Point) -> None:
    spark_position = add_offset(wrist, (13, 0) if keyframe.claw is Claw.SHUT else (10, -2))
    if keyframe.held_item is HeldItem.SMALL_SPARK:
        figure.draw_part(SMALL_SPARK, spark_position)
    elif keyframe.held_item is HeldItem.LARGE_SPARK:
        figure.draw_part(LARGE_SPARK, spark_position)
    elif keyframe.held_item is HeldItem.UPRIGHT_FLASK:
        figure.draw_part(FLASK.rotate_quarter_turns(1), add_offset(wrist, (9, -7)))
    elif keyframe.held_item is HeldItem.TILTED_FLASK:
        figure.draw_part(FLASK, add_offset(centre, (3, -4 + keyframe.head_offset[1])))


def draw_standing_frame(keyframe: Keyframe) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    centre = add_offset(keyframe.body_offset, (-1, -5 + (keyframe.head_offset[1] > 0)))
    is_guarding = keyframe.claw is Claw.GUARD
    wrist = add_offset(add_offset(keyframe.body_offset, keyframe.claw_offset), (9, -4) if is_guarding else (8, -7))
    rear_wrist = add_offset(add_offset(keyframe.body_offset, keyframe.rear_claw_offset), (-11, -6))
    if keyframe.smear_degrees:
        figure.draw_smear((0, -8), (28, 12), keyframe.smear_degrees, 4)
    draw_legs(figure, keyframe)
    draw_eyes_and_lantern(figure, keyframe, centre)
    figure.draw_limb((add_offset(centre, (5, -2)), wrist), (SHELL[3], SHELL[2]))
    figure.draw_limb((add_offset(centre, (-6, -3)), rear_wrist), (SHELL[3], SHELL[2]))
    if keyframe.is_rear_view:
        figure.draw_part(CLAWS[keyframe.claw], wrist)
        figure.draw_part(SMALL_CLAW.flip_image_horizontally(), rear_wrist)
        figure.draw_part(CARAPACE_REAR, centre)
        return figure.image
    figure.draw_part(CARAPACE_MOUTH_OPEN if keyframe.is_mouth_open else CARAPACE, centre)
    if is_guarding:
        figure.draw_part(CLAW_GUARD, add_offset(rear_wrist, (1, 1)))
        figure.draw_part(CLAW_GUARD.flip_image_horizontally(), wrist)
    else:
        figure.draw_part(SMALL_CLAW, rear_wrist)
        figure.draw_part(CLAWS[keyframe.claw], wrist)
    draw_held_item(figure, keyframe, centre, wrist)
    return figure.image


def draw_roll_frame(quarter_turns: int, height: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_smear((-1, -8 - height), (13, 12), (150, 280), 2)
    figure.draw_part(CURLED_BODY.rotate_quarter_turns(quarter_turns), (0, -7 - height))
    return figure.image


def draw_dash_frame(phase: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    for x, y in ((-18, -15), (-18, 2)):
        figure.draw_smear((x + 4 * phase, y), (12, 2), (200, 290), 1)
    for index, (hip, knee, toe) in enumerate((
        ((-6, -10), (-15, -13), (-26, -9)), ((-6, -7), (-14, -8), (-24, -4)), ((-3, -5), (-10, -4), (-18, 0)),
        ((8, -6), (13, -3), (8, 0)), ((4, -5), (6, -2), (-1, 0)),
    )):
        draw_leg(figure, hip, knee, add_offset(toe, (3 * ((index + phase) % 2), -((index + phase) % 2))))
    figure.draw_limb(((2, -23), (-1, -27), (-7, -28), (-11, -26 - phase)), (SHELL[4],))
    figure.draw_part(LANTERN.rotate_quarter_turns(1), (-11, -26 - phase))
    draw_eye_stalk(figure, EYES[Eyes.FIERCE], (0, -12), (-4, -17))
    draw_eye_stalk(figure, EYES[Eyes.FIERCE], (7, -12), (3, -18))
    figure.draw_part(CARAPACE_MOUTH_OPEN.shear_rows(2), (1, -4))
    figure.draw_part(SMALL_CLAW, (-6, -4))
    figure.draw_part(CLAW_SHUT, (12 + phase, -8))
    return figure.image


def draw_corpse_frame(height: int, twitch: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, (ANCHOR[0] - 2, ANCHOR[1] - height))
    figure.draw_limb(((16, 0), (19, -6), (23, -8), (26, -6)), (SHELL[4],))
    figure.draw_part(LANTERN, (26, -6))
    for side in (-1, 1):
        for index, (hip_x, knee, toe) in enumerate(((8, (16, -10), (14, -16)), (6, (11, -13), (8, -18)),
                                                    (3, (5, -13), (2, -17)))):
            bend = twitch if index % 2 else -twitch
            draw_leg(figure, (side * hip_x, -6), (side * knee[0], knee[1]), (side * toe[0] + bend, toe[1]))
    figure.draw_part(CLAW_OPEN.flip_image_horizontally(), (-10, -2 - abs(twitch)))
    figure.draw_part(CARAPACE_MOUTH_OPEN.flip_image_vertically(), (0, -9))
    for base, tip in (((7, -1), (13, -2)), ((2, 1), (9, 3))):
        figure.draw_limb((base, tip), (SHELL[4], SHELL[2]))
        figure.draw_part(EYES[Eyes.SHUT].rotate_quarter_turns(1), add_offset(tip, (0, -1)))
    return figure.image


if __name__ == "__main__":
    save_sprite_image("ghost_crab", draw_creature_sheet(
        Rig(draw_standing_frame, draw_roll_frame, draw_dash_frame, draw_corpse_frame)))
