"""The first-person claws of the five other shells.

Every right hand covers the outline of CRUSHER.hand, because the melee weapon overlays are masked against it.
"""

from dataclasses import replace

from assets.first_person import cast_effects
from assets.first_person.claw_model import CRUSHER, FANG, IVORY, PINCER, Claw, SpikeRow
from assets.first_person.decorated_claw import Decal, DecoratedPiece, Limb, Patch
from assets.first_person.draw_claws import ClawPair, draw_claw_sheet
from assets.first_person.relief import Piece
from assets.lib.pixels import (BONE, FIRE, OUTLINE, SHELL, make_emissive_colour, parse_grid, parse_ramp,
                               save_sprite_image)
from assets.lib.sprite_rig import IRON, make_legend
from assets.player.draw_shells import FELT, FLAME, GOLD

BRASS = [*parse_ramp("54322e"), GOLD[0], *parse_ramp("c88a34"), *FIRE]
ROBE = [FELT[0], FELT[0], FELT[1], FELT[2], FELT[2], FELT[3]]
LINEN = [BONE[0], BONE[1], BONE[2], BONE[2], BONE[3], BONE[3]]
EMBER = [make_emissive_colour(colour) for colour in parse_ramp("d8741c d8741c f2902a f2a33a f2a33a ffd95e")]
HOT_EMBER = [FLAME[0], FLAME[1], FLAME[1], FLAME[1], FLAME[2], FLAME[2]]
CHARGE = [make_emissive_colour(colour) for colour in parse_ramp("2f93b0 2f93b0 5cccd8 7ff0e0 b0f4ec ffffff")]

LEGEND = {"o": OUTLINE, **make_legend("123456", IRON), **make_legend("xyz", GOLD), **make_legend("FGH", FLAME)}
RIVET = parse_grid(".65. 6542 5431 .21.", LEGEND)
GOLD_RIVET = parse_grid("zy. yxo .o.", LEGEND)
SMALL_STAR = parse_grid(".F. FHF .F.", LEGEND)
STAR = parse_grid("...F... ...G... ..FGF.. FGGHGGF ..FGF.. ...G... ...F...", LEGEND)
LANTERN = parse_grid("""
    .....ooo.....
    ....ozyxo....
    ....oyoxo....
    ...oozyxoo...
    ..ozzzyyxxo..
    .ozzzyyyyxxo.
    oyyxxxxxxxxxo
    .oyFGGxGGFxo.
    .oyGHHxHGFxo.
    .oyGHHxHHGxo.
    .oyGHHxHHGxo.
    .oyGHHxHHGxo.
    .oyFGGxGGFxo.
    ozzzzyyyyyxxo
    .ooyxxxxxxoo.
    ...ooooooo...
""", LEGEND)
SLEEVE = "-11,-27 -15,-16 -14,-8 -16,-1 -12,5 0,2 12,5 16,-1 14,-8 15,-16 11,-27"


def decorate_claw(claw: Claw, hand: Piece, finger: Piece, *spines: SpikeRow) -> Claw:
    """Returns `claw` with its teeth unchanged and its pieces and spines replaced."""
    return replace(claw, hand=hand, finger=finger, hand_rows=(claw.hand_rows[0], *spines))


def make_claw_pair(left: Limb, right: Limb) -> ClawPair:
    return ClawPair(left.draw_onto_canvas, right.draw_onto_canvas)


def make_bulwark_claws() -> ClawPair:
    """A full iron gauntlet on the right claw, and a palm plate and tip caps on the left."""
    stud = Piece("-5,-4 -5,1 -5,1 0,7 0,7 5,1 5,1 5,-4", IRON, tone=0.2)
    vambrace = DecoratedPiece("-12,-25 -12,-25 -15,3 -15,3 0,6 15,3 15,3 12,-25 12,-25",
                              Patch("-18,-3 0,-1 18,-3 18,9 -18,9", IRON, True), Decal(GOLD_RIVET, "-8,-7 0,-6 8,-7"),
                              colours=IRON, tone=-0.1)
    right_hand = DecoratedPiece(
        CRUSHER.hand,
        Patch("-10,60 34,60 34,92 -10,92", IRON, True),
        Patch("0,44 34,40 34,62 19,69 4,64", IRON, True),
        Patch("-28,14 34,14 34,43 18,51 4,44 -6,35 -28,33", IRON, True),
        Patch("-28,12 0,15 34,12 34,20 0,23 -28,20", BRASS, True),
        Patch("-28,-6 34,-6 34,11 0,14 -28,11", IRON, True),
        Decal(RIVET, "-18,28 -8,29 2,34 10,41 21,41 22,28 13,60 22,58 11,74"),
        Decal(GOLD_RIVET, "-11,8 -3,9 5,9 13,8"), tone=0.12)
    right_finger = DecoratedPiece(
        CRUSHER.finger, Patch("-32,60 0,60 2,90 -32,90", IRON, True),
        Patch("-32,48 -4,50 -4,63 -18,68 -32,63", IRON, True), Decal(RIVET, "-19,57 -15,73"), tone=0.12)
    left_hand = DecoratedPiece(
        PINCER.hand, Patch("-8,68 14,63 28,66 28,98 -8,98", IRON, True), Decal(RIVET, "13,71"),
        Patch("-24,8 28,8 28,34 10,46 -6,30 -24,27", IRON, True),
        Patch("-24,-6 28,-6 28,13 0,16 -24,13", IRON, True),
        Decal(RIVET, "-14,22 -4,23 3,31 10,38 18,31 17,21"), Decal(GOLD_RIVET, "-10,9 -2,11 6,10 14,9"),
        bumps=("12,54 17,50", "15,57"), tone=0.1)
    left_finger = DecoratedPiece(PINCER.finger, Patch("-28,69 -15,66 2,69 2,96 -28,96", IRON, True),
                                 Decal(RIVET, "-14,73"), bumps=("-13,48", "-15,55"))
    left = decorate_claw(PINCER, left_hand, left_finger, SpikeRow(stud, "17,72 23,30", (-50, -90), (0.7, 0.8)))
    right = decorate_claw(CRUSHER, right_hand, right_finger,
                          SpikeRow(stud, "20,70 27,52 27,33", (-50, -75, -90), (0.75, 0.9, 0.8)))
    return make_claw_pair(Limb(left, vambrace), Limb(right, vambrace))


def make_pyromancer_claws() -> ClawPair:
    """Flared, starred cuffs, and claw tips that glow in a flame pattern."""
    sleeve = DecoratedPiece(SLEEVE, Decal(STAR, "-4,-7"), Decal(SMALL_STAR, "7,-3 6,-14"), colours=ROBE, tone=-0.05)
    cuff = DecoratedPiece(
        "-13,-8 -17,6 -25,22 -27,28 -27,28 -12,24 2,25 16,30 29,38 29,38 26,20 18,4 13,-8",
        Patch("-30,23 -12,19.5 2,20.5 17,26 32,34 32,44 -30,44", BRASS),
        Decal(STAR, "-9,11 13,17"), Decal(SMALL_STAR, "2,13 -17,16 22,22 6,4 -4,0"), colours=ROBE,
        grooves=("-5,-4 -8,4 -14,14 -16,20", "8,-4 11,4 17,14 20,24"))
    hand_flames = (Patch("0,62 7,54 10,63 14,47 18,60 23,50 25,62 32,58 32,98 -10,98", EMBER),
                   Patch("0,72 8,66 10,73 14,62 17,72 22,67 30,76 30,98 -10,98", HOT_EMBER))
    finger_flames = (Patch("-30,62 -24,56 -21,64 -17,53 -14,65 -8,58 4,66 4,96 -30,96", EMBER),
                     Patch("-30,74 -20,73 -16,66 -14,74 -8,70 4,76 4,96 -30,96", HOT_EMBER))
    left, right = (Limb(decorate_claw(claw, DecoratedPiece(claw.hand, *hand_flames, bumps=("-8,32 16,42", "6,36")),
                                      DecoratedPiece(claw.finger, *finger_flames)), sleeve, cuffs=(cuff,))
                   for claw in (PINCER, CRUSHER))
    return make_claw_pair(left, right)


def make_lamplighter_claws() -> ClawPair:
    """Rolled linen cuffs, brass rings, and a lantern strapped to each palm."""
    sleeve = DecoratedPiece(SLEEVE, colours=LINEN, tone=-0.08,
                            grooves=("-7,-1 -6,-7 -4,-13 -5,-20", "7,-1 5,-6 5,-11 7,-18"))
    cuff = DecoratedPiece("-13,-7 -17,2 -20,12 0,14 21,12 18,2 13,-7", colours=LINEN,
                          grooves=("-6,-5 -7,0 -9,5 -10,9", "6,-5 7,0 9,5 10,9"))
    hem = DecoratedPiece("-21,5 -25,12 -23,20 0,22 26,20 27,12 22,5 0,7",
                         Patch("-30,10 0,13 30,10 30,13.5 0,16.5 -30,13.5", BRASS), colours=LINEN, tone=0.12)
    limbs = []
    for claw in (PINCER, CRUSHER):
        hand = DecoratedPiece(
            claw.hand, Patch("-26,28 0,32 32,29 32,34 0,37 -26,33", BRASS, True), Decal(LANTERN, "6,34"),
            Patch("0,60 16,58 32,61 32,66 16,63 0,65", BRASS, True),
            Patch("-10,76 8,76 24,82 24,98 -10,98", BRASS, True), bumps=("14,50 20,52 13,70", "18,46"))
        finger = DecoratedPiece(claw.finger, Patch("-30,59 -17,56 -4,57 -4,62 -17,61 -30,64", BRASS, True),
                                Patch("-24,81 -6,73 4,76 4,96 -24,96", BRASS, True), bumps=("-16,50 -17,69",))
        limbs.append(Limb(decorate_claw(claw, hand, finger), sleeve, cuffs=(cuff, hem)))
    return make_claw_pair(*limbs)


def make_band(y: float, width: float = 4) -> Patch:
    """Returns a pale band across a piece, from local `y` to `y + width`."""
    return Patch(f"-30,{y - 3} 0,{y} 30,{y - 3} 30,{y + width - 3} 0,{y + width} -30,{y + width - 3}", LINEN)


def make_pistol_shrimp_claws() -> ClawPair:
    """A slim, banded left claw, and a bulbous right claw whose finger is a hammer with a plunger."""
    arm = DecoratedPiece("-6,-26 -8,-14 -10,-2 -8,5 0,3 8,5 10,-2 8,-14 6,-26", make_band(-7))
    plunger = Piece("-5,-5 -5,5 -3,8 3,8 5,5 5,-5", IVORY, tone=0.25)
    bristle = Piece("-1.6,-3 -1.4,3 0,10 0,10 1.4,3 1.6,-3", LINEN, tone=0.5)
    right = replace(
        CRUSHER,
        hand=DecoratedPiece(
            "-9,-4 -21,3 -28,18 -28,34 -22,45 -11,46 -2,47 4,51 6,59 5,68 0,78 -7,86 -3,89 12,86 25,75 33,57 34,35 "
            "29,15 19,2 9,-4",
            Patch("-32,24 -14,29 2,30 18,29 38,23 38,28 18,34 2,35 -14,34 -32,29", CHARGE),
            Patch("-32,18 -14,23 2,24 18,23 38,17 38,18.5 18,24.5 2,25.5 -14,24.5 -32,19.5", CHARGE),
            Patch("-12,72 8,74 26,82 26,94 -12,94", LINEN), bumps=("16,50 22,58 14,64 24,44 -8,12 8,10", "19,43")),
        hand_rows=(),
        finger=DecoratedPiece("-22,34 -28,45 -30,60 -27,75 -17,85 -4,86 -2,79 -9,73 -11,65 -10,56 -6,46 -7,36",
                              Patch("-34,72 -18,67 0,68 2,92 -34,92", LINEN)),
        finger_rows=(SpikeRow(plunger, "-11,60", (-90,), (1.15,)),))
    left = replace(
        PINCER,
        hand=DecoratedPiece("-6,-3 -10,8 -15,22 -17,34 -14,41 -6,42 1,44 4,52 5,62 4,73 1,83 -4,92 -4,92 6,86 13,73 "
                            "16,56 15,36 11,16 8,4 6,-3",
                            make_band(10), make_band(22), make_band(34), make_band(58), make_band(78, 20)),
        hand_rows=(SpikeRow(bristle, "5,76 6,68 6,60 5,52", (70, 65, 60, 50), (0.8, 0.9, 0.9, 0.8)),),
        finger=DecoratedPiece("-14,33 -19,43 -19,60 -16,75 -10,85 -1,91 -1,91 -7,82 -10,72 -10,60 -8,49 -6,41 -7,33",
                              make_band(58), make_band(78, 20)),
        finger_rows=(SpikeRow(bristle, "-11,72 -11,64 -10,56", (-70, -65, -60), (0.8, 0.9, 0.8)),))
    return make_claw_pair(Limb(left, arm), Limb(right, arm))


def make_ghost_crab_claws() -> ClawPair:
    """Angular claws with serrated pale tips and needle spines, on thin pale arms."""
    needle = Piece("-2.6,-4 -2.2,2 0,14 0,14 2.2,2 2.6,-4", LINEN, tone=0.4)
    arm = DecoratedPiece("-5,-26 -6,-14 -7,-2 -5,5 0,4 5,5 7,-2 6,-14 5,-26",
                         Patch("-12,0 -3,-3 0,1 3,-3 12,0 12,9 -12,9", SHELL), colours=LINEN, tone=0.1)
    arm_rows = (SpikeRow(needle, "-5,-3 5,-9", (40, -30), (1.15, 1)),)
    hand_tip = Patch("-2,54 6,47 9,56 13,45 17,56 22,47 25,57 32,52 32,98 -12,98", LINEN)
    finger_tip = Patch("-32,58 -24,51 -21,59 -17,49 -14,58 -9,51 4,58 4,96 -32,96", LINEN)
    right = replace(
        CRUSHER,
        hand=DecoratedPiece(
            "-8,-3 -18,5 -25,20 -25,20 -24,33 -20,42 -11,43 -2,44 5,49 8,58 7,68 2,78 -6,88 -6,88 9,84 21,73 29,55 "
            "29,55 28,36 26,18 26,18 17,4 8,-3", hand_tip, Patch("-30,30 -19,26 -13,15 -6,8 -6,-6 -30,-6", LINEN),
            bumps=("-6,24 0,14 12,12 8,36 -4,34 20,38", "4,22 16,24 -10,32 14,34"),
            grooves=("8,4 13,18 17,32 18,46 17,60 12,74",)),
        hand_rows=(SpikeRow(FANG, "4,75 7,68 8,61 6,54 2,48", (105, 95, 85, 65, 40), (0.6, 0.8, 0.9, 0.9, 0.8)),
                   SpikeRow(needle, "-23,30 -23,21 -18,11", (70, 85, 100), (1, 1.15, 0.9)),
                   SpikeRow(needle, "17,73 24,62 26,49 26,36 24,22", (-15, -30, -40, -50, -55),
                            (0.65, 0.9, 1.1, 1.1, 1))),
        finger=DecoratedPiece("-19,34 -23,45 -25,63 -25,63 -16,77 -2,86 -2,86 -11,74 -15,62 -12,52 -8,45 -8,36",
                              finger_tip),
        finger_rows=(SpikeRow(FANG, "-12,73 -15,66 -15,59 -12,52", (-120, -100, -80, -65), (0.6, 0.8, 0.9, 0.8)),))
    left = replace(
        PINCER,
        hand=DecoratedPiece(
            "-5,-3 -9,8 -18,24 -18,24 -16,39 -8,40 0,42 6,50 9,61 7,73 3,83 -4,93 -4,93 9,81 19,62 19,62 18,44 "
            "18,26 18,26 9,8 5,-3", hand_tip, Patch("-24,32 -13,26 -8,16 -3,8 -4,-6 -24,-6", LINEN),
            bumps=("-4,24 2,14 8,38 -6,34", "4,28 11,24"), grooves=("4,4 8,18 11,32 12,46 13,60 9,74",)),
        hand_rows=(SpikeRow(FANG, "6,77 8,70 9,63 8,56 5,49", (115, 105, 95, 80, 60), (0.6, 0.75, 0.85, 0.85, 0.8)),
                   SpikeRow(needle, "-16,30 -14,21 -9,12", (70, 85, 100), (1, 1.15, 0.9)),
                   SpikeRow(needle, "12,73 17,61 17,48 17,35 14,21", (-10, -20, -30, -40, -50),
                            (0.8, 1, 1.1, 1.1, 1))),
        finger=DecoratedPiece("-15,32 -19,43 -22,64 -22,64 -13,80 -1,92 -1,92 -9,78 -13,63 -10,50 -6,41 -7,33",
                              finger_tip),
        finger_rows=(SpikeRow(FANG, "-11,76 -13,69 -14,62 -12,55", (-115, -105, -90, -75), (0.6, 0.75, 0.85, 0.8)),))
    return make_claw_pair(Limb(left, arm, arm_rows), Limb(right, arm, arm_rows))


SHEETS = {
    "bulwark_claws": (make_bulwark_claws, cast_effects.make_empty_layers),  # The roar has no projectile.
    "pyromancer_claws": (make_pyromancer_claws, cast_effects.draw_oil_glob),
    "lamplighter_claws": (make_lamplighter_claws, cast_effects.draw_lamp_beam),
    "pistol_shrimp_claws": (make_pistol_shrimp_claws, cast_effects.draw_spark),
    "ghost_crab_claws": (make_ghost_crab_claws, cast_effects.draw_dart),
}

if __name__ == "__main__":
    for name, (make_claws, draw_effects) in SHEETS.items():
        save_sprite_image(name, draw_claw_sheet(make_claws(), draw_effects()))
