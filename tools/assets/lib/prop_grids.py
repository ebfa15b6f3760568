"""The legend that all prop grids share, and functions that build images from those grids."""

from PIL import Image

from assets.lib.pixels import (BONE, FIRE, MOSS, OUTLINE, SHELL, STONE, TRANSPARENT, WATER, WOOD, Colour, add_outline,
                               make_emissive_colour, parse_grid, parse_ramp, paste_image)

LEGEND: dict[str, Colour] = {
    "o": OUTLINE,
    **dict(zip("0123456", STONE)),
    **dict(zip("abcde", WOOD + parse_ramp("d9ab6a"))),
    **dict(zip("hijkl", parse_ramp("363246") + BONE)),
    **dict(zip("mnp", MOSS)),
    **dict(zip("qrst", SHELL)),
    **dict(zip("uvw", WATER)),
    **dict(zip("xyz", parse_ramp("a8642c") + FIRE)),
    **dict(zip("SROYW", map(make_emissive_colour, SHELL[2:4] + FIRE))),
    **dict(zip("UVC", map(make_emissive_colour, WATER))),
}


def parse_prop_grid(text: str) -> Image.Image:
    return parse_grid(text, LEGEND)


def compose_image(width: int, height: int, *parts: tuple[Image.Image, int, int]) -> Image.Image:
    """Pastes `parts`, each an image with the x and y of its top left corner, from back to front."""
    canvas = Image.new("RGBA", (width, height), TRANSPARENT)
    for part, x, y in parts:
        paste_image(canvas, part, x, y)
    return canvas


def parse_outlined_grid(text: str) -> Image.Image:
    """Parses `text` and adds an outline, which extends the image by one pixel on every side."""
    image = parse_prop_grid(text)
    return add_outline(compose_image(image.width + 2, image.height + 2, (image, 1, 1)))


def mirror_image(image: Image.Image) -> Image.Image:
    return image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
