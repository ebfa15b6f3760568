# shellcheck shell=bash
# Builds the game and starts it, in the caller's directory.
source "$(dirname "$0")/common.sh"

# A local display, such as :0, has a socket. A remote display is not checked.
has_display() {
    if [[ ${DISPLAY:-} =~ ^:([0-9]+) ]]; then
        local socket=/tmp/.X11-unix/X${BASH_REMATCH[1]}
        [[ -S $socket ]] || grep -qs "@$socket\$" /proc/net/unix
    else
        [[ -n ${DISPLAY:-} ]]
    fi
}

if [[ ! ${1:-} =~ ^(-h|--help|--version)$ ]] && ! has_display; then
    exit_with_error "The game needs a display, and there is none (DISPLAY is ${DISPLAY:-not set}).
Run this from a terminal on a desktop (X11, or Wayland with XWayland), or connect with 'ssh -X'.
These need no display:
  ./dev test loopback    a real server and bots, on this machine
  ./dev soak 1           bots play the whole campaign
  ./dev build            then brinekeep-server, brinekeep-bot or brinekeep-sim, in build/release/bin"
fi

require_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}"
build_preset release brinekeep
exec "$ROOT/build/release/bin/brinekeep" "$@"
