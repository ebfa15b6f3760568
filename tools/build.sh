# shellcheck shell=bash
# Builds every program and test, optimised.
source "$(dirname "$0")/common.sh"

(($# == 0)) || exit_with_usage build

require_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}"
build_preset release
log_message "The programs are in $ROOT/build/release/bin"
