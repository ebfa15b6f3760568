"""Draws the props that burn or glow."""

import math

from PIL import Image

from assets.lib.pixels import make_sheet, save_sprite_image
from assets.lib.prop_grids import LEGEND, compose_image, mirror_image, parse_outlined_grid, parse_prop_grid

FRAME_COUNT = 8

BRAZIER = parse_outlined_grid("""
    j..hhhhhhhh..i
    kihSRSRRSRShii
    jhSROROORORShh
    jkjSRRORRRSiih
    ijkkkjjjjjiihh
    .hijiijiihihh.
    ..hiShRhShhh..
    ....hiiihh....
    ......ji......
    .....jkii.....
    ....j.ji.i....
    ..jj..ji..ih..
    .ji...ji...ih.
    .....jiih.....
""")

SCONCE = parse_outlined_grid("""
    jSRRSi
    kjjjih
    .idch.
    ..cb..
    .jkji.
    .icbh.
    .icbh.
    ..ba..
    ..ih..
""")

CANDLES = parse_outlined_grid("""
    .....ll.....
    .....lk.....
    .....lk.....
    .ll..lk.....
    .lk.klk.....
    .lk.lkj..ll.
    .lk..kj..lk.
    klkj.kjk.kj.
    .kkkkkjjkkjj
""")

CANDELABRUM = parse_outlined_grid("""
    .....lk.....
    .....lk.....
    lk...kj...lk
    lk..zyyx..lk
    kj...yx...kj
    zyx..yx..yyx
    .y...zx...x.
    .xy..yx..xb.
    ..xyyzyxxb..
    .....yx.....
    .....yb.....
    ....yzxb....
    .....yb.....
    .....yx.....
    .....yb.....
    .....xb.....
    ....yyxb....
    ..yzyxxxxb..
    .yx..xb..xb.
""")

WICK_FLAMES = [parse_prop_grid(text) for text in ("O. YO WY YO", ".. .O YY WO", ".O OY YW OY", ".. O. YO WY")]

SHRINE = parse_outlined_grid("""
    .........65.........
    ........6654........
    .....6..5543..4.....
    ....665.6543.543....
    ..6.56546543454..4..
    .66546546543453.443.
    .556545555444434432.
    ..4565666555544432..
    ...33222222222221...
    ....540000000043....
    ....540000000043....
    ....640000000042....
    ....540000000042....
    ....540000000032....
    ....540000000032....
    ....530000000032....
    ....540111111032....
    ...66666555555443...
    ...4n443333333221...
    .....m322222221.....
    ......54433322......
    ......54311322......
    ......54144122......
    ......n4311321......
    ....55n54444333k....
    ..665pn5555444jkj3..
    ..444nm4333333222j..
    .655555554444n44433.
    .43333233332mm22221.
""")

COLD_PEARL = parse_prop_grid(".uv. uvuu uuu1 .u1.")
SHRINE_RUNE = parse_prop_grid(".CC. C..V .VV.")

CORALS = {
    "coral": """
        .....C......
        .C...V..C...
        .V..CV..V..C
        .VV..V.VV..V
        C.V..VVU..VU
        V.VV.VU..VV.
        VU.VVVU.VU..
        .VU.VVUVU...
        ..UUVUUU....
        ...2UU22....
    """,
    "coral_small": """
        ...C...
        C..V..C
        V.CV..V
        VU.V.VU
        .VUVVU.
        ..UUU..
    """,
    "tube_coral": """
        ....CCV.....
        ....CUV.....
        ....VVU.CCV.
        CCV.VVU.CUV.
        CUV.VUU.VVU.
        VVU.VUu.VUu.
        VUu.VUuVVu..
        .VUuVUuVUuCV
        .UUuUUuUu.VU
        .23u2uu2322u
    """,
}


def draw_flame(frame: int, width: int, height: int, colours: str) -> Image.Image:
    """Three swaying tongues and two sparks. The colours run from the edge to the core."""
    image = Image.new("RGBA", (width + 4, height + 7))
    turn = math.tau * frame / FRAME_COUNT
    middle, base = (image.width - 1) / 2, image.height - 1
    for y in range(image.height):
        for x in range(image.width):
            heat = 0.0
            for offset, tall, wide, phase in ((0, 1, 0.42, 0), (-0.25, 0.62, 0.25, 2.2), (0.26, 0.68, 0.25, 4.3)):
                rise = (y + 0.5) / (height * tall * (1 + 0.16 * math.sin(turn * (2 if offset == 0 else 1) + phase)))
                if rise < 1:
                    centre = middle + width * (offset + 0.14 * rise * math.sin(rise * 5 - turn + phase))
                    reach = width * wide * min(0.8 + rise, 1.5 * (1 - rise) + 0.08, 1)
                    heat = max(heat, (1 - abs(x - centre) / reach) * (1 - rise * 0.75) * tall)
            if heat > 0:
                image.putpixel((x, base - y), LEGEND[colours[sum(heat > step for step in (0.17, 0.36, 0.6))]])
    for side, delay in ((-1, 0), (1, 3)):
        age = (frame + delay) % FRAME_COUNT
        if age < 6:
            spark = (round(middle + side * width * 0.3 + math.sin(age * 1.3)), round((5 - age) * 1.8))
            image.putpixel(spark, LEGEND[colours[2 - age // 2]])
    return image


def animate_wicks(holder: Image.Image, wicks: list[tuple[int, int]]) -> Image.Image:
    """Extends `holder` upward by four pixels, and animates a flame at each of `wicks`."""
    return make_sheet([[compose_image(holder.width, holder.height + 4, (holder, 0, 4),
                                      *((WICK_FLAMES[(frame + i) % 4], x, y) for i, (x, y) in enumerate(wicks)))
                        for frame in range(4)]])


def draw_checkpoint() -> Image.Image:
    unlit = compose_image(22, 32, (SHRINE, 0, 1), (COLD_PEARL, 9, 14))
    halo = parse_prop_grid("UUUUUUUU " * 8)
    lit = [compose_image(22, 32, (SHRINE, 0, 1), (halo, 7, 11), (draw_flame(frame, 8, 8, "VCCW"), 5, 4),
                         (SHRINE_RUNE, 9, 23))
           for frame in range(FRAME_COUNT)]
    return make_sheet([[unlit], lit])


def animate_shimmer(text: str) -> Image.Image:
    """Coral whose tips flash in turn."""
    pieces = text.split("C")
    return make_sheet([[parse_outlined_grid("".join(piece + ("W" if i % 6 == frame else "C")
                                                    for i, piece in enumerate(pieces[:-1]))
                                            + pieces[-1]) for frame in range(6)]])


def main() -> None:
    save_sprite_image(
        "brazier",
        make_sheet([[
            compose_image(16, 34, (BRAZIER, 0, 18), (draw_flame(frame, 12, 15, "ROYW"), 0, 0))
            for frame in range(FRAME_COUNT)
        ]]))
    save_sprite_image(
        "wall_torch",
        make_sheet([[
            compose_image(12, 26, (SCONCE, 2, 15), (mirror_image(draw_flame(frame, 8, 10, "ROYW")), 0, 0))
            for frame in range(FRAME_COUNT)
        ]]))
    save_sprite_image("candles", animate_wicks(CANDLES, [(2, 4), (6, 1), (10, 6)]))
    save_sprite_image("candelabrum", animate_wicks(CANDELABRUM, [(1, 3), (6, 1), (11, 3)]))
    save_sprite_image("checkpoint", draw_checkpoint())
    for name, text in CORALS.items():
        save_sprite_image(name, animate_shimmer(text))


if __name__ == "__main__":
    main()
