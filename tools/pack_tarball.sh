# shellcheck shell=bash
# pack_tarball.sh VERSION DIRECTORY
# Makes a tarball in DIRECTORY from the release build's client, which runs wherever it is unpacked.
source "$(dirname "$0")/common.sh"

# These must come from the host system, since the graphics and sound drivers load them too.
SYSTEM_LIBRARIES='^lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+|z|udev|asound|GL[a-zA-Z]*|OpenGL|X[a-zA-Z0-9]*|xcb)\.so'

name=brinekeep-$1-linux-$(uname -m)
output_directory=$2
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
staging_root=$temp_directory/$name
bundle=$staging_root/lib/brinekeep

cmake --install "$ROOT/build/release" --component client --strip --prefix "$staging_root" >/dev/null
install --mode 644 "$ROOT/packaging/tarball-readme.txt" "$staging_root/README.txt"

font=$(readlink -f "$bundle/DejaVuSans.ttf")
cp --remove-destination "$font" "$bundle/DejaVuSans.ttf"

libraries=()
while read -r soname path; do
    [[ ! $soname =~ $SYSTEM_LIBRARIES ]] || continue
    [[ -f $path ]] || exit_with_error "The library $soname is missing."
    install --mode 644 "$path" "$bundle/$soname"
    libraries+=("$path")
done < <(ldd "$staging_root"/bin/* | sed -nE 's/^\s*(\S+) => (\S+).*/\1 \2/p' | sort -u)

# Unlike a RUNPATH, an RPATH also finds what the libraries load, so they stay as Debian built them.
patchelf --force-rpath --set-rpath "\$ORIGIN/../lib/brinekeep" "$staging_root"/bin/*
bash "$ROOT/tools/notices.sh" "$staging_root" "$font" "${libraries[@]}"

tar --create --gzip --sort=name --owner=0 --group=0 --file "$output_directory/$name.tar.gz" \
    --directory "$temp_directory" "$name"
