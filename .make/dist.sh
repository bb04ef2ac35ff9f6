#!/bin/sh
# usage: dist.sh BUILD
# Makes BUILD/dist anew: the source as a tarball and, on Debian and its kin, a .deb of what is built, and the page.
set -eu
umask 022
build=$(cd "$1" && pwd)
version=$("$build/easel" --version | cut -d ' ' -f 2)
dist=$build/dist work=$build/dist/work
rm -rf "$dist" && mkdir -p "$work"
trap 'rm -rf "$work"' EXIT

source_files() {
    if [ -e .git ]; then
        git -c core.quotePath=off ls-files | while read -r file; do [ ! -f "$file" ] || echo "$file"; done
    else
        find .ci .clang-format .clang-tidy .gitignore .make Makefile README.md assets docs screenshots shaders src tests -type f
    fi
}

pack_source() {
    mkdir "$work/easel-$version"
    source_files | tar -cf - -T - | tar -xf - -C "$work/easel-$version"
    tar -czf "$dist/easel-$version.tar.gz" --owner=0 --group=0 --numeric-owner -C "$work" "easel-$version"
    echo "  pack $1/dist/easel-$version.tar.gz"
}

# What the binary links, and the libraries that it and SDL open as they run, which no tool can see.
dependencies() {
    mkdir -p "$work/debian" && echo 'Source: easel' >"$work/debian/control"
    linked=$(cd "$work" && dpkg-shlibdeps -O "$tree/usr/bin/easel")
    printf '%s' "${linked#shlibs:Depends=}"
    awk '$1 == "run" && $2 ~ /^lib:/ { gsub(/,/, ", ", $3); printf ", %s", $3 }' .make/packages.txt
}

pack_deb() {
    tree=$work/debian/easel architecture=$(dpkg --print-architecture)
    DESTDIR=$tree PREFIX=/usr LIBDIR=/usr/lib/$(dpkg-architecture -qDEB_HOST_MULTIARCH) \
        sh .make/install.sh install "$build" >/dev/null
    strip "$tree/usr/bin/easel"
    strip --strip-debug "$tree"/usr/lib/*/libeasel.a
    gzip -9n "$tree/usr/share/man/man1/easel.1"
    size=$(du -sk "$tree" | cut -f 1)
    mkdir "$tree/DEBIAN"
    depends=$(dependencies)
    (cd "$tree" && find usr -type f | sort | xargs md5sum) >"$tree/DEBIAN/md5sums"
    cat >"$tree/DEBIAN/control" <<END
Package: easel
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-$(id -un)} <${DEBEMAIL:-$(id -un)@localhost}>
Installed-Size: $size
Depends: $depends
Recommends: ffmpeg
Section: graphics
Priority: optional
Description: playground for easing curves
 Compare easing curves, tune one by eye, teach or present with them, and hand
 the result to CSS, Unity, Godot or your own code. Includes libeasel, a C
 library that runs the same curves. MP4 clips and recordings need ffmpeg.
END
    dpkg-deb --root-owner-group -z3 --build "$tree" "$dist/easel_${version}_$architecture.deb" >/dev/null
    echo "  pack $1/dist/easel_${version}_$architecture.deb"
}

pack_source "$1"
if [ -e /etc/debian_version ]; then
    "$build/easel" render -o "$work/talk.html" # which fails unless the page is inside
    pack_deb "$1"
    cp "$build/web/easel.html" "$dist/easel-$version.html"
    echo "  pack $1/dist/easel-$version.html"
fi
