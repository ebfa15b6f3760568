"""Shapes of the melee weapons in first person. The origin is the grip, x points right and y toward the tip."""

import math
from collections.abc import Sequence

from assets.first_person.claw_model import IVORY
from assets.first_person.relief import Piece, Vector, parse_points, smooth_polyline
from assets.lib.pixels import Colour
from assets.lib.sprite_rig import IRON
from assets.melee.palette import BRASS, EEL, ROPE, SEA, TIMBER, URCHIN, VENOM, VERDIGRIS

POLISHED_STEEL = [*IRON[1:], SEA[5]]
WORN_TIMBER = [*TIMBER[:5], TIMBER[4]]


def format_points(points: Sequence[Vector]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in points)


def mirror_outline(right_half: str) -> str:
    """Returns `right_half` followed by its reflection in the y axis."""
    points = parse_points(right_half)
    return format_points([*points, *((-x, y) for x, y in reversed(points))])


def make_tube(curve: str, radii: Sequence[float], colours: Sequence[Colour], tone: float = 0.1) -> Piece:
    """Returns a tube along the control points `curve`. Its radius interpolates linearly between `radii`."""
    points = parse_points(curve)
    path = [points[0], *smooth_polyline(points, closed=False)[::2], points[-1]]
    left, right = [], []
    for index, (x, y) in enumerate(path):
        before, after = path[max(0, index - 1)], path[min(len(path) - 1, index + 1)]
        angle = math.atan2(after[1] - before[1], after[0] - before[0])
        radius_index, fraction = divmod(index / len(path) * (len(radii) - 1), 1)
        radius = radii[int(radius_index)] * (1 - fraction) + radii[int(radius_index) + 1] * fraction
        left.append((x - math.sin(angle) * radius, y + math.cos(angle) * radius))
        right.append((x + math.sin(angle) * radius, y - math.cos(angle) * radius))
    return Piece(format_points([*left, *reversed(right)]), colours, tone=tone)


def make_band(y: float, half_width: float, half_height: float, colours: Sequence[Colour], slope: float = 0) -> Piece:
    """Returns a ferrule or one turn of rope around the y axis. `slope` raises its right end, in pixels."""
    corners = ((-1, -1), (-1, 1), (-0.6, 1), (0.6, 1), (1, 1), (1, -1), (0.6, -1), (-0.6, -1))
    return Piece(format_points([(i * half_width, y + j * half_height + i * slope) for i, j in corners]), colours,
                 tone=0.15)


def make_shaft(bottom: float, top: float, radius: float) -> Piece:
    grain = [f"{x},{y} {x},{y + 4} {x},{y + 8} {x},{y + 11}"
             for index, y in enumerate(range(int(bottom) + 4, int(top) - 12, 14)) for x in [(-1) ** index]]
    return Piece(mirror_outline(f"{radius},{bottom} {radius},{bottom + 3} {radius},{top - 3} {radius},{top}"),
                 WORN_TIMBER, grooves=grain)


def make_binding(bottom: int, turn_count: int, half_width: float, colours: Sequence[Colour] = ROPE) -> list[Piece]:
    return [make_band(bottom + index * 4, half_width, 2, colours, 1) for index in range(turn_count)]


CUTLASS = [
    Piece("4,19 4,19 2,38 4,56 9,68 9,68 9,75 13,86 13,86 1,79 -8,66 -9,44 -5,19 -5,19",
          POLISHED_STEEL, bumps=("-5,50 -2,66 0,30",), grooves=("1,23 0,30 -1,38 -1,46 0,54 2,61 4,67",), tone=0.12),
    make_shaft(-18, 18, 4),
    *make_binding(-14, 7, 4.5, WORN_TIMBER),
    make_tube("-10,19 -20,12 -21,-4 -13,-17 0,-19", (3.5, 2.4, 2), BRASS),
    Piece("-5,-17 0,-15 5,-17 6,-22 0,-27 -6,-22", BRASS, tone=0.1),
]
CUTLASS_GUARD = [Piece("-16,17 -13,23 -4,24 6,23 11,24 14,29 18,26 15,18 6,16 -6,16", BRASS,
                       bumps=("-8,20 7,20", "0,20"), tone=0.1)]

TRIDENT = [make_shaft(-32, 42, 3.2), make_band(-32, 4, 3, BRASS), *make_binding(-10, 5, 4)]
TRIDENT_HEAD = [
    Piece(mirror_outline("3,42 12,44 19,52 18,64 18,73 20,83 20,83 10,69 10,69 14,69 14,69 14,55 9,50 3,50 2.5,56 "
                         "2.2,72 2.2,72 6.5,71 6.5,71 0,89"), VERDIGRIS, bumps=("-11,48 14,51", "0,47"), tone=0.18),
    Piece(mirror_outline("3.5,31 4,36 5,40 7,43 3,44"), BRASS, tone=0.1),
    make_band(31, 5, 1.8, BRASS),
]

ANCHOR = [
    make_tube("0,-22 -7,-25 -7,-34 0,-38 7,-34 7,-25 0,-22", (2, 2), IRON),
    Piece(mirror_outline("3.5,-24 4,-20 4,20 5,48 5,52"), IRON, bumps=("-1,30 2,38 0,4",), tone=0.06),
    Piece(mirror_outline("8,-20 20,-19 22,-17 20,-13 8,-12"), WORN_TIMBER, grooves=("-17,-16 -13,-16 -9,-16 -6,-16",)),
    make_band(-16, 5, 5, BRASS),
]
ANCHOR_CROWN = [
    Piece(mirror_outline("0,66 5,61 17,57 27,47 30,34 25,33 22,43 14,50 6,51 4,44"), IRON,
          bumps=("-18,52 12,55 21,48", "-9,56 1,56"), tone=0.08),
    *(Piece(format_points([(x * side, y) for x, y in parse_points("29,20 29,20 34,33 35,43 35,43 27,39 18,40 18,40 "
                                                                  "22,30")]), IRON, tone=0.2) for side in (-1, 1)),
    *make_binding(30, 3, 5.5),
]

MAUL = [make_shaft(-30, 50, 4.2), make_band(-30, 5.5, 3, IRON), *make_binding(-14, 6, 5)]
MAUL_HEAD = [
    make_band(37, 6.5, 5, IRON),
    Piece("-22,42 -22,42 -8,43 12,42 22,38 22,38 22,68 22,68 12,64 -8,63 -22,64 -22,64", IRON,
          bumps=("16,48 14,59 -15,47", "-14,57")),
    Piece("-19,36 -18,44 -18,62 -19,70 -26,69 -32,60 -32,46 -26,37", IRON, bumps=("-27,48 -23,42", "-24,53"),
          tone=0.04),
    Piece("20,34 20,38 20,68 20,72 27,72 27,68 27,38 27,34", IRON, bumps=("", "23,40 23,53 23,66")),
    *(make_tube(f"{x - 1},41 {x + 1},47 {x + 2},58 {x + 1},65", (2.4, 2.8, 2.4), ROPE) for x in (-7, -2, 3, 8)),
    make_tube("9,43 13,37 11,31 14,25", (2.2, 1.6), ROPE),
]

OAR = [make_shaft(-28, 40, 3.4), make_band(-28, 4.4, 4, WORN_TIMBER), *make_binding(-10, 5, 4.2)]
OAR_BLADE = [
    Piece("3,24 3,38 12,47 14,58 15,86 15,86 8,88 8,88 6,82 6,82 4,89 4,89 -15,87 -15,87 -14,58 -12,47 -3,38 -3,24",
          WORN_TIMBER, bumps=("-6,50 10,74",), tone=0.16,
          grooves=("0,30 0,38 0,46 0,54 0,62 0,70 0,78", "-6,68 -6,72 -7,77 -6,82", "6,72 6,75 5,78 4,82")),
    *(Piece(format_points([(x, y + offset) for x, y in parse_points(
        "-13,0 -13,0 -13,3 -13,3 0,8 0,8 13,3 13,3 13,0 13,0 0,5 0,5")]), SEA, tone=-0.1) for offset in (55, 63)),
]

# The knuckles use the local frame of the crusher claw, whose origin is the wrist.
KNUCKLE_STRAPS = [make_tube("-23,30 -8,36 12,36 29,30", (3.6, 4.4, 3.6), BRASS),
                  make_tube("21,33 22,50 16,68 5,79", (4, 4, 3), BRASS)]
URCHIN_BODY = Piece("-9,-3 -8,5 -3,9 4,9 9,4 9,-4 4,-8 -4,-8", URCHIN,
                    bumps=("-5,-3 5,-4 0,-6 6,2", "-3,4 3,5 1,-1"), tone=0.08)
URCHIN_SPINE = Piece("-2,5 -2,8 0,21 0,21 2,8 2,5", VENOM, tone=0.4)
URCHIN_FRONT_SPINE = Piece("-1.7,2 -1.7,4 0,11 0,11 1.7,4 1.7,2", VENOM, tone=0.4)

HANDLE = [make_shaft(-18, 24, 4), *make_binding(-12, 6, 4.6, WORN_TIMBER), make_band(-19, 5.5, 3, BRASS)]
HANDLE_CAP = [make_band(24, 5.5, 4, BRASS)]

EEL_HEAD = [
    Piece("-5,-3 -7,4 -9,15 -9,15 -4,10 0,3 0,-3", EEL, tone=0.25),
    Piece("-4,10 -4,10 -6,12 -6,12 -2,14 -2,14", IVORY, tone=0.6),
    Piece("-5,-5 -4,4 -1,11 0,20 4,18 8,9 8,1 5,-5", EEL, grooves=("-2,-1 0,0 3,0 5,-1",), tone=0.12),
]
EEL_EYE: Vector = (3.5, 9)

CHAIN_LINK = make_tube("0,-4.5 -3,-3 -3,3 0,4.5 3,3 3,-3 0,-4.5", (1.3, 1.3), IRON, 0.35)
CHAIN_LINK_EDGE = Piece("-1.5,-5 -1.5,5 1.5,5 1.5,-5", IRON, tone=0.3)
FLAIL_BALL = Piece("-14,-5 -14,6 -6,14 6,14 14,6 14,-6 6,-14 -6,-14", IRON, bumps=("-8,-4 8,-6 3,9 -2,-10",))
FLAIL_SPIKE = Piece("-4,9 -3.5,13 0,23 0,23 3.5,13 4,9", IRON, tone=0.35)
FLAIL_FRONT_SPIKE = Piece("-3.5,-3 -3.5,1 0,9 0,9 3.5,1 3.5,-3", POLISHED_STEEL, tone=0.3)
BARNACLE = Piece("-3,-2 -2,3 2,3 3,-2 0,-3", IVORY, bumps=("", "0,0"), tone=0.2)
