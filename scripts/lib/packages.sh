# shellcheck shell=bash
# Sourced by the scripts, from the project's root. Gives `need`, which installs what packages.txt lists.

# Where packages are unpacked for a user who cannot install them.
sysroot=$PWD/build/sysroot

use_sysroot() {
    [[ -d $sysroot && :$PATH: != *:$sysroot/usr/bin:* ]] || return 0
    local arch libraries
    arch=$(uname -m)-linux-gnu
    libraries=$sysroot/usr/lib/$arch:$sysroot/lib/$arch
    export PATH=$sysroot/usr/bin:$PATH
    export LD_LIBRARY_PATH=$libraries${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
    export C_INCLUDE_PATH=$sysroot/usr/include:$sysroot/usr/include/$arch${C_INCLUDE_PATH:+:$C_INCLUDE_PATH}
    export PKG_CONFIG_PATH=$sysroot/usr/lib/$arch/pkgconfig:$sysroot/usr/share/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
    export NODE_PATH=$sysroot/usr/share/nodejs${NODE_PATH:+:$NODE_PATH}
    # An old-style run path also covers the libraries' own libraries, so build/tickd runs without the scripts.
    export LDFLAGS="${LDFLAGS:-} -Wl,--disable-new-dtags,-rpath,$libraries"
}

# Prints the packages of the given groups that this machine lacks.
missing_packages() {
    local group package probe
    while read -r group package probe; do
        if [[ " $* " == *" $group "* ]] && ! eval "$probe" </dev/null &>/dev/null; then echo "$package"; fi
    done <scripts/lib/packages.txt
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    "${apt[@]}" update
    "${apt[@]}" install --yes --no-install-recommends "$@"
}

# Points each link at the unpacked copy of its target or, when there is none, at the system's.
repair_links() {
    local link target
    find "$sysroot" -type l \( -xtype l -o -lname '/*' \) ! -lname "$sysroot/*" | while read -r link; do
        target=$(readlink "$link")
        [[ $target == /* ]] || target=$(realpath --no-symlinks --canonicalize-missing "$(dirname "${link#"$sysroot"}")/$target")
        if [[ -e $sysroot$target ]]; then target=$sysroot$target; fi
        ln --symbolic --force --no-dereference "$target" "$link"
    done
}

unpack_packages() {
    local state=$PWD/build/apt archive
    local apt=(apt-get -qq -o "Dir::State::Lists=$state/lists" -o "Dir::Cache=$state" -o Debug::NoLocking=1)
    mkdir -p "$state/lists/partial" "$state/archives/partial" "$sysroot"
    "${apt[@]}" update
    "${apt[@]}" install --yes --no-install-recommends --download-only "$@"
    for archive in "$state"/archives/*.deb; do dpkg --extract "$archive" "$sysroot"; done
    rm -r "$state"
    find "$sysroot" -name '*.pc' -type f -exec sed -i "s|=/usr|=$sysroot/usr|" {} +
    repair_links
    use_sysroot
}

# Whether sudo works, asking for the password if there is someone to ask.
may_sudo() {
    command -v sudo >/dev/null && { sudo -n true 2>/dev/null || { [[ -t 0 ]] && id -nG | grep -qwE 'sudo|admin|wheel' && sudo -v; }; }
}

# need GROUP...: makes sure that the packages of these groups are there, or exits with their names.
need() {
    local missing
    mapfile -t missing < <(missing_packages "$@")
    if ((${#missing[@]})) && command -v apt-get >/dev/null; then
        echo "Installing ${missing[*]}" >&2
        if ((EUID == 0)) || may_sudo; then install_packages "${missing[@]}"; else unpack_packages "${missing[@]}"; fi >&2
        mapfile -t missing < <(missing_packages "$@")
    fi
    if ((${#missing[@]})); then
        echo "Install these Debian packages, or your system's equivalents, and try again: ${missing[*]}" >&2
        exit 1
    fi
}

# Makes sure that node_modules holds what package-lock.json lists.
need_npm_packages() {
    need node npm
    if [[ package-lock.json -nt node_modules/.package-lock.json ]]; then npm ci --no-audit --no-fund --loglevel=error; fi
}

use_sysroot
