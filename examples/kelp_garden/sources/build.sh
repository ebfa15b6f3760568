#!/usr/bin/env bash
# Rebuilds the mod's art, tilesets and sound. Needs Debian's python3-pil, sox and libsox-fmt-base.
set -euo pipefail
cd -- "$(dirname -- "${BASH_SOURCE[0]}")"

for script in draw_*.py pack_*.py; do
    PYTHONPATH=../../../tools /usr/bin/python3 "$script"
done

# The snare: a wet rustle over a rising creak.
sox -R -D -V1 -r 44100 -c 2 -n -c 1 -C 4 --comment '' ../sounds/kelp_snare.ogg \
    synth 0.45 pinknoise sawtooth 70/190 remix 1v0.6,2v0.25 highpass 120 lowpass 2600 tremolo 26 75 \
    fade t 0.03 0.45 0.36 gain -n -8
