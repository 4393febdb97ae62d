name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, runner: ubuntu-22.04, binary: clew }
          - { name: windows, runner: windows-latest, binary: clew.exe }
          - { name: macos, runner: macos-latest, binary: clew }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Check that codes give the same levels here
        run: cargo test --locked --no-default-features --test core golden
      - if: matrix.name == 'linux'
        run: scripts/deb dist
      - run: cargo build --release --locked
      - run: |
          mkdir -p dist clew
          cp "target/release/${{ matrix.binary }}" README.md LICENSE-MIT LICENSE-APACHE FONT-NOTICES clew
          tar -czf "dist/clew-${{ matrix.name }}.tar.gz" clew
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
