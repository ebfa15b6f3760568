"""Renders 3D surfaces as pixel art with the lighting, ramps and outline of the first-person claws.

Model space has x to the right, y up and z away from the camera. One unit is about one pixel at scale 1.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from PIL import Image

from assets.first_person.relief import BOUNCE, GLINT, LIGHT, NEIGHBOUR_OFFSETS, Pixel, Vector, parse_points
from assets.lib.pixels import OUTLINE, Colour, add_outline

Vector3 = tuple[float, float, float]
Pattern = Callable[[float, float, float], int]  # Maps a position in model space to a ramp index offset.

SAMPLE_SPACING = 0.42
CAMERA_DISTANCE = 190
OUTLINE_DEPTH = 3.5  # The minimum depth difference between adjacent pixels that is drawn as an outline.


@dataclass(frozen=True)
class Material:
    """Six `colours` from dark to light. `brightness` is added to the diffuse term."""

    colours: Sequence[Colour]
    brightness: float = 0
    is_glossy: bool = True
    is_lit: bool = True  # If false, `pattern` alone selects the colour.
    pattern: Pattern = lambda x, y, z: 0

    def get_colour(self, normal: Vector3, offset: int, pixel: Pixel) -> Colour:
        """Shades `pixel`. `normal` is in camera space, and `offset` is added to the ramp index."""
        level = 0
        if self.is_lit:
            diffuse, glint, bounce = (normal[0] * x - normal[1] * y - normal[2] * z
                                      for x, y, z in (LIGHT, GLINT, BOUNCE))
            diffuse += self.brightness + 0.03 * (sum(pixel) % 2 - 0.5)
            level = sum(diffuse > threshold for threshold in (-0.02, 0.36, 0.70, 0.91))
            if self.is_glossy and glint > 0.972:
                level = 5
            elif level < 2 and bounce > 0.85:
                level += 1
        return self.colours[max(0, min(len(self.colours) - 1, level + offset))]


@dataclass(frozen=True)
class Transform3d:
    """Scales, then rotates by `roll`, `pitch` (up) and `yaw` (right) in degrees, then translates by `origin`."""

    origin: Vector3 = (0, 0, 0)
    yaw: float = 0
    pitch: float = 0
    roll: float = 0
    scale: Vector3 = (1, 1, 1)

    def make_mapper(self, is_normal: bool = False) -> Callable[[Vector3], Vector3]:
        """Returns a function that transforms points, or unnormalised normals if `is_normal`."""
        columns = []
        for axis, factor in enumerate(self.scale):
            column = [(1 / factor if is_normal else factor) * (index == axis) for index in range(3)]
            for first, second, degrees in ((1, 0, self.roll), (2, 1, self.pitch), (2, 0, self.yaw)):
                sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
                column[first], column[second] = (column[first] * cosine - column[second] * sine,
                                                 column[first] * sine + column[second] * cosine)
            columns.append(column)
        (xx, xy, xz), (yx, yy, yz), (zx, zy, zz) = columns
        x, y, z = (0, 0, 0) if is_normal else self.origin
        return lambda point: (x + xx * point[0] + yx * point[1] + zx * point[2],
                              y + xy * point[0] + yy * point[1] + zy * point[2],
                              z + xz * point[0] + yz * point[1] + zz * point[2])


@dataclass(frozen=True)
class Solid:
    """A surface, as (position, normal) samples that are less than one pixel apart."""

    material: Material
    samples: Sequence[tuple[Vector3, Vector3]]

    def apply_transform(self, transform: Transform3d) -> "Solid":
        map_point, map_normal = transform.make_mapper(), transform.make_mapper(is_normal=True)
        return Solid(self.material, [(map_point(point), map_normal(normal)) for point, normal in self.samples])


@dataclass(frozen=True)
class ViewPose:
    """The pixel at which a model's origin is drawn, and the model's orientation in degrees."""

    x: float
    y: float
    yaw: float = 0
    pitch: float = 0
    roll: float = 0
    scale: float = 1

    def add_offset(self, x: float, y: float, pitch: float = 0, roll: float = 0) -> "ViewPose":
        return replace(self, x=self.x + x, y=self.y + y, pitch=self.pitch + pitch, roll=self.roll + roll)

    def get_rotation(self) -> Transform3d:
        return Transform3d(yaw=self.yaw, pitch=self.pitch, roll=self.roll)

    def project_rotated_point(self, point: Vector3) -> Vector:
        factor = self.scale * CAMERA_DISTANCE / (CAMERA_DISTANCE + point[2])
        return (self.x + point[0] * factor, self.y - point[1] * factor)

    def project_model_point(self, point: Vector3) -> Vector:
        return self.project_rotated_point(self.get_rotation().make_mapper()(point))


def normalise_vector(vector: Vector3) -> Vector3:
    length = math.hypot(*vector) or 1
    return (vector[0] / length, vector[1] / length, vector[2] / length)


def make_lathe(material: Material, profile: str | Sequence[Vector], transform: Transform3d = Transform3d()) -> Solid:
    """Revolves `profile`, a polyline of (radius, z) points with increasing z on its outside, about the z axis."""
    points = parse_points(profile) if isinstance(profile, str) else profile
    samples = []
    for (start_radius, start_z), (end_radius, end_z) in zip(points, points[1:]):
        rise, run = end_radius - start_radius, end_z - start_z
        ring_count = math.ceil(math.hypot(rise, run) / SAMPLE_SPACING)
        for ring in range(ring_count):
            radius, z = start_radius + rise * ring / ring_count, start_z + run * ring / ring_count
            sample_count = math.ceil(math.tau * radius / SAMPLE_SPACING) + 1
            for index in range(sample_count):
                sine, cosine = math.sin(math.tau * index / sample_count), math.cos(math.tau * index / sample_count)
                samples.append(((radius * cosine, radius * sine, z), (run * cosine, run * sine, -rise)))
    return Solid(material, samples).apply_transform(transform)


def make_sphere(material: Material, radius: float, centre: Vector3 = (0, 0, 0)) -> Solid:
    profile = [(radius * math.sin(math.pi * index / 40), -radius * math.cos(math.pi * index / 40))
               for index in range(41)]
    return make_lathe(material, profile, Transform3d(centre))


def make_ring(material: Material, radius: float, thickness: float, transform: Transform3d) -> Solid:
    """Returns a torus about the z axis. `thickness` is the radius of its cross-section."""
    profile = [(radius + thickness * math.cos(math.tau * index / 12), thickness * math.sin(math.tau * index / 12))
               for index in range(13)]
    return make_lathe(material, profile, transform)


def make_tube(material: Material, *nodes: tuple[float, float, float, float]) -> Solid:
    """Joins `nodes`, each (x, y, z, radius), with truncated cones and spherical joints."""
    samples = [sample for x, y, z, radius in nodes for sample in make_sphere(material, radius, (x, y, z)).samples]
    for start, end in zip(nodes, nodes[1:]):
        x, y, z = (end[axis] - start[axis] for axis in range(3))
        transform = Transform3d(start[:3], math.degrees(math.atan2(x, z)),
                                math.degrees(math.atan2(y, math.hypot(x, z))))
        samples += make_lathe(material, [(start[3], 0), (end[3], math.hypot(x, y, z))], transform).samples
    return Solid(material, samples)


def render_solids(size: Pixel, solids: Sequence[Solid], pose: ViewPose) -> Image.Image:
    """Draws `solids` with a depth buffer, outlines at depth discontinuities and contact shadows."""
    rotate = pose.get_rotation().make_mapper()
    fragments: dict[Pixel, tuple[float, int, Vector3, Vector3]] = {}
    for solid_index, solid in enumerate(solids):
        for point, normal in solid.samples:
            rotated = rotate(point)
            x, y = pose.project_rotated_point(rotated)
            pixel = (int(x), int(y))
            if pixel not in fragments or rotated[2] < fragments[pixel][0]:
                fragments[pixel] = (rotated[2], solid_index, point, normal)

    def is_occluder(pixel: Pixel, solid_index: int, max_depth: float) -> bool:
        return pixel in fragments and fragments[pixel][1] != solid_index and fragments[pixel][0] < max_depth

    image = Image.new("RGBA", size)
    for (x, y), (depth, solid_index, point, normal) in fragments.items():
        if not (0 <= x < size[0] and 0 <= y < size[1]):
            continue
        material = solids[solid_index].material
        if any(is_occluder((x + i, y + j), solid_index, depth - OUTLINE_DEPTH) for i, j in NEIGHBOUR_OFFSETS):
            colour = OUTLINE if material.is_lit else material.colours[0]
        else:
            shadow = material.is_lit and is_occluder((x, y - 1), solid_index, depth - 0.3)
            colour = material.get_colour(normalise_vector(rotate(normal)), material.pattern(*point) - shadow, (x, y))
        image.putpixel((x, y), colour)
    return add_outline(image)
