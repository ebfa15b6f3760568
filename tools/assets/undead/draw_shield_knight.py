"""The shield knight: drowned bronze armour with a spear, behind a barnacled tower shield."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import (BONE, MOSS, OUTLINE, SHELL, WATER, WOOD, make_emissive_colour, make_sheet, parse_ramp,
                               save_sprite_image)
from assets.lib.sprite_rig import IRON, SMEAR, FrameCompositor, Part, PartFactory, Point, add_offset, make_legend
from assets.undead.draw_drowned import PUDDLE
from assets.undead.draw_skeleton import GLINT

FRAME_SIZE = (66, 45)
ANCHOR = (33, 39)

BRONZE = parse_ramp("3a2026 6e3c28 a8642c d99a48 f8d890")
EYES = [make_emissive_colour(colour) for colour in WATER[1:]]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("123456", IRON), **make_legend("pqrst", BRONZE), **make_legend("abcw", BONE),
    **make_legend("klmn", WOOD),
    **make_legend("efg", MOSS), **make_legend("uv", parse_ramp("2f8474 62c8a4")), **make_legend("YZ", EYES),
})

HELM = make_part((5, 10), """
    ...sttts...
    ..sttttssr.
    .rsttssstsr
    qrssssrstsr
    qvrsstttttt
    qurrooooooo
    qrrroZZooZZ
    qrrsoYZooZY
    pqrrssroosr
    pqurrsroosq
    .pqqqrq..q.
""")
HELM_ANGRY = HELM.replace_colours({EYES[0]: make_emissive_colour(SHELL[2]), EYES[1]: make_emissive_colour(SHELL[3])})
HELM_DARK = HELM.replace_colours({colour: OUTLINE for colour in EYES})
PLUME = make_part((9, 3), """
    .....gggg..
    ...ggfffgg.
    ..gffeeffg.
    .gfe.fe.ef.
    .fe.fe.....
    gf..f......
    fe..e......
    f..........
    e..........
""")
CUIRASS = make_part((6, 9), """
    .2344444332.
    234554433322
    234544333221
    123443v33221
    .12333u2221.
    .qrrsttrrqq.
    .3432443232.
    233223432321
    2v2123321221
    .u..f.e..f..
""")
PAULDRON = make_part((3, 3), """
    ..stts.
    .sttwcr
    rsssabr
    qrrrrrq
    .qvqqp.
""")
BOOT = make_part((2, 4), """
    .rsr..
    .qrq..
    .rsq..
    qrssts
    pqqrrq
""")
FIST = make_part((1, 1), """
    sts
    rsr
    qqq
""")
SHIELD = make_part((6, 20), """
    ....6666....
    .6665555554.
    655333333243
    653433s33243
    6534s3t3s243
    654wc3t3s243
    65cab3s3r243
    653bbsssr243
    653343s33243
    653433s32243
    553433r32wc3
    553333r3wabb
    543333r3cbb3
    54wc333222f3
    5wabb3322g43
    5cbbwc222f43
    54fcab2wcf32
    44g3bb2abe32
    .4f4444bb32.
    ..f33333f2..
    ..e.2222e...
""")
SPEAR = make_part((2, 22), """
    ..6..
    ..6..
    .665.
    .654.
    66544
    .654.
    ..4..
    .sts.
    ..ng.
    ..mf.
    ..n.f
    ..n..
    ..m..
    ..n..
    ..m..
    ..m..
    ..n..
    ..m..
    ..m..
    ..m..
    ..m..
    ..m..
    ..m..
    ..m..
    ..m..
    ..m..
    ..l..
    ..m..
    ..l..
    ..l..
    ..r..
""")
SPEAR_LEVEL = SPEAR.rotate_quarter_turns(1)


@dataclass(frozen=True)
class Pose:
    body: Point = (0, 0)
    lean: int = 0
    nod: int = 0
    helm: Part = HELM
    feet: tuple[Point, Point] = ((-6, 0), (0, 0))
    shield: Point = (8, 1)
    tilt: int = 0
    spear: Part = SPEAR
    grip: Point = (-12, -10)
    glint: bool = False
    streak: bool = False


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    neck = add_offset(pose.body, (pose.lean - 2, -16))
    head = add_offset(neck, (pose.lean // 2, pose.nod - 1))
    shoulder = add_offset(neck, (-5, 2))
    for foot in reversed(pose.feet):
        figure.draw_part(BOOT, foot)
    figure.draw_part(CUIRASS.shear_rows(pose.lean), add_offset(pose.body, (-2, -6)))
    figure.draw_part(PLUME.shear_rows(pose.nod), add_offset(head, (-1, -10)))
    elbow = [(pose.grip[0] - 2, shoulder[1] - 4)] if pose.grip[1] < head[1] - 6 else []
    figure.draw_limb((shoulder, *elbow, pose.grip), (BRONZE[3], BRONZE[2], BRONZE[1]))
    figure.draw_part(pose.helm, head)
    figure.draw_part(PAULDRON, shoulder)
    if pose.streak:
        for y in (-4, 4):
            figure.draw_limb((add_offset(pose.grip, (8, y)), add_offset(pose.grip, (19, y))), SMEAR[:1], outline=False)
    figure.draw_part(pose.spear, pose.grip)
    figure.draw_part(FIST, pose.grip)
    figure.draw_part(SHIELD.shear_rows(pose.tilt), pose.shield)
    if pose.glint:
        figure.draw_part(GLINT, add_offset(pose.grip, (22, 0)), outline=False)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(0, sink), nod=nod, shield=(8, 1 + nod), grip=(-12, -10 + nod)))
        for sink, nod in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]


def draw_walk() -> list[Image.Image]:
    stride = ((3, 0), (1, 0), (-1, 0), (-3, 0), (-1, -2), (2, -2))
    return [
        draw_frame(Pose(body=(0, (1, 0, -1)[step % 3]), nod=int(step % 3 == 1), shield=(8, (1, 0, -1)[step % 3]),
                        feet=(add_offset(stride[step], (-5, 0)), add_offset(stride[(step + 3) % 6], (-1, 0))),
                        grip=(-12 - stride[step][0] // 2, -11)))
        for step in range(6)
    ]


def draw_windup() -> list[Image.Image]:
    aimed = Pose(body=(-1, 2), lean=-1, helm=HELM_ANGRY, feet=((-9, 0), (1, 0)), shield=(7, 3), spear=SPEAR_LEVEL,
                 grip=(-10, -27))
    return [
        draw_frame(Pose(helm=HELM_ANGRY, grip=(-12, -14), shield=(8, -1))),
        draw_frame(replace(aimed, body=(0, 1), spear=SPEAR.shear_rows(12), grip=(-15, -16))),
        draw_frame(aimed),
        draw_frame(replace(aimed, lean=-2, grip=(-12, -27))),
        draw_frame(replace(aimed, body=(-2, 2), lean=-2, grip=(-14, -27), glint=True)),
    ]


def draw_attack() -> list[Image.Image]:
    lunge = Pose(body=(3, 2), lean=3, helm=HELM_ANGRY, feet=((-7, 0), (4, 0)), shield=(10, 4), spear=SPEAR_LEVEL,
                 grip=(8, -12), tilt=2)
    return [
        draw_frame(replace(lunge, streak=True)),
        draw_frame(replace(lunge, grip=(9, -12), nod=1)),
        draw_frame(replace(lunge, body=(1, 1), lean=1, helm=HELM, grip=(1, -11), shield=(9, 2), tilt=1)),
        draw_frame(Pose(spear=SPEAR.shear_rows(5), grip=(-12, -10), shield=(8, 1))),
    ]


STRUCK = Pose(body=(-1, 0), lean=-2, nod=-2, helm=HELM_DARK, shield=(9, -1), tilt=-2, spear=SPEAR.shear_rows(-4),
              grip=(-14, -12), feet=((-7, 0), (0, -1)))


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(body=(-1, 1), lean=-1, nod=1, tilt=-1))]


def draw_empty_armour(height: int, helm_at: Point) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(PUDDLE, (0, 2), outline=False)
    figure.draw_part(SPEAR_LEVEL, (-7, -5 - height))
    figure.draw_part(CUIRASS, (-5, -1 - height))
    figure.draw_part(SHIELD.rotate_quarter_turns(1), (-3, -3 - height))
    figure.draw_part(HELM_DARK.rotate_quarter_turns(3), helm_at)
    return figure.image


def draw_death() -> list[Image.Image]:
    kneeling = replace(STRUCK, body=(0, 4), lean=1, nod=1, shield=(8, 2), tilt=3, grip=(-12, -7))
    return [draw_frame(STRUCK), draw_frame(kneeling), draw_frame(replace(kneeling, body=(0, 6), lean=2, tilt=8)),
            draw_empty_armour(2, (-2, -13)), draw_empty_armour(0, (-5, -5)), draw_empty_armour(0, (-7, -2))]


if __name__ == "__main__":
    save_sprite_image(
        "shield_knight",
        make_sheet([pose() for pose in (draw_idle, draw_walk, draw_windup, draw_attack, draw_hurt, draw_death)]))
