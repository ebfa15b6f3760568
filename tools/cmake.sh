# shellcheck shell=bash
# Configuring and building. Progress goes to standard error, which leaves standard output to the programs.

# Copies of the project in different directories share one compiler cache.
export CCACHE_BASEDIR=$ROOT CCACHE_NOHASHDIR=1

# Prints the core count, limited to one job per GiB of available memory.
get_job_count() {
    local cores kilobytes limit gigabytes
    cores=$(nproc)
    kilobytes=$(sed -n 's/^MemAvailable: *\([0-9]*\).*/\1/p' /proc/meminfo)
    gigabytes=$((kilobytes >> 20))
    limit=$(cat /sys/fs/cgroup/memory.max 2>/dev/null || true)
    if [[ $limit == [0-9]* ]] && ((limit >> 30 < gigabytes)); then
        gigabytes=$((limit >> 30))
    fi
    echo $((gigabytes < 1 ? 1 : gigabytes < cores ? gigabytes : cores))
}

# Warnings are errors under the compilers that CI uses, so that local builds share its flags and cached objects.
# Another compiler's new warnings do not stop the build. BRINEKEEP_WERROR=ON or OFF overrides this.
get_werror_setting() {
    if [[ $1 == @(sanitize|fuzz|threads) || $(g++ -dumpfullversion) == 12.* ]]; then
        echo "${BRINEKEEP_WERROR:-ON}"
    else
        echo "${BRINEKEEP_WERROR:-OFF}"
    fi
}

# Prints the preset for tasks without a window: release if SFML is already installed, otherwise headless.
get_headless_preset() {
    if has_package libsfml-dev; then echo release; else echo headless; fi
}

# configure_preset PRESET
configure_preset() {
    cmake -S "$ROOT" --preset "$1" --log-level=WARNING \
        -DCMAKE_COMPILE_WARNING_AS_ERROR="$(get_werror_setting "$1")" >/dev/null ||
        exit_with_error "CMake could not configure the $1 build."
}

# build_preset PRESET [TARGET]...
build_preset() {
    configure_preset "$1"
    cmake --build "$ROOT/build/$1" --parallel "$(get_job_count)" -- "${@:2}" >&2 ||
        exit_with_error "The $1 build failed."
}
