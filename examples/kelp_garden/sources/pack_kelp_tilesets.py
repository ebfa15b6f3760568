"""Builds the mod's two Tiled tilesets: its ground, and the things that stand on it."""

import tomllib

from PIL import Image

from assets.tiled.pack_tilesets import TILE_SIZE, add_element, add_object_tile, make_preview, make_tileset, write_xml
from kelp import MOD_DIRECTORY

TILESET_DIRECTORY = MOD_DIRECTORY / "tilesets"
THINGS = ("kelp_stalk", "sea_grapes", "urchin", "kelp_king")  # The floor refers to them by index.


def pack_ground() -> None:
    width, height = Image.open(MOD_DIRECTORY / "art" / "kelp_bed.png").size
    tile_count = (width // TILE_SIZE) * (height // TILE_SIZE)
    root = make_tileset("kelp_ground", TILE_SIZE, TILE_SIZE, tile_count, width // TILE_SIZE)
    add_element(root, "image", source="../art/kelp_bed.png", width=width, height=height)
    for tile_id in range(tile_count):
        add_element(root, "tile", id=tile_id, type="kelp_bed")
    write_xml(root, TILESET_DIRECTORY / "kelp_ground.tsx")


def pack_things() -> None:
    sprites = tomllib.loads((MOD_DIRECTORY / "defs" / "kelp_sprites.toml").read_text())["sprite"]
    previews = {name: make_preview(Image.open(MOD_DIRECTORY / "art" / f"{name}.png"), sprites[name], "idle")
                for name in THINGS}
    root = make_tileset("kelp_things", max(image.width for image, _ in previews.values()),
                        max(image.height for image, _ in previews.values()), len(THINGS), 0)
    add_element(root, "grid", orientation="orthogonal", width=1, height=1)
    for tile_id, name in enumerate(THINGS):
        add_object_tile(root, TILESET_DIRECTORY, tile_id, name, *previews[name])
    write_xml(root, TILESET_DIRECTORY / "kelp_things.tsx")


if __name__ == "__main__":
    pack_ground()
    pack_things()
