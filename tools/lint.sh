# shellcheck shell=bash
# Runs every static check, the slowest last, and lists those that fail.
source "$(dirname "$0")/common.sh"

[[ $* == "" || $* == --fix ]] || exit_with_usage "lint [--fix]"

require_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" clang-format-19 clang-tidy-19 shellcheck \
    python3 flake8 mypy python3-pil python3-typeshed
cd "$ROOT"
failed=()

# run_check NAME COMMAND...
run_check() {
    echo "== $1"
    "${@:2}" || failed+=("$1")
}

mapfile -t cpp_files < <(find common server client tests -name '*.[ch]pp')
mapfile -t python_files < <(find tools examples tests -name '*.py')

if [[ $* == --fix ]]; then
    clang-format-19 -i "${cpp_files[@]}"
fi
run_check clang-format clang-format-19 --dry-run -Werror "${cpp_files[@]}"
run_check layers /usr/bin/python3 tools/check_layers.py
run_check shellcheck shellcheck --external-sources --source-path=tools dev .ci/run tools/*.sh tools/assets/audio/*.sh \
    examples/*/sources/*.sh
run_check flake8 /usr/bin/python3 -m flake8 "${python_files[@]}"
run_check mypy /usr/bin/python3 -m mypy --strict "${python_files[@]}"
configure_preset release
run_check clang-tidy /usr/bin/python3 tools/tidy.py build/release --jobs "$(get_job_count)"

((${#failed[@]} == 0)) || exit_with_error "Lint failed: ${failed[*]}"
echo "Lint passed."
