# shellcheck shell=bash
# Exports replays of any released rules to recordings. A replay of earlier rules is exported by a server that is built from
# the last commit that had them, so that no old rules stay in the tree.
source "$(dirname "$0")/common.sh"
shopt -s inherit_errexit

USAGE="convert [--mod DIR]... [--level FILE] [--out-dir DIR] REPLAY..."
MAGIC="Brinekeep replay"
FIRST_RELEASED_RULES=3

# read_rules_version REPLAY: prints the number that starts the first chunk's body, in the bit archive's encoding.
read_rules_version() {
    local word width_bit_count=0 width
    [[ $(head -c ${#MAGIC} -- "$1" | tr -d '\0') == "$MAGIC" ]] || return 1
    word=$(od --address-radix=n --format=u4 --endian=little --skip-bytes=26 --read-bytes=4 -- "$1" 2>/dev/null)
    [[ -n $word ]] || return 1
    while ((word >> width_bit_count & 1)); do
        ((++width_bit_count))
    done
    if ((width_bit_count <= 1)); then
        echo "$width_bit_count"
        return
    fi
    word=$((word >> (width_bit_count + 1)))
    width=$((1 << (width_bit_count - 1) | word & (1 << (width_bit_count - 1)) - 1))
    word=$((word >> (width_bit_count - 1)))
    echo $((1 << (width - 1) | word & (1 << (width - 1)) - 1))
}

# extract_source VERSION: prints the directory of the last commit whose RULES_VERSION was VERSION.
extract_source() {
    local next_commit source_directory
    require_packages git >&2
    next_commit=$(git -C "$ROOT" log --first-parent -1 --format=%H -S"RULES_VERSION = $1;" -- server) || true
    if [[ -z $next_commit ]] || ! git -C "$ROOT" grep --quiet "RULES_VERSION = $1;" "$next_commit^" -- server; then
        exit_with_error "The history of rules version $1 is missing. Use a full git clone, or run: git fetch --unshallow"
    fi
    source_directory=$ROOT/build/convert/$(git -C "$ROOT" rev-parse "$next_commit^")
    if [[ ! -d $source_directory ]]; then
        mkdir -p "$source_directory.partial"
        git -C "$ROOT" archive "$next_commit^" | tar -x -C "$source_directory.partial"
        mv "$source_directory.partial" "$source_directory"
    fi
    echo "$source_directory"
}

# build_exporter SOURCE_DIRECTORY: builds the server with that tree's own scripts, and prints its path.
build_exporter() {
    # shellcheck disable=SC2016 # The inner shell expands it.
    bash -c 'source "$1/tools/common.sh"
        require_packages "${BUILD_PACKAGES[@]}" >&2
        preset=$(get_headless_preset)
        build_preset "$preset" brinekeep-server
        echo "$1/build/$preset/bin/brinekeep-server"' - "$1"
}

replays=()
export_options=()
output_directory=
while (($# > 0)); do
    case $1 in
    --mod | --level | --out-dir)
        [[ -n ${2:-} ]] || exit_with_usage "$USAGE"
        if [[ $1 == --out-dir ]]; then output_directory=$2; else export_options+=("$1" "$2"); fi
        shift
        ;;
    -*) exit_with_usage "$USAGE" ;;
    *) replays+=("$1") ;;
    esac
    shift
done
((${#replays[@]} > 0)) || exit_with_usage "$USAGE"
[[ -z $output_directory ]] || mkdir -p -- "$output_directory"

current_version=$(sed -n 's/.* RULES_VERSION = \([0-9]*\);/\1/p' "$ROOT/server/replay/replay_format.hpp")
declare -A exporters=()
status=0
for replay in "${replays[@]}"; do
    if [[ ! -f $replay ]] || ! version=$(read_rules_version "$replay"); then
        log_message "$replay is not a readable Brinekeep replay."
        status=1
        continue
    elif ((version < FIRST_RELEASED_RULES || version > current_version)); then
        log_message "$replay has rules version $version; this tree converts $FIRST_RELEASED_RULES to $current_version."
        status=1
        continue
    fi
    if [[ -z ${exporters[$version]:-} ]]; then
        source_directory=$ROOT
        ((version == current_version)) || source_directory=$(extract_source "$version")
        log_message "Building the exporter for rules version $version. The first build takes a few minutes."
        exporters[$version]=$(build_exporter "$source_directory")
    fi
    recording=${replay%.replay}.recording
    [[ -z $output_directory ]] || recording=$output_directory/$(basename -- "$recording")
    if "${exporters[$version]}" export "$replay" --out "$recording" "${export_options[@]}"; then
        echo "$recording"
    else
        log_message "$replay was not converted completely."
        status=1
    fi
done
exit "$status"
