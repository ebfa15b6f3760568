"""The 16 by 16 HUD icons of the shells' abilities and of the shop's services."""

from PIL import Image

from assets.lib.pixels import (BONE, FIRE, OUTLINE, TRANSPARENT, WOOD, add_outline, parse_grid, parse_ramp, paste_image,
                               save_sprite_image)
from assets.lib.sprite_rig import IRON, make_legend

ICON_SIZE = 16

LEGEND = {
    "o": OUTLINE, **make_legend("12345", IRON[1:]), **make_legend("ijkl", BONE), **make_legend("mnpq", WOOD),
    **make_legend("abcdw", [*parse_ramp("96492b c4772f"), *FIRE]),
    **make_legend("rstu", parse_ramp("1c4080 2470ac 3cacd0 9cecec")),
    **make_legend("ABCD", parse_ramp("46248c 7c44cc c090f4 e8e8ff")),
}

ICONS = {
    "icon_crusher": """
        ......5555..d.
        ....5554443..w
        ...55444333.d.
        ..5544332o....
        ..54432.5...w.
        .54443.....dwd
        .44443...5..w5
        .44433.5...54.
        .444334...543.
        .c3333444443..
        cdc233333332..
        dcba2222221...
        cba...........
    """,
    "icon_taunt": """
        ...........l..
        ........l...l.
        .....dc..l..l.
        ....lda..l...l
        ...llda.l.l..l
        ..llkda.l.l..l
        .lclkca.l.l..l
        llckjca.l.l..l
        lkbjjca..l...l
        lj...cb..l..l.
        kj......l...l.
        .kj........l..
        ..dc..........
    """,
    "icon_flame_lick": """
        ......b....b..
        .....bc...bc..
        ....bcc..bcb..
        ....cdcbbcdb.b
        ...bddcccdcb..
        ...cdddddcb..b
        ..bdwwdddcbbcb
        ..cdwwwddddcb.
        ..dwwwwdddcb..
        .cdwwwddccb...
        .dwwwddcbb.bb.
        .wwddcccccbb..
        dwdcbbbb......
        dc............
    """,
    "icon_oil_glob": """
        .......q......
        ......qp......
        ......qnp.....
        .....qnnp.....
        ....qnnnnp....
        ...qnwdnnnp...
        ..qnwdnnnnmp..
        ..qndnnnnnmp..
        ..qnnnnnnmBp..
        ..pnnnnnmBtq..
        ...pmmmBttq...
        .q..pqqqqq..q.
        ..............
        .pqqccqqqqppp.
    """,
    "icon_lantern_swing": """
        ....cddww.....
        ..cdwd...kj...
        .cwd....k..j..
        .dd......kj...
        cw......cdcb..
        dd.....cddcba.
        dc.....aaaaaa.
        d...d..cdwwdb.
        c..dwd.cwwwwb.
        c...d..cdwwdb.
        .b.....bcddca.
        .......aaaaaa.
        ........cbba..
    """,
    "icon_lamp_beam": """
        ...........d..
        ..kj......dwd.
        .k..j......d..
        ..kj..........
        .cdcb......ccd
        cddcba..ccdddd
        aaaaaacddddwww
        cdwwdwwwwwwwww
        cwwwwwwwwwwwww
        cdwwdbcddddwww
        aaaaaa..ccdddd
        .cbba......ccd
        ........d.....
    """,
    "icon_snap": """
        ......ll......
        .....llk......
        ....llk..uuut.
        ...llkj.uwwtts
        ..llkj..uwtsss
        .lllkj..utssts
        llkkj...tsstts
        llkkj....ssss.
        lkukkj........
        kuukkkl...ll..
        kkukkkklllkj..
        jkkkkkkkkjj...
        .jjjjjjji.....
    """,
    "icon_spark": """
        .......wwwdc..
        .u....wwwdc...
        ..u..wwwdc..t.
        ....wwwdc..u..
        ...wwwdc......
        ..wwwwwwwwdc..
        ..dddddwwdc...
        ......wwdc....
        .t...wwdc..u..
        ..u..wdc....u.
        ....wdc....t..
        ....dc........
        ...dc.........
        ...c..........
    """,
    "icon_tidal_burst": """
        .....wwww...u.
        ...wwuuuwww...
        ..wuuttttuww..
        .wuttssr.wuw.u
        .uttssr...w...
        wutssr...w....
        uttssr......u.
        uttssr........
        uttsssr......w
        tuttsssr...wwu
        ttuttssssuuuts
        stttuutttttssr
        .ssssttsssssr.
        ...rrrrrrrr...
    """,
    "icon_ghost_stab": """
        .............w
        ....C......wwC
        ...CwC....wDC.
        ....C....wDC..
        ........wDC...
        .......wDC....
        ....wwwDC...B.
        ...wDDDC...B..
        ..wDDDCo..wC..
        ..DDDCoowwC...
        ..DDDCCDCB....
        .BCDCCCB......
        BCBBBB....B...
        ABA......B....
    """,
    "icon_ghost_dart": """
        ..........wwww
        ........wwwDDC
        .........wDDC.
        ....B....DDCC.
        ...B....DC.C..
        ..A....DC.....
        ......DC......
        ..CC.DC....B..
        .CCBDC....B...
        CCBDCB...A....
        ...CBBA.......
        ..B.BBA.......
        .B..BA........
        A...A.........
    """,
    "icon_shadow_step": """
        .......CCCB...
        ..ABB.CCBBBB..
        .....CCBBBBBA.
        ABBC.CBBooooA.
        .....CBowoowo.
        ..AB.CBowoowo.
        ....CCBBooooA.
        ABCCCBBBBBBBA.
        ....CBBBBBBAA.
        ...CBBBBBBAA..
        .BCBBBABBBAA..
        ABBBA.BBBAA...
        .....BBA.A....
        ...AAA........
    """,
    "icon_reroll": """
        ......lllllll.
        .....lwwwwwwlj
        .....lwwwwoolj
        .....lwwwwoolj
        .....lwwwwwwlj
        .oooooooowwwlj
        .lllllllooowlj
        lwwwwwwwkoowlj
        loowwwookokkj.
        loowwwookojj..
        lwwwowwwk.....
        loowwwook.....
        loowwwook.....
        .jjjjjjj......
    """,
    "icon_upgrade": """
        ........w.....
        ...d...dwd..d.
        ....c...d..c..
        ..............
        55555555555554
        .3444444444432
        ...23333333322
        .....122222...
        ......3322....
        ......4322....
        .....443322...
        ...4443333322.
        ...3322..2211.
    """,
    "icon_uncurse": """
        ...d...w......
        ....c..d..d...
        .........c....
        ..5555........
        .554444..5554.
        .54.....44443.
        5555.......43.
        3332......5555
        .43.......3332
        .44333.....32.
        ..3322..43332.
        .........322..
        ...c..d..c....
        ..d...w...d...
    """,
}


def draw_icon(grid: str) -> Image.Image:
    """Centres `grid`, of at most 14 by 14 pixels, in an icon and outlines it."""
    image = parse_grid(grid, LEGEND)
    icon = Image.new("RGBA", (ICON_SIZE, ICON_SIZE), TRANSPARENT)
    paste_image(icon, image, (ICON_SIZE - image.width) // 2, (ICON_SIZE - image.height) // 2)
    return add_outline(icon)


def main() -> None:
    for name, grid in ICONS.items():
        save_sprite_image(name, draw_icon(grid))


if __name__ == "__main__":
    main()
