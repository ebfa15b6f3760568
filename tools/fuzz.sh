# shellcheck shell=bash
# Runs libFuzzer on each parser, or on each TARGET, under ASan and UBSan, with one process per core.
source "$(dirname "$0")/common.sh"

[[ ${1:-60} =~ ^[1-9][0-9]*$ ]] || exit_with_usage "fuzz [SECONDS [TARGET]...]"
seconds=${1:-60}

require_packages "${BUILD_PACKAGES[@]}" "${SANITIZE_PACKAGES[@]}"
build_preset fuzz brinekeep-fuzz
fuzzer=$ROOT/build/fuzz/bin/brinekeep-fuzz
mapfile -t known_targets < <("$fuzzer" || true)
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=("${known_targets[@]}")
for target in "${targets[@]}"; do
    [[ " ${known_targets[*]} " == *" $target "* ]] || exit_with_error "The fuzz targets are: ${known_targets[*]}."
done

# run_fuzzer TARGET: the corpus persists between runs.
run_fuzzer() {
    local output_directory=$ROOT/build/fuzz/runs/$1
    mkdir -p "$output_directory/corpus"
    if BRINEKEEP_FUZZ=$1 BRINEKEEP_CORPUS=$output_directory/corpus "$fuzzer" "$output_directory/corpus" \
        -max_total_time="$seconds" -max_len=16384 -timeout=20 -artifact_prefix="$output_directory/" \
        >"$output_directory/log" 2>&1; then
        echo "$1: $(tail -n 1 "$output_directory/log")"
    else
        echo "$1: FAILED. See $output_directory/log, and reproduce it with: BRINEKEEP_FUZZ=$1 $fuzzer FILE"
        return 1
    fi
}

export -f run_fuzzer
export ROOT fuzzer seconds
# shellcheck disable=SC2016 # The inner shell expands it.
printf '%s\n' "${targets[@]}" | xargs -P "$(nproc)" -I {} bash -c 'run_fuzzer "$1"' - {} ||
    exit_with_error "A fuzz target failed."
