"""Defines the shapes of the two claws and their arms, and draws a claw in a given pose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PIL import Image

from assets.first_person.relief import Piece, Transform, Vector, parse_points
from assets.lib.pixels import BONE

IVORY = [BONE[0], BONE[1], BONE[1], BONE[2], BONE[3], BONE[3]]
MOLAR = Piece("-4,-5 -4,3 -2,5.5 2,5.5 4,3 4,-5", IVORY, tone=0.25)
FANG = Piece("-4,-4 -4,1 0,7.5 0,7.5 4,1 4,-4", IVORY, tone=0.35)
SPINE = Piece("-4,-4 -3.5,1 0,9 0,9 3.5,1 4,-4", tone=0.15)
WRIST = Piece("-9,-19 -14,-11 -15,-2 -12,5 -4,2 4,2 12,5 15,-2 14,-11 9,-19",
              bumps=("-6,-12 3,-14 9,-9", "-8,-6 7,-4", "0,-7"), tone=-0.06)
FOREARM = Piece("-10,-26 -13,-14 -14,-2 -11,4 0,1 11,4 14,-2 13,-14 10,-26",
                bumps=("-5,-14 3,-18 8,-11", "-6,-7 5,-6 0,-12"), tone=-0.1)
SEGMENT = 19  # The length of arm that each piece adds.


@dataclass(frozen=True)
class SpikeRow:
    """Teeth or spines along an edge, all pointing in about the same direction."""

    piece: Piece
    roots: str
    leans: Sequence[float]
    sizes: Sequence[float]

    def draw_onto_canvas(self, canvas: Image.Image, transform: Transform) -> None:
        for root, lean, size in zip(parse_points(self.roots), self.leans, self.sizes, strict=True):
            self.piece.draw_onto_canvas(
                canvas,
                Transform(*transform.map_point_to_screen(root), transform.lean + lean, transform.scale * size,
                          transform.side), 0)


@dataclass(frozen=True)
class Claw:
    side: int
    hand: Piece  # The palm and the fixed finger.
    hand_rows: Sequence[SpikeRow]
    finger: Piece
    finger_rows: Sequence[SpikeRow]
    hinge: Vector


CRUSHER = Claw(
    side=1,
    hand=Piece("-8,-3 -18,5 -24,19 -24,33 -20,42 -11,43 -2,44 5,49 8,58 7,68 2,78 -5,87 -5,87 9,84 21,73 28,56 29,36 "
               "25,17 17,4 8,-3",
               bumps=("-14,12 -9,7 4,6 9,10 -18,22 0,14 14,30 10,38 -3,36 19,62 12,76 15,56 -10,19 6,20 22,44",
                      "-5,11 12,17 -16,31 4,31 16,68 13,47 -7,30", "18,23 21,34 20,53 7,26", "14,39"),
               grooves=("-22,32 -19,35 -15,37 -10,37 -6,38 -2,40", "-12,3 -8,5 -4,6 0,6 4,6 8,5 12,3")),
    hand_rows=(SpikeRow(MOLAR, "4,75 7,67 7,59 4,50", (105, 95, 85, 55), (0.65, 0.85, 1.1, 0.9)),
               SpikeRow(SPINE, "-22,27 -21,17 -17,8", (65, 80, 95), (0.9, 0.85, 0.7)),
               SpikeRow(SPINE, "21,69 26,56 27,43 26,30", (-30, -45, -55, -65), (0.75, 0.9, 0.95, 0.85))),
    finger=Piece("-21,34 -27,45 -27,60 -21,74 -12,82 -2,85 -2,85 -9,76 -12,66 -11,56 -7,46 -7,36",
                 bumps=("-16,50 -17,70 -21,47", "-20,64 -15,57", "-21,55")),
    finger_rows=(SpikeRow(MOLAR, "-10,72 -12,64 -10,54", (-115, -95, -75), (0.65, 0.85, 1.05)),),
    hinge=(-14, 40))

PINCER = Claw(
    side=-1,
    hand=Piece("-7,-3 -16,5 -20,17 -20,30 -17,39 -8,40 -1,41 4,48 6,60 5,72 2,83 -4,93 -4,93 9,88 19,75 24,57 25,36 "
               "22,16 15,4 7,-3",
               bumps=("-11,12 -6,8 4,8 8,13 -14,22 0,17 -3,32 13,64 10,78 11,54 5,22",
                      "-5,13 -12,28 3,29 14,70 12,46 -8,21 7,16", "15,22 18,34 17,57", "9,37"),
               grooves=("-17,30 -14,33 -10,34 -6,35 -2,37", "-10,3 -6,5 -2,6 2,6 6,5 10,3")),
    hand_rows=(SpikeRow(FANG, "3,82 5,76 6,69 6,62 5,55 4,48", (115, 108, 100, 95, 85, 70),
                        (0.65, 0.8, 1, 0.85, 1.05, 0.85)),
               SpikeRow(SPINE, "-18,26 -17,17 -14,8", (60, 70, 85), (1, 0.9, 0.75)),
               SpikeRow(SPINE, "18,71 22,58 23,45 23,32", (-25, -35, -45, -55), (0.7, 0.85, 0.9, 0.8))),
    finger=Piece("-17,32 -23,43 -23,60 -19,75 -11,86 -1,92 -1,92 -6,83 -9,73 -9,60 -7,49 -4,41 -6,33",
                 bumps=("-13,48 -13,72 -15,64", "-15,55 -12,78")),
    finger_rows=(SpikeRow(FANG, "-8,79 -10,72 -10,65 -9,58 -8,51", (-112, -102, -92, -85, -80),
                          (0.7, 0.9, 1, 0.85, 0.9)),),
    hinge=(-11, 38))


@dataclass(frozen=True)
class ClawPose:
    """A pose for either claw. `out` is the wrist's distance from the centre of the view, and `y` is its row."""

    out: float
    y: float
    lean: float
    gape: float
    scale: float = 0.86

    def add_offset(self, out: float, y: float, lean: float = 0, gape: float = 0) -> "ClawPose":
        return replace(self, out=self.out + out, y=self.y + y, lean=self.lean + lean, gape=self.gape + gape)


def get_claw_transform(canvas: Image.Image, claw: Claw, pose: ClawPose) -> Transform:
    return Transform(canvas.width / 2 + pose.out * claw.side, pose.y, pose.lean, pose.scale, claw.side)


def draw_arm(canvas: Image.Image, wrist: Transform) -> None:
    """Draws segments from `wrist`, curving down and scaling up, until they pass the bottom edge of `canvas`."""
    transform, piece = wrist, WRIST
    while transform.y < canvas.height + 12:
        transform = replace(transform, lean=math.copysign(min(abs(transform.lean) * 0.7, 42), transform.lean))
        SpikeRow(SPINE, "-13,-6 13,-7", (55, -55), (0.8, 0.7)).draw_onto_canvas(canvas, transform)
        piece.draw_onto_canvas(canvas, transform)
        x, y = transform.map_point_to_screen((0, -SEGMENT * (0.8 if piece is WRIST else 1)))
        transform, piece = replace(transform, x=x, y=y, scale=min(1.05, transform.scale * 1.13)), FOREARM


def draw_claw(canvas: Image.Image, claw: Claw, pose: ClawPose) -> None:
    transform = get_claw_transform(canvas, claw, pose)
    swung = transform.rotate_about_pivot(claw.hinge, pose.gape)
    for row in claw.finger_rows:
        row.draw_onto_canvas(canvas, swung)
    for row in claw.hand_rows:
        row.draw_onto_canvas(canvas, transform)
    claw.finger.draw_onto_canvas(canvas, swung, 0)
    claw.hand.draw_onto_canvas(canvas, transform, 0)
    draw_arm(canvas, transform)
