"""Draws the interactive props: brazier, lever, plate, spikes, portal and fountain."""

import math

from PIL import Image

from assets.lib.pixels import make_sheet, paste_image, save_sprite_image
from assets.lib.prop_grids import LEGEND, compose_image, mirror_image, parse_outlined_grid, parse_prop_grid
from assets.props.draw_cisterns import recolour_image, reflect_grid
from assets.props.draw_crypt import GHOST_LIGHT
from assets.props.draw_lights import FRAME_COUNT, draw_flame

FIRE_BASKET = parse_outlined_grid(reflect_grid("""
    z........
    yx.......
    .y...z...
    .yx..y...
    .zzzzzzzz
    .xyxxyxxx
    ..y..y..y
    ..xy.y..y
    ...xyzyyz
    .....xxxx
    ......232
    .....5655
    .....4543
    ....56655
    ...565554
    ...333333
"""))

LOGS = parse_outlined_grid("""
    ...ed...de..
    ...cdc.dcb..
    ed..cddcb.de
    cddc.dcb.dcb
    .bcddcbcdcb.
    ..bdcbabdcb.
    .aabbaaabbaa
    .aaaaaaaaaaa
    ..aaaaaaaaa.
    ...aaaaaaa..
""")

LEVER_BASE = parse_outlined_grid("""
    ....jkkkjj....
    ..jkooooooji..
    .jkjjjjjjjiih.
    .jjiiizyiiihh.
    5jiiiiyxiihhh3
    65555555555443
    4k3333333332j1
    33222222222211
""")

LEVER_ARMS = ["""
    .tt.......
    tWsr......
    ssrq......
    .rqk......
    ...lj.....
    ....lj....
    ....kj....
    .....lj...
    .....kj...
    ......kj..
""", """
    ....tt....
    ...tWsr...
    ...ssrq...
    ....rq....
""" + "....lj.... " * 8]

PLATE_BED = "1" * 16 + " " + ("1" + "o" * 14 + "3 ") * 14 + "1" + "4" * 15

PLATE = """
    66666666666665
    6k4444444444k3
    54444433444443
    54444355344443
    54443544534443
    54435433453443
    54435433453443
    54443544534443
    54444355344443
    5k4444334444k3
    54444444444433
    22222222222221
    21111111111111
"""

PUSH_CRATE = parse_outlined_grid("""
    klkkkkkkkkkklj
    kj6666666665ji
    k6655555555554
    k655555j555554
    k65555jkj55554
    k6555j555i5554
    k6555j555i5544
    k65555iii55544
    kj5555555444ji
    lllkkkkkkkkkkj
    jlihhhhhhhhkih
    ji222222222iih
    jhjj22222jj1hh
    jh1ijj2jji11hh
    jh221izyi122hh
    jh22jjyxjj22hh
    jhjji111iijjhh
    jii12222211iih
    jkiiiiiiiiijih
    hhhhhhhhhhhhh0
""")

SPIKE_BED = parse_prop_grid(" ".join(["1" * 16, "1jiiiiiiiiiiiij0"] + ["1ihhhhhhhhhhhhh0"] * 12
                                     + ["1jhhhhhhhhhhhhj0", "0" * 16]))
SPIKE_HOLE = parse_prop_grid("ooo ooo jji")
SPIKE = parse_prop_grid("..W.. .olo. .olo. olkio olkio okjio .jji.")
SPIKE_HOLES = [(3, 4), (10, 4), (3, 11), (10, 11)]

BASIN = parse_outlined_grid(reflect_grid("""
    ......5666666
    ...5665444444
    .566432222222
    5653211111111
    6521111111111
    6511111111111
    6511111111111
    6651111111111
    4665511111111
    3446666555555
    3434445666666
    3433433444444
    2n33433343356
    .mn2323343345
    ..m3222232222
    .....33333333
"""))

FOUNTAIN_STEM = parse_outlined_grid(reflect_grid("""
    ......6
    ...6.65
    ...6565
    ....555
    ......3
    ..56665
    .653222
    6521111
    5665555
    .445666
    ..33444
    ....222
    .....54
    .....54
    ....565
    .....43
    ....554
    ...5654
"""))

POOL = reflect_grid(".....UUUUUU ..UUUUVVVVV UUUVVVVVVVV UVVVVVVVVVV UVVVVVVVVVV .VVVVVVVVVV ...VVVVVVVV")


def draw_cold_brazier() -> Image.Image:
    """A brass basket of logs. Embers show where it stands in the dark."""
    embers = recolour_image(LOGS, "abc", [LEGEND[key] for key in "RSO"])
    unlit = compose_image(20, 38, (LOGS, 3, 17), (FIRE_BASKET, 0, 20), (parse_prop_grid("S...R.. ......S"), 6, 22))
    lit = [compose_image(20, 38, (embers, 3, 18), (draw_flame(frame, 14, 18, "ROYW"), 1, 0), (FIRE_BASKET, 0, 20))
           for frame in range(FRAME_COUNT)]
    return make_sheet([[unlit], lit])


def draw_lever() -> Image.Image:
    """Its knob turns from red to sea green when it is thrown."""
    leaning, upright = (recolour_image(parse_outlined_grid(text), "ts", [LEGEND["O"], LEGEND["R"]])
                        for text in LEVER_ARMS)
    thrown = recolour_image(mirror_image(parse_outlined_grid(LEVER_ARMS[0])), "tsrq", [LEGEND[key] for key in "CCVU"])

    def draw_frame(arm: Image.Image, x: int, y: int) -> Image.Image:
        return compose_image(20, 21, (LEVER_BASE, 2, 11), (arm, x, y))
    return make_sheet([[draw_frame(leaning, 0, 3)],
                       [draw_frame(upright, 4, 1), draw_frame(thrown, 8, 4), draw_frame(thrown, 8, 3)]])


def draw_plate() -> Image.Image:
    sunk = parse_prop_grid(" ".join(PLATE.split()[:11]).translate(str.maketrans("6543k", "3C2UV")))
    sunk.paste(LEGEND["V"], (0, 1, 1, 11))
    sunk.paste(LEGEND["V"], (13, 0, 14, 11))
    return make_sheet([[compose_image(16, 16, (parse_prop_grid(PLATE_BED), 0, 0), (parse_prop_grid(PLATE), 1, 1))],
                       [compose_image(16, 16, (parse_prop_grid(PLATE_BED), 0, 0), (sunk, 1, 3),
                                      (parse_prop_grid("V" * 14), 1, 3), (parse_prop_grid("V" * 14), 1, 14))]])


def draw_spikes() -> Image.Image:
    def draw_frame(point: Image.Image | None) -> Image.Image:
        image = SPIKE_BED.copy()
        for x, y in SPIKE_HOLES:
            paste_image(image, SPIKE_HOLE, x, y)
            if point:
                paste_image(image, point, x - 1, y + 3 - point.height)
        return image
    tips = [parse_prop_grid(text) for text in ("..W.. .SOS. .jji.", "..Y.. .YWY. .RYR. .jji.")]
    return make_sheet([[draw_frame(None)], [draw_frame(tip) for tip in tips],
                       [draw_frame(parse_prop_grid("..W.. .olo. olkio okjio .jji.")), draw_frame(SPIKE)]])


def draw_portal() -> Image.Image:
    """Three arms wind into the middle of a ring of eight rune stones."""
    def get_legend_key(x: int, y: int, frame: int) -> str:
        across, down = x - 15.5, (y - 14.5) * 1.08
        radius, turn = math.hypot(across, down), math.atan2(down, across) / math.tau
        if radius < 10.5:
            arm = (turn * 3 + radius * 0.17 + frame / FRAME_COUNT) % 1
            return "0UUVVCCW"[min(7, int(arm * 5.2 + max(0, 6 - radius) * 0.7))] if radius < 9.7 else "U"
        if radius < 11.4:
            return "2" if down < 0 else "o"
        if radius < 15:
            stone, along = divmod(turn * 8 % 8, 1)
            if abs(along - 0.5) < 0.12 and 12.1 < radius < 14.2:
                return "C" if (stone + frame) % 4 == 0 else "V"
            return "2" if along < 0.09 else "5" if radius > 14 and down < 0 or radius < 12.3 and down > 0 else "4"
        return "2" if math.hypot(across, down - 1.6) < 15 else "."
    frames = [parse_outlined_grid(" ".join("".join(get_legend_key(x, y, frame) for x in range(1, 31))
                                           for y in range(1, 31)))
              for frame in range(FRAME_COUNT)]
    return recolour_image(make_sheet([frames]), "UVC", GHOST_LIGHT)


def draw_fountain() -> Image.Image:
    fall = [(1, 0), (0, 1), (0, 2), (-1, 3), (-1, 4), (-1, 5), (-1, 6), (-2, 7), (-2, 8), (-2, 9), (-2, 10)]
    jets = ("..CW.. .C..C. V.CC.V ..CV..", ".C..C. V.WC.V ..CC.. ..VC..", "..WC.. .VCCV. ..CC.. V.CV.V")

    def draw_flowing_frame(frame: int) -> Image.Image:
        image = compose_image(28, 34, (BASIN, 0, 16), (parse_prop_grid(POOL), 3, 19), (FOUNTAIN_STEM, 6, 4),
                              (parse_prop_grid("..VVCCVV.. VCCVVVVCCV"), 9, 11),
                              (parse_prop_grid(jets[frame % 3]), 11, 1))
        for i, (x, y) in enumerate(fall):
            drop = parse_prop_grid(("WC", "CV", "CV", "CV", "VV", "CV")[(i - frame) % 6])
            paste_image(image, drop, 6 + x, 12 + y)
            paste_image(image, mirror_image(drop), 20 - x, 12 + y)
        for x in (3, 20):
            paste_image(image, parse_prop_grid(("C.W.C .CCC.", ".CWC. C...C")[frame % 2]), x, 22)
        paste_image(image, parse_prop_grid("CC..C"), 9 + frame % 3 * 2, 25)
        return image
    dry = compose_image(28, 34, (BASIN, 0, 16),
                        (parse_prop_grid("22.....2........22 .2o2..........2o2. ...oo2.mn..22o...."), 5, 22),
                        (FOUNTAIN_STEM, 6, 4))
    return make_sheet([[draw_flowing_frame(frame) for frame in range(6)], [dry]])


def main() -> None:
    save_sprite_image("cold_brazier", draw_cold_brazier())
    save_sprite_image("lever", draw_lever())
    save_sprite_image("plate", draw_plate())
    save_sprite_image("spikes", draw_spikes())
    save_sprite_image("portal", draw_portal())
    save_sprite_image("fountain", draw_fountain())
    save_sprite_image("push_crate", PUSH_CRATE)


if __name__ == "__main__":
    main()
