"""Breakwater: the guardian who brawls, in gold armour gone green, with gauntlets the size of his chest."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import OUTLINE, SHELL, WATER, make_emissive_colour, make_sheet, parse_ramp, save_sprite_image
from assets.lib.sprite_rig import IRON, FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (112, 88)
ANCHOR = (50, 78)

GOLD = parse_ramp("4a2a24 8a5428 c88a34 f0c050 fff0a8")
VERDIGRIS = parse_ramp("14343c 1f5c58 35907c 66c4a0 b4f0cc")
LIGHT = [make_emissive_colour(colour) for colour in (*WATER[1:], *parse_ramp("d0fff4 ffffff"))]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("12345", GOLD), **make_legend("efghi", VERDIGRIS), **make_legend("pqrs", SHELL[:4]),
    **make_legend("ABCD", LIGHT),
})

HELM = make_part((10, 20), """
    .....rsssr.........
    ...rsssrsssr.......
    ..rssrrsrrssr......
    .rsrrqrrqrrsr......
    .rrqqrqq.q454......
    rrqq.q....453......
    rq..5...3454432...4
    q...54.345554432.43
    ....544455544443332
    .....4455544443332.
    ....h344444454332f.
    ....h4oo344543oo2f.
    ....g4oCBoo4ooBCo2.
    .....4oBDDCoCDDBo2.
    .....44oooBoBooo32.
    .....4544ooooo4332.
    .....4543h4oo4g322.
    .....3443g4oo3f221.
    ......3g344oo3221..
    .......2334oo321...
    .........23..2.....
""")
HELM_BLAZING = HELM.replace_colours({OUTLINE: LIGHT[0], **dict(zip(LIGHT, LIGHT[1:]))})
TORSO = make_part((14, 21), """
    .......23344444443332........
    ...fgghh3455555544432gffe....
    .fghhiihh34433333432gggffee..
    fghhiiiihhh3444443ggggggffee.
    fghiiihhhhhggg44gggggggggffe.
    fghhhhhhgg4g45554g3ggggggffe.
    fgghhhggg45455C54433gggffffe.
    efgggggg4544BCDCB3432gffffee.
    .effggggg443BDDDB332ffffffe..
    .34efffggg44ABCBA32fffffe32..
    ..3454effff443A332ffee2332...
    ...e34554eeef343eee233321....
    ....eff3455443323333221e.....
    .....efggf23333222effee......
    ......fhhhggggffgggffe.......
    ......effffffeeeffeeee.......
    .......fhhgggffggffe.........
    ......3444434554333321.......
    ......2333324BC3222211.......
    .....fghhg4f3AB2e3ffffe......
    ....fghhgg4ee22ee3fffffe.....
    ...fghhgg43......23ffffee....
    ...4554443........2333221....
""")
SASH = make_part((4, 0), """
    ppqqqqpp
    qrrrrqqp
    qrsrrrqp
    qrs44rqp
    qr4rr3qp
    qrr43qqp
    qrrrrqqp
    4rrrqqq3
    .44rq33.
    ...43...
""")
CAPE = make_part((19, 0), """
    .........pqqqqqqqqqqqqqqqqqqqp....
    ........pqrrqqpppppppppppppqqqp...
    .......pqrrqqppppppppppppppqqqp...
    ......pqrrqqpqpppppppppppppqqqp...
    .....pqrrqqpqqpppppppppppppqqqp...
    ....pqrrqqpqqqppppppppppppppqqqp..
    ...pqrrqqpqrqqppppppppppppppqqqp..
    ..pqrrqqppqrqqppppppppppppppqqqp..
    ..qrrqqppqrrqpppppppppppppppqqqp..
    .pqrrqqp.qrqqpppppppppppppppqqpp..
    .qrrqq..pqrqqpppp.ppppppp.ppqqpp..
    .qrq....qrqq.ppp...ppp.pp..pqq.p..
    .q......qq....p.....p.......q.....
""")
PAULDRON = make_part((8, 9), """
    5.....5.........
    45....54........
    .454..454.443...
    .3454445445543..
    ..3455454554433.
    5434554455443432
    3454455445443432
    .345445444343322
    .234444434333221
    fhi3333333222hf.
    fghhihhhhhgggfe.
    .efggfgggfgffe..
    ..ee.eff.efe....
""")
FIST = make_part((7, 8), """
    ..fghhhhgggffe..
    .34555544443332.
    .23443333332221.
    ..efghhggggffe..
    .3455544444h332.
    345555444443g332
    455544BCB4433322
    45444BCDCB333322
    444444BCB3333221
    34g4444A33332221
    2fg3333333222211
    5541554155414431
    4542454244323321
    4432443243323221
    3321332132212211
    .21..21..21..11.
""")
PUNCH = FIST.rotate_quarter_turns(1).flip_image_horizontally()
RAISED = FIST.flip_image_vertically()
GREAVE = make_part((5, 14), """
    ...4554.....
    ..455443....
    .34544332...
    ..344332....
    ..e2332e....
    ..fhhgfe....
    ..fihgfe....
    ..fhhgfe....
    ...hggfe....
    ...ggffe....
    ..3454432...
    ..34433443..
    .3455434543.
    234443344433
    122222122221
""")
BURST = make_part((0, 9), """
    ....B.......
    ....C....B..
    ...CD...C...
    ...DC..DC...
    ..CD..DC....
    ..DDCDD.....
    ...DDDC..CB.
    ....DDDDDC..
    ....DDDD....
    .....DDDDDCB
    ....DDDD....
    ....DDDDDC..
    ...DDDC..CB.
    ..DDCDD.....
    ..CD..DC....
    ...DC..DC...
    ...CD...C...
    ....C....B..
    ....B.......
""")
SPARK = make_part((2, 2), "..B.. ..C.. BCDCB ..C.. ..B..")
STREAK = make_part((23, 0), "A.A.AABBBBBCCCCCCDDDDDDD")

STRIDE = ((5, 0), (1, 0), (-3, 0), (-5, -1), (-1, -4), (4, -3))
WIDE_STANCE = ((-11, 0), (10, 0))
Hand = tuple[Part, Point]


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    lean: int = 0
    nod: int = 0
    helm: Part = HELM
    feet: tuple[Point, Point] = ((-7, 0), (7, 0))
    near: Hand = (FIST, (-22, -17))
    far: Hand = (FIST, (23, -18))
    billow: int = 0
    trail: tuple[Point, Point, tuple[int, int]] | None = None
    effects: tuple[tuple[Part, Point], ...] = ()


def draw_arm(figure: FrameCompositor, shoulder: Point, fist: Point, outward: int) -> None:
    elbow = ((shoulder[0] + fist[0]) // 2 + 2 * outward, (shoulder[1] + fist[1]) // 2)
    figure.draw_limb((shoulder, elbow, fist), [VERDIGRIS[shade] for shade in (1, 2, 3, 2, 2, 1, 0)])


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    waist = add_offset(pose.body, (0, -17))
    chest = add_offset(waist, (pose.lean, -18))
    if pose.trail:
        figure.draw_smear(*pose.trail, 11)
    cape = Part(CAPE.image.resize((CAPE.image.width, 30 - pose.body[1]), Image.Resampling.NEAREST), CAPE.pivot)
    figure.draw_part(cape.shear_rows(pose.billow), add_offset(chest, (-pose.billow, 0)))
    for hip, foot in zip((-5, 5), pose.feet):
        figure.draw_limb((add_offset(waist, (hip, 0)), add_offset(foot, (0, -11))),
                         [IRON[shade] for shade in (1, 2, 2, 1, 1, 0)])
        figure.draw_part(GREAVE, foot)
    draw_arm(figure, add_offset(chest, (14, 3)), pose.far[1], 1)
    figure.draw_part(PAULDRON.flip_image_horizontally(), add_offset(chest, (14, -1)))
    figure.draw_part(SASH, add_offset(waist, (-pose.billow // 3, -1)))
    figure.draw_part(TORSO.shear_rows(pose.lean), waist)
    draw_arm(figure, add_offset(chest, (-14, 3)), pose.near[1], -1)
    figure.draw_part(PAULDRON, add_offset(chest, (-14, 0)))
    figure.draw_part(pose.helm, add_offset(chest, (pose.lean // 2, pose.nod)))
    figure.draw_part(*pose.far)
    figure.draw_part(*pose.near)
    for effect, position in pose.effects:
        figure.draw_part(effect, position, outline=False)
    return figure.image


def apply_glow(frame: Image.Image, fraction: float) -> Image.Image:
    """Replaces `fraction` of each ramp in `frame` with emissive colours, brightest first."""
    swaps = {
        colour: LIGHT[max(0, shade - 1)]
        for colours in (GOLD, VERDIGRIS, SHELL[:4])
        for shade, colour in enumerate(colours) if shade >= 5 * (1 - fraction)
    }
    return Part(frame, ANCHOR).replace_colours(swaps).image


def draw_idle() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(0, sink), nod=lag, billow=sink + lag, near=(FIST, (-22, lag - 17)),
                        far=(FIST, (23, lag - 18))))
        for sink, lag in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]


def draw_walk() -> list[Image.Image]:
    frames = []
    for step, swing in enumerate((-3, -1, 2, 3, 1, -2)):
        sink = (2, 0, -1)[step % 3]
        feet = (add_offset(STRIDE[step], (-6, 0)), add_offset(STRIDE[(step + 3) % 6], (6, 0)))
        frames.append(draw_frame(Pose(body=(0, sink), lean=2, nod=1, feet=feet, billow=4 + step % 3,
                                      near=(FIST, (swing - 19, sink - 18)), far=(FIST, (24 - swing, sink - 19)))))
    return frames


def draw_windup() -> list[Image.Image]:
    coiled = Pose(body=(-3, 4), lean=-4, nod=2, feet=WIDE_STANCE, near=(PUNCH, (-31, -32)), far=(RAISED, (16, -25)))
    return [
        draw_frame(Pose(body=(0, 1), lean=-1, feet=WIDE_STANCE, near=(PUNCH, (-22, -22)), far=(RAISED, (21, -24)))),
        draw_frame(replace(coiled, body=(-2, 3), lean=-2, near=(PUNCH, (-27, -28)))),
        draw_frame(replace(coiled, effects=((SPARK, (-24, -40)),))),
        draw_frame(replace(coiled, lean=-5, helm=HELM_BLAZING,
                           near=(Part(apply_glow(PUNCH.image, 0.8), PUNCH.pivot), (-34, -34)),
                           effects=((SPARK, (-42, -44)), (SPARK, (-26, -45)), (SPARK, (-43, -23))))),
    ]


def draw_attack() -> list[Image.Image]:
    thrown = Pose(body=(6, 4), lean=7, nod=3, helm=HELM_BLAZING, feet=((-11, 0), (15, 0)), billow=9,
                  near=(PUNCH, (39, -22)), far=(FIST, (21, -14)))
    return [
        draw_frame(replace(thrown, body=(3, 4), lean=4, near=(PUNCH, (24, -22)),
                           effects=tuple((STREAK, (15 - abs(y), y - 22)) for y in (-6, -2, 2, 6)))),
        draw_frame(replace(thrown, effects=((BURST, (46, -22)), (STREAK, (30, -29)), (STREAK, (27, -15))))),
        draw_frame(replace(thrown, helm=HELM, near=(PUNCH, (37, -22)), billow=6)),
        draw_frame(Pose(body=(2, 2), lean=3, nod=1, feet=WIDE_STANCE, near=(PUNCH, (2, -20)), far=(FIST, (25, -20)),
                        billow=3)),
    ]


def draw_heave() -> list[Image.Image]:
    overhead = Pose(body=(-1, -1), lean=-2, nod=2, helm=HELM_BLAZING, feet=WIDE_STANCE,
                    near=(RAISED, (-12, -61)), far=(RAISED, (7, -61)))
    return [
        draw_frame(Pose(body=(0, 4), lean=2, nod=2, feet=WIDE_STANCE, near=(FIST, (-19, -11)), far=(FIST, (22, -12)))),
        draw_frame(Pose(feet=WIDE_STANCE, near=(RAISED, (-27, -43)), far=(RAISED, (26, -44)))),
        draw_frame(overhead),
        draw_frame(replace(overhead, lean=-4, near=(RAISED, (-13, -64)), far=(RAISED, (3, -64)),
                           effects=((SPARK, (-24, -70)), (SPARK, (15, -71))))),
    ]


def draw_slam() -> list[Image.Image]:
    down = Pose(body=(3, 8), lean=7, nod=4, feet=WIDE_STANCE, near=(FIST, (15, -4)), far=(FIST, (31, -6)), billow=5)
    return [
        draw_frame(replace(down, helm=HELM_BLAZING, billow=10, trail=((2, -24), (40, 44), (-105, 10)),
                           effects=((BURST, (38, -4)), (BURST.flip_image_horizontally(), (8, -3))))),
        draw_frame(replace(down, body=(3, 9), effects=((SPARK, (47, -14)), (SPARK, (-2, -9)), (SPARK, (43, -24))))),
        draw_frame(down),
        draw_frame(replace(down, body=(3, 7), lean=6, nod=3, billow=3)),
    ]


def draw_dash() -> list[Image.Image]:
    strides = (((-15, -3), (11, 0)), ((-7, -5), (2, 0)), ((6, 0), (-10, -3)), ((-3, 0), (5, -5)))
    return [
        draw_frame(Pose(body=(2, 4 - 2 * (step % 2)), lean=8, nod=4, helm=HELM_BLAZING, feet=feet,
                        billow=15 + step % 2 * 3, near=(PUNCH, (17, -18 - step % 2)), far=(PUNCH, (32, -28 - step % 2)),
                        effects=tuple((STREAK, (-14 - (step + y) % 4 * 3, y)) for y in (-37, -26, -15))))
        for step, feet in enumerate(strides)
    ]


def draw_cast() -> list[Image.Image]:
    """Knocks the gauntlets together and turns to light."""
    clasped = Pose(body=(0, 3), nod=2, helm=HELM_BLAZING, feet=WIDE_STANCE, near=(PUNCH, (-8, -23)),
                   far=(PUNCH.flip_image_horizontally(), (9, -23)))
    return [
        draw_frame(replace(clasped, body=(0, 0), helm=HELM, near=(PUNCH, (-24, -26)),
                           far=(PUNCH.flip_image_horizontally(), (25, -26)))),
        *(apply_glow(draw_frame(replace(clasped, effects=tuple((SPARK, (x, y - step * 6)) for x, y in
                                                               ((-26, -12), (27, -20), (-19, -42), (17, -45))))),
                     fraction)
          for step, fraction in enumerate((0.2, 0.45, 1))),
    ]


BELLOW = Pose(lean=-2, nod=-1, helm=HELM_BLAZING, feet=WIDE_STANCE, near=(RAISED, (-30, -46)), far=(RAISED, (28, -47)))
STRUCK = Pose(body=(-2, 0), lean=-4, nod=-1, helm=HELM.replace_colours(dict.fromkeys(LIGHT, OUTLINE)), billow=-3,
              near=(FIST, (-28, -22)), far=(RAISED, (20, -29)))


def draw_roar() -> list[Image.Image]:
    return [
        draw_frame(replace(BELLOW, body=(shake, -1), billow=3 * shake, near=(RAISED, (-30 - shake, -46 - step % 2)),
                           far=(RAISED, (28 + shake, -47 - step % 2))))
        for step, shake in enumerate((0, 1, 0, -1))
    ]


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK),
            draw_frame(Pose(body=(-1, 2), lean=-2, nod=1, near=(FIST, (-24, -17)), far=(FIST, (22, -19))))]


def draw_wreck(helm: Part, helm_at: Point) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(CAPE, (-3, -7))
    figure.draw_part(PAULDRON.flip_image_horizontally(), (13, -7))
    figure.draw_part(Part(TORSO.image.crop((0, 0, 29, 14)), (14, 13)), (0, -1))
    figure.draw_part(PAULDRON, (-14, -4))
    figure.draw_part(PUNCH.flip_image_horizontally(), (-28, -2))
    figure.draw_part(FIST, (28, -6))
    figure.draw_part(helm, helm_at)
    return figure.image


def draw_death() -> list[Image.Image]:
    kneeling = Pose(body=(0, 8), lean=3, nod=3, feet=WIDE_STANCE, near=(FIST, (-21, -6)), far=(FIST, (25, -7)))
    spent = dict.fromkeys(LIGHT, VERDIGRIS[0])
    return [
        draw_frame(STRUCK), draw_frame(BELLOW), apply_glow(draw_frame(replace(BELLOW, body=(1, -1))), 0.45),
        apply_glow(draw_frame(replace(BELLOW, body=(-1, -1))), 1),
        draw_frame(replace(kneeling, body=(0, 5), lean=1)), draw_frame(kneeling),
        draw_frame(replace(kneeling, body=(0, 11), nod=5)),
        draw_wreck(HELM, (4, -11)), draw_wreck(HELM.rotate_quarter_turns(1), (2, -6)),
        Part(draw_wreck(HELM, (11, 6)), ANCHOR).replace_colours(spent).image,
    ]


if __name__ == "__main__":
    POSES = (draw_idle, draw_walk, draw_windup, draw_attack, draw_heave, draw_slam, draw_dash, draw_cast, draw_roar,
             draw_hurt, draw_death)
    save_sprite_image("breakwater", make_sheet([pose() for pose in POSES]))
