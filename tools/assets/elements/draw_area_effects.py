"""Draws the one-shot area effects. Each expands to RADIUS and leaves its centre clear."""

import math
from collections.abc import Callable

from assets.effects.draw_effects import Frames, convert_polar_to_point, draw_puff, make_spokes, paint_field
from assets.elements.particles import (
    BUBBLES, DROPS, FROST, GOLD, LEAF, POISON, SEA, SNOWFLAKES, SPARKLES, VIOLET, Canvas, Position, save_animations,
    set_alpha,
)
from assets.lib.pixels import Colour, add_outline

RADIUS = 2.2 * 16
FRAME_SIZE = 80
EXPANSION = (0.3, 0.58, 0.8, 0.93, 1, 1, 1, 1)  # The fraction of RADIUS in each frame.
SKULL = ".44443. 4554433 4114113 4114112 4441332 .44332. .4.3.2."


def get_arc_points(radius: float, start_angle: float, end_angle: float) -> list[Position]:
    segment_count = max(1, round(radius * abs(end_angle - start_angle) / 4))
    return [convert_polar_to_point(start_angle + (end_angle - start_angle) * index / segment_count, radius)
            for index in range(segment_count + 1)]


def draw_poison_cloud(canvas: Canvas, step: int, radius: float) -> None:
    """Translucent billows with bubbles and skulls."""
    tones = [set_alpha(colour, 200 - max(0, step - 3) * 22) for colour in POISON[:4]]
    for angle, strength in sorted(make_spokes(15, 5), key=lambda spoke: math.sin(spoke[0])):
        size = (4, 6, 7, 7.5, 7.5, 7, 6, 5)[step] * strength
        draw_puff(canvas.image, tones, convert_polar_to_point(angle + step * 0.03, radius - size * 0.8), size,
                  0.1 + step * 0.085)
    for index, (angle, strength) in enumerate(make_spokes(9, 2)) if step else ():
        x, y = convert_polar_to_point(angle, radius * 0.6 * strength)
        if index % 3 == 0 and 1 < step < 7:
            canvas.draw_grid(SKULL, POISON, x, y + 3 - step)
        elif (size_index := (step + index % 2) // 2) < len(BUBBLES):
            canvas.draw_grid(BUBBLES[size_index], POISON, x, y + 3 - step)


def draw_frost_nova(canvas: Canvas, step: int, radius: float) -> None:
    """Outward-pointing crystals that disintegrate into snowflakes."""
    length = (7, 11, 13, 13, 12, 9, 5, 0)[step]
    for index in range(20):
        angle = index * math.tau / 20
        if step < 5:
            canvas.draw_line([convert_polar_to_point(angle, radius - length * 0.75),
                              convert_polar_to_point(angle + math.tau / 20, radius - length * 0.75)], FROST[2])
    for index in range(20):
        angle, scale = index * math.tau / 20, 0.6 if index % 2 else 1
        if length and (step > 0 or index % 2 == 0):
            canvas.draw_crystal(convert_polar_to_point(angle, radius - length), angle, length * scale,
                                length * scale / 5.5)
        if step > 2 and index % 2:
            distance = radius * (0.45 if index % 4 == 1 else 0.58) + (step - 3) * 3
            if step > 5 or index % 4 == 1:
                canvas.draw_grid(SNOWFLAKES[(0, 1, 0, 2, 3)[step - 3]], FROST, *convert_polar_to_point(angle, distance))


def draw_light_burst(canvas: Canvas, step: int, radius: float) -> None:
    """Straight rays of alternating length that end in sparkles."""
    inner = radius * (0, 0.15, 0.3, 0.45, 0.62, 0.78, 0.9, 1)[step]
    for index in range(16):
        angle, outer = index * math.tau / 16, radius * (0.78 if index % 2 else 1)
        if inner < outer:
            base, tip = convert_polar_to_point(angle, inner), convert_polar_to_point(angle, outer)
            if index % 2 == 0 and step < 6:
                canvas.draw_polygon([base, *get_arc_points(outer - 2, angle - 0.09, angle + 0.09)],
                                    set_alpha(GOLD[2], 190 - step * 14))
            canvas.draw_line([base, tip], GOLD[2 if index % 2 or step > 5 else 4])
        if step > 1 and index % 2 == 0:
            canvas.draw_grid(SPARKLES[(2, 3, 3, 2, 2, 1)[step - 2]], GOLD, *convert_polar_to_point(angle, outer - 1))
    if step < 3:
        canvas.draw_grid(SPARKLES[3 - step], GOLD, 0, 0)


def draw_shadow_burst(canvas: Canvas, step: int, radius: float) -> None:
    """Rotating dark crescents, each with a bright outer edge that is visible on an unlit floor."""
    tail = (0, 0, 0.1, 0.25, 0.4, 0.55, 0.7, 0.85)[step]
    for index in range(7):
        def get_point(progress: float, inset: float) -> Position:
            return convert_polar_to_point(index * math.tau / 7 + step * 0.17 + progress * 1.5,
                                          radius * (0.25 + 0.75 * math.sin(progress * math.pi / 2)) - inset)

        samples = [(tail + (1 - tail) * sample / 12, math.sin(sample * math.pi / 12)) for sample in range(13)]
        edge = [get_point(progress, 0) for progress, _ in samples]
        for tone, width in ((VIOLET[0], 7), (VIOLET[1], 2.5)):
            inner_edge = [get_point(progress, taper * width * (1 - tail) * radius / RADIUS)
                          for progress, taper in samples]
            canvas.draw_polygon(edge + inner_edge[::-1], tone)
        canvas.draw_line(edge, VIOLET[2])
        if step < 6:
            canvas.draw_line(edge[6:], VIOLET[3])
        if step > 2:
            canvas.draw_grid(".3. 313 .3." if step < 6 else "2", VIOLET, *get_point(0.1, -step * 1.5))


def draw_water_ring(canvas: Canvas, step: int, radius: float) -> None:
    """A scalloped wave crest with trailing ripples and spray."""
    depth = (4, 5, 5, 4.5, 3.5, 2.5, 1.5, 0)[step]

    def get_wave_level(x: float, y: float) -> float:
        crest = abs(math.sin(math.atan2(y, x) * 6 + step * 0.4))
        inward = radius - 3 + crest * 3 - math.hypot(x, y)
        thickness = depth * (0.45 + 0.55 * crest) - (step > 4) * 0.7
        return 1 - inward / thickness if 0 <= inward < thickness else 0

    paint_field(canvas.image, SEA[1:5 if step < 6 else 3], get_wave_level)
    for fraction, colour in ((0.74, SEA[2]), (0.52, set_alpha(SEA[1], 190))) if 1 < step < 7 else ():
        for angle, strength in make_spokes(6, round(fraction * 10)):
            canvas.draw_line(get_arc_points(radius * fraction + step - 4, angle, angle + strength * (8 - step) / 8),
                             colour)
    for angle, strength in make_spokes(12, 4) if step > 1 else ():
        x, y = convert_polar_to_point(angle, radius * (0.72 + strength * 0.26))
        canvas.draw_grid(DROPS[1 + (step > 5)], SEA, x, y - 4 + (step - 4) ** 2 * 0.5)


def draw_thorn_ring(canvas: Canvas, step: int, radius: float) -> None:
    """Two intertwined stems with hooked thorns, which break into segments."""
    thorn_length = (2, 4, 5, 6, 6, 6, 5, 3)[step]
    stem_radius = radius - thorn_length - 1
    segment_count = 14
    sample_count = (8, 8, 8, 8, 8, 6, 4, 2)[step]
    for index in range(segment_count):
        angle = index * math.tau / segment_count + min(step, 4) * 0.06
        stems: tuple[tuple[int, Colour], ...] = ((-1, LEAF[1]), (1, LEAF[2]))
        for side, colour in stems:
            for offset in (0, 0.7):
                canvas.draw_line([convert_polar_to_point(
                    angle + sample * math.tau / segment_count / 8,
                    stem_radius + offset + side * radius / 16 * math.cos((index + sample / 8) * math.pi))
                    for sample in range(sample_count + 1)], colour)
        for side, scale in ((1, 1), (-1, 0.75)) if step else ((1, 1),):
            base = get_arc_points(stem_radius + side * 2, angle - 1.6 / stem_radius, angle + 1.6 / stem_radius)
            tip = convert_polar_to_point(angle + side * 0.09, stem_radius + side * (1 + thorn_length * scale))
            canvas.draw_polygon([*base, tip], LEAF[3 if side > 0 else 2])
            canvas.draw_line([base[0], tip], LEAF[4 if side > 0 else 3])
    if step < 7:
        canvas.image = add_outline(canvas.image)


def draw_frames(draw_frame: Callable[[Canvas, int, float], None]) -> Frames:
    canvases = [Canvas(FRAME_SIZE, FRAME_SIZE) for _ in EXPANSION]
    for step, canvas in enumerate(canvases):
        draw_frame(canvas, step, RADIUS * EXPANSION[step])
    return [canvas.image for canvas in canvases]


def main() -> None:
    save_animations({
        "poison_cloud": draw_frames(draw_poison_cloud),
        "frost_nova": draw_frames(draw_frost_nova),
        "light_burst": draw_frames(draw_light_burst),
        "shadow_burst": draw_frames(draw_shadow_burst),
        "water_ring": draw_frames(draw_water_ring),
        "thorn_ring": draw_frames(draw_thorn_ring),
    })


if __name__ == "__main__":
    main()
