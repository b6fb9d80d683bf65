name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # Each app runs on systems as old as the one that built it. The macOS runner has Apple silicon.
        os: [ubuntu-22.04, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Build, install and run on Linux
        if: runner.os == 'Linux'
        run: |
          make check-wheel bundle
          cp build/wheel/*.whl dist
          sudo apt-get update -qq
          sudo apt-get install -y ./dist/*.deb
          sh packaging/check-installed.sh onemb

      - name: Build, mount and run on macOS
        if: runner.os == 'macOS'
        run: |
          make bundle
          hdiutil attach -nobrowse -mountpoint "$RUNNER_TEMP/onemb" dist/*.dmg
          sh packaging/check-installed.sh "$RUNNER_TEMP/onemb/onemb.app/Contents/MacOS/onemb"

      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  freeze-on-windows:
    runs-on: windows-2022
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: |
          python -m venv build/env
          build/env/Scripts/python -m pip install -c requirements.txt -r packaging/requirements.txt .
          build/env/Scripts/python packaging/bundle.py
      - uses: actions/upload-artifact@v4
        with:
          name: frozen
          path: build/bundle/win32/frozen
          include-hidden-files: true
          if-no-files-found: error

  # On Linux, as in `make check-windows`: NSIS for Windows makes only 32-bit installers.
  windows-installer:
    needs: freeze-on-windows
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: frozen
          path: build/bundle/win32/frozen
      - run: |
          sudo apt-get update -qq
          sudo apt-get install -y nsis
          packaging/windows/make-installer.sh
      - uses: actions/upload-artifact@v4
        with:
          name: release-Windows
          path: dist/*
          if-no-files-found: error

  install-on-windows:
    needs: windows-installer
    runs-on: windows-2022
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: release-Windows
          path: dist
      - shell: pwsh
        run: Start-Process -Wait (Get-Item dist/*-setup.exe).FullName "/S /D=C:\onemb"
      - run: sh packaging/check-installed.sh /c/onemb/onemb.exe

  draft:
    if: github.ref_type == 'tag'
    needs: [build, install-on-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum onemb* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes onemb* SHA256SUMS
