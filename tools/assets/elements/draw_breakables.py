"""Draws the oil jar, the debris of the breakable props, and the effects of breaking them."""

from collections.abc import Sequence

from PIL import Image

from assets.effects.draw_effects import DUST, Frames, convert_polar_to_point, draw_puff, make_spokes
from assets.elements.particles import GOLD, SPARKLES, Canvas, save_animations
from assets.lib.pixels import parse_grid, parse_ramp
from assets.lib.prop_grids import LEGEND

OIL_LEGEND = {**LEGEND, **dict(zip("ABDE", parse_ramp("15101f 2e2438 7a5cac 3fa898")))}
Placement = tuple[str, int, int]  # A grid and the position of its centre.

OIL_JAR = """
    ....eeeddc....
    ...eABDEBAc...
    ...eAAAAAAb...
    ....dADdcb....
    .ed..ABbb..dc.
    e..c.ADcb.c..b
    d..cdABdccb..b
    .dcdeAddcccbb.
    .cdeeDzzycccb.
    cdeezzzAzyxcbb
    cdezzzAAAyyxba
    cdezzADAAAyxba
    cddzzAEAAAyxba
    bcdzzyAAAyxbba
    .bcdyyyyxxbba.
    ..bcccccbbba..
    ...bccbbbaa...
    ...abbbaaaa...
"""
BARREL_DEBRIS: list[Placement] = [
    ("...jkkjji... .jk......ih. j..........h j..........h .ji......ih. ...jiiiih...", 2, -1),
    ("ed...... cddd.... .bcjdd.. ...icddc .....bcb", -5, -3),
    (".......de ...ddjdc. edddcib.. cccb.....", 4, 3),
    ("deddd. bccbcb", -6, 4),
    ("dc", 7, -5),
]
URN_DEBRIS: list[Placement] = [
    (".l...k.. klh.hkj. kkhhhhji yxkkjjxb .jkjjih. ..ijih..", -1, -2),
    ("..z.. .kll. jkkji", 6, 3),
    ("lk.. yxy. kkjj", -7, 3),
    ("lk. kji", 0, 5),
    ("lk j.", 7, -4),
    ("k", -8, -3),
]
JAR_DEBRIS: list[Placement] = [
    ("....AAAAAA.... .AAABDDEBAAAA. AABBAAAAAABDAA .AAAAAAAAAAAA. ....AAAAAA....", 0, 2),
    ("e....d.. de.aadc. ddaAAacb cdzAEyba .cdyxba. ..bbaa..", -3, -3),
    (".ddc d..b dc..", 6, -3),
    ("..ez .dzy cccb", 6, 4),
    ("ed. ccb", -7, 4),
]
WOOD_FRAGMENTS = ["eeddjdc .cccib.", "....ed ..edc. edcb.. cb....", "eddc", "..e .d. c.."]
POTTERY_FRAGMENTS = [".llk lkkj kj..", "e... edc. dccb", "lk. yxy .kj", "ed dc"]


def draw_debris(placements: Sequence[Placement]) -> Image.Image:
    canvas = Canvas(20, 14)
    for text, x, y in placements:
        canvas.draw_image(parse_grid(text, OIL_LEGEND), x, y, True)
    return canvas.image


def draw_oil_jar() -> Image.Image:
    canvas = Canvas(16, 20)
    canvas.draw_image(parse_grid(OIL_JAR, OIL_LEGEND), 0, 0, True)
    return canvas.image


def draw_burst(fragments: Sequence[str], seed: int) -> Frames:
    """Draws `fragments` tumbling along ballistic arcs out of a dust cloud."""
    frames = []
    for step, distance in enumerate((5, 9, 11.5, 13, 14, 14.5, 15)):
        canvas = Canvas(36, 36)
        for angle, strength in make_spokes(4, seed) if step < 5 else ():
            draw_puff(canvas.image, DUST, convert_polar_to_point(angle, 2 + step * 1.5), 5 * strength, step * 0.19)
        for index, (angle, strength) in enumerate(make_spokes(8, seed)):
            text = fragments[index % len(fragments)]
            is_whole = step < 5 + index % 2
            fragment = parse_grid(text if is_whole else text.replace(".", "")[:2], LEGEND)
            x, y = convert_polar_to_point(angle, distance * (1 if index % 2 else strength * 0.75))
            canvas.draw_image(fragment.rotate(90 * (index + step // 2), expand=True),
                              x, y * 0.8 + 0.45 * step * (step - 5), is_whole)
        if step == 0:
            canvas.draw_grid(SPARKLES[3], GOLD, 0, 0)
        frames.append(canvas.image)
    return frames


def main() -> None:
    save_animations({
        "oil_jar": [draw_oil_jar()],
        "barrel_debris": [draw_debris(BARREL_DEBRIS)],
        "urn_debris": [draw_debris(URN_DEBRIS)],
        "jar_debris": [draw_debris(JAR_DEBRIS)],
        "wood_burst": draw_burst(WOOD_FRAGMENTS, 4),
        "pottery_burst": draw_burst(POTTERY_FRAGMENTS, 9),
    })


if __name__ == "__main__":
    main()
