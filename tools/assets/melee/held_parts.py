"""Pixel grids of the melee weapons at the lobster's scale."""

from dataclasses import dataclass

from assets.lib.pixels import BONE
from assets.lib.sprite_rig import IRON, Part, PartFactory, make_legend
from assets.melee.palette import BRASS, EEL, SEA, SPARK, TIMBER, URCHIN, VENOM, VERDIGRIS

make_part = PartFactory({
    **make_legend("123456", IRON), **make_legend("klmnt", TIMBER[:5]), **make_legend("ABCD", BRASS[1:5]),
    **make_legend("abcw", BONE), **make_legend("xyz", SEA[1:4]), **make_legend("FGH", SPARK),
    **make_legend("PQRS", URCHIN[1:5]), **make_legend("ghi", VENOM[2:5]), **make_legend("TUVW", VERDIGRIS[1:5]),
    **make_legend("defj", EEL[1:5]),
})


@dataclass(frozen=True)
class DirectionalPart:
    """A part typed pointing up and pointing up-right. Lossless quarter turns produce the other six directions."""

    upright: Part
    diagonal: Part

    def get_part(self, direction: int) -> Part:
        """`direction` is in steps of 45 degrees, clockwise from up."""
        return (self.diagonal if direction % 2 else self.upright).rotate_quarter_turns(direction // 2)


CUTLASS = DirectionalPart(make_part((2, 14), """
    ..6....
    ..66...
    ..566..
    ..4566.
    ..4566.
    ...456.
    ...456.
    ...456.
    ...456.
    ..456..
    ..456..
    ..456..
    CDDDDC.
    ..lmBCD
    ..mn..C
    ..lm..C
    ..mnBC.
    ..DC...
"""), make_part((3, 12), """
    ..............6
    .............56
    ............566
    ..........44566
    .........45566.
    ........45666..
    .......4566....
    ...C..456......
    ...DC456.......
    ....DD6........
    ...mnCDC.......
    ..mn..BD.......
    .ml...C........
    DC.BCC.........
    CB.............
"""))
TRIDENT_HEAD = DirectionalPart(make_part((4, 10), """
    ....w....
    w..WWV..w
    WV..W..WV
    W...W...V
    W...V...V
    V...V...U
    VV..V..VU
    .VWWVVVU.
    ...UVT...
    ...DCB...
    ...CB....
"""), make_part((1, 9), """
    ....Ww...Ww
    ...WVV..WWV
    ..WV...WVU.
    .WV...WU...
    .WU..WU...w
    .VU.WU...WW
    ..VWU...WVU
    ..DCU..WU..
    .DCBVVVU...
    .CB.UUT....
"""))
ANCHOR = DirectionalPart(make_part((6, 9), """
    .....666.....
    ...6666655...
    .666..65.554.
    .65...64...54
    6665..64..654
    665...64...54
    6.....64....4
    ......64.....
    ......64.....
    ......64.....
    ......64.....
    ...tnnDCnmm..
    ......64.....
    .....6..4....
    .....5..4....
    ......54.....
"""), make_part((6, 8), """
    ...66666666....
    .66665..566666.
    ...65......665.
    ....5.....6555.
    .........64..54
    ........64...54
    .......64....54
    ..t...64.....54
    ..nn.64....6654
    ...nDC......554
    ...6Cnm......4.
    .665..mm.....4.
    6..4...........
    5..4...........
    .54............
"""))
MAUL_HEAD = DirectionalPart(make_part((7, 7), """
    55..........55..
    565.wc.wc..5665.
    5545cbtcb5546543
    4544wcnwc4435443
    4433cbncb4334433
    3433wcmwc3324332
    3322cbmcb2223322
    32...nm.....322.
"""), make_part((4, 8), """
    ...565.......
    ..5654.......
    .56544.......
    56544wc......
    4544wcnwc....
    .43wcnwcb.55.
    ....nwcb45654
    ....mcb445443
    ....nm.454432
    .......54432.
    .......4432..
    ........32...
"""))
OAR_BLADE = DirectionalPart(make_part((3, 14), """
    ..tn..
    .ttnn.
    ttnmnm
    ttnmnm
    tnnmnm
    tnnmnm
    zyyyxx
    tnnmnm
    zyyyxx
    .tnmm.
    .tnmm.
    .tnml.
    ..nm..
    ..nm..
    ..nm..
"""), make_part((0, 11), """
    ........ttn..
    .......ttnnn.
    ......ttnmnm.
    .....zynmnnm.
    ....ttyynnm..
    ...zynmyxm...
    ...tyynml....
    ...tnyxl.....
    ...nmll......
    ..nm.........
    .nm..........
    nm...........
"""))
KNUCKLES = make_part((1, 6), """
    .....i....
    .DC..h...i
    DCBRSRQ.h.
    DC.SRRQP..
    CB.RRQQPhi
    DCB.QPP...
    DC.RSRQghi
    DCBSRRQP..
    CB.RQQPPh.
    CBA.QPP..i
    .BA..h....
    .....i....
""")
KNUCKLES_EXTENDED = make_part((1, 7), """
    ......i......
    .....h....hi.
    .DC..h...h...
    DCBRSRQ.g....
    DC.SRRQP.....
    CB.RRQQPghhii
    DCB.QPP......
    DC.RSRQgghhii
    DCBSRRQP.....
    CB.RQQPPg....
    CBA.QPP..h...
    .BA..h....hi.
    .....h.......
    ......i......
""")
EEL_HEAD = make_part((0, 2), """
    .jjjf..
    ffGffjj
    eeed.w.
    .Ceeef.
""")
FLAIL_BALL = make_part((5, 5), """
    .....w.....
    .w...c...c.
    ..c.554.c..
    ...56543...
    ..5654433..
    wc544w332cb
    ..443b322..
    ...33222...
    ..c.222.b..
    .c...b...b.
    .....b.....
""")
SPARK_SMALL = make_part((1, 1), ".G. GHG .G.")
SPARK_LARGE = make_part((3, 3), """
    G..H...
    .G.G..G
    ..GHGG.
    HGHHHGH
    .GGHG..
    G..G.G.
    ...H..G
""")
WATER_DROP = make_part((0, 0), "wz zy")
VENOM_DROP = make_part((0, 0), "i h")
