# shellcheck shell=bash
# pack_deb.sh brinekeep|brinekeep-server VERSION DIRECTORY
# Makes one .deb in DIRECTORY from the release build, with the control files in packaging/debian.
source "$(dirname "$0")/common.sh"

package=$1 version=$2 output_directory=$3
temp_directory=$(mktemp -d)
trap 'rm -rf "$temp_directory"' EXIT
staging_root=$temp_directory/debian/$package

# install_component COMPONENT PREFIX
install_component() {
    cmake --install "$ROOT/build/release" --component "$1" --strip --prefix "$staging_root$2" >/dev/null
    programs=("$staging_root$2"/bin/*)
}

mkdir -p "$staging_root/DEBIAN" "$staging_root/usr/bin"
if [[ $package == brinekeep ]]; then
    install_component client /usr
else
    # A separate prefix gives the server its own data, so that each package is installed and upgraded independently.
    install_component server /usr/lib/brinekeep-server
    ln -s ../lib/brinekeep-server/bin/brinekeep-server "$staging_root/usr/bin/"
    install -D --mode 644 -t "$staging_root/lib/systemd/system" "$ROOT/deploy/brinekeep-server.service"
    for script in postinst prerm postrm; do
        install "$ROOT/packaging/debian/$package.$script" "$staging_root/DEBIAN/$script"
    done
fi
bash "$ROOT/tools/notices.sh" "$staging_root/usr/share/doc/$package"

# dpkg's tools work in a source package, which has a changelog.
cd "$temp_directory"
cp "$ROOT/packaging/debian/control" debian/
printf 'brinekeep (%s) unstable; urgency=medium\n\n  * Release.\n\n -- %s  %s\n' \
    "$version" "$(sed -n 's/^Maintainer: //p' debian/control)" "$(date --rfc-email)" >debian/changelog
dpkg-shlibdeps --warnings=0 "${programs[@]}"
dpkg-gencontrol -p"$package" -P"$staging_root"
(cd "$staging_root" &&
    find . -type f -not -path './DEBIAN/*' -printf '%P\0' | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$staging_root" "$output_directory" >/dev/null
