#!/bin/sh
# usage: unpack.sh FOLDER RELEASE PACKAGE PROGRAM
# Unpacks a package of another Debian release, with all that it depends on, into FOLDER, and writes FOLDER/run,
# which starts PROGRAM (a path pattern inside FOLDER) with that release's libraries. apt runs with lists of its
# own, made from the system's mirror, so this needs no root and installs nothing.
set -eu
mkdir -p "$1"
folder=$(cd "$1" && pwd)
release=$2 package=$3 program=$4
state=$folder/.apt

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$state/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$state/lists" -o Dir::State::Status=/dev/null -o Dir::Cache="$state" \
        -o Dir::Cache::Archives="$state/archives" -o Debug::NoLocking=true -o APT::Sandbox::User="$(id -un)" "$@"
}

# shellcheck disable=SC2016 # apt fills in the field
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
if [ -z "$mirror" ]; then
    echo "easel: cannot fetch $package; this needs Debian, after an apt-get update" >&2
    exit 1
fi
mkdir -p "$state/lists/partial" "$state/archives/partial"
echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $release main" >"$state/sources.list"
echo "  fetch $package from Debian $release"
private_apt update
private_apt install --download-only --no-install-recommends -y "$package"
for archive in "$state"/archives/*.deb; do
    dpkg-deb -x "$archive" "$folder"
done
rm -rf "$state"

loader=$(find "$folder"/usr/lib/*-linux-gnu -maxdepth 1 -name 'ld-linux*')
libraries=$(find "$folder/usr" -name '*.so*' -printf '%h\n' | sort -u | paste -s -d :)
printf '#!/bin/sh\nexec "%s" --library-path "%s" "%s" "$@"\n' "$loader" "$libraries" \
    "$(find "$folder" -type f -path "$folder/$program" | head -n 1)" >"$folder/run"
chmod +x "$folder/run"
