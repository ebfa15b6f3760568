"""Draws the 10 by 10 HUD icons of the statuses. Each has a distinct silhouette, so none depends on its colour."""

from assets.effects.draw_effects import Tones
from assets.elements.particles import (
    FLAME, FROST, GOLD, LEAF, LIGHTNING, POISON, SEA, STEEL, VIOLET, Canvas, set_alpha,
)
from assets.lib.pixels import parse_ramp, save_sprite_image

ICON_SIZE = 10
OIL_JAR = parse_ramp("241a38 6e54a0 a88cd8 3fa898 f0d890")

ICONS: dict[str, tuple[Tones, str]] = {
    "burning": (FLAME, """
        ...2....
        ...32..2
        2.233..2
        2.343223
        23444332
        23455432
        23555532
        .245542.
    """),
    "soaked": (SEA, """
        ...4....
        ...43...
        ..4332..
        ..4332..
        .453332.
        .453322.
        .333221.
        ..2221..
    """),
    "oiled": (OIL_JAR, """
        .355443.
        ..3112..
        33.32.33
        3.3332.2
        .355312.
        .353112.
        .331112.
        ..3222..
    """),
    "chilled": (FROST, """
        ...5....
        .4.5.4..
        ..353...
        5554555.
        ..353...
        .4.5.4..
        ...5....
        ........
    """),
    "frozen": (FROST, """
        ..555554
        .5444452
        55555522
        53353422
        53533421
        55332421
        5332241.
        444444..
    """),
    "shocked": (LIGHTNING, """
        ....5543
        ...5543.
        ..5543..
        .5555543
        ...4543.
        ...543..
        ..53....
        .4......
    """),
    "poisoned": (POISON, """
        .445443.
        44554433
        4..44..3
        4..43..2
        4443.332
        .344332.
        .4.43.2.
        ........
    """),
    "marked": (VIOLET, """
        554.455.
        5.....5.
        4..4..4.
        ..454...
        4..4..4.
        5.....5.
        554.455.
        ........
    """),
    "staggered": (GOLD, """
        ...54...
        ...54...
        44554332
        .455332.
        ..4433..
        .443322.
        .43..22.
        .3....1.
    """),
    "hasted": (SEA, """
        54..54..
        .54..54.
        ..54..54
        ..43..43
        .43..43.
        32..32..
    """),
    "empowered": ([*FLAME[:3], *STEEL[3:]], """
        .....555
        ....5544
        ...5544.
        3.5544..
        33544...
        .332....
        21.22...
        32......
    """),
    "shielded": ([STEEL[1], *SEA[:2], *STEEL[3:]], """
        55455441
        53354221
        53354221
        55554441
        43344221
        .434421.
        ..4441..
        ...41...
    """),
    "healing": (LEAF, """
        ..5544..
        ..5443..
        55544444
        54455443
        44455433
        33344322
        ..4432..
        ..3322..
    """),
}


def main() -> None:
    for name, (tones, text) in ICONS.items():
        canvas = Canvas(ICON_SIZE, ICON_SIZE)
        canvas.draw_grid(text, [set_alpha(colour, 255) for colour in tones], 0, 0, True)
        save_sprite_image(f"status_{name}", canvas.image)


if __name__ == "__main__":
    main()
