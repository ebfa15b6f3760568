"""Draws the decorative props of the Cisterns, and defines functions that the deeper floors' props share."""

from collections.abc import Sequence

from PIL import Image

from assets.lib.pixels import Colour, make_emissive_colour, make_sheet, parse_ramp, save_sprite_image
from assets.lib.prop_grids import LEGEND, compose_image, mirror_image, parse_outlined_grid, parse_prop_grid

DARKER_KEYS = str.maketrans("654edclkjzytspwW", "543dcbkjiyxsrnvY")
SPORE_LIGHT = [make_emissive_colour(colour) for colour in parse_ramp("2c7a4c 6cc85a d0ff9a")]


def reflect_grid(text: str) -> str:
    """Completes a grid from its left half, shading the right flank."""
    rows = []
    for left in text.split():
        right = left[::-1]
        lit = len(right.rstrip(".")) * 2 // 5
        rows.append(left + right[:lit] + right[lit:].translate(DARKER_KEYS))
    return " ".join(rows)


def recolour_image(image: Image.Image, keys: str, colours: Sequence[Colour]) -> Image.Image:
    """Replaces some colours of LEGEND with others."""
    swaps = {LEGEND[key]: colour for key, colour in zip(keys, colours)}
    result = image.copy()
    for y in range(image.height):
        for x in range(image.width):
            pixel = image.getpixel((x, y))
            result.putpixel((x, y), swaps.get(pixel, pixel))
    return result


OUTFALL = parse_outlined_grid("""
    .....ddddcc.....
    ...deeddddccb...
    ..dekcbbbbcjbb..
    .decbaooooabcba.
    .ddbaooooooacba.
    dedboooooooodcba
    dkcboooooooodjba
    dd4booooooood3ba
    c54booooooood32a
    .43co000000dc2a.
    .c4cd000000cb3a.
    ..bcjddddccjba..
    ...n3cbbbb3ma...
    ...m.baaaa.m....
""")

STANDPIPE = parse_outlined_grid("""
    .cdcba..........
    .cecba..........
    dekdcjb.........
    bccbbaa.........
    .bbaaa....yyyx..
    .cdcba...ylllkx.
    .cecba...ylslkb.
    .cecba...yllokb.
    .cecbadd.xkkkjb.
    .cedddedc.xxbb..
    .cdccccccddcb...
    .cdcbabbbccba...
    .4dcba.a........
    .45cba..........
    .353ba..........
    dek43jb.........
    bccb3aa.........
    .bbaaa..........
    .cdcba..........
    .cdc32..........
    .n5432..........
    dpn4cbb.........
    nmcbbam.........
""")

VALVE_WHEEL = parse_outlined_grid("""
    ....tttss....
    ..ttsrrrssr..
    .tsr..s..rsr.
    .tr...s...sq.
    tr....r....sq
    tr...zyx...sq
    tsssryoxssrrq
    sr...xxb...rq
    sr....s....rq
    .ss...r...rq.
    .rss..r..rrq.
    ..rrsssrrqq..
    ....qqqqq....
""")

VALVE_BODY = parse_outlined_grid("""
    .......dcb.......
    .......ecb.......
    .....dekdcjb.....
    .....bccbbaa.....
    .....cdecbba.....
    .....cdecbba.....
    .dc..4decb3a..cb.
    dkcbd45ecb3bcdjba
    dcbaeee5cbbdddcba
    dcbaccdccbbcc43ba
    cjbabbbbbaabb3iaa
    .nma.mnaaaaa..ma.
""")

GIANT_GLOWCAP = parse_outlined_grid("""
    ........VVVVVU........
    .....VVCCCVVVVVUU.....
    ...VVCCCCVVVVCCVUUU...
    ..VVVVCCVVVVVCCVVUUU..
    .VCCVVVVVVVVVVVVUUVUU.
    .VCCVVVVCCVVVVVUUUVVU.
    VVVVVVVVCCVVVUUUUUUUUU
    VVVUVVVVVVVUUUUVVUUUUU
    UVUUUUUUUUUUUUUUUUUUUm
    .UUm1m1m1mm1m1m1m1mUm.
    ...mm1m1ijjih1m1mmm...
    ........jkjih.........
    .......jkkjjih........
    ......klkkkjjii.......
    .......ijijihh........
    ........kkjih.........
    ........klkji.........
    .........lkjih........
    .........kkjih........
    ........klkjih........
    ......nklkkjjihm......
    ....mnpnkjnjiinnm.....
""")

GLOWCAP = parse_outlined_grid("..VVVU.. .VCCVVU. VVCVVCVU VVVVVUUU UUmmmmUm ...kj... ...kj... ..kkj... ..kji...")
BUTTON_CAP = parse_outlined_grid(".VVU. VCVVU UUUUm ..k.. .kj..")

REEDS = parse_outlined_grid("""
    ......d.......
    .....dc.......
    .....cb....d..
    ..d..cb...dc..
    .dc..cb...cb..
    .cb...p...cb..
    .cb...n...n...
    ..p...n...n..p
    ..n...n.p.n.pn
    p.n.p.n.n.n.n.
    np.nn.npnn.pn.
    .n.npnnpnn.nm.
    .np.npmnnmpn..
    ..npnnmnmnnm..
    ..mnmnmnmnm...
    ...mmmmmmm....
""")

WRECKED_BOAT = parse_outlined_grid("""
    .........................................ed
    ..............d...d.....................edc
    ......eeeedd..c...c..d.ddeeeeeeddd.....eddb
    ...eeedcccccb.c...c..c.cccccccccccdddeeddcb
    eeedccbbdbbbbab..bcb.cbbbdbbbbbdbbbbcccdcb.
    edcbbbbbcbeedaaaabcbacaaaceeedacaabbbbddcb.
    edbaaaaacaddc0000ab00b000bdddcabaaaabdddba.
    edbaa000b0ddcuuuuubuubuu0bdddc0b00abddccba.
    edba0uuuuuddcuvvuuuuuuuuuudcdc000bdddcbba..
    eddbuuvvuuddcuuuuuuuvvuuuudddcbdddddccbca..
    ceeeddbuuudccuu.uuuuuuubddeeeeeddcccbbccb..
    bcccdeeeeeeed.c..c..ddeeddddcccccbbbccbba..
    abbbcccccccc..c..c.dccccccccbbbbbcccbbaa...
    .cdcbbbbbbbbb.b..b.bbbbbbbbbcdcccbbbaba....
    .bccdddcdcccdcb..bcccdcdccccbbkjbaaaba.....
    .abbbbbbbbbbbbbaabbbbbbbbbbbaajikjbaa......
    ..nbckjccbccccbcbbcbbbcbbbnbbbbajim........
    .mnnmjibbabbbnnabbabbbabbmnnmaaamm.........
""")

OAR = parse_outlined_grid("eed............... dddddddddddcdddccd ccb...............")
LILY_PAD = parse_outlined_grid("..ppppnn.. .ppnpnpnn. ppnnpnnn.. pnppnm.... nnnnnnnmnm .nnmnnmnm. ..mmmmmm..")
SMALL_PAD = parse_outlined_grid(".ppn.. ppn..n pnnnnm .nmmm.")
LILY = parse_prop_grid("..W.. C.W.C CWYWC .CCC.")


def draw_outfall() -> Image.Image:
    """A pipe mouth whose stream runs down the wall and splashes at its foot."""
    streaks = "CVVUVV CVCVVU VVCVCU VUCVCV VUVVCV CVVUVV".split()
    splashes = ("C..........C ..C.CWWC.V.. .VCWCCCWCCV. UVVCVVCVVVVU .UUUVUUVUUU.",
                ".C........V. ...CWCCWC..C V.CCCWWCCCV. UVCVVCVVCVVU U.UUUUUUUU.U",
                "............ C..VCWCCW.C. .CVWCCWCCV.V .UVVCVVCVVU. UUU.UVVU.UUU")

    def draw_frame(index: int) -> Image.Image:
        stream = parse_prop_grid(" ".join([".UVVU.", "VCCCCV"] + [streaks[(y - index * 2) % 6] for y in range(13)]))
        return compose_image(18, 28, (OUTFALL, 0, 0), (stream, 6, 9), (parse_prop_grid(splashes[index]), 3, 22))
    return make_sheet([[draw_frame(index) for index in range(3)]])


def animate_spores(fungus: Image.Image) -> Image.Image:
    """Extends `fungus` upward by five pixels, and animates spores rising through them."""
    def draw_frame(index: int) -> Image.Image:
        ages = [(x, (index + delay) % 6) for x, delay in ((3, 0), (fungus.width // 2, 4), (fungus.width - 5, 2))]
        spores = [(parse_prop_grid("CCVVUU"[age]), x + age // 2 % 2, 6 - age) for x, age in ages]
        return recolour_image(compose_image(fungus.width, fungus.height + 5, *spores, (fungus, 0, 5)), "UVC",
                              SPORE_LIGHT)
    return make_sheet([[draw_frame(index) for index in range(6)]])


def main() -> None:
    save_sprite_image("outfall", draw_outfall())
    save_sprite_image("standpipe", STANDPIPE)
    save_sprite_image("valve_wheel", compose_image(19, 25, (VALVE_BODY, 0, 11), (VALVE_WHEEL, 2, 0)))
    save_sprite_image(
        "glowcaps",
        animate_spores(compose_image(18, 14, (GLOWCAP, 4, 0), (BUTTON_CAP, 0, 6), (mirror_image(BUTTON_CAP), 11, 7))))
    save_sprite_image("giant_glowcap", animate_spores(compose_image(24, 25, (GIANT_GLOWCAP, 0, 0),
                                                                    (BUTTON_CAP, 16, 18))))
    save_sprite_image("reeds", REEDS)
    save_sprite_image("wrecked_boat", compose_image(46, 24, (WRECKED_BOAT, 0, 0), (OAR, 22, 19)))
    save_sprite_image(
        "lily_pads",
        compose_image(24, 18, (LILY_PAD, 0, 2), (mirror_image(LILY_PAD), 12, 9), (SMALL_PAD, 14, 1), (SMALL_PAD, 2, 12),
                      (LILY, 2, 1)))


if __name__ == "__main__":
    main()
