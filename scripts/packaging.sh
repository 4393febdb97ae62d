# Sourced by the scripts that make packages, from the top of the checkout.
# shellcheck shell=bash disable=SC2034,SC2120

source scripts/packages.sh

VERSION=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml | head -1)
WINDOWS=x86_64-pc-windows-gnu

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022

# Usage: need_target TRIPLE. Cargo needs nothing fetched when it is set to build the standard library itself.
need_target() {
    [ -n "${CARGO_UNSTABLE_BUILD_STD:-}" ] || [ -d "$(rustc --print target-libdir --target "$1")" ] ||
        rustup target add "$1" >&2
}

# Usage: built_folder [CARGO_OPTION...]. Prints where the release programs are, once they are built.
# CLEW_BUILT names a folder of programs to take instead.
built_folder() {
    local programs
    if [ -n "${CLEW_BUILT:-}" ]; then
        echo "$CLEW_BUILT"
    else
        programs=$(release_binary Cargo.toml "$@") && dirname "$(head -1 <<<"$programs")"
    fi
}

# Usage: add_notices FOLDER TRIPLE...
add_notices() {
    mkdir -p "$1"
    cp FONT-NOTICES "$1"
    cp "$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html" "$1/RUST-NOTICES.html"
    scripts/notices "${@:2}" >"$1/CRATE-NOTICES"
}

# Usage: add_documents FOLDER TRIPLE...
add_documents() {
    add_notices "$@"
    cp -R README*.md CHANGELOG.md LICENSE-MIT LICENSE-APACHE docs "$1"
}

host_triple() {
    rustc -vV | sed -n 's/^host: //p'
}
