# shellcheck shell=bash
# Runs the soak tests. The default kinds are campaign, faults and threads, in that order.
source "$(dirname "$0")/common.sh"

USAGE="soak [SEEDS] | soak campaign [SEEDS [SIMULATOR OPTION]...] | soak faults [SEEDS [SIMULATOR OPTION]...] |
       soak threads [FILTER] | soak kills [N [--seed N] [--servers N]] | soak flood [SECONDS] | soak churn [MINUTES] |
       soak convert | soak smoke"
# TSan itself writes a file as it starts, so it cannot start on a full disk.
THREADED_TESTS='SaveStoreTest.*:BackupTest.*:ReplayStoreTest.*:HostingTest.*:MetricsTest.*:AgonesTest.*-HostingTest.ItStartsOnAFullDisk'

if [[ $* == smoke ]]; then
    for arguments in "campaign 1 --floors 1" "faults 2" "faults 2 --builds" "threads SaveStoreTest.RunRoundTrips*:HostingTest.ABackup*" \
        "kills 1 --seed 1 --longest-play 2" "flood 2 --smoke" "churn 15 --smoke" convert; do
        read -ra words <<<"$arguments"
        bash "$0" "${words[@]}"
    done
    exit
fi

kinds=(campaign faults threads)
if [[ ${1:-} =~ ^(campaign|faults|threads|kills|flood|churn|convert)$ ]]; then
    kinds=("$1")
    shift
elif (($# > 1)); then
    exit_with_usage "$USAGE"
fi
[[ ${1:-1} =~ ^[1-9][0-9]*$ || ${kinds[*]} == threads ]] || exit_with_usage "$USAGE"

require_packages "${BUILD_PACKAGES[@]}" python3 zstd git
preset=$(get_headless_preset)
bin_directory=$ROOT/build/$preset/bin
build_preset "$preset" brinekeep-server brinekeep-bot brinekeep-sim

for kind in "${kinds[@]}"; do
    case $kind in
    campaign) /usr/bin/python3 "$ROOT/tools/campaign_soak.py" "$bin_directory/brinekeep-sim" "${1:-5}" "${@:2}" ;;
    faults) "$bin_directory/brinekeep-sim" --faults --seconds 60 --seeds "${1:-100}" "${@:2}" ;;
    threads)
        require_packages "${SANITIZE_PACKAGES[@]}"
        build_preset threads unit_tests loopback_tests
        export TSAN_OPTIONS="halt_on_error=1 suppressions='$ROOT/tools/tsan.supp'"
        [[ ${kinds[*]} != threads ]] || THREADED_TESTS=${1:-$THREADED_TESTS}
        for suite in unit loopback; do
            "$ROOT/build/threads/bin/${suite}_tests" "--gtest_filter=$THREADED_TESTS"
        done
        ;;
    kills) /usr/bin/python3 "$ROOT/tools/kill_soak.py" "$bin_directory" "${1:-100}" "${@:2}" ;;
    flood) /usr/bin/python3 "$ROOT/tools/flood_soak.py" "$bin_directory" "${1:-30}" "${@:2}" ;;
    churn) /usr/bin/python3 "$ROOT/tools/churn_soak.py" "$bin_directory" "${1:-30}" "${@:2}" ;;
    convert) /usr/bin/python3 "$ROOT/tools/convert_soak.py" "$bin_directory" ;;
    esac
done
