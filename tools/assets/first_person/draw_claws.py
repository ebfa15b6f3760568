"""Animates the local player's claws. Only shell is drawn in the six SHELL colours."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw

from assets.first_person.claw_model import CRUSHER, PINCER, ClawPose, draw_claw
from assets.first_person.relief import Piece, Transform, Vector, parse_points, rasterise_polygon, smooth_polyline
from assets.lib.pixels import FIRE, WOOD, make_emissive_colour, make_sheet, parse_ramp, paste_image, save_sprite_image

FRAME_SIZE = (256, 128)
CROSSHAIR = (128, 38)
REST_POSE = ClawPose(97, 126, 35, 14)
LOW_POSE = REST_POSE.add_offset(2, 11, -3, -6)

FLAME = [make_emissive_colour(colour) for colour in parse_ramp("d9481c f57a22") + FIRE]
STREAK = [make_emissive_colour(colour) for colour in parse_ramp("7fb8d0 d8f4f4")]
FLASK = Piece("-5,30 -5,30 -5,16 -15,11 -18,-2 -12,-15 0,-18 12,-15 18,-2 15,11 5,16 5,30 5,30",
              parse_ramp("2b4452 3d6068 588483 82aba0 b9d6c2 e8fff4"), tone=0.15)
LIP = Piece("-8,27 -8,33 8,33 8,27", FLASK.colours, tone=0.3)
CORK = Piece("-4,30 -5,40 -5,40 5,40 5,40 4,30", [WOOD[0], *WOOD, WOOD[3]], tone=0.2)
DRAUGHT = [make_emissive_colour(colour) for colour in parse_ramp("6e1040 9c1848 cc2450 f04468 ff8090 ffc8c8")]


@dataclass(frozen=True)
class ClawPair:
    """The functions that draw one shell's left and right claw onto a canvas."""

    draw_left: Callable[[Image.Image, ClawPose], None]
    draw_right: Callable[[Image.Image, ClawPose], None]

    def draw_frame(self, left: ClawPose, right: ClawPose, behind: Image.Image | None = None) -> Image.Image:
        image = behind or Image.new("RGBA", FRAME_SIZE)
        self.draw_left(image, left)
        self.draw_right(image, right)
        return image


LOBSTER_CLAWS = ClawPair(lambda canvas, pose: draw_claw(canvas, PINCER, pose),
                         lambda canvas, pose: draw_claw(canvas, CRUSHER, pose))


def draw_streaks(*lines: str, width: float = 2) -> Image.Image:
    """Trails of movement, each a curve that swells toward its middle."""
    image = Image.new("RGBA", FRAME_SIZE)
    pen = ImageDraw.Draw(image)
    for text in lines:
        line = smooth_polyline(parse_points(text), closed=False)
        for colour, fraction in zip(STREAK, (1, 0.5)):
            below = [(x, y + width * fraction * math.sin(math.pi * step / (len(line) - 1)))
                     for step, (x, y) in enumerate(line)]
            pen.polygon(line + below[::-1], colour)
    return image


def draw_burst(centre: Vector, radius: float, rays: int, turn: float = 0) -> Image.Image:
    """A star of light with long and short rays by turns."""
    image = Image.new("RGBA", FRAME_SIZE)
    for colour, fraction in zip(FLAME[2:], (1, 0.78, 0.52)):
        corners = [(turn + math.pi * step / rays, radius * fraction * (1, 0.26, 0.62, 0.26)[step % 4])
                   for step in range(rays * 2)]
        star = [(centre[0] + math.cos(angle) * reach, centre[1] + math.sin(angle) * reach) for angle, reach in corners]
        ImageDraw.Draw(image).point(list(rasterise_polygon(star)), colour)
    return image


def draw_flame(seed: int, centre: Vector, radius: float, tail: Vector) -> Image.Image:
    """A ball of fire, with tongues and sparks that trail to an offset from its centre."""
    random = Random(seed)
    image = Image.new("RGBA", FRAME_SIZE)
    pen = ImageDraw.Draw(image)
    blobs = [(centre[0], centre[1], radius)]
    for tongue in range(7):
        angle, length, phase = tongue * math.tau / 7 + seed, random.uniform(0.6, 1.1), random.uniform(0, math.tau)
        for step in range(16):
            along = step / 16
            spread, waver = radius * (0.55 + along * (0.9 - along)), math.sin(phase + along * 7) * along * 2.5
            blobs.append((centre[0] + math.cos(angle) * spread + tail[0] * along * length + waver,
                          centre[1] + math.sin(angle) * spread + tail[1] * along * length, radius * (1 - along) * 0.55))
    for colour, inset in zip(FLAME, (0, 0.1, 0.24, 0.38, 0.56)):
        for x, y, size in blobs:
            if (reach := size - inset * radius) > 0.4:
                pen.ellipse((x - reach, y - reach, x + reach, y + reach), colour)
    for _ in range(9):
        along = random.uniform(0.3, 1.3)
        x, y = (centre[axis] + tail[axis] * along + random.uniform(-1.5, 1.5) * radius for axis in (0, 1))
        pen.rectangle((x, y, x + random.randrange(2), y + 1), random.choice(FLAME[2:4]))
    return image


def draw_potion(transform: Transform, surface: float, corked: bool) -> Image.Image:
    """Draws a round flask whose liquid stays horizontal, `surface` rows below its centre."""
    image = Image.new("RGBA", FRAME_SIZE)
    FLASK.draw_onto_canvas(image, transform)
    glass = rasterise_polygon([transform.map_point_to_screen(point) for point in FLASK.outline])
    top = round(transform.y + surface)
    for (x, y), level in FLASK.get_light_levels(transform, glass).items():
        if y >= top and level < 5 and all((x + i, y + j) in glass for i in (-2, 2) for j in (-1, 1)):
            bubble = (x * 7 + y * y * 3) % 53 == 0
            image.putpixel((x, y), DRAUGHT[5 if y == top else 4 if bubble else min(level, 3)])
    if corked:
        CORK.draw_onto_canvas(image, transform, 0)
    LIP.draw_onto_canvas(image, transform, 0)
    return image


def paste_layers(image: Image.Image, *layers: Image.Image) -> Image.Image:
    for layer in layers:
        paste_image(image, layer, 0, 0)
    return image


def draw_idle(claws: ClawPair) -> list[Image.Image]:
    breaths = ((0, 0), (1, 2), (2, 4), (1, 2))
    return [claws.draw_frame(REST_POSE.add_offset(0, breaths[step - 1][0], 0, breaths[step - 1][1]),
                             REST_POSE.add_offset(0, sink, 0, gape))
            for step, (sink, gape) in enumerate(breaths)]


def draw_attack(claws: ClawPair) -> list[Image.Image]:
    return [claws.draw_frame(REST_POSE.add_offset(2, 5), ClawPose(66, 104, 30, 44, 0.84),
                             draw_streaks("226,84 228,102 234,122")),
            claws.draw_frame(LOW_POSE, ClawPose(40, 80, 33, 34, 0.72),
                             draw_streaks("190,58 204,78 214,110", "134,78 150,96 160,122", width=3)),
            claws.draw_frame(LOW_POSE, ClawPose(34, 80, 34, -3, 0.68), draw_burst(CROSSHAIR, 27, 8, 0.3)),
            claws.draw_frame(REST_POSE.add_offset(2, 7), ClawPose(62, 104, 32, 3, 0.79))]


def draw_windup(claws: ClawPair) -> list[Image.Image]:
    frames = []
    for step, (out, y) in enumerate(((0, 0), (2, -1), (-1, 1), (1, 2))):
        image = claws.draw_frame(ClawPose(92 + y, 133, 42, 6), ClawPose(86 + out, 128 + y, 8, 40 + out * 2, 0.98))
        sparks = [draw_burst((187 + math.cos(angle) * reach, 64 + math.sin(angle) * reach), 4, 4)
                  for ray in range(5) for angle, reach in [(2.6 + ray * 0.62, 34 - (step + ray * 3) % 4 * 6)]]
        frames.append(paste_layers(image, *sparks, draw_burst((189, 66), 9 + step % 2 * 4, 8, step % 2 * 0.2)))
    return frames


def draw_dash(claws: ClawPair) -> list[Image.Image]:
    trails = (("70,60 44,70 12,86", "186,60 212,70 244,86", "60,84 42,98 20,120", "198,88 216,102 236,122"),
              ("60,52 38,58 8,68", "196,52 218,58 248,68", "58,76 36,90 10,110", "200,78 220,92 246,110"))
    return [claws.draw_frame(ClawPose(45, 103 + step * 2, 27, 2, 0.74), ClawPose(49, 102 - step * 2, 27, 0, 0.76),
                             draw_streaks(*lines))
            for step, lines in enumerate(trails)]


def draw_spin(claws: ClawPair) -> list[Image.Image]:
    """Each claw in turn crosses the view from right to left."""
    wide = 5
    return [claws.draw_frame(LOW_POSE.add_offset(0, 14), ClawPose(74, 108, 22, 28),
                             draw_streaks("196,44 226,50 250,76", width=wide)),
            claws.draw_frame(LOW_POSE.add_offset(0, 26), ClawPose(18, 94, 60, 22),
                             draw_streaks("100,50 160,40 214,50 248,82", "140,68 196,68 232,92", width=wide)),
            claws.draw_frame(ClawPose(-14, 106, -24, 28), LOW_POSE.add_offset(0, 26),
                             draw_streaks("124,38 180,36 222,52 248,82", "160,66 196,70 232,92", width=wide)),
            claws.draw_frame(ClawPose(50, 110, -26, 22), LOW_POSE.add_offset(0, 12),
                             draw_streaks("44,44 110,32 176,40 224,62", "90,66 136,60 186,72", width=wide))]


def draw_fireball() -> list[Image.Image]:
    return [draw_flame(1, (90, 70), 7, (0, -15)), draw_flame(2, (108, 64), 13, (-6, -24)),
            draw_flame(3, (121, 48), 11, (-18, 24)), draw_flame(4, (127, 40), 5, (-9, 13))]


def draw_cast(claws: ClawPair, effects: Sequence[Image.Image]) -> list[Image.Image]:
    """`effects` holds one overlay for each of the four frames."""
    poses = (ClawPose(76, 120, 28, 22), ClawPose(64, 112, 28, 42, 0.82), ClawPose(54, 104, 30, 46, 0.76),
             ClawPose(72, 116, 30, 26, 0.82))
    return [paste_layers(claws.draw_frame(pose, REST_POSE.add_offset(2, 6)), effect)
            for pose, effect in zip(poses, effects, strict=True)]


def draw_guard(claws: ClawPair) -> list[Image.Image]:
    """The slim pincer lies on top, where it hides less of the other claw."""
    frames = [Image.new("RGBA", FRAME_SIZE) for _ in range(2)]
    for sink, image in enumerate(frames):
        claws.draw_right(image, ClawPose(20, 121 + sink, 55, -2, 0.9))
        claws.draw_left(image, ClawPose(20, 123 + sink, 52, -3, 0.88))
    return frames


def draw_drink(claws: ClawPair) -> list[Image.Image]:
    """The pincer holds the flask by its belly and tips the neck down toward the mouth."""
    steps: Sequence[tuple[ClawPose, Transform, float]] = (
        (ClawPose(76, 134, 30, 34), Transform(96, 86, 0, 0.9, -1), -7),
        (ClawPose(66, 116, 34, 36), Transform(110, 70, 35, 0.95, -1), -6),
        (ClawPose(68, 106, 42, 38), Transform(114, 66, 115, 1.05, -1), -1),
        (ClawPose(62, 108, 46, 40), Transform(122, 73, 160, 1.15, -1), 11))
    frames = []
    for step, (pose, transform, surface) in enumerate(steps):
        image = Image.new("RGBA", FRAME_SIZE)
        if step > 1:
            x, y = transform.map_point_to_screen((0, 32))
            stream = smooth_polyline([(x - 2, y), (x + 5, y + 6), (x + 4, 120), (x, 140)], closed=False)
            for colour, width in ((DRAUGHT[2], 5), (DRAUGHT[4], 2)):
                ImageDraw.Draw(image).line([(x - 2, y), *stream], colour, width)
        paste_layers(image, draw_potion(transform, surface, step == 0))
        frames.append(claws.draw_frame(pose, LOW_POSE, image))
    return frames


def draw_roll(claws: ClawPair) -> list[Image.Image]:
    return [claws.draw_frame(pose, pose)
            for pose in (ClawPose(76, 130, 52, 4), ClawPose(68, 139, 72, 0), ClawPose(80, 134, 44, 6))]


def draw_hurt(claws: ClawPair) -> list[Image.Image]:
    return [claws.draw_frame(ClawPose(92, 121, 10, 42, 0.92), ClawPose(90, 122, 8, 38, 0.92)),
            claws.draw_frame(ClawPose(95, 126, 23, 28), ClawPose(94, 127, 22, 26))]


def draw_death(claws: ClawPair) -> list[Image.Image]:
    return [claws.draw_frame(ClawPose(93, 122, 22, 38), ClawPose(92, 124, 26, 34)),
            claws.draw_frame(ClawPose(90, 128, 52, 30), ClawPose(88, 134, 46, 26)),
            claws.draw_frame(ClawPose(94, 132, 80, 20), ClawPose(92, 138, 76, 18))]


def draw_claw_sheet(claws: ClawPair, cast_effects: Sequence[Image.Image]) -> Image.Image:
    """Returns a sheet with the rows of [sprite.claws]."""
    return make_sheet([draw_idle(claws), draw_attack(claws), draw_windup(claws), draw_dash(claws), draw_spin(claws),
                       draw_cast(claws, cast_effects), draw_guard(claws), draw_drink(claws), draw_roll(claws),
                       draw_hurt(claws), draw_death(claws)])


if __name__ == "__main__":
    save_sprite_image("claws", draw_claw_sheet(LOBSTER_CLAWS, draw_fireball()))
