"""Relics, framed like the other items, and the icons of the shells' signature abilities."""

from collections.abc import Sequence

from assets.items.draw_items import animate_glint, make_item_frame
from assets.lib.pixels import (MOSS, SHELL, Colour, add_outline, make_emissive_colour, make_sheet, parse_ramp,
                               save_sprite_image)

FLAMES = [make_emissive_colour(colour) for colour in parse_ramp("ea5038 ff8a54 ffd95e fffbe8")]
CARAPACE = SHELL[1:5]
STEEL = parse_ramp("35324b 7b7c98 aab2c4 e2eaee")
SEA = parse_ramp("1c4080 2470ac 3cacd0 9cecec")
INK = parse_ramp("241450 46248c 7c44cc c090f4")
ROSE = parse_ramp("6e2c58 b85878 f09498 ffd8c0")
GREEN = [*MOSS[1:], *parse_ramp("b4e05a f0ffb0")]

Icon = tuple[Sequence[Colour], str]

RELICS: dict[str, Icon] = {
    "forked_wick": (FLAMES, """
        .1........1.
        .21......12.
        1232....2321
        2342....2432
        .343....343.
        ..2i....i2..
        ....i..i....
        ...llijlk...
        ...lllllk...
        ...lklkkj...
        ...kklkjj...
        ...kkkkjj.cc
        dwddddccccb.
        .bccccbbba..
    """),
    "ember_trail": (FLAMES, """
        ....llllkk....
        .1..kkkjjj....
        .2..oonnnm....
        ..1.oonndm....
        1.2.oonnnm....
        2132oonndm....
        1232oonnnm....
        .234onnnnnoo..
        1343onnnnooon.
        2344nnnnnnnnnm
        1234mmmnnnnmmm
        .12333mm333mm.
        ..1122332221..
    """),
    "mirror_shell": (STEEL, """
        .....4443.....
        ..443w44u332..
        .44w3w4uu3u32.
        443w434u3uu232
        4443w34u2u2332
        34w3443u2u2u21
        .34434332u221.
        ..3433u32221..
        ...343u2u21...
        ....333221....
        ...dwddccba...
        ...bccbbbaa...
    """),
    "heavy_claw": (CARAPACE, """
        ....l..l......
        ..l.k44k43....
        ..k44443333l..
        l.44333322222.
        k4433332l.l.1.
        .433332.......
        .433332....l..
        .333322l.l.43.
        .233322133332.
        .llk22113322..
        lkkkjj1111....
        kjwjjii.......
        .jjiii........
        ..iii.........
    """),
    "long_pincer": (CARAPACE, """
        ..........44l.
        ........443...
        .......432....
        ......432....l
        .....432l...43
        ....432....42.
        ....432..l32..
        ...4332.4332..
        ...43333321...
        ...332221.....
        ..dc211.......
        .43cb.........
        432...........
        21............
    """),
    "leech_tooth": (parse_ramp("7a1a32 bd2a35 ea5038 ffc08a"), """
        ..dwddccb....
        ..bccbbba....
        ..llllkkj....
        ..lwllkkj....
        ..lwllkkj....
        ...lwlkkj....
        ...lwlk2j....
        ...ll3k21....
        ...l3321...3.
        ..33221....3.
        .3221.....342
        221.......332
        ..........221
    """),
    "riptide_pearl": (SEA, """
        ....3444w.....
        ..33433.......
        .3432.........
        .432.llk...2..
        342.lwwlk..32.
        33.lwwlluk.33.
        32.lwlluuk.243
        .2.klluukj.243
        ....kuukj..343
        .....kjj..2432
        ........23432.
        ....w444432...
        ......2222....
    """),
    "maelstrom_conch": (ROSE, """
        ...........ll.
        .......l.llkk.
        ....l..lllkj..
        ....llllkkllj.
        .l.llwllllkkj.
        .lllwl443llj..
        ..lll43223kkj.
        ..ll432uu13j..
        .llk32ut113j..
        .lk432tu13j...
        .lk321113j....
        lk32333jj.....
        k33jj.........
        jj............
    """),
    "powder_keg": (FLAMES, """
        .........3.2.
        .......kk.43.
        ......k..3.2.
        ...nooknn....
        ..ommmjmmn...
        ..nooooonm...
        .kllkkkjjji..
        .oonlllknnm..
        ooonlmlmnnmm.
        ooonllkknnmm.
        .oonnlnknnm..
        .kllkkkjjji..
        ..onnnnnmm...
        ...mmmmmm....
    """),
    "harpoon_tip": (STEEL, """
        ...........44w
        ........444432
        .....44444332.
        ...4433443322.
        .......433222.
        ......432.22..
        ...44432..22..
        ....432...21..
        ...ok2.2..1...
        ..okon.1......
        .onok.........
        onm.k.........
        nm...k........
        ......kj......
    """),
    "eel_skin": (parse_ramp("1c4448 2c7860 58b070 b4e05a"), """
        ....34443.....
        ..3433d3343...
        .34322222233..
        .432d.l.l.....
        .332d..l.22...
        .2332d2221....
        ..23333443...d
        ...dd222333.d.
        d.....dd232.dd
        .d......332..d
        dd.4...3432.d.
        d..3433322d...
        ....2222dd....
    """),
    "ink_sac": (INK, """
        ....3.43.3..
        .....332....
        ....dddcb...
        .....32.cb..
        ....3432.b..
        ..33443322..
        .34w4333222.
        344433332221
        343333322221
        233332222231
        .2222222331.
        ..12111111..
        ...2....3...
        ...3........
    """),
    "barnacle_crust": (parse_ramp("1d1a2e 2b4452 3d6068 7aa654"), """
        .....lllk.....
        ....l1111k....
        ....l1uu1k....
        ....lklkjj....
        ...llklkjji...
        .llk2klkj2lkk.
        l111k2kj2l111k
        l1u1k2ii2l1u1j
        lklkji22llkkjj
        lklkjj44lklkji
        kkkjji43kkjjii
        .344333333432.
        ..2232222222..
    """),
    "storm_bell": (SEA, """
        ......dc......
        .....d..b...4.
        ......cb...4..
        .4..dwddcb.44.
        4..dwdd1ccb.4.
        44.dwd14ccb4..
        .4.dw1441cb...
        4..dwd441cb...
        ...ddd41cbb...
        ..dwdd1cccbb..
        .dwddddddcccb.
        .bccbbbbbbbaa.
        ......dc......
        ......cb......
    """),
    "second_wind": (SEA, """
        ..........lww.
        .......llwwwl.
        .....llwwwkl4.
        ....lwwwwkl43.
        ...lwwwlkl43..
        ...lwwlkll....
        ..lwwlkl4433..
        ..lwlkl4433...
        ..44kl433...u.
        ..3k4432...u.u
        ..k332.......u
        .k.....uuuuuu.
        j.............
    """),
    "tide_clock": (SEA, """
        dwddddddcccb
        bccbbbbbbbaa
        .c.hffffg.b.
        .d.w4433g.c.
        .d.h3332g.c.
        .c..h32g..b.
        .d...32...c.
        .d...4f...c.
        .c..h4fg..b.
        .d.hf4ffg.c.
        .d.w4433g.c.
        .c.33221g.b.
        dwddddddcccb
        bccbbbbbbbaa
    """),
    "whale_oil": (parse_ramp("1c3058 b06424 f2a33a ffd95e"), """
        .....oon......
        .....nnm......
        ....hwhgg.....
        .....h4g.ggg..
        ...hh443gg..g.
        ..hw4444333.g.
        .hw44333333gg.
        .h4111331312g.
        .h1l11133122g.
        .h1111111122g.
        .g3lll111222g.
        ..g22222222g..
        ...gghhgggg...
    """),
    "echo_shell": (parse_ramp("54322e c4773f f0b878 f7efd6"), """
        ...44243......
        .42442432...u.
        .44211132....u
        2241443123.u.u
        4414213132..u.
        4414311244..u.
        2241333411.u.u
        .432111411...u
        .323323411..u.
        ...2322332....
    """),
}
ICONS: dict[str, Icon] = {
    "icon_quake": (CARAPACE, """
        ..l..4332..l..
        ..l.443322.l..
        ..k44333221k..
        ...43333221...
        d..43321321..d
        .d.4332.321.d.
        .wd.432.32.dw.
        ..wd.32w2.dw..
        d..wwdwwwdw..d
        hhggfdwwdfhhgg
        gggfd.dc.cfggf
        gffc.hgc.gcfff
        .fc.hggfcgf.c.
        ....gff..ff...
    """),
    "icon_flame_ring": (FLAMES, """
        ......1.......
        ...1..21..1...
        ...21232121...
        1.123343332..1
        212342..243212
        2342......2432
        .33........33.
        132...1....231
        2431..2..1.342
        13432132123431
        .234433433432.
        ..1234444321..
        ....112211....
    """),
    "icon_mend": (GREEN, """
        ..d..4443.....
        .dwd.4w32.....
        ..d..4332.....
        .....4332.....
        .444443334443.
        .4w333ww33332.
        .43333ww33322.
        .222223322211.
        .....4332.....
        .....4332..d..
        .d...3322.dwd.
        .....2211..d..
    """),
}


def main() -> None:
    for name, (tones, text) in RELICS.items():
        save_sprite_image(name, make_sheet([animate_glint(make_item_frame(text, tones))]))
    for name, (tones, text) in ICONS.items():
        save_sprite_image(name, add_outline(make_item_frame(text, tones)))


if __name__ == "__main__":
    main()
