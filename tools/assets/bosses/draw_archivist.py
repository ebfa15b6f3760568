"""The archivist: a floating squid lich who keeps the library, circled by his books and dripping ink."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PIL import Image, ImageDraw

from assets.lib.pixels import (
    BONE, OUTLINE, SHELL, TRANSPARENT, WATER, Colour, make_emissive_colour, make_sheet, parse_ramp, save_sprite_image,
)
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (96, 88)
ANCHOR = (44, 78)

FLESH = parse_ramp("3c2450 6a3c78 a0649c d09cbc f4d8dc")
ROBE = parse_ramp("181640 28307c 3c54a8 6888d4")
BRASS = parse_ramp("8a5a28 d09a3e f4d678")
SPELL = [make_emissive_colour(colour) for colour in parse_ramp("6a2cc0 a858f4 e0a8ff ffffff")]
COVERS = (SHELL[1:4], parse_ramp("1c5448 2c8a68 62c090"), [*WATER[:2], *parse_ramp("6cc4d8")])

make_part = PartFactory({
    "o": OUTLINE, **make_legend("12345", FLESH), **make_legend("hijk", ROBE), **make_legend("abcw", BONE),
    **make_legend("xyz", BRASS), **make_legend("ABCD", SPELL), **make_legend("pqr", COVERS[0]),
})

MANTLE = make_part((12, 19), """
    ...........54............
    ..........5543...........
    ........44554332.........
    ......445555443332.......
    ....44555455444233322....
    ..445554435544423333322..
    4555444435545443223333321
    .34433332554444322222211.
    ...3222245444443321111...
    ......1455424444332......
    .......454444443332......
    ......4554444B443332.....
    ......45444BBCBB3332.....
    ......4544BCDoDCB232.....
    ......42444BBCBB3332.....
    .....34444444B3333322....
    .....3344333333233221....
    .....zzzyzzzyqryyyxxx....
    .....yxyyyxyypqxyxxxx....
""")
FACE = make_part((8, 0), """
    .bcwwwwwwwwwccb.
    bcwoowwwwwwcoocb
    bcooooowwcoooooa
    bcoABCBowoBCBAoa
    bcoBDDCowoCDDBoa
    bccoBBoowcoBBoba
    abccoocwoocoocba
    .abwwcwwoocccba.
    ..aabcwcwcwcba..
    ...aococococa...
""")
FACE_SHRIEKING = make_part((8, 0), """
    .bcoowwwwwwcoob.
    bcoBCoowwcooCBob
    bcoCDDCowoCDDCoa
    bcoCDDDowoDDDCoa
    bcoBCCBowoBCCBoa
    bccoooowwcooooba
    abcwwwcwoocccba.
    .abcwowowowoba..
    ..aoABBCCBBAoa..
    ..aoBCDDDDCBoa..
    ..aoABCDDCBAoa..
    ...aocococoo....
""")
FACE_DARK = FACE.replace_colours(dict.fromkeys(SPELL, OUTLINE))
COLLAR = make_part((15, 12), """
    ...zz.....................yy...
    ..zjjzz.................yyiix..
    .zjkjihz...............yhhijix.
    zjjjkjih...............hhijiiix
    ziijjkih...............hijiihhx
    yjjiijjih.............hhiihhiix
    .ykkjiiih.............hhhhijix.
    .yjjkkjihh...........hhhijjiix.
    ..yiijjjihh.........hhhiiihhx..
    ...yyiiiihhhhhhhhhhhhhhhhhxx...
    .....yyhhhhhhhhhhhhhhhhhxx.....
""")
GOWN = make_part((13, 0), """
    .....ijjjiiiiiiiiiiiih.....
    ..jkkkkjjzyiiiiiiyxiijjih..
    .jkkkjjjjzqyiiiiyqxiiijjih.
    jkkjjjjjizqyhhhhyqxhiiiiihh
    zzyzzyzyyzqyhbchyqxxyxxyxxx
    y.xiihiiizwyhhhhycxhhhhhx.x
    ....ijjiizqyhcbhyqxhiihh...
    ....jkjiizqyhhhhyqxhiihh...
    ....jkjiizwyhbchycxhiihh...
    ....jkjiizwyhhhhyqxhiiih...
    ...ijkjihzqyzzyyyqxhhiih...
    ...jkjjihzqyzBCxycxhhiihh..
    ...jkjiihzwyyABxyqxhhiiih..
    ..ijkjijizqyhxxhyqxhihiih..
    ..jkjjijizqyhihhyqxhihiihh.
    .ijkjiijizzyhiihyyxhihhiih.
    .jkjjhijih.yhiih.x.hiihiihh
    ijjjh.ijih..hiih...hiih.iih
    ijh...ijh....ih.....ih...hh
    i......i.....h.......h.....
""")
TOME = make_part((8, 7), """
    .wwwc.......cwww.
    wwwwwwc...cwwwwcc
    wbbbwwwcbcwwbbbcc
    wwwwbbwcacwbwwwcc
    wbbwwwwcacwwBBwcc
    wwwbbbwcacwBwwbcc
    rccwwwwcacwwwccbp
    zqqqcccbabcccpppy
    ....qqqpyppp.....
""")
BOOK = make_part((3, 4), """
    prrrrrz.
    pqqqqqqw
    yqqzyqqc
    pqzBCyqw
    pqqyxqzz
    yqqqqqqc
    pqqqqqyw
    pcwwwwcb
    .pppppp.
""")
BOOK_FLAPPING = make_part((5, 4), """
    wc.......cw
    rwwc...cwwp
    qrcwwbwwcpp
    .qqrcacppp.
    ...zqypy...
""")
QUILL = make_part((1, 12), """
    ......ww
    ....wwwc
    ...wwcwb
    ..wwcwc.
    ..wcwcb.
    .wwcwb..
    .wcwcb..
    .wccb...
    .cbb....
    .c......
    .z......
    zy......
    B.......
    A.......
""")
ORB = make_part((4, 4), """
    ....B....
    .A.BCB.A.
    ..BCDCB..
    .BCDoDCB.
    BCDoooDCB
    .BCDoDCB.
    ..BCDCB..
    .A.BCB.A.
    ....B....
""")
ECLIPSE = make_part((8, 8), """
    ........C........
    ..B...ABDBA...B..
    ...BBCDDDDDCBB...
    ...CDDooooDDDC...
    ..BDoooooooooDB..
    ..CDoooooooooDC..
    .ADoooooooooooDA.
    .BDoooooooooooDB.
    CDDoooooooooooDDC
    .BDoooooooooooCB.
    .ACoooooooooooCA.
    ..BCoooooooooCB..
    ..ACoooooooooCA..
    ...BCCoooooCCB...
    ...BABCCCCCBAB...
    ..A...AABAA...A..
    ........B........
""")
DRIP = make_part((0, 0), "A. BA Ai")
PAGE = make_part((2, 2), ".www. wbbwc wwwc. .cc..")
PUDDLE = make_part((19, 3), """
    ..........hhhiiiiiiiiihhhh.............
    ...hhhiiiiiAAAiiiiiiiiiiiiihhhh....hih.
    hhiiiAABBAiiiiiiiiiiiiiiiAAAiiiihh.....
    .hhiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiiihh..
    ....hhhiiiiiiiiiiAABAiiiiiiiiihhhh.....
    .hih....hhhhiiiiiiiiiiiihhhhh..........
    .............hhhhhhhhh.................
""")

Arm = tuple[float, float, int]  # Heading at the root and total curl, in degrees clockwise from the right; length.


def make_tentacle(arm: Arm, girth: float, tones: Sequence[Colour], ripple: float = 0) -> tuple[Part, Point]:
    """Returns a tentacle in three tones, dark to light, with its pivot at the root, and the offset of its tip."""
    heading, curl, length = arm
    middle = length + 4
    x = y = 0.0
    spine = []
    for step in range(length * 2):
        along = step / (length * 2)
        angle = math.radians(heading + curl * along ** 2 + 22 * math.sin(along * 6 - ripple))
        x, y = x + math.cos(angle) / 2, y + math.sin(angle) / 2
        spine.append((middle + x, middle + y, max(1.0, girth * (1 - 0.8 * along))))
    image = Image.new("RGBA", (2 * middle, 2 * middle), TRANSPARENT)
    pen = ImageDraw.Draw(image)
    for shade, tone in enumerate(tones):
        for left, top, width in spine:
            corner = (round(left - width / 2), round(top - width / 2))
            across = round(width) - shade - shade // 2
            if across >= 0:
                pen.rectangle((corner, add_offset(corner, (across, across))), tone)
    for left, top, width in spine[8::6]:
        if width > 1.5:
            pen.point((round(left + width / 2) - 1, round(top + width / 2) - 1), FLESH[4])
    return Part(image, (middle, middle)), (round(x), round(y))


@dataclass(frozen=True)
class Pose:
    """The arms are the upper and lower on the left, then the upper and lower on the right."""

    phase: float = 0  # From 0 to 1 through a cycle of rippling and orbiting.
    body: Point = (0, 0)
    lean: int = 0
    face: Part = FACE
    arms: tuple[Arm, Arm, Arm, Arm] = ((185, 110, 19), (150, 150, 17), (-5, -100, 18), (40, -90, 15))
    held: tuple[Part | None, Part | None, Part | None, Part | None] = (QUILL, None, None, TOME)
    trail: int = 0  # Degrees by which the hanging tentacles stream behind.
    orbit: tuple[int, int] = (27, -15)  # The books' distance and height.
    effects: tuple[tuple[Part, Point], ...] = ()


def make_book(index: int, flapping: bool) -> Part:
    return (BOOK_FLAPPING if flapping else BOOK).replace_colours(dict(zip(COVERS[0], COVERS[index])))


def draw_books(figure: FrameCompositor, pose: Pose, in_front: bool) -> None:
    """Each book moves to the next one's position over a cycle, so all have the same cover."""
    for index in range(3):
        angle = (index + pose.phase) * math.tau / 3 + 0.5
        if (math.sin(angle) > 0) == in_front:
            x, y = math.cos(angle) * pose.orbit[0], pose.orbit[1] + math.sin(angle) * 9 - math.cos(angle) * 3
            figure.draw_part(make_book(0, math.cos(angle * 4) > 0.6), (round(x), round(y)))


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    ripple = pose.phase * math.tau
    neck = add_offset(pose.body, (pose.lean, -29))
    head = add_offset(neck, (1 + pose.lean // 2, -7))
    draw_books(figure, pose, False)
    for index, (x, heading, curl) in enumerate(((-8, 115, 170), (8, 65, -170), (-3, 100, 110), (3, 82, -120))):
        leg, _ = make_tentacle((heading + pose.trail, curl, 18), 3.4, FLESH[index // 2:][:3], ripple + index * 1.7)
        figure.draw_part(leg, add_offset(pose.body, (x, -15)))
    for index, x in enumerate((-11, 1, 10)):
        figure.draw_part(DRIP, add_offset(pose.body, (x, round((pose.phase + index * 0.37) % 1 * 9) - 7)),
                         outline=False)
    figure.draw_part(COLLAR, add_offset(neck, (0, 2)))
    hands = []
    for index, (arm, root) in enumerate(zip(pose.arms, ((-10, 3), (-8, 8), (10, 3), (8, 8)))):
        limb, tip = make_tentacle(arm, 3.6, FLESH[1:4], 0.6 * math.sin(ripple + index))
        figure.draw_part(limb, add_offset(neck, root))
        hands.append(add_offset(add_offset(neck, root), tip))
    figure.draw_part(GOWN.shear_rows(pose.lean), add_offset(pose.body, (0, -29)))
    for index, x in enumerate((-4, 4, 0)):
        whisker, _ = make_tentacle((90 - x * 2, -x * 25, 10 - abs(x) // 2), 1.4, FLESH[2:], ripple + index * 2)
        figure.draw_part(whisker, add_offset(head, (x, 8)))
    figure.draw_part(pose.face, head)
    figure.draw_part(MANTLE.shear_rows(-pose.trail // 12), head)
    for held_part, hand in zip(pose.held, hands):
        if held_part:
            figure.draw_part(held_part, hand, outline=held_part is not ORB)
    draw_books(figure, pose, True)
    for effect, position in pose.effects:
        figure.draw_part(effect, position, outline=effect is PAGE)
    return figure.image


def draw_cycle(pose: Pose, count: int) -> list[Image.Image]:
    return [
        draw_frame(replace(pose, phase=step / count,
                           body=add_offset(pose.body, (0, round(1.4 * math.sin(step / count * math.tau)) - 1))))
        for step in range(count)
    ]


def draw_transition(start: Pose, end: Pose, fractions: Sequence[float]) -> list[Image.Image]:
    """Interpolates from `start` to `end` at each of `fractions`. Discrete fields switch above 0.5."""
    def interpolate_pose(fraction: float) -> Pose:
        def interpolate_value(first: float, second: float) -> int:
            return round(first + (second - first) * fraction)

        a, b, c, d = ((interpolate_value(s[0], e[0]), interpolate_value(s[1], e[1]), interpolate_value(s[2], e[2]))
                      for s, e in zip(start.arms, end.arms))
        return replace(end if fraction > 0.5 else start, phase=fraction, arms=(a, b, c, d),
                       lean=interpolate_value(start.lean, end.lean),
                       body=(interpolate_value(start.body[0], end.body[0]),
                             interpolate_value(start.body[1], end.body[1])),
                       orbit=(interpolate_value(start.orbit[0], end.orbit[0]),
                              interpolate_value(start.orbit[1], end.orbit[1])),
                       effects=end.effects if fraction == 1 else ())

    return [draw_frame(interpolate_pose(fraction)) for fraction in fractions]


WINDUP_FRACTIONS = (0.2, 0.45, 0.8, 1)
COILED = Pose(body=(-4, -3), lean=-4, face=FACE_SHRIEKING, trail=-20, orbit=(19, -15), held=(QUILL, None, ORB, ORB),
              arms=((215, 120, 22), (180, 130, 20), (-45, -110, 27), (-10, -110, 24)))
LASHING = Pose(body=(6, 1), lean=5, face=FACE_SHRIEKING, trail=35, orbit=(31, -13), held=(QUILL, None, None, None),
               arms=((200, 60, 17), (170, 60, 16), (0, 20, 28), (22, -30, 30)))
CASTING = Pose(body=(0, -2), lean=2, face=FACE_SHRIEKING, orbit=(30, -20), held=(QUILL, ORB, ORB, TOME),
               arms=((205, 70, 21), (160, 60, 20), (-30, -10, 21), (35, -60, 16)))
SNUFFING = Pose(body=(0, -3), face=FACE_SHRIEKING, orbit=(31, -26), held=(None, ORB, None, ORB),
                arms=((232, 95, 32), (195, 85, 26), (-62, -70, 32), (-15, -85, 26)), effects=((ECLIPSE, (0, -68)),))
RAGING = Pose(body=(0, -3), face=FACE_SHRIEKING, orbit=(35, -18), held=(ORB, None, ORB, None),
              arms=((210, 20, 25), (165, -50, 24), (-35, -20, 25), (15, 50, 24)))
STRUCK = Pose(body=(-3, -1), lean=-4, face=FACE_DARK, trail=-30, orbit=(31, -19),
              arms=((225, -60, 18), (170, -60, 17), (-45, 70, 18), (5, 20, 17)))


def scatter_pages(spread: int, drop: int) -> tuple[tuple[Part, Point], ...]:
    positions = ((-5, -3), (4, -4), (-2, -5), (6, -1), (-6, 1), (2, 2))
    return tuple((PAGE, (x * spread, min(4, drop - 28 + y * spread))) for x, y in positions)


def draw_remains(sink: int, face: Part, drop: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(PUDDLE, (0, 1))
    for x, arm in ((-8, (180, 90, 17)), (8, (0, -110, 18)), (4, (25, -40, 14))):
        figure.draw_part(make_tentacle(arm, 3, FLESH[:3])[0], (x, 0))
    figure.draw_part(Part(GOWN.image.crop((0, 0, 27, 14 - sink)), (13, 13 - sink)), (0, 1))
    figure.draw_part(face, (2, sink - 16))
    figure.draw_part(MANTLE.shear_rows(-sink), (2, sink - 16))
    for index, position in enumerate(((-23, 2), (26, 3), (-11, 5))):
        figure.draw_part(make_book(index, index == 2).rotate_quarter_turns(index % 2), position)
    for page, position in scatter_pages(6, drop):
        figure.draw_part(page, position)
    return figure.image


def draw_death() -> list[Image.Image]:
    limp = Pose(body=(0, 3), lean=2, orbit=(27, -7), held=(None,) * 4,
                arms=((140, -40, 18), (120, -20, 15), (40, 40, 18), (60, 20, 15)), effects=scatter_pages(5, 3))
    return [
        draw_frame(STRUCK),
        *(draw_frame(replace(RAGING, phase=step / 3, body=(step % 2 * 2 - 1, -4 - step),
                             effects=scatter_pages(step + 2, 0)))
          for step in range(3)),
        draw_frame(replace(limp, body=(0, -2), orbit=(30, -13), effects=scatter_pages(5, 0))),
        draw_frame(limp),
        draw_remains(0, FACE_SHRIEKING, 14), draw_remains(4, FACE, 28), draw_remains(7, FACE, 42),
        draw_remains(8, FACE_DARK, 60),
    ]


def main() -> None:
    rest = Pose()
    save_sprite_image("archivist", make_sheet([
        draw_cycle(rest, 8),
        draw_cycle(Pose(lean=3, trail=35), 8),
        draw_transition(rest, COILED, WINDUP_FRACTIONS),
        draw_transition(rest, LASHING, (0.8, 1, 0.7, 0.3)),
        draw_transition(rest, CASTING, WINDUP_FRACTIONS),
        draw_transition(rest, SNUFFING, WINDUP_FRACTIONS),
        draw_cycle(RAGING, 4),
        draw_transition(rest, STRUCK, (1, 0.45)),
        draw_death(),
    ]))


if __name__ == "__main__":
    main()
