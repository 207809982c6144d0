# A tag such as v0.2.0 publishes the site on GitHub Pages, and a release with the programs.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: stable

jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: cargo install --locked wasm-bindgen-cli --version "$(web/build --bindgen-version)"
      - run: sudo apt-get update && sudo apt-get install -y clang llvm
      - run: web/build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist
      - run: mkdir packages && tar -czf packages/mazescope-site.tar.gz -C web/dist .
      - uses: actions/upload-artifact@v7
        with:
          name: package-site
          path: packages

  program:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An older Ubuntu asks for an older C library, so the program runs on more systems.
          # It is a container, because GitHub retires its older runners.
          - { os: ubuntu-latest, container: "ubuntu:22.04", target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: target/${{ matrix.target }}/release/mazescope${{ matrix.suffix }}
    steps:
      - name: Give the container a linker and rustup
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl git
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v7
      - run: rustup toolchain install stable --profile minimal --target "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Solve a maze with it
        run: '"$PROGRAM" solve --size 9x13 --seed 5 --json'
      - name: Pack it
        run: |
          name=mazescope-$TARGET
          mkdir packages "$name"
          cp -r "$PROGRAM" README.md CHANGELOG.md LICENSE-* assets/licences "$name"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "packages/$name.zip" "$name"
          else
            tar -czf "packages/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.target }}
          path: packages

  pages:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    needs: [site, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          path: packages
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
