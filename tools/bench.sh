# shellcheck shell=bash
# Builds and runs the benchmarks. Three of them are separate programs.
source "$(dirname "$0")/common.sh"

require_packages "${BUILD_PACKAGES[@]}"
preset=$(get_headless_preset)
if [[ $* != "--only frames" && $* != "--only load" && $* != "--only saves" ]]; then
    build_preset "$preset" brinekeep-bench
    "$ROOT/build/$preset/bin/brinekeep-bench" "$@"
fi
if [[ $# == 0 || $* == "--only load" ]]; then
    require_packages python3
    build_preset "$preset" brinekeep-server brinekeep-bot
    printf '\nA server under load\n\n'
    /usr/bin/python3 "$ROOT/tools/load_bench.py" "$ROOT/build/$preset/bin"
fi
if [[ $# == 0 || $* == "--only saves" ]]; then
    require_packages python3
    build_preset "$preset" brinekeep-server brinekeep-bot
    printf '\nA server with many saved runs\n\n'
    /usr/bin/python3 "$ROOT/tools/saves_bench.py" "$ROOT/build/$preset/bin"
fi
if [[ $# == 0 || $* == "--only frames" ]]; then
    require_packages "${WINDOW_PACKAGES[@]}" xvfb xauth
    build_preset release brinekeep-frames
    printf '\nThe client, with 500 creatures and 100 lights in view\n\n'
    xvfb-run --auto-servernum "$ROOT/build/release/bin/brinekeep-frames"
fi
