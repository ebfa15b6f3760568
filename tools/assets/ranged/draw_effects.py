"""The projectiles and effects of the secondary weapons. Directional sprites point right, and none is red."""

import math
from random import Random

from PIL import ImageDraw

from assets.effects.draw_effects import (STARS, Frames, convert_polar_to_point, draw_puff, draw_ray, make_blank_image,
                                         paint_field, parse_tone_grid, paste_centred_image)
from assets.lib.pixels import BONE, MOSS, STONE, make_sheet, parse_grid, paste_image, save_sprite_image
from assets.lib.sprite_rig import FrameCompositor
from assets.ranged import parts
from assets.ranged.palette import FROST, LAMPLIGHT, LEGEND, OIL, SEAWATER, make_part

TILE_SIZE = 16
BEAM_LENGTH = 7 * TILE_SIZE
CONE_REACH = 3.2 * TILE_SIZE
CONE_HALF_ANGLE = math.radians(25)
SPLASH_RADIUS = 1.6 * TILE_SIZE

HARPOON = make_part((0, 2), """
    ........56.....
    .........566...
    dc5555555556666
    .........544...
    ........44.....
""")
HARPOON_ROPES = (
    "..jJ.... ij..jJ.J ......j.",
    "....jJ.. i.jJ..jJ .j......",
    "......J. i...jJ.J .ijJ....",
    "ij...... ..jJ..jJ ....jJ..",
)
PELLETS = ("...HH. EFGWWH ...HH.", "...GH. .EFHWW ...GH.")
TURRET_BOLTS = (
    "......G... ....FGHHG. E.FGHWWWWH ....FGHHG. ......G...",
    ".......G.. ..E..FGHG. .EFGGHWWWH .....FGHG. .......G..",
    ".....F.... ....FGHHG. EF.GHHWWWH ..E.FGHHG. .....F....",
)
WATER_SLUGS = (
    "...3......344.. .....23344554.. 2.2334445544554 ....22233333443 .2......22222..",
    ".3.......3444.. ....2.33445554. .22333444445554 ...2.222333343. ......3...222..",
    "......3...344.. ..2..233455454. 2..233444455554 .2..22223333443 ....3....2222..",
    "....3....3344.. .2...233444554. ..2334455444554 2....222233343. ..3.....22222..",
)
FLASK_DIAGONAL = make_part((4, 5), """
    .......nn.
    ......snml
    ..sstJNql.
    .stQPPjq..
    sQQRRSOq..
    nPPOORSq..
    nnPOOOPq..
    .mnmNNRq..
    .lmmlmq...
    ..lklk....
""")
TURRET_HEAD = make_part((6, 12), """
    .....dcb......
    .....c.a......
    ....hhgfe.....
    ..hhhggffee...
    .hggggfffeee..
    ..2FGGG2E2..6.
    ..2GHWH2F5555H
    ..2GWWW2F4445W
    ..2GHWH2F2223G
    ..2FGHG2F2..3.
    ..2EFFF2E2....
    .ddccccbbaa...
    ....54432.....
""")
TURRET_TRIPOD = make_part((7, 0), """
    ......543......
    .....n543m.....
    ....nm.n.ml....
    ....nm.n.ml....
    ...nm.ini.ml...
    ..nm...n...ml..
    ..nm...n...ml..
    .54....n....43.
    .......4.......
""")
SNOWFLAKES = ("4", ".3. 353 .3.", "3.3 .5. 3.3", "..4.. 3.4.3 .454. 3.4.3 ..4..")
OIL_DROPS = (".52. 5211 2111 .11.", "52 21", "5")


def draw_harpoon_bolt() -> Frames:
    frames = []
    for rope in HARPOON_ROPES:
        figure = FrameCompositor((26, 7), (9, 3))
        figure.draw_part(HARPOON, (0, 0))
        paste_image(figure.image, parse_grid(rope, LEGEND), 1, 2)
        frames.append(figure.image)
    return frames


def draw_mine_armed() -> Frames:
    frames = []
    for beacon in (parts.GLINT_SMALL, parts.BEACON, None, None, None, None):
        figure = FrameCompositor((17, 18), (8, 10))
        figure.draw_part(parts.MINE, (0, 0))
        if beacon:
            figure.draw_part(beacon, (0, -7), outline=False)
        frames.append(figure.image)
    return frames


def draw_turret_placed() -> Frames:
    unchanged = dict(zip(LAMPLIGHT, LAMPLIGHT))
    brighter = dict(zip(LAMPLIGHT, LAMPLIGHT[1:]))
    darker = dict(zip(LAMPLIGHT[2:], LAMPLIGHT[1:]))
    frames = []
    for replacements in (unchanged, brighter, unchanged, darker):
        figure = FrameCompositor((18, 24), (8, 13))
        figure.draw_part(TURRET_TRIPOD, (0, 1))
        figure.draw_part(TURRET_HEAD.replace_colours(replacements), (0, 0))
        frames.append(figure.image)
    return frames


def draw_flask_thrown() -> Frames:
    frames = []
    for index in range(8):
        figure = FrameCompositor((15, 15), (7, 7))
        figure.draw_part((parts.FLASK, FLASK_DIAGONAL)[index % 2].rotate_quarter_turns(index // 2), (0, 0))
        frames.append(figure.image)
    return frames


def draw_muzzle_smoke() -> Frames:
    """The frame's origin is the muzzle, which is 24 pixels right of the anchor."""
    tones = [(*colour[:3], 190) for colour in BONE[:3]]
    frames = [make_blank_image(48, 32) for _ in range(6)]
    for index, frame in enumerate(frames):
        progress = index / 5
        for angle, distance, radius in ((-0.55, 12, 3.6), (0.5, 11, 3.2), (0, 16, 4.6), (0.1, 6, 3)):
            if index:
                draw_puff(frame, tones, convert_polar_to_point(angle, distance * (0.4 + 0.7 * progress ** 0.6)),
                          radius * (0.75 + 0.4 * progress), max(0, progress - 0.35) * 1.3)
        if index < 2:
            for angle, length in ((-0.6, 12), (0.6, 12), (-0.28, 17), (0.28, 17), (0, 21)):
                draw_ray(frame, LAMPLIGHT, angle, index * length * 0.6, length + index * 2, 1.6 - index * 1.5)
    return frames


def draw_lens_beam() -> Frames:
    """The beam's width is the same in all frames, so that consecutive effects appear continuous."""
    tones = [(*LAMPLIGHT[1][:3], 110), *LAMPLIGHT[2:]]
    frames = [make_blank_image(BEAM_LENGTH, TILE_SIZE // 2) for _ in range(3)]
    for index, frame in enumerate(frames):
        def get_level(x: float, y: float) -> float:
            distance = x + BEAM_LENGTH / 2
            half_width = min(3.1, 1 + distance * 0.25, (BEAM_LENGTH - distance) * 0.3 + 0.3)
            return 1 - abs(y) / half_width + 0.13 * math.sin(distance * 0.28 - index * math.tau / 3)

        paint_field(frame, tones, get_level)
        for mote_index, x in enumerate(range(12 + index * 4, BEAM_LENGTH - 12, 12)):
            ImageDraw.Draw(frame).line((x, mote_index % 2 * 7, x + 2, mote_index % 2 * 7), LAMPLIGHT[2])
    return frames


def draw_frost_breath() -> Frames:
    """Draws around the centre of a frame of double width, then crops to the right half."""
    frames = []
    for index in range(4):
        random = Random(7)
        frame = make_blank_image(108, 48)

        def get_mist_level(x: float, y: float) -> float:
            distance, angle = math.hypot(x, y), math.atan2(y, x)
            if abs(angle) > CONE_HALF_ANGLE or distance > CONE_REACH - 2 + 2 * math.cos(angle * 30):
                return 0
            billow = math.sin(distance * 0.4 - index * math.pi / 2 + 1.4 * math.cos(angle * 19))
            return 0.85 - 0.75 * distance / CONE_REACH + 0.25 * billow

        paint_field(frame, [(*colour[:3], alpha) for colour, alpha in zip(FROST, (90, 100, 130, 190))],
                    get_mist_level)
        for lane in range(13):
            angle = CONE_HALF_ANGLE * (lane - 6) / 6.6
            distance = 14 + (lane * 0.382 + random.uniform(0, 0.1) + index / 4) % 1 * (CONE_REACH - 16)
            if lane % 2:
                draw_ray(frame, FROST[1:], angle, distance - 8, distance + 2, 0.1)
            else:
                flake = SNOWFLAKES[min(3, int(distance / 12))]
                paste_centred_image(frame, parse_tone_grid(flake, FROST), *convert_polar_to_point(angle, distance))
        frames.append(frame.crop((54, 0, 108, 48)))
    return frames


def draw_oil_splash() -> Frames:
    frames = []
    for index, (spread, erosion) in enumerate(((0.35, 0), (0.65, 0), (0.88, 0), (1, 0), (1, 0.3), (1, 0.62))):
        frame = make_blank_image(56, 56)

        def get_depth(x: float, y: float) -> float:
            angle = math.atan2(y, x)
            lobe = math.pow(abs(math.sin(angle * 4.5 + 0.9 * math.sin(angle * 2))), 0.8)
            radius = SPLASH_RADIUS * spread * (0.68 + 0.24 * lobe + 0.07 * math.sin(angle * 4 + 1))
            holes = 0.8 + 0.9 * math.sin(x * 0.45 + math.sin(y * 0.3)) * math.sin(y * 0.5 + 1)
            return 1 - math.hypot(x, y) / radius - erosion * holes

        def get_sheen_level(x: float, y: float) -> float:
            phase = (y + 0.5 * x) * 0.075 + 0.3 * math.sin(x * 0.27 + 1) + 0.17 * math.sin(y * 0.33)
            band = (phase - index * 0.11) % 1 / 0.45
            return band if band < 1 and get_depth(x, y) > 0.25 else 0

        paint_field(frame, [STONE[4], OIL[1], *[OIL[0]] * 14], get_depth)
        paint_field(frame, [OIL[1], OIL[1], OIL[2], OIL[2], OIL[3], OIL[4], OIL[4], MOSS[2]], get_sheen_level)
        for drop_index in range(11):
            drop = OIL_DROPS[min(2, drop_index % 2 + (index > 3))]
            position = convert_polar_to_point(drop_index * 2.4, min(1, spread + 0.15) * (25 - drop_index % 3 * 1.5))
            paste_centred_image(frame, parse_tone_grid(drop, OIL), *position)
        if index < 2:
            for shard_index in range(5):
                paste_centred_image(frame, parse_tone_grid(STARS[1 - index], FROST),
                                    *convert_polar_to_point(shard_index * 1.26, 6 + index * 10))
        frames.append(frame)
    return frames


def draw_water_jet() -> Frames:
    return [parse_tone_grid(text, SEAWATER) for text in WATER_SLUGS]


def main() -> None:
    effects = {
        "harpoon_bolt": draw_harpoon_bolt(),
        "pellet": [parse_grid(text, LEGEND) for text in PELLETS],
        "mine_armed": draw_mine_armed(),
        "turret_placed": draw_turret_placed(),
        "turret_bolt": [parse_grid(text, LEGEND) for text in TURRET_BOLTS],
        "flask_thrown": draw_flask_thrown(),
        "water_jet": draw_water_jet(),
        "muzzle_smoke": draw_muzzle_smoke(),
        "lens_beam": draw_lens_beam(),
        "frost_breath": draw_frost_breath(),
        "oil_splash": draw_oil_splash(),
    }
    for name, frames in effects.items():
        save_sprite_image(name, make_sheet([frames]))


if __name__ == "__main__":
    main()
