# shellcheck shell=bash
# Redraws the art, packs it into tilesets and templates, and renders the music and sounds. Also
# regenerates the table of confusable characters.
source "$(dirname "$0")/common.sh"

(($# == 0)) || exit_with_usage assets

require_packages python3 python3-pil python3-icu abcmidi fluidsynth fluid-soundfont-gm sox libsox-fmt-base
cd "$ROOT"
LC_ALL=C # The same order in every locale.
export PYTHONPATH=$ROOT/tools
for script in tools/assets/*/draw_*.py tools/assets/tiled/{pack_tilesets,write_project}.py; do
    echo "$script"
    module=${script#tools/}
    module=${module%.py}
    /usr/bin/python3 -m "${module//\//.}"
done
/usr/bin/python3 tools/generate_confusables.py
bash tools/assets/audio/build.sh
bash examples/kelp_garden/sources/build.sh
