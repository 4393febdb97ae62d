# Sourced by the other scripts: installs the system packages that are missing.
# shellcheck shell=bash

# Each row: what it is for, then its packages for apt, dnf and pacman.
PACKAGES='
build   build-essential          gcc                   gcc
build   pkg-config               pkgconf-pkg-config    pkgconf
build   libasound2-dev           alsa-lib-devel        alsa-lib
build   libudev-dev              systemd-devel         systemd-libs
build   libwayland-dev           wayland-devel         wayland
build   libxkbcommon-dev         libxkbcommon-devel    libxkbcommon
run     libxkbcommon-x11-0       libxkbcommon-x11      libxkbcommon-x11
run     libx11-xcb1              libX11-xcb            libx11
run     libxcursor1              libXcursor            libxcursor
run     libxi6                   libXi                 libxi
run     libvulkan1               vulkan-loader         vulkan-icd-loader
run     mesa-vulkan-drivers      mesa-vulkan-drivers   vulkan-swrast
window  xvfb                     xorg-x11-server-Xvfb  xorg-server-xvfb
window  xdotool                  xdotool               xdotool
window  fonts-noto-cjk           google-noto-sans-cjk-fonts noto-fonts-cjk
python  python3                  python3               python
deb     dpkg-dev                 dpkg-dev              dpkg
zip     zip                      zip                   zip
windows gcc-mingw-w64-x86-64     mingw64-gcc           mingw-w64-gcc
wine    wine                     wine                  wine
wine    wine64                   wine                  wine
wine    unzip                    unzip                 unzip
wine    openbox                  openbox               openbox
'

is_installed() {
    case $1 in
        apt-get) [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$2" 2>/dev/null | grep -cx installed)" != 0 ] ;;
        dnf) rpm -q --whatprovides "$2" >/dev/null 2>&1 ;;
        pacman) pacman -T "$2" >/dev/null ;;
    esac
}

# Usage: need_packages PURPOSE...
need_packages() {
    command -v cargo >/dev/null || { echo "Install Rust 1.95 or later first, from https://rustup.rs" >&2; exit 2; }
    [ "$(uname)" = Linux ] || return 0
    local manager='' column=1 candidate package missing=() sudo=()
    for candidate in apt-get dnf pacman; do
        column=$((column + 1))
        if command -v "$candidate" >/dev/null; then manager=$candidate; break; fi
    done
    if [ -z "$manager" ]; then
        echo "No apt, dnf or pacman here. If the build fails, install what scripts/packages.sh lists." >&2
        return 0
    fi
    while read -r package; do
        is_installed "$manager" "$package" || missing+=("$package")
    done < <(awk -v wanted=" $* " -v column="$column" 'NF && index(wanted, " " $1 " ") { print $column }' <<<"$PACKAGES")
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Installing with $manager: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    # Standard input and output may carry a level.
    case $manager in
        apt-get) "${sudo[@]}" apt-get update -qq && "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" ;;
        dnf) "${sudo[@]}" dnf install -y "${missing[@]}" ;;
        pacman) "${sudo[@]}" pacman -S --needed --noconfirm "${missing[@]}" ;;
    esac </dev/null >&2
}

# Usage: release_binary MANIFEST [TARGET]. Builds the game, or that target, and prints its path.
release_binary() {
    cargo build --release --locked --manifest-path "$@" --message-format json-render-diagnostics |
        sed -n 's/.*"executable":"\([^"]*\)".*/\1/p'
}
