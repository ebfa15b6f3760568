"""Builds the Tiled tilesets from the definitions and the finished art."""

import tomllib
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from PIL import Image

from assets.lib.pixels import DATA_DIRECTORY, OUTLINE, make_sheet

TILE_SIZE = 16
COLUMN_COUNT = 8
DEFAULT_FOOT = 8  # How far above a tile object's bottom edge the game puts the entity.
TILESET_DIRECTORY = DATA_DIRECTORY / "tilesets"

Table = dict[str, Any]


def load_definitions(kind: str, pattern: str = "*.toml") -> dict[str, Table]:
    """Returns every definition of `kind` in the files that match `pattern`, with `extends` resolved."""
    tables: dict[str, Table] = {}
    for path in sorted((DATA_DIRECTORY / "defs").glob(pattern)):
        tables |= tomllib.loads(path.read_text()).get(kind, {})

    def resolve_inheritance(table: Table) -> Table:
        return resolve_inheritance(tables[table["extends"]]) | table if "extends" in table else table
    return {name: resolve_inheritance(table) for name, table in tables.items()}


def load_sprite_image(name: str) -> Image.Image:
    return Image.open(DATA_DIRECTORY / "art" / f"{name}.png").convert("RGBA")


def split_tiles(texture: Image.Image) -> list[Image.Image]:
    return [texture.crop((x, y, x + TILE_SIZE, y + TILE_SIZE))
            for y in range(0, texture.height, TILE_SIZE) for x in range(0, texture.width, TILE_SIZE)]


def make_wall_pieces(face: Image.Image, top: Image.Image) -> list[Image.Image]:
    """Returns the tiles of `face` under its rim, then the 16 combinations of rim and void quarters."""
    half = TILE_SIZE // 2
    front = top.crop((0, 0, face.width, 2 * TILE_SIZE))
    front.paste(face, (0, half))
    pieces = split_tiles(front)
    for rims in range(16):
        piece = top.crop((0, 0, TILE_SIZE, TILE_SIZE))
        for quarter in range(4):
            if not rims >> quarter & 1:
                x, y = quarter % 2 * half, quarter // 2 * half
                piece.paste(OUTLINE, (x, y, x + half, y + half))
        pieces.append(piece)
    return pieces


def add_element(parent: Element, tag: str, /, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def make_tileset(name: str, width: int, height: int, tile_count: int, column_count: int) -> Element:
    return Element("tileset", version="1.8", tiledversion="1.8.2", name=name, tilewidth=str(width),
                   tileheight=str(height), tilecount=str(tile_count), columns=str(column_count))


def write_xml(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    text = ElementTree.tostring(root, encoding="unicode")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n')


def pack_tiles(tileset_name: str, source: str) -> None:
    """IDs follow the order of the tile definitions, so a new tile must be appended."""
    pieces: list[tuple[str, Image.Image]] = []
    for name, tile in load_definitions("tile", source).items():
        texture = load_sprite_image(tile["art"])
        images = make_wall_pieces(texture, load_sprite_image(tile["top"])) if "top" in tile else split_tiles(texture)
        pieces += [(name, image) for image in images]
    image = make_sheet([[piece for _, piece in pieces[i:i + COLUMN_COUNT]]
                        for i in range(0, len(pieces), COLUMN_COUNT)])
    image.save(TILESET_DIRECTORY / f"{tileset_name}.png", optimize=True)
    root = make_tileset(tileset_name, TILE_SIZE, TILE_SIZE, image.height // TILE_SIZE * COLUMN_COUNT, COLUMN_COUNT)
    add_element(root, "image", source=f"{tileset_name}.png", width=image.width, height=image.height)
    for tile_id, (name, _) in enumerate(pieces):
        add_element(root, "tile", id=tile_id, type=name)
    write_xml(root, TILESET_DIRECTORY / f"{tileset_name}.tsx")


def make_preview(image: Image.Image, sprite: Table, pose: str) -> tuple[Image.Image, int]:
    """Returns the first frame of `pose`, padded to centre its anchor, and the anchor's height above the bottom."""
    width, height = sprite.get("frame", image.size)
    x, y = sprite.get("anchor", (width // 2, height))
    row = sprite.get("poses", {}).get(pose, {}).get("row", 0)
    frame = image.crop((0, row * height, width, (row + 1) * height))
    left, top, right, bottom = frame.getbbox() or (0, 0, width, height)
    half_width, foot = max(x - left, right - x, TILE_SIZE // 2), max(bottom - y, DEFAULT_FOOT)
    return frame.crop((x - half_width, min(top, y - DEFAULT_FOOT), x + half_width, y + foot)), foot


def get_initial_pose(thing: Table) -> str:
    return "locked" if "key" in thing else "open" if thing.get("starts_open") else "idle"


def assign_ids(names: list[str]) -> dict[str, int]:
    """Levels refer to tiles by ID, so each of `names` retains the ID that it has in things.tsx."""
    path = TILESET_DIRECTORY / "things.tsx"
    tiles = ElementTree.parse(path).findall("tile") if path.exists() else []
    ids = {tile.attrib["type"]: int(tile.attrib["id"]) for tile in tiles}
    for name in names:
        ids.setdefault(name, max(ids.values(), default=-1) + 1)
    return ids


def add_object_tile(root: Element, directory: Path, tile_id: int, name: str, image: Image.Image, foot: int) -> None:
    """Adds a tile to the image collection `root`, and writes `image` under `directory`."""
    (directory / "things").mkdir(exist_ok=True)
    image.save(directory / "things" / f"{name}.png", optimize=True)
    tile = add_element(root, "tile", id=tile_id, type=name)
    if foot != DEFAULT_FOOT:
        add_element(add_element(tile, "properties"), "property", name="foot", type="int", value=foot)
    add_element(tile, "image", width=image.width, height=image.height, source=f"things/{name}.png")


def pack_object_tileset() -> None:
    sprites = load_definitions("sprite")
    things = {name: prop for name, prop in load_definitions("prop").items() if "art" in prop}
    things |= load_definitions("item")
    things |= {name: creature for name, creature in load_definitions("creature").items() if "signature" not in creature}
    previews = {
        name: make_preview(load_sprite_image(thing["art"]), sprites.get(thing["art"], {}), get_initial_pose(thing))
        for name, thing in things.items()
    }
    ids = assign_ids(list(things))
    root = make_tileset("things", max(image.width for image, _ in previews.values()),
                        max(image.height for image, _ in previews.values()), len(things), 0)
    add_element(root, "grid", orientation="orthogonal", width=1, height=1)
    for name in sorted(things, key=ids.__getitem__):
        add_object_tile(root, TILESET_DIRECTORY, ids[name], name, *previews[name])
    write_xml(root, TILESET_DIRECTORY / "things.tsx")


if __name__ == "__main__":
    pack_tiles("cells", "tiles.toml")
    pack_tiles("castle", "campaign_tiles.toml")
    pack_object_tileset()
