"""Draws the props that hang on a wall face."""

from PIL import Image

from assets.lib.pixels import save_sprite_image
from assets.lib.prop_grids import compose_image, mirror_image, parse_outlined_grid, parse_prop_grid

BANNER = """
    yddddccccccx
    .qrrrrrrrrq.
    .ytssrsssrx.
    .yssrzysrrx.
    .ysrzrryrrx.
    .yssrzyrsrx.
    .yszzzyyyrx.
    .yssrzyrsrx.
    .ysrrzyrrrx.
    .yzrrzyrryx.
    .yszrzyryrx.
    .yssyyyxrqx.
    .xssrrxrrqx.
    ..xsrrrrqx..
    ...xsrrqx...
    ....xrqx....
    .....xx.....
"""

TORN_BANNER = """
    jddddcccccci
    .1uuuuuuuu1.
    .kvvuuvvuuj.
    .kvuulkuuuj.
    .kvulu1kuuj.
    .kvuulk1uuj.
    .kvlllkkkuj.
    .kvuulk1u1j.
    .kvuulk1.1j.
    .klu.lk1.uj.
    .jvk.kku..j.
    .ju..kuu....
    ..u..uu1....
    ..1...u1....
    ......1.....
"""

WINDOW = """
    ....55255244....
    ..554424424432..
    .25422111122321.
    .5421jUUUUi1232.
    5542UjUCUUiUU132
    4431UjUUUUiUU132
    2221UjUUVUiUU111
    5541jkjjjjjii142
    5431VjVUVViVU132
    4431VjVVVViVV132
    2221CjVCCViCV111
    5541VjCVVCiVC142
    6666666555555543
    4n33333333322m21
    .m..........nm..
    ............m...
"""

BARRED_ARCH = """
    ........5552655244........
    .....552544255424432......
    ...5544422221441222332....
    ..254422ooooo11ooo122321..
    .55222jooojooojoooioo1222.
    .5442ojooojooojoooiooo332.
    54432ojooojooojoooiooo1332
    2222ijkjjjkjjjjiiijiiih111
    5542oojooojooojoooioooo432
    5432oojooojooojoooioooo332
    4432oojoooioRojoRoioooo332
    2221oojoooioooioooioooo111
    5542oojoooioooioooioooo432
    5432ooioooioooiooohoooo332
    4432ijjjjijiiijiiiiihhh332
    2221ooioooioooiooohoooo111
    5n42ooioooboooiooohoooo432
    5nm200c000b000i000h0000332
    nm3211c111i111b111h11113m2
    m33212b222h222b222h22212nm
"""

SHACKLE = """
    .jj.
    jkih
    .ih.
    .j..
    j.i.
    .i..
    .j..
    j.i.
    .i..
    jkji
    j..h
    j..h
    .ih.
"""

PRISONER = """
    ji............ji
    ih............ih
    .j............j.
    jki...kllk...jki
    .l...kllllk...k.
    .k...lollok...k.
    ..k..kllkkj..k..
    ..lk..kjkj..kj..
    ....kk.jj.kj....
    .....kllkkj.....
    .....j.kj.j.....
    .....klkkkj.....
    .....j.kj.j.....
    ......kkkj......
    .....bccbba.....
    .....cb.bba.....
    .....k...j......
    .....k..........
    ....kj..........
"""

SHIELD = """
    l..............k
    .l............k.
    ..l.kkkjjjji.k..
    ...kkssrlkkik...
    ....kssrlkki....
    ....kssrkkji....
    ....jlkkrrqi....
    ....jlkkrrqh....
    ..y.jkkjrqqh.x..
    ...y.jkjrqh.x...
    ..c.y.jjqh.x.b..
    .y.....ih.....x.
"""

WEED = """
    mnpnnmnpnmmnpn
    .nnm.mnnm.mnm.
    .mn...nm...n..
    ..n..mn....nm.
    .pn...n....m..
    .nm...pn...n..
    ..m...nm......
    ..n...m.......
    ......n.......
    .....mn.......
    ......m.......
"""

BARNACLE = parse_prop_grid(".kkj. kjoji jkjih .ihh.")
SMALL_BARNACLE = parse_prop_grid(".kj joi .ih")
STARFISH = parse_outlined_grid("...t... ...ts.. tttysss .ststr. ..tss.. .ts.sr. .s...r.")


def draw_chain(links: int) -> Image.Image:
    return parse_outlined_grid("jki .i. " + ".j. k.i j.i .i. " * links + ".j. ..j j.i .i.")


def draw_pillar() -> Image.Image:
    """A capital, a fluted shaft and a plinth, to cover a block of wall two tiles wide and three deep."""
    def make_block_row_grid(left: str, middle: str, right: str) -> str:
        return left + middle * (30 - len(left) - len(right)) + right

    top = [make_block_row_grid("6", "5", "4"), make_block_row_grid("5", "4", "3"), make_block_row_grid("5", "4", "3"),
           make_block_row_grid("544", "2", "443"),
           *[make_block_row_grid("5442", "3", "5443")] * 13, make_block_row_grid("544", "5", "443"),
           make_block_row_grid("5", "4", "3"),
           make_block_row_grid("5", "4", "3"), make_block_row_grid("66", "5", "4"), make_block_row_grid("4", "3", "2"),
           make_block_row_grid("3", "2", "1"), "o" * 30]
    shaft = ["o" + "1" * 28 + "o", *["o3431432143214321332133212211oo"] * 15]
    plinth = [
        make_block_row_grid("o", "1", "o"),
        make_block_row_grid("55", "4", "3"),
        make_block_row_grid("4", "3", "2"),
        make_block_row_grid("3", "2", "1"),
        make_block_row_grid("3", "2", "1"),
        make_block_row_grid("2", "1", "1")
    ]
    boss = parse_prop_grid("...55... .554443. 54433432 54344332 .433322. ..2222..")
    return compose_image(32, 48, (parse_outlined_grid(" ".join(top + shaft + plinth)), 0, 0), (boss, 12, 8),
                         (parse_prop_grid(WEED), 2, 23), (SMALL_BARNACLE, 24, 41), (BARNACLE, 19, 43))


def main() -> None:
    save_sprite_image("pillar", draw_pillar())
    for name, text in (("banner", BANNER), ("torn_banner", TORN_BANNER), ("cell_window", WINDOW),
                       ("barred_arch", BARRED_ARCH), ("prisoner", PRISONER), ("wall_shield", SHIELD)):
        save_sprite_image(name, parse_outlined_grid(text))
    save_sprite_image(
        "shackles",
        compose_image(16, 16, (parse_outlined_grid(SHACKLE), 1, 0), (mirror_image(parse_outlined_grid(SHACKLE)), 9, 1)))
    save_sprite_image("chains", compose_image(14, 20, (draw_chain(3), 1, 0), (draw_chain(1), 8, 0)))
    save_sprite_image(
        "hanging_weed",
        compose_image(22, 14, (parse_prop_grid(WEED), 0, 0), (mirror_image(parse_prop_grid(WEED)), 8, -3)))
    save_sprite_image(
        "barnacles",
        compose_image(20, 13, (BARNACLE, 1, 8), (BARNACLE, 5, 5), (SMALL_BARNACLE, 7, 10), (BARNACLE, 11, 9),
                      (SMALL_BARNACLE, 2, 3), (SMALL_BARNACLE, 17, 10), (STARFISH, 11, 0)))


if __name__ == "__main__":
    main()
