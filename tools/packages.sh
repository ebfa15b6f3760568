# shellcheck shell=bash disable=SC2034
# The Debian packages that the commands need, and how to get them.

BUILD_PACKAGES=(
    g++ cmake ninja-build ccache pkg-config libenet-dev libcereal-dev libspdlog-dev libfmt-dev libcli11-dev
    libtomlplusplus-dev libmuparser-dev libpugixml-dev zlib1g-dev libzstd-dev libsodium-dev nlohmann-json3-dev
    libutf8proc-dev libexpected-dev libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev
    libsqlitecpp-dev libsqlite3-dev prometheus-cpp-dev libcpp-httplib-dev libjemalloc-dev libzip-dev libvorbis-dev
)
WINDOW_PACKAGES=(libsfml-dev libimgui-dev libstb-dev libminiupnpc-dev fonts-dejavu-core libgl1-mesa-dri)
WINDOW_TEST_PACKAGES=(xvfb xdotool x11-apps x11-xkb-utils xclip iproute2 tiled)
SANITIZE_PACKAGES=(clang-19 libclang-rt-19-dev llvm-19)

# How to detect each package without apt. The default probe is a program of the same name.
declare -A PACKAGE_PROBES=(
    [clang-19]="program clang++-19"
    [abcmidi]="program abc2midi"
    [fluid-soundfont-gm]="file /usr/share/sounds/sf2/FluidR3_GM.sf2"
    [libsox-fmt-base]="program sox"
    [fonts-dejavu-core]="font DejaVuSans.ttf"
    [imagemagick]="program convert"
    [libbenchmark-dev]="header benchmark/benchmark.h"
    [libcereal-dev]="header cereal/cereal.hpp"
    [libclang-rt-19-dev]="program clang++-19"
    [libcli11-dev]="header CLI/CLI.hpp"
    [libcpp-httplib-dev]="header httplib.h"
    [libimgui-dev]="header imgui/imgui.h"
    [libstb-dev]="header stb/stb_truetype.h"
    [libminiupnpc-dev]="header miniupnpc/miniupnpc.h"
    [libsqlite3-dev]="header sqlite3.h"
    [libsqlitecpp-dev]="header SQLiteCpp/SQLiteCpp.h"
    [prometheus-cpp-dev]="header prometheus/exposer.h"
    [iproute2]="program ip"
    [libenet-dev]="header enet/enet.h"
    [libexpected-dev]="header tl/expected.hpp"
    [libfmt-dev]="header fmt/format.h"
    [libgl1-mesa-dri]="library libGL.so.1"
    [libgmock-dev]="header gmock/gmock.h"
    [libgtest-dev]="header gtest/gtest.h"
    [libjemalloc-dev]="header jemalloc/jemalloc.h"
    [libmuparser-dev]="header muParser.h"
    [libpugixml-dev]="header pugixml.hpp"
    [librapidcheck-dev]="header rapidcheck.h"
    [libsfml-dev]="header SFML/Graphics.hpp"
    [libsodium-dev]="header sodium.h"
    [libspdlog-dev]="header spdlog/spdlog.h"
    [libtomlplusplus-dev]="header toml++/toml.h"
    [libutf8proc-dev]="header utf8proc.h"
    [libvorbis-dev]="header vorbis/vorbisfile.h"
    [libzip-dev]="header zip.h"
    [libzstd-dev]="header zstd.h"
    [llvm-19]="program llvm-symbolizer-19"
    [ninja-build]="program ninja"
    [nlohmann-json3-dev]="header nlohmann/json.hpp"
    [python3-icu]="module icu"
    [python3-pil]="module PIL"
    [python3-typeshed]="module PIL-stubs"
    [x11-apps]="program xwd"
    [x11-xkb-utils]="program setxkbmap"
    [xvfb]="program Xvfb"
    [zlib1g-dev]="header zlib.h"
)

has_apt() {
    has_program apt-get && has_program dpkg-query
}

has_package() {
    if has_apt; then
        [[ $(dpkg-query --show --showformat '<${db:Status-Status}>' "$1" 2>/dev/null) == *'<installed>'* ]]
        return
    fi
    local kind name
    read -r kind name <<<"${PACKAGE_PROBES[$1]:-program $1}"
    case $kind in
    program) has_program "$name" ;;
    header) printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$name" | g++ -x c++ -E - ;;
    library) [[ $(g++ -print-file-name="$name") == /* ]] ;;
    font) [[ $(find /usr/share/fonts -name "$name") ]] ;;
    file) [[ -f $name ]] ;;
    module) /usr/bin/python3 -c "__import__('$name')" ;;
    esac &>/dev/null
}

# require_packages PACKAGE...: installs those that are missing, or prints instructions and exits.
require_packages() {
    local package missing=() sudo_command=()
    for package; do
        has_package "$package" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    if ! has_apt; then
        log_message "apt is not available. Install these with your package manager, then try again:"
        for package in "${missing[@]}"; do
            printf '  %-32s (Debian package: %s)\n' "${PACKAGE_PROBES[$package]:-program $package}" "$package" >&2
        done
        exit 1
    fi
    if [[ $(id -u) != 0 ]]; then
        has_program sudo ||
            exit_with_error "Packages are missing and there is no sudo. Run this as root, then try again:
  apt-get update && apt-get install --no-install-recommends ${missing[*]}"
        sudo_command=(sudo)
    fi
    log_message "Installing ${missing[*]}"
    local apt=("${sudo_command[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    "${apt[@]}" update >&2 || log_message "Could not update every package list; using the cached lists."
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}" >&2 ||
        exit_with_error "Could not install ${missing[*]}"
}
