"""Panels, bars, pointers and icons of the interface."""

from PIL import Image

from assets.lib.pixels import (
    BONE, FIRE, MOSS, OUTLINE, SHELL, STONE, TRANSPARENT, WATER, WOOD, Colour, add_outline, parse_colour, parse_grid,
    parse_ramp, save_sprite_image,
)

BRASS = [WOOD[2], parse_colour("c4772f"), *FIRE]

LEGEND = {
    "#": OUTLINE,
    "W": parse_colour("ffffff"),
    **dict(zip("0123456", STONE)),
    **dict(zip("abcdw", BRASS)),
    **dict(zip("ijkl", BONE)),
    **dict(zip("pqrstu", SHELL)),
    **dict(zip("efgh", [*MOSS[1:], *parse_ramp("b4e05a f0ffb0")])),
    **dict(zip("mnov", parse_ramp("26307c 2f5cc4 4a9bf0 b0e8ff"))),
    **dict(zip("xyz", WATER)),
}

# The middle eight rows and columns of a panel are uniform, so that they stretch. An underscore is the backing.
PANEL = """
    .#####............#####.
    #66554############66554#
    #6#44355555555555554#43#
    #5443#333333333333#4432#
    #543################432#
    #43##______________##32#
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    .#53#______________#42#.
    #65##______________##54#
    #554################543#
    #5443#444444444444#5443#
    #4#43322222222222244#32#
    #43322############33222#
    .#####............#####.
"""
SLOT = """
    .##################.
    #654444444444444453#
    #53##############32#
    #4#00000000000000#2#
    #4#00000000000000#2#
    #4#00000000000000#2#
    #4#00000111100000#2#
    #4#00011111111000#2#
    #4#00111111111100#2#
    #3#00111111111100#2#
    #3#01111111111110#2#
    #3#01111111111110#2#
    #3#01111111111110#2#
    #3#01111111111110#2#
    #3#11111111111111#2#
    #3#11111111111111#2#
    #3#11111111111111#2#
    #53##############42#
    #322222222222222222#
    .##################.
"""
BAR = """
    .##########.
    #6544444454#
    #5########3#
    #4000000003#
    #4000000003#
    #4000000003#
    #4111111113#
    #4322222232#
    .##########.
"""
FILL_COLOURS = parse_ramp("dcdcdc ffffff dcdcdc c0c0c0 8c8c8c")

# These grids exclude the outline, which adds a pixel on every side.
ICONS = {
    "hud_health": """
        .ts.sr.
        twtsssr
        ttsssrr
        ssssrrq
        .rsrrq.
        ..rrq..
        ...q...
    """,
    "hud_stamina": """
        ..hhgf.
        .hggf..
        .hgf...
        hggghgf
        ...ggf.
        ...gf..
        ..gf...
    """,
    "hud_mana": """
        ...v...
        ...o...
        ..von..
        .vooon.
        .Woonn.
        .oonnm.
        ..nmm..
    """,
    "hud_skull": """
        ..llllk..
        .lllllkk.
        lllllllkj
        l##lll##j
        l#slll#sj
        klll#lkkj
        .jllkkkj.
        ..l#l#k..
        ..k#k#j..
    """,
    "hud_cursor": """
        ....W....
        ....W....
        .........
        .........
        WW..d..WW
        .........
        .........
        ....W....
        ....W....
    """,
    "hud_arrow": """
        ...W...
        ...WW..
        WWWWWW.
        WWWWWWW
        WWWWWW.
        ...WW..
        ...W...
    """,
    "icon_claw": """
        ......tuuut...
        ....tuuttssl..
        ...tutssrq....
        ..tutssrl.....
        ..utssr......l
        .tutssrl....ts
        .ttsssr...ltsr
        .tssssrq.ltssr
        .sssssrqttssr.
        .rsssrrqsssrq.
        ..rrrrqqrrqq..
        .tsqqqqppq....
        tssrq.........
        srrq..........
    """,
    "icon_fireball": """
        ..........s...
        .......s....ts
        .....sts..tts.
        ...sttts.tcs..
        ..stccttccts..
        .stcdddcccs..s
        .tcddwddcts.ts
        stdwwwwddcttr.
        stdwwwwdccts..
        stdwwwwdctr...
        rtcdwwdcts..s.
        .stcddctsr....
        ..rstttsr.....
        ....rrr.......
    """,
    "icon_roll": """
        .........W....
        ....6WWWWWW...
        ..6WWWWWWWWW..
        .6W6...6WWW...
        .66......6....
        .5.....uuts...
        .4...utqutqs..
        ....uutqtsqsr.
        665.qqtsssqrr.
        ....utqpppqqq.
        .54.tsrp.ttsr.
        ....qqrq.tsrq.
        554..srqr.rq..
        ......rqq.....
    """,
    "icon_spin": """
        .....dwwwd....
        ...dwwdccddc..
        ..dwdc.....cb.
        ..wdc.........
        .dwd.......b..
        .dwc..ut....c.
        .ddc.utss...c.
        .c...tssr.cdd.
        .c....rq..cwd.
        ..b.......dwd.
        .........cdw..
        .bc.....cdwd..
        ..cddccdwwd...
        ....dwwwd.....
    """,
    "icon_guard": """
        .lk...lk...kj.
        .lllllllkkkkj.
        .looooonnnnnj.
        .loooowdnnnmj.
        .loodwddccnmj.
        .loooodcnnnmj.
        .loooodcnnnmj.
        .kodoodcnncmi.
        .kodwodcnccmi.
        ..koddddccmi..
        ..jkoodcnmii..
        ...jkonnmii...
        ....jkkjii....
        ......ji......
    """,
    "icon_lantern": """
        .....kkjj.....
        .....k..i.....
        .....dccb.....
        ...ddcccbba...
        ..dcbbbbbaaa..
        ...bcddddca...
        ...bddwddda...
        ...bddwwdda...
        ...bdwwwwda...
        ...bdwwwwda...
        ...bcdwwdca...
        ...btccccta...
        ..ddccccbbba..
        ...bbaaaaaa...
    """,
}


def draw_panel(metal: list[Colour], backing: Colour) -> Image.Image:
    """Makes a nine-slice frame from five tones of metal, dark to light."""
    return parse_grid(PANEL, {"#": OUTLINE, "_": backing, **dict(zip("23456", metal))})


def draw_icon(text: str) -> Image.Image:
    part = parse_grid(text, LEGEND)
    return add_outline(part.crop((-1, -1, part.width + 1, part.height + 1)))


def draw_fill_strip() -> Image.Image:
    strip = Image.new("RGBA", (1, len(FILL_COLOURS)), TRANSPARENT)
    for y, colour in enumerate(FILL_COLOURS):
        strip.putpixel((0, y), colour)
    return strip


def main() -> None:
    save_sprite_image("hud_panel", draw_panel(STONE[1:6], (16, 20, 35, 240)))
    save_sprite_image("hud_panel_lit", draw_panel([WOOD[1], *BRASS[:4]], (58, 26, 36, 245)))
    save_sprite_image("hud_slot", parse_grid(SLOT, LEGEND))
    save_sprite_image("hud_bar", parse_grid(BAR, LEGEND))
    save_sprite_image("hud_fill", draw_fill_strip())
    for name, text in ICONS.items():
        save_sprite_image(name, draw_icon(text))


if __name__ == "__main__":
    main()
