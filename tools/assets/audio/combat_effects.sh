# shellcheck shell=bash
# The sound effects of weapons, shells, reactions, relics and breakable props. Each has the name of its effect sprite.
# Sourced by build.sh after effects.sh, whose material functions and loudness targets it uses.
# A sound marked "Repeating" plays several times per second: keep it under 0.2 s, with a loudness of -31 or less.
# Write a descending triangle, sawtooth or square sweep as FROM:TO (linear). SoX 14.4.2 renders FROM/TO as constant DC.

# ---- Materials. Each takes AT and GAIN first. ----

# add_glass AT GAIN LENGTH HZ: two inharmonic partials and a noise transient, for glass or ice.
add_glass() {
    add_tone "$1" "$2" "$3" 0.001 sine "$4"
    add_tone "$1" $(($2 - 5)) "$(evaluate_expression "$3 * 0.6")" 0.001 sine $(($4 * 232 / 100))
    add_noise "$1" $(($2 - 6)) 0.012 0.001 2000 7000
}
# add_ceramic AT GAIN LENGTH HZ: two closely spaced partials and a noise transient at twice HZ.
add_ceramic() {
    add_tone "$1" "$2" "$3" 0.001 sine "$4"
    add_tone "$1" $(($2 - 2)) "$3" 0.001 sine $(($4 * 127 / 100))
    add_noise "$1" $(($2 - 1)) 0.03 0.001 1500 $(($4 * 2))
}
# add_discharge AT GAIN LENGTH HZ: an electric arc. A high-passed sawtooth at HZ, and amplitude-modulated noise.
add_discharge() {
    add_tone "$1" "$2" "$3" 0.002 sawtooth "$4" highpass 900 overdrive 25 lowpass 7000 tremolo 47 60
    add_noise "$1" $(($2 - 5)) "$3" 0.001 2200 5200 tremolo 120 100 tremolo 31 80
}
# add_resonant_noise AT GAIN LENGTH RISE HZ: narrowband noise with an audible pitch. HZ may be a sweep.
add_resonant_noise() { add_noise "$1" "$2" "$3" "$4" 60 "$5"; }

# ---- Weapons ----

# The cutlass combo: a falling sweep, a rising sweep, then both with an impact. The blade's pitch rises with each hit.
add_noise 0 0 0.15 0.02 600 5600/1900; add_metal 0.015 -11 0.17 1760; save_sound cutlass_slash -27
add_noise 0 0 0.17 0.08 500 1400/5600; add_metal 0.08 -12 0.14 2093; save_sound cutlass_backslash -27
add_noise 0 -4 0.1 0.06 500 1500/4800; add_noise 0.06 0 0.24 0.015 800 5200/700; add_thump 0.07 -4 0.16 210/70
add_metal 0.07 -6 0.38 2637; save_sound cutlass_finisher -23
add_noise 0 0 0.13 0.05 350 600/3200; add_thump 0.06 -5 0.1 280/110
add_tone 0.06 -6 0.3 0.002 triangle 784 tremolo 28 85; add_tone 0.06 -10 0.26 0.002 sine 1245 tremolo 28 85
add_tone 0.06 -13 0.22 0.002 sine 1865 tremolo 28 85; save_sound trident_thrust -25
add_metal 0 -4 0.3 233; add_noise 0 0 0.46 0.1 160 480/190 tremolo 9 70
add_sequence add_metal 0.04 -13 0.062 0.06 1870 1530 2110 1660 1980 1440; save_sound anchor_thrown -25
add_thump 0 0 0.42 120/34; add_noise 0 -1 0.09 0.001 900 900/400; add_metal 0 -4 0.3 311
add_noise 0.02 -8 0.4 0.01 150 260/90; save_sound maul_slam -22 15
# Repeating.
add_noise 0 0 0.06 0.012 700 3500/6500; add_rattle 0.015 -3 0.018 3310 4200; save_sound urchin_jab -32
add_resonant_noise 0 -10 0.09 0.075 700/4200; add_noise 0.07 0 0.05 0.001 4000 3800 overdrive 25
add_noise 0.07 -4 0.03 0.001 900 1200; add_noise 0.075 -15 0.16 0.002 2000 3500; save_sound whip_crack -25
# Repeating.
add_noise 0 0 0.19 0.09 130 330/760; add_sequence add_metal 0.03 -16 0.07 0.04 2890 2470; save_sound flail_whirl -32
add_click 0 -6 430; add_noise 0 0 0.38 0.13 260 1150/330; add_resonant_noise 0 -6 0.34 0.13 390/230
add_bubbles 0.2 -15 0.07 820 1040; save_sound oar_sweep -25
add_click 0 0 720; add_thump 0 -3 0.09 240/90; add_tone 0 -2 0.16 0.002 sawtooth 150:82 lowpass 1800
add_noise 0.04 -8 0.34 0.03 250 2900/1700 tremolo 58 100; save_sound harpoon_bolt -25
add_click 0 -8 2400; add_noise 0.02 0 0.16 0.001 2600 1100 overdrive 30; add_thump 0.02 -1 0.26 200/42
add_noise 0.03 -6 0.42 0.005 600 900/160; save_sound muzzle_smoke -21 15
# Repeating. The symmetric envelope lets consecutive plays overlap into a continuous tone.
add_tone 0 0 0.18 0.08 sine 1480; add_tone 0 -5 0.18 0.08 sine 2226 tremolo 60 60
add_tone 0 -7 0.18 0.08 triangle 370; save_sound lens_beam -34
add_rattle 0 0 0.035 1260 1540 1890; add_sequence add_metal 0.16 -5 0.1 0.08 3136 3136; add_thump 0 -7 0.07 170/110
save_sound mine_armed -28
add_thump 0 0 0.13 160/80; add_metal 0 -4 0.16 523; add_rattle 0.09 -8 0.04 700 840 980 1190
add_chime 0.25 -7 0.24 1047; save_sound turret_placed -25
# Repeating.
add_tone 0 0 0.11 0.002 triangle 2100:740; add_click 0 -6 1050; save_sound turret_bolt -32
add_glass 0 -5 0.12 2350; add_resonant_noise 0.01 0 0.34 0.1 620/1050; add_bubbles 0.07 -6 0.1 450 590
save_sound flask_thrown -28
add_sequence add_glass 0 -5 0.022 0.08 3100 2240 3870; add_noise 0.02 0 0.26 0.008 300 750/240 tremolo 21 70
add_bubbles 0.12 -2 0.09 154 203 133; save_sound oil_splash -25
# Repeating.
add_noise 0 0 0.19 0.07 900 6800/5600; add_resonant_noise 0 -5 0.19 0.07 2700/2300; save_sound frost_breath -34
# Repeating.
add_noise 0 0 0.17 0.035 800 1500/2100 tremolo 52 65; add_bubbles 0.02 -8 0.05 640 890; save_sound water_jet -33

# ---- Shells ----

add_rattle 0 0 0.016 560 910 690 1240; add_thump 0.01 -1 0.28 175/52
add_noise 0.02 -2 0.3 0.003 600 1300/450 tremolo 44 100 overdrive 15; save_sound crusher_slam -23
add_growl 0 0 0.55 0.1 98/165 24; add_growl 0 -3 0.55 0.1 147/247 31; add_click 0 -5 800
add_noise 0 -8 0.5 0.1 400 700/1300 tremolo 24 80; save_sound taunt_roar -24 15
add_noise 0 0 0.24 0.05 300 280/1100 tremolo 33 55; add_noise 0.02 -13 0.22 0.04 1500 3600 tremolo 41 100
add_rattle 0.09 -12 0.05 3420 2660 3930; save_sound flame_lick -28
add_noise 0 0 0.24 0.07 350 1700/650; add_tone 0 -11 0.1 0.04 sawtooth 1250/1650 bandpass 2800 2q tremolo 70 80
add_metal 0.09 -5 0.26 698; save_sound lantern_swing -27
add_tone 0 0 0.4 0.05 triangle 587; add_tone 0 -2 0.4 0.07 sine 880 tremolo 14 50
add_tone 0 -8 0.36 0.1 sine 1766 tremolo 14 70; add_noise 0 -18 0.3 0.05 500 5200; save_sound lamp_beam -28
add_thump 0 -3 0.25 95/50; add_noise 0 0 0.52 0.12 500 350/1300; add_noise 0.1 -5 0.44 0.07 2000 4200 tremolo 17 40
add_bubbles 0.12 -8 0.07 210 330 270 430; save_sound tidal_burst -23
add_resonant_noise 0 -1 0.09 0.07 1100/2500; add_noise 0.06 0 0.05 0.002 900 4600
add_tone 0.06 -5 0.22 0.004 sine 932/622; add_tone 0.06 -7 0.22 0.004 sine 958/640; save_sound ghost_stab -28
add_resonant_noise 0 0 0.3 0.25 1500/260; add_noise 0 -11 0.28 0.23 700 4200/900 tremolo 19 60
add_thump 0.26 -6 0.1 130/60; save_sound shadow_step -27
add_tone 0 0 0.11 0.008 sine 140/420 overdrive 12; add_tone 0.08 -4 0.13 0.01 sine 380/150 tremolo 35 60
add_noise 0 -10 0.12 0.005 200 600/300; save_sound oil_glob -28
add_noise 0 0 0.025 0.001 3000 3000 overdrive 20; add_click 0 -2 2300; add_tone 0.015 -1 0.12 0.004 sine 480/1900
add_thump 0 -5 0.08 320/130; save_sound snap_bubble -25
add_discharge 0 0 0.26 330:95; add_tone 0 -7 0.12 0.002 square 2600:700 lowpass 5000; save_sound spark_bolt -27
add_resonant_noise 0 0 0.28 0.03 2900/1250; add_tone 0 -4 0.3 0.05 sine 1480/990 tremolo 17 90
add_noise 0 -9 0.05 0.004 800 5200; save_sound ghost_dart -30

# ---- Reactions and relics ----

# Repeating.
add_discharge 0 0 0.06 190; add_discharge 0.055 -2 0.09 260; save_sound arc_spark -32
add_noise 0 -3 0.3 0.22 700 1800/6200 tremolo 48 90; add_sequence add_glass 0 -7 0.05 0.06 1570 1980 2490 3140
add_glass 0.22 0 0.24 3730; save_sound freeze_burst -25
add_noise 0 0 0.12 0.001 3000 4800; add_thump 0 -5 0.12 260/90
add_sequence add_glass 0 -3 0.019 0.14 2790 4130 1930 3470
add_sequence add_glass 0.11 -11 0.053 0.12 4410 3020 3860 2560 4690; save_sound shatter_burst -22
add_noise 0 0 0.48 0.03 1700 6200/4200 highpass 2500; add_noise 0 -6 0.12 0.008 300 600/350; save_sound steam_puff -29
add_click 0 -1 1320; add_thump 0 -5 0.07 340/150; add_chime 0 -2 0.09 2349; add_chime 0.045 0 0.3 3520
save_sound critical_star -24
add_noise 0 0 0.46 0.14 450 2100/1100 tremolo 11 60; add_tone 0 -6 0.44 0.1 triangle 233:175 tremolo 7 70
add_bubbles 0.03 -4 0.075 310 247 372 281 219; save_sound poison_cloud -29
add_thump 0 -5 0.18 170/70; add_resonant_noise 0 0 0.5 0.04 3300/1100; add_noise 0 -5 0.45 0.02 1400 7500/3500
add_sequence add_glass 0.05 -10 0.07 0.18 4186 3322 2794 2093; save_sound frost_nova -24
add_noise 0 -5 0.2 0.01 1200 2500/8000; add_sequence add_chime 0 0 0.008 0.46 880 1109 1319 1760
add_tone 0 -3 0.14 0.005 triangle 220/880; save_sound light_burst -24
add_thump 0 -2 0.35 110/38; add_tone 0 0 0.48 0.03 sawtooth 156:73 lowpass 650
add_tone 0 -1 0.48 0.03 sawtooth 220:104 lowpass 650; add_resonant_noise 0 -7 0.45 0.06 900/280
save_sound shadow_burst -25
add_noise 0 -2 0.44 0.03 600 2600/700 tremolo 13 90; add_bubbles 0 0 0.06 350 469 623 833 1113
save_sound water_ring -26
add_thump 0 -6 0.09 200/100; add_tone 0 -2 0.14 0.02 sawtooth 45/90 bandpass 900 3q overdrive 15
add_rattle 0.03 0 0.03 1750 2590 2030 3080 2310 3570 2800; add_noise 0.04 -7 0.28 0.04 900 2800/5200 tremolo 36 100
save_sound thorn_ring -26

# ---- Props ----

add_thump 0 -2 0.16 190/75; add_noise 0 0 0.15 0.001 1100 1500/700 tremolo 67 90; add_rattle 0 -1 0.018 410 630 340
add_noise 0.07 -4 0.12 0.002 700 2100/1200 tremolo 95 100; add_rattle 0.17 -6 0.045 520 380
save_sound wood_burst -24
add_tone 0 -2 0.08 0.002 sine 470/400; add_noise 0 -1 0.09 0.001 1800 2800
add_sequence add_ceramic 0 0 0.027 0.08 1180 1720 1410; add_sequence add_ceramic 0.14 -8 0.058 0.05 2150 1630 2480
add_ceramic 0.34 -14 0.05 1930; save_sound pottery_burst -25
