#!/bin/sh
# usage: packages.sh check|install NEED...
# Finds what is missing of packages.txt. `check` names it and fails; `install` says what it will install, and does.
set -eu
here=$(dirname "$0")
action=$1
shift
needs=" $* "

manager=
for candidate in apt-get dnf pacman brew; do
    if [ -z "$manager" ] && command -v "$candidate" >/dev/null 2>&1; then manager=$candidate; fi
done

has_library() {
    for folder in /usr/lib /usr/lib64 /usr/lib/*-linux-*; do
        if [ -e "$folder/$1" ]; then return 0; fi
    done
    return 1
}

compiles() {
    program=$(mktemp)
    status=0
    printf '#include <stdio.h>\nint main(void) { return 0; }\n' |
        ${CC:-cc} "$@" -x c - -o "$program" >/dev/null 2>&1 || status=1
    rm -f "$program"
    return $status
}

present() {
    case $1 in
    cc) compiles ;;
    sanitizers) [ "$manager" != dnf ] || compiles -fsanitize=address,undefined ;;
    fuzzer) (CC=${FUZZ_CC:-clang} && compiles -fsanitize=fuzzer-no-link,address) ;;
    command:*) command -v "${1#*:}" >/dev/null 2>&1 ;;
    pc:*) ${PKG_CONFIG:-pkg-config} --exists "${1#*:}" 2>/dev/null ;;
    lib:*) has_library "${1#*:}" ;;
    file:*) [ -e "${1#*:}" ] ;;
    font:any) sh "$here/fonts.sh" regular >/dev/null && sh "$here/fonts.sh" mono >/dev/null ;;
    font:maths) sh "$here/fonts.sh" maths >/dev/null ;;
    font:inter) sh "$here/fonts.sh" regular | grep -q Inter ;;
    font:jetbrains) sh "$here/fonts.sh" mono | grep -q JetBrains ;;
    *) echo "packages.txt: unknown probe $1" >&2 && exit 2 ;;
    esac
}

list_missing() {
    grep -v '^#' "$here/packages.txt" | while read -r need probe apt dnf pacman brew; do
        case $needs in *" $need "*) ;; *) continue ;; esac
        case $manager in
        dnf) packages=$dnf ;;
        pacman) packages=$pacman ;;
        brew) packages=$brew ;;
        *) packages=$apt ;;
        esac
        if [ "$packages" != - ] && ! present "$probe" </dev/null; then echo "$packages" | tr , '\n'; fi
    done | sort -u | tr '\n' ' ' | sed 's/ $//'
}

missing=$(list_missing)
[ -n "$missing" ] || exit 0

if [ -z "$manager" ]; then
    echo "easel: missing, by their Debian names: $missing" >&2
    echo "easel: there is no apt, dnf, pacman or Homebrew here, so please install them by hand" >&2
    exit 1
fi
if [ "$action" = check ]; then
    echo "easel: missing packages: $missing" >&2
    echo "easel: install them with $manager, or let 'make run' or 'make test' do it" >&2
    exit 1
fi

as_root=
if [ "$manager" != brew ] && [ "$(id -u)" != 0 ]; then
    as_root=sudo
    if ! command -v sudo >/dev/null 2>&1; then
        echo "easel: there is no sudo here; as root, install these with $manager: $missing" >&2
        exit 1
    fi
fi

echo "easel: installing with ${as_root:+sudo }$manager: $missing"
# shellcheck disable=SC2086 # a list of words
case $manager in
apt-get)
    # One unreachable third-party source should not stop the install.
    $as_root apt-get update || echo "easel: apt-get update failed; trying with the lists at hand" >&2
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends $missing
    ;;
dnf) $as_root dnf install -y $missing ;;
pacman) $as_root pacman -S --needed --noconfirm $missing ;;
brew) brew install $missing ;;
esac

missing=$(list_missing)
[ -z "$missing" ] || echo "easel: installed, but still not found where expected: $missing" >&2
