# shellcheck shell=bash
# Captures the README's pictures from the real client, on a virtual display, with a bot playing.
source "$(dirname "$0")/common.sh"

(($# == 0)) || exit_with_usage pictures

require_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" xvfb imagemagick xdotool
build_preset release brinekeep brinekeep-editor brinekeep-sim

temp_directory=$(mktemp -d)
Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -fbdir "$temp_directory" \
    >"$temp_directory/display" 2>/dev/null &
xvfb_pid=$!
trap 'kill "$xvfb_pid"; rm -rf "$temp_directory"' EXIT
until [[ -s $temp_directory/display ]]; do
    kill -0 "$xvfb_pid" || exit_with_error "Xvfb did not start."
    sleep 0.1
done

# capture_frames NAME SECONDS FRAMES PROGRAM OPTION...
# Runs PROGRAM for SECONDS, then saves FRAMES screenshots at 0.1 s intervals.
capture_frames() {
    local game_pid frame
    DISPLAY=:$(<"$temp_directory/display") ALSOFT_DRIVERS=null "$ROOT/build/release/bin/$4" \
        --profile-dir "$temp_directory/profile" "${@:5}" 2>"$temp_directory/log" &
    game_pid=$!
    sleep "$2"
    for ((frame = 100; frame < 100 + $3; frame++)); do
        cp "$temp_directory/Xvfb_screen0" "$temp_directory/$1-$frame.xwd"
        sleep 0.1
    done
    kill "$game_pid" || exit_with_error "The game exited early: $(<"$temp_directory/log")"
    wait "$game_pid"
}

# capture_both_views LEVEL X
# Pauses a replay of three bots on LEVEL, clicks its timeline at pixel X, and saves a screenshot of each view.
capture_both_views() {
    local game_pid view
    "$ROOT/build/release/bin/brinekeep-sim" --players 3 --seconds 270 --human --level "$1" \
        --record "$temp_directory/replay" >/dev/null
    DISPLAY=:$(<"$temp_directory/display") ALSOFT_DRIVERS=null "$ROOT/build/release/bin/brinekeep" \
        --profile-dir "$temp_directory/profile" --level "$1" --replay "$temp_directory/replay" --view top \
        2>"$temp_directory/log" &
    game_pid=$!
    DISPLAY=:$(<"$temp_directory/display") xdotool search --sync --onlyvisible --name Brinekeep windowfocus \
        sleep 4 key space mousemove "$2" 640 sleep 0.2 click 1
    for view in top first; do
        sleep 2
        cp "$temp_directory/Xvfb_screen0" "$temp_directory/view-$view.xwd"
        DISPLAY=:$(<"$temp_directory/display") xdotool key v
    done
    kill "$game_pid" || exit_with_error "The game exited early: $(<"$temp_directory/log")"
    wait "$game_pid"
}

image_directory=$ROOT/docs/images
mkdir -p "$image_directory"
capture_frames party 4 1 brinekeep --demo --name Ada --solo --level "$ROOT/data/levels/cisterns.tmx" --companions 2
convert "$temp_directory/party-100.xwd" -strip "$image_directory/party.png"
capture_frames fight 3 30 brinekeep --demo --name Ada --spawn warden --companions 1
convert -delay 10 "$temp_directory"/fight-*.xwd -scale 50% +dither -colors 128 -layers Optimize \
    "$image_directory/fight.gif"
capture_frames editor 3 1 brinekeep-editor "$ROOT/data/levels/library.tmx"
convert "$temp_directory/editor-100.xwd" -strip "$image_directory/editor.png"
capture_both_views "$ROOT/data/levels/library.tmx" 1220
convert "$temp_directory/view-top.xwd" "$temp_directory/view-first.xwd" +append -strip "$image_directory/views.png"
log_message "Wrote $image_directory"
