"""Legendary relics, which have emissive pixels, then cursed relics, which have violet and green accents."""

from assets.items.draw_relics import Icon
from assets.items.rare_relic_sheets import save_relic_sheets
from assets.lib.pixels import parse_ramp

SERPENT = parse_ramp("123448 186068 289488 68d0a4")
POLYP = parse_ramp("1c4448 2c7860 58b070 b4e05a")
STORM = parse_ramp("242458 3c4494 6074c8 98b0ec")
ICE = parse_ramp("2c5ca8 4c9cdc 8cd4f4 d0f4ff")
GLASS = parse_ramp("1c4f7c 2f93b0 6cc8d4 c4f4ec")
SODDEN = parse_ramp("30303c 4c5450 748068 a4b08c")
IDOL = parse_ramp("28343c 44585c 6c8878 a4b894")

# The characters are keys of RELIC_LEGEND in rare_relic_sheets.py.
RELICS: dict[str, Icon] = {
    "krakens_eye": ((), """
        .KL......LK...
        K..K....K..J..
        ...KLLLKKJ...K
        ..KLKKKKKJJ..J
        .KLKYZZYYJJJJ.
        .LKYZZYYYXJI..
        KKYYeeeeeeXJ..
        KKXYYeeeeXXJ..
        .JKXYYYXXWJI..
        ..JJXXXWWJI...
        .KJJJJJJIIJK..
        Ku..KJ.KJ..uJ.
        K..Ku...uJ..J.
        .J..JJ.JJ..J..
    """),
    "leviathan_scale": (SERPENT, """
        ......uZ......
        .u...4u32...t.
        .43.44u322.21.
        .44344u322221.
        44u344u3222t21
        443u34u322t221
        4333u3Zu2t2211
        .4333uZZu2211.
        u4u333uu222t1t
        .43uu3u32tt21.
        ..3333u32211..
        ...d33u221b...
        ....dd21cb....
        ......cb......
    """),
    "tide_crown": ((), """
        .....HZH......
        ....HuG.H.....
        .ZH.HGF....HZ.
        H.uH.GGF..Hu.G
        ..GG.HGF..GF..
        .HGF.HGFF.GFF.
        .HGGHGGFFGGFE.
        .GGGGGFFFFFEE.
        .dwddduuccccb.
        .dlcduZutclba.
        .cccccttbbbaa.
        ..bb..bb..aa..
    """),
    "phoenix_roe": ((), """
        .........XYW..
        ....W...XYYZXW
        ...WX..XYZYW..
        ...XYW.YZYXXW.
        ....W..YXWW...
        .....sXq......
        ....sZYrq.....
        ....XYXrq.....
        ..sXqrrqsXr...
        .sZYrqpsZYrq..
        .XYXrsXrYXrq..
        .qrrsZYrqrq.sY
        ..qqXYXrq...rq
        .....rrq......
    """),
    "hydra_polyp": (POLYP, """
        .....4443.....
        ....44Y3Y.....
        443..3322..432
        Y433..lel.43Y2
        3332..32..3222
        lel32.32.32lel
        ...32.42.32...
        ...43.42.21...
        ....4343221...
        .....4u321....
        .....432u1....
        ....43u2221...
        ..L4332221KJ..
        .KKJ3JK21JJII.
    """),
    "thunder_egg": (STORM, """
        ......43....Y.
        Y....4432..Y..
        .Y..4433Z2.YY.
        YY.44l3ZY22.Y.
        Y..443ZY221...
        ..443ZZY2221..
        ..43ZZZZZY21..
        ..3333YZY221..
        ..3332ZY2211.Y
        ..232ZY22211Y.
        ...22Y22211.YY
        .DD.222111.C.Y
        DDDCDDCCDCCCB.
        .CCBCCBBCBBB..
    """),
    "glacier_heart": (ICE, """
        ..w......w....
        ..43..u..43...
        .4w43...4w32..
        4ww443.4w4332.
        4w44334443322.
        44433uZu33221.
        3443uZZZu2221.
        .3333uZu2221..
        .43332u22211..
        .4.333222112..
        .3..33221..2..
        .....321......
        .....42.......
        ......3.......
    """),
    "glass_claw": (GLASS, """
        ....w....w....
        ...44....43...
        ..4L3....4K3..
        .4wK3....4K3..
        .4LK3w..w4K3..
        4wLKK3..4KJ3.L
        4LKzK4..4KJ3..
        4LKKyK44KKJ3..
        .4LKKzyKKJ3..4
        .4LKKKKyJJ3...
        ..33KKJJy3..L.
        ....3333......
        ...4wLKJ3.....
        ...433333.....
    """),
    "drowned_boots": (SODDEN, """
        ......44443.z.
        ......3eee2...
        LLLLK.43y21..y
        KeeeJ.43x21...
        4y432.43221...
        4y332.KvKJJ...
        4x332.433221..
        43332.13333332
        KLvKJ..1222221
        433322..IIIIII
        43334443...y..
        3333333322....
        222.222221..y.
        JJJ.JJJJJJ.yxy
    """),
    "blood_doubloon": ((), """
        ....ddddc.....
        ..ddwdcccbb...
        .dwccllllcb...
        .dcclllllkcb..
        dwccyelyekcba.
        ddccllelkkcba.
        ddccclllkbcba.
        dsrcclclcbrqa.
        .rrrccccbrrq.v
        .rqrrrsrrrqq..
        .r.qrrrqqqp..y
        .q..qrq..q....
        v....r...r....
        .....q........
    """),
    "albatross": ((), """
        JK............
        .LKJ.......KJ.
        .JLKJ.....LKI.
        ..KLKJ...LKJ..
        ..JlLKJ.kKJ...
        ...lllK.kj....
        ...klllk.lll..
        ....klllllyldc
        KJ.llllllkkk.b
        .KllllkkkvJ...
        KJkkkkkjj.K...
        ...cb.....y...
        .cc......yzy..
        ..........x...
    """),
    "hungry_idol": (IDOL, """
        ..4..4433..2..
        ..4344333221..
        ..4ee3332ee1..
        .d4yze32ezy1b.
        .c3333322221a.
        ..3lelellel1..
        ..3eeIIIIee1..
        .43eIJvvJIe21.
        443leleKlel221
        43.3333v221.21
        .343333K22221.
        ...33222211...
        ..4332..3221..
        .33221..22111.
    """),
    "cracked_lantern": ((), """
        .....KLK......
        ....K...J.....
        .....LKJ......
        ...LLKKKJJ...y
        .LLLKKKKJJJI..
        ..KzzzzeyJ..z.
        ..KzZZezy..yy.
        ..KzZZze..z...
        ..KzZzeey...L.
        ..KyzezyeJ..K.
        ..KyyeyyxJ....
        .LLKKKKJJJII..
        ..KJ.....JI.y.
    """),
    "powder_monkey": ((), """
        ...KKJ......z.
        ..oKvJn....yZy
        .onnnnnn...kz.
        knllnllnk.k...
        knyelyenj.k...
        .nllllknBCB...
        ..nlmmnCDBBA..
        n..nnnCDBBAAA.
        n.onnnolkAvAA.
        n.onnmmBAvvve.
        onnnnnnBAAvAe.
        ..onnnm.AAee..
        ..lk.lk.......
    """),
    "sirens_comb": ((), """
        ...........y.y
        ..LLLK.....yzy
        .LwLKKLK....yx
        LwzyKKKKLK.yyx
        LKyxKKKKKKyyx.
        KKJJJJJJJJJx..
        dwddddcccccb..
        l.l.l.l.l.lk..
        l.l.l.l.l.lk..
        l.l.l.l.l.kj..
        k.k.k.k.k..j..
    """),
}


def main() -> None:
    save_relic_sheets(RELICS)


if __name__ == "__main__":
    main()
