"""Undertow: the guardian who casts, a crowned sorceress with a trident and a gown of breaking waves."""

import math
from dataclasses import dataclass, replace

from PIL import Image, ImageOps

from assets.bosses.draw_breakwater import GOLD, LIGHT, SPARK, STREAK, VERDIGRIS
from assets.lib.pixels import OUTLINE, SHELL, TRANSPARENT, make_sheet, parse_ramp, paste_image, save_sprite_image
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (94, 88)
ANCHOR = (35, 77)

SEA = parse_ramp("161e4c 1c4080 2470ac 3cacd0 9cecec f0fffc")
SKIN = parse_ramp("404c84 6c84b4 94b4d4 bcd8e8")
HAIR = parse_ramp("5a1440 9c2444 dc4c50 ff8a6c")

make_part = PartFactory({
    "o": OUTLINE, **make_legend("12345", GOLD), **make_legend("efghi", VERDIGRIS), **make_legend("abcd", SKIN),
    **make_legend("pqrs", HAIR), **make_legend("ABCD", LIGHT), **make_legend("tuvwxy", SEA), "m": SHELL[1],
})

HEAD = make_part((7, 19), """
    ........5......
    ....5...5...4..
    ....4..454..3..
    .5..44.4C3.43.3
    .44.454BDB343.3
    ..4455443B33332
    ..3444444333322
    .qrssrrrqrrrrqq
    qrssrrqcdcqrrrq
    qrsoocdddddcooq
    qrroCooodcooCop
    qrroBDDoddoDBop
    qrqboBBcddcBoqp
    qrqbcddddbdcbqp
    pqq4bcdddddcbp.
    pqq3.bcdmmcb.p.
    .pq...bcdcb....
    .p.....aba.....
    .......bcb.....
""")
HEAD_SINGING = make_part((7, 19), """
    ........D......
    ....D...5...D..
    ....4..4D4..3..
    .D..44.CDC.43.D
    .44.454DDD343.3
    ..4455443C33332
    ..3444444333322
    .qrssrrrqrrrrqq
    qrssrrqcdcqrrrq
    qrsroodddddcooq
    qrroDDoodcooDDo
    qrroDDDoddoDDDo
    qrqboBBoddoBBop
    qrqbcddddddcbqp
    pqq4bcdooodcbp.
    pqq3.bcomocb.p.
    .pq...cooob....
    .p.....bcb.....
    .......aba.....
""")
HEAD_DARK = HEAD.replace_colours(dict.fromkeys(LIGHT, SKIN[0]))
MANE = make_part((13, 0), """
    ........qrrrrrrrqq.......
    ......qrssrrrrrrrrqq.....
    .....qrssrqqqqqqqqrrq....
    ....qrssrqqpppppppqrrq...
    ....qssrqqppppppppqqrq...
    ...qrsrqrqppppppppqqrqp..
    ...qrsrqrqppppppppqqrqp..
    ..qrsrqrrqpppppppppqrqp..
    ..qrrqrsrqpppppppppqqqp..
    .qrrqrsrqqpppppppppqqqp..
    .qrqqrsrqppppppppppqqqp..
    qrrqrsrqqppppppppppqqqp..
    qrqqrrrqpppppppppppqqqp..
    qrqrrrqqppppppppppqqrqp..
    qrqrrqqpqpppppppppqrrqp..
    qrqrsrqpqpppppppppqrqqp..
    qqqrsrqpqqppppppppqrqp...
    .qqrsrqpqqppppppppqqqp...
    .pqrssrqpqqpppppppqqp....
    .pqqrsrqpqrqppppppqqp....
    ..pqrrrqpqrqpppppqqp.....
    ..pqqrrqpqrqpppppqqp.....
    ..pq.qrqpqrqp...pqp......
    .pqq.qrqpqqp....pqp......
    pqp..qrq.qqp.....pq......
    ....qrq..qp..............
    ...qrq..qp...............
    ..qq.....................
""")
RUFF = make_part((13, 13), """
    ....4.................3....
    ....hh...............gg....
    4...ghh.............ggf...3
    hhh.gihg...........fggf.ggg
    .hihgghgg.........ffgffggf.
    .ghihgghgf.......effgfggfe.
    ..gghhgghf.......efgffgfe..
    4hhgghhfgf.......efffffeff3
    .ghihgggfff.....eeffeffgfe.
    ...gghhggfff...eeeeffffe...
    .....ffgggffeeeeefffee.....
    ........ffffeeeeeee........
""")
BODICE = make_part((8, 13), """
    .454...bcb...332.
    45543bc4d4cb34332
    34432cdd4dcc23321
    .22.455cBc443.11.
    ....455454432....
    ....g443B332f....
    .....hg343ff.....
    .....ghg3gfe.....
    ......hg4ff......
    ......hg3fe......
    .....4544432.....
    ....4543C3332....
    ...gh.34B32.fe...
    .......432.......
""")
WAVE = make_part((0, 0), """
    uuuvvvuuuuuu
    uvvvvvvuuttu
    vvvxyyxvuuuv
    vwxywwyyvuvv
    wxywvuvyvvvw
    xywwvuuvvwwx
    ywwvvvuvwxyy
    wwvvvvvvvwww
    vvvuuvvvvvvv
""").image
FOAM = make_part((0, 0), """
    ...yyx......
    .xyyxyy...x.
    xyxwvwx..xyx
    yxwwvvwxxyxy
    wwvvuuvwwwwv
""").image
TRIDENT = make_part((6, 28), """
    ......D......
    ......C......
    .C...BDB...C.
    .D....5....D.
    B54...4...45B
    .54...4...43.
    .4....4....3.
    .43..454..32.
    .454.4B3.332.
    ..454BDB332..
    ...343B322...
    .....432.....
    ......4......
    .....hgf.....
""" + "......4...... ......3...... " * 17 + ".....432..... ......3......")
ORB = make_part((4, 4), """
    ....B....
    ..ABCBA..
    .ABCDCBA.
    .BCDDDCB.
    BCDDDDDCB
    .BCDDDCB.
    .ABCDCBA.
    ..ABCBA..
    ....B....
""")
HAND = make_part((1, 1), "cd. ddc bcb")
CROWN = Part(HEAD.image.crop((0, 0, 15, 7)), (7, 6))


@dataclass(frozen=True)
class Pose:
    phase: float = 0  # From 0 to 1 through a cycle of the waves and the hair.
    body: Point = (0, 0)
    lean: int = 0
    head: Part = HEAD
    hands: tuple[Point, Point] = ((-14, -27), (16, -30))
    trident: Part = TRIDENT
    flare: int = 0  # Added to the hem's half-width.
    train: int = 3
    wind: int = 0  # How hard the hair is blown back, up to 80.
    effects: tuple[tuple[Part, Point], ...] = ()


def make_gown(height: int, half_width: int, train: int, phase: float) -> Part:
    """Cuts a bell from rolling tiers of waves that sag toward the viewer, and trims it with foam."""
    image = Image.new("RGBA", (72, height + 8), TRANSPARENT)
    roll = round(phase * WAVE.width)
    for y in range(height):
        down = (y + 1) / height
        half = 3.5 + (half_width - 3.5) * (0.45 * down ** 0.5 + 0.55 * down ** 2.6)
        centre = 36 - train * down ** 2
        for x in range(round(centre - half), round(centre + half) + 1):
            side = (x - centre) / half
            tier, row = divmod(height - y + 3, WAVE.height)
            colour = WAVE.getpixel(((x - roll + tier * 5) % WAVE.width, WAVE.height - 1 - row))
            shade = SEA.index(colour) - (side > 0.45) - (side > 0.85 or down < 0.15)
            sag = round(3.5 * down * (1 - min(1, side * side)))
            for depth in (0, 1):
                image.putpixel((x, y + sag + depth), SEA[max(0, shade)])
    for x in range(-half_width - 2, half_width + 3):
        column = (x + roll) % FOAM.width
        sag = round(4 * (1 - (x / (half_width + 2)) ** 2))
        paste_image(image, FOAM.crop((column, 0, column + 1, FOAM.height)), 36 - train + x, height - 3 + sag)
    return Part(image, (36, 0))


def make_hair(wind: int, phase: float) -> Part:
    """Ripples the hair row by row, and blows its ends back and up."""
    width, height = MANE.image.size
    image = Image.new("RGBA", (width + 28, height), TRANSPARENT)
    for y in range(height):
        down = y / height
        slide = down * (1.8 * math.sin(down * 8 - phase * math.tau) - down * (3 + wind / 4))
        paste_image(image, MANE.image.crop((0, y, width, y + 1)), 24 + round(slide), y - round(down * down * wind / 12))
    return Part(image, add_offset(MANE.pivot, (24, 0)))


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    waist = add_offset(pose.body, (0, -24))
    neck = add_offset(waist, (pose.lean, -12))
    figure.draw_part(make_hair(pose.wind, pose.phase), add_offset(neck, (pose.lean // 2, -14)))
    figure.draw_part(RUFF, add_offset(neck, (0, 2)))
    figure.draw_part(make_gown(-waist[1] - 1, 15 + pose.flare, pose.train, pose.phase), add_offset(waist, (0, -2)))
    for side, hand in zip((-1, 1), pose.hands):
        shoulder = add_offset(neck, (6 * side, 2))
        elbow = ((shoulder[0] + hand[0]) // 2 + side, (shoulder[1] + hand[1]) // 2 + 3)
        figure.draw_limb((shoulder, elbow, hand), (SKIN[2], SKIN[1]))
        figure.draw_limb((((elbow[0] + hand[0]) // 2, (elbow[1] + hand[1]) // 2), hand), GOLD[3:0:-1], outline=False)
    figure.draw_part(BODICE.shear_rows(pose.lean), waist)
    figure.draw_part(pose.head, add_offset(neck, (pose.lean // 2, 0)))
    figure.draw_part(pose.trident, pose.hands[1])
    for hand in pose.hands:
        figure.draw_part(HAND, hand)
    for effect, position in pose.effects:
        figure.draw_part(effect, position, outline=False)
    return figure.image


def draw_cycle(pose: Pose) -> list[Image.Image]:
    return [
        draw_frame(replace(pose, phase=step / 6, body=(0, -rise),
                           hands=(add_offset(pose.hands[0], (0, -lag)), add_offset(pose.hands[1], (0, -lag)))))
        for step, (rise, lag) in enumerate(((0, 0), (1, 0), (1, 1), (1, 1), (0, 1), (0, 0)))
    ]


def draw_pose_sequence(*poses: Pose) -> list[Image.Image]:
    return [draw_frame(replace(pose, phase=step / 6)) for step, pose in enumerate(poses)]


LEVELLED = TRIDENT.rotate_quarter_turns(1)
SINGING = Pose(body=(0, -3), head=HEAD_SINGING, hands=((-19, -45), (18, -43)), flare=4, train=0, wind=45)
STRUCK = Pose(body=(-2, 0), lean=-4, head=HEAD_DARK, hands=((-20, -34), (13, -33)), trident=TRIDENT.shear_rows(-6),
              train=-3, wind=-20)


def draw_windup() -> list[Image.Image]:
    drawn = Pose(body=(-3, 1), lean=-3, hands=((-18, -33), (-4, -26)), trident=LEVELLED, train=-2, wind=15)
    return draw_pose_sequence(
        Pose(lean=-1, hands=((-15, -29), (12, -30)), trident=TRIDENT.shear_rows(12)),
        replace(drawn, body=(-1, 0), lean=-2, hands=((-16, -31), (3, -27))),
        replace(drawn, effects=((SPARK, (24, -26)),)),
        replace(drawn, lean=-4, head=HEAD_SINGING, hands=((-20, -36), (-7, -26)), effects=((ORB, (23, -26)),)),
    )


def draw_attack() -> list[Image.Image]:
    thrust = Pose(body=(5, 2), lean=5, head=HEAD_SINGING, hands=((-9, -30), (23, -24)), trident=LEVELLED, train=9,
                  wind=35)
    return draw_pose_sequence(
        replace(thrust, effects=((STREAK, (42, -31)), (STREAK, (40, -17)))),
        replace(thrust, effects=((ORB, (52, -24)),)),
        replace(thrust, body=(3, 1), lean=3, head=HEAD, hands=((-11, -28), (18, -25)), train=6, wind=20),
        Pose(lean=1, trident=TRIDENT.shear_rows(10)),
    )


def draw_cast() -> list[Image.Image]:
    return draw_pose_sequence(
        Pose(body=(0, 1), hands=((-9, -29), (15, -28))),
        Pose(body=(0, -1), hands=((-16, -34), (17, -36)), flare=1, wind=15, effects=((SPARK, (-17, -39)),)),
        replace(SINGING, hands=((-18, -39), (18, -41)), wind=30, effects=((SPARK, (18, -69)), (ORB, (-19, -46)))),
        replace(SINGING, effects=((ORB, (18, -70)), (ORB, (-20, -52)), (SPARK, (9, -74)), (SPARK, (28, -66)))),
    )


def draw_spin() -> list[Image.Image]:
    """Whirls inside a ring of lights; the second half of the turn is the first seen in a mirror."""
    frames = []
    for step in range(6):
        reach = (19, 12, 5)[step % 3]
        pose = replace(SINGING, phase=step / 3, hands=((-reach, -38), (reach, -38)), flare=7, wind=55)
        body = draw_frame(pose)
        if step >= 3:
            body = ImageOps.mirror(body.crop((0, 0, 2 * ANCHOR[0] + 1, FRAME_SIZE[1])))
        figure = FrameCompositor(FRAME_SIZE, ANCHOR)
        for in_front in (False, True):
            for index in range(3):
                degrees = index * 120 + step * 20
                if (0 < degrees % 360 <= 190) == in_front:
                    figure.draw_smear((0, -17), (30, 11), (degrees - 75, degrees), 3)
                    angle = math.radians(degrees)
                    figure.draw_part(ORB, (round(29 * math.cos(angle)), round(10 * math.sin(angle)) - 17),
                                     outline=False)
            if not in_front:
                paste_image(figure.image, body, 0, 0)
        frames.append(figure.image)
    return frames


def draw_roar() -> list[Image.Image]:
    return [
        draw_frame(replace(SINGING, phase=step / 4, body=(shake, -3), flare=6 + step % 2, wind=70,
                           hands=((-22, -42 - step % 2), (22, -42 - step % 2)), trident=TRIDENT.shear_rows(6)))
        for step, shake in enumerate((0, 1, 0, -1))
    ]


def draw_pool(height: int, crown: Part, spray: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(make_gown(height, 22, 0, height / 6), (0, -height - 1))
    figure.draw_part(LEVELLED, (4, 1))
    figure.draw_part(crown, (-2, 1 - height))
    for x, y in ((-17, 2), (12, 3), (-5, 4), (22, 1)) if spray else ():
        figure.draw_part(SPARK, (x, -y * spray), outline=False)
    return figure.image


def draw_death() -> list[Image.Image]:
    sinking = Pose(body=(0, 6), lean=2, head=HEAD_DARK, hands=((-14, -33), (17, -22)), flare=4, train=0,
                   trident=TRIDENT.shear_rows(9))
    to_water = {colour: SEA[shade + 1] for tones in (SKIN, HAIR, VERDIGRIS) for shade, colour in enumerate(tones)}
    melting = draw_pose_sequence(
        replace(SINGING, wind=80), sinking,
        replace(sinking, body=(0, 14), hands=((-12, -26), (15, -9)), flare=6, trident=LEVELLED),
        replace(sinking, body=(0, 20), hands=((-10, -20), (10, -3)), flare=7, trident=LEVELLED),
    )
    return [
        *draw_pose_sequence(STRUCK, SINGING),
        *(Part(frame, ANCHOR).replace_colours(to_water).image for frame in melting),
        draw_pool(9, CROWN, 5), draw_pool(7, CROWN, 8), draw_pool(6, CROWN, 10),
        draw_pool(5, CROWN.replace_colours(dict.fromkeys(LIGHT, SEA[1])), 0),
    ]


def main() -> None:
    glide = Pose(lean=2, train=8, wind=22, hands=((-13, -27), (18, -30)), trident=TRIDENT.shear_rows(4))
    hurt = draw_pose_sequence(STRUCK, Pose(body=(-1, 1), lean=-2, train=0))
    rows = [draw_cycle(Pose()), draw_cycle(glide), draw_windup(), draw_attack(), draw_cast(), draw_spin(), draw_roar(),
            hurt, draw_death()]
    save_sprite_image("undertow", make_sheet(rows))


if __name__ == "__main__":
    main()
