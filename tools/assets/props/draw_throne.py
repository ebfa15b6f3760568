"""Draws the decorative props of the Throne."""

from random import Random

from PIL import Image

from assets.lib.pixels import make_sheet, paste_image, save_sprite_image
from assets.lib.prop_grids import compose_image, parse_outlined_grid, parse_prop_grid
from assets.props.draw_cisterns import recolour_image, reflect_grid
from assets.props.draw_lights import FRAME_COUNT, draw_flame
from assets.tiles.draw_throne import MARBLE

THRONE = parse_outlined_grid(reflect_grid("""
    ..............z
    .............zz
    ........z...zyC
    ........zy..zyV
    ...z...zyyz.yxy
    ...zy..zxyyzyxz
    ...zyz.zxxzyxxz
    ....yyzzyxzyxxz
    z...zxyzyxxzyxz
    zyz.zyxxzyxzyxy
    .yyzzzyxxyxxxxx
    .zxxyzyxxqqqqqq
    ..zyxxxqqrrrrrr
    ..yzyxqrrssssss
    ...yxxqrsstssss
    ....zxqrsssssrs
    ....zxqrsrssrxr
    ....zxqrrxrssrs
    ....zxqrsrsssss
    ....zxqrsssssrs
    ..zzyxqrsrssrxr
    .zWzyxqrrxrssrs
    .zzyyxqrrrrrrrr
    .yyxxbqqqqqqqqq
    ..zyxbrsstttttt
    ..zyxrssttsssss
    .zzyyrsssssssss
    .yCVxqrrrrrrrrr
    .yVUxzzzzzzzzzz
    ..yxbxyxxyxxyxy
    ..zyxbbbbbbbbxz
    .5zyx4222222222
    5zzyyx444444444
    655555555555555
    433333333333333
    322222222222222
"""))

ARMOUR = parse_outlined_grid(reflect_grid("""
    ......ts
    .....tss
    ......rr
    .....kll
    ....kllk
    ....kkkl
    ....jooo
    ....kkko
    ....jkjo
    .kll.ijj
    kllkyhhh
    kkkjykll
    yyyxkllz
    .jihklzz
    .kjhkkkz
    .kjhjkkk
    .lkhijjj
    .kj.xyyz
    .ji.kkjr
    ...kkjir
    ...jjihr
    ....lk.q
    ....kj..
    ....kj..
    ...lkj..
    .deeeeee
    .cbbbbbb
"""))

HALBERD = parse_outlined_grid("...l. ...l. .l.k. lkkjk lkjj. lk.c. .k.d. " + "...d. " * 9 + "...c. " * 13)

ROYAL_BANNER = parse_outlined_grid(reflect_grid("""
    zyyyyyyyy
    x.qqqqqqq
    ..yrsssss
    ..ysssssz
    ..yszsssz
    ..yszzszz
    ..yszzzzw
    ..ysyyyyy
    ..ysxxxxx
    ..yssssss
    ..ysszssz
    ..ysszssz
    ..ysszzsz
    ..ysssyzz
    ..yrssssz
    ..yrssssy
    ..yrsssrr
    ..yrssrxx
    ..yrsrx..
    ..yrrx...
    ..yxx....
    ..z......
"""))

SEAHORSE = parse_outlined_grid("""
    ......6.6.......
    .....zzyzy......
    .....66655.4....
    ....6666554.....
    ...666156544.4..
    666666555543....
    5544455554434...
    43...33554433.4.
    .......554432...
    .....66554433...
    ....66555443.55.
    ...6444554435654
    ...6665554435543
    ...6444454434443
    ...566554433.33.
    ....44445432....
    .....6554432....
    ......554432....
    .......54432....
    ...665..5432....
    ..65.44.5432....
    ..54...55432....
    ..4555554432....
    ...44443322.....
    .66666666555554.
    .yzyyyyyyyyyxxx.
    ..322222222211..
    ..454444444332..
    ..4543zy443332..
    ..4544yx443332..
    .66555555544443.
    .43333333332222.
""")

COLUMN = parse_outlined_grid(reflect_grid("""
    ..566666
    .5655555
    .5655555
    .6666666
    .3333333
    zzyzzyzz
    yoxyyxyy
    xyxbxxbx
    ...22222
""" + "...46465 " * 18 + """
    ...35354
    ..yzzzyy
    ..xxxxxx
    .5666555
    .4555444
    56666655
    44444444
    33333333
"""))

CRESSET = parse_outlined_grid(reflect_grid("""
    z..xxxxx
    zyxSRRRO
    yzSRROOR
    yzzzzzzz
    .xyxyxyy
    .yzyzyzy
    ..xyyyyy
    ....xxxx
    ......yz
    .....yzz
    ......xx
    .....566
    .....465
    .....465
    .....465
    ....yzzy
    ...56655
    ...33333
"""))

CROWN = parse_outlined_grid("z..z..y zyzzyyx zszwysx yyyxxxb")
CHALICE = parse_outlined_grid("zzzyx zyyxx .yxx. ..y.. .zyx.")
RUBY = parse_outlined_grid("ts sr")
COINS = [parse_prop_grid(text) for text in ("zzy xxb", ".zy. zyyx .xb.", "zy xb")]


def draw_marble(image: Image.Image) -> Image.Image:
    return recolour_image(image, "0123456", MARBLE)


def draw_gold_heap() -> Image.Image:
    """Coins lit from the upper left, with glints that come and go."""
    random = Random(2)
    widths = (4, 8, 10, 14, 16, 18, 20, 24, 26, 28, 30, 30, 28, 22)
    mound = parse_outlined_grid(" ".join(("x" * width).center(30, ".") for width in widths))
    for y, width in enumerate(widths[:-2], 1):
        for x in range(16 - width // 2 + y % 2 * 2, 14 + width // 2, 4):
            shaded = x - 16 + y * 0.8 + random.uniform(-4, 4) > 9
            if random.random() < 0.62:
                paste_image(mound, parse_prop_grid(".yy. yxxb .bb." if shaded else ".zz. zzyy .cc."),
                            x - random.randrange(2), y)
    heap = compose_image(32, 22, (mound, 0, 4), (CROWN, 12, 1), (CHALICE, 22, 8), (RUBY, 7, 12),
                         (parse_outlined_grid("wv vu"), 16, 14), (COINS[1], 2, 19), (COINS[0], 27, 20))
    glints = ((9, 8), (20, 11), (12, 15))
    return make_sheet([[compose_image(32, 22, (heap, 0, 0),
                                      (parse_prop_grid("... .W." if frame % 2 else ".Y. YWY .Y."), *glints[frame // 2]))
                        for frame in range(6)]])


def draw_fallen_petals() -> Image.Image:
    random = Random(4)
    petals = [parse_prop_grid(text) for text in ("ts. srq", ".s sr q.", "sr", "tsr .rq")]
    rose = parse_prop_grid(".......ts. ..p...tsrs nnnnnnsrsq ....n..rq.")
    return compose_image(26, 18,
                         *((random.choice(petals), random.randrange(23), random.randrange(15)) for _ in range(9)),
                         (rose, 7, 7))


def main() -> None:
    save_sprite_image("throne", draw_marble(THRONE))
    save_sprite_image("armour_stand", compose_image(22, 31, (HALBERD, 0, 0), (ARMOUR, 3, 2)))
    save_sprite_image("royal_banner", ROYAL_BANNER)
    save_sprite_image("gold_heap", draw_gold_heap())
    save_sprite_image("marble_statue", draw_marble(SEAHORSE))
    save_sprite_image("marble_column", draw_marble(COLUMN))
    save_sprite_image(
        "cresset",
        make_sheet([[
            compose_image(18, 38, (draw_marble(CRESSET), 0, 18), (draw_flame(frame, 12, 15, "ROYW"), 1, 0))
            for frame in range(FRAME_COUNT)
        ]]))
    save_sprite_image("petals", draw_fallen_petals())


if __name__ == "__main__":
    main()
