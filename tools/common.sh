# shellcheck shell=bash
# Sourced by every command: messages, packages and CMake.
set -euo pipefail

ROOT=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

log_message() {
    echo "dev: $*" >&2
}

exit_with_error() {
    log_message "$@"
    exit 1
}

exit_with_usage() {
    echo "Usage: ./dev $*" >&2
    exit 2
}

has_program() {
    command -v "$1" >/dev/null
}

source "$ROOT/tools/packages.sh"
source "$ROOT/tools/cmake.sh"
