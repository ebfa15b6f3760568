"""Noise, stone layouts and shading for seamless textures."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from PIL import Image

from assets.lib.pixels import STONE, Colour, paste_image
from assets.lib.prop_grids import LEGEND, parse_prop_grid

TEXTURE_SIZE = 128
FACE_HEIGHT = 24

Point = tuple[int, int]
Layout = dict[Point, int]  # The ID of the stone that covers each pixel.


def mix_colours(first: Colour, second: Colour, fraction: float) -> Colour:
    red, green, blue = (round(first[i] + (second[i] - first[i]) * fraction) for i in range(3))
    return (red, green, blue, 255)


def sample_stone_ramp(level: float) -> Colour:
    """Interpolates the STONE ramp at `level`, quantised to eighths."""
    index, eighths = divmod(round(level * 8), 8)
    return mix_colours(STONE[index], STONE[index + 1], eighths / 8)


def make_noise(random: Random, cell_width: int, cell_height: int) -> Callable[[int, int], float]:
    """Returns a smooth noise function with values from 0 to 1 and a period of TEXTURE_SIZE pixels."""
    columns, rows = TEXTURE_SIZE // cell_width, TEXTURE_SIZE // cell_height
    values = [[random.random() for _ in range(columns)] for _ in range(rows)]

    def sample_noise(x: int, y: int) -> float:
        (column, across), (row, down) = divmod(x, cell_width), divmod(y, cell_height)
        u, v = across / cell_width, down / cell_height
        return sum(values[(row + j) % rows][(column + i) % columns] * (u if i else 1 - u) * (v if j else 1 - v)
                   for i in (0, 1) for j in (0, 1))
    return sample_noise


def make_slab_layout(random: Random, sizes: Sequence[Point]) -> Layout:
    """Packs rectangles, sized in cells of 8 pixels, so that they wrap on both axes."""
    count = TEXTURE_SIZE // 8
    layout: Layout = {}
    for stone_id in range(count * count):
        row, column = divmod(stone_id, count)
        column = (column + row * 5) % count
        for width, height in [*random.sample(sizes, len(sizes)), (2, 1), (1, 2), (1, 1)]:
            cells = [((column + i) % count, (row + j) % count) for i in range(width) for j in range(height)]
            if not any(cell in layout for cell in cells):
                layout.update(dict.fromkeys(cells, stone_id))
                break
    return {(x, y): layout[x // 8, y // 8] for y in range(TEXTURE_SIZE) for x in range(TEXTURE_SIZE)}


def make_pebble_layout(random: Random, columns: int, rows: int, jitter: float) -> Layout:
    """Returns a Voronoi layout whose seeds are jittered around staggered rows."""
    width, height = TEXTURE_SIZE / columns, TEXTURE_SIZE / rows
    centres = {(i, j): (i + j % 2 / 2 + random.uniform(-jitter, jitter), j + random.uniform(-jitter, jitter) * 0.6)
               for j in range(rows) for i in range(columns)}

    def find_nearest_seed(x: float, y: float) -> int:
        def get_distance(cell: Point) -> float:
            across, down = centres[cell[0] % columns, cell[1] % rows]
            across += cell[0] // columns * columns
            down += cell[1] // rows * rows
            return abs(across - x) ** 3 + abs(down - y) ** 3
        i, j = min(((int(x) + i, int(y) + j) for i in range(-2, 2) for j in range(-1, 3)), key=get_distance)
        return j % rows * columns + i % columns
    return {(x, y): find_nearest_seed(x / width, y / height) for y in range(TEXTURE_SIZE) for x in range(TEXTURE_SIZE)}


def make_block_row_layout(random: Random, rows: int, height: int, lengths: Sequence[int]) -> Layout:
    """Returns a layout of rows of blocks, each row with its own offset."""
    layout: Layout = {}
    for row in range(rows):
        offset, start = random.randrange(TEXTURE_SIZE), 0
        while start < TEXTURE_SIZE:
            length = random.choice(lengths)
            if TEXTURE_SIZE - start - length < min(lengths):
                length = TEXTURE_SIZE - start
            for x in range(start, start + length):
                layout.update({((x + offset) % TEXTURE_SIZE, row * height + y): row * TEXTURE_SIZE + start
                               for y in range(height)})
            start += length
    return layout


def find_joints(layout: Layout, rounded: bool = True) -> set[Point]:
    """Returns the mortar pixels: the right and bottom edge of each stone, and its corners if `rounded`."""
    height = len(layout) // TEXTURE_SIZE
    edges = {(x, y) for (x, y), stone_id in layout.items()
             if stone_id != layout[(x + 1) % TEXTURE_SIZE, y] or stone_id != layout[x, (y + 1) % height]}
    if not rounded:
        return edges
    return edges | {(x, y) for x, y in layout
                    if any(((x + step) % TEXTURE_SIZE, y) in edges for step in (-1, 1))
                    and any((x, (y + step) % height) in edges for step in (-1, 1)) and (x * 7 + y * 3) % 5 < 3}


def shade_stones(random: Random, layout: Layout, mortar: set[Point], tones: Callable[[int], float], joint: float,
                 relief: float) -> Image.Image:
    """Shades stones with a worn highlight on top, a shadow below and patches of flaking."""
    height = len(layout) // TEXTURE_SIZE
    levels = {stone_id: tones(stone_id) for stone_id in sorted(set(layout.values()))}
    wear, broad, fine = make_noise(random, 8, 4), make_noise(random, 16, 8), make_noise(random, 4, 2)
    image = Image.new("RGBA", (TEXTURE_SIZE, height))
    for (x, y), stone_id in sorted(layout.items()):
        level = levels[stone_id]
        flaking = broad(x + stone_id * 5, y + stone_id * 3) * 0.7 + fine(x, y) * 0.3
        if (x, y) in mortar:
            level = joint + (0.25 if wear(x, y) > 0.6 else 0)
        elif (x, (y - 1) % height) in mortar:
            level += relief * (1 if wear(x, y) > 0.5 else 0.45)
        elif ((x - 1) % TEXTURE_SIZE, y) in mortar:
            level += relief * 0.3
        elif (x, (y + 1) % height) in mortar:
            level -= relief * 0.45
        elif flaking > 0.66:
            level += 0.125
        elif flaking < 0.33:
            level -= 0.125
        elif random.random() < 0.012:
            level -= 0.375
        image.putpixel((x, y), sample_stone_ramp(level))
    return image


def make_cracks(random: Random, layout: Layout, mortar: set[Point], count: int) -> set[Point]:
    """Returns the pixels of thin cracks that descend from the top edges of stones."""
    height = len(layout) // TEXTURE_SIZE
    cracks: set[Point] = set()
    for x, y in random.sample(sorted(mortar), count):
        drift = random.choice((-1, 1))
        for _ in range(random.randint(3, 9)):
            x, y = (x + random.choice((0, drift, drift, -drift))) % TEXTURE_SIZE, (y + 1) % height
            if (x, y) in mortar:
                break
            cracks.add((x, y))
    return cracks


def darken_pixels(image: Image.Image, points: set[Point], fraction: float) -> None:
    for point in points:
        image.putpixel(point, mix_colours(image.getpixel(point), STONE[1], fraction))


def list_pixels(height: int = TEXTURE_SIZE) -> list[Point]:
    return [(x, y) for y in range(height) for x in range(TEXTURE_SIZE)]


def sample_ramp(colours: Sequence[Colour], level: float) -> Colour:
    """Interpolates `colours` at `level`, quantised to eighths."""
    index, eighths = divmod(max(0, min(round(level * 8), len(colours) * 8 - 9)), 8)
    return mix_colours(colours[index], colours[index + 1], eighths / 8)


def render_texture(get_colour: Callable[[int, int], Colour], height: int = TEXTURE_SIZE) -> Image.Image:
    image = Image.new("RGBA", (TEXTURE_SIZE, height))
    for x, y in list_pixels(height):
        image.putpixel((x, y), get_colour(x, y))
    return image


def remap_ramp(image: Image.Image, colours: Sequence[Colour]) -> Image.Image:
    """Maps each pixel of `image` from the STONE ramp to the same level in `colours`."""
    levels = {green: index + (green - low[1]) / (high[1] - low[1])
              for index, (low, high) in enumerate(zip(STONE, STONE[1:])) for green in range(low[1], high[1] + 1)}
    return render_texture(lambda x, y: sample_ramp(colours, levels[image.getpixel((x, y))[1]]), image.height)


def tint_pixels(image: Image.Image, points: Iterable[Point], colour: Colour, fraction: float) -> None:
    for x, y in points:
        point = (x % TEXTURE_SIZE, y % image.height)
        image.putpixel(point, mix_colours(image.getpixel(point), colour, fraction))


def scatter_parts(random: Random, image: Image.Image, parts: Sequence[Image.Image], spacing: int) -> None:
    """Pastes one of `parts` at a random position in each cell of a staggered grid, wrapping horizontally."""
    for top in range(0, TEXTURE_SIZE, spacing):
        for left in range(top // 2 % spacing, TEXTURE_SIZE, spacing):
            part = random.choice(parts)
            x, y = left + random.randrange(spacing - part.width), top + random.randrange(spacing - part.height)
            paste_image(image, part, x, y)
            paste_image(image, part, x - TEXTURE_SIZE, y)


def parse_ramp_grid(text: str, colours: Sequence[Colour]) -> Image.Image:
    """Parses a grid whose digits are indices into `colours`."""
    image = Image.new("RGBA", parse_prop_grid(text).size)
    for y, row in enumerate(text.split()):
        for x, key in enumerate(row):
            if key != ".":
                image.putpixel((x, y), colours[int(key)] if key.isdigit() else LEGEND[key])
    return image
