"""The 3D models of the secondary weapons. The origin is the grip; guns point along z and other models along y."""

import math
from dataclasses import replace

from assets.first_person.relief import parse_points, smooth_polyline
from assets.lib.pixels import BONE, WOOD, parse_ramp
from assets.lib.sprite_rig import IRON
from assets.ranged.palette import BRASS, FROST, LAMPLIGHT, NACRE, OIL, VERDIGRIS
from assets.ranged.solids import Material, Solid, Transform3d, make_lathe, make_ring, make_sphere, make_tube

Model = list[Solid]

UPRIGHT = Transform3d(pitch=90)
WOOD_RAMP = [WOOD[0], WOOD[1], WOOD[1], WOOD[2], WOOD[3], *parse_ramp("dcae70")]


def get_patina_offset(x: float, y: float, z: float) -> int:
    return -(math.sin(x * 0.9 + z * 0.5) * math.sin(y * 0.8 - z * 0.37) + 0.4 * math.sin(z * 1.3 + y) > 0.85)


def get_oil_level(x: float, y: float, z: float) -> int:
    """Returns the index into OIL: dark, with wavy interference bands."""
    phase = (y + 2.2 * math.sin(x * 0.33) + 1.6 * math.sin(z * 0.4)) % 10
    return (1, 1, 2, 3, 4, 5, 2, 1, 0, 0)[int(phase) % 10]


BRASS_METAL = Material(BRASS, -0.06)
IRON_METAL = Material(IRON, -0.05, pattern=get_patina_offset)
STEEL_METAL = Material(IRON, 0.35)
COPPER_METAL = Material(VERDIGRIS, pattern=get_patina_offset)
TIMBER = Material(WOOD_RAMP, 0.05, False, pattern=lambda x, y, z: -(math.sin(y * 1.7 + x + math.sin(z * 0.2)) > 0.8))
ROPE = Material([WOOD[1], BONE[0], BONE[1], BONE[2], BONE[2], BONE[3]], 0.2, False,
                pattern=lambda x, y, z: -(math.sin((x + y + z) * 1.5) > 0.4))
WICKER = Material(WOOD_RAMP, 0.3, False,
                  pattern=lambda x, y, z: -((int(math.atan2(x, z) * 3.8 + 20) + int(y / 2.2 + 20)) % 2))
GLASS = Material(NACRE, -0.05)
ICE = Material([FROST[0], *FROST], 0.2)


def make_bands(radius: float, *positions: float, y: float = 0) -> Model:
    """Returns a brass ring about the z axis at each z of `positions`."""
    return [make_ring(BRASS_METAL, radius, 1.4, Transform3d((0, y, z))) for z in positions]


def make_stock() -> Model:
    stock = make_tube(TIMBER, (0, -7, -20, 7.5), (0, -2, -9, 5.5), (0, 0, 2, 7), (0, 0, 32, 4.5))
    guard = make_ring(BRASS_METAL, 5, 1, Transform3d((0, -8, 5), yaw=90))
    return [stock.apply_transform(Transform3d(scale=(0.8, 1, 1))), guard,
            make_sphere(BRASS_METAL, 1.8, (5.5, -6, -18)), make_sphere(BRASS_METAL, 1.5, (4, -2, -8))]


def make_harpoon_gun() -> Model:
    """Returns the gun without its harpoon."""
    return [
        *make_stock(), make_lathe(IRON_METAL, "0,-4 3,-3 5,0 4.5,42 0,42", Transform3d((0, 6, 0))),
        *make_bands(5, 2, 26, 41, y=6), make_tube(STEEL_METAL, (0, 9, -1, 1.6), (0, 14, -5, 1.2)),
        *(make_ring(ROPE, 6.5, 1.6, Transform3d((x, -1, 15), yaw=90)) for x in (5, 8)),
        make_lathe(BRASS_METAL, "6,0 6,1 2,1.5 2,3.5 0,4", Transform3d((9, -1, 15), yaw=90)),
        make_tube(STEEL_METAL, (13, -1, 15, 1), (13, -6, 11, 1), (17, -6, 11, 1.6)),
        make_tube(ROPE, (7, -5, 21, 1), (6, -9, 31, 1), (4, -7, 40, 1), (1, 2, 44, 1)),
    ]


def make_harpoon() -> Model:
    return [make_tube(STEEL_METAL, (0, 6, 42, 1.7), (0, 6, 62, 1.7)),
            make_lathe(STEEL_METAL, "0,60 4.5,60 0,80", Transform3d((0, 6, 0))),
            *(make_tube(STEEL_METAL, (0, 6, 66, 2.4), (side * -5, 6 + side * 7.5, 53, 0.4)) for side in (-1, 1))]


def make_blunderbuss() -> Model:
    bore = smooth_polyline(parse_points("5.5,0 4.5,22 4.5,36 7,50 13,57"), closed=False)
    return [
        *make_stock(), make_lathe(BRASS_METAL, [(0, -3), (5.5, 0), *bore, (13, 57)], Transform3d((0, 6, 0))),
        make_ring(STEEL_METAL, 13, 1.5, Transform3d((0, 6, 57))),
        *(make_ring(IRON_METAL, 5, 1.3, Transform3d((0, 6, z))) for z in (0, 29)),
        make_tube(IRON_METAL, (4.5, -1, -3, 2), (5, 0, 9, 2.3)),
        make_tube(STEEL_METAL, (0, 5, -4, 2), (0, 11, -8, 1.5), (0, 16, -5, 1.8), (0, 15, 1, 1.2)),
    ]


def make_lighthouse_lens(glow: int) -> Model:
    """Returns a Fresnel lens in a brass mount. `glow`, from 0 to 2, brightens its concentric prisms."""
    def get_prism_level(x: float, y: float, z: float) -> int:
        radius = math.hypot(x, y - 22)
        if radius < 4.5:
            return 5 + (radius < 3)
        return int((radius - 4.5) % 4 * 0.7) + glow * 2 + (y - 22 - x > radius * 0.9)

    prisms = Material([*NACRE[1:4], *LAMPLIGHT[1:]] if glow else [*NACRE[1:], LAMPLIGHT[2], LAMPLIGHT[4]],
                      is_lit=False, pattern=get_prism_level)
    angles = [math.tau * (index + 0.5) / 6 for index in range(6)]
    return [
        make_lathe(prisms, "0,-4 9,-3 17,0", Transform3d((0, 22, 0))),
        make_ring(COPPER_METAL, 17.5, 2.3, Transform3d((0, 22, 0))),
        make_lathe(COPPER_METAL, "18.5,1 18.5,8", Transform3d((0, 22, 0))), *make_bands(18.5, 9, y=22),
        *(make_sphere(BRASS_METAL, 1.9, (17.5 * math.sin(angle), 22 + 17.5 * math.cos(angle), -2)) for angle in angles),
        make_lathe(BRASS_METAL, "4,40 4,42 1.5,43 2.5,45 0,49", UPRIGHT),
        make_lathe(TIMBER, "0,-19 3,-19 4.6,-11 3.2,-2", UPRIGHT),
        make_lathe(BRASS_METAL, "0,-3 5,-3 5,-1 3,0 7,4", UPRIGHT), make_sphere(BRASS_METAL, 4, (0, -20, 0)),
    ]


def make_sea_mine(is_armed: bool) -> Model:
    lamp = Material(LAMPLIGHT, is_lit=False, pattern=lambda x, y, z: 3 * is_armed + (x < 0 and y > 21))
    directions = [(yaw, 38) for yaw in range(0, 360, 72)] + [(yaw, -28) for yaw in range(36, 360, 72)]
    return [
        make_sphere(IRON_METAL, 17), make_lathe(IRON_METAL, "16,-1.5 19,-1.5 19,1.5 16,1.5", UPRIGHT),
        *(make_sphere(STEEL_METAL, 1.1, (18.6 * math.sin(index * math.pi / 8), 1, 18.6 * math.cos(index * math.pi / 8)))
          for index in range(16)),
        *(make_lathe(BRASS_METAL, "4,16 4,18.5 2.3,18.5 1.8,25 0,27", Transform3d(yaw=yaw, pitch=pitch))
          for yaw, pitch in directions),
        make_lathe(BRASS_METAL, "5.5,15 5.5,19 0,19", UPRIGHT), make_sphere(lamp, 3.8, (0, 21, 0)),
        *(make_ring(STEEL_METAL, 2.6, 0.9, Transform3d((0, -20 - index * 5.5, 0), index * 75, scale=(1, 1.3, 1)))
          for index in range(3)),
    ]


def make_lantern_turret(leg_spread: float, glow: int) -> Model:
    """`leg_spread` is the distance of each foot from the axis, and `glow` brightens the glass."""
    glass = Material(LAMPLIGHT, is_lit=False,
                     pattern=lambda x, y, z: glow + int(4.2 - abs(y - 12) * 0.2 - abs(math.atan2(x, -z) - 0.9) * 1.7))
    posts = [(math.sin(index * math.pi / 3 + 0.6), math.cos(index * math.pi / 3 + 0.6)) for index in range(6)]
    return [
        make_lathe(glass, "8.5,3 10.5,22", UPRIGHT),
        make_lathe(BRASS_METAL, "0,-3 5,-3 11,1 11,4 8,4", UPRIGHT),
        make_lathe(COPPER_METAL, "10,22 14,22 14,23.5 8,27 4,32 0,32", UPRIGHT),
        make_lathe(BRASS_METAL, "4,31 5,34 0,36", UPRIGHT),
        make_ring(BRASS_METAL, 3.6, 1, Transform3d((0, 39, 0), yaw=-45)),
        *(make_tube(IRON_METAL, (x * 9.3, 3, z * 9.3, 1), (x * 11, 22, z * 11, 1)) for x, z in posts),
        make_lathe(STEEL_METAL, "5,9 3.2,14 3.2,27 4.8,28 4.8,31 0,31", Transform3d((0, 12, 0))),
        make_sphere(IRON_METAL, 4.5, (0, -5, 0)),
        *(solid for x, z in ((0.87, -0.5), (0, 1), (-0.87, -0.5)) for solid in (
            make_tube(TIMBER, (x * 3, -6, z * 3, 2.2), (x * leg_spread, -26, z * leg_spread, 1.7)),
            make_sphere(STEEL_METAL, 2.2, (x * leg_spread, -27, z * leg_spread)))),
    ]


def make_oil_flask() -> Model:
    oil = Material(OIL, is_lit=False, pattern=get_oil_level)
    return [
        make_lathe(oil, "15,-4 15.3,0 14.6,4 12.8,8 10.5,11", UPRIGHT),
        make_lathe(GLASS, "10.5,11 7.5,13.5 5,16 4,19 4,26 6,27 6,29 0,29", UPRIGHT),
        make_lathe(WICKER, "0,-16 8,-16 12,-13 15,-8 16,-4", UPRIGHT),
        make_ring(TIMBER, 15.6, 1.3, replace(UPRIGHT, origin=(0, -4, 0))),
        make_lathe(replace(TIMBER, brightness=0.4), "3,29 4.2,36 0,36", UPRIGHT),
        *(make_ring(ROPE, 4.6, 1.2, replace(UPRIGHT, origin=(0, y, 0))) for y in (19, 21.5)),
        make_tube(ROPE, (5, 20, 0, 1), (12, 20, 0, 1), (17, 13, 0, 1), (18, 5, 0, 1), (16, -3, 0, 1)),
        make_tube(Material(NACRE, 1), (-6, 8.5, -10.5, 1.1), (-8, 5, -11.5, 1.3), (-8.5, 2, -12.4, 0.7)),
    ]


def make_frost_conch() -> Model:
    """Returns a conical helix of whorls with a spine on each shoulder, a flared lip and icicles."""
    ribbed = Material(NACRE, 0.12, pattern=lambda x, y, z: -(math.sin(z * 0.9 + math.atan2(y, x)) > 0.72))
    nodes, spines = [], []
    for index in range(49):
        angle, size = index * math.tau / 14, 1.047 ** (index - 48)
        x, y, z = math.cos(angle) * size, math.sin(angle) * size, -26 + 42 * size
        nodes.append((x * 6, y * 6, z, 10.5 * size))
        if index > 27 and index % 2 == 0:
            spines.append(make_tube(Material(NACRE, 0.55), (x * 13, y * 13, z - 2 * size, 3.8 * size),
                                    (x * 23, y * 23, z - 2 * size, 0.5)))
    flare = smooth_polyline(parse_points("12,12 16,19 14,29 9,38 11,44 15,47"), closed=False)
    return [
        make_tube(ribbed, *nodes), *spines, make_lathe(ribbed, flare, Transform3d(scale=(0.9, 1.1, 1))),
        make_ring(ICE, 13.5, 1.8, Transform3d((0, 0, 46), scale=(0.9, 1.1, 1))),
        *(make_tube(ICE, (x, y, z, 2.2), (x + 3, y - length, z + 4, 0.3))
          for x, y, z, length in ((7, -12, 46, 12), (11, -5, 46, 9), (7, -12, 28, 9))),
        make_lathe(BRASS_METAL, "0,-28 3.5,-28 2,-25 3,-19"),
    ]


def make_bilge_pump() -> Model:
    """Returns the pump without its plunger."""
    hose = Material(IRON, -0.2, False, pattern=lambda x, y, z: -(math.sin(y * 1.9) > 0.3))
    return [
        make_lathe(COPPER_METAL, "8,0 8,34"), make_lathe(BRASS_METAL, "0,-3 4,-3 4,-1 8,0"),
        *make_bands(8.3, 0, 17, 34),
        make_lathe(BRASS_METAL, "8,34 6,40 3.4,44 2.6,57 4.4,58 4.4,61 0,61"),
        make_tube(BRASS_METAL, (0, 7, 25, 2), (0, 12, 25, 1.6)),
        make_lathe(BRASS_METAL, "4,0 5,0 5,3", Transform3d((0, 15, 24), yaw=-25)),
        make_lathe(Material(BONE, 0.6, False), "0,0 4,0", Transform3d((0, 15, 24), yaw=-25)),
        make_tube(Material(IRON, -1, False), (0, 15, 23.4, 0.5), (1.6, 17.4, 24, 0.4)),
        make_tube(BRASS_METAL, (2, -6, 26, 4), (5, -11, 26, 4)),
        make_tube(hose, (5, -12, 26, 3), (10, -22, 25, 3), (11, -34, 20, 3), (7, -46, 12, 3), (0, -62, 4, 3)),
    ]


def make_plunger(extension: float) -> Model:
    return [make_tube(STEEL_METAL, (0, 0, 0, 1.8), (0, 0, -extension, 1.8)),
            make_tube(TIMBER, (-10, 0, -extension, 2.6), (0, 0, -extension, 3.4), (10, 0, -extension, 2.6))]
