"""The first-person view models of the secondary weapons, as overlays on the left claw."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from PIL import Image, ImageDraw

from assets.effects.draw_effects import draw_puff, make_blank_image, parse_tone_grid, paste_centred_image
from assets.first_person.draw_claws import CROSSHAIR, FRAME_SIZE, draw_burst, draw_streaks, paste_layers
from assets.first_person.relief import Vector, smooth_polyline
from assets.lib.pixels import BONE, Colour, add_outline, make_sheet, paste_image, save_sprite_image
from assets.ranged import view_models
from assets.ranged.draw_effects import SNOWFLAKES
from assets.ranged.palette import FROST, LAMPLIGHT, SEAWATER
from assets.ranged.solids import ViewPose, render_solids
from assets.ranged.view_models import Model

Frames = list[Image.Image]  # The idle frame, then the four cast frames.

GUN_REST = ViewPose(68, 87, 53, 30)
GUN_AIMED = ViewPose(73, 83, 50, 30)


def draw_model(model: Model, pose: ViewPose, *background: Image.Image) -> Image.Image:
    return paste_layers(make_blank_image(*FRAME_SIZE), *background, render_solids(FRAME_SIZE, model, pose))


def interpolate_points(start: Vector, end: Vector, fraction: float) -> Vector:
    return (start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction)


def draw_stream(start: Vector, radii: Vector, tones: Sequence[Colour], ripple: float, phase: float) -> Image.Image:
    """Draws a stream from `start` to the crosshair. `radii` apply at its ends; `ripple` is their relative variation."""
    image = make_blank_image(*FRAME_SIZE)
    for tone_index, colour in enumerate(tones):
        for step in range(41):
            x, y = interpolate_points(start, CROSSHAIR, step / 40)
            radius = (radii[0] + (radii[1] - radii[0]) * step / 40) * (1 + ripple * math.sin(step * 0.45 - phase))
            radius *= 1 - tone_index / len(tones)
            ImageDraw.Draw(image).ellipse((x - radius, y - radius, x + radius, y + radius), colour)
    return image


def draw_particles(start: Vector, grids: Sequence[str], tones: Sequence[Colour], spread: float,
                   frame_index: int) -> Image.Image:
    """Draws particles that travel from `start` to within `spread` pixels of the crosshair in a four-frame loop."""
    random = Random(3)
    image = make_blank_image(*FRAME_SIZE)
    for index in range(16):
        x, y = (axis + random.uniform(-spread, spread) for axis in CROSSHAIR)
        x, y = interpolate_points(start, (x, y), 0.25 + (index * 0.382 + frame_index / 4) % 1)
        particle = parse_tone_grid(grids[index % len(grids)], tones)
        paste_image(image, particle, round(x) - particle.width // 2, round(y) - particle.height // 2)
    return image


def draw_cloud(centre: Vector, radius: float, tones: Sequence[Colour], erosion: float) -> Image.Image:
    cloud = make_blank_image(64, 64)
    for x, y, size in ((0.7, -0.6, 0.7), (-0.8, -0.4, 0.65), (0.9, 0.5, 0.55), (0, 0, 0.9)):
        draw_puff(cloud, tones, (x * radius, y * radius), size * radius, erosion)
    image = make_blank_image(*FRAME_SIZE)
    paste_centred_image(image, cloud, centre[0] - FRAME_SIZE[0] / 2, centre[1] - FRAME_SIZE[1] / 2)
    return image


def draw_rope(start: Vector, slack: float) -> Image.Image:
    """Draws a rope from `start` to the crosshair, as a wave with an amplitude of `slack` pixels."""
    nodes = [(x, y + slack * sign) for index, sign in enumerate((0, 1, -1, 0.5, 0))
             for x, y in [interpolate_points(start, CROSSHAIR, index / 4)]]
    points = [start, *smooth_polyline(nodes, closed=False), CROSSHAIR]
    image = make_blank_image(*FRAME_SIZE)
    for index, segment in enumerate(zip(points, points[1:])):
        ImageDraw.Draw(image).line(segment, BONE[1 + index // 2 % 3])
    return add_outline(image)


def draw_harpoon_gun() -> Frames:
    gun = view_models.make_harpoon_gun()
    loaded = gun + view_models.make_harpoon()
    frames = [draw_model(loaded, GUN_REST), draw_model(loaded, GUN_AIMED)]
    poses = (GUN_AIMED.add_offset(-8, 7, 3), GUN_AIMED.add_offset(-2, 2), GUN_AIMED.add_offset(-11, 6, 12))
    for index, (pose, slack) in enumerate(zip(poses, (0, 9, 0))):
        muzzle = pose.project_model_point((0, 6, 46))
        flash = [draw_burst(muzzle, 17, 4, 0.2)] if index == 0 else []
        frames.append(draw_model(gun, pose, draw_rope(muzzle, slack), *flash))
    return frames


def draw_blunderbuss() -> Frames:
    gun = view_models.make_blunderbuss()
    fired, recoiled, recovered = (GUN_AIMED.add_offset(-3, 3), GUN_AIMED.add_offset(-14, 10, 24, -8),
                                  GUN_AIMED.add_offset(-9, 7, 9))
    smoke = [(*colour[:3], 200) for colour in BONE[:3]]
    return [
        draw_model(gun, GUN_REST), draw_model(gun, GUN_AIMED),
        draw_model(gun, fired, draw_burst(fired.project_model_point((0, 6, 80)), 33, 10, 0.2)),
        draw_model(gun, recoiled, draw_cloud((107, 48), 10, smoke, 0)),
        draw_model(gun, recovered, draw_cloud((110, 39), 12, smoke, 0.6)),
    ]


def draw_lighthouse_lens() -> Frames:
    frames = [draw_model(view_models.make_lighthouse_lens(0), ViewPose(67, 85, 22, 8, 24, 0.92))]
    for index, glow in enumerate((1, 2, 1, 1)):
        pose = ViewPose(73, 82 - index // 2, 30, 12, 24, 0.92)
        centre = pose.project_model_point((0, 22, -4))
        frames.append(draw_model(view_models.make_lighthouse_lens(glow), pose,
                                 draw_stream(centre, (11, 1.5), LAMPLIGHT[1:], 0.06, index * math.pi / 2),
                                 draw_burst(centre, 27 + glow * 3, 12, index * math.pi / 12)))
    return frames


def draw_sea_mine() -> Frames:
    unarmed, armed = view_models.make_sea_mine(False), view_models.make_sea_mine(True)
    raised = ViewPose(85, 65, 30, -10, 6)
    return [
        draw_model(unarmed, ViewPose(75, 76, 10, -12, 16)), draw_model(unarmed, ViewPose(80, 69, 20, -12, 12)),
        paste_layers(draw_model(armed, raised), draw_burst(raised.project_model_point((0, 22, 0)), 12, 4)),
        draw_model(armed, ViewPose(106, 88, 50, -25, 18, 0.82),
                   draw_streaks("92,52 104,56 110,68", "80,62 86,68 88,76")),
        draw_model(armed, ViewPose(120, 116, 70, -35, 4, 0.64), draw_streaks("112,72 119,82 121,96")),
    ]


def draw_lantern_turret() -> Frames:
    keyframes = (
        (4, 0, ViewPose(70, 80, 60, -8, 24, 0.95)),
        (7, 0, ViewPose(78, 72, 60, -8, 14, 0.95)),
        (17, 0, ViewPose(90, 68, 60, -10, 4, 0.92)),
        (18, 0, ViewPose(108, 100, 55, -20, 0, 0.8)),
        (18, 2, ViewPose(114, 104, 55, -22, 0, 0.72)),
    )
    return [draw_model(view_models.make_lantern_turret(spread, glow), pose) for spread, glow, pose in keyframes]


def draw_oil_flask() -> Frames:
    flask = view_models.make_oil_flask()
    return [
        draw_model(flask, ViewPose(72, 80, 0, -10, 22, 0.95)), draw_model(flask, ViewPose(63, 84, 0, 0, -22, 1.05)),
        draw_model(flask, ViewPose(90, 54, 0, -20, 40, 0.85), draw_streaks("56,74 62,60 74,50", "76,86 78,78 84,72")),
        draw_model(flask, ViewPose(112, 34, 0, -20, 130, 0.55), draw_streaks("80,54 88,42 100,35")),
        draw_model(flask, ViewPose(126, 38, 0, -10, 235, 0.32), draw_streaks("102,30 110,28 118,31")),
    ]


def draw_frost_conch() -> Frames:
    conch = view_models.make_frost_conch()
    mist = [(*colour[:3], 190) for colour in FROST[:3]]
    frames = [draw_model(conch, ViewPose(70, 84, 56, 28, 0, 0.95))]
    for index, (x, y) in enumerate(((0, 0), (1, 1), (0, 1), (-1, 0))):
        pose = ViewPose(72 + x, 82 + y, 52, 29, x * 3, 0.95)
        aperture = pose.project_model_point((0, 0, 46))
        clouds = [draw_cloud(interpolate_points(aperture, CROSSHAIR, fraction), 6 + fraction * 5, mist, fraction * 0.6)
                  for step in (2, 1, 0) for fraction in [0.15 + (step + index / 4) / 3]]
        frames.append(draw_model(conch, pose, *clouds, draw_particles(aperture, SNOWFLAKES, FROST, 16, index)))
    return frames


def draw_bilge_pump() -> Frames:
    pump = view_models.make_bilge_pump()
    frames = [draw_model(pump + view_models.make_plunger(15), replace(GUN_REST, y=85))]
    for index, (extension, recoil) in enumerate(((20, 0), (13, 1), (6, 2), (13, 1))):
        pose = GUN_REST.add_offset(3 - recoil, recoil - 4, 1)
        nozzle = pose.project_model_point((0, 0, 61))
        frames.append(draw_model(
            pump + view_models.make_plunger(extension), pose,
            draw_stream(nozzle, (3 + recoil * 0.7, 2.5), SEAWATER[1:], 0.3, index * math.pi / 2),
            draw_particles(nozzle, ("4", "43 32", ".4. 453 .32", "3"), SEAWATER, 12, index)))
    return frames


def main() -> None:
    weapons = {
        "harpoon_gun": draw_harpoon_gun,
        "blunderbuss": draw_blunderbuss,
        "lighthouse_lens": draw_lighthouse_lens,
        "sea_mine": draw_sea_mine,
        "lantern_turret": draw_lantern_turret,
        "oil_flask": draw_oil_flask,
        "frost_conch": draw_frost_conch,
        "bilge_pump": draw_bilge_pump,
    }
    for name, draw_frames in weapons.items():
        idle, *cast = draw_frames()
        save_sprite_image(f"{name}_view", make_sheet([[idle], cast]))


if __name__ == "__main__":
    main()
