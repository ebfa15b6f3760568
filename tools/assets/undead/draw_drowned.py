"""The drowned caster. Its robe is violet so that it stands out from teal stone."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import (BONE, FIRE, MOSS, OUTLINE, STONE, WATER, WOOD, make_emissive_colour, make_sheet,
                               parse_colour, parse_ramp, save_sprite_image)
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (64, 56)
ANCHOR = (32, 48)

ROBE = parse_ramp("261640 45266a 6c3c92 9a62b4 c99ad4")
SEA_FIRE = [make_emissive_colour(colour)
            for colour in (parse_colour("1f9c82"), parse_colour("4fe6a8"), parse_colour("b4ffd8"), FIRE[2])]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("12345", ROBE), **make_legend("abcw", BONE), **make_legend("klmn", WOOD),
    **make_legend("efg", MOSS),
    **make_legend("xyz", WATER), **make_legend("stu", STONE[4:]), **make_legend("ABCD", SEA_FIRE),
})

HOOD = make_part((8, 12), """
    ....34455......
    ..334455554....
    .33334455f554..
    32.23444fg4455.
    2..3344f4111145
    ...33441oooooo4
    ..23341oCooooC4
    ..23f41oBCooCB4
    ..22g31ooooooo4
    ..22f34ooooooo3
    ..12e234osooso3
    ...12f234tsts3.
    ....122331t13..
""")
HOOD_DARK = HOOD.replace_colours({colour: OUTLINE for colour in SEA_FIRE})
MANTLE = make_part((7, 0), """
    ..23344444433..
    .2344554444443.
    23444433cw33432
    22333f32bc2g232
    .2.2.g.....f.2.
    .....f.........
""")
SKIRT = make_part((8, 14), """
    ....223333332...
    ....222222222...
    ....223322232...
    ....233433332...
    ....233443432...
    ....lmnmnnmml...
    ...22332n3322...
    ...23342m34332..
    ...23342n34432..
    ..223432234432..
    ..2334323344332.
    .22f332223333g2.
    .1fg232212f22fg1
    1ef11221ef2112fe
    1e..121..e2..1e.
""")
SLEEVE_END = make_part((2, 2), """
    .344.
    33443
    23332
    2232.
    .22..
    .1...
""")
HAND = make_part((1, 1), """
    uut
    tts
    t.s
""")
STAFF = make_part((4, 12), """
    n.......m
    n.......m
    nm.....ml
    .nm...ml.
    ..nmmml..
    ...nmg...
    ....mf...
    ....ng...
    ....m.f..
    ....n....
    ....m....
    ....n....
    ....m....
    ....m....
    ....n....
    ....m....
    ....m....
    ....l....
    ....m....
    ....m....
    ....l....
    ....l....
""")
ORB = make_part((2, 2), """
    .BBB.
    BDCBB
    BCCBA
    BBBAA
    .AAA.
""")
ORB_BRIGHT = make_part((3, 3), """
    ..BBB..
    .BCDCB.
    BCDDDCB
    BDDDDCB
    BCDDCCB
    .BCCCB.
    ..BBB..
""")
ORB_DARK = ORB.replace_colours(dict(zip(SEA_FIRE, STONE[2:])))
FLARE = make_part((7, 7), """
    .......B.......
    .......C.......
    ..A....C....A..
    ...B..BDB..B...
    ....CBCDCBC....
    ....BCDDDCB....
    ...BCDDDDDCB...
    BCCCDDDDDDDCCCB
    ...BCDDDDDCB...
    ....BCDDDCB....
    ....CBCDCBC....
    ...B..BDB..B...
    ..A....C....A..
    .......C.......
    .......B.......
""")
HALO = make_part((7, 7), """
    .....ABBBA.....
    ...A.......A...
    ...............
    .A....BBB....A.
    .....BCCCB.....
    A...BCDDDCB...A
    B..BCDDDDDCB..B
    B..BCDDDDDCB..B
    B..BCDDDDDCB..B
    A...BCDDDCB...A
    .....BCCCB.....
    .A....BBB....A.
    ...............
    ...A.......A...
    .....ABBBA.....
""")
MOTE = make_part((1, 1), """
    .B.
    BDB
    .B.
""")
DRIP = make_part((0, 1), """
    y
    z
""")
SPLASH = make_part((1, 1), """
    z.z
    .y.
""")
HEAP = make_part((10, 7), """
    ........3445.........
    ......33445fg4.......
    .....2334411f43......
    ...2233341ooo433.....
    ..2cw32234ooo34443...
    .23bc3f3223333f33432.
    1223322g3322233g22221
    .11221112211122111.1.
""")
PUDDLE = make_part((13, 2), """
    .....xxxxxxxxxxxxxxxx......
    .xxxxxxxxxxxxxxxxxxxxxxxx..
    xyyxxxxxxxxxxxxxxxxxxxxyyxx
    ..xxxyzzyxxxxxxxxxyyxxxxx..
    .......xxxxxxyyxxxxxx......
""")


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    lean: int = 0
    nod: int = 0
    hem: int = 0
    hood: Part = HOOD
    grip: Point = (12, -10)
    tilt: int = 0
    hand: Point = (-8, -8)
    orb: Part = ORB
    drip: int | None = None
    motes: tuple[Point, ...] = ()


def draw_sleeve(figure: FrameCompositor, shoulder: Point, wrist: Point) -> None:
    figure.draw_limb((shoulder, wrist), (ROBE[3], ROBE[2], ROBE[1]))
    figure.draw_part(SLEEVE_END, wrist)
    figure.draw_limb((shoulder, wrist), (ROBE[3], ROBE[2]), outline=False)


def draw_drips(figure: FrameCompositor, phase: int) -> None:
    for x, phase_offset in ((-11, 0), (9, 2), (3, 1)):
        fall = (phase + phase_offset) % 4
        figure.draw_part(SPLASH if fall == 3 else DRIP, (x, (-5, -3, 0, 1)[fall]), outline=False)


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    neck = add_offset(pose.body, (pose.lean, -15))
    draw_sleeve(figure, add_offset(neck, (4, 3)), add_offset(pose.grip, (-3, 0)))
    skirt = SKIRT.shear_rows(pose.lean - pose.hem)
    sunk = max(0, pose.body[1])
    skirt = Part(skirt.image.crop((0, sunk, *skirt.image.size)), add_offset(skirt.pivot, (0, -sunk)))
    figure.draw_part(skirt, (pose.body[0] + pose.hem, min(0, pose.body[1])))
    draw_sleeve(figure, add_offset(neck, (-5, 3)), add_offset(pose.hand, (1, -1)))
    figure.draw_part(HAND, add_offset(pose.hand, (-1, 1 if pose.hand[1] > -13 else -4)))
    figure.draw_part(MANTLE, neck)
    figure.draw_part(pose.hood, add_offset(neck, (pose.lean // 2, pose.nod)))
    figure.draw_part(STAFF.shear_rows(pose.tilt), add_offset(pose.grip, (-pose.tilt * 3 // 7, 0)))
    figure.draw_part(HAND, pose.grip)
    figure.draw_part(pose.orb, add_offset(pose.grip, (pose.tilt * 4 // 7, -12)), outline=pose.orb.image.width < 9)
    if pose.drip is not None:
        draw_drips(figure, pose.drip)
    for mote in pose.motes:
        figure.draw_part(MOTE, mote, outline=False)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(0, sink), nod=nod, hand=(-8, -8 + nod), drip=phase))
        for phase, (sink, nod) in enumerate(((0, 0), (1, 0), (1, 1), (0, 1)))
    ]


def draw_walk() -> list[Image.Image]:
    beats = ((1, -2, (14, -10), -2), (0, -1, (12, -10), 2), (0, 1, (11, -12), 3), (-1, 0, (13, -13), 0))
    return [
        draw_frame(Pose(body=(0, sink), lean=1, nod=phase % 2, hem=hem, grip=grip, tilt=tilt, hand=(-8 + hem // 2, -9),
                        drip=phase))
        for phase, (sink, hem, grip, tilt) in enumerate(beats)
    ]


def draw_windup() -> list[Image.Image]:
    raised = Pose(body=(0, -1), lean=-2, hem=1, grip=(11, -20), tilt=-2, hand=(-11, -14))
    return [
        draw_frame(Pose(body=(0, 1), lean=-1, grip=(11, -14), orb=ORB_BRIGHT, motes=((21, -31), (3, -35), (20, -19)))),
        draw_frame(replace(raised, grip=(11, -18), orb=ORB_BRIGHT, motes=((17, -34), (4, -35), (16, -24)))),
        draw_frame(replace(raised, orb=HALO)),
        draw_frame(replace(raised, orb=FLARE, hem=0)),
    ]


def draw_attack() -> list[Image.Image]:
    thrust = Pose(body=(1, 1), lean=3, hem=-2, nod=1, grip=(16, -10), tilt=11, hand=(-8, -12))
    return [
        draw_frame(replace(thrust, orb=FLARE)),
        draw_frame(replace(thrust, orb=HALO, grip=(15, -10))),
        draw_frame(Pose(lean=1, grip=(13, -10), tilt=4)),
    ]


def draw_cast() -> list[Image.Image]:
    frames = []
    for phase in range(4):
        rising = ((-13, 0), (-6, 14), (5, 4), (17, 10), (-15, 19), (0, 26))
        motes = tuple((x, -2 - height - 3 * phase) for x, height in rising)
        frames.append(draw_frame(Pose(body=(0, -2 - phase // 2), lean=-1, hem=phase % 2, nod=-1,
                                      grip=(12, -16 - phase // 2),
                                      hand=(-12, -16 - phase // 2), orb=(ORB_BRIGHT, ORB)[phase % 2], motes=motes)))
    return frames


STRUCK = Pose(body=(-1, 0), lean=-3, hem=2, hood=HOOD_DARK, grip=(10, -13), tilt=5, hand=(-13, -11), drip=3)


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(body=(-1, 1), lean=-1, nod=1, grip=(11, -11), tilt=2))]


def draw_melting_frame(hood_height: int | None, orb: Part, orb_at: Point) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(PUDDLE, (0, 1), outline=False)
    figure.draw_part(STAFF.rotate_quarter_turns(1), (7, -2))
    figure.draw_part(HEAP, (0, 0))
    if hood_height is not None:
        figure.draw_part(HOOD_DARK.shear_rows(2), (0, -hood_height))
    figure.draw_part(orb, orb_at)
    return figure.image


def draw_death() -> list[Image.Image]:
    sagging = Pose(body=(0, 4), lean=1, nod=1, hood=HOOD_DARK, grip=(12, -9), tilt=6, hand=(-8, -6), drip=3)
    return [
        draw_frame(STRUCK),
        draw_frame(sagging),
        draw_frame(replace(sagging, body=(0, 8), lean=2, grip=(12, -6), tilt=13, hand=(-9, -3), drip=1)),
        draw_melting_frame(2, ORB, (20, -6)),
        draw_melting_frame(None, ORB, (20, -2)),
        draw_melting_frame(None, ORB_DARK, (20, -2)),
    ]


if __name__ == "__main__":
    save_sprite_image(
        "drowned",
        make_sheet(
            [pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_cast, draw_hurt, draw_death)]))
