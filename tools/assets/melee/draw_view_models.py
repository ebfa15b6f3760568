"""The first-person view models of the melee weapons, as overlays for the right claw in the claws sprite."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from PIL import Image, ImageChops, ImageDraw

from assets.first_person.claw_model import CRUSHER, ClawPose, draw_arm, get_claw_transform
from assets.first_person.draw_claws import FRAME_SIZE, REST_POSE, draw_burst, draw_streaks, paste_layers
from assets.first_person.relief import Piece, Transform, Vector, parse_points, smooth_polyline
from assets.lib.pixels import OUTLINE, TRANSPARENT, Colour, make_sheet, save_sprite_image
from assets.melee import view_parts as parts
from assets.melee.palette import BRASS, EEL, ROPE, SEA, SPARK, VENOM

IDLE, WINDUP, ATTACK_1, ATTACK_2, ATTACK_3, ATTACK_4 = range(6)
# For each weapon frame, the right claw's poses in draw_claws.py that are displayed with it.
CLAW_POSES = (
    (REST_POSE.add_offset(0, 1), REST_POSE, REST_POSE.add_offset(0, 2)),
    (ClawPose(86, 128, 8, 40, 0.98), ClawPose(88, 127, 8, 44, 0.98), ClawPose(85, 129, 8, 38, 0.98)),
    (ClawPose(66, 104, 30, 44, 0.84),),
    (ClawPose(40, 80, 33, 34, 0.72),),
    (ClawPose(34, 80, 34, -3, 0.68),),
    (ClawPose(62, 104, 32, 3, 0.79),),
)
GRIP_POINT: Vector = (-1, 59)  # Between the jaws, in the claw's local frame.

Frames = list[Image.Image]


@dataclass(frozen=True)
class WeaponTransform(Transform):
    """A transform that also multiplies local y by `length_scale`, to foreshorten a weapon that points away."""

    length_scale: float = 1

    def map_point_to_screen(self, point: Vector) -> Vector:
        return super().map_point_to_screen((point[0], point[1] * self.length_scale))

    def map_point_to_local(self, point: Vector) -> Vector:
        x, y = super().map_point_to_local(point)
        return (x, y / self.length_scale)


def make_canvas() -> Image.Image:
    return Image.new("RGBA", FRAME_SIZE)


def get_grip_transform(frame_index: int, lean: float, length_scale: float = 1, slide: float = 0) -> WeaponTransform:
    """Returns the transform of a weapon in the claw's jaws. `slide` moves it along its own y axis."""
    claw = get_claw_transform(make_canvas(), CRUSHER, CLAW_POSES[frame_index][0])
    grip = WeaponTransform(*claw.map_point_to_screen(GRIP_POINT), lean, min(claw.scale, 0.9), 1, length_scale)
    x, y = grip.map_point_to_screen((0, slide))
    return replace(grip, x=x, y=y)


def erase_behind_claw(image: Image.Image, frame_index: int) -> None:
    """Erases the pixels that the palm, fixed finger or arm covers in all of CLAW_POSES[`frame_index`]."""
    mask = Image.new("L", FRAME_SIZE, 255)
    for pose in CLAW_POSES[frame_index]:
        claw = make_canvas()
        transform = get_claw_transform(claw, CRUSHER, pose)
        CRUSHER.hand.draw_onto_canvas(claw, transform, 0)
        draw_arm(claw, transform)
        mask = ImageChops.darker(mask, claw.getchannel("A"))
    image.paste(TRANSPARENT, (0, 0), mask)


def draw_pieces(image: Image.Image, pieces: Sequence[Piece], transform: Transform) -> None:
    for piece in pieces:
        piece.draw_onto_canvas(image, transform, 0)


def draw_gripped_weapon(handle: Sequence[Piece], head: Sequence[Piece], frame_index: int,
                        transform: Transform) -> Image.Image:
    """Draws `handle` behind the claw's fixed finger, and `head` in front of it."""
    image = make_canvas()
    draw_pieces(image, handle, transform)
    erase_behind_claw(image, frame_index)
    draw_pieces(image, head, transform)
    return image


def draw_rigid_frames(handle: Sequence[Piece], head: Sequence[Piece],
                      poses: Sequence[tuple[float, float, float]]) -> Frames:
    """Each of `poses` is the `lean`, `length_scale` and `slide` of one frame."""
    return [draw_gripped_weapon(handle, head, index, get_grip_transform(index, *pose))
            for index, pose in enumerate(poses)]


def add_streaks(frames: Frames, frame_index: int, *curves: str, width: float = 3) -> None:
    frames[frame_index] = paste_layers(draw_streaks(*curves, width=width), frames[frame_index])


def draw_drops(image: Image.Image, positions: str, colours: Sequence[Colour]) -> None:
    """Draws a drop of liquid at each of `positions`. `colours` are its shadow, body and highlight."""
    pen = ImageDraw.Draw(image)
    for index, (x, y) in enumerate(parse_points(positions)):
        radius = 2 - index % 2
        pen.polygon([(x, y - radius * 2), (x + radius, y), (x, y + radius), (x - radius, y)], colours[1])
        pen.line((x, y + radius, x + radius, y), colours[0])
        pen.point((x - radius + 1, y - 1), colours[2])


def sample_curve(curve: str, spacing: float) -> list[Transform]:
    """Returns transforms at intervals of `spacing` along `curve`, in screen pixels, with y along the tangent."""
    points = parse_points(curve)
    path = [points[0], *smooth_polyline(points, closed=False), points[-1]]
    samples, distance = [], 0.0
    for start, end in zip(path, path[1:]):
        length = math.dist(start, end)
        while distance < length:
            x, y = (start[axis] + (end[axis] - start[axis]) * distance / length for axis in (0, 1))
            samples.append(Transform(x, y, math.degrees(math.atan2(start[0] - end[0], start[1] - end[1]))))
            distance += spacing
        distance -= length
    return samples


def draw_screen_tube(image: Image.Image, curve: str, radii: Sequence[float], colours: Sequence[Colour]) -> None:
    """Draws a tube along `curve`, which is in screen pixels."""
    local_curve = parts.format_points([(x, -y) for x, y in parse_points(curve)])
    parts.make_tube(local_curve, radii, colours).draw_onto_canvas(image, Transform(0, 0, 0), 0)


def draw_cutlass() -> Frames:
    frames = draw_rigid_frames(parts.CUTLASS, parts.CUTLASS_GUARD,
                               ((4, 1, 0), (-24, 0.92, 0), (38, 0.95, 0), (82, 1, 0), (124, 1, 0), (58, 0.9, 0)))
    add_streaks(frames, ATTACK_1, "140,4 168,4 196,18", "150,20 168,20 186,30")
    add_streaks(frames, ATTACK_2, "82,26 98,8 134,0", "102,28 112,18 134,14", width=5)
    add_streaks(frames, ATTACK_3, "84,70 76,44 92,16", "98,60 94,44 102,28", width=5)
    return frames


def draw_trident() -> Frames:
    frames = draw_rigid_frames(parts.TRIDENT, parts.TRIDENT_HEAD,
                               ((6, 1, -2), (42, 1, -12), (50, 0.9, 0), (56, 0.8, 12), (56, 0.8, 22), (44, 0.9, 0)))
    add_streaks(frames, ATTACK_2, "118,8 140,16 166,36", "96,38 112,56 136,72")
    add_streaks(frames, ATTACK_3, "108,6 122,12 138,24", "92,34 102,44 118,52", width=2)
    return frames


def draw_anchor() -> Frames:
    """The last two attack frames show only the rope, because the anchor is a projectile by then."""
    frames = draw_rigid_frames(parts.ANCHOR, parts.ANCHOR_CROWN, ((2, 1, 0), (-22, 1, -2), (36, 0.9, 4)))
    released = make_canvas()
    draw_screen_tube(released, "146,48 142,54 134,52 129,44", (2, 1.5), ROPE)
    draw_pieces(released, [*parts.ANCHOR, *parts.ANCHOR_CROWN], Transform(116, 35, 62, 0.5))
    frames.append(released)
    add_streaks(frames, ATTACK_2, "112,8 134,8 156,20")
    for frame_index, curve in ((ATTACK_3, "144,54 134,62 122,56 130,46 126,38"),
                               (ATTACK_4, "168,66 156,70 142,66 136,50 128,40")):
        frames.append(make_canvas())
        draw_screen_tube(frames[-1], curve, (2.6, 1), ROPE)
        for sample in sample_curve(curve, 4):
            frames[-1].putpixel((int(sample.x), int(sample.y)), ROPE[1])
        erase_behind_claw(frames[-1], frame_index)
    return frames


def draw_mooring_maul() -> Frames:
    frames = draw_rigid_frames(parts.MAUL, parts.MAUL_HEAD,
                               ((-2, 1, -2), (-22, 1, -6), (22, 0.85, -4), (78, 0.85, 0), (138, 0.9, 2), (105, 0.9, 0)))
    add_streaks(frames, ATTACK_1, "178,4 194,8 208,20")
    add_streaks(frames, ATTACK_2, "112,10 130,2 154,6", "120,20 134,14 150,18", width=4)
    add_streaks(frames, ATTACK_3, "86,58 88,34 106,14", "100,52 102,36 114,24", width=5)
    frames[ATTACK_3] = paste_layers(draw_burst((124, 92), 20, 8, 0.2), frames[ATTACK_3])
    return frames


def draw_urchin_knuckles() -> Frames:
    frames = []
    for frame_index, spine_scale in enumerate((0.85, 1.05, 1, 1.3, 1.45, 1)):
        image = make_canvas()
        claw = get_claw_transform(image, CRUSHER, CLAW_POSES[frame_index][0])
        draw_pieces(image, parts.KNUCKLE_STRAPS, claw)
        for centre, size in (((24, 42), 0.85), ((19, 62), 1), ((5, 80), 1.1)):
            urchin = Transform(*claw.map_point_to_screen(centre), claw.lean, claw.scale * size)
            for index, lean in enumerate(range(-130, 111, 34)):
                parts.URCHIN_SPINE.draw_onto_canvas(image, replace(
                    urchin, lean=urchin.lean + lean, scale=urchin.scale * spine_scale * (1 - index % 2 * 0.2)), 0)
            parts.URCHIN_BODY.draw_onto_canvas(image, urchin, 0)
            for lean in (-70, 40):
                parts.URCHIN_FRONT_SPINE.draw_onto_canvas(image, replace(urchin, lean=urchin.lean + lean), 0)
        frames.append(image)
    draw_drops(frames[ATTACK_3], "104,22 112,10 100,42 148,8 110,54", VENOM[2:5])
    draw_drops(frames[ATTACK_4], "130,52 136,64", VENOM[2:5])
    return frames


def draw_lightning(image: Image.Image, samples: Sequence[Transform], seed: int) -> None:
    random = Random(seed)
    points = [sample.map_point_to_screen(((-1) ** index * random.uniform(3, 8), 0))
              for index, sample in enumerate(samples)]
    pen = ImageDraw.Draw(image)
    pen.line([(x + 1, y) for x, y in points], SPARK[1])
    pen.line(points, SPARK[2])


def draw_eel_whip() -> Frames:
    # Each pose is the handle's lean, the body's control points after the handle, and the head's scale.
    poses = ((0, "192,48 202,30 222,30 226,48 238,54 242,40", 0.9),
             (-20, "214,38 224,20 210,8 196,20 182,18", 0.95),
             (25, "154,32 160,14 178,10 188,22 200,20", 0.9),
             (60, "112,30 98,40 80,34 84,16 104,12", 0.75),
             (105, "106,58 88,62 78,48 92,36 112,38", 0.65),
             (50, "136,42 122,48 126,66 112,74 104,66", 0.75))
    frames = []
    for frame_index, (lean, control_points, head_scale) in enumerate(poses):
        grip = get_grip_transform(frame_index, lean)
        curve = f"{parts.format_points([grip.map_point_to_screen((0, 24))])} {control_points}"
        samples = sample_curve(curve, 1)
        image = make_canvas()
        fin = parts.format_points([sample.map_point_to_screen((4.2 * head_scale, 0)) for sample in samples[6::5]])
        draw_screen_tube(image, fin, (1.5, 3.6 * head_scale, 3.2 * head_scale), BRASS)
        draw_screen_tube(image, curve, (3, 4.6 * head_scale, 5.2 * head_scale), EEL)
        for sample in samples[8:-3:6]:
            ImageDraw.Draw(image).line([sample.map_point_to_screen((-1, y)) for y in (0, 1)], SPARK[1])
        head = replace(samples[-1], scale=head_scale)
        draw_pieces(image, parts.EEL_HEAD, head)
        x, y = (round(value) for value in head.map_point_to_screen(parts.EEL_EYE))
        ImageDraw.Draw(image).rectangle((x - 1, y - 1, x + 1, y), SPARK[1])
        image.putpixel((x, y), OUTLINE)
        paste_layers(image, draw_gripped_weapon(parts.HANDLE, parts.HANDLE_CAP, frame_index, grip))
        if frame_index in (WINDUP, ATTACK_2, ATTACK_3):
            draw_lightning(image, samples[8:-6:8], frame_index)
        frames.append(image)
    return frames


def draw_flail(frame_index: int, lean: float, control_points: str, ball_scale: float) -> Image.Image:
    """Draws the handle, and the ball at the end of a chain through `control_points`."""
    grip = get_grip_transform(frame_index, lean)
    image = draw_gripped_weapon(parts.HANDLE, parts.HANDLE_CAP, frame_index, grip)
    curve = f"{parts.format_points([grip.map_point_to_screen((0, 31))])} {control_points}"
    links = sample_curve(curve, 6)
    for piece, samples in ((parts.CHAIN_LINK, links[::2]), (parts.CHAIN_LINK_EDGE, links[1::2])):
        for link in samples:
            piece.draw_onto_canvas(image, replace(link, scale=0.9), 0)
    ball = Transform(*parse_points(control_points)[-1], links[-1].lean, ball_scale)
    for degrees in range(22, 360, 45):
        parts.FLAIL_SPIKE.draw_onto_canvas(image, replace(ball, lean=ball.lean + degrees), 0)
    parts.FLAIL_BALL.draw_onto_canvas(image, replace(ball, lean=15), 0)
    for piece, offset, degrees in ((parts.FLAIL_FRONT_SPIKE, (-3, 1), 55), (parts.FLAIL_FRONT_SPIKE, (6, -4), -125),
                                   (parts.BARNACLE, (-5, -9), 0)):
        position = replace(ball, lean=0).map_point_to_screen(offset)
        piece.draw_onto_canvas(image, Transform(*position, degrees, ball_scale), 0)
    return image


def draw_chain_flail() -> Frames:
    """The attack loops, so its grip stays in the claw's last attack pose."""
    frames = [
        draw_flail(IDLE, -8, "202,44 218,40 230,48 232,66", 0.85),
        draw_flail(WINDUP, -14, "212,34 222,28 234,24", 0.85),
        draw_flail(ATTACK_4, -12, "184,34 196,32 210,34", 0.85),
        draw_flail(ATTACK_4, 6, "158,30 154,24 150,16", 0.6),
        draw_flail(ATTACK_4, 32, "134,38 118,38 100,42", 0.85),
        draw_flail(ATTACK_4, 22, "144,46 140,60 142,80", 1.1),
    ]
    add_streaks(frames, ATTACK_1, "168,88 200,80 216,56", width=4)
    add_streaks(frames, ATTACK_2, "166,10 194,14 212,30", width=4)
    add_streaks(frames, ATTACK_3, "102,22 118,10 146,6", width=4)
    add_streaks(frames, ATTACK_4, "92,44 96,66 118,80", width=4)
    return frames


def draw_oar() -> Frames:
    frames = draw_rigid_frames(parts.OAR, parts.OAR_BLADE,
                               ((-3, 1, 0), (-32, 0.95, -8), (20, 0.8, -4), (72, 0.95, 0), (104, 1, 2), (122, 1, 0)))
    add_streaks(frames, ATTACK_1, "160,6 186,8 210,24", width=4)
    add_streaks(frames, ATTACK_2, "96,12 122,2 156,6", "112,22 128,14 148,16", width=5)
    add_streaks(frames, ATTACK_3, "72,46 80,24 108,10", "90,42 96,30 112,22", width=5)
    for frame_index, positions in ((ATTACK_1, "174,18 186,24 196,10"), (ATTACK_2, "78,14 88,6 76,38 104,6 90,46"),
                                   (ATTACK_3, "66,40 68,72 72,24 80,80 64,58 92,76"),
                                   (ATTACK_4, "90,96 104,116 94,110 118,112")):
        draw_drops(frames[frame_index], positions, SEA[2:5])
    return frames


def main() -> None:
    weapons = {
        "cutlass": draw_cutlass, "trident": draw_trident, "anchor": draw_anchor, "mooring_maul": draw_mooring_maul,
        "urchin_knuckles": draw_urchin_knuckles, "eel_whip": draw_eel_whip, "chain_flail": draw_chain_flail,
        "oar": draw_oar,
    }
    for name, draw_frames in weapons.items():
        frames = draw_frames()
        save_sprite_image(f"{name}_view", make_sheet([[frames[IDLE]], [frames[WINDUP]], frames[ATTACK_1:]]))


if __name__ == "__main__":
    main()
