"""The secondary weapons at the lobster's scale. Each points right, and its pivot is the grip unless noted."""

from assets.lib.sprite_rig import Part
from assets.ranged.palette import make_part

HARPOON_GUN = make_part((4, 3), """
    ......5........
    .....d5555d555d
    ..nnnc4333c333c
    nnnmmmlJJjlll..
    nmll.4Jidij....
    ml....jiiij....
    .......jjj.....
""")
HARPOON_HEAD = make_part((0, 2), """
    .56....
    ..566..
    4555666
    ..544..
    .44....
""")
BLUNDERBUSS = make_part((4, 5), """
    .................wd
    .....55.........wdk
    ......5.......dwdck
    .....455wwww5wddcck
    ...nn434cccc3cccbbk
    dnnnmmmmmmml..bbbak
    cnmmll.c........bak
    cmll..cb.........ba
    bl.................
""")
LENS = make_part((0, 6), """
    .......hgf..
    ......hgttf.
    .....hgetqsf
    .....hetqGqs
    ....dgetqHGs
    dnnndgetqWHs
    cmmmcfetqWHs
    ....bfesqHGr
    .....fesqGqr
    .....feerqre
    ......ferre.
    .......fee..
""")
LENS_UPRIGHT = make_part((5, 13), """
    .....d.....
    ...hhggf...
    ..httttsf..
    .httqqqssf.
    .gtqsHsqre.
    dgtqHWGqreb
    .gsqsGrqre.
    .fssqqqrre.
    ..frrrrre..
    ...feeee...
    ....dcb....
    ....nml....
    ....nml....
    ....dcb....
""")
MINE = make_part((6, 7), """
    ......E......
    .d....b....d.
    ..c.45543.c..
    ...4565433...
    ..456544332..
    ..455443322..
    dc222222211cb
    ..453534231..
    ..343332221..
    ...3322221...
    ..c.22212.b..
    .c.........b.
""")
LANTERN = make_part((4, 7), """
    ...dc.......
    ..hhgf......
    hhhggffe....
    .2GHG2F...6.
    .2HWH255555H
    .2HWH233334G
    .2FGF2E...3.
    ddcccbba....
""")
TRIPOD_FOLDED = make_part((2, 0), """
    .43.
    nnlm
    nnlm
    nnlm
    5443
""")
TRIPOD_OPEN = make_part((5, 0), """
    ....43....
    ...n43m...
    ..n.nl.m..
    .n..nl..m.
    54..43..43
""")
FLASK = make_part((4, 6), """
    ...nnm...
    ...nml...
    ...sNq...
    ...Jjj...
    ..sPPOq..
    .tQRRSOq.
    stQPORSOq
    sQPOOOPRq
    nPnOmNmNl
    .nmnmmll.
    ..lllkk..
""")
CONCH = make_part((4, 5), """
    .......t......
    .....t.tt.tts.
    .....tttstppqs
    ..t.qttsstpAps
    .tqtqtssrtABAs
    dsqsqssrrtADBr
    .rqrqssrrspBpr
    ...qprrqqspps.
    .....qqqqpsrs.
    .......B..qr..
    .......C...B..
""")
PUMP = make_part((3, 4), """
    d....d....d......
    dhhhhdhhhhdc....d
    cggggcggggccddddc
    cffffbffffbbbbbbb
    beeeeaeeeeaa....a
    a..43a....a......
    ...43............
    .443.............
""")
PLUNGER = make_part((6, 3), """
    nn.....
    nm.....
    nm55555
    nm44444
    nm.....
    ml.....
""")

# Emissive details, drawn without an outline. The pivot is the point of emission.
FLASH = make_part((0, 4), """
    ....G....
    ..FGG..F.
    .GHHGGF..
    GHWWHHG..
    HWWWWWHGF
    GHWWHHG..
    .GHHGGF..
    ..FGG..F.
    ....G....
""")
GLINT_LARGE = make_part((3, 4), "...G... ...H... ...W... ..HWH.. GHWWWHG ..HWH.. ...W... ...H... ...G...")
GLINT_SMALL = make_part((2, 2), "..G.. .GWG. GWWWG .GWG. ..G..")
BEACON = make_part((1, 1), ".G. GWG .G.")
SMOKE = make_part((0, 4), "....jJ.. ..j.ijj. .jJj.i.j iijji... .i.i....")
ROPE_TAUT = make_part((0, 0), "JjiJjiJjiJji")
ROPE_SLACK = make_part((0, 1), "......JjJ... Jj...j...jJ. ..JjJ......j")
FROST_PUFFS = (
    make_part((0, 3), "....C. ..B... .CDC.B CDDB.. .BC..D ...B.. .....B"),
    make_part((0, 3), ".....B ...C.. .BC..D CDDCB. .CDB.. ..B..C ....B."),
)
WATER_SPURTS = (
    make_part((0, 2), "..... ...y. zyy.. yx.x. ....."),
    make_part((0, 2), "....y.. ..yzz.y zzzyyz. yyxxy.y ...x..."),
)


def shear_columns(part: Part, rise: int) -> Part:
    """Shifts the rightmost column of `part` up by `rise` pixels, and the other columns proportionally less."""
    return part.rotate_quarter_turns(3).shear_rows(-rise).rotate_quarter_turns(1)
