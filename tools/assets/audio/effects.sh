# shellcheck shell=bash
# The sound effects. Sourced by build.sh, which defines add_layer, add_tone, add_noise and save_sound.
# Loudness: about -18 for warnings, -23 for events, -27 for common hits, -31 or less for constant noises.

# ---- Materials. Each takes AT and GAIN first. ----

# add_thump AT GAIN LENGTH HZ
add_thump() { add_tone "$1" "$2" "$3" 0.002 sine "$4" overdrive 18 lowpass 1400; }
# add_click AT GAIN HZ: shell, bone or wood.
add_click() { add_noise "$1" "$2" 0.02 0.001 1200 "$3"; add_tone "$1" $(($2 - 2)) 0.045 0.001 sine "$3"; }
# add_metal AT GAIN LENGTH HZ: the partials of a struck bar.
add_metal() {
    add_tone "$1" "$2" "$3" 0.001 sine "$4"
    add_tone "$1" $(($2 - 4)) "$(evaluate_expression "$3 * 0.8")" 0.001 sine $(($4 * 151 / 100))
    add_tone "$1" $(($2 - 5)) "$(evaluate_expression "$3 * 0.6")" 0.001 sine $(($4 * 276 / 100))
    add_noise "$1" $(($2 - 4)) 0.025 0.001 2500 4500
}
# add_chime AT GAIN LENGTH HZ
add_chime() {
    add_tone "$1" "$2" "$3" 0.003 sine "$4"
    add_tone "$1" $(($2 - 9)) "$(evaluate_expression "$3 * 0.7")" 0.002 sine $(($4 * 2 + 3))
    add_tone "$1" $(($2 - 16)) "$(evaluate_expression "$3 * 0.3")" 0.002 sine $(($4 * 4 + 11))
}
# add_lute AT GAIN LENGTH NOTE
add_lute() { add_tone "$1" "$2" "$3" 0.002 pluck "$4" lowpass 3200; }
# add_growl AT GAIN LENGTH RISE HZ FLUTTER: a throat.
add_growl() {
    add_tone "$1" "$2" "$3" "$4" sawtooth "$5" tremolo "$6" 70 equalizer 600 2q 8 equalizer 1150 3q 8 lowpass 2400
}
# add_fire AT GAIN LENGTH RISE
add_fire() {
    add_noise "$1" "$2" "$3" "$4" 450 500/220 tremolo 23 45
    add_noise "$1" $(($2 - 11)) "$3" "$4" 1800 3200 tremolo 37 95 tremolo 13 80
}
# add_bubbles AT GAIN GAP HZ...
add_bubbles() {
    local at=$1 hz
    for hz in "${@:4}"; do
        add_tone "$at" "$2" 0.08 0.004 sine "$hz/$((hz * 2))"
        at=$(evaluate_expression "$at + $3 * (0.7 + $hz % 7 / 10)")
    done
}
# add_rattle AT GAIN GAP HZ...: uneven clicks, with decreasing gain.
add_rattle() {
    local at=$1 gain=$2 hz
    for hz in "${@:4}"; do
        add_click "$at" "$gain" "$hz"
        at=$(evaluate_expression "$at + $3 * (0.7 + $hz % 7 / 10)")
        gain=$((gain - 1))
    done
}
# add_sequence MATERIAL AT GAIN GAP LENGTH PITCH...: calls the function MATERIAL for each PITCH, GAP seconds apart.
add_sequence() {
    local at=$2 pitch
    for pitch in "${@:6}"; do
        "$1" "$at" "$3" "$5" "$pitch"
        at=$(evaluate_expression "$at + $4")
    done
}

# ---- Poses ----

add_click 0 -5 1900; add_noise 0 -3 0.38 0.26 300 700/2400; add_growl 0 0 0.38 0.24 190/420 30; save_sound windup -19
add_thump 0 -5 0.15 130/70; add_growl 0 0 0.8 0.6 70/170 17; add_tone 0 0 0.8 0.6 triangle 210/510
add_noise 0 -7 0.8 0.65 250 300/1700; save_sound heave -17 25
add_growl 0 0 1.1 0.12 135/68 29; add_growl 0 -3 1 0.1 197/96 41; add_noise 0 -3 1.1 0.08 600 950/450 tremolo 29 60
add_tone 0 1 1 0.12 square 405/204 lowpass 1100; save_sound roar -16 50
add_tone 0 0 0.45 0.28 triangle 440/1175 tremolo 21 70; add_tone 0 -5 0.45 0.28 sine 662/1765
add_noise 0 -7 0.45 0.3 500 2000/5000; add_chime 0 -8 0.15 880; save_sound cast -20 40
add_noise 0 0 0.26 0.06 350 900/350; add_rattle 0.02 -7 0.07 950 780 1100; add_thump 0.19 -9 0.09 150/80
save_sound roll -29
add_thump 0 -4 0.14 190/70; add_noise 0 0 0.34 0.04 700 2600/450; add_noise 0 -5 0.3 0.02 200 350; save_sound dash -24
add_noise 0 0 0.45 0.15 350 600/1800 tremolo 12 85; add_click 0 -9 1300; save_sound spin -27
add_click 0 0 850; add_click 0.05 -3 1250; add_thump 0 -3 0.11 210/130; save_sound guard -28
add_bubbles 0.04 0 0.13 230 270 330; add_click 0 -7 1500; add_noise 0.04 -17 0.4 0.1 300 800 tremolo 8 90
save_sound drink -25
add_growl 0 0 0.4 0.01 250/70 33; add_noise 0 -4 0.22 0.003 700 1200/350; add_thump 0.17 -2 0.2 130/50
save_sound death -24 20
add_click 0 -9 1500; add_tone 0 0 0.6 0.48 triangle 196/587 tremolo 24 60; add_noise 0 -5 0.6 0.48 300 500/2200
save_sound lobster_windup -26
add_rattle 0 0 0.04 1500 1100 760; add_thump 0 0 0.3 170/45; add_sequence add_lute 0.1 0 0.17 0.7 A4 F4 C#4 D3
add_bubbles 0.3 -13 0.12 520 410 300; save_sound lobster_death -19 50
add_thump 0 -6 0.1 220/100; add_rattle 0 0 0.05 1350 920 1710 1130 760 1490 1010 1830 870
save_sound skeleton_death -25 20
add_tone 0 0 0.8 0.68 sawtooth 210/880 tremolo 26 65 lowpass 2200; add_noise 0 -5 0.8 0.65 900 1800/4200
add_bubbles 0 -6 0.1 320 410 530; save_sound puffer_windup -17
add_click 0 -3 1400; add_tone 0 0 0.45 0.3 sawtooth 38/105 bandpass 1250 2q overdrive 20
add_tone 0 -9 0.45 0.35 triangle 520/900 tremolo 45 80; save_sound archer_windup -20
add_lute 0 0 0.24 G2; add_click 0 -2 1000; add_thump 0 -5 0.08 260/130; save_sound archer_attack -25
add_growl 0 0 0.34 0.03 180/105 14; add_bubbles 0 -3 0.06 300 440 360 520; add_noise 0 -7 0.3 0.03 800 1800/700
save_sound drowned_attack -25 25
add_thump 0 0 0.5 140/40; add_noise 0 0 0.35 0.002 1200 1200/300; add_rattle 0 -2 0.04 620 840 510
add_sequence add_metal 0.12 -14 0.085 0.25 2640 3130 2350 3520 2790 3310 2490 2960
add_sequence add_chime 0.25 -7 0.12 1 587 740 880 1175 1480; save_sound hoard_death -17 55
add_click 0 0 2100; add_click 0.034 -5 2750; save_sound step -43

# ---- Effect art ----

add_noise 0 0 0.14 0.025 900 3000/1100; add_click 0.04 -3 1650; add_click 0.06 -6 1150; save_sound claw_slash -28
add_noise 0 0 0.22 0.04 800 4200/1300; add_metal 0.02 -16 0.22 2250; save_sound sword_slash -26
add_noise 0 0 0.42 0.08 450 1900/300; add_thump 0.08 -5 0.3 130/50; add_metal 0.05 -17 0.4 930
save_sound great_slash -21 25
add_noise 0 0 0.18 0.04 600 1200/2600; add_noise 0.11 -1 0.18 0.04 600 1500/3000
add_noise 0.22 -1 0.24 0.04 600 2800/800
save_sound spin_slash -25
add_noise 0 0 0.11 0.025 700 1500/4200; add_click 0.06 -2 900; add_thump 0.06 -7 0.08 260/120; save_sound stab -26
add_thump 0 0 0.6 130/36; add_noise 0 -1 0.65 0.005 300 700/90; add_rattle 0.02 -10 0.07 610 830 490 720
save_sound shockwave -20 40
add_thump 0 0 0.4 150/40; add_noise 0 -1 0.14 0.001 2500 1500; add_fire 0 0 0.7 0.004; save_sound explosion -22 35
add_noise 0 0 0.32 0.008 1600 3000/1400 tremolo 31 45; add_bubbles 0.01 -5 0.055 390 720 560 930
save_sound splash -27 20
add_thump 0 -4 0.25 110/55; add_noise 0 0 0.8 0.08 1500 1100/3400 tremolo 19 35
add_bubbles 0.05 -9 0.09 260 410 340 590 480 710
save_sound geyser -22 25
add_thump 0 0 0.2 230/60; add_noise 0 -1 0.36 0.005 400 1100/250 tremolo 27 75; add_bubbles 0.06 -6 0.07 240 190 290
save_sound ink_burst -24 25
add_click 0 0 800; add_thump 0 0 0.35 260/45; add_noise 0 0 0.5 0.002 1700 2400/500
add_bubbles 0.1 -11 0.06 610 440 820 530
save_sound puffer_blast -19 30
add_fire 0 0 0.7 0.07; add_noise 0 -4 0.5 0.1 400 400/1900; add_thump 0 -6 0.25 120/55; save_sound flame_ring -22 30
add_sequence add_chime 0 0 0.035 0.8 587 880 1175 1480; add_noise 0 -9 0.7 0.15 900 4000/7000
save_sound holy_ring -23 60
add_fire 0 0 0.5 0.04; add_rattle 0.05 -10 0.09 2900 3710 2420 3300; save_sound ground_fire -31
add_tone 0 0 0.16 0.01 triangle 400/3000 tremolo 55 70; add_noise 0 -3 0.22 0.02 600 6000/1500
add_chime 0.1 -7 0.25 1760
save_sound blink_flash -23 45
add_noise 0 0 0.38 0.025 650 1200/450; add_thump 0 -10 0.1 140/80; save_sound smoke -32

# ---- Shots ----

add_fire 0 0 0.32 0.015; add_noise 0 -4 0.22 0.02 400 600/1900; add_thump 0 -5 0.12 220/90; save_sound fireball -26
add_fire 0 0 0.55 0.02; add_noise 0 -3 0.4 0.04 400 350/1500; add_thump 0 -1 0.3 160/48
save_sound great_fireball -23 25
add_fire 0 0 0.15 0.006; add_click 0 -7 2700; save_sound ember -32
add_noise 0 0 0.25 0.02 700 4000/1400 tremolo 42 55; add_bubbles 0 -7 0.05 700 950; save_sound water_blade -26
add_noise 0 0 0.2 0.015 300 4300/2300; add_click 0 -9 1600; save_sound arrow -29
add_bubbles 0 0 0.04 380 560; add_noise 0 -2 0.22 0.01 600 2300/900 tremolo 34 60; save_sound brine_bolt -27
add_tone 0 0 0.2 0.005 triangle 480/130 tremolo 38 70; add_noise 0 -4 0.18 0.005 350 950/400; save_sound ink_bolt -27
add_tone 0 0 0.2 0.004 triangle 1320/440; add_tone 0 -6 0.2 0.004 sine 1990/650 tremolo 48 80
add_noise 0 -9 0.1 0.004 800 3600
save_sound nova_bolt -29 25
add_growl 0 -3 0.16 0.01 120/200 40; add_bubbles 0.02 0 0.07 170 250; add_noise 0 -4 0.18 0.01 500 800/1500
save_sound bile_glob -26

# ---- Events ----

add_thump 0 0 0.12 260/85; add_noise 0 -1 0.08 0.001 1200 1500/600; add_click 0 -6 1050; save_sound monster_hit -26
add_thump 0 0 0.25 210/55; add_rattle 0 -1 0.02 1900 1250; add_growl 0.01 -1 0.24 0.004 520/210 50
save_sound player_hit -18
add_thump 0 0 0.12 240/120; add_metal 0 -2 0.2 470; save_sound blocked -23
add_metal 0 0 0.3 1570; add_tone 0.02 -7 0.24 0.005 sine 3600/1900; save_sound deflected -24 25
add_sequence add_chime 0 0 0.08 0.42 698 880 1047; add_noise 0 -14 0.45 0.15 600 4500/6500; save_sound healed -27 45
add_noise 0 -7 0.07 0.005 900 1800; add_sequence add_lute 0 0 0.06 0.22 A4 D5; save_sound took -26
add_metal 0 -3 0.09 1976; add_metal 0.055 0 0.26 2637; save_sound coin -30
add_sequence add_lute 0 0 0.12 0.18 D#3 D3; add_thump 0 -5 0.1 170/110; add_thump 0.12 -5 0.1 150/90
save_sound pack_full -25
add_click 0 0 1150; add_tone 0.04 -2 0.42 0.15 sawtooth 55/110 bandpass 760 3q overdrive 15 tremolo 9 40
add_noise 0.03 -11 0.42 0.1 200 320; save_sound opened -26 25
add_thump 0 0 0.24 140/55; add_noise 0 -3 0.12 0.001 400 450; add_click 0.07 -7 1250; save_sound closed -25 30
add_rattle 0 -3 0.06 2300 1800 2650; add_thump 0.19 -4 0.1 240/130; add_metal 0.19 0 0.35 1175
save_sound unlocked -23 25
add_sequence add_metal 0 -3 0.1 0.09 610 570; add_sequence add_thump 0 0 0.1 0.09 190/110 170/100; save_sound locked -24
add_rattle 0 -1 0.04 950 1120 1310; add_thump 0.13 0 0.2 170/70; add_metal 0.13 -6 0.2 390; save_sound triggered -23 30
add_sequence add_chime 0 0 0.13 0.8 587 880 1175; add_lute 0 -2 0.9 D3; save_sound checkpoint -22 55
add_sequence add_lute 0 0 0.07 0.6 D4 F#4 A4 D5; add_sequence add_chime 0.28 -3 0.07 0.7 1175 1480
add_noise 0 -13 0.7 0.35 600 1500/6000
save_sound revived -21 55
add_thump 0 0 0.8 100/35; add_metal 0 -2 1.8 147; add_sequence add_lute 0.15 0 0.27 1 D4 A#3 G#3 A2
add_noise 0 -10 1.6 0.2 200 500/100
save_sound wipe -19 65
add_metal 0 -4 0.07 1900; add_noise 0.01 -4 0.13 0.04 700 2600/1500; add_click 0.09 0 1350; save_sound lantern -30
add_noise 0 0 0.1 0.01 1200 2500/6000; add_sequence add_metal 0.03 -4 0.025 0.2 1730 2210 1420
add_thump 0.03 -3 0.1 220/100
save_sound spikes -24
add_chime 0 0 0.25 1319; add_chime 0.1 0 0.5 1760; save_sound ping -20 40
add_bubbles 0 0 0.06 520 700; add_chime 0.07 -7 0.18 1397; save_sound chat -30
add_lute 0 0 0.09 A4; add_click 0 -11 1760; save_sound menu_move -35
add_sequence add_lute 0 0 0.06 0.3 D4 A4 D5; add_chime 0.12 -9 0.3 1175; save_sound menu_choose -26 25
