"""The puffer: a floating fish that swells, flashes and bursts."""

from math import cos, radians, sin

from PIL import Image

from assets.lib.pixels import (BONE, FIRE, OUTLINE, SHELL, WATER, make_emissive_colour, make_sheet, parse_ramp,
                               save_sprite_image)
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (36, 30)
ANCHOR = (18, 27)
HOVER = -14

SKIN = parse_ramp("6e3c28 b8742a e8ac2e ffd94a fff3a0")
FLAME = [make_emissive_colour(colour) for colour in (SHELL[2], SHELL[3], *FIRE)]
FLASH = {**dict(zip(SKIN, FLAME)), **dict(zip(BONE[1:], FLAME[2:]))}
FLUSH = dict(zip(SKIN, map(make_emissive_colour, SHELL[1:])))

make_part = PartFactory({
    "o": OUTLINE, **make_legend("12345", SKIN), **make_legend("abcw", BONE), **make_legend("qrs", SHELL[2:5]),
    **make_legend("RSFGH", FLAME),
    "Z": make_emissive_colour(WATER[2]),
})

SLACK = make_part((7, 6), """
    ....w..w..w....
    ....344554c....
    .w.342555554...
    ..c344oo4444oo.
    .324324Hoo4oH4.
    w333344HZo4HZ4.
    .23233441144sss
    .223333444wwroo
    .wbccwwwwwwwqrr
    ...bccwcwwcc...
    ....bbccccb....
    .....c..c......
""")
SWOLLEN = make_part((9, 8), """
    .........w.........
    ....w....c....w....
    .....c.44554.c.....
    .....344555554.....
    .w..34255425544..w.
    ..c3444441114411c..
    ...324w21ZHH141HH..
    ..2334141ZHo141Zo..
    wc2323444111444sscw
    ..223333444444roos.
    ..bccwcwwwwwwwqrr..
    ...bccwwwawwwwwc...
    ..cbbcacwwwwwccbc..
    .c..bbcccccaccb..c.
    .....bbbccccbb.....
    ....c....b....c....
    .........c.........
""")
BURSTING = make_part((12, 11), """
    ............w............
    ......w.....w.....w......
    .......w....c....w.......
    .......c.3445554.c.......
    ..w....34455555554....w..
    ...wc.3425555425544.cw...
    .....344454444111444411..
    ....32444w241ZHHH141ZHH..
    ww..334244141ZHHH141HHH..
    ..c2333444441ZHoH141ZoH..
    ...2323w344441ZZ14441Z4..
    ...2233133424411444444scw
    wwc223333444444444444roos
    ...b223233334444wwwwwqrr.
    ...bbccwccwwwwwwwwwwwwc..
    ....bccwwwwwawwwwwwwcc...
    ..wcbbccacwwwwwwawwccbc..
    .c...bbccccwwwwwccccb..c.
    ......bbbcccacccccbb.....
    .......cbbbbbcbbbc.......
    ......c.....b.....c......
    ......c.....c.....c......
    ............c............
""")
TAIL = make_part((4, 3), """
    s....
    ss3..
    .rs33
    .rr23
    rr2..
    q....
""")
FIN = make_part((3, 1), """
    ss..
    rss2
    .qr.
""")
BLAST = make_part((12, 12), """
    ............S............
    ............F............
    ...S.......SFS.......S...
    ....FS.....FGF.....SF....
    ....SFFS..SFGFS..SFFS....
    .....FGGFSFGHGFSFGGF.....
    .....SGHGGGHHHGGGHGS.....
    ......FGHHHHHHHHHGF......
    ......SGHHHHHHHHHGS......
    ....SFFGHHHHHHHHHGFFS....
    ..SFGGHHHHHHHHHHHHHGGFS..
    SFGGHHHHHHHHHHHHHHHHHGGFS
    ..SFGGHHHHHHHHHHHHHGGFS..
    ....SFFGHHHHHHHHHGFFS....
    ......SGHHHHHHHHHGS......
    ......FGHHHHHHHHHGF......
    .....SGHGGGHHHGGGHGS.....
    .....FGGFSFGHGFSFGGF.....
    ....SFFS..SFGFS..SFFS....
    ....FS.....FGF.....SF....
    ...S.......SFS.......S...
    ............F............
    ............S............
""")
PUFF = make_part((3, 2), """
    ..GGF..
    .GHHGF.
    FGHGGFS
    SFGFFSR
    .RSSSR.
""")
EMBER = make_part((1, 1), """
    .F.
    FGS
    .R.
""")
SCRAP = make_part((1, 1), """
    45.
    234
""")


def draw_frame(body: Part, position: Point = (0, 0), phase: int = 0) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, add_offset(ANCHOR, add_offset(position, (0, HOVER))))
    figure.draw_part(TAIL.shear_rows((0, 1, 0, -1)[phase % 4]), (1 - body.pivot[0], 0))
    figure.draw_part(body, (0, 0))
    figure.draw_part(FIN.flip_image_vertically() if phase % 2 else FIN, (-1, 2), outline=False)
    return figure.image


def get_ring_points(radius: int, count: int, turn: int) -> list[Point]:
    angles = (radians(turn + 360 * index / count) for index in range(count))
    return [(round(radius * cos(angle)), round(radius * sin(angle) * 0.85)) for angle in angles]


def draw_debris(piece: Part, radius: int, fall: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, add_offset(ANCHOR, (0, HOVER)))
    for position in get_ring_points(radius, 8, 20):
        figure.draw_part(piece, position, outline=False)
    for index, (x, y) in enumerate(get_ring_points(radius + 2, 5, -10)):
        figure.draw_part(SCRAP.rotate_quarter_turns(index + fall), (x, min(y + fall, -HOVER)))
    return figure.image


def draw_remains() -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    for piece, position in ((SCRAP, (9, -2)), (TAIL, (-4, -1)), (SCRAP.flip_image_horizontally(), (2, 1)),
                            (SCRAP.rotate_quarter_turns(1), (-13, 0))):
        figure.draw_part(piece, position)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [draw_frame(SLACK, (0, bob), phase) for phase, bob in enumerate((0, -1, -2, -2, -1, 0))]


def draw_walk() -> list[Image.Image]:
    return [draw_frame(SLACK, position, phase) for phase, position in enumerate(((0, 0), (1, -1), (1, -2), (0, -1)))]


def draw_windup() -> list[Image.Image]:
    bodies = (SLACK.replace_colours(FLASH), SWOLLEN, SWOLLEN, SWOLLEN.replace_colours(FLUSH), BURSTING,
              BURSTING.replace_colours(FLUSH), BURSTING.replace_colours(FLASH), BURSTING.replace_colours(FLUSH),
              BURSTING.replace_colours(FLASH))
    return [draw_frame(body, (phase % 2, -1), phase) for phase, body in enumerate(bodies)]


def draw_attack() -> list[Image.Image]:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(BLAST, (0, HOVER), outline=False)
    return [figure.image, draw_debris(PUFF, 8, 0), draw_debris(PUFF, 12, 2), draw_debris(EMBER, 14, 7), draw_remains()]


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(SWOLLEN.shear_rows(-2), (-1, -1), 1), draw_frame(SLACK.shear_rows(-1), (-1, 0))]


def draw_death() -> list[Image.Image]:
    return [draw_frame(BURSTING.replace_colours(FLUSH)), *draw_attack()]


if __name__ == "__main__":
    save_sprite_image(
        "puffer",
        make_sheet([pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_hurt, draw_death)]))
