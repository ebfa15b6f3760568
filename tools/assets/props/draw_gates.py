"""Draws the portcullises and the boss door."""

from PIL import Image

from assets.lib.pixels import add_outline, make_sheet, save_sprite_image
from assets.lib.prop_grids import compose_image, mirror_image, parse_outlined_grid, parse_prop_grid
from assets.props.draw_cisterns import reflect_grid
from assets.props.draw_doors import CHAIN, GATE_TOWER, PADLOCK, POST, draw_arch

PULLEY = [parse_outlined_grid(text) for text in (".z.y.x. zzyyyxx .yxxxx. zyxoxxb .yxxxb. yxxxbbb .x.b.b.",
                                                 "..zyy.. .z.y.x. zyyxxxx yyxoxxb yxxxxbb .x.x.b. ..xbb..")]
LINKS = "zyx y.x y.x xxb .z. .y.".split()

HORNED_SKULL = parse_outlined_grid(reflect_grid("""
    .l..........
    lk..........
    lk.....kllll
    lkj...klllll
    klkj.kllllll
    .kllkjllllll
    ..jkkjookkll
    ....ikooookl
    .....koRYool
    .....kooRool
    .....kloookl
    ......kllllo
    .......jkloo
    ........llll
    ........lolo
    ........kokk
"""))

BOSS_LEAF = parse_prop_grid("""
    hhhhhhhhhhhhhhho
    hqqqqqqqqqqqqqho
    iqqqqqqqqqqqqqio
    jqrrqrrrqrrrqqjo
    kkkkjjjkjjjjjjjo
    jlihiliihilihijo
    jqqqqqqqqqqqqqjo
    jqrrqrrrqrrrqqjo
    jqrrqrsrqrrrqSSo
    jqsrqrsrqrrSSqjo
    jqsrqrrrqrSrqqjo
    jqrrqrrrqSrrqRRo
    jqrrqrrrqSrrRqjo
    jqrrqrrrSqrRqqOo
    jqrrqsrrSqrRqqOo
    jqrrqsrrqSrrRqjo
    jqrrqrrrqSrrqRRo
    jqrsqrrrqrSrqqjo
    jqrrqrrrqrrSSqjo
    jqrrqrrrqrrrqSSo
    jqrrqrrrqrsrqqjo
    kkkkjjjkjjjjjjjo
    jlihiliihilihijo
    jqqqqqqqqqqqqqjo
    jqrrqrrrqrrrqqjo
    jqrqqkqrqqkqqqio
    iqqqjkiqqjkiqqio
    jjjjjjiiiiiiiiho
    hhhhhhhhhhhhhhho
    oooooooooooooooo
""")


def draw_hoist(length: int, travel: int) -> Image.Image:
    """A hanging brass chain, some way through its run."""
    return parse_outlined_grid(" ".join(LINKS[(y - travel) % len(LINKS)] for y in range(length)))


def draw_portcullis() -> Image.Image:
    bars = ".ji.." * 6
    rails = ["jkjjj" * 6, "hiihh" * 6]
    grille = parse_outlined_grid(" ".join([bars] * 6 + rails + [bars] * 8 + rails + [bars] * 5 + [".k..." * 6] * 2))

    def draw_frame(step: int, lift: int) -> Image.Image:
        return compose_image(46, 34, (grille.crop((0, lift, 32, grille.height)), 7, 7), (draw_arch(), 0, 0),
                             (draw_hoist(15 + lift // 3, step), 1, 7), (draw_hoist(15 + lift // 3, step), 40, 7),
                             (PULLEY[step % 2], 0, 2), (PULLEY[step % 2], 37, 2))
    return make_sheet([[draw_frame(0, 0)], [draw_frame(step, lift) for step, lift in enumerate((4, 10, 16, 21), 1)]])


def draw_portcullis_side() -> Image.Image:
    """Seen edge on, as spiked bars along a rail. It slides north into the wall."""
    rungs = parse_outlined_grid("...ji... kjjkjiij .hijihh. ...ji... ...ji... " * 8 + "...k....")

    def draw_frame(step: int, length: int) -> Image.Image:
        visible_part = rungs.crop((0, rungs.height - length, rungs.width, rungs.height))
        return compose_image(16, 56, (visible_part, 1, 7), (draw_hoist(length - 3, -step), 11, 6), (POST, 1, 0),
                             (POST, 1, 48), (PULLEY[step % 2], 7, 0))
    return make_sheet([[draw_frame(0, rungs.height)],
                       [draw_frame(step, length) for step, length in enumerate((34, 22, 12, 5), 1)]])


def draw_boss_door() -> Image.Image:
    lintel = parse_outlined_grid(" ".join(["5" * 36, "444444442" * 4, "433333332" * 4, "333333321" * 4,
                                           "222222221" * 4]))
    fangs = add_outline(compose_image(34, 6, (parse_prop_grid("lkj." * 8 + " " + "lkj." * 8 + " " + ".k.." * 8), 1, 1)))

    def draw_frame(width: int) -> Image.Image:
        leaf = BOSS_LEAF.crop((16 - width, 0, 16, 30))
        return compose_image(52, 42, (leaf, 10, 12), (mirror_image(leaf), 42 - width, 12), (fangs, 9, 11),
                             (lintel, 7, 5), (GATE_TOWER, 1, 4), (GATE_TOWER, 41, 4), (HORNED_SKULL, 13, 0))
    locked = compose_image(52, 42, (draw_frame(16), 0, 0), (CHAIN, 11, 25), (PADLOCK, 21, 22))
    return make_sheet([[draw_frame(16)], [locked], [draw_frame(width) for width in (15, 13, 10, 7, 4, 2)]])


if __name__ == "__main__":
    save_sprite_image("portcullis", draw_portcullis())
    save_sprite_image("portcullis_side", draw_portcullis_side())
    save_sprite_image("boss_door", draw_boss_door())
