"""Draws the chest and the furniture."""

from PIL import Image

from assets.lib.pixels import make_sheet, save_sprite_image
from assets.lib.prop_grids import compose_image, mirror_image, parse_outlined_grid

BARREL = parse_outlined_grid("""
    ....dddddc....
    ..ddbbbbbbcc..
    .dbbccbccbbbc.
    .dbdcdbdccbcc.
    .ebdcdbdccbcc.
    .ceebccbccccb.
    icbdeeedddcabh
    cjidbccbbcbhha
    cdjkkjjjiiihba
    cdcdbddbccabba
    cdcebddbccabba
    cdcdbdcbccabba
    icbdbddbcbabah
    bjidbccbccahha
    .bjkjjjiiiiha.
    .bccbccabbaba.
    ..bcbccabbaa..
    ....abbaaa....
""")

CRATE = parse_outlined_grid("""
    jeeeeeeeeeeddj
    dbbbbbbbbbbbbc
    dcddddcddddcdc
    dbccbbbbbcbbbc
    dcdddddddcdddc
    dbbbbbcbbbbbbc
    keeeeeeeeedddj
    jccccccccccbbi
    caaaaaaaaaddab
    cabcabcaddcbab
    cabcabddcbaaab
    cabaddcbaabbab
    caddcbaacabbab
    cacbaaaaaaaaab
    jddcdddcccccci
    ibbbbbbbbbbaah
""")

SMALL_CRATE = parse_outlined_grid("""
    jeeeeeeedj
    dcddcdddcc
    dbbbbbbbbc
    dcddddcddc
    keeeeeeedj
    caaaaaaaab
    cacbcbcbab
    cacbcbcbab
    cabbbabbab
    jdccccccci
""")

SACK = parse_outlined_grid("""
    ...kk.kj...
    ....kkj....
    ....bcb....
    ...kkjji...
    ..klkjkji..
    .klkkkkjji.
    kklkkkkjjji
    kkkkkjjjjji
    jkkkkjijjii
    jjkjjjjjiii
    .ijjjiiiii.
""")

POT = parse_outlined_grid("""
    ...dddc...
    ..daaaac..
    ..cddccb..
    ...bbba...
    ..cddccb..
    .cdeddccb.
    cdeddcccbb
    uvuvvuvuu1
    cddcccccba
    bccccbcbba
    .bcccbbba.
    ..bbbbaa..
""")

CHEST_BODY = parse_outlined_grid("""
    yzyyyyyzzyyyyyyx
    xyaaaayzyxaaaaxb
    yyccdcyooxccbcxx
    yxccccxyoxcbbbxx
    yxbbbbbxxbbbaaxb
    yxcdcccccccbbbxx
    zyyyxyyxxxxxxxyx
""")

CHEST_LID = parse_outlined_grid("""
    .zyddddddddddyx.
    zzydeeeedddddyyx
    zyxccccccccccxyx
    yyxdddddddcddxyx
    yyxccdcccccccxxx
    yxbbbbbbbbbbbbxb
    yxbccccyyccbbbxb
""")

CHEST_LID_RAISED = parse_outlined_grid("""
    .zyyyyyzzyyyyyx.
    yyaaaaaxxaaaaayx
    yxaqqqqqqqqqqaxx
    yxqrrsrrrrsrrqxx
    yxqrssrrrsrrrqxx
    yxqrrrrrrrrrqqxb
    xxbbbbbbbbbbbbxb
    yxooooooooooooxx
    yxoaaaaaaaaaaoxx
    yxaqqqqqqqqqqaxx
""")

TABLE = parse_outlined_grid("""
    .deeeeeeddeeeeeeeeeddeeeedddd.
    dddddcdddddddddddcddddddddddcc
    djdddddddddcccddddddddddcdddjc
    cbbbbbbcbbbbbbbbbbbbbcbbbbbbbb
    dddddddddddddcddddddddddddddcc
    djddcccddddddddddddddcccddddjc
    dddddddddddddddddcddddddddddcc
    cbbbbbbbbbbbbcbbbbbbbbbbbcbbbb
    ddddddddcdddddddddddddddddddcc
    djdddddddddddddcccddddddddddjc
    eeeeddeeeeeeeeeeeeeddeeeeddddc
    bccccccbccccccccccccccbccccbba
    .aaaaaaaaaaaaaaaaaaaaaaaaaaaa.
    ..cba....................cba..
    ..cbbbbbbbbbbbbbbbbbbbbbbcba..
    ..dcb....................dcb..
    ..cbb....................cbb..
""")

TANKARD = parse_outlined_grid("""
    kllj..
    jkjiji
    kjji.i
    kjjiih
    jiih..
""")

FISH_SUPPER = parse_outlined_grid("""
    ..iiiiiii..
    .ilhlhlhlk.
    ilollllllhi
    .jlhlhlhlk.
    ..jjjjjjj..
""")

STOOL = parse_outlined_grid("""
    .deeddc.
    dddcdddc
    ddddddcc
    bccccbba
    .cb..ba.
    .cb..ba.
    cb....ba
""")

RACK = parse_outlined_grid("""
    db........................db
    cb........................cb
    cdeeddddddeeddddddddeedddddb
    cbbbbbbbbbbbbbbbbbbbbbbbbbba
    cb........................ba
    cb........................ba
    cb........................ba
    cb........................ba
    cb........................ba
    cb........................ba
    cb........................ba
    cdddddddddddddddddddddddddcb
    ccccbcccccccccbccccccccbccba
    dcbaaaaaaaaaaaaaaaaaaaaaacba
    cbb......................bba
""")

TRIDENT = parse_outlined_grid("..l.. l.l.k l.k.j k.k.j jkkji ..j.. " + "..d.. " * 3 + "..c.. " * 11)
SWORD = parse_outlined_grid("..y.. ..b.. ..c.. ..b.. zyyxx " + ".lkj. " * 7 + ".kji. .kji. ..j..")
AXE = parse_outlined_grid(".l.d. lkjji lkjii lk.c. .k.d. " + "...d. " * 3 + "...c. " * 7)

CAGE = parse_outlined_grid("""
    ......jj......
    .....j..i.....
    ......ji......
    ....jkjjii....
    ..jkj.ji.iih..
    .jj.j.ji.i.ih.
    .j.j..j...i.h.
    jkkkjjjjjiiiih
    ihhhhhhhhhhhhh
    j00j000000i00i
    j00j000000i00i
    k00j0kllk0i00i
    j00jklllkji00i
    j00jkolokji00h
    j00jkllkj0i00h
    j00j0kjk00i00h
    jjkjjjjjiiiiih
    j00j0jkj00i00h
    c00jk0j0kji00h
    c00j0kkk00b00h
    jkkck0j0jkbk0h
    jjjcjkjkjjijih
    jkkjjcjjjiiiih
    ihhihhbhhhhhhh
""")

STATUE = parse_outlined_grid("""
    ......665.......
    .....66543......
    ....5665443.....
    ....5655433.....
    ....5111112.....
    ....5651432.....
    ....4551332.....
    ..66344332254...
    .6655355432543..
    .5543565443432..
    .4425655443232..
    .5425546533243..
    .5542456432432..
    ..455565544432..
    ..234455433221..
    ..426665544421..
    ..432215211221..
    ..435426324221..
    ..435426324321..
    ..335426324321..
    ..324326323221..
    ..n25426324321..
    ..n25425324321..
    5nm554252244324.
    5pn443342233244.
    6nn666665555554.
    .m222222222211..
    .n443444333322..
    .m432222222321..
    .443j3443333k1..
    5554554444mnjk3.
    43333n3332m2221.
""")


def draw_chest() -> Image.Image:
    def draw_frame(lid: Image.Image, y: int) -> Image.Image:
        return compose_image(18, 22, (lid, 0, y), (CHEST_BODY, 0, 13))
    shut = draw_frame(CHEST_LID, 5)
    return make_sheet([[shut],
                       [draw_frame(CHEST_LID, 3), draw_frame(CHEST_LID_RAISED, 0), draw_frame(CHEST_LID_RAISED, 2)]])


def main() -> None:
    save_sprite_image("chest", draw_chest())
    save_sprite_image("barrel", BARREL)
    save_sprite_image("crate", CRATE)
    save_sprite_image("crate_stack", compose_image(16, 26, (CRATE, 0, 8), (SMALL_CRATE, 3, 0)))
    save_sprite_image("sacks", compose_image(18, 17, (mirror_image(SACK), 5, 0), (SACK, 0, 4)))
    save_sprite_image("pots", compose_image(18, 18, (POT, 0, 0), (POT, 6, 4)))
    save_sprite_image("table", compose_image(32, 22, (TABLE, 0, 3), (TANKARD, 21, 0), (FISH_SUPPER, 5, 5)))
    save_sprite_image("stool", STOOL)
    save_sprite_image("weapon_rack", compose_image(30, 26, (RACK, 0, 9), (TRIDENT, 4, 0), (SWORD, 11, 5), (AXE, 18, 5)))
    save_sprite_image("cage", CAGE)
    save_sprite_image("statue", STATUE)


if __name__ == "__main__":
    main()
