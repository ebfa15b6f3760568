# shellcheck shell=bash
# Makes the .deb files, the client's tarball and the server's image archive in build/packages, and prints their paths.
source "$(dirname "$0")/common.sh"
source "$ROOT/tools/engine.sh"

(($# == 0)) || exit_with_usage package
has_apt || exit_with_error "Packages are made from Debian's libraries, so this needs Debian or a system based on it."

require_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" dpkg-dev patchelf
build_preset release client/all server/all

version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$ROOT/build/release/CMakeCache.txt")
packages=$ROOT/build/packages
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
umask 022
rm -rf "$packages"
mkdir "$packages"

bash "$ROOT/tools/pack_deb.sh" brinekeep "$version" "$packages"
bash "$ROOT/tools/pack_deb.sh" brinekeep-server "$version" "$packages"
bash "$ROOT/tools/pack_tarball.sh" "$version" "$packages"

choose_engine
build_image "$temp_directory"
# Not gzipped, since podman 4.3 could not load it then.
save_image "$version" "$packages/$IMAGE-$version-image.tar"

printf '%s\n' "$packages"/*
