"""The shade: a violet-black wraith. Its pale edge glows, so that it can be read in the dark where it lives."""

from dataclasses import dataclass, replace
from math import pi, sin

from PIL import Image

from assets.lib.pixels import (OUTLINE, TRANSPARENT, make_emissive_colour, make_sheet, parse_ramp, paste_image,
                               save_sprite_image)
from assets.lib.sprite_rig import FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (58, 38)
ANCHOR = (29, 37)

GLOOM = parse_ramp("130c24 21143c 35205c 4e3080")
PALE = [make_emissive_colour(colour) for colour in parse_ramp("6450a8 b4a4ec f4f0ff")]

make_part = PartFactory({"o": OUTLINE, **make_legend("1234", GLOOM), **make_legend("EFG", PALE)})

HEAD = make_part((7, 12), """
    3....3.......
    33...33......
    .343.343..3..
    .33443443.33.
    ..3344444343.
    .223333333332
    2222211111122
    ..21GG1111oG2
    ..21FGGo1oGG1
    ..211FF111F11
    ..2211111111.
    ..2221E1E1E1.
    ..222211111..
""")
HEAD_WAILING = make_part((7, 12), """
    ...3....3....
    3..33..33..3.
    33.343.343.3.
    .334434434433
    ..3344444343.
    .22GG333333G2
    222FGGG111GG2
    ..211FF111F11
    ..2111111111.
    ..221F1F1F11.
    ..221FEFEF11.
    ..2211EEE11..
    ...21FEFEF1..
    ....2111111..
""")
SHROUD = make_part((10, 0), """
    ......233222222.
    .....23443222232
    .....23433211232
    .....2332321122.
    .....2232321222.
    ....22322321221.
    ....2232232121..
    ...22322232121..
    ...2322123211...
    ..222212221.1...
    .222.12221..1...
    22...2221.......
    ....222.1.......
    ...22...........
    ..2.............
""")
TALONS = make_part((0, 2), """
    .33FFG.
    333...G
    333FFG.
    22....G
    .2EFF..
""")


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    lean: int = 0
    head: Part = HEAD
    phase: float = 0
    near: Point = (-10, -12)
    far: Point = (8, -13)
    trail: tuple[int, int] | None = None


def apply_ripple(cloth: Part, phase: float) -> Part:
    """Displaces the rows by a wave whose amplitude grows toward the hem. `phase` is in cycles."""
    width, height = cloth.image.size
    image = Image.new("RGBA", (width + 4, height), TRANSPARENT)
    for y in range(height):
        slide = round(2 * y / height * sin(2 * pi * (y / 12 - phase)))
        image.paste(cloth.image.crop((0, y, width, y + 1)), (2 + slide, y))
    return Part(image, add_offset(cloth.pivot, (2, 0)))


def add_rim_light(body: Image.Image) -> Image.Image:
    """Adds a pale rim to a shape, brightest on top."""
    result = Image.new("RGBA", body.size, TRANSPARENT)
    mask = body.getchannel("A").point(lambda alpha: 255 if alpha else 0)
    for offset, colour in (((0, 1), PALE[0]), ((1, 0), PALE[0]), ((-1, 0), PALE[1]), ((0, -1), PALE[1])):
        result.paste(Image.new("RGBA", body.size, colour), offset, mask)
    paste_image(result, body, 0, 0)
    return result


def make_talons(shoulder: Point, wrist: Point) -> Part:
    drop = wrist[1] - shoulder[1]
    hand = TALONS.rotate_quarter_turns(0 if abs(drop) <= 3 else 1 if drop > 0 else 3)
    return hand.flip_image_horizontally() if wrist[0] < shoulder[0] else hand


def draw_frame(pose: Pose) -> Image.Image:
    body = FrameCompositor(FRAME_SIZE, add_offset(ANCHOR, pose.body))
    neck = (pose.lean, -17)
    arms = [(add_offset(neck, (3, 1)), pose.far), (add_offset(neck, (-4, 1)), pose.near)]
    body.draw_part(apply_ripple(SHROUD.shear_rows(pose.lean), pose.phase), (0, -18), outline=False)
    for shoulder, wrist in arms:
        body.draw_limb((shoulder, ((shoulder[0] + 3 * wrist[0]) // 4, shoulder[1]), wrist), GLOOM[2:0:-1],
                       outline=False)
    body.draw_part(pose.head, add_offset(neck, (1 + pose.lean // 2, 0)), outline=False)
    figure = FrameCompositor(FRAME_SIZE, body.anchor)
    if pose.trail:
        figure.draw_smear((6, -16), (20, 17), pose.trail, 4)
    figure.draw_part(Part(add_rim_light(body.image), body.anchor), (0, 0))
    for shoulder, wrist in arms:
        figure.draw_part(make_talons(shoulder, wrist), wrist, outline=False)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [draw_frame(Pose(body=(0, bob), phase=phase / 6, near=(-11, -12), far=(10, -12 + phase // 3)))
            for phase, bob in enumerate((0, -1, -2, -2, -1, 0))]


def draw_walk() -> list[Image.Image]:
    return [draw_frame(Pose(body=(-2, bob), lean=4, phase=phase / 6, near=(-8, -15 - phase // 3),
                            far=(13, -14 + phase // 3)))
            for phase, bob in enumerate((0, -1, -1, -2, -1, 0))]


def draw_windup() -> list[Image.Image]:
    looming = Pose(body=(-1, -3), lean=-2, head=HEAD_WAILING, near=(-14, -24), far=(11, -24))
    return [
        draw_frame(Pose(body=(0, 1), lean=1, near=(-7, -11), far=(8, -11))),
        draw_frame(replace(looming, body=(0, -1), lean=-1, phase=0.25, near=(-12, -18), far=(10, -18))),
        draw_frame(replace(looming, phase=0.5)),
        draw_frame(replace(looming, body=(-2, -4), phase=0.75, near=(-15, -25), far=(12, -25))),
        draw_frame(replace(looming, body=(-2, -5), lean=-3, near=(-15, -26), far=(11, -26))),
    ]


def draw_attack() -> list[Image.Image]:
    swoop = Pose(body=(1, 0), lean=5, head=HEAD_WAILING)
    return [
        draw_frame(replace(swoop, near=(-6, -20), far=(16, -18), trail=(-100, 0))),
        draw_frame(replace(swoop, body=(2, 2), phase=0.3, near=(7, -9), far=(16, -10), trail=(-30, 55))),
        draw_frame(Pose(body=(1, 1), lean=3, phase=0.6, near=(-5, -10), far=(12, -10))),
    ]


STRUCK = Pose(body=(-1, -1), lean=-4, head=HEAD_WAILING, near=(-13, -16), far=(6, -22), phase=0.5)


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(body=(-1, 0), lean=-2, far=(7, -16)))]


def draw_dissolve_frame(stage: int) -> Image.Image:
    """Splits the shade into strands that rise and shorten. The frame is empty at `stage` 5."""
    whole = draw_frame(STRUCK)
    result = Image.new("RGBA", FRAME_SIZE, TRANSPARENT)
    for x in range(FRAME_SIZE[0]):
        lead = (x - ANCHOR[0]) // 2 * 7 % 5
        for y in range(FRAME_SIZE[1]):
            rise = stage * (1 + lead) // 3
            if (y - ANCHOR[1] + 3 * lead) % 10 >= 2 * stage and y >= rise:
                result.putpixel((x, y - rise), whole.getpixel((x, y)))
    return result


def draw_death() -> list[Image.Image]:
    return [draw_dissolve_frame(stage) for stage in range(6)]


if __name__ == "__main__":
    save_sprite_image(
        "shade",
        make_sheet([pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_hurt, draw_death)]))
