"""Extends the claw model with surface patches, decals, cuffs and configurable arms."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PIL import Image

from assets.first_person.claw_model import SEGMENT, Claw, ClawPose, SpikeRow, get_claw_transform
from assets.first_person.relief import Piece, Pixel, Transform, parse_points, rasterise_polygon, smooth_polyline
from assets.lib.pixels import OUTLINE, SHELL, Colour


@dataclass(frozen=True)
class Patch:
    """A region of a piece that uses the six-colour ramp `colours`. `polygon` is clipped to the piece."""

    polygon: str
    colours: Sequence[Colour]
    is_raised: bool = False  # Adds an outline and a bevel.

    def draw_onto_canvas(self, canvas: Image.Image, transform: Transform, levels: dict[Pixel, int]) -> None:
        """`levels` maps each visible pixel of the piece to its ramp index."""
        pixels = rasterise_polygon([transform.map_point_to_screen(point) for point in parse_points(self.polygon)])
        for x, y in pixels & levels.keys():
            level = levels[x, y]
            if self.is_raised:
                level += (x, y - 1) not in pixels or (x - 1, y) not in pixels
                for neighbour in {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} - pixels:
                    if neighbour in levels:
                        canvas.putpixel(neighbour, OUTLINE)
            canvas.putpixel((x, y), self.colours[max(0, min(5, level))])


@dataclass(frozen=True)
class Decal:
    """An unrotated `image`, centred on each of the local `positions` and clipped to the piece."""

    image: Image.Image
    positions: str

    def draw_onto_canvas(self, canvas: Image.Image, transform: Transform, levels: dict[Pixel, int]) -> None:
        width, height = self.image.size
        for x, y in map(transform.map_point_to_screen, parse_points(self.positions)):
            for index, colour in enumerate(self.image.getdata()):
                pixel = (int(x) + index % width - width // 2, int(y) + index // width - height // 2)
                if colour[3] and pixel in levels:
                    canvas.putpixel(pixel, colour)


class DecoratedPiece(Piece):
    """A piece with `decorations` drawn over it in order. `outline` is a point list, or a piece whose shape it uses."""

    def __init__(self, outline: str | Piece, *decorations: Patch | Decal, colours: Sequence[Colour] = tuple(SHELL),
                 bumps: Sequence[str] = (), grooves: Sequence[str] = (), tone: float = 0) -> None:
        if isinstance(outline, str):
            super().__init__(outline, colours, bumps, grooves, tone)
        else:
            self.outline, self.heights = outline.outline, outline.heights
            self.colours, self.tone = colours, tone
            self.bumps = [parse_points(text) for text in bumps]
            self.grooves = [smooth_polyline(parse_points(text), closed=False) for text in grooves]
        self.decorations = decorations

    def draw_onto_canvas(self, canvas: Image.Image, transform: Transform, shadow: int = 3) -> None:
        super().draw_onto_canvas(canvas, transform, shadow)
        polygon = [transform.map_point_to_screen(point) for point in self.outline]
        pixels = {(x, y) for x, y in rasterise_polygon(polygon) if 0 <= x < canvas.width and 0 <= y < canvas.height}
        steps = self.get_marking_steps(transform)
        levels = {pixel: level + steps.get(pixel, 0)
                  for pixel, level in self.get_light_levels(transform, pixels).items()}
        for decoration in self.decorations:
            decoration.draw_onto_canvas(canvas, transform, levels)


@dataclass(frozen=True)
class Limb:
    """A claw and its arm, which repeats `segment`. `cuffs` are drawn last, in the claw's local frame."""

    claw: Claw
    segment: Piece
    segment_rows: Sequence[SpikeRow] = ()
    cuffs: Sequence[Piece] = ()

    def draw_arm(self, canvas: Image.Image, wrist: Transform) -> None:
        """Follows the joint positions of claw_model.draw_arm, which the weapon overlays are masked against."""
        transform, length = wrist, SEGMENT * 0.8
        while transform.y < canvas.height + 12:
            transform = replace(transform, lean=math.copysign(min(abs(transform.lean) * 0.7, 42), transform.lean))
            for row in self.segment_rows:
                row.draw_onto_canvas(canvas, transform)
            self.segment.draw_onto_canvas(canvas, transform)
            x, y = transform.map_point_to_screen((0, -length))
            transform, length = replace(transform, x=x, y=y, scale=min(1.05, transform.scale * 1.13)), SEGMENT

    def draw_onto_canvas(self, canvas: Image.Image, pose: ClawPose) -> None:
        transform = get_claw_transform(canvas, self.claw, pose)
        finger_transform = transform.rotate_about_pivot(self.claw.hinge, pose.gape)
        for rows, row_transform in ((self.claw.finger_rows, finger_transform), (self.claw.hand_rows, transform)):
            for row in rows:
                row.draw_onto_canvas(canvas, row_transform)
        self.claw.finger.draw_onto_canvas(canvas, finger_transform, 0)
        self.claw.hand.draw_onto_canvas(canvas, transform, 0)
        self.draw_arm(canvas, transform)
        for cuff in self.cuffs:
            cuff.draw_onto_canvas(canvas, transform, 0)
