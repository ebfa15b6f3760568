"""The Kelp King: a drowned monarch grown into the weed, with a coral crown, a beard of fronds and roots for feet."""

import math
from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import OUTLINE, make_emissive_colour, make_sheet, parse_colour, parse_ramp
from assets.lib.sprite_rig import Part, PartFactory, Point, add_offset, make_legend
from kelp import AMBER, DEEP, DRIFT, GREEN, KelpFigure, Vector, save_sprite_image

FRAME_SIZE = (128, 104)
ANCHOR = (56, 92)

# No other art has this colour, so a screenshot that contains it shows the king.
SAP = make_emissive_colour(parse_colour("c6ff1a"))
MIN_SAP_PIXELS = 30

SKIN = parse_ramp("2c3c48 4c6c6c 7c9c8c b0c8a8 e0ecc8")
CORAL = parse_ramp("5c1840 a02c58 e05870 ff9c94")
PEARL = parse_ramp("4c3458 8c6484 c89ca8 f0d0c8 fff4e8")

make_part = PartFactory({
    "o": OUTLINE, **make_legend("abcde", SKIN), **make_legend("12345", AMBER), **make_legend("pqrs", CORAL),
    **make_legend("vwxyz", PEARL),
    **make_legend("fghij", DRIFT), "S": SAP, "L": make_emissive_colour(parse_colour("58b020")),
    "W": make_emissive_colour(parse_colour("f8ffd0")),
})

CROWN = make_part((12, 14), """
    ............s............
    .........s..r..s.........
    ..s......rs.r.sq......r..
    ..r..s....rsrrq....r..q..
    s.rs.r.....srq.....q.rq.r
    rs.rsq..s...r...r..rrq.rq
    .rrsrq..r..srq..q..rqqrq.
    ...srq..rs.r4q.rq..rqq...
    ....rrq.sr.454.rq.rqp....
    ....5rq454454434433qp....
    ....4545445LSL4343332....
    ....45zy44LSWSL3yx332....
    ....34yx43LSSSL3xw321....
    ....2333333LSL2222211....
    ...........323...........
""")
FACE = make_part((8, 0), """
    abbbbbbbbbbbbbbaa
    bcdeddcccccccddba
    boodeeedcccdddooa
    bcoooodedcddoooba
    bcoSSSoocdooSSoba
    bcoLSWSodecoWSoba
    bdcoLSLodecoSLcba
    bdedoobceedboocba
    acddccbdeedcbccba
    abccbbcddeddcbba.
    .abbbboobccooba..
    .abbbbbbaaabbba..
    ..abboooooooba...
    ..abboeodoeoba...
    ...abbbbbbbba....
""")
FACE_ROARING = make_part((8, 0), """
    aoobbbbbbbbbbbooa
    bcooeddcccccdooba
    bcoSoooedcdoooSoa
    bcoSSSSodcooSSSoa
    bcoSWWSocdoSWSSoa
    bcoLSSSodecoSSLba
    bdcoLLoodecoLocba
    bdedoobceedboocba
    acddccbdeedcbccba
    abccbboobccoobba.
    .abbboooooooooa..
    .abboeoeodoeodo..
    .abboeoooooooeo..
    .abbooLLSSLLooo..
    ..abooLSWWSLooa..
    ..aboeoLSSLodoa..
    ..abboeoeodooba..
    ...abccddccbba...
""")
FACE_DARK = FACE.replace_colours({SAP: SKIN[0], make_emissive_colour(parse_colour("58b020")): OUTLINE,
                                  make_emissive_colour(parse_colour("f8ffd0")): SKIN[1]})
SCALLOP = make_part((7, 5), """
    .....zzyzy.....
    ...zzxzyxzyx...
    ..zzxzzyxzyxy..
    .zyxzzxzywyywx.
    zzxzzyxzywyxwxw
    zyxzyxzyxwyxwxw
    yxwzyxzyxwxxvww
    yxwyxwyyxvxwvwv
    .w.yxwyxwvxw.v.
    ....w..w...v...
""")
BLADDER = make_part((1, 2), ".L. LSL SWS SSS LSL")
BULB = make_part((5, 11), """
    ...LSSSL...
    ..SSWWSSL..
    .SSWWSSSSL.
    LSWWSSSSSLL
    LSWSSSSSSLL
    iSSSSSSSLLh
    jLSSSSSSLLg
    ijLSSjSLLhg
    .ijLLiLLhg.
    ..ijiihhg..
    ...54432...
    ....432....
""")
FIST = make_part((3, 3), ".cddc.. cdeedc. deddddb dcbcbcb cdcdcdb bcbcbba .abbaa.")
CLAW = make_part((4, 5), "..d..e... d.d..d..d d.ed.d.dc cd.dcdcc. .ddedddb. .cddddcb. ..cccba.. ...bba...")
STARFISH = make_part((3, 3), "...s... ...r... srrsrrq .qrsrq. ..rrq.. .rq.rq. .q...p.")


@dataclass(frozen=True)
class Pose:
    phase: float = 0  # From 0 to 1 through one sway of the fronds.
    body: Point = (0, 0)
    lean: int = 0
    face: Part = FACE
    hands: tuple[Point, Point] = ((-25, -24), (27, -29))
    tilt: int = 4  # The sceptre's, in degrees clockwise from upright.
    wind: int = 0  # How far the fronds' tips are blown back.
    bristle: int = 0  # How much longer and wider the ruff stands.
    stride: int = 0  # How far the roots crawl.
    whip: tuple[Vector, ...] = ()  # The curve of a frond that lashes out from the sceptre.


def make_layer() -> KelpFigure:
    return KelpFigure(FRAME_SIZE, ANCHOR)


def get_sway(pose: Pose, index: float) -> float:
    return math.sin(pose.phase * math.tau + index * 1.7)


def draw_ruff(pose: Pose, neck: Point) -> KelpFigure:
    weed = make_layer()
    x, y = neck
    for index, (across, up) in enumerate(((29, 9), (27, 21), (19, 29))):
        for side in (-1, 1):
            wave = 2 * get_sway(pose, index + side)
            tip = (x + side * (across + pose.bristle) + wave - pose.wind, y - up - pose.bristle + wave / 2)
            weed.draw_frond(((x + side * 6, y + 2), (x + side * across * 0.8 - wave, y - up * 0.1),
                             (x + side * across * 0.55, y - up * 0.8), tip), 3.2, GREEN, pose.phase + index / 3)
    return weed


def draw_roots(pose: Pose) -> KelpFigure:
    weed = make_layer()
    for index, (reach, down) in enumerate(((-27, -2), (26, -2), (-20, 3), (20, 3), (-8, 5), (8, 5))):
        turn = pose.phase * math.tau + index * 2.1
        tip = (reach + pose.stride * math.cos(turn), down + min(0, pose.stride * math.sin(turn)) * 0.7)
        weed.draw_stem(((reach * 0.3, -11), (reach * 0.75, down - 12), (reach * 0.7, down + 1), tip), (3.2, 0.8), DRIFT)
    return weed


def draw_robe(pose: Pose, neck: Point) -> KelpFigure:
    weed = make_layer()
    x, y = neck
    spread = 1 + max(0, y + 40) / 60
    for index, fraction in enumerate((-1, 1, -0.7, 0.7, -0.36, 0.36, 0)):
        hem = (fraction * 21 * spread + 1.5 * get_sway(pose, index) - pose.wind * 0.6, -2 - 4 * abs(fraction))
        weed.draw_frond(((x + fraction * 10, y), (x + fraction * 17, y * 0.7), (fraction * 12 * spread, y * 0.3), hem),
                        4.4, DEEP, pose.phase + index / 4)
    for index, fraction in enumerate((-1, 1, -0.6, 0.6)):
        hem = (x / 2 + fraction * 17 * spread + get_sway(pose, index + 2) - pose.wind * 0.4,
               y * (0.22 + 0.14 * abs(fraction)))
        weed.draw_frond(((x + fraction * 10, y), (x + fraction * 15, y * 0.8), (x + fraction * 11, y * 0.5), hem), 3,
                        GREEN, pose.phase + index / 3)
    return weed


def draw_beard(pose: Pose, chin: Point) -> KelpFigure:
    weed = make_layer()
    x, y = chin
    for index, (across, length) in enumerate(((-7, 15), (7, 14), (-4, 22), (4, 21), (0, 27))):
        drop = min(length, -y - 1)
        wave = 1.6 * get_sway(pose, index / 2)
        weed.draw_frond(((x + across, y - 5), (x + across * 1.5, y + drop * 0.3), (x + across - wave, y + drop * 0.6),
                         (x + across * 0.8 + wave - pose.wind / 2, y + drop)), 2.6, AMBER, pose.phase + index / 3)
    return weed


def draw_moustache(pose: Pose, nose: Point) -> KelpFigure:
    weed = make_layer()
    x, y = nose
    for side in (-1, 1):
        start = 1 if pose.face is not FACE_ROARING else 4
        weed.draw_frond(((x + side * start, y), (x + side * 9, y - 2), (x + side * 6, y + 8),
                         (x + side * 12, y + 7 + get_sway(pose, side))), 1.5, AMBER)
    return weed


def draw_arm(pose: Pose, shoulder: Point, hand: Point, side: int) -> KelpFigure:
    weed = make_layer()
    elbow = ((shoulder[0] + hand[0]) / 2 + side * 4, (shoulder[1] + hand[1]) / 2 + 6)
    for index, fraction in enumerate((0.25, 0.7)):
        x, y = elbow[0] + (hand[0] - elbow[0]) * fraction, elbow[1] + (hand[1] - elbow[1]) * fraction - 2
        weed.draw_frond(((x, y), (x + 1, y + 7),
                         (x + 2 * get_sway(pose, index + side) - pose.wind / 2, min(0, y + 14))), 1.9,
                        GREEN, pose.phase)
    weed.draw_stem((shoulder, elbow, hand), (3.6, 2.4), DRIFT)
    return weed


def draw_sceptre(weed: KelpFigure, pose: Pose) -> None:
    x, y = pose.hands[1]
    right, up = math.sin(math.radians(pose.tilt)), math.cos(math.radians(pose.tilt))
    head = (round(x + right * 26), round(y - up * 26))
    staff = make_layer()
    if pose.whip:
        staff.draw_frond((head, *pose.whip), 3, AMBER, pose.phase)
    for index, (across, rise) in enumerate(() if pose.whip else ((11, 2), (7, 14))):
        wave = 2 * get_sway(pose, index)
        staff.draw_frond((head, (head[0] + 2, head[1] - 12), (head[0] + across - wave, head[1] - rise - 7),
                          (head[0] + across + 2 + wave - pose.wind, head[1] - rise)), 1.9, AMBER, pose.phase)
    staff.draw_stem(((x - right * 24, min(2, y + up * 26)), (x - 3, y + 2), (x + 3, y - 2), head), (1, 1.8), DRIFT)
    weed.draw_figure(staff)
    weed.draw_part(Part(BULB.image, (5, 5)).rotate_quarter_turns(round(pose.tilt / 90)), head)


def draw_frame(pose: Pose) -> Image.Image:
    weed = make_layer()
    neck = add_offset(pose.body, (pose.lean, -41))
    brow = add_offset(neck, (1 + pose.lean // 2, -13))
    shoulders = [add_offset(neck, (13 * side, 2)) for side in (-1, 1)]
    weed.draw_figure(draw_ruff(pose, neck))
    weed.draw_figure(draw_roots(pose))
    weed.draw_figure(draw_robe(pose, neck))
    weed.draw_part(STARFISH, (neck[0] // 3 - 12, min(-5, neck[1] // 3)))
    for side, shoulder, hand in zip((-1, 1), shoulders, pose.hands):
        weed.draw_figure(draw_arm(pose, shoulder, hand, side))
        weed.draw_part(SCALLOP, shoulder)
    weed.draw_figure(draw_beard(pose, add_offset(brow, (0, 14))))
    for x, y in ((-5, 22), (5, 25), (-1, 31)):
        weed.draw_part(BLADDER,
                       (brow[0] + x + round(get_sway(pose, x / 4) * 0.7 - pose.wind / 5), min(-3, brow[1] + y)))
    weed.draw_part(pose.face, brow)
    weed.draw_figure(draw_moustache(pose, add_offset(brow, (1, 11))))
    weed.draw_part(CROWN, add_offset(brow, (0, 0)))
    draw_sceptre(weed, pose)
    weed.draw_part(CLAW if pose.hands[0][1] < neck[1] + 10 else CLAW.flip_image_vertically(), pose.hands[0])
    weed.draw_part(FIST, pose.hands[1])
    return weed.image


def draw_cycle(pose: Pose) -> list[Image.Image]:
    return [
        draw_frame(replace(pose, phase=step / 6, body=add_offset(pose.body, (0, -rise)),
                           hands=(add_offset(pose.hands[0], (0, -lag)), add_offset(pose.hands[1], (0, -lag)))))
        for step, (rise, lag) in enumerate(((0, 0), (1, 0), (1, 1), (1, 1), (0, 1), (0, 0)))
    ]


def draw_pose_sequence(*poses: Pose) -> list[Image.Image]:
    return [draw_frame(replace(pose, phase=step / 6)) for step, pose in enumerate(poses)]


RAISED = Pose(body=(0, -4), face=FACE_ROARING, hands=((-27, -56), (25, -52)), tilt=0, bristle=4)
STRUCK = Pose(body=(-2, 1), lean=-4, face=FACE_DARK, hands=((-30, -36), (21, -35)), tilt=16, wind=-6, bristle=-2)


def draw_windup() -> list[Image.Image]:
    back = Pose(body=(-2, 0), lean=-4, hands=((-27, -30), (14, -58)), tilt=-48, wind=-4, bristle=2,
                whip=((-22, -90), (-42, -80), (-40, -56)))
    return draw_pose_sequence(
        Pose(lean=-1, hands=((-25, -26), (25, -39)), tilt=-6),
        replace(back, lean=-2, hands=((-26, -28), (21, -50)), tilt=-18, whip=((4, -92), (-12, -86), (-22, -78))),
        back,
        replace(back, lean=-5, face=FACE_ROARING, whip=((-26, -90), (-50, -76), (-46, -46))),
    )


def draw_attack() -> list[Image.Image]:
    lunge = Pose(body=(4, 3), lean=5, face=FACE_ROARING, hands=((-18, -30), (29, -30)), tilt=70, wind=8)
    return draw_pose_sequence(
        replace(lunge, hands=((-19, -30), (30, -40)), tilt=42, whip=((50, -82), (24, -92), (0, -82))),
        replace(lunge, tilt=100, whip=((76, -24), (70, 6), (40, 4))),
        replace(lunge, face=FACE, hands=((-19, -27), (27, -25)), tilt=110, wind=4, whip=((66, -6), (50, 8), (26, 6))),
        Pose(body=(1, 1), lean=2, tilt=30),
    )


def draw_heave() -> list[Image.Image]:
    return draw_pose_sequence(
        Pose(body=(0, 2), hands=((-24, -22), (26, -27))),
        Pose(body=(0, -1), hands=((-29, -38), (27, -40)), bristle=1),
        replace(RAISED, face=FACE, body=(0, -3), hands=((-28, -50), (26, -48)), bristle=3),
        RAISED,
    )


def draw_slam() -> list[Image.Image]:
    low = Pose(body=(2, 9), lean=3, face=FACE_ROARING, hands=((-23, -5), (28, -19)), tilt=0, bristle=5)
    return draw_pose_sequence(replace(low, body=(1, 4), hands=((-26, -18), (27, -28))), low,
                              replace(low, body=(2, 8), face=FACE, bristle=2),
                              replace(low, body=(1, 5), face=FACE, hands=((-24, -12), (28, -23)), bristle=0))


def draw_cast() -> list[Image.Image]:
    return draw_cycle(Pose(body=(0, -2), hands=((-32, -42), (31, -44)), tilt=14, bristle=5))


def draw_roar() -> list[Image.Image]:
    return [draw_frame(replace(RAISED, phase=step / 4, body=(shake, -3), bristle=6 + step % 2, tilt=18,
                               hands=((-32, -47 - step % 2), (32, -47 - step % 2))))
            for step, shake in enumerate((0, 1, 0, -1))]


def draw_heap(height: int) -> Image.Image:
    """All that is left: wrack, the crown, and the sceptre still alight."""
    weed, wrack = make_layer(), make_layer()
    weed.draw_figure(draw_roots(Pose()))
    for index, reach in enumerate((-28, 27, -21, 20, -13, 12, -5, 4)):
        wrack.draw_frond(((reach / 6, -height), (reach * 0.7, -height - 2), (reach * 0.6, -1), (reach, index // 2)),
                         3.6, (DEEP, GREEN, GREEN, AMBER)[index // 2], index / 3)
    weed.draw_figure(wrack)
    weed.draw_part(SCALLOP, (-17, -height // 2))
    weed.draw_part(CROWN.shear_rows(3), (1, 2 - height))
    draw_sceptre(weed, Pose(hands=((0, 0), (14, 3)), tilt=86))
    return weed.image


def draw_death() -> list[Image.Image]:
    wilting = Pose(body=(0, 7), lean=2, face=FACE_DARK, hands=((-24, -14), (27, -22)), tilt=24, bristle=-4)
    return [
        *draw_pose_sequence(STRUCK, RAISED, replace(RAISED, bristle=7, tilt=14), wilting,
                            replace(wilting, body=(0, 15), hands=((-25, -6), (26, -13)), tilt=48, bristle=-7),
                            replace(wilting, body=(0, 24), hands=((-26, -3), (22, -4)), tilt=72, bristle=-9)),
        draw_heap(15), draw_heap(11), draw_heap(9), draw_heap(8),
    ]


def main() -> None:
    crawl = Pose(lean=2, wind=5, stride=4, hands=((-23, -25), (28, -30)), tilt=10)
    hurt = draw_pose_sequence(STRUCK, Pose(body=(-1, 1), lean=-2, wind=-3))
    rows = [draw_cycle(Pose()), draw_cycle(crawl), draw_windup(), draw_attack(), draw_heave(), draw_slam(), draw_cast(),
            draw_roar(), hurt, draw_death()]
    assert all(list(frame.getdata()).count(SAP) >= MIN_SAP_PIXELS for row in rows for frame in row)
    save_sprite_image("kelp_king", make_sheet(rows))


if __name__ == "__main__":
    main()
