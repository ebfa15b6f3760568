"""The shells' secondary attacks in first person. Each is four overlays for the cast row of a claws sheet."""

import math
from random import Random

from PIL import Image, ImageDraw

from assets.first_person.draw_claws import CROSSHAIR, FRAME_SIZE, draw_burst, paste_layers
from assets.first_person.relief import Piece, Transform, Vector, parse_points, rasterise_polygon
from assets.lib.pixels import parse_ramp
from assets.player.draw_shell_effects import GOLD, SEA, SPECTRAL, VIOLET

OIL = parse_ramp("54322e 1a1020 2e1c24 54322e b57d4a f2a33a")  # Index 0 is a rim light, for dark backgrounds.
HELD_GLOB = Piece("0,13 9,11 14,3 12,-6 7,-10 7,-19 3,-20 2,-12 -4,-11 -5,-16 -9,-15 -9,-9 -14,-2 -11,9", OIL)
THROWN_GLOB = Piece("0,13 9,10 12,1 8,-8 7,-19 4,-19 3,-11 0,-15 0,-28 -4,-27 -4,-12 -10,-7 -12,2 -8,11", OIL)
OIL_DROP = Piece("0,3 3,1 2,-2 0,-6 0,-6 -2,-2 -3,1", OIL, tone=0.25)
DART_SHAFT = Piece("-1.4,-20 -1.4,-20 -1.4,8 1.4,8 1.4,-20 1.4,-20", [SPECTRAL[1], *SPECTRAL], tone=0.3)
DART_HEAD = Piece("0,24 0,24 4,7 4,7 0,3 -4,7 -4,7", [SPECTRAL[1], *SPECTRAL], tone=0.35)
DART_FLIGHT = Piece("0,-8 0,-8 6,-18 6,-24 6,-24 0,-19 0,-19 -6,-24 -6,-24 -6,-18", [VIOLET[1], *VIOLET], tone=0.1)


def make_empty_layers() -> list[Image.Image]:
    return [Image.new("RGBA", FRAME_SIZE) for _ in range(4)]


def draw_oil_glob() -> list[Image.Image]:
    layers = make_empty_layers()
    keyframes = ((HELD_GLOB, Transform(90, 69, 0, 0.65), "92,88"),
                 (HELD_GLOB, Transform(104, 64, 0, 1.05), "109,93 97,88"),
                 (THROWN_GLOB, Transform(120, 48, -38, 0.95), "96,70 108,76 99,59"),
                 (THROWN_GLOB, Transform(127, 41, -35, 0.5), "115,59 121,61"))
    for layer, (glob, transform, drops) in zip(layers, keyframes):
        for x, y in parse_points(drops):
            OIL_DROP.draw_onto_canvas(layer, Transform(x, y, transform.lean or 180, 0.8), 0)
        glob.draw_onto_canvas(layer, transform, 0)
    return layers


def draw_lamp_beam() -> list[Image.Image]:
    """A dithered halo between the jaws, then a beam that narrows toward CROSSHAIR."""
    layers = make_empty_layers()
    keyframes = (((90, 70), 10, 0), ((103, 65), 19, 0), ((105, 66), 16, 9), ((100, 65), 8, 3))
    for layer, ((x, y), radius, beam_width) in zip(layers, keyframes):
        pen = ImageDraw.Draw(layer)
        for column in range(x - radius, x + radius + 1):
            for row in range(y - radius, y + radius + 1):
                distance = math.hypot(column - x, row - y) / radius
                if distance < 0.55:
                    pen.point((column, row), GOLD[3 if distance < 0.42 else 2])
                elif distance < 1 and (column + row) % 2 == 0 and (distance < 0.8 or row % 2 == 0):
                    pen.point((column, row), GOLD[2 if distance < 0.7 else 1])
        if beam_width:
            for colour, fraction in zip(GOLD[1:], (1, 0.8, 0.55, 0.3)):
                offset = beam_width * fraction * 0.7
                tip_x, tip_y, tip_offset = *CROSSHAIR, offset / 4
                pen.polygon([(x - offset, y - offset), (tip_x - tip_offset, tip_y - tip_offset),
                             (tip_x + tip_offset, tip_y + tip_offset), (x + offset, y + offset)], colour)
            paste_layers(layer, draw_burst(CROSSHAIR, beam_width / 2 + 3, 4))
        pen.point(list(rasterise_polygon([(x + math.cos(index * math.pi / 4) * radius * (1, 0.22)[index % 2],
                                           y + math.sin(index * math.pi / 4) * radius * (1, 0.22)[index % 2])
                                          for index in range(8)])), GOLD[4])
    return layers


def make_zigzag(random: Random, start: Vector, end: Vector) -> list[Vector]:
    """Returns a polyline from `start` to `end` whose inner points alternate between the two sides."""
    length = math.dist(start, end)
    count = max(3, round(length / 6))
    delta_x, delta_y = end[0] - start[0], end[1] - start[1]
    offsets = [0, *(random.uniform(1.5, 3.5) * (-1) ** index / length for index in range(1, count)), 0]
    return [(start[0] + delta_x * index / count - delta_y * offset,
             start[1] + delta_y * index / count + delta_x * offset) for index, offset in enumerate(offsets)]


def draw_spark() -> list[Image.Image]:
    layers = make_empty_layers()
    keyframes = (((90, 69), 3, "80,61 100,77 96,58"), ((104, 64), 6, "88,48 121,76 116,46 88,76 124,60"),
                 ((121, 47), 5, "92,76 107,36 136,38 132,60"), ((127, 41), 2, "112,58 135,36 120,35"))
    for seed, (layer, ((x, y), radius, ends)) in enumerate(zip(layers, keyframes)):
        random, pen = Random(seed), ImageDraw.Draw(layer)
        arcs = [make_zigzag(random, (x, y), end) for end in parse_points(ends)]
        for colour, width, reach in ((SEA[1], 3, radius + 3), (SEA[3], 0, radius + 1), (SEA[4], 1, radius)):
            for arc in arcs if width else ():
                pen.line(arc, colour, width)
            pen.polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], colour)
    return layers


def draw_dart() -> list[Image.Image]:
    layers = make_empty_layers()
    transforms = (Transform(92, 66, -30, 0.8), Transform(102, 64, -38, 1), Transform(118, 50, -40, 0.8),
                  Transform(125, 43, -40, 0.45))
    for index, (layer, transform) in enumerate(zip(layers, transforms)):
        if index >= 2:
            for trail in ("-4,-27 -5,-44", "0,-24 0,-54", "4,-27 5,-40"):
                line = [transform.map_point_to_screen(point) for point in parse_points(trail)]
                ImageDraw.Draw(layer).line(line, VIOLET[3])
        for piece in (DART_FLIGHT, DART_SHAFT, DART_HEAD):
            piece.draw_onto_canvas(layer, transform, 0)
    return layers
