"""Draws the decorative props of the Library."""

from PIL import Image

from assets.lib.pixels import make_emissive_colour, make_sheet, parse_ramp, save_sprite_image
from assets.lib.prop_grids import compose_image, mirror_image, parse_outlined_grid, parse_prop_grid
from assets.props.draw_cisterns import SPORE_LIGHT, recolour_image, reflect_grid
from assets.props.draw_lights import animate_wicks
from assets.tiles.draw_library import FROST

ICE_LIGHT = [make_emissive_colour(colour) for colour in parse_ramp("3a6890 7cb4dc d0f0ff")]

DESK = parse_outlined_grid("""
    deeeeeeeeeeeeeeeeeeeeeeeeedddc
    dcxxxxxxxxxxxxxxxxxxxxxxxxxxcb
    dcxmmmmmmmmmmmmmmmmmmmmmmmmxcb
    dcxmnnnnnnnnnnnnnnnnnnnnnnmxcb
    dcxmnnnnnnnnnnnnnnnnnnnnnnmxcb
    dcxmnnnnnnnnnnnnnnnnnnnnnnmxcb
    dcxmnnnnnnnnnnnnnnnnnnnnnmmxcb
    dcxxxxxxxxxxxxxxxxxxxxxxxxxxcb
    eeeeeddeeeeeeeeeeeeeddeeeddddc
    abbbbbbbbbbbbbbbbbbbbbbbbbbbaa
    .cddddddcbaccccccccabcddddddb.
    .cccyzccbbabbbyxbbbabccyzccbb.
    .baaaaaaaa..........baaaaaaaa.
    .cddddddcb..........cdddddddb.
    .cccyzccbb..........cccyzccbb.
    .bbbbbbbba..........bbbbbbbba.
    .cb.....ba..........cb.....ba.
""")

OPEN_BOOK = parse_outlined_grid("""
    .lllk.kllk.
    lljjlkljjlk
    lllllklllkk
    ljjjlkljjjk
    lllkkjkkkkj
    rsssrqrrrrq
""")

QUILL = parse_outlined_grid("...ll ..llk ..lk. .lk.. .j... ihh.. hh0..")
TAPER = parse_outlined_grid(".lk. .lk. .kj. zyyx")

LECTERN = parse_outlined_grid("""
    .lllk..klllk.
    llVVlkklVVllk
    lllllljllllkk
    lVCVVljlVVCVk
    lllllljlllllk
    lVVlVljlVlVVk
    kllkkkikkkkkj
    ussssrqsrrrru
    deeedddsddccb
    .bbbbbasaaaa.
    .....dcr.....
    .....dcb.....
    ....deccb....
    .....cba.....
    .....dcb.....
    .....dcb.....
    ...ddecccb...
    .ddccbcbbcba.
    .cb...b...ba.
""")

RUNES = [parse_prop_grid(text)
         for text in ("C.C .C. .C.", "CC. C.C .C.", ".V. VVV V..", "V.V VV. V..", ".U. U.U ...", "U")]

GLOBE = parse_outlined_grid("""
    ..........zy...
    .....vvvvu.yx..
    ...vwwppvvuu.x.
    ..vwwpeppvvu1.y
    ..vwppppvvnn1.y
    .vvvvppnvvnnm1x
    .vvvvvpnvuunm1x
    .vpvvvvnuuuu11x
    .vppvvppnuuu11x
    ..vnvupnnmu11.x
    ..uuuuunmu111x.
    ...uuuum1111.x.
    .zy..11111..xb.
    ..xyy.....xxb..
    ....xyyyxxb....
    ......yxb......
    ......dcb......
    .....deccb.....
    ......cba......
    ....dddccbb....
    ..ddc.dcb.cba..
    ..cb...b...ba..
""")

BOOK_PILE = parse_outlined_grid("""
    ...tsssssr..
    ...ssyzysr..
    ...sssssrr..
    ...rllllk...
    ...rqqqqqq..
    .vvvvuuuuu..
    .uyuuuuyu1..
    .1x1111x11..
    ..pnnnnnnnn.
    ...llllkkkm.
    ..mmmmmmmmm.
    eddddddddc..
    cllllkkkj...
    ckkkkkjjj...
    bbbbbbbbba..
""")

LOW_PILE = parse_outlined_grid(".vvvvvu. .vvyvuu. .vuuuuu. .ullkk.. .111111. ssrrrrrr ryrrryrq qxqqqxqq")
PAGES = [parse_prop_grid(text)
         for text in ("kkkkk. kjjjk. kkkkk. kjjkk. kkkkj. kjkjh. hhhh..", "..kk... .kkjk.. kkjkkk. "
                      "hkkkjkk .hkjkkh ..hkkh. ...hh..", ".kkkkkk .kjjkjk kkkkkkh kjjjkk. hhhhhh.")]

ICICLES = parse_prop_grid("""
    VCCCCCVCCCCCCCVVCCCCCCVV
    UVCVVUVCCVVCVUUVCCVVVCVU
    .VCVU.VCVU.CV..VCVU.VCU.
    .VCU..VCVU.CU..VCVU..CU.
    ..CU..VCVU.V...VCU...V..
    ..CU...CVU.V....CU...V..
    ..V....CU.......CU......
    ..V....CU.......CU......
    .......CU.......V.......
    .......CU.......V.......
    .......V................
    .......V................
    ................C.......
    ........................
    .......C................
""")

ICE_SHARDS = parse_outlined_grid("""
    .......C........
    ......CCV.......
    ......CWV.......
    .....CCWVU......
    .....CCVVU....C.
    .....CCVVU...CV.
    C....CVCVU..CCVU
    CV...CCVVU..CVU.
    CCV..CCVUU.CCVU.
    VCVU.CVVUU.CVUU.
    .CCVUCVVUUCCVU..
    .VCVUVCVUuCVUu..
    ..CVVuVVUuVVUuCV
    .wVVUuVUUuVUuCVU
    w6wVUw6wuw6wuVUw
    .wwwwwwww.wwwww.
""")

READING_LAMP = parse_outlined_grid(reflect_grid("""
    .....z
    ....yy
    ..VVCC
    .VVCCV
    VVCVVV
    VVVVVV
    UVUVUV
    yxyxyy
    ...OYW
    ....OY
    .....y
    .....y
    ....yz
    .....x
    .....y
    .....y
    .....y
    .....y
    ....yz
    .....x
    ...yzy
    ..yyxx
"""))

LADDER = parse_outlined_grid("kj......kj " + "dc......dc dc......dc deeeeedddc dcbbbbbbdc " * 5
                             + "dc......dc cb......cb ji......ji")


def draw_lectern() -> Image.Image:
    """Letters lift off the page and fade."""
    def draw_frame(index: int) -> Image.Image:
        ages = ((3, index), (9, (index + 3) % 6))
        return compose_image(15, 30, (LECTERN, 0, 9), *((RUNES[age], x, 6 - age) for x, age in ages))
    return make_sheet([[draw_frame(index) for index in range(6)]])


def main() -> None:
    save_sprite_image(
        "desk",
        animate_wicks(compose_image(32, 22, (DESK, 0, 3), (OPEN_BOOK, 9, 4), (QUILL, 23, 0), (TAPER, 3, 3)), [(5, 4)]))
    save_sprite_image("lectern", draw_lectern())
    save_sprite_image("globe", GLOBE)
    save_sprite_image("book_pile", compose_image(21, 20, (BOOK_PILE, 0, 0), (LOW_PILE, 11, 10)))
    save_sprite_image(
        "pages",
        compose_image(28, 20, (PAGES[0], 1, 2), (PAGES[1], 19, 1), (PAGES[2], 3, 13), (OPEN_BOOK, 9, 6),
                      (mirror_image(PAGES[1]), 20, 13)))
    save_sprite_image("icicles", recolour_image(ICICLES, "UVC", ICE_LIGHT))
    save_sprite_image("ice_shards", recolour_image(ICE_SHARDS, "UVCw", [*ICE_LIGHT, FROST[4]]))
    save_sprite_image("reading_lamp", recolour_image(READING_LAMP, "UVC", SPORE_LIGHT))
    save_sprite_image("ladder", LADDER)


if __name__ == "__main__":
    main()
