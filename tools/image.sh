# shellcheck shell=bash
# Builds the server's image and tests it on the loopback address: bots must resume their run after a container
# replacement and a backup restore.
source "$(dirname "$0")/common.sh"
source "$ROOT/tools/engine.sh"

(($# == 0)) || exit_with_usage image

MAX_BYTES=26000000
BOT_COUNT=3
ARBITRARY_USER=41234:41234

temp_directory=$(mktemp -d)
container=
volumes=()
bots_pid=
port=

release_resources() {
    [[ -z $bots_pid ]] || kill "$bots_pid" 2>/dev/null || true
    [[ -z $container ]] || "${engine[@]}" rm --force "$container" >/dev/null
    ((${#volumes[@]} == 0)) || "${engine[@]}" volume rm "${volumes[@]}" >/dev/null
    rm -rf "$temp_directory"
}
trap release_resources EXIT

exit_with_logs() {
    [[ -z $container ]] || "${engine[@]}" logs "$container" >&2
    [[ ! -f $temp_directory/bots.log ]] || cat "$temp_directory/bots.log" >&2
    exit_with_error "$@"
}

# wait_until ERROR_MESSAGE COMMAND...: retries COMMAND until it succeeds, with a 60 s timeout.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        ((SECONDS < deadline)) || exit_with_logs "$1"
        sleep 0.3
    done
}

# Creates an empty volume, and sets `sandbox_options` to the options that run a container on it with no privileges.
use_new_volume() {
    volumes+=("$("${engine[@]}" volume create)")
    sandbox_options=(--pull=never --read-only --user "$ARBITRARY_USER" --cap-drop ALL --security-opt no-new-privileges
        --volume "${volumes[-1]}:/state")
    uses_docker ||
        sandbox_options+=(--read-only-tmpfs=false --network host --ulimit nofile=1024:1024 --ulimit nproc=1024:1024)
}

# Sets `port`, once the server listens.
find_port() {
    [[ $("${engine[@]}" logs "$container" 2>&1) =~ Listening\ on\ [0-9.]+:([0-9]+) ]] || return
    port=${BASH_REMATCH[1]}
    if uses_docker; then port=$(docker port "$container" 7440/udp | cut -d: -f2); fi
}

# Docker runs the image's health check by itself. podman does so only under systemd.
is_healthy() {
    if uses_docker; then
        [[ $(docker inspect --format '{{.State.Health.Status}}' "$container") == healthy ]]
    else
        "${engine[@]}" healthcheck run "$container" >/dev/null
    fi
}

# The first container binds a free port, and later containers reuse it.
start_server() {
    if uses_docker; then
        container=$(docker create "${sandbox_options[@]}" --publish "127.0.0.1:$port:7440/udp" "$IMAGE")
    else
        container=$("${engine[@]}" create "${sandbox_options[@]}" "$IMAGE" --bind 127.0.0.1 --port "${port:-0}")
    fi
    "${engine[@]}" start "$container" >/dev/null
    wait_until "The server did not start." find_port
    wait_until "The health check did not pass." is_healthy
}

remove_server() {
    local status
    "${engine[@]}" kill --signal TERM "$container" >/dev/null
    status=$(timeout 10 "${engine[@]}" wait "$container") || exit_with_logs "SIGTERM did not stop the server."
    [[ $status == 0 ]] || exit_with_logs "SIGTERM stopped the server with status $status."
    "${engine[@]}" rm "$container" >/dev/null
    container=
}

run_admin_command() {
    "${engine[@]}" exec "$container" brinekeep-server admin "$@"
}

# Prints each player's key and run ID.
list_player_runs() {
    run_admin_command list | sed -nE 's/^([0-9a-f]{64}) +([0-9a-f]{16}) .*/\1 \2/p' | sort
}

have_all_bots_joined() {
    kill -0 "$bots_pid" 2>/dev/null || exit_with_logs "The bot process exited."
    (($(list_player_runs | wc -l) == BOT_COUNT))
}

# wait_for_bots [EXPECTED]: waits until every bot has joined and played 3 s, then compares list_player_runs to EXPECTED.
wait_for_bots() {
    wait_until "The bots are not all in the game." have_all_bots_joined
    sleep 3
    [[ $# == 0 || $(list_player_runs) == "$1" ]] || exit_with_logs "The bots did not rejoin their previous run."
}

# Each bot must have reconnected twice.
stop_bots() {
    local status=0 report
    kill "$bots_pid"
    wait "$bots_pid" || status=$?
    bots_pid=
    report=$(<"$temp_directory/bots.json")
    [[ $status == 0 && $report =~ \"reconnections\":\ *([0-9]+) ]] || exit_with_logs "The bots failed: $report"
    ((BASH_REMATCH[1] >= 2 * BOT_COUNT)) ||
        exit_with_logs "The bots reconnected fewer than $((2 * BOT_COUNT)) times: $report"
    echo "The bots report: $report"
}

check_contents() {
    local user bytes
    user=$("${engine[@]}" image inspect --format '{{.Config.User}}' "$IMAGE")
    [[ $user == [1-9]* ]] || exit_with_error "The image's user must be a number other than 0, not '$user'."

    "${engine[@]}" export "$container" >"$temp_directory/files.tar"
    if tar --list --file "$temp_directory/files.tar" | grep -i sfml; then exit_with_error "The image contains SFML."; fi

    # Some engines report an image's compressed size, so this measures its files.
    bytes=$(stat --format %s "$temp_directory/files.tar")
    echo "The image $IMAGE is $(numfmt --to=si --format %.1f "$bytes")B, contains no SFML, and defaults to user $user."
    ((bytes < MAX_BYTES)) || exit_with_error "The image must be under $(numfmt --to=si "$MAX_BYTES")B."
}

require_packages "${BUILD_PACKAGES[@]}"
preset=$(get_headless_preset)
build_preset "$preset" brinekeep-bot
choose_engine
build_image "$temp_directory"

use_new_volume
start_server
check_contents
echo "It is healthy as user $ARBITRARY_USER, with a read-only root."

"$ROOT/build/$preset/bin/brinekeep-bot" --connect "127.0.0.1:$port" --count "$BOT_COUNT" --party-size "$BOT_COUNT" \
    --goal brawl --json >"$temp_directory/bots.json" 2>"$temp_directory/bots.log" &
bots_pid=$!
wait_for_bots
expected_player_runs=$(list_player_runs)
echo "$BOT_COUNT bots are playing run ${expected_player_runs##* } on 127.0.0.1:$port."

remove_server
echo "SIGTERM stopped the server with status 0."
start_server
wait_for_bots "$expected_player_runs"
echo "They resumed that run in a new container on the same volume."

run_admin_command backup - >"$temp_directory/backup"
remove_server
use_new_volume
"${engine[@]}" run --rm --interactive "${sandbox_options[@]}" "$IMAGE" restore - <"$temp_directory/backup" >/dev/null
start_server
wait_for_bots "$expected_player_runs"
echo "They resumed that run after a backup was restored into an empty volume."

stop_bots
remove_server
