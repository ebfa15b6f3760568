"""The bone priest: a tall summoner in a mitre, who swings a censer."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import BONE, FIRE, OUTLINE, make_emissive_colour, make_sheet, parse_ramp, save_sprite_image
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend
from assets.undead.draw_skeleton import BONE_LYING

FRAME_SIZE = (54, 48)
ANCHOR = (27, 43)

COPE = parse_ramp("2c0f2c 58153e 8c2050 bc3c68")
GOLD = parse_ramp("a8642c") + FIRE[:2]
SOUL_FIRE = [make_emissive_colour(colour) for colour in parse_ramp("4c9a2a 9ee83a eaffb0")]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("1234", COPE), **make_legend("abcw", BONE), **make_legend("xyz", GOLD),
    **make_legend("ABC", SOUL_FIRE),
})

MITRE = make_part((4, 9), """
    .....z....
    ....wzc...
    ...ww4cc..
    ..www3ccb.
    .www443ccb
    .ww44z32cb
    wwwww3cccb
    cwwww3ccbb
    .cwcc2ccb.
    .zzyzyyyx.
""")
SKULL = make_part((4, 6), """
    .bcwwwwwc.
    bcwwwwwwww
    bccooowwoo
    bcoBBowwoB
    abcoAcwwoA
    .abccwowcc
    ..bwawawa.
""")
SKULL_DARK = SKULL.replace_colours({colour: OUTLINE for colour in SOUL_FIRE})
JAW = make_part((2, 0), "bcccb")
COLLAR = make_part((7, 5), """
    z.............y
    yz...........yx
    y3z.........y2x
    .y3y.......y2x.
    .y233.....221x.
    ..y223333221x..
""")
VESTMENT = make_part((8, 16), """
    ....344zcczy3....
    ...34443zyy332...
    ..234433zwy3322..
    ..23433zwwcy322..
    ..22332zwzcy222..
    ...2332zzzyy32...
    ...2342zwzcy32...
    ...2342ywycy32...
    ..22342ywwcx332..
    ..23432ywwcx332..
    ..23432ywccx232..
    ..2343ywwcwcx32..
    .22343ywccwcx332.
    .23432ywcbwbx232.
    122332ycbbcbx2221
    xyyzyyxcbacbxyyxx
    .xx.xx.b..b..xx..
""")
CUFF = make_part((2, 1), """
    .34y
    233z
    223y
    122x
    .1x.
""")
HAND = make_part((1, 2), """
    w.w
    www
    cc.
""")
CENSER = make_part((3, 3), """
    ...z...
    ..zzy..
    .zByBx.
    zCzCyBx
    yzzyyxx
    .yyxxx.
    ..yxx..
""")
CENSER_COLD = CENSER.replace_colours({colour: OUTLINE for colour in SOUL_FIRE})
BLAZE = make_part((5, 10), """
    .....A.....
    ..A..BA....
    ....ABA..A.
    ...ABBA....
    .A.BBCBA.A.
    .BABCCBBAB.
    ABBCCCCBBBA
    ABCCCCCCCBA
    BCCCCCCCCCB
    BCCCCCCCCCB
    BCCCCCCCCCB
    ABCCCCCCCBA
    .ABCCCCCBA.
    ..ABBBBBA..
""")
WISP = make_part((1, 2), """
    .A.
    AB.
    BCB
    .B.
""")
SOUL = make_part((2, 3), """
    .BCB.
    BCCCB
    CoCoC
    BCCCB
    .BAB.
    .A.A.
    ..A..
""")
HEAP = make_part((9, 5), """
    ......344zy3.......
    ....23443zwy332....
    ..2234332ywcx3332..
    .2343223ywwccx2332.
    12332233ycbcbx22221
    xyyzyxxyxb.b.xyyxxx
""")


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    lean: int = 0
    gape: int = 0
    hem: int = 0
    skull: Part = SKULL
    grip: Point = (11, -16)
    swing: Point = (1, 10)
    hand: Point = (-8, -11)
    blaze: bool = False
    smoke: int | None = None
    trail: tuple[int, int] | None = None
    souls: tuple[Point, ...] = ()


def draw_arm(figure: FrameCompositor, shoulder: Point, hand: Point) -> None:
    side = 1 if hand[0] > shoulder[0] else -1
    wrist = add_offset(hand, (-3 * side, 1))
    figure.draw_limb((shoulder, wrist), (COPE[3], COPE[2], COPE[1]))
    figure.draw_part(HAND, hand)
    figure.draw_part(CUFF if side > 0 else CUFF.flip_image_horizontally(), wrist, outline=False)


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    neck = add_offset(pose.body, (pose.lean, -17))
    head = add_offset(neck, (pose.lean // 2, -pose.gape))
    censer = add_offset(pose.grip, pose.swing)
    if pose.trail:
        figure.draw_smear((5, -17), (18, 17), pose.trail, 4)
    draw_arm(figure, add_offset(neck, (3, 3)), pose.grip)
    draw_arm(figure, add_offset(neck, (-3, 3)), pose.hand)
    figure.draw_part(COLLAR, neck)
    robe = VESTMENT.shear_rows(pose.lean - pose.hem)
    sunk = max(0, pose.body[1])
    robe = Part(robe.image.crop((0, sunk, *robe.image.size)), add_offset(robe.pivot, (0, -sunk)))
    figure.draw_part(robe, (pose.body[0] + pose.hem, min(0, pose.body[1])))
    figure.draw_part(JAW, add_offset(head, (1, 1 + pose.gape)))
    figure.draw_part(pose.skull, head)
    figure.draw_part(MITRE.shear_rows(pose.lean // 2), add_offset(head, (0, -7)))
    figure.draw_limb((pose.grip, censer), GOLD[:1])
    if pose.blaze:
        figure.draw_part(BLAZE.flip_image_horizontally() if sum(censer) % 2 else BLAZE, censer, outline=False)
    figure.draw_part(CENSER if pose.skull is SKULL else CENSER_COLD, censer)
    if pose.smoke is not None:
        figure.draw_part(WISP, add_offset(censer, (4 + pose.smoke % 2, -3 - 2 * pose.smoke)), outline=False)
    for soul in pose.souls:
        figure.draw_part(SOUL, soul, outline=False)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(0, sink), gape=int(phase == 2), swing=(swing, 10 - abs(swing) // 2), smoke=phase))
        for phase, (sink, swing) in enumerate(((0, 1), (0, 3), (1, 1), (1, -1)))
    ]


def draw_walk() -> list[Image.Image]:
    beats = ((0, -2, 0), (-1, -1, 3), (-1, 0, 5), (0, 1, 3), (1, 0, 0), (1, -1, -2))
    return [
        draw_frame(Pose(body=(0, sink), lean=1, hem=hem, grip=(12, -16 + sink), swing=(swing, 10 - abs(swing) // 2),
                        hand=(-8, -11 + sink), smoke=phase))
        for phase, (sink, hem, swing) in enumerate(beats)
    ]


def draw_windup() -> list[Image.Image]:
    raised = Pose(body=(0, -1), lean=-2, gape=2, hem=1, grip=(10, -25), hand=(-12, -18), blaze=True)
    return [
        draw_frame(Pose(gape=1, grip=(11, -18), swing=(6, 6), smoke=0)),
        draw_frame(replace(raised, lean=-1, grip=(11, -22), swing=(8, -1))),
        draw_frame(replace(raised, swing=(5, -6))),
        draw_frame(replace(raised, swing=(2, -8))),
        draw_frame(replace(raised, swing=(1, -8), lean=-3)),
    ]


def draw_attack() -> list[Image.Image]:
    flung = Pose(body=(1, 1), lean=3, gape=2, hem=-2, grip=(13, -16), hand=(-8, -14), blaze=True)
    return [
        draw_frame(replace(flung, swing=(8, -1), trail=(-85, 0))),
        draw_frame(replace(flung, swing=(6, 7), trail=(-30, 35))),
        draw_frame(Pose(lean=1, gape=1, swing=(-1, 10), smoke=1)),
    ]


def draw_cast() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(0, -2 - phase // 3), gape=1 + phase % 2, hem=phase % 2, grip=(12, -25), hand=(-12, -25),
                        swing=(3 + phase % 2, 8), blaze=True,
                        souls=tuple((x, -3 - 3 * ((phase + phase_offset) % 6))
                                    for x, phase_offset in ((-13, 0), (-19, 3), (9, 2)))))
        for phase in range(6)
    ]


STRUCK = Pose(body=(-1, 0), lean=-3, gape=2, hem=1, skull=SKULL_DARK, grip=(9, -19), swing=(6, 6), hand=(-13, -16))


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(body=(-1, 1), lean=-1, swing=(3, 9)))]


def draw_collapse(height: int, soul: int | None) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(HEAP, (0, 0))
    figure.draw_part(SKULL_DARK, (1, -3 - height))
    figure.draw_part(MITRE.rotate_quarter_turns(3), (-7 + height // 2, -2 - 2 * height))
    figure.draw_part(CENSER_COLD, (13, -2))
    figure.draw_part(BONE_LYING, (5, 2))
    if soul is not None:
        figure.draw_part(SOUL, (1, -soul), outline=False)
    return figure.image


def draw_death() -> list[Image.Image]:
    sagging = replace(STRUCK, body=(0, 4), lean=1, gape=1, grip=(11, -11), swing=(2, 8), hand=(-9, -7))
    return [draw_frame(STRUCK), draw_frame(sagging),
            draw_frame(replace(sagging, body=(0, 8), grip=(10, -7), swing=(3, 5))),
            draw_collapse(4, 20), draw_collapse(0, 25), draw_collapse(1, 30), draw_collapse(0, None)]


if __name__ == "__main__":
    save_sprite_image(
        "bone_priest",
        make_sheet(
            [pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_cast, draw_hurt, draw_death)]))
