#!/usr/bin/env bash
# Rebuilds data/music from the ABC scores and data/sounds from the recipes in effects.sh and combat_effects.sh.
# Usage: build.sh [music|sounds]     (both by default)
# Needs Debian's abcmidi, fluidsynth, fluid-soundfont-gm, sox and libsox-fmt-base.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

script_directory=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
data_directory=$script_directory/../../../data
soundfont=${SOUNDFONT:-/usr/share/sounds/sf2/FluidR3_GM.sf2}
sample_rate=44100
temp_directory=$(mktemp -d)
trap 'rm -rf -- "$temp_directory"' EXIT

exit_with_error() { echo "build.sh: $*" >&2; exit 1; }
sox() { command sox -R -D -V1 "$@"; }
evaluate_expression() { awk "BEGIN { printf \"%.10g\", ($1) }"; }

# measure_level ROW FILE [EFFECT...]: prints one row of sox's statistics, in dBFS.
measure_level() {
    sox "$2" -n "${@:3}" stats 2>&1 | awk -v row="$1" 'index($0, row) == 1 { print $4 }'
}
measure_peak() { measure_level 'Pk lev dB' "$1"; }
check_peak() {
    [[ $(evaluate_expression "$(measure_peak "$1") <= $2") == 1 ]] || exit_with_error "${1##*/} peaks above $2 dBFS"
}

# ---- Music ----

# render_score NAME BARS loop|once: renders a score to $temp_directory/NAME.wav. A loop's tail is mixed into its start.
render_score() {
    local name=$1 bars=$2 mode=$3 score=$script_directory/$1.abc raw=$temp_directory/raw.wav log tempo length
    tempo=$(sed -n 's|^Q:1/4=||p' "$score")
    length=$((bars * 4 * 60 * sample_rate / tempo))
    # Rests and an inaudible note, added to the last voice, keep FluidSynth running while the reverb decays.
    { cat "$score"; printf 'z8 | z8 |\n%%%%MIDI control 7 0\nc8 |]\n'; } >"$temp_directory/score.abc"
    log=$(abc2midi "$score" -o "$temp_directory/score.mid")
    if grep -Ei 'warning|error' <<<"$log" >&2; then exit_with_error "$name.abc has abc2midi warnings or errors"; fi
    abc2midi "$temp_directory/score.abc" -o "$temp_directory/score.mid" >/dev/null
    fluidsynth -niq -r "$sample_rate" -g 0.4 -C 0 -R 1 -O float -T wav -F "$raw" \
        -o synth.dynamic-sample-loading=1 -o synth.lock-memory=0 \
        -o synth.reverb.room-size=0.75 -o synth.reverb.damp=0.4 \
        -o synth.reverb.width=0.9 -o synth.reverb.level=0.7 "$soundfont" "$temp_directory/score.mid"
    sox "$raw" "$temp_directory/full.wav" highpass 35
    if [[ $mode == loop ]]; then
        sox "$temp_directory/full.wav" "$temp_directory/tail.wav" trim "${length}s" 3.5 fade h 0 -0 1
        sox -m -v 1 "$temp_directory/full.wav" -v 1 "$temp_directory/tail.wav" "$temp_directory/$name.wav" \
            trim 0 "${length}s"
    else
        sox "$temp_directory/full.wav" "$temp_directory/$name.wav" trim 0 "$((length + 5 * sample_rate / 2))s" \
            fade h 0 -0 1.5
    fi
}

# encode_track NAME GAIN
encode_track() {
    sox "$temp_directory/$1.wav" -C 2 --comment '' "$data_directory/music/$1.ogg" gain "$2"
    check_peak "$data_directory/music/$1.ogg" -4
}

# build_track NAME BARS loop|once PEAK
build_track() {
    render_score "$1" "$2" "$3"
    encode_track "$1" "$(evaluate_expression "$4 - ($(measure_peak "$temp_directory/$1.wav"))")"
}

build_music() {
    local gain
    [[ -r $soundfont ]] || exit_with_error "cannot read $soundfont"
    mkdir -p "$data_directory/music"
    build_track title 24 loop -5
    build_track boss 32 loop -5.2
    build_track ending 9 once -5
    # The two exploring layers share one gain, set by their sum.
    render_score explore 32 loop
    render_score explore_fight 32 loop
    sox -m -v 1 "$temp_directory/explore.wav" -v 1 "$temp_directory/explore_fight.wav" "$temp_directory/sum.wav"
    gain=$(evaluate_expression "-4.2 - ($(measure_peak "$temp_directory/sum.wav"))")
    encode_track explore "$gain"
    encode_track explore_fight "$gain"
    sox -m -v 1 "$data_directory/music/explore.ogg" -v 1 "$data_directory/music/explore_fight.ogg" \
        "$temp_directory/sum.wav"
    check_peak "$temp_directory/sum.wav" -3.1
}

# ---- Effects: a recipe adds layers, then saves their mix ----

layers=()

# add_layer AT GAIN EFFECT...: starts AT seconds in, and peaks at GAIN dB against the other layers.
add_layer() {
    local file=$temp_directory/layer${#layers[@]}.wav
    sox -r "$sample_rate" -c 1 -n -b 32 "$file" "${@:3}" gain -n $(($2 - 18)) pad "$1"
    layers+=("$file")
}

# In these, HZ is a pitch or a sweep (FROM/TO). The sound rises for RISE seconds and then decays.
# add_tone AT GAIN LENGTH RISE WAVE HZ [EFFECT...]
add_tone() {
    local fall
    fall=$(evaluate_expression "$3 - $4 - 0.001")
    add_layer "$1" "$2" synth "$3" "$5" "$6" gain -12 "${@:7}" fade t "$4" "$3" "$fall" fade t 0 "$3" "$fall"
}

# add_noise AT GAIN LENGTH RISE WIDTH HZ [EFFECT...]: a band of noise, modulated by a sine.
add_noise() {
    local fall skip=0.${#layers[@]}3
    fall=$(evaluate_expression "$3 - $4 - 0.001")
    add_layer "$1" "$2" synth 4 whitenoise gain -9 trim "$skip" "$3" lowpass "$5" synth "$3" sine fmod "$6" \
        "${@:7}" fade t "$4" "$3" "$fall" fade t 0 "$3" "$fall"
}

# save_sound NAME LOUDNESS [REVERB]: LOUDNESS is the RMS of the loudest moment, bass discounted, in dBFS.
save_sound() {
    local output_file=$data_directory/sounds/$1.ogg mix=$temp_directory/mix.wav reverb_effects=() loudness gain
    if (($# > 2)); then reverb_effects=(pad 0 1 reverb "$3" 50 70 100 5 -4); fi
    sox -m "${layers[@]}" "$mix" highpass 40 "${reverb_effects[@]}" channels 1 gain -n -3 \
        silence 1 1s -42d reverse silence 1 1s -54d fade t 0.01 reverse fade t 0.0005
    loudness=$(measure_level 'RMS Pk dB' "$mix" highpass -1 200 pad 0.4 0.4) # sox skips the first 0.25 s
    gain=$(evaluate_expression "$2 - ($loudness)")
    sox "$mix" -C 4 --comment '' "$output_file" gain "$(evaluate_expression "$gain < -4 ? $gain : -4")"
    check_peak "$output_file" -6
    layers=()
}

build_sounds() {
    mkdir -p "$data_directory/sounds"
    # shellcheck source=/dev/null
    source "$script_directory/effects.sh"
    # shellcheck source=/dev/null
    source "$script_directory/combat_effects.sh"
}

case ${1:-all} in
    music) build_music ;;
    sounds) build_sounds ;;
    all) build_music; build_sounds ;;
    *) exit_with_error 'usage: build.sh [music|sounds]' ;;
esac
