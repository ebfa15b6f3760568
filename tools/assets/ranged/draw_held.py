"""The secondary weapons as overlays on the right-facing lobster: idle in the rear claw, cast at the front claw."""

from collections.abc import Sequence

from PIL import Image

from assets.lib.pixels import make_sheet, save_sprite_image
from assets.lib.sprite_rig import FrameCompositor, Part, Point, add_offset
from assets.player.draw_lobster import ANCHOR, FRAME_SIZE
from assets.ranged import parts
from assets.ranged.parts import shear_columns

Layer = tuple[Part, Point]
Frames = list[Image.Image]
Poses = tuple[Frames, Frames]  # Idle, then cast.


def draw_frame(solids: Sequence[Layer], details: Sequence[Layer] = ()) -> Image.Image:
    """Draws `solids` with outlines, then `details` without. Positions are in pixels from the lobster's feet."""
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    for part, position in solids:
        figure.draw_part(part, position)
    for part, position in details:
        figure.draw_part(part, position, outline=False)
    return figure.image


def draw_idle(*solids: Layer) -> Frames:
    """The second frame is one pixel lower, like the rear claw in the second half of the lobster's idle pose."""
    return [draw_frame([(part, add_offset(position, (0, y))) for part, position in solids]) for y in (0, 1)]


def draw_harpoon_gun() -> Poses:
    gun, head = parts.HARPOON_GUN, parts.HARPOON_HEAD
    return draw_idle((head.rotate_quarter_turns(3), (-14, -32)), (gun.rotate_quarter_turns(3), (-12, -21))), [
        draw_frame([(head, (24, -10)), (gun, (13, -8))]),
        draw_frame([(gun, (10, -8))], [(parts.ROPE_TAUT, (22, -10)), (parts.GLINT_SMALL, (22, -10))]),
        draw_frame([(gun, (12, -8))], [(parts.ROPE_SLACK, (23, -10))]),
        draw_frame([(shear_columns(gun, 3), (9, -8))], [(parts.ROPE_TAUT, (20, -13))]),
    ]


def draw_blunderbuss() -> Poses:
    gun = parts.BLUNDERBUSS
    return draw_idle((gun.rotate_quarter_turns(3).shear_rows(-3), (-12, -20))), [
        draw_frame([(gun, (12, -7))]),
        draw_frame([(gun, (10, -7))], [(parts.FLASH, (25, -8))]),
        draw_frame([(shear_columns(gun, 7), (7, -7))], [(parts.SMOKE, (23, -14))]),
        draw_frame([(shear_columns(gun, 2), (10, -7))], [(parts.SMOKE, (25, -13))]),
    ]


def draw_lighthouse_lens() -> Poses:
    glints = (parts.GLINT_SMALL, parts.GLINT_LARGE, parts.GLINT_SMALL, parts.BEACON)
    return draw_idle((parts.LENS_UPRIGHT, (-12, -17))), [
        draw_frame([(parts.LENS, (12, -8))], [(glint, (24, -9))]) for glint in glints]


def draw_sea_mine() -> Poses:
    mine = parts.MINE
    return draw_idle((mine, (-13, -22))), [
        draw_frame([(mine, (17, -11))]),
        draw_frame([(mine, (18, -14))], [(parts.GLINT_SMALL, (18, -21))]),
        draw_frame([(mine, (20, -7))], [(parts.BEACON, (20, -14))]),
        draw_frame([(mine, (21, -3))]),
    ]


def draw_lantern_turret() -> Poses:
    def get_layers(tripod: Part, x: int, y: int) -> list[Layer]:
        return [(tripod, (x, y + 1)), (parts.LANTERN, (x, y))]

    stowed = parts.LANTERN.flip_image_horizontally()
    return draw_idle((parts.TRIPOD_FOLDED, (-11, -21)), (stowed, (-12, -22))), [
        draw_frame(get_layers(parts.TRIPOD_FOLDED, 19, -10)),
        draw_frame(get_layers(parts.TRIPOD_OPEN, 20, -12)),
        draw_frame(get_layers(parts.TRIPOD_OPEN, 21, -4)),
        draw_frame(get_layers(parts.TRIPOD_OPEN, 21, -5), [(parts.GLINT_SMALL, (20, -8))]),
    ]


def draw_oil_flask() -> Poses:
    flask = parts.FLASK
    frames = [draw_frame([(flask.rotate_quarter_turns(3), (-15, -25))])]
    keyframes = ((0, (1, -32), (205, 262)), (1, (20, -25), (262, 320)), (2, (27, -14), (305, 345)))
    for turns, position, degrees in keyframes:
        figure = FrameCompositor(FRAME_SIZE, ANCHOR)
        figure.draw_smear((0, -10), (25, 22), degrees, 2)
        figure.draw_part(flask.rotate_quarter_turns(turns), position)
        frames.append(figure.image)
    return draw_idle((flask, (-11, -22))), frames


def draw_frost_conch() -> Poses:
    return draw_idle((parts.CONCH.flip_image_horizontally(), (-10, -22))), [
        draw_frame([(parts.CONCH, (12 + x, -10 + y))], [(parts.FROST_PUFFS[index % 2], (23 + index // 2, -10))])
        for index, (x, y) in enumerate(((0, 0), (1, 0), (0, -1), (0, 0)))]


def draw_bilge_pump() -> Poses:
    pump, plunger = parts.PUMP, parts.PLUNGER
    strokes = ((0, 0), (2, 1), (4, 1), (2, 0))  # The plunger's travel, and the index into WATER_SPURTS.
    return draw_idle((plunger.rotate_quarter_turns(3), (-12, -23)), (pump.rotate_quarter_turns(3), (-11, -23))), [
        draw_frame([(plunger, (10 + travel, -8)), (pump, (14 + spurt, -7))],
                   [(parts.WATER_SPURTS[spurt], (28 + spurt, -9))])
        for travel, spurt in strokes]


def main() -> None:
    weapons = {
        "harpoon_gun": draw_harpoon_gun(),
        "blunderbuss": draw_blunderbuss(),
        "lighthouse_lens": draw_lighthouse_lens(),
        "sea_mine": draw_sea_mine(),
        "lantern_turret": draw_lantern_turret(),
        "oil_flask": draw_oil_flask(),
        "frost_conch": draw_frost_conch(),
        "bilge_pump": draw_bilge_pump(),
    }
    for name, poses in weapons.items():
        save_sprite_image(f"{name}_held", make_sheet(poses))


if __name__ == "__main__":
    main()
