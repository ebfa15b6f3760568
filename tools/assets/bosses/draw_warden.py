"""The warden: an armoured, undead jailer who swings an anchor on a chain."""

from dataclasses import dataclass, replace

from PIL import Image

from assets.lib.pixels import (BONE, FIRE, MOSS, OUTLINE, STONE, WOOD, make_emissive_colour, make_sheet, parse_colour,
                               parse_ramp, save_sprite_image)
from assets.lib.sprite_rig import IRON, RUST, FrameCompositor, Part, PartFactory, Point, add_offset, make_legend

FRAME_SIZE = (144, 112)
ANCHOR = (72, 96)

FLESH = [MOSS[0], *parse_ramp("4a6e5c 789c7c aac6a0")]
CLOTH = parse_ramp("3a1430 661e36 942e3c")
BRASS = parse_ramp("8a5a28 d09a3e f4d678")
EMBERS = [make_emissive_colour(colour) for colour in (parse_colour("d8502c"), *FIRE)]

make_part = PartFactory({
    "o": OUTLINE, **make_legend("123456", IRON), **make_legend("qrs", RUST), **make_legend("abcw", BONE),
    **make_legend("klmn", WOOD),
    **make_legend("efg", MOSS), **make_legend("hijJ", FLESH), **make_legend("tuv", CLOTH), **make_legend("xyz", BRASS),
    **make_legend("EFGH", EMBERS),
})

HELM = make_part((8, 20), """
    ........6........
    ..5.....54.....4.
    ..54...554....43.
    ..54.4555443..43.
    ..4456655444s433.
    ..455654444sr332.
    .445554444443q332
    .3333333333333222
    4565456545654s443
    33221111111111122
    43o3oooo4oooo3oo3
    43o4FEoo5ooEF4oo3
    43o4GHGE5EGHG4oo3
    4ro4EGGF5FGGE4oo3
    4qo3oooo4oooo3oo3
    43o3oaao4oaao3oo2
    33o3obcc4ccbo3oo2
    33o3oooo3oooo2oo2
    32o3oaba3abao2oo2
    4454445444s443332
    .233333332rq2221.
""")
HELM_ROARING = make_part((8, 23), """
    ........6........
    ..5.....54.....4.
    ..54...554....43.
    ..54.4555443..43.
    ..4456655444s433.
    ..455654444sr332.
    .445554444443q332
    .3333333333333222
    4565456545654s443
    33221111111111122
    43o3FEoo4ooEF3oo3
    43o4HHGE4EGHH4oo3
    43o4FHHG4GHHF4oo3
    4ro4oEEo4oEEo4oo3
    4qo3oooo3oooo3oo3
    43o3owcw3wcwo3oo2
    43o3oEoE2EoEo3oo2
    33o3EEFF2FFEE3oo2
    33o3EFGG2GGFE3oo2
    33o3oEFF2FFEo3oo2
    32o3ocEc2cEco2oo2
    32o3oaba3abao2oo2
    4454445444s443332
    .233333332rq2221.
""")
HELM_DARK = HELM.replace_colours({colour: OUTLINE for colour in EMBERS})
TORSO = make_part((14, 25), """
    .......22333333333332........
    ....2333444444444443332......
    ..23344455555444444443332....
    .2334455566555444444444332...
    233445556655544444444444332..
    2334455555554444444444444322.
    23344555544444444444444443322
    23344544444444445344444443322
    23344444444444455344444s33322
    2233444444444445534444sr33222
    2233344444444xyzzyx443rq33221
    1223334444433yzooyx333q332221
    1222333333333yyooxx3333322211
    .145433333322xyyoxx222223431.
    .1124544322221xxxx1223443211.
    ..1h11245443321111234321hh1..
    ..hiiihh1124544344321hhiiihh.
    .hiijjjjihh11233211hiijjjiih.
    .hijjJJJjjjihhhhhhijkjcjjiih.
    .hiijjJjjjjjjjjjjjjjckjjiihh.
    ..1hiijjjjjjjjjjjjkjiiiihhh..
    ..klhhiiiiiiiizzzzyyiihhhlk..
    ..lmnnmmnmmmmmzkkkkymmmmllk..
    ..lmmmm5mmm5mmzkyykxmm4lllk..
    ..klllllllllllykkkkxlllllkk..
    ...kkkkkkkkkkkyyxxxxkkkkkk...
""")
TABARD = make_part((7, 0), """
    ttttttttttttttt
    tuuuutuuuuutuut
    tuvvutuvvvutuut
    tuvvuuuvvvuuuut
    .uvvuuuvvuuuutt
    .uvuutuvvuutut.
    .uvu.tuvuut.ut.
    .tu..tuvu.t.t..
    ..u...tuu...t..
    ..t....ut......
    .......t.......
""")
PAULDRON = make_part((8, 9), """
    ..w.............
    ..wc....w.......
    ...wc...wc......
    ...cwb45wcb4....
    ...4cb566cb443..
    ..4556665554443.
    .4556655544s4433
    .455554444srr332
    4454444cw44q3332
    4444fg4bc3333322
    333fgf3333322221
    565fe545445433..
    344ef3333332221.
    .222f22222111...
    ....e...........
""")
FIST = make_part((5, 5), """
    ..345543...
    .45665443..
    4566544433.
    45544444332
    33333333222
    56254254232
    45244243231
    44243233221
    .3132122.1.
""")
BOOT = make_part((5, 12), """
    ..2333322....
    .345554332...
    .456654332...
    .345544321...
    ..2333221....
    ..3444322....
    ..34s4322....
    ..3sr3322....
    .234q33332...
    .3445554443..
    234455544443.
    2333344333332
    1222222222221
""")
KEYS = make_part((6, 0), """
    .....zzy.....
    ....z...y....
    ...z.....y...
    ...y.....x...
    ....y...x....
    ...zzyyxxy...
    ..z.z.z.y.y..
    ..zy..z..yx..
    ..z...z...y..
    .zy...yz..y..
    ..y...y...yx.
    .yy...yx..x..
    ..........xx.
""")
ANCHOR_DOWN = make_part((12, 2), """
    ...........554...........
    ..........5...3..........
    ..........5...3..........
    ..........4...2..........
    ...........432...........
    .....nnnnnn543nnmmmm.....
    .....mmmmml543lmllll.....
    .....llllkk432kkkkkk.....
    ...........543...........
    ...........543...........
    ...........5s3...........
    ...........srq...........
    ...........5r2...........
    ..6........543........5..
    .665.......543.......554.
    .6554......543......5543.
    665443.....543.....554432
    655433.....543.....544332
    ..543......5g3......543..
    ..5543.....gf3.....5543..
    ..4554....55fe3...55s32..
    ...45555555544e4555srq...
    ....44s55544444444432....
    .....3rr4cw444333322.....
    .......q3bc433222........
    ...........432...........
    ............2............
""")
ANCHOR_SLANT = make_part((2, 2), """
    .554......nn............
    5...3....nnml...........
    5...3...nnml............
    4...2..nnml.............
    .43254nnml..............
    ....455ml.........6.....
    ....n4554.........665...
    ...nnm3554........6554..
    ..nnml.3554.......655443
    .nnml...35s4......554432
    nnml.....3srr.....54543.
    nml.......3rq4......543.
    .l.........3554.....5432
    ............3554....5432
    .............3554...5s32
    ..............35g4.55rq2
    ...............3gf554432
    ................3fe4432.
    .....666655.....55e4432.
    ......655443...5544432..
    .......5545555554cw4332.
    ........444s54444bc23322
    ........433rr333322..221
    .........2..q2222.......
""")
LINKS = (
    make_part((1, 1), """
        554
        5o3
        432
    """),
    make_part((1, 1), """
        54
        43
    """),
)
RUBBLE = PartFactory(make_legend("123", STONE[3:6]))((1, 1), """
    .33.
    3221
    .11.
""")
IMPACT = make_part((17, 11), """
    .....G.......................G.....
    ......G.....................G......
    ......HG...................GH......
    .......HG.................GH.......
    .......HHG...............GHH.......
    G.......HHG.............GHH.......G
    .GG.....GHHG...........GHHG.....GG.
    ..GHG....HHHG.........GHHH....GHG..
    ...GHHG..GHHH.........HHHG..GHHG...
    ....FHHHGGHHHG.......GHHHGGHHHF....
    .....FGHHHHHHHHHHHHHHHHHHHHHGF.....
    .FFGGGHHHHHHHHHHHHHHHHHHHHHHHGGGFF.
    .......FFGGGGGGHHHHHGGGGGGFF.......
""")

# Each boot's position in each frame of the walk cycle.
STRIDE = ((5, 0), (1, 0), (-3, 0), (-5, -1), (-1, -4), (4, -3))


@dataclass(frozen=True)
class Pose:
    """The fists and the weapon are positioned relative to the ground, so they stay fixed when the body moves."""

    body: Point = (0, 0)
    lean: int = 0
    nod: int = 0
    helm: Part = HELM
    feet: tuple[Point, Point] = ((-8, 0), (7, 0))
    near: Point = (-21, -17)
    far: Point = (24, -31)
    weapon: tuple[Part, Point] = (ANCHOR_DOWN, (28, -23))
    weapon_behind: bool = False
    sway: int = 0
    trail: tuple[Point, Point, tuple[int, int]] | None = None
    effects: tuple[tuple[Part, Point], ...] = ()


def draw_chain(figure: FrameCompositor, start: Point, end: Point, sag: int) -> None:
    across, down = end[0] - start[0], end[1] - start[1]
    count = max(1, max(abs(across), abs(down) + 2 * sag) // 3)
    positions = []
    for index in range(count + 1):
        along = index / count
        droop = 4 * sag * along * (1 - along)
        positions.append(add_offset(start, (round(across * along), round(down * along + droop))))
    for edge in (True, False):
        for index, position in enumerate(positions):
            figure.draw_part(LINKS[index % 2], position, edge)


def draw_arm(figure: FrameCompositor, shoulder: Point, fist: Point, outward: int) -> None:
    elbow = ((shoulder[0] + fist[0]) // 2 + 3 * outward, (shoulder[1] + fist[1]) // 2 + 1)
    figure.draw_limb((shoulder, elbow, fist), [FLESH[shade] for shade in (1, 2, 3, 2, 2, 1, 1, 0)])
    cuff = ((elbow[0] + fist[0]) // 2, (elbow[1] + fist[1]) // 2)
    figure.draw_limb((cuff, fist), [WOOD[shade] for shade in (2, 3, 3, 2, 2, 2, 1, 1, 0)])


def draw_weapon(figure: FrameCompositor, pose: Pose) -> None:
    draw_chain(figure, pose.far, pose.weapon[1], 0)
    figure.draw_part(*pose.weapon)


def draw_frame(pose: Pose) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    waist = add_offset(pose.body, (0, -13))
    chest = add_offset(waist, (pose.lean, -20))
    if pose.trail:
        figure.draw_smear(*pose.trail, 11)
    if pose.weapon_behind:
        draw_weapon(figure, pose)
    for hip, foot in zip((-6, 6), pose.feet):
        figure.draw_limb((add_offset(waist, (hip, -2)), add_offset(foot, (0, -9))), [WOOD[1]] * 5 + [WOOD[0]] * 3)
        figure.draw_part(BOOT, foot)
    draw_arm(figure, add_offset(chest, (13, 2)), pose.far, 1)
    figure.draw_part(PAULDRON.flip_image_horizontally(), add_offset(chest, (13, -1)))
    figure.draw_part(TABARD, add_offset(waist, (1 + pose.sway, 0)))
    figure.draw_part(TORSO.shear_rows(pose.lean), waist)
    figure.draw_part(KEYS, add_offset(waist, (-10 + pose.sway, -3)))
    draw_arm(figure, add_offset(chest, (-14, 3)), pose.near, -1)
    figure.draw_part(PAULDRON, add_offset(chest, (-13, 0)))
    figure.draw_part(pose.helm, add_offset(chest, (2 + pose.lean // 2, 2 + pose.nod)))
    if not pose.weapon_behind:
        draw_weapon(figure, pose)
    for fist, position in ((FIST.flip_image_horizontally(), pose.far), (FIST, pose.near)):
        figure.draw_part(fist.flip_image_vertically() if position[1] < chest[1] - 6 else fist, position)
    for effect, position in pose.effects:
        figure.draw_part(effect, position, outline=effect is RUBBLE)
    return figure.image


def draw_idle() -> list[Image.Image]:
    return [
        draw_frame(Pose(body=(0, sink), nod=lag, near=(-21, -17 + lag), far=(24, -31 + lag)))
        for sink, lag in ((0, 0), (1, 0), (1, 1), (0, 1))
    ]


def draw_walk() -> list[Image.Image]:
    frames = []
    for step, swing in enumerate((-2, -1, 1, 2, 1, -1)):
        sink = (2, 0, -1)[step % 3]
        feet = (add_offset(STRIDE[step], (-7, 0)), add_offset(STRIDE[(step + 3) % 6], (6, 0)))
        frames.append(draw_frame(Pose(body=(0, sink), lean=2, nod=step % 3 % 2, feet=feet, sway=swing // 2,
                                      near=(-19 + 2 * swing, -17 + sink), far=(26, -33 + sink),
                                      weapon=(ANCHOR_DOWN, (29 - swing, -26 + sink)))))
    return frames


WIDE_STANCE = ((-11, 0), (10, 0))


def draw_windup() -> list[Image.Image]:
    coiled = Pose(body=(-3, 3), lean=-4, nod=1, feet=WIDE_STANCE, near=(-26, -21), far=(-18, -22), sway=1,
                  weapon=(ANCHOR_DOWN.rotate_quarter_turns(1), (-38, -26)))
    return [
        draw_frame(Pose(body=(0, 1), lean=-1, feet=WIDE_STANCE, far=(8, -22), weapon=(ANCHOR_DOWN, (4, -19)))),
        draw_frame(replace(coiled, body=(-2, 2), lean=-2, far=(-10, -21), near=(-22, -19),
                           weapon=(ANCHOR_SLANT.flip_image_horizontally(), (-27, -19)))),
        draw_frame(coiled),
        draw_frame(replace(coiled, helm=HELM_ROARING, nod=3, lean=-5,
                           weapon=(ANCHOR_DOWN.rotate_quarter_turns(1), (-40, -28)))),
    ]


def draw_attack() -> list[Image.Image]:
    swung = Pose(body=(3, 3), lean=5, nod=3, helm=HELM_ROARING, feet=WIDE_STANCE, near=(-17, -22), far=(29, -22),
                 sway=-2, weapon=(ANCHOR_DOWN.rotate_quarter_turns(3), (42, -20)))
    return [
        draw_frame(replace(swung, body=(0, 3), lean=1, far=(12, -18), weapon=(ANCHOR_SLANT, (21, -11)),
                           trail=((0, -14), (58, 23), (185, 60)))),
        draw_frame(replace(swung, trail=((4, -16), (60, 24), (150, 0)))),
        draw_frame(replace(swung, helm=HELM, nod=1, lean=3, far=(27, -28),
                           weapon=(ANCHOR_SLANT.flip_image_vertically(), (36, -31)))),
        draw_frame(Pose(body=(1, 2), lean=2, feet=WIDE_STANCE, far=(26, -26), weapon=(ANCHOR_SLANT, (32, -21)))),
    ]


def draw_heave() -> list[Image.Image]:
    overhead = Pose(body=(-1, -2), lean=-3, helm=HELM_ROARING, nod=2, feet=WIDE_STANCE, near=(-11, -57), far=(5, -59),
                    weapon=(ANCHOR_DOWN.flip_image_vertically(), (-3, -62)), weapon_behind=True)
    return [
        draw_frame(Pose(body=(0, 4), lean=3, nod=2, feet=WIDE_STANCE, near=(-16, -14), far=(24, -25))),
        draw_frame(Pose(lean=0, feet=WIDE_STANCE, near=(-23, -33), far=(22, -46),
                        weapon=(ANCHOR_SLANT.flip_image_vertically(), (26, -52)))),
        draw_frame(overhead),
        draw_frame(replace(overhead, lean=-5, near=(-13, -58), far=(1, -60),
                           weapon=(ANCHOR_SLANT.rotate_quarter_turns(2), (-7, -63)))),
    ]


def draw_slam() -> list[Image.Image]:
    down = Pose(body=(3, 6), lean=7, nod=4, feet=WIDE_STANCE, near=(15, -15), far=(26, -18), sway=-2,
                weapon=(ANCHOR_SLANT, (31, -18)))

    def make_rubble(spread: int, height: int) -> tuple[tuple[Part, Point], ...]:
        return tuple((RUBBLE, (46 + x * spread, -height * y // 3)) for x, y in ((-3, 2), (-1, 4), (2, 5), (3, 2)))

    return [
        draw_frame(replace(down, helm=HELM_ROARING, nod=6, trail=((4, -24), (50, 52), (-105, 10)),
                           effects=((IMPACT, (46, 2)),))),
        draw_frame(replace(down, body=(3, 7), effects=make_rubble(5, 15))),
        draw_frame(replace(down, effects=make_rubble(6, 9))),
        draw_frame(replace(down, body=(3, 5), lean=6, nod=3)),
    ]


def draw_dash() -> list[Image.Image]:
    strides = (((-15, -3), (11, 0)), ((-7, -5), (2, 0)), ((6, 0), (-10, -3)), ((-3, 0), (5, -5)))
    return [
        draw_frame(Pose(body=(2, 3 - 2 * (step % 2)), lean=8, nod=5, helm=HELM_ROARING, feet=feet, sway=-3,
                        near=(5, -20 - step % 2), far=(-16, -25), weapon_behind=True,
                        weapon=(ANCHOR_DOWN.rotate_quarter_turns(1), (-30, -15 - 2 * (step % 2)))))
        for step, feet in enumerate(strides)
    ]


def draw_roar() -> list[Image.Image]:
    bellow = Pose(body=(0, -1), lean=-2, nod=-1, helm=HELM_ROARING, feet=WIDE_STANCE, near=(-29, -45), far=(28, -46))
    return [
        draw_frame(replace(bellow, body=(shake, -1), nod=-1 - step % 2, sway=shake, near=(-29 - shake, -45 - step % 2),
                           far=(28 + shake, -46 - step % 2), weapon=(ANCHOR_DOWN, (30, -24))))
        for step, shake in enumerate((0, 1, 0, -1))
    ]


STRUCK = Pose(body=(-2, 0), lean=-4, nod=-1, helm=HELM_DARK, near=(-27, -23), far=(21, -33), sway=2)


def draw_hurt() -> list[Image.Image]:
    return [draw_frame(STRUCK), draw_frame(Pose(body=(-1, 2), lean=-2, nod=1, near=(-23, -18), far=(23, -29)))]


def draw_wreck(helm: Part, helm_at: Point) -> Image.Image:
    figure = FrameCompositor(FRAME_SIZE, ANCHOR)
    figure.draw_part(ANCHOR_DOWN, (31, -23))
    figure.draw_part(BOOT.rotate_quarter_turns(1), (-27, -5))
    figure.draw_part(PAULDRON.flip_image_horizontally(), (14, -6))
    figure.draw_part(TABARD, (-3, -4))
    figure.draw_part(Part(TORSO.image.crop((0, 0, 29, 17)), (14, 16)), (0, -1))
    figure.draw_part(PAULDRON, (-14, -3))
    draw_chain(figure, (-24, 3), (-10, 5), 1)
    figure.draw_part(FIST, (-25, 2))
    figure.draw_part(KEYS.rotate_quarter_turns(1), (3, 6))
    figure.draw_part(helm, helm_at)
    return figure.image


def draw_death() -> list[Image.Image]:
    howl = replace(STRUCK, helm=HELM_ROARING, nod=-2, near=(-29, -42), far=(26, -44))
    kneeling = Pose(body=(0, 7), lean=3, nod=3, feet=WIDE_STANCE, near=(-19, -7), far=(23, -22))
    return [
        draw_frame(STRUCK),
        draw_frame(howl),
        draw_frame(replace(howl, body=(-1, -1), nod=-3)),
        draw_frame(replace(kneeling, body=(0, 4), lean=1, near=(-21, -12))),
        draw_frame(kneeling),
        draw_frame(replace(kneeling, body=(0, 10), lean=5, nod=5, near=(-18, -3), far=(22, -14))),
        draw_wreck(HELM, (7, -13)),
        draw_wreck(HELM.rotate_quarter_turns(1), (10, -9)),
        draw_wreck(HELM, (15, 4)),
        draw_wreck(HELM_DARK, (15, 6)),
    ]


if __name__ == "__main__":
    POSES = (draw_idle, draw_walk, draw_windup, draw_attack, draw_heave, draw_slam, draw_dash, draw_roar, draw_hurt,
             draw_death)
    save_sprite_image("warden", make_sheet([pose() for pose in POSES]))
