"""The shells' attack effects and projectiles. Directional ones point right. None uses red, the enemy warning colour."""

import math

from PIL import Image

from assets.effects.draw_effects import (
    STARS, Frames, Tones, convert_polar_to_point, draw_crescent, draw_ray, make_blank_image, make_spokes, paint_field,
    parse_tone_grid, paste_centred_image,
)
from assets.lib.pixels import add_outline, make_emissive_colour, make_sheet, parse_ramp, save_sprite_image

TILE_SIZE = 16


def parse_emissive_ramp(codes: str) -> Tones:
    return [make_emissive_colour(colour) for colour in parse_ramp(codes)]


IRON = parse_emissive_ramp("524f6c 7b7c98 aab2c4 e2eaee ffffff")
IVORY = parse_emissive_ramp("5c5566 948a8c cfc3ac f7efd6 ffffff")
GOLD = parse_emissive_ramp("c88a34 f2a33a ffd95e fff0a8 ffffff")
FLAME = parse_emissive_ramp("d8741c f2902a f2a33a ffd95e fffbe8")
SEA = parse_emissive_ramp("1c4f7c 2f93b0 5cccd8 b0f4ec ffffff")
VIOLET = parse_emissive_ramp("241450 5a28a8 9c4cf0 dca4ff ffffff")
SPECTRAL = parse_emissive_ramp("5c5490 9890cc c8c4f0 e8e8ff ffffff")
ELECTRIC = parse_emissive_ramp("2f93b0 7ff0e0 ffd95e fff0a8 ffffff")
OIL = [*parse_ramp("2e1c24 54322e"), *parse_emissive_ramp("b57d4a f2a33a fff0a8")]

DEBRIS = [".54. 5443 .32.", "54 32", "3"]
DROPLETS = [".4. 454 343 .2.", "54 32", "3"]
FLAME_WISPS = ["..2.. .23.. 2343. 34542 .343.", ".2. 232 343", "2 3"]
PROJECTILES = {
    "oil_glob": (OIL, (14, 9), [
        ".....3443... ....455223.. .3.32522223. ..322222213. 4..32221114. ....321144.. .....3443...",
        "............ ....344433.. 3..45522223. .3325222213. ...32221114. .4..334444.. ............",
        ".....343.... ....45523... ..3.452223.. 3..3222213.. ..33222114.. ....32114... .3...344....",
    ]),
    "snap_bubble": (SEA, (13, 13), [
        "...44443... ..4.....3.. .4.55....3. 4.55......3 4.5.......3 4....5....3 4.........3 3.......3.2 "
        ".3....33.2. ..3.....2.. ...33222...",
        "........... ...44443... .44.....33. 4..55.....3 4.55.4....3 4...454...3 4....4..3.3 3.....33..2 "
        ".33.....22. ...33222... ...........",
        "...44443... ..4.....3.. .4.55....3. 4.55.4....3 4.5..5....3 4..45554..3 4....5....3 3....4..3.2 "
        ".3....33.2. ..3.....2.. ...33222...",
        "....443.... ...4...3... ..455...3.. .455.....3. .45..4...3. .4..454..3. .4...4...3. .3.....3.2. "
        "..3..33.2.. ...3...2... ....322....",
    ]),
    "spark_bolt": (ELECTRIC, (18, 11), [
        "...........2.... .....2......2... ....343....343.. 1..34.43..34543. .234...434455554 ..2.....4.34543. "
        "...........343.. ..........2..... .........2......",
        "..............2. ........2....2.. ..2....343.343.. .233..34.434543. 1..3434...455554 ....33....34543. "
        "...........343.. .............2.. ............2...",
        ".........2...... ..........2..... ...........343.. ...33.....34543. 1.3443...4455554 .2...43.4434543. "
        "......444..343.. .......2......2. ...............2",
    ]),
    "ghost_dart": (SPECTRAL, (18, 7), [
        "..233....44..... ...2334...5554.. 12.2334444555555 ...1223...3443.. ..122....22.....",
        "...33....44..... .1.2334...5554.. ..12344555555555 ...1223...3443.. .1122....22.....",
        ".1233....44..... ...2334...5554.. 1.22333344555555 ...1223...3443.. ...22....22.....",
    ]),
}


def paste_particle(frame: Image.Image, grid: str, tones: Tones, angle: float, distance: float) -> None:
    paste_centred_image(frame, parse_tone_grid(grid, tones), *convert_polar_to_point(angle, distance))


def draw_crusher_slam() -> Frames:
    """A serrated impact front over 150 degrees, followed by ground cracks and debris."""
    reach, half_arc = 1.9 * TILE_SIZE, math.radians(75)
    frames = []
    stages = ((0.7, 7, 5), (0.96, 10, 5), (1, 7, 5), (1, 3.5, 4), (1, 0, 3), (1, 0, 2))
    for step, (reach_fraction, depth, tone_count) in enumerate(stages):
        def get_front_level(x: float, y: float) -> float:
            angle = math.atan2(y, x) / half_arc
            if abs(angle) >= 1:
                return 0
            tooth = abs(angle * 3 % 1 - 0.5) * 2
            inward = reach * reach_fraction - 4 * (1 - tooth) - math.hypot(x, y)
            thickness = depth * (1 - angle ** 4) * (0.55 + 0.45 * tooth)
            return 1.15 - 0.8 * inward / thickness if 0 <= inward < thickness else 0

        frame = make_blank_image(72, 72)
        for index in range(-2, 3) if step else ():
            def get_crack_level(x: float, y: float) -> float:
                angle, distance = index * 0.52, math.hypot(x, y)
                across = y * math.cos(angle) - x * math.sin(angle) - 3 * (abs((distance / 8 + index * 0.3) % 1 - 0.5))
                is_in_range = x > 0 and 7 + step * 2 < distance < reach - 4
                return 1.25 - distance / reach if is_in_range and abs(across + 0.75) < 1.15 - distance / 50 else 0

            paint_field(frame, GOLD[:tone_count], get_crack_level)
        paint_field(frame, IRON[:tone_count], get_front_level)
        for index in range(6) if step > 1 else ():
            paste_particle(frame, DEBRIS[(step - 2 + index % 2) // 2], IRON, (index - 2.5) * 0.45,
                           reach - 4 + step * 1.3 - index % 2 * 2)
        frames.append(frame)
    return frames


def draw_taunt_roar() -> Frames:
    """Three expanding wavefronts, each split into six arcs with a zigzag waveform."""
    max_radius = 4.5 * TILE_SIZE
    frames = []
    for step, lead_radius in enumerate((18, 33, 47, 59, 68, 76, 86, 97)):
        frame = make_blank_image(152, 152)
        for ring_index in range(3):
            radius = lead_radius - ring_index * 13

            def get_wave_level(x: float, y: float) -> float:
                offset = math.hypot(x, y) - radius
                if abs(offset) > 5:
                    return 0
                arc_position = (math.atan2(y, x) / math.tau * 6 + 0.5) % 1
                envelope = math.sin(math.pi * arc_position) - 0.25 - step * 0.04
                if envelope <= 0:
                    return 0
                zigzag = abs(arc_position * 6 % 1 - 0.5) * 6 - 1.5 if ring_index == 0 else 0
                return 1.2 * (1 - abs(offset - zigzag) / (0.5 + envelope * (1.7 - ring_index * 0.5)))

            if 8 < radius <= max_radius:
                paint_field(frame, IVORY[2:] if step < 6 else IVORY[1:10 - step], get_wave_level)
        frames.append(frame)
    return frames


def draw_flame_lick() -> Frames:
    """Five separate flame tongues within a 70-degree cone."""
    reach = 2.3 * TILE_SIZE
    frames = []
    stages = ((3, 0.5, 2.2, 5), (4, 0.85, 3.2, 5), (6, 1, 3.4, 5), (15, 1, 2.6, 4), (25, 1, 1.6, 3), (0, 0, 0, 0))
    for step, (start, reach_fraction, half_width, tone_count) in enumerate(stages):
        frame = make_blank_image(84, 52)
        for degrees in (-30, 30, -15, 15, 0) if tone_count else ():
            def get_tongue_level(x: float, y: float) -> float:
                angle = math.radians(degrees)
                distance = x * math.cos(angle) + y * math.sin(angle)
                along = (distance - start) / (reach * reach_fraction - start)
                if not 0 < along < 1:
                    return 0
                wave = 1.7 * along * math.sin(distance * 0.38 - step * 1.7 + degrees)
                across = abs(y * math.cos(angle) - x * math.sin(angle) - wave)
                width = 0.4 + half_width * math.sin(math.pi * along ** 1.3) * (1 - abs(degrees) / 110)
                return max(0.01, 1.25 - 0.75 * across / width - 0.6 * along) if across < width else 0

            paint_field(frame, FLAME[:tone_count], get_tongue_level)
        for index in range(4) if step > 2 else ():
            paste_particle(frame, FLAME_WISPS[step - 3], FLAME, (index - 1.5) * 0.32, reach - 6 + step - index % 2 * 3)
        frames.append(frame.crop((40, 0, 84, 52)))
    return frames


def draw_lantern_swing() -> Frames:
    """A 170-degree arc with a flare at its leading end and a trail of sparks."""
    reach = 1.9 * TILE_SIZE
    frames = []
    stages = ((-85, -5, 4, 5), (-85, 60, 6, 5), (-65, 85, 5, 5), (-10, 85, 2.5, 4), (45, 85, 0.8, 3))
    for step, (tail, head, depth, tone_count) in enumerate(stages):
        frame = make_blank_image(72, 72)
        draw_crescent(frame, GOLD[:tone_count], reach, depth, tail, head)
        if step < 4:
            draw_crescent(frame, GOLD[:3], reach - 9, 0.6, tail + 20, head - 10)
            paste_particle(frame, STARS[3 if step < 3 else 2], GOLD, math.radians(head - 5), reach - 3)
        for index, degrees in enumerate(range(-75, head - 25, 28)):
            age = step - index // 2
            paste_particle(frame, STARS[max(0, min(2, 3 - age - index % 2))], GOLD, math.radians(degrees + step * 2),
                           reach + 2 if index % 2 else reach - 6)
        frames.append(frame)
    return frames


def draw_lamp_beam() -> Frames:
    """The beam starts 4 pixels from the left edge of the frame."""
    length = 6.5 * TILE_SIZE
    frames = []
    for step, (half_width, tone_count) in enumerate(((0.8, 5), (3.4, 5), (2.6, 5), (1.8, 5), (1, 4), (0.8, 2))):
        def get_beam_level(x: float, y: float) -> float:
            distance = x + length / 2
            if not 0 <= distance <= length or (step > 3 and (distance - step * 5) % 17 < (step - 3) * 5):
                return 0
            taper = min(1, 0.3 + distance / 12, 0.3 + (length - distance) / 14)
            return 1 - abs(y) / (0.1 + half_width * taper * (1 + 0.15 * math.sin(distance * 0.3 - step * 2)))

        frame = make_blank_image(112, 17)
        paint_field(frame, GOLD[:tone_count], get_beam_level)
        for index in range(7) if step else ():
            paste_centred_image(frame, parse_tone_grid(STARS[(step + index % 2) < 4], GOLD),
                                -42 + index * 13 + step * 2, (3 + step * 0.7) * (-1) ** index)
        if step < 4:
            paste_centred_image(frame, parse_tone_grid(STARS[3 if step < 3 else 2], GOLD), 1 - length / 2, 0)
        if 0 < step < 5:
            paste_centred_image(frame, parse_tone_grid(STARS[3 if step < 3 else 5 - step], GOLD), length / 2 - 1, 0)
        frames.append(frame)
    return frames


def draw_tidal_burst() -> Frames:
    """A ring of overlapping wave crests that breaks into droplets."""
    frames = []
    stages = ((13, 6, 5), (25, 7, 5), (36, 7, 5), (44, 6, 5), (48, 4.5, 5), (48, 2.5, 4), (48, 1.2, 3), (48, 0, 0))
    for step, (radius, depth, tone_count) in enumerate(stages):
        def get_crest_level(x: float, y: float) -> float:
            phase = (math.atan2(y, x) / math.tau * 12 - step * 0.15) % 1
            inward = radius - (1 - math.sin(phase * 2.1)) * radius / 9 - math.hypot(x, y)
            thickness = depth * (0.3 + 0.7 * math.sin(math.pi * phase ** 1.6))
            return 1 - 0.95 * inward / thickness if 0 <= inward < thickness else 0

        frame = make_blank_image(112, 112)
        if depth:
            paint_field(frame, SEA[:tone_count], get_crest_level)
        for index in range(6) if 1 < step < 6 else ():
            draw_crescent(frame, SEA[1:3], radius - 12, 0.6, index * 60 + step * 7, index * 60 + step * 7 + 38)
        for angle, strength in make_spokes(18, 5) if step else ():
            paste_particle(frame, DROPLETS[max(0, step - 2) // 2], SEA, angle, (radius + step) * strength ** 0.4 - 2)
        frames.append(frame)
    return frames


def draw_ghost_stab() -> Frames:
    """A needle with two helical wisps. It starts 2 pixels from the left edge of the frame."""
    reach = 1.8 * TILE_SIZE
    frames = []
    for step, (tail, tip, width) in enumerate(((2, 18, 1), (3, reach, 2), (12, reach, 1.2), (21, reach, 0.3))):
        def get_wisp_level(x: float, y: float) -> float:
            amplitude = (2.5 + step) * (1 - x / (reach + 6))
            offset = abs(y) - abs(amplitude * math.sin(x * 0.28 - step))
            return x / reach if step * 3 < x < tip - 4 and abs(offset) < 0.55 else 0

        frame = make_blank_image(68, 15)
        paint_field(frame, SPECTRAL[:3], get_wisp_level)
        widest_x = tail + (tip - tail) * 0.6
        draw_ray(frame, SPECTRAL[1:], math.pi, -widest_x, -tail, width)
        draw_ray(frame, SPECTRAL[3:], 0, widest_x, tip, width)
        if step > 1:
            paste_centred_image(frame, parse_tone_grid(STARS[4 - step], SPECTRAL), reach - 0.5, 0)
        frames.append(frame.crop((32, 0, 68, 15)))
    return frames


def draw_shadow_step() -> Frames:
    """Undulating trails behind the origin, in the frame size of dash_streak."""
    frames = [make_blank_image(80, 24) for _ in range(5)]
    for step, frame in enumerate(frames):
        for centre_y, start, length, half_width in ((-7, 7, 22, 1), (-2, 0, 38, 2), (3, 3, 31, 1.6), (8, 10, 18, 0.9)):
            def get_trail_level(x: float, y: float) -> float:
                along = (-x - start - length * step * 0.17) / (length * (1 - step * 0.17))
                if not 0 < along < 1:
                    return 0
                across = abs(y - centre_y - 1.8 * along * math.sin(x * 0.3 + step + centre_y))
                width = 0.5 + half_width * math.sin(math.pi * along ** 0.55) * (1 - step / 5)
                return max(0.01, 1.1 - 0.65 * along - 0.45 * across / width - step * 0.08) if across < width else 0

            paint_field(frame, VIOLET[1:], get_trail_level)
        for x, y in ((-12, -9), (-26, 8), (-31, -6)) if step else ():
            paste_centred_image(frame, parse_tone_grid(STARS[step < 4], VIOLET), x - step, y)
    return frames


def draw_projectile_frame(grid: str, tones: Tones, size: tuple[int, int], has_outline: bool) -> Image.Image:
    frame = make_blank_image(*size)
    paste_centred_image(frame, parse_tone_grid(grid, tones), 0, 0)
    return add_outline(frame) if has_outline else frame


def main() -> None:
    effects = {
        "crusher_slam": draw_crusher_slam(),
        "taunt_roar": draw_taunt_roar(),
        "flame_lick": draw_flame_lick(),
        "lantern_swing": draw_lantern_swing(),
        "lamp_beam": draw_lamp_beam(),
        "tidal_burst": draw_tidal_burst(),
        "ghost_stab": draw_ghost_stab(),
        "shadow_step": draw_shadow_step(),
    }
    for name, (tones, size, grids) in PROJECTILES.items():
        effects[name] = [draw_projectile_frame(grid, tones, size, name == "oil_glob") for grid in grids]
    for name, frames in effects.items():
        save_sprite_image(name, make_sheet([frames]))


if __name__ == "__main__":
    main()
