"""Builds the Tiled project and an object template for every object type.

The templates point into tilesets/things.tsx, so pack_tilesets.py must run first.
"""

import json
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from assets.lib.pixels import DATA_DIRECTORY
from assets.tiled.pack_tilesets import TILESET_DIRECTORY, TILE_SIZE, Table, add_element, load_definitions, write_xml

TEMPLATE_DIRECTORY = DATA_DIRECTORY / "templates"

# What the game reads from an object, by the `use` of its prop.
PROPERTIES = {
    "door": ("key", "opened_by", "to"),
    "chest": ("key", "loot"),
    "hint": ("text",),
    "portal": ("to",),
    "trap": ("delay",),
}
DEFAULTS: Table = {
    "key": "", "opened_by": "", "to": "", "loot": "", "text": "", "delay": 0.0,
    # Tiled omits a member that has its default value, so each default must mean what a missing property does. For a
    # `tile` object that is "unchanged", which only a blank string expresses.
    "solid": "", "absorption": "", "light": "", "speed": "", "friction": "", "damage": "",
    "title": "", "might": 1.0, "boss_might": 1.0,
}
TILE_PROPERTIES = ("solid", "absorption", "light", "speed", "friction", "damage")
MAP_PROPERTIES = ("title", "might", "boss_might")
TILED_TYPES = {str: "string", float: "float"}
ENUMS = {"key": "key_item", "solid": "solidity"}


def get_placeables() -> dict[str, tuple[str, ...]]:
    """Returns the property names of every prop, item and monster."""
    placeables: dict[str, tuple[str, ...]] = dict.fromkeys(load_definitions("item"), ())
    placeables |= {name: PROPERTIES.get(prop.get("use", "none"), ()) for name, prop in load_definitions("prop").items()}
    placeables |= {
        name: ("loot", )
        for name, creature in load_definitions("creature").items() if "signature" not in creature
    }
    return placeables


def make_member(name: str) -> Table:
    choices = {"propertyType": ENUMS[name]} if name in ENUMS else {}
    return {"name": name, **choices, "type": TILED_TYPES[type(DEFAULTS[name])], "value": DEFAULTS[name]}


def make_class(name: str, properties: tuple[str, ...], *uses: str) -> Table:
    return {"name": name, "type": "class", "useAs": uses,
            "members": [make_member(property_name) for property_name in sorted(properties)]}


def make_enum(name: str, values: list[str]) -> Table:
    return {"name": name, "type": "enum", "storageType": "string", "values": ["", *values], "valuesAsFlags": False}


def write_project(placeables: dict[str, tuple[str, ...]]) -> None:
    keys = [name for name, item in load_definitions("item").items() if item.get("keeper") == "party" and "key" in name]
    types: list[Table] = [
        make_enum(ENUMS["key"], keys),
        make_class("level", MAP_PROPERTIES, "map"),
        make_class("tile", TILE_PROPERTIES, "object"),
        *(make_class(name, placeables[name], "object", "tile") for name in sorted(placeables) if placeables[name]),
        make_enum(ENUMS["solid"], ["false", "true"]),
    ]
    project = {
        "folders": ["levels", "descent", "templates", "tilesets"],
        "propertyTypes": [{"id": type_id, **entry} for type_id, entry in enumerate(types, 1)],
    }
    (DATA_DIRECTORY / "brinekeep.tiled-project").write_text(json.dumps(project, indent=2) + "\n")


def add_blank_properties(element: Element, names: tuple[str, ...]) -> None:
    """Tiled 1.8 does not show class members on an object, so the template lists them. The game ignores blank ones."""
    if names:
        properties = add_element(element, "properties")
        for name in sorted(names):
            add_element(properties, "property", **{key.lower(): value for key, value in make_member(name).items()})


def make_template(name: str, properties: tuple[str, ...], tile: Element | None) -> Element:
    """Returns a template for a tile object, or for a point object if `tile` is None."""
    root = Element("template")
    if tile is None:
        element = add_element(root, "object", type=name)
        add_blank_properties(element, properties)
        add_element(element, "point")
    else:
        size = next(tile.iter("image")).attrib
        add_element(root, "tileset", firstgid=1, source="../tilesets/things.tsx")
        element = add_element(root, "object", type=name, gid=int(tile.attrib["id"]) + 1, width=size["width"],
                              height=size["height"])
        add_blank_properties(element, properties)
    return root


def write_templates(placeables: dict[str, tuple[str, ...]]) -> None:
    TEMPLATE_DIRECTORY.mkdir(exist_ok=True)
    for stale in TEMPLATE_DIRECTORY.glob("*.tx"):
        stale.unlink()
    tiles = {tile.attrib["type"]: tile for tile in ElementTree.parse(TILESET_DIRECTORY / "things.tsx").findall("tile")}
    for name, properties in placeables.items():
        write_xml(make_template(name, properties, tiles.get(name)), TEMPLATE_DIRECTORY / f"{name}.tx")
    # This one lists no properties, since any that it had would override those of the tile beneath.
    root = Element("template")
    add_element(root, "object", type="tile", width=TILE_SIZE, height=TILE_SIZE)
    write_xml(root, TEMPLATE_DIRECTORY / "tile.tx")


def main() -> None:
    placeables = get_placeables()
    write_project(placeables)
    write_templates(placeables)


if __name__ == "__main__":
    main()
