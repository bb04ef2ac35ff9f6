#!/bin/sh
# usage: sources.sh FOLDER NAME...
# Unpacks each Debian source package, with Debian's patches, as FOLDER/NAME, unless that is there already.
# apt runs with lists of its own, made from the system's sources, so this needs no root and changes no setting.
set -eu
command -v apt-get >/dev/null || { echo "easel: this build needs Debian or its kin, for their source packages" >&2 && exit 1; }
mkdir -p "$1"
folder=$(cd "$1" && pwd)
shift
# shellcheck source=/dev/null
release=$(. /etc/os-release && echo "${VERSION_CODENAME:-}")
log=$folder/apt.log

# Some mirrors lack a source package, such as Debian 12's cgif. The next release's then serves.
case $release in
bookworm) next_release=trixie ;;
*) next_release= ;;
esac

private() { # RELEASE PROGRAM ARGUMENT...
    state=$folder/.apt/$1 program=$2
    shift 2
    "$program" -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$state/sources" \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

as_source_list() { # RELEASE FILE
    sed -e '/^deb-src/d' -e 's/^deb[[:space:]]/deb-src /' -e 's/^Types:.*/Types: deb-src/' -e "s/\<$release\>/$1/g" "$2"
}

# At most once an hour. A third-party source that has no source packages is no fault.
update_lists() { # RELEASE
    state=$folder/.apt/$1
    [ -z "$(find "$state/updated" -mmin -60 2>/dev/null)" ] || return 0
    rm -rf "$state/sources" && mkdir -p "$state/sources" "$state/lists/partial" "$state/cache"
    system_list='' system_parts=''
    eval "$(apt-config shell system_list Dir::Etc::SourceList/f system_parts Dir::Etc::SourceParts/d)"
    for file in "$system_list" "$system_parts"*.list "$system_parts"*.sources; do
        [ ! -f "$file" ] || as_source_list "$1" "$file" >"$state/sources/${file##*/}"
    done
    if private "$1" apt-get update --error-on=any >>"$log" 2>&1; then touch "$state/updated"; fi
}

# Tries each version that the release has, newest first.
fetch() { # RELEASE NAME
    update_lists "$1"
    work=$folder/.download
    for version in $(private "$1" apt-cache showsrc --only-source "$2" 2>>"$log" | sed -n 's/^Version: //p' | sort -urV); do
        rm -rf "$work" && mkdir "$work"
        if (cd "$work" && private "$1" apt-get source --download-only --only-source "$2=$version" &&
            dpkg-source --no-check -x ./*.dsc tree) >>"$log" 2>&1; then
            mv "$work/tree" "$folder/$2" && rm -rf "$work"
            echo "  fetch $2 $version"
            return 0
        fi
        echo "easel: $2 $version could not be fetched; trying another version" >&2
    done
    return 1
}

# make may run several of these at once.
exec 9>"$folder/.lock"
flock 9
for name in "$@"; do
    [ ! -d "$folder/$name" ] || continue
    : >"$log"
    if ! fetch "$release" "$name" && ! { [ -n "$next_release" ] && fetch "$next_release" "$name"; }; then
        cat "$log" >&2
        echo "easel: cannot fetch the source package $name" >&2
        exit 1
    fi
done
