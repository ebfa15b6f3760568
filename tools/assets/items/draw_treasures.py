"""Spellbooks, the named keys and the finest loot, framed like the other items."""

from assets.items.draw_items import animate_bubbles, animate_glint, make_item_frame
from assets.lib.pixels import SHELL, WATER, make_sheet, parse_ramp, save_sprite_image

SPELLBOOK_EMBER = """
    .dc33333333dc.
    21c22222b22cb.
    dc2222bc22221l
    21222bcd2b221k
    2122bcddcc221l
    2122cdwwdc2dwd
    2122cdwwdc2cbb
    21222cddc2221k
    dc22222222221l
    21c22222222cbk
    21dc111111cbbl
    2klllllllllkkj
    1jkkkk33kkjjj.
    .1111132111111
"""
SPELLBOOK_TIDE = """
    .lk33333333lk.
    21k22222222kj.
    lk222u44u2221l
    2122u4tt4u221k
    212u4t22tu221l
    212u4t22222llk
    212u4ut22u2kjj
    212tuuuuut221k
    lk22ttttt2221l
    21k22222222kjk
    21lk111111kjjl
    2klllllllllkkj
    1jkkkkuukkjjj.
    .11111ut111111
"""
CORAL_KEY = """
    4..4..4.......
    33.3.33.......
    .34443........
    4432233.......
    .3...3........
    43...344444443
    .3...222222222
    .333321...32.2
    32.22.....32.2
    2...1.....21..
"""
BONE_KEY = """
    .lllkk........
    llllllk.......
    l11l11k.....ll
    lu1lu1klllllkk
    kll1lkjkjjjjkj
    .klkkj...l.lji
    .l1l1j...k.k..
    ..kjj....j....
"""
INK_KEY = """
    44............
    4433..........
    34343.........
    .34332........
    2234332.......
    .2334321......
    ..123421......
    ...112dc......
    ......cdc.....
    .......cdc....
    ........cdc...
    .......dbcdc..
    ......db.dbc3.
    ........db..2.
"""
CROWN_KEY = """
    w...ww...d
    dd.dwdc.dc
    dwddsrddcb
    .dddrqdcb.
    .bccccbba.
    ....wc....
    ...dwcb...
    ....dc....
    ....dc....
    ....dcwdc.
    ....dcb...
    ....dcddc.
    ....cbbba.
"""
PEARL = """
    ....3.33.3....
    ..3343443432..
    .343232232332.
    34321llk112332
    2321lwwlk12321
    .221lwllk1221.
    ..11kllkj111..
    .3211kkj11232.
    34432111123432
    .343443443432.
    ..2232332321..
    ....111111....
"""
CROWN = """
    ......ww......
    l.....dc.....k
    d..l.dwdc.k..c
    dd.dqdutcqc.cb
    dwqddqttqqcqcb
    dwddwddddcdccb
    .dwdddddddccb.
    .bccccccbbbba.
    .dutdwsrdcutb.
    .cttddrqccttb.
    .llillillkikj.
    ..kkkkkkjjjj..
"""
ELIXIR = """
    .....wddc.....
    ......cb......
    .....hwhg.....
    ..dwd.hg.dcc..
    .dw443dc3432c.
    dw44333333322b
    dw4333ww33322b
    d333wwwwww221b
    c333wwwwww221b
    .c3332ww2221b.
    ..c32222221b..
    ...cc2211bb...
    .....dccb.....
    ...dwddccba...
"""


def main() -> None:
    items = {
        "spellbook_ember": animate_glint(make_item_frame(SPELLBOOK_EMBER, SHELL[:4])),
        "spellbook_tide": animate_glint(make_item_frame(SPELLBOOK_TIDE, [*parse_ramp("161e4c 1c4080"), WATER[1],
                                                                         *parse_ramp("f0fffc")])),
        "coral_key": animate_glint(make_item_frame(CORAL_KEY, parse_ramp("8a2c58 d04c6c ff8484 ffd0b8"))),
        "bone_key": animate_glint(make_item_frame(BONE_KEY, parse_ramp("1d1a2e"))),
        "ink_key": animate_glint(make_item_frame(INK_KEY, parse_ramp("34186c 6a2cc0 a858f4 e0a8ff"))),
        "crown_key": animate_glint(make_item_frame(CROWN_KEY)),
        "pearl": animate_glint(make_item_frame(PEARL, parse_ramp("3c2450 6a3c78 a0649c d09cbc"))),
        "crown": animate_glint(make_item_frame(CROWN)),
        "elixir": animate_bubbles(ELIXIR, parse_ramp("8c1844 d02858 ff5c7c ffc0c8"), (3, 10)),
    }
    for name, frames in items.items():
        save_sprite_image(name, make_sheet([frames]))


if __name__ == "__main__":
    main()
