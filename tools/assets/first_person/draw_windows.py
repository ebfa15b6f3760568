"""Draws a window for each theme from the front, and a top-down one for the themes after the Cells."""

import math
from collections.abc import Callable, Iterable, Sequence

from PIL import Image

from assets.first_person.scenery import GILT, SKY, WALL_HEIGHT, save_scenery
from assets.lib.pixels import STONE, Colour, add_outline
from assets.lib.prop_grids import LEGEND, compose_image, mirror_image, parse_prop_grid
from assets.lib.textures import Point, mix_colours, parse_ramp_grid, sample_ramp
from assets.tiles.draw_cisterns import BRICK
from assets.tiles.draw_crypt import ASH, SMALL_SKULL
from assets.tiles.draw_library import OAK
from assets.tiles.draw_throne import CRIMSON, MARBLE, NIGHT, SCALLOP

FACE = (32, WALL_HEIGHT)
TOP_DOWN_SIZE = (18, 18)
COPPER = [LEGEND[key] for key in "oabcdel"]
PALE_MARBLE = [mix_colours(colour, MARBLE[0], 0.15) for colour in MARBLE]

Shape = Callable[[float, float], float]  # Signed distance from an opening; x is relative to its centre.


def make_arch_shape(half: float, spring: float, foot: float, point: float = 0) -> Shape:
    """Straight sides under an arch, which is round until `point` moves its two centres apart."""
    return lambda x, y: max(math.hypot(abs(x) + point, max(0, spring - y)) - half - point, y - foot)


def make_circle_shape(radius: float, middle: float) -> Shape:
    return lambda x, y: math.hypot(x, y - middle) - radius


def make_rectangle_shape(half: float, top: float, foot: float) -> Shape:
    return lambda x, y: max(abs(x) - half, top - y, y - foot)


def draw_window_frame(size: Point, shape: Shape, colours: Sequence[Colour], profile: str,
                      jointed: bool = False) -> Image.Image:
    """Draws an opening and its surround, whose tones from the inside out are the digits of `profile`."""
    image = Image.new("RGBA", size)
    for y in range(size[1]):
        for x in range(size[0]):
            across = x + 0.5 - size[0] / 2
            depth = shape(across, y + 0.5)
            if depth < 0:
                image.putpixel((x, y), SKY)
            elif depth < len(profile):
                along = y if y > 17 or size == TOP_DOWN_SIZE else math.atan2(17.5 - y, abs(across)) * 13
                level = int(profile[int(depth)]) - across / 24 - 1.75 * (jointed and along % 5 < 1)
                image.putpixel((x, y), sample_ramp(colours, level))
    return image


def draw_bars(image: Image.Image, colour: Colour, points: Iterable[Point]) -> None:
    """Draws across the opening only."""
    for point in points:
        if image.getpixel(point) == SKY:
            image.putpixel(point, colour)


def get_line_pixels(size: Point, columns: Sequence[int], rows: Sequence[int] = ()) -> list[Point]:
    return [(x, y) for y in range(size[1]) for x in range(size[0]) if x in columns or y in rows]


def get_tracery_pixels(shape: Shape, middle: float, above: int) -> list[Point]:
    """Returns the edge pixels of a smaller opening, down to a given row."""
    return [(x, y) for y in range(above) for x in range(FACE[0]) if abs(shape(x + 0.5 - middle, y + 0.5)) < 0.5]


def draw_sill(colours: Sequence[Colour]) -> Image.Image:
    return parse_ramp_grid(" ".join(["5" * 20 + "4" * 10, "4" + "3" * 28 + "2", "." + "1" * 28,
                                     "...432" + "." * 18 + "432", "...321" + "." * 18 + "321"]), colours)


def draw_cell_window_face() -> Image.Image:
    image = draw_window_frame(FACE, make_arch_shape(11, 17, 33), STONE, "1443", jointed=True)
    draw_bars(image, LEGEND["h"], get_line_pixels(FACE, (), (19,)))
    draw_bars(image, LEGEND["i"],
              get_line_pixels(FACE, (10, 21)) + [(15 + (y > 23) + (y > 25), y) for y in range(27)] + [(15, 32)])
    return compose_image(*FACE, (add_outline(compose_image(*FACE, (image, 0, 0), (draw_sill(STONE), 1, 33))), 0, 0),
                         (parse_prop_grid("pnn.n nmn.m .m... .m..."), 7, 33), (parse_prop_grid("np mn .m"), 22, 33))


def draw_cistern_window_face() -> Image.Image:
    """A riveted copper porthole that weeps slime."""
    image = draw_window_frame(FACE, make_circle_shape(12.4, 20), COPPER, "243")
    draw_bars(image, COPPER[2], get_line_pixels(FACE, (11, 20)))
    for step in range(12):
        angle = (step + 0.5) * math.tau / 12
        image.putpixel((int(16 + math.cos(angle) * 14), int(20 + math.sin(angle) * 14)), COPPER[6 if step > 5 else 5])
    return compose_image(*FACE, (add_outline(image), 0, 0),
                         (parse_ramp_grid(".45544.54 4543454.4 .4..4.3.. .3..4.... ....5....", BRICK),
                          10, 33), (parse_ramp_grid("554 4.4 4.. 5..", BRICK), 19, 5))


def draw_crypt_window_face() -> Image.Image:
    """Two lancets under one pointed arch, with skulls on the sill."""
    image = draw_window_frame(FACE, make_arch_shape(11, 21, 33, 6), ASH, "1543", jointed=True)
    for middle in (10, 22):
        draw_bars(image, ASH[3], get_tracery_pixels(make_arch_shape(5.5, 22, 40, 4), middle, 22))
    draw_bars(image, ASH[4], ((15, y) for y in range(21, 33)))
    draw_bars(image, ASH[2], ((16, y) for y in range(21, 33)))
    skull = add_outline(compose_image(8, 7, (parse_ramp_grid(SMALL_SKULL, ASH), 1, 1)))
    return add_outline(compose_image(*FACE, (image, 0, 0), (draw_sill(ASH), 1, 33), (skull, 1, 35),
                                     (mirror_image(skull), 23, 35)))


def draw_library_window_face() -> Image.Image:
    """An oak casement with a leaded top light, and books left on the sill."""
    image = draw_window_frame(FACE, make_rectangle_shape(12, 7, 33), OAK, "253")
    draw_bars(image, LEGEND["h"], ((x, y) for y in range(7, 13) for x in range(FACE[0])
                                   if (x + y) % 6 == 1 or (x - y) % 6 == 0))
    draw_bars(image, OAK[4], get_line_pixels(FACE, (15,), (13,)))
    cornice = parse_ramp_grid(" ".join(["5" * 30, "432" * 10, "." + "1" * 28]), OAK)
    return add_outline(compose_image(*FACE, (image, 0, 0), (cornice, 1, 2), (draw_sill(OAK), 1, 33),
                                     (parse_prop_grid(".nnkkk. rryrrrq"), 20, 31)))


def draw_throne_window_face() -> Image.Image:
    """A gilt fanlight under a scallop, with crimson curtains tied back."""
    image = draw_window_frame(FACE, make_arch_shape(12, 18, 33), PALE_MARBLE, "354")
    draw_bars(image, GILT[3], get_tracery_pixels(make_arch_shape(11.5, 18, 40), 16, 33)
              + get_tracery_pixels(make_circle_shape(4, 16), 16, 16) + get_line_pixels(FACE, (), (16,))
              + [(x, 12 - step) for step in range(5) for x in (12 - step, 19 + step)])
    curtain = parse_ramp_grid("23121 23121 2312. 2312. 2321. 231.. 231.. 221.. "
                              "zyx.. 221.. 231.. 231.. 2321. 2321. 2312. yxyx.",
                              CRIMSON)
    return add_outline(compose_image(*FACE, (image, 0, 0), (draw_sill(PALE_MARBLE), 1, 33), (curtain, 1, 17),
                                     (mirror_image(curtain), 26, 17), (parse_ramp_grid("3" * 28, GILT), 2, 35),
                                     (add_outline(compose_image(8, 8, (parse_prop_grid(SCALLOP), 1, 1))), 12, 0)))


def draw_top_down_window(shape: Shape, colours: Sequence[Colour], bar: Colour, columns: Sequence[int],
                         rows: Sequence[int] = ()) -> Image.Image:
    """A small window with the night painted in."""
    image = draw_window_frame(TOP_DOWN_SIZE, shape, colours, "35")
    draw_bars(image, bar, get_line_pixels(TOP_DOWN_SIZE, columns, rows))
    draw_bars(image, NIGHT[5], [(6, 7), (11, 5)])
    for y in range(TOP_DOWN_SIZE[1]):
        draw_bars(image, NIGHT[2 if y < 7 else 3 if y < 10 else 4 if y == 10 else 2 + y % 2],
                  get_line_pixels(TOP_DOWN_SIZE, (), (y,)))
    return add_outline(image)


if __name__ == "__main__":
    save_scenery("cell_window_face", draw_cell_window_face())
    save_scenery("cistern_window_face", draw_cistern_window_face())
    save_scenery("crypt_window_face", draw_crypt_window_face())
    save_scenery("library_window_face", draw_library_window_face())
    save_scenery("throne_window_face", draw_throne_window_face())
    save_scenery("cistern_window", draw_top_down_window(make_circle_shape(5.6, 9), COPPER, COPPER[2], (7, 10)))
    save_scenery("crypt_window", draw_top_down_window(make_arch_shape(5, 10, 14, 3), ASH, ASH[3], (8,)))
    save_scenery("library_window", draw_top_down_window(make_rectangle_shape(5, 3, 14), OAK, OAK[3], (8,), (6,)))
    save_scenery("throne_window", draw_top_down_window(make_arch_shape(5, 8, 14), GILT, GILT[2], (8,), (8,)))
