"""The keyframes of [sprite.lobster], independent of the body, for playable creatures that have their own rig."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

from PIL import Image, ImageOps

from assets.lib.pixels import make_sheet
from assets.lib.sprite_rig import Point


class Eyes(Enum):
    OPEN = auto()
    SHUT = auto()
    FIERCE = auto()
    WIDE = auto()


class Claw(Enum):
    REST = auto()
    OPEN = auto()
    SHUT = auto()
    GUARD = auto()


class HeldItem(Enum):
    SMALL_SPARK = auto()
    LARGE_SPARK = auto()
    UPRIGHT_FLASK = auto()
    TILTED_FLASK = auto()


@dataclass(frozen=True)
class Keyframe:
    """One standing frame. Offsets are in pixels from the rest pose.

    `claw_offset` follows the lobster's front claw, because the game draws weapons over that position. `flex` raises the
    tail or the knees, and `sway` moves the antennae or the eye stalks.
    """

    body_offset: Point = (0, 0)
    head_offset: Point = (0, 0)
    claw_offset: Point = (0, 0)
    rear_claw_offset: Point = (0, 0)
    claw: Claw = Claw.REST
    eyes: Eyes = Eyes.OPEN
    is_mouth_open: bool = False
    is_rear_view: bool = False
    flex: int = 0
    sway: int = 0
    walk_phase: int | None = None
    held_item: HeldItem | None = None
    smear_degrees: tuple[int, int] | None = None


@dataclass(frozen=True)
class Rig:
    """The functions that draw one creature."""

    draw_standing_frame: Callable[[Keyframe], Image.Image]
    draw_roll_frame: Callable[[int, int], Image.Image]  # (quarter_turns, height)
    draw_dash_frame: Callable[[int], Image.Image]  # (phase)
    draw_corpse_frame: Callable[[int, int], Image.Image]  # (height, twitch)


IDLE = (
    Keyframe(),
    Keyframe(head_offset=(0, 1), flex=1),
    Keyframe(head_offset=(0, 1), flex=1, sway=1, claw_offset=(0, 1), rear_claw_offset=(0, 1)),
    Keyframe(sway=1, claw_offset=(0, 1), rear_claw_offset=(0, 1)),
)
WALK = tuple(
    Keyframe(body_offset=(0, bob), head_offset=(1, 0), walk_phase=phase, sway=sway, flex=swing,
             claw_offset=(swing, -sway), rear_claw_offset=(-swing, -sway))
    for phase, (bob, swing, sway) in enumerate(((0, 1, 0), (-1, 1, -1), (-1, 0, -1), (0, -1, 0), (-1, -1, -1),
                                                (-1, 0, -1)))
)
CROUCHED = Keyframe(body_offset=(-2, 1), head_offset=(-1, 1), eyes=Eyes.FIERCE, claw=Claw.OPEN, claw_offset=(-1, 0),
                    rear_claw_offset=(-1, -2), flex=2)
WINDUP = (
    replace(CROUCHED, sway=-1),
    replace(CROUCHED, flex=3, held_item=HeldItem.SMALL_SPARK),
    replace(CROUCHED, sway=-1, claw_offset=(-2, 0), held_item=HeldItem.LARGE_SPARK),
    replace(CROUCHED, flex=3, claw_offset=(-2, 0)),
)
ATTACK = (
    Keyframe(body_offset=(1, 0), head_offset=(2, 0), eyes=Eyes.FIERCE, is_mouth_open=True, sway=-2, claw=Claw.OPEN,
             claw_offset=(4, 0)),
    Keyframe(body_offset=(2, 0), head_offset=(2, 1), eyes=Eyes.FIERCE, sway=-1, flex=2, claw=Claw.SHUT,
             claw_offset=(5, -1), rear_claw_offset=(-2, -1), held_item=HeldItem.LARGE_SPARK),
    Keyframe(body_offset=(1, 0), head_offset=(1, 0), eyes=Eyes.FIERCE, sway=2, flex=1, claw=Claw.SHUT,
             claw_offset=(2, 0)),
)
CAST = (
    Keyframe(head_offset=(1, 0), eyes=Eyes.FIERCE, claw=Claw.OPEN, claw_offset=(3, 0), held_item=HeldItem.SMALL_SPARK),
    Keyframe(body_offset=(-2, 0), head_offset=(-2, 0), eyes=Eyes.SHUT, is_mouth_open=True, sway=2, flex=2,
             claw=Claw.SHUT, claw_offset=(1, -1), rear_claw_offset=(-2, -3), held_item=HeldItem.LARGE_SPARK),
    Keyframe(head_offset=(-1, 0), sway=1, claw_offset=(1, -1)),
)
ROLL_START = Keyframe(body_offset=(0, 2), head_offset=(2, 3), eyes=Eyes.SHUT, flex=3, sway=-2, claw=Claw.SHUT,
                      claw_offset=(-2, 0), rear_claw_offset=(2, 0))
ROLL_END = Keyframe(body_offset=(0, 1), head_offset=(1, 2), sway=2, claw_offset=(0, 1))
SPIN = Keyframe(body_offset=(0, -1), eyes=Eyes.FIERCE, is_mouth_open=True, sway=-2, flex=2, claw_offset=(4, -1),
                rear_claw_offset=(-4, -1))
BRACED = Keyframe(body_offset=(0, 1), head_offset=(-1, 1), eyes=Eyes.FIERCE, claw=Claw.GUARD)
SWALLOWING = Keyframe(head_offset=(-2, 0), eyes=Eyes.SHUT, is_mouth_open=True, sway=-1, claw_offset=(0, 1),
                      held_item=HeldItem.TILTED_FLASK)
DRINK = (
    Keyframe(claw_offset=(-1, 1), held_item=HeldItem.UPRIGHT_FLASK),
    SWALLOWING,
    replace(SWALLOWING, head_offset=(-2, -1), flex=2),
    replace(SWALLOWING, flex=1),
)
STRUCK = Keyframe(body_offset=(-2, -1), head_offset=(-3, 0), eyes=Eyes.WIDE, is_mouth_open=True, sway=3, flex=2,
                  claw=Claw.OPEN, rear_claw_offset=(-2, -4))
HURT = (STRUCK, Keyframe(body_offset=(-1, 0), head_offset=(-1, 1), eyes=Eyes.SHUT, is_mouth_open=True, sway=-1))


def draw_spin_frames(rig: Rig) -> list[Image.Image]:
    draw_frame = rig.draw_standing_frame
    foreshortened = replace(SPIN, claw_offset=(-2, 3), rear_claw_offset=(0, -3))
    return [
        draw_frame(replace(SPIN, smear_degrees=(-150, -10))),
        ImageOps.mirror(draw_frame(replace(foreshortened, smear_degrees=(220, 80)))),
        ImageOps.mirror(draw_frame(replace(SPIN, is_rear_view=True, smear_degrees=(150, 10)))),
        draw_frame(replace(foreshortened, is_rear_view=True, smear_degrees=(120, 250))),
    ]


def draw_creature_sheet(rig: Rig) -> Image.Image:
    """Returns a sheet with the rows and frame counts of [sprite.lobster]."""
    def draw_frames(*keyframes: Keyframe) -> list[Image.Image]:
        return [rig.draw_standing_frame(keyframe) for keyframe in keyframes]

    airborne = [rig.draw_roll_frame(turns, height) for turns, height in ((1, 2), (2, 4), (3, 3), (0, 0))]
    corpses = [rig.draw_corpse_frame(height, twitch) for height, twitch in ((7, 2), (0, -2), (2, 1), (0, 0))]
    return make_sheet([
        draw_frames(*IDLE),
        draw_frames(*WALK),
        draw_frames(*WINDUP),
        draw_frames(*ATTACK),
        draw_frames(*CAST),
        draw_frames(ROLL_START) + airborne + draw_frames(ROLL_END),
        [rig.draw_dash_frame(phase) for phase in (0, 1)],
        draw_spin_frames(rig),
        draw_frames(BRACED, replace(BRACED, flex=1, sway=-1)),
        draw_frames(*DRINK),
        draw_frames(*HURT),
        draw_frames(STRUCK, replace(STRUCK, body_offset=(-2, -4), head_offset=(-4, 0), walk_phase=3)) + corpses,
    ])
