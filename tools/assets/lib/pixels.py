"""The palette, and the image operations that all generators share."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image

Colour = tuple[int, int, int, int]

DATA_DIRECTORY = Path(__file__).resolve().parents[3] / "data"
TRANSPARENT: Colour = (0, 0, 0, 0)
GLOW_ALPHA = 254  # The game draws pixels with this alpha at full brightness, ignoring lighting.


def parse_colour(code: str) -> Colour:
    return (int(code[0:2], 16), int(code[2:4], 16), int(code[4:6], 16), 255)


def parse_ramp(codes: str) -> list[Colour]:
    return [parse_colour(code) for code in codes.split()]


def make_emissive_colour(colour: Colour) -> Colour:
    return (colour[0], colour[1], colour[2], GLOW_ALPHA)


OUTLINE = parse_colour("0b0a16")
STONE = parse_ramp("141a2b 1e2c3f 2b4452 3d6068 588483 82aba0 b9d6c2")
SHELL = parse_ramp("3d1028 7a1a32 bd2a35 ea5038 ff8a54 ffc08a")
BONE = parse_ramp("5c5566 948a8c cfc3ac f7efd6")
WOOD = parse_ramp("2e1c24 54322e 84523a b57d4a")
FIRE = parse_ramp("f2a33a ffd95e fffbe8")
MOSS = parse_ramp("23493c 3f7546 7aa654")
WATER = parse_ramp("1c4f7c 2f93b0 7ff0e0")


def parse_grid(text: str, legend: Mapping[str, Colour]) -> Image.Image:
    """Converts `text` to an image, one character per pixel, through `legend`. "." is a transparent pixel."""
    rows = text.split()
    image = Image.new("RGBA", (max(len(row) for row in rows), len(rows)), TRANSPARENT)
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character != ".":
                image.putpixel((x, y), legend[character])
    return image


def paste_image(canvas: Image.Image, part: Image.Image, x: int, y: int) -> None:
    """Copies the non-transparent pixels of `part` without blending, which preserves GLOW_ALPHA."""
    canvas.paste(part, (x, y), part.getchannel("A").point(lambda alpha: 255 if alpha else 0))


def add_outline(image: Image.Image) -> Image.Image:
    """Adds a one-pixel outline. The size is unchanged, so `image` needs a transparent margin."""
    result = Image.new("RGBA", image.size, TRANSPARENT)
    mask = image.getchannel("A").point(lambda alpha: 255 if alpha else 0)
    for offset in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        result.paste(Image.new("RGBA", image.size, OUTLINE), offset, mask)
    paste_image(result, image, 0, 0)
    return result


def make_sheet(rows: Sequence[Sequence[Image.Image]]) -> Image.Image:
    """Arranges equally sized frames in a sprite sheet, one animation per row."""
    width, height = rows[0][0].size
    result = Image.new("RGBA", (width * max(len(row) for row in rows), height * len(rows)), TRANSPARENT)
    for y, row in enumerate(rows):
        for x, frame in enumerate(row):
            result.paste(frame, (x * width, y * height))
    return result


def save_sprite_image(name: str, image: Image.Image) -> None:
    """Writes data/art/NAME.png, which definitions refer to as `art = "NAME"`."""
    image.save(DATA_DIRECTORY / "art" / f"{name}.png", optimize=True)
