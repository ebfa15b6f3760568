"""Old Gullet: a bloated cross of anglerfish and toad, who fishes the cisterns with a glowing lure."""

from dataclasses import dataclass, replace

from PIL import Image, ImageDraw

from assets.lib.pixels import (BONE, OUTLINE, SHELL, TRANSPARENT, WATER, make_emissive_colour, make_sheet, parse_ramp,
                               save_sprite_image)
from assets.lib.sprite_rig import IRON, RUST, FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (102, 82)
ANCHOR = (48, 70)

SKIN = parse_ramp("1f2238 2c4048 426450 68884c 9ab05a d2dc8a")
BELLY = parse_ramp("6b4a52 a87c68 d8b488 f4e4b0")
FIN = parse_ramp("4a1a44 8a2c58 cc5a6c f49a90")
LIGHT = [make_emissive_colour(colour) for colour in (*WATER[1:], *parse_ramp("d0fff4 ffffff"))]
BILE = [make_emissive_colour(colour) for colour in parse_ramp("4c8a1c 9ad424 e4ff6a")]
EYES = [make_emissive_colour(colour) for colour in parse_ramp("e08a28 ffd95e fffbe8")]
THROAT = parse_ramp("1c0818")[0]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("123456", SKIN), **make_legend("klmn", BELLY), **make_legend("pqrs", FIN),
    **make_legend("abcw", BONE),
    **make_legend("ABCD", LIGHT), **make_legend("EFG", EYES), **make_legend("XYZ", BILE),
    **make_legend("hij", IRON[2:5]), "u": RUST[1],
})

BODY = make_part((27, 35), """
    ....................344555544433..................
    ................3445556666655554443...............
    .............344556666555555565544433.............
    ...........3455666555565555566354444433...........
    .........34556555555566355555335444444433.........
    ........3455663555555533555555544444444433........
    .......345555335555555555554454444444444433.......
    ......34555555554cwc55544554444444444444443.......
    .....34555455544cwobb4443344444444444444443.......
    ....3455444454444cba34433334456444444444433.......
    ....3454456444cw43334444334466534444444443333.....
    ...34444665344ba3444444444445533444444443333333...
    ...34444553344334444334444444334444444333333333...
    ..3444444334444444433334444444444443333333333332..
    ..3443344444444564443344442444444333333333333332..
    .34433334444444533444444425442443333333333333332..
    .34443344444444334444444254425433333333333333322..
    .344444444334444444444342544254333333333333333222.
    3344456443333444444434332q432q4333333333333332222.
    3334453344334443434333332q332q3333333333333322222.
    33333334444434333333333332332q3333333333333222222.
    2333333434333333335433333323323333333333322222222.
    23333333333333333343233333333333333333322222222kk.
    223333333333333333223333333333kkkkkkkkkkkkkkkkklk.
    2223333333333333333333333kkkkllllllllllllllllllkk.
    .22223333333333333333kkkkllllmmmmmmmmmmmmmmmlllkk.
    .122222333333333322kkllllmmmmnnnnnnnnnmmmmmmlllk..
    ..1222222222222222kklllmmmmnnnnnnnnnmmmmmmmlllkk..
    ..112222222222222kkllllllmmmmmmmmmmmmmmmllllllk...
    ...1122222222222kkklllmmmllllllllllllllllmmllkk...
    ....111222222222kkkllllmmmmmnnnnnnnmmmmmmlllkk....
    .....11112222222kkkkllllllmmmmmmmmmmmmllllkkk.....
    .......111112222kkkkkkllllllllllllllllllkkkk......
    .........1111111kkkkkkkkllllllllllllkkkkkk........
    ............111111kkkkkkkkkkkkkkkkkkkkk...........
    .................1111kkkkkkkkkkkkkk...............
""")
SKULL = make_part((12, 17), """
    ..............34455555544433..............
    ..........344555666666655555444...........
    .......34455566666555555555555444433......
    .....344555665555555556555555555444433....
    ....34555555555555555663555555555444443...
    ...3455555555555555555335555556555544443..
    ..344555555555555555555555555666555544443.
    ..3444455555555554455555555512555125444433
    .34444444444444444444445555555555555444433
    .34456444444444444444444444444444444444332
    344453344433344444555666666666655555544332
    344433444444455566655555555555544444455432
    344444444455565544433333333333333333334442
    334444445554443332qqqqqqqqqqqqqqqqqqq22332
    3334444554433qqqqq...................qq22.
    2333445433qqq..........................q..
    .2334543qqq...............................
    ..23443qq.................................
    ...2332...................................
""")
UPPER_TEETH = make_part((12, 3), """
    ...................wc..wwc..wc..wwc.wc....
    ..............wwc..wc..wwc..wc..wcb.wb....
    ..........wc..wwc..wb..wcb..wb..wcb.c.....
    ......wc..wc..wcb..c...wcb..c...wb........
    ......wb..wb..wcb......wb.......c.........
    ......c...c...wb.......c..................
    ..............c...........................
""")
JAW = make_part((13, 8), """
    ...........................................w..
    ...................................w.......wc.
    ..................................wc.......wc.
    ...................w..............wc......wwb.
    ...................wc......w......wcb..w..wcb.
    ...........w.......wc......wc.....wcb..wc.wcb.
    .344.......wc......wcb.....wc..c..wcb..wb.qq43
    34554..c...wc...c..wcb..c..wcb.cb.wcbqqqq45543
    345665qcb..wcb..cb.wcb..cb.ccbqqqqqqq555554432
    23455665qqqccb..cbqccbqqqqqqqq5556666554443332
    .2344556655qqqqqqqqqq555666666655554444333222.
    .22334455566655566666665555554444443333222kk..
    ..223334444555555555544444444333333222kkkllk..
    ...222333334444444444333333332222kkkkllllllk..
    ....2222233333333333322222kkkkkkllllmmmmllk...
    ......2222222222kkkkkkkkkkllllllmmmmmmmllk....
    ........2kkkkkkklllllllllmmmmmnnnnmmmllkk.....
    ..........kkkllllmmmmmmnnnnnnnmmmmmlllk.......
    .............kkkllllmmmmmmmmmmmllllkk.........
    .................kkkklllllllllkkkk............
""")
TONGUE = make_part((11, 6), """
    .......rrssssrr.........
    ....rrrsssrrsssrrrr.....
    ..qrrrssrrrqqrrrssrrq...
    .qqrrrrrrrrrrqqrrrrrrq..
    qqqrrrrrrrrrrrrqrrrrqqq.
    pqqqqqqqqqqqqqqqqqqqqqqp
    ppqqqqqqqqqqqqqqqqqqqqpp
""")
TONGUE_LOLLING = make_part((0, 0), """
    .oqqqqqqo....
    oqrrrqrrqo...
    oqrssqrrrqo..
    .orssrqrrqo..
    .oqrsrqrrqo..
    .oqrrrqrrqo..
    .oqrsrrqrrqo.
    .oqrssrqrrrqo
    ..oqrsssrrrqo
    ...oqqrrrqqo.
    ....ooooooo..
""")
EYE = make_part((6, 9), """
    ...45665.....
    ..45666665...
    .45311356654.
    .431FF113554.
    431FGGGo11343
    431FGGGoGF133
    441EFFGoFE133
    4431EEFoE1334
    .443111113344
    ..4445555444.
""")
EYE_SHUT = make_part((6, 9), """
    ...45665.....
    ..45666665...
    .45555566654.
    .44555555554.
    4411445555443
    4433111444133
    4444333111333
    4433111333334
    .443333333344
    ..4445555444.
""")
EYE_DEAD = make_part((6, 9), """
    ...45665.....
    ..45666665...
    .45311113654.
    .431occco154.
    4431cococ1443
    4431ccocc1333
    4441cococ1333
    4431obbbo1334
    .443111113344
    ..4445555444.
""")
FAR_EYE = make_part((4, 7), """
    ...45543.
    .45654213
    455211FE1
    421oGGFE1
    31FoGFE12
    331oEE122
    .3311122.
""")
CREST = make_part((16, 15), """
    ....................c.........
    ............c.......wr........
    ............wr......cqr....c..
    ............csr....rcqrr...wr.
    .....c......rcrr..rrcqqrrrrcqr
    .....wr.....rcqrrrrqqcqqrrqcqq
    ......cr...rrqcqrrqqqcpqqqqcpq
    ......csrrrrqqcqqqqqpbpqqqpbpp
    ......rcrrrqqqpbqqqppbpppppbpp
    c.....rqcqqqqppbpppppppppppppp
    .wr..rrqqcqqppppbpp...........
    ..crrrqqqpbppppp..............
    ..rcqqqqpppbpp................
    ...qbqqpppp...................
    ...qqbpppp....................
    ....qpbp......................
""")
TAIL = make_part((13, 10), """
    c.............
    rwr...........
    .rcsr.........
    .rrcrr........
    ..rqcqr.......
    crrqqcqq......
    .ccrqqbqq.....
    .rqccqpbq34443
    ..qqqbbp344554
    .rrqqppp344444
    ccccbbbb333333
    .rqqqppp233333
    ..qqpbbp.22222
    .rqbbppp......
    cbbqpp........
""")
HAUNCH = make_part((9, 17), """
    .....3455543......
    ...34556665543....
    ..3455665555443...
    .345555556544433..
    .345555566344433..
    34455455533444332.
    34443344444444332.
    34443344445643332.
    33444444445333322.
    2334444444333322..
    .233333333333221..
    ..2233333322211...
    ...122222211......
    ...2344432145543..
    ..2345555444334cw.
    ..2344444qq4554...
    ..12333455qq334cw.
    ...112223cw.......
""")
FORELEG = make_part((6, 14), """
    ..34554......
    .3456654.....
    34555544.....
    3455443......
    344443.......
    345443.......
    2345443......
    .2345443.....
    ..234443.....
    ...23443.....
    ...344443....
    ..34545454...
    .345q45q354..
    345qq44qq344.
    cw...cw...cw.
""")
HARPOON = make_part((10, 10), """
    jj.........
    j.i........
    .iii.......
    ...ji......
    ....ui.....
    .....uh....
    ......ji...
    .......ih..
    .......qihq
    ........qq.
""")
LURE = make_part((4, 0), """
    ...454...
    ..34443..
    ..ABBBA..
    .ABCDCBA.
    ABCDDDCBA
    ABCDDDCBA
    .ABCCCBA.
    ..ABBBA..
    ..A.B.A..
    ....A....
""")
LURE_DARK = LURE.replace_colours(dict(zip(LIGHT, IRON[1:])))
FLARE = make_part((9, 5), """
    .........C.........
    .........D.........
    ...B.....D.....B...
    ....C.........C....
    ...................
    ...................
    ...................
    ...................
    ...................
    BCD.............DCB
    ...................
    ...................
    ...................
    ...................
    ....C.........C....
    ...B...........B...
""")
DROOL = make_part((1, 0), "YZY .Y. .Y. .X. ... .Z. .Y.")
SPIT = make_part((0, 5), """
    .........Y....Z.
    .....XYY....Y...
    ..XYYYZZY.......
    XYYZZZZZZY..YZ..
    YZZZZZZZZZY.XY..
    XYYZZZZZZY......
    ..XXYYZYY...Z...
    .....XXY......Y.
""")
SPRAY = make_part((0, 9), """
    .......C...
    ....C......
    ...CB....C.
    ..CB...CB..
    ..CB..CB...
    .CBA.CB...B
    .CBACBA....
    CBBCBA..CB.
    BBBBABCBBA.
    ABBBBBBAA..
""")


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    swell: Point = (0, 0)  # Added to the body's width and height.
    head: Point = (0, 0)
    gape: int = 3
    lift: int = 0  # Of the whole creature, feet included.
    steps: tuple[Point, Point] = ((0, 0), (0, 0))
    lure: Point = (0, 0)
    bulb: Part = LURE
    flare: bool = False
    eye: Part = EYE
    bile: bool = False
    effects: tuple[tuple[Part, Point], ...] = ()


def stretch_part(piece: Part, offset: Point) -> Part:
    width, height = piece.image.size
    image = piece.image.resize((width + offset[0], height + offset[1]), Image.Resampling.NEAREST)
    return Part(image, (piece.pivot[0] * image.width // width, piece.pivot[1] * image.height // height))


def make_maw(gape: int, bile: bool) -> Part:
    """Returns the inside of the mouth, with the jaw's pivot: a cheek, then folds that darken toward the throat."""
    image = Image.new("RGBA", (46, gape + 20), TRANSPARENT)
    pen = ImageDraw.Draw(image)
    inside = (BILE[0], BILE[1], BILE[0], BILE[1], BILE[2]) if bile else (FIN[0], SHELL[1], SHELL[0], FIN[0], THROAT)
    for index, colour in enumerate((SKIN[2], SKIN[3], SKIN[4], FIN[1], *inside)):
        left, right = (0, 1, 4, 5, 7, 10, 11, 15, 16)[index], (40, 42, 42, 42, 41, 38, 38, 34, 34)[index]
        inset = (0, 0, 1, 1, 2, 5, 6, 8, 9)[index]
        pen.ellipse((left, inset, right, image.height - 1 - inset), colour)
    return Part(image, (14, gape + 11))


def draw_lure(figure: FrameCompositor, root: Point, pose: Pose) -> None:
    tip = add_offset(root, add_offset((21, -6), pose.lure))
    bends = ((root[0] + 1, root[1] - 16 + pose.lure[1] // 2), (tip[0] - 1, tip[1] - 11))
    curve = []
    for step in range(13):
        along = step / 12
        weights = ((1 - along) ** 3, 3 * along * (1 - along) ** 2, 3 * along ** 2 * (1 - along), along ** 3)
        x, y = (sum(w * point[axis] for w, point in zip(weights, (root, *bends, tip))) for axis in (0, 1))
        curve.append((round(x), round(y)))
    figure.draw_limb(curve, (SKIN[4], SKIN[2]))
    figure.draw_part(pose.bulb, tip)
    if pose.flare:
        figure.draw_part(FLARE, tip, outline=False)


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, add_offset(ANCHOR, (0, -pose.lift)))
    belly = add_offset(pose.body, (0, 5))
    back = add_offset(belly, (-pose.swell[0] // 3, -pose.swell[1]))
    chin = add_offset(add_offset(belly, pose.head), (-2, -16))
    brow = add_offset(chin, (0, -pose.gape))
    figure.draw_part(TAIL, add_offset(belly, (-25 - pose.swell[0] // 2, -17 - pose.swell[1] // 2)))
    figure.draw_part(CREST, add_offset(back, (-12, -27)))
    figure.draw_part(FORELEG, add_offset(pose.steps[1], (21 + pose.swell[0] // 2, 4)))
    figure.draw_part(stretch_part(BODY, pose.swell), belly)
    figure.draw_part(HARPOON, add_offset(back, (-19, -23)))
    figure.draw_part(HAUNCH, add_offset(pose.steps[1], (-20 - pose.swell[0] // 2, 6)))
    figure.draw_part(make_maw(pose.gape, pose.bile), chin)
    if pose.gape > 6 and not pose.bile:
        figure.draw_part(TONGUE, add_offset(chin, (12, 1)), outline=False)
    far_eye = FAR_EYE if pose.eye is EYE else FAR_EYE.replace_colours(dict.fromkeys(EYES, SKIN[2]))
    figure.draw_part(far_eye, add_offset(brow, (21, -14)))
    figure.draw_part(UPPER_TEETH, brow)
    figure.draw_part(SKULL, brow)
    figure.draw_part(pose.eye, add_offset(brow, (2, -9)))
    figure.draw_part(FORELEG, add_offset(pose.steps[0], (-7 - pose.swell[0] // 3, 8)))
    figure.draw_part(JAW, chin)
    draw_lure(figure, add_offset(brow, (12, -16)), pose)
    if pose.bile:
        figure.draw_part(DROOL, add_offset(chin, (16, 1)), outline=False)
    for effect, position in pose.effects:
        figure.draw_part(effect, position, outline=False)
    return figure.image


def make_idle_poses() -> list[Pose]:
    breaths = ((0, 4, 0), (1, 4, 1), (2, 5, 2), (2, 6, 1), (1, 6, 0), (0, 5, -1))
    return [Pose(swell=(swell, swell), gape=gape, lure=(sway, swell)) for swell, gape, sway in breaths]


def make_walk_poses() -> list[Pose]:
    stride = ((4, 0), (1, 0), (-2, 0), (-4, -1), (-1, -3), (3, -3))
    return [
        Pose(body=(0, (0, -1, -2)[step % 3]), swell=((3, -2), (0, 0), (-1, 1))[step % 3], gape=(3, 4, 6)[step % 3],
             steps=(stride[step], stride[(step + 3) % 6]), lure=((2, 3), (1, 2), (-1, 0))[step % 3])
        for step in range(6)
    ]


def make_windup_poses() -> list[Pose]:
    return [
        Pose(body=(-back, 0), head=(-back // 2, 1), swell=(0, back), gape=gape, lure=(-2 * back, 0), flare=gape > 15)
        for back, gape in ((1, 6), (2, 11), (4, 15), (5, 19))
    ]


def make_attack_poses() -> list[Pose]:
    lunge = Pose(body=(7, -1), head=(6, 0), swell=(5, -1), gape=17, steps=((9, -2), (3, 0)), lure=(-12, -1))
    return [
        lunge,
        replace(lunge, body=(9, 0), head=(8, -1), swell=(7, -3), gape=0, eye=EYE_SHUT, steps=((11, 0), (4, 0)),
                lure=(-3, -4)),
        replace(lunge, body=(7, 0), gape=1, steps=((11, 0), (4, 0)), lure=(2, 5)),
        Pose(body=(3, 0), head=(2, 0), steps=((4, -1), (2, 0)), lure=(1, 2)),
    ]


def make_heave_poses() -> list[Pose]:
    dangling = ((1, 2), (-1, 3))
    return [
        Pose(swell=(4, -3), head=(0, 2), gape=2, lure=(0, 2)),
        Pose(swell=(7, -6), head=(0, 4), gape=0, eye=EYE_SHUT, lure=(1, 4)),
        Pose(swell=(-4, 6), head=(-1, -6), gape=4, lift=8, steps=dangling, lure=(-1, 8)),
        Pose(swell=(3, 6), head=(-1, -7), gape=7, lift=14, steps=dangling, lure=(0, 6), flare=True),
    ]


def make_slam_poses() -> list[Pose]:
    def make_spray(reach: int, rise: int) -> tuple[tuple[Part, Point], ...]:
        return ((SPRAY, (reach, 6 - rise)), (SPRAY.flip_image_horizontally(), (-reach, 6 - rise)))

    return [
        Pose(swell=(14, -11), head=(2, 6), gape=0, eye=EYE_SHUT, lure=(-3, -8), effects=make_spray(31, 0)),
        Pose(swell=(11, -8), head=(2, 5), gape=1, eye=EYE_SHUT, lure=(3, 6), effects=make_spray(36, 3)),
        Pose(swell=(3, -1), head=(1, 1), gape=6, lure=(1, -2)),
        Pose(swell=(6, -4), head=(1, 3), gape=4, lure=(1, 3)),
    ]


def make_cast_poses() -> list[Pose]:
    """Swells with bile, then holds the mouth open on it, so that the last frame suits both aiming and spitting."""
    return [
        Pose(swell=(2, 2), head=(-1, -1), gape=1, bile=True),
        Pose(body=(-1, 0), swell=(5, 5), head=(-2, -3), gape=2, bile=True, eye=EYE_SHUT, lure=(-3, 0)),
        Pose(body=(-2, 0), swell=(7, 7), head=(-3, -4), gape=5, bile=True, eye=EYE_SHUT, lure=(-5, 0)),
        Pose(body=(1, 0), swell=(2, 1), head=(3, 0), gape=12, bile=True, lure=(-4, -2), effects=((SPIT, (29, -15)),)),
        Pose(body=(1, 0), head=(2, 0), gape=10, bile=True, flare=True),
    ]


def make_roar_poses() -> list[Pose]:
    return [
        Pose(body=(shake, 0), swell=(2, 5), head=(0, step % 2), gape=20 + step % 2 * 2, lure=(2 * shake - 4, 0),
             flare=step % 2 == 0)
        for step, shake in enumerate((0, 1, 0, -1))
    ]


STRUCK = Pose(body=(-2, 0), swell=(-3, 3), head=(-3, -2), gape=8, eye=EYE_SHUT, lure=(-6, -3), bulb=LURE_DARK)


def make_hurt_poses() -> list[Pose]:
    return [STRUCK, Pose(body=(-1, 0), swell=(2, -1), head=(-1, 1), eye=EYE_SHUT, lure=(2, 2))]


def make_death_poses() -> list[Pose]:
    flat = Pose(swell=(10, -13), head=(3, 8), gape=1, eye=EYE_DEAD, steps=((-3, 0), (0, 0)), lure=(9, 17))
    lolling = ((TONGUE_LOLLING, (12, -4)),)
    return [
        STRUCK,
        replace(STRUCK, swell=(4, 6), gape=18, bulb=LURE, flare=True),
        replace(STRUCK, body=(0, 0), swell=(9, 10), gape=21, bile=True),
        replace(STRUCK, swell=(12, 12), gape=20, bile=True, bulb=LURE, flare=True, effects=((SPIT, (26, -22)),)),
        Pose(swell=(6, -2), head=(1, 3), gape=11, eye=EYE_SHUT, bile=True, effects=((SPIT, (34, -12)),)),
        replace(flat, swell=(9, -9), head=(2, 6), gape=5, lure=(6, 9)),
        replace(flat, effects=((SPRAY, (33, 6)), (SPRAY.flip_image_horizontally(), (-33, 6)))),
        replace(flat, bulb=LURE_DARK, lure=(10, 20), effects=lolling),
        replace(flat, lure=(10, 21), effects=lolling),
        replace(flat, bulb=LURE_DARK, lure=(10, 21), effects=lolling),
    ]


if __name__ == "__main__":
    POSES = (make_idle_poses, make_walk_poses, make_windup_poses, make_attack_poses, make_heave_poses, make_slam_poses,
             make_cast_poses, make_roar_poses, make_hurt_poses, make_death_poses)
    save_sprite_image("gullet", make_sheet([[draw_frame(pose) for pose in poses()] for poses in POSES]))
