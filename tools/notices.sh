# shellcheck shell=bash
# notices.sh DIRECTORY [FILE]...
# Fills DIRECTORY with the licence notices of the libraries that are compiled into the programs, and of the Debian
# packages that these files come from. It sources nothing, since the image's build runs it alone.
set -euo pipefail

COMPILED_IN=(libcereal-dev libcli11-dev libexpected-dev libfmt-dev libspdlog-dev libsqlitecpp-dev libtomlplusplus-dev
    nlohmann-json3-dev)
# The editor's, which a build of the server alone does not install.
[[ ! -d /usr/share/doc/libimgui-dev ]] || COMPILED_IN+=(libimgui-dev)

# dpkg may list a file in /usr/lib under its legacy /lib path.
find_owning_package() {
    local path
    path=$(readlink -f "$1")
    { dpkg-query --search "$path" 2>/dev/null || dpkg-query --search "${path#/usr}"; } | sed -n '$s/[:,].*//p'
}

output_directory=$1/licences
packages=("${COMPILED_IN[@]}")
for file in "${@:2}"; do
    packages+=("$(find_owning_package "$file")")
done

mkdir -p "$output_directory"
for package in "${packages[@]}"; do
    cp "/usr/share/doc/$package/copyright" "$output_directory/$package.txt"
done

# A notice may only name a common licence's text.
grep -oh '/usr/share/common-licenses/[[:alnum:].-]*[[:alnum:]]' "$output_directory"/*.txt | sort -u |
    while read -r licence_file; do
        [[ ! -f $licence_file ]] || cp "$licence_file" "$output_directory/"
    done

{
    echo "The source of each library is the Debian source package of this name and version:"
    dpkg-query --show --showformat '  ${source:Package} ${source:Version}\n' "${packages[@]}" | sort -u
} >"$output_directory/SOURCES"
