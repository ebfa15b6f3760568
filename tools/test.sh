# shellcheck shell=bash
# Builds and runs all the test suites, one of them, or the tests that match a filter.
source "$(dirname "$0")/common.sh"

USAGE="test [unit|scenario|netsim|loopback|window|lan|sanitize [FILTER]]"
HEADLESS_SUITES=(unit scenario netsim loopback)

(($# <= 2)) || exit_with_usage "$USAGE"
filter=${2:-}
suites=("${1:-}")
preset=release
packages=()
ctest_options=(--output-on-failure --no-tests=error -j2)
case ${1:-} in
"")
    suites=("${HEADLESS_SUITES[@]}" window lan)
    packages=("${WINDOW_PACKAGES[@]}" "${WINDOW_TEST_PACKAGES[@]}")
    ;;
unit | scenario | netsim | loopback) preset=$(get_headless_preset) ;;
window | lan) packages=("${WINDOW_PACKAGES[@]}" "${WINDOW_TEST_PACKAGES[@]}") ;;
sanitize)
    suites=("${HEADLESS_SUITES[@]}")
    preset=sanitize
    packages=("${SANITIZE_PACKAGES[@]}")
    ;;
*) exit_with_usage "$USAGE" ;;
esac

require_packages "${BUILD_PACKAGES[@]}" "${packages[@]}"
build_preset "$preset" "${suites[@]/%/_tests}"

if [[ -z $filter ]] && ((${#suites[@]} > 1)); then
    exec ctest --test-dir "$ROOT/build/$preset" "${ctest_options[@]}"
fi

# A filter without GoogleTest's pattern characters matches as a substring.
[[ $filter == *[*?:-]* ]] || filter="*$filter*"
cd "$ROOT/build/$preset/tests"
matched=false
status=0
for suite in "${suites[@]}"; do
    tests=("../bin/${suite}_tests" "--gtest_filter=$filter")
    listing=$("${tests[@]}" --gtest_list_tests)
    if grep -q '^  ' <<<"$listing"; then
        matched=true
        "${tests[@]}" || status=1
    fi
done
$matched || exit_with_error "No test in ${suites[*]} matches '$filter'."
exit "$status"
