# shellcheck shell=bash
# Checks that the g++ build and the clang build play one game to the same state, and that clang verifies g++'s replay.
# Options, such as --seconds 3600 for the whole campaign, go to brinekeep-sim.
source "$(dirname "$0")/common.sh"

(($# > 0)) || set -- --seconds 120
SIM_OPTIONS=(--players 4 --seed 7 --rtt 150 --loss 5 --json "$@")

# get_state_hash PRESET PROGRAM OPTION...
get_state_hash() {
    local report
    build_preset "$1" "$2"
    report=$("$ROOT/build/$1/bin/$2" "${@:3}") || exit_with_error "The $1 build of $2 failed: $report"
    [[ $report =~ \"state_hash\":\ *\"([^\"]+)\" ]] ||
        exit_with_error "The $1 build of $2 printed no state_hash: $report"
    echo "${BASH_REMATCH[1]}"
}

require_packages "${BUILD_PACKAGES[@]}" "${SANITIZE_PACKAGES[@]}"
replay=$(mktemp)
trap 'rm -f "$replay"' EXIT
gcc_hash=$(get_state_hash "$(get_headless_preset)" brinekeep-sim "${SIM_OPTIONS[@]}" --record "$replay")
clang_hash=$(get_state_hash sanitize brinekeep-sim "${SIM_OPTIONS[@]}")
replay_hash=$(get_state_hash sanitize brinekeep-server verify "$replay" --json)
[[ $gcc_hash == "$clang_hash" && $gcc_hash == "$replay_hash" ]] ||
    exit_with_error "brinekeep-sim ${SIM_OPTIONS[*]}: state_hash is $gcc_hash under g++," \
        "$clang_hash under clang, and $replay_hash when clang verifies the replay."
echo "g++ and clang both end in state $gcc_hash, and so does the replay."
