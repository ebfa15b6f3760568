"""Relics that are a ship's tools, stores and valuables."""

from assets.items.draw_relics import SEA, STEEL, Icon
from assets.items.relic_sheets import save_relic_sheets
from assets.lib.pixels import parse_ramp

BISCUIT = parse_ramp("54322e b57d4a e0b070 f7e0a8")
CLOVER = parse_ramp("23493c 3f7546 58b070 b4e05a")
GRANITE = parse_ramp("35324b 5c5566 85839a b4b4c4")
SAND = parse_ramp("54322e 84523a c49a62 f0d8a0")

RELICS: dict[str, Icon] = {
    "whetstone": (STEEL, """
        ...........on.
        ..........onm.
        .d......cdnm..
        ..d....44cb...
        w.....4432b...
        .d...4432.....
        ...w4432......
        ..hh43hhhhhg..
        .hhhhhhhhhggf.
        .ggggggggggff.
        .ggfgggfgggff.
        ooooooooooonnm
        onnnnnnnnnnnmm
        .mm........mm.
    """),
    "sea_biscuit": (BISCUIT, """
        .44.444.......
        4444444.....43
        4433333.....2.
        .43133344.....
        443333133..4..
        443333333443..
        .43133333332..
        443333133132..
        443333333332..
        .33133333322..
        33333313322...
        322222222221..
        .21.221.221...
    """),
    "sand_glass": (SAND, """
        .......oo.....
        ......hhon....
        .....hwffon...
        .....hffffon..
        .....hfffffon.
        ..hhhhdddddgnm
        .hwfffdcccbg.m
        ohfffdggggg...
        onfffdfg......
        .onfddfg......
        ..onddcg......
        ...oncbg......
        ....onb.......
        .....nm.......
    """),
    "lucky_doubloon": (CLOVER, """
        ............w.
        ...dddddd..www
        ..dwwddddc..w.
        .dw33dd33cb...
        dwd332232ccb..
        dddd2222dccb..
        dddd2222cccb..
        ddd332232cbb..
        dcd32cc22cba..
        .cdddcccbba...
        ..cccbbbba....
        ...bbbaaa.....
    """),
    "pickling_jar": (CLOVER, """
        ..lrlrlrlk..
        .lrlrlrlrkq.
        ..oonnnnnm..
        .lrhffffgkq.
        r.hffffffg.q
        .hwddddddcg.
        .hwd43ddccg.
        .hd432d43cg.
        .hd332432cg.
        .hd432332cg.
        .hd321432bg.
        .hcc1c321bg.
        .gcccbb1bbg.
        ..gghhgggg..
    """),
    "brass_spyglass": (SEA, """
        .........dd...
        ........dwu4..
        .......dwdu43.
        ......oodcc32d
        .....ooonccbb.
        ....doonnnbb..
        ....dcnnnm....
        ...dwccnm.....
        ..dwccbb......
        ..dccb........
        .dwbb.........
        dwc...........
        bcb...........
        .b............
    """),
    "merchants_scale": (STEEL, """
        ......dw......
        ......cb..ddc.
        ....dddwdcc3..
        .dddc.db..3.2.
        ..3...db..3.2.
        .3.2..db.3...2
        .3.2..db.dwdcb
        3.w.2.db..cbb.
        3dcd2.db......
        dwdcb.db......
        .cbb..db......
        .....dwcb.....
        ...ooonnnnm...
    """),
    "chalk_stub": (STEEL, """
        ..........wl..
        .........wwll.
        ........4wlllk
        .......4433kk.
        ......44332j..
        .....w4332....
        ....wwl32.....
        ....wllk......
        ....lkk.......
        ..ll..........
        .l.......lll..
        .l.....ll...ll
        ..lllll.......
    """),
    "ballast_stone": (GRANITE, """
        .......lkkj..
        ......lk..jj.
        ......kj..ji.
        .......kjji..
        .....444ji3..
        ...44443ii32.
        ..4444333332.
        ..43442333322
        ..33332233222
        ..33333222221
        ..23322221211
        ...222221111.
    """),
    "tithe_box": (STEEL, """
        .....ddc......
        ....dwdcb.....
        ....ddbcb.....
        .....ccb......
        ..............
        ..ooo1111ooon.
        .ooooooooooonm
        .43nnnnnnn32mm
        .3nnnndnnnn2mm
        .onnndwdnnnnmm
        .onnnndnnnnnmm
        .3nnnncnnnn2mm
        .32mmmmmmm22m.
    """),
}


def main() -> None:
    save_relic_sheets(RELICS)


if __name__ == "__main__":
    main()
