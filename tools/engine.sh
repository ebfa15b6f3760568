# shellcheck shell=bash
# Building and saving the server's image: with Docker, or else with buildah and podman, which need no registry.

IMAGE=brinekeep-server
BASE=localhost/brinekeep-base:bookworm

# Sets `engine` to the command that runs containers.
choose_engine() {
    if docker info &>/dev/null; then
        engine=(docker)
    else
        log_message "No Docker engine is reachable; using buildah and podman."
        require_packages mmdebstrap buildah podman runc
        engine=(podman --runtime runc)
        # Without systemd, podman reports an error for each health timer that it cannot set.
        export DISABLE_HC_SYSTEMD=true
    fi
}

uses_docker() {
    [[ ${engine[0]} == docker ]]
}

# make_base_image TEMP_DIRECTORY: bootstraps Debian 12. On Debian 12, the system's own mirrors are used.
make_base_image() {
    local file sources=() working_container
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources; do
        if grep -qs '^[^#]*bookworm' "$file"; then sources+=("$file"); fi
    done
    log_message "Making $BASE, which later runs reuse"
    mmdebstrap --variant=minbase bookworm "$1/base.tar" "${sources[@]}"
    working_container=$(buildah from scratch)
    buildah add --quiet "$working_container" "$1/base.tar" /
    buildah commit --quiet --rm "$working_container" "$BASE"
}

# build_image TEMP_DIRECTORY
build_image() {
    local build_options=(--tag "$IMAGE" --file "$ROOT/docker/Dockerfile" "$ROOT")
    if uses_docker; then
        docker build "${build_options[@]}"
    else
        podman image exists "$BASE" || make_base_image "$1"
        # buildah's own format has no health check.
        buildah bud --format docker --layers --isolation chroot --pull-never --build-arg BASE="$BASE" \
            "${build_options[@]}"
    fi >&2
}

# save_image VERSION FILE: a tar file, from which `docker load` makes brinekeep-server:VERSION and :latest.
save_image() {
    if uses_docker; then
        docker tag "$IMAGE" "$IMAGE:$1"
        docker save --output "$2" "$IMAGE:$1" "$IMAGE:latest"
    else
        # `podman save` would put localhost/ before each name.
        require_packages skopeo
        skopeo copy --quiet --additional-tag "$IMAGE:latest" "containers-storage:localhost/$IMAGE" \
            "docker-archive:$2:$IMAGE:$1"
    fi
}
