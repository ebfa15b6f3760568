"""The melee weapons as overlays for the right-facing lobster. Positions are in pixels from the lobster's feet."""

import math
from collections.abc import Sequence

from PIL import Image

from assets.first_person.relief import parse_points, smooth_polyline
from assets.lib.pixels import TRANSPARENT, add_outline, make_sheet, paste_image, save_sprite_image
from assets.lib.sprite_rig import IRON, FrameCompositor, Part, Point, add_offset
from assets.melee import held_parts as parts
from assets.melee.held_parts import DirectionalPart
from assets.melee.palette import BRASS, EEL, ROPE, SPARK, TIMBER
from assets.player.draw_lobster import ANCHOR, FRAME_SIZE

# Steps of 45 degrees, clockwise from up.
UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT = range(8)
DIRECTION_STEPS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
SHAFT_COLOURS = (TIMBER[3], TIMBER[2])


class WeaponFrame:
    """One frame in three layers. `body` gets a single outline; `background` and `foreground` get none."""

    def __init__(self) -> None:
        self.background, self.body, self.foreground = (FrameCompositor(FRAME_SIZE, ANCHOR) for _ in range(3))
        self.erased_columns = range(0)

    def add_part(self, part: Part, position: Point) -> "WeaponFrame":
        self.body.draw_part(part, position, outline=False)
        return self

    def add_particles(self, part: Part, *positions: Point) -> "WeaponFrame":
        for position in positions:
            self.foreground.draw_part(part, position, outline=False)
        return self

    def add_smear(self, centre: Point, radii: Point, degrees: tuple[int, int], width: int = 3) -> "WeaponFrame":
        self.background.draw_smear(centre, radii, degrees, width)
        return self

    def erase_behind_palm(self, x: int) -> "WeaponFrame":
        """Erases 5 columns of `body` from `x`, so that a horizontal shaft passes behind the claw's palm."""
        self.erased_columns = range(ANCHOR[0] + x, ANCHOR[0] + x + 5)
        return self

    def compose_image(self) -> Image.Image:
        image = self.background.image.copy()
        body = add_outline(self.body.image)
        body.paste(TRANSPARENT, (self.erased_columns.start, 0, self.erased_columns.stop, body.height))
        paste_image(image, body, 0, 0)
        paste_image(image, self.foreground.image, 0, 0)
        return image


def get_point_along(origin: Point, direction: int, distance: float) -> Point:
    step = DIRECTION_STEPS[direction]
    step_count = round(distance / math.hypot(*step))
    return (origin[0] + step[0] * step_count, origin[1] + step[1] * step_count)


def get_curve_pixels(text: str) -> list[Point]:
    """Returns consecutive pixels along the smoothed polyline whose control points are `text`."""
    points = parse_points(text)
    curve = [points[0], *smooth_polyline(points, closed=False), points[-1]]
    pixels = [(round(points[0][0]), round(points[0][1]))]
    for start, end in zip(curve, curve[1:]):
        for step in range(1, 9):
            x, y = (start[axis] + (end[axis] - start[axis]) * step / 8 for axis in (0, 1))
            if max(abs(x - pixels[-1][0]), abs(y - pixels[-1][1])) >= 0.9:
                pixels.append((round(x), round(y)))
    return pixels


def draw_rigid_weapon(weapon: DirectionalPart, grip: Point, direction: int) -> WeaponFrame:
    return WeaponFrame().add_part(weapon.get_part(direction), grip)


def draw_pole_weapon(head: DirectionalPart, grip: Point, direction: int, head_distance: int,
                     shaft_length: int) -> WeaponFrame:
    """Draws `head` at `head_distance` from `grip`, on a shaft that extends `shaft_length` back from `head`."""
    frame = WeaponFrame()
    socket = get_point_along(grip, direction, head_distance)
    butt = get_point_along(socket, direction, -shaft_length)
    frame.body.draw_limb((butt, socket), SHAFT_COLOURS, outline=False)
    frame.body.draw_limb((butt, get_point_along(butt, direction, 1)), (BRASS[4], BRASS[2]), outline=False)
    return frame.add_part(head.get_part(direction), socket)


def draw_cutlass() -> list[WeaponFrame]:
    def draw_pose(grip: Point, direction: int) -> WeaponFrame:
        return draw_rigid_weapon(parts.CUTLASS, grip, direction)

    return [
        draw_pose((15, -9), UP_RIGHT), draw_pose((15, -8), UP_RIGHT),
        draw_pose((14, -7), UP), draw_pose((14, -8), UP).add_particles(parts.SPARK_SMALL, (14, -22)),
        draw_pose((19, -10), UP_RIGHT).add_smear((17, -9), (18, 18), (255, 312)),
        draw_pose((20, -10), RIGHT).add_smear((17, -9), (17, 17), (285, 358), 4),
        draw_pose((19, -9), DOWN_RIGHT).add_smear((17, -9), (17, 16), (-25, 42)),
        draw_pose((17, -9), RIGHT),
    ]


def draw_trident() -> list[WeaponFrame]:
    def draw_pose(grip: Point, direction: int, head_distance: int) -> WeaponFrame:
        return draw_pole_weapon(parts.TRIDENT_HEAD, grip, direction, head_distance, 23)

    def add_speed_lines(frame: WeaponFrame, x: int) -> WeaponFrame:
        return frame.add_smear((x, -12), (14, 3), (200, 275), 1).add_smear((x, -6), (14, 3), (160, 85), 1)

    return [
        draw_pose((17, -9), UP, 16), draw_pose((17, -8), UP, 16),
        draw_pose((12, -6), RIGHT, 4).erase_behind_palm(6),
        draw_pose((12, -6), RIGHT, 3).erase_behind_palm(6).add_particles(parts.SPARK_SMALL, (26, -6)),
        draw_pose((20, -8), RIGHT, 1).erase_behind_palm(13),
        add_speed_lines(draw_pose((22, -9), RIGHT, 2), 24).erase_behind_palm(15),
        draw_pose((19, -9), RIGHT, 4).erase_behind_palm(12),
        draw_pose((18, -8), UP_RIGHT, 7),
    ]


def draw_anchor() -> list[WeaponFrame]:
    """The last two attack frames show only the rope, because the anchor is a projectile by then."""
    def draw_pose(grip: Point, direction: int) -> WeaponFrame:
        return draw_rigid_weapon(parts.ANCHOR, grip, direction)

    def draw_rope(curve: str) -> WeaponFrame:
        frame = WeaponFrame()
        for index, pixel in enumerate(get_curve_pixels(curve)):
            frame.body.draw_limb((pixel, pixel), (ROPE[3 if index % 3 else 1],), outline=False)
        return frame

    return [
        draw_pose((17, -5), DOWN), draw_pose((17, -4), DOWN),
        draw_pose((9, -4), DOWN_LEFT), draw_pose((8, -4), DOWN_LEFT),
        draw_pose((23, -5), DOWN_RIGHT).add_smear((18, -8), (14, 13), (140, 70)),
        draw_pose((25, -10), RIGHT).add_smear((18, -9), (15, 13), (100, 30)),
        draw_rope("16,-3 17,-8 21,-10 26,-7 30,-12 34,-10"), draw_rope("16,-3 17,-8 21,-8 25,-6 29,-8 32,-10"),
    ]


def draw_mooring_maul() -> list[WeaponFrame]:
    def draw_pose(grip: Point, direction: int, head_distance: int) -> WeaponFrame:
        return draw_pole_weapon(parts.MAUL_HEAD, grip, direction, head_distance, head_distance + 4)

    return [
        draw_pose((15, -8), UP_RIGHT, 7), draw_pose((15, -7), UP_RIGHT, 7),
        draw_pose((15, -8), UP, 17), draw_pose((15, -9), UP, 19),
        draw_pose((19, -9), UP_RIGHT, 10).add_smear((14, -10), (21, 24), (255, 310), 4),
        draw_pose((20, -8), RIGHT, 7).add_smear((15, -9), (19, 22), (285, 345), 5),
        draw_pose((19, -9), DOWN_RIGHT, 8).add_particles(parts.SPARK_SMALL, (33, 3), (17, 4)),
        draw_pose((18, -8), DOWN_RIGHT, 7),
    ]


def draw_urchin_knuckles() -> list[WeaponFrame]:
    def draw_pose(position: Point, part: Part = parts.KNUCKLES) -> WeaponFrame:
        return WeaponFrame().add_part(part, position)

    extended = parts.KNUCKLES_EXTENDED
    return [
        draw_pose((14, -9)), draw_pose((14, -8)).add_particles(parts.VENOM_DROP, (22, -2)),
        draw_pose((11, -6)), draw_pose((10, -6), extended),
        draw_pose((20, -9)).add_smear((20, -13), (12, 3), (200, 270), 1),
        draw_pose((23, -9), extended).add_smear((22, -4), (14, 3), (160, 90), 1),
        draw_pose((19, -8), extended).add_particles(parts.VENOM_DROP, (33, -14), (32, -4)),
        draw_pose((17, -8)).add_particles(parts.VENOM_DROP, (28, -3)),
    ]


def draw_eel(curve: str, head: Part, spark: Part | None = None) -> WeaponFrame:
    """Draws the whip along `curve`. The first 4 pixels are its handle, and `head` is at the end."""
    frame = WeaponFrame()
    pixels = get_curve_pixels(curve)
    for index, segment in enumerate(zip(pixels, pixels[1:])):
        colours = SHAFT_COLOURS if index < 3 else (BRASS[4], BRASS[2]) if index < 5 else (
            EEL[4], SPARK[1] if index % 4 == 0 else EEL[2])
        frame.body.draw_limb(segment, colours, outline=False)
    frame.add_part(head, pixels[-1])
    return frame.add_particles(spark, add_offset(pixels[-1], (4, -4))) if spark else frame


def draw_eel_whip() -> list[WeaponFrame]:
    head = parts.EEL_HEAD
    reversed_head = head.flip_image_horizontally()
    return [
        draw_eel("14,-7 18,-13 23,-14 24,-8 18,-4 17,1 22,1", head),
        draw_eel("14,-6 18,-12 23,-13 25,-7 19,-4 17,1 22,0", head, parts.SPARK_SMALL),
        draw_eel("12,-5 17,-13 21,-23 15,-32 6,-29 0,-32", reversed_head),
        draw_eel("12,-5 16,-13 20,-24 14,-31 5,-33 -2,-30", reversed_head, parts.SPARK_SMALL),
        draw_eel("19,-7 24,-14 29,-22 25,-31 16,-31", reversed_head).add_smear((12, -18), (18, 18), (240, 285), 2),
        draw_eel("19,-9 24,-11 27,-18 20,-21 21,-27 28,-23", head).add_smear((17, -13), (17, 19), (275, 330), 2),
        draw_eel("16,-8 21,-9 24,-12 25,-9 27,-9", head, parts.SPARK_LARGE),
        draw_eel("16,-7 21,-11 25,-9 22,-3 27,-2", head, parts.SPARK_SMALL),
    ]


def draw_flail(grip: Point, handle_end: Point, chain: str) -> WeaponFrame:
    """Draws the handle from `grip`, and the ball at the end of `chain`, which continues from `handle_end`."""
    frame = WeaponFrame()
    pixels = get_curve_pixels(f"{handle_end[0]},{handle_end[1]} {chain}")
    for index, pixel in enumerate(pixels):
        frame.body.draw_limb((pixel, pixel), (IRON[(5, 4, 2)[index % 3]],), outline=False)
    frame.body.draw_limb((grip, handle_end), SHAFT_COLOURS, outline=False)
    for point in (grip, handle_end):
        frame.body.draw_limb((point, add_offset(point, (0, 1))), (BRASS[4], BRASS[2]), outline=False)
    return frame.add_part(parts.FLAIL_BALL, pixels[-1])


def draw_chain_flail() -> list[WeaponFrame]:
    """The attack loops, so its grip stays on the claw of the lobster's last attack frame."""
    orbit: Sequence[tuple[Point, str, int]] = (
        ((20, -16), "24,-17 29,-15", 0), ((18, -16), "15,-9 9,-1", 90),
        ((17, -17), "14,-29 -2,-31 -16,-23", 195), ((18, -17), "18,-25 13,-33", 280))
    return [
        draw_flail((14, -7), (20, -14), "24,-15 24,-9 24,-4"), draw_flail((14, -6), (20, -13), "24,-14 24,-8 23,-3"),
        draw_flail((12, -5), (17, -13), "21,-12 21,-5 17,1"), draw_flail((12, -5), (17, -13), "22,-13 25,-9 27,-4"),
        *(draw_flail((18, -6), handle_end, chain).add_smear((8, -16), (24, 17), (degrees - 85, degrees - 5))
          for handle_end, chain, degrees in orbit),
    ]


def draw_oar() -> list[WeaponFrame]:
    def draw_pose(grip: Point, direction: int, head_distance: int) -> WeaponFrame:
        return draw_pole_weapon(parts.OAR_BLADE, grip, direction, head_distance, 17)

    drop = parts.WATER_DROP
    return [
        draw_pose((18, -9), UP, 9), draw_pose((18, -8), UP, 9).add_particles(drop, (23, -19)),
        draw_pose((12, -6), LEFT, 12).erase_behind_palm(6),
        draw_pose((11, -6), LEFT, 13).erase_behind_palm(6).add_particles(drop, (-13, 0)),
        draw_pose((17, -9), DOWN_LEFT, 5).add_smear((10, -8), (24, 13), (175, 110)).add_particles(drop, (-4, 4)),
        draw_pose((20, -9), DOWN_RIGHT, 4).add_smear((12, -8), (22, 14), (130, 50), 4)
        .add_particles(drop, (12, 3), (19, 5)),
        draw_pose((19, -9), RIGHT, 1).erase_behind_palm(12).add_smear((13, -8), (21, 13), (85, 15), 4)
        .add_particles(drop, (32, 0), (27, 4), (33, -16)),
        draw_pose((18, -8), UP_RIGHT, 6).add_particles(drop, (33, -11), (31, -5), (24, -27)),
    ]


def main() -> None:
    weapons = {
        "cutlass": draw_cutlass, "trident": draw_trident, "anchor": draw_anchor, "mooring_maul": draw_mooring_maul,
        "urchin_knuckles": draw_urchin_knuckles, "eel_whip": draw_eel_whip, "chain_flail": draw_chain_flail,
        "oar": draw_oar,
    }
    for name, draw_frames in weapons.items():
        # Each function returns 2 idle frames, 2 windup frames and 4 attack frames.
        images = [frame.compose_image() for frame in draw_frames()]
        save_sprite_image(f"{name}_held", make_sheet([images[:2], images[2:4], images[4:]]))


if __name__ == "__main__":
    main()
