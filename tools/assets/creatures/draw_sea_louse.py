"""The sea louse: a small, pale isopod that comes in swarms."""

from PIL import Image

from assets.lib.pixels import SHELL, make_emissive_colour, make_sheet, parse_colour, parse_ramp, save_sprite_image
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (26, 16)
ANCHOR = (13, 13)

CHITIN = parse_ramp("54405e 96748e d0aab4 f0dad4 fff8ec")
EYE = make_emissive_colour(parse_colour("ff3c78"))

make_part = PartFactory({**make_legend("12345", CHITIN), "E": EYE, "r": SHELL[1]})

BODY = make_part((6, 5), """
    ....55255...
    ..525425425.
    .54244244255
    .43243241EE4
    432232221EE3
    3.21.21.2.2.
""")
BODY_REARING = make_part((6, 9), """
    .......555..
    ......54EE4.
    .....524EE35
    ....55423rr.
    ...52442rr.5
    ..5542322...
    .5244212....
    .432322.....
    432212......
    3.21........
""")
BODY_BITING = make_part((6, 5), """
    ...5525525.55.
    .52542542554.5
    5424424421EEr.
    4323323321EEr.
    .21.21.21233.5
    ...........55.
""")
BALL = make_part((3, 6), """
    ..5525.
    .254255
    5523242
    4421124
    2231E33
    .432232
    ..232..
""")


def remove_eye(body: Part) -> Part:
    return body.replace_colours({EYE: CHITIN[0]})


def draw_frame(body: Part, position: Point, step: int = 0, feeler: Point | None = None) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    for index, hip in enumerate((-3, 0) if body is BODY_REARING else (-3, 0, 3)):
        swing = (0, 1, 0, -1)[(step + 2 * index) % 4]
        figure.draw_limb((add_offset(position, (hip, 0)), (position[0] + hip + swing, min(0, position[1] + 2))),
                         (CHITIN[2],))
    if feeler:
        figure.draw_limb([add_offset(position, joint) for joint in ((5, -4), (6, -6), feeler)], (CHITIN[2],))
    figure.draw_part(body, position)
    return figure.image


def draw_curled_body(quarters: int, position: Point) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(Part(remove_eye(BALL).rotate_quarter_turns(quarters).image, BALL.pivot), position)
    return figure.image


def draw_overturned_body(kick: int) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    for hip in (-4, -1, 2):
        figure.draw_limb(((hip, -4), (hip + kick, -6)), (CHITIN[2],))
    figure.draw_part(
        remove_eye(BODY).flip_image_vertically().replace_colours(dict(zip(CHITIN[2:], CHITIN[1:]))), (-1, -4))
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [draw_frame(BODY, (0, y), feeler=tip)
            for y, tip in ((-2, (8, -7)), (-2, (8, -6)), (-1, (8, -6)), (-1, (7, -8)))]


def draw_walk() -> list[Image.Image]:
    return [draw_frame(BODY, (0, -2 - step % 2), step + 1, (8, -7 + step // 2)) for step in range(4)]


def draw_windup() -> list[Image.Image]:
    return [draw_frame(BODY, (-1, -1), feeler=(5, -8)),
            *(draw_frame(BODY_REARING.shear_rows(-lean), (-1, -1)) for lean in range(4))]


def draw_attack() -> list[Image.Image]:
    return [draw_frame(BODY_BITING, (2, -5), 3), draw_frame(BODY_BITING, (4, -3), 1),
            draw_frame(BODY, (2, -1), feeler=(8, -6))]


def draw_hurt() -> list[Image.Image]:
    return [draw_curled_body(0, (-2, -2)), draw_frame(BODY, (-1, -1), 1, (4, -8))]


def draw_death() -> list[Image.Image]:
    return [draw_curled_body(0, (-1, -3)), draw_curled_body(3, (-2, -6)), draw_curled_body(2, (-2, -2)),
            *map(draw_overturned_body, (1, -1, 0))]


if __name__ == "__main__":
    save_sprite_image(
        "sea_louse",
        make_sheet([pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_hurt, draw_death)]))
