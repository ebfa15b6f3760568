"""Draws the decorative props of the Crypt."""

from random import Random

from PIL import Image

from assets.lib.pixels import make_emissive_colour, make_sheet, parse_ramp, save_sprite_image
from assets.lib.prop_grids import compose_image, mirror_image, parse_outlined_grid, parse_prop_grid
from assets.props.draw_cisterns import recolour_image, reflect_grid
from assets.props.draw_floor import BONE, RIBS, SKULL, SLANTED_BONE
from assets.props.draw_lights import FRAME_COUNT, animate_wicks, draw_flame

GHOST_LIGHT = [make_emissive_colour(colour) for colour in parse_ramp("5c3c9c 9a70e8 d4b8ff")]

LID = parse_outlined_grid(reflect_grid("""
    ...kkkkk
    ..kjjjjj
    .kjjiyiy
    kjjjiyzy
    kjjiklll
    kjjikiik
    kjjiklll
    kjjiikkj
    kjiklikk
    kikllkii
    kiklkkkl
    kikjkllk
    kiijjiil
    kjiiklly
    kjjiijil
    .kjikkil
    .kjiklil
    .kjiklil
    .kjikkil
    .kjjikik
    .kjillii
    .kjjiiij
    .lllkkkk
    .iiiiiii
"""))

TOMB = parse_outlined_grid(reflect_grid("""
    ...jjjjj
    ..jihhhh
    .jihhhhh
    jihhoooo
""" + "jihooooo " * 11 + ".jihoooo " * 6 + """
    .jih0000
    .kkkkkkk
    .hhhhhhh
    .jijjjjj
    .jihihik
    .jijjjij
    kkjjjjjj
    iiiiiiii
"""))

SLEEPER = parse_prop_grid("""
    ..kllk..
    .kllllk.
    .lRllRj.
    .klookj.
    ..kjkj..
    .j.kj.i.
    kkkkjjji
    j..kj..i
    jkkkjjji
    .j.kj.i.
    ..kkjj..
    .rrqrrq.
    .rqrrq..
    .qk.qj..
    ..k..j..
    ..j..i..
""")

URN = parse_outlined_grid(reflect_grid("""
    .....z
    .....x
    ...kll
    ..jjjj
    ...hhh
    ...jkk
    .jkllk
    jkllkk
    yxyyxy
    jkkkkk
    jkkjhj
    .jkkjh
    .ijkjj
    ..ijjj
    ....ii
    ...jkk
    ..iiii
"""))

BROKEN_URN = parse_outlined_grid("""
    .k..kj...
    klhhhhj.i
    kkhooohhi
    yxkkhhjxb
    jkkkjkjih
    .jkjhjih.
    ..ijjih..
    ..jkjii..
""")

GRAVESTONE = parse_outlined_grid("""
    ...kllkk....
    .kllkkkkkj..
    .lkkjjjjjhi.
    klkjjihjjjhi
    kkjiihhiijih
    kkjjkihkjjih
    kkjjjihjjjih
    kkjhjihjhjih
    kkjihhhhijih
    kkjjkkkkjjih
    kkjhhjhhhjih
    kjjjjjjjjiih
    njjhhhjhjiih
    npjjjjjjiimh
    mnkkkkjjjnnm
    jmiiiiiihmhh
""")

GRAVE_CROSS = parse_outlined_grid("""
    ....lllkk....
    .....kji.....
    .....kji.....
    .....kji.....
    l....kji....j
    lllllkkjkkkkj
    kjjjjjyxjjjih
    kiiiijxbiiihh
    i....kji....h
    .....kji.....
    .....kji.....
    .....kji.....
    .....khi.....
    .....kjh.....
    .....nji.....
    ....knjih....
    ...lpnkkjj...
    ...jmjiiih...
    ..kkkkjjjnm..
    ..iiiiiihmh..
""")

GRAVE_CANDLES = parse_outlined_grid("""
    .......lk.......
    .......lk.......
    ......llkk......
    .lk..kjlkjj.....
    .lk.klllklkj....
    .lk.lllllkkj..lk
    .lk.loolkooj..lk
    .kj.loolkooj..kj
    .kj.klloolkj..kj
    lkj..kllkkj..lkj
    kkjj.kokoko..kjj
""")

GHOST_LAMP = parse_outlined_grid("""
    k.UUUUUU.i
    kUVCCCCVUi
    kkjVVVVjih
    .kkkjjjih.
    ..ijiihh..
    ...hhhh...
    ..klllkj..
    ..lVlkVj..
    ..kllokj..
    ...kjkj...
    ....ih....
    ...kjih...
    ...kjih...
    ...kjih...
    ..kkjjih..
    .kllkkjji.
    .iiiiihhh.
""")

MOURNER = parse_outlined_grid(reflect_grid("""
    ..l.......
    .lk.......
    .lkk....kl
    lkjk...kll
    lkjkk.klkk
    lkjjk.kkhh
    kjkjk.khoo
    kjkjjikhoo
    kjkijikjho
    kikijkkkjl
    kikiklkkil
    jijiklkjlk
    jijikkjlkj
    jijikkklji
    .ijijkkjik
    .ijhijjikk
    .i.hkiikjk
    ....klkkjk
    ....klkjjk
    ....kkkjik
    ....kkjjik
    ...klkjkik
    ...kkjjkij
    ..kkjjkjij
    ..lllkkkkk
    ..hhhhhhhh
    ...jjjjjjj
    ...jihhihh
    ...jjjjjjj
    ..kkkkjjjj
    ..iiiiiiii
"""))


def draw_bone_heap() -> Image.Image:
    random = Random(3)
    mound = parse_outlined_grid(" ".join("".join(random.choice("hiijjk") for _ in range(width)).center(26, ".")
                                         for width in (6, 10, 14, 16, 18, 20, 22, 22, 24, 26, 26, 22)))
    return compose_image(30, 22, (mound, 1, 6), (SLANTED_BONE, 17, 2), (mirror_image(SLANTED_BONE), 4, 4),
                         (SKULL, 11, 1),
                         (RIBS, 16, 10), (mirror_image(SKULL), 6, 8), (SKULL, 13, 7), (BONE, 0, 15),
                         (SLANTED_BONE, 22, 13), (SKULL, 9, 14), (BONE, 16, 17))


def draw_ghost_lamp() -> Image.Image:
    frames = [compose_image(12, 33, (GHOST_LAMP, 0, 14), (draw_flame(frame, 8, 10, "UVCW"), 0, 0))
              for frame in range(FRAME_COUNT)]
    return recolour_image(make_sheet([frames]), "UVC", GHOST_LIGHT)


def main() -> None:
    save_sprite_image("sarcophagus", compose_image(18, 32, (TOMB, 0, 1), (LID, 0, 0)))
    save_sprite_image(
        "open_sarcophagus",
        compose_image(18, 32, (TOMB, 0, 1), (SLEEPER, 5, 6), (LID.crop((0, 18, 18, 26)), 0, 19),
                      (parse_prop_grid(".oo....oooo..oo. okkooookkjoooki. ....kk.....jk..."), 1, 18)))
    save_sprite_image("urns", compose_image(20, 21, (URN, 0, 0), (BROKEN_URN, 9, 11)))
    save_sprite_image("gravestone", GRAVESTONE)
    save_sprite_image("grave_cross", GRAVE_CROSS)
    save_sprite_image("grave_candles", animate_wicks(GRAVE_CANDLES, [(2, 4), (8, 1), (15, 6)]))
    save_sprite_image("bone_heap", draw_bone_heap())
    save_sprite_image("ghost_lamp", draw_ghost_lamp())
    save_sprite_image("mourner", MOURNER)


if __name__ == "__main__":
    main()
