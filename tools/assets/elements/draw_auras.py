"""Draws the looping status overlays. Each differs in shape and in motion, and leaves the creature's centre visible."""

import math
from collections.abc import Callable

from assets.effects.draw_effects import Frames, parse_tone_grid
from assets.elements.particles import (
    BUBBLES, DROPS, FLAME, FROST, GOLD, LIGHTNING, OIL, POISON, SEA, SNOWFLAKES, SPARKLES, STEEL, VIOLET, Canvas,
    save_animations, set_alpha,
)
from assets.lib.prop_grids import mirror_image

FRAME_COUNT = 12
FRAME_SIZE = (32, 48)
ANCHOR = (16, 44)

LARGE_FLAMES = [
    "...2... ...2... ..23... ..332.. .2342.2 .344323 2345432 2455542 2455542 .34543.",
    "....2.. ...22.. ...32.. 2.233.. 2.3432. 2334432 2345432 2455542 2455542 .34543.",
    "..2.... ....... ...2... ...32.. ..2332. .23442. .345432 2455442 2455542 .34543.",
]
RISING_FLAMES = [".3. 343 .4.", "..2.. ..32. .243. 23442 34543 .454.", "..2.. .23.. .342. 23442 34543 .454.",
                 "..2 .32 243 354 .4.", "2. 32 43", "4"]
SPLASHES = ["4...4 .454. 33333", "4..4..4 ....... .3...3. ..333..", "3.......3 ......... ..2...2.."]
OIL_BLOTS = [".355433. 32211123 3111.113 .31...3.", ".35433. 3211123 .3113.3"]
OIL_DROP = ".3. 351 311 .3."
OIL_POOL = """
    .....335543333..........
    .33331111111113334433...
    3111122111111111111113..
    .33311111113333111133.33
    ....3333333....3333.....
"""
SKULL = ".444. 45544 41413 44433 .4.3."
STARS = ["...5... ..454.. 4455544 .44543. ..443.. .43.32. .3...2.", "..4.. 34443 .343. .3.2."]
SHIELDS = ["4445333 4334223 4334223 4555443 .43423. .44433. ...4...", "45433 43423 45543 43423 .443. ..4..",
           "43 43 53 43 43 3."]
BOLTS = [
    "....455 ...455. ..455.. .455554 ...554. ..554.. ..54... .54.... .4.....",
    "554.... .554... ..554.. 455554. .554... ..554.. ...54.. ....54. .....4.",
]
ARCS = [
    [(-13, -14), (-15, -19), (-11, -21), (-13, -26), (-8, -27), (-7, -31)],
    [(13, -16), (11, -12), (15, -9), (10, -6), (12, -2), (7, 0)],
    [(2, -31), (6, -33), (7, -28), (12, -29), (11, -24), (15, -21)],
    [(-14, -12), (-11, -9), (-15, -5), (-10, -4), (-9, 1), (-5, -1)],
]
RETICLE = "..44444.. .4.....4. 4.......4 4.......4 4...5...4 4.......4 4.......4 .4.....4. ..44444.."
SNOW_DRIFT = "..5..... .554..5. 55443554 43332433"
TALL_CRYSTAL = """
    5...... 5...... 54..... 543.... 5432... 5432... 54322.. 45321.. .4332.. .4332.. .4321.. .4321.5 ..431.5 ..42154
    5.32543 54.1542 543.431 .542321 .44321. ..4321. ..54321 ..54321 ..44321 ..43221 ..33211 ..32211
"""
MEDIUM_CRYSTAL = "..5.. .543. .5432 54432 54322 45321 44321 43321 43221 43221 33211 32211"
LEANING_CRYSTAL = "5...... 554.... 54432.. .54322. .44321. ..43321 ..43221 ...3211"
SHORT_CRYSTAL = "..5.. .543. 54432 44321 43221 32211"


def draw_burning(canvas: Canvas, step: int) -> None:
    """Flames flicker at the feet and rise along both sides."""
    for x, y, phase in ((-10, -13, 0), (9, -12, 2), (3, -25, 4)):
        age = (step + phase) % 6
        canvas.draw_standing_grid(RISING_FLAMES[age], FLAME, x + math.sin(age * 1.3), y - age * 2, age < 5)
    for x, y, phase in ((-8, 0, 0), (8, 1, 1)):
        canvas.draw_standing_grid(LARGE_FLAMES[(step + phase) % 3], FLAME, x, y, True)


def draw_soaked(canvas: Canvas, step: int) -> None:
    """Teardrops accelerate downward and splash."""
    for x, top, phase in ((-11, -25, 0), (10, -27, 6), (-4, -17, 9), (5, -16, 3)):
        age = (step + phase) % FRAME_COUNT
        if age < 9:
            canvas.draw_grid(DROPS[top > -20 or age == 0], SEA, x, top + (-3 - top) * (age / 8) ** 2, True)
        else:
            canvas.draw_standing_grid(SPLASHES[age - 9], SEA, x, 1)


def draw_oiled(canvas: Canvas, step: int) -> None:
    """Stationary blots extend viscous strands, which break above a pool."""
    canvas.draw_grid(OIL_POOL, OIL, 0, 1)
    for index, (x, y, phase) in enumerate(((-7, -19, 0), (7, -14, 6))):
        age = (step + phase) % FRAME_COUNT
        strand_length = (1, 1, 2, 2, 3, 4, 5, 6, 7, 4, 2, 1)[age]
        canvas.draw_line([(x, y), (x, y + 1 + strand_length)], OIL[0])
        canvas.draw_line([(x - 1, y), (x - 1, y + strand_length)], OIL[2])
        drop_y = y + 2 + strand_length if age < 9 else y + 9 + (-y - 9) * (age - 8) / 3
        canvas.draw_grid(OIL_DROP, OIL, x, drop_y, True)
        canvas.draw_grid(OIL_BLOTS[index], OIL, x, y, True)


def draw_chilled(canvas: Canvas, step: int) -> None:
    """Snowflakes rotate and sway as they descend onto snow at the feet."""
    for x in (-7, 7):
        canvas.draw_standing_grid(SNOW_DRIFT, FROST, x, 1, True)
    for x, top, phase in ((-10, -35, 0), (10, -33, 6), (-9, -19, 4), (9, -17, 10)):
        age = (step + phase) % FRAME_COUNT
        size_index = 3 if age in (0, 11) else 2 if age in (1, 10) else age // 3 % 2
        sway = 1.5 * math.sin(age * math.tau / FRAME_COUNT)
        for offset, tones in ((1, [FROST[0]] * 5), (0, FROST)):
            canvas.draw_grid(SNOWFLAKES[size_index], tones, x + sway + offset, top + age + offset)


def draw_frozen(canvas: Canvas, step: int) -> None:
    """Static crystals surround a translucent pane, and a glint moves between their tips."""
    pane = [(-12, -1), (-13, -24), (-6, -31), (3, -33), (12, -23), (12, -1)]
    canvas.draw_polygon(pane, set_alpha(FROST[2], 64))
    canvas.draw_line(pane[1:5], set_alpha(FROST[3], 210))
    for facet in ([(-6, -31), (-4, -25), (-9, -18)], [(3, -33), (6, -26), (-4, -25)]):
        canvas.draw_line(facet, set_alpha(FROST[3], 110))
    canvas.draw_standing_grid(TALL_CRYSTAL, FROST, -12, 0, True)
    canvas.draw_image(mirror_image(parse_tone_grid(TALL_CRYSTAL, FROST).crop((0, 0, 7, 22))), 11, -10, True)
    canvas.draw_standing_grid(MEDIUM_CRYSTAL, FROST, 7, 1, True)
    canvas.draw_standing_grid(LEANING_CRYSTAL, FROST, -7, 2, True)
    canvas.draw_standing_grid(SHORT_CRYSTAL, FROST, 1, 2, True)
    x, y = ((-12, -22), (3, -33), (12, -17))[step // 4]
    canvas.draw_grid(SPARKLES[(1, 3, 2, 0)[step % 4]], FROST, x, y)


def draw_shocked(canvas: Canvas, step: int) -> None:
    """Zigzag bolts and arcs jump to new positions every third frame."""
    index, age = divmod(step, 3)
    arc = ARCS[index]
    if age < 2:
        canvas.draw_line([(x + 1, y) for x, y in arc], LIGHTNING[0])
    canvas.draw_line(arc, LIGHTNING[(4, 1, 1)[age]])
    x, y = ((10, -11), (-9, -27), (-10, -8), (8, -28))[index]
    tones = LIGHTNING if age == 0 else [*LIGHTNING[:3], *LIGHTNING[2:4]]
    canvas.draw_grid(BOLTS[x < 0], tones, x + age % 2, y, True)
    canvas.draw_grid("2.2 .5. 2.2" if age else "5", LIGHTNING, -x, y + 3)


def draw_poisoned(canvas: Canvas, step: int) -> None:
    """Hollow bubbles grow as they rise, and then burst. A skull rises among them."""
    for x, y, phase in ((-9, -19, 0), (10, -4, 3), (-10, -2, 6), (-1, -22, 9)):
        age = (step + phase) % FRAME_COUNT
        size_index = (0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3)[age]
        canvas.draw_grid(BUBBLES[size_index], POISON, x + math.sin(age), y - age * 1.3, size_index < 3)
    canvas.draw_grid(SKULL if 0 < step < 11 else BUBBLES[0], POISON, 9 + math.sin(step * 0.6), -23 - step * 0.8, True)


def draw_marked(canvas: Canvas, step: int) -> None:
    """The crosshairs of a reticle above the head move toward its centre and back."""
    radius = (5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 5, 5)[step]
    reticle = Canvas(13, 13)
    reticle.draw_grid(RETICLE, VIOLET, 0, 0)
    for x, y in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        reticle.draw_line([(x * (radius - 1), y * (radius - 1)), (x * (radius + 1), y * (radius + 1))], VIOLET[4])
    canvas.draw_image(reticle.image, 0, -37, True)


def get_orbit_angles(step: int) -> list[float]:
    """Returns three evenly spaced angles, back to front. They advance a third of a turn per loop."""
    return sorted(((index + step / FRAME_COUNT) * math.tau / 3 for index in range(3)), key=math.sin)


def draw_staggered(canvas: Canvas, step: int) -> None:
    """Five-pointed stars orbit the head."""
    for angle in get_orbit_angles(step):
        for lag, tone in ((0.95, 0), (0.75, 1), (0.55, 2)):
            canvas.draw_grid("1", GOLD[tone:], 11 * math.cos(angle - lag), -31 + 3 * math.sin(angle - lag))
        canvas.draw_grid(STARS[math.sin(angle) < -0.1], GOLD, 11 * math.cos(angle), -31 + 3 * math.sin(angle), True)


def draw_shielded(canvas: Canvas, step: int) -> None:
    """Shields orbit the waist under a dome, along which a highlight moves."""
    dome = [(15 * math.cos(index * math.pi / 18) - 0.5, -12 - 20 * math.sin(index * math.pi / 18))
            for index in range(-3, 22)]
    canvas.draw_line(dome, set_alpha(SEA[3], 120))
    canvas.draw_line(dome[step * 2:step * 2 + 3], SEA[4])
    for angle in get_orbit_angles(step):
        depth = math.sin(angle)
        if depth > -0.6:
            shield = SHIELDS[0 if depth > 0.55 else 1 if depth > -0.1 else 2]
            canvas.draw_grid(shield, [STEEL[0], *SEA[:2], *STEEL[3:]], 12.4 * math.cos(angle), -9 + 5 * depth, True)


def draw_frames(draw_frame: Callable[[Canvas, int], None]) -> Frames:
    canvases = [Canvas(*FRAME_SIZE, ANCHOR) for _ in range(FRAME_COUNT)]
    for step, canvas in enumerate(canvases):
        draw_frame(canvas, step)
    return [canvas.image for canvas in canvases]


def main() -> None:
    save_animations({
        "aura_burning": draw_frames(draw_burning),
        "aura_soaked": draw_frames(draw_soaked),
        "aura_oiled": draw_frames(draw_oiled),
        "aura_chilled": draw_frames(draw_chilled),
        "aura_frozen": draw_frames(draw_frozen),
        "aura_shocked": draw_frames(draw_shocked),
        "aura_poisoned": draw_frames(draw_poisoned),
        "aura_marked": draw_frames(draw_marked),
        "aura_staggered": draw_frames(draw_staggered),
        "aura_shielded": draw_frames(draw_shielded),
    })


if __name__ == "__main__":
    main()
