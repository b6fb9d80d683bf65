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
        # The Linux app runs on systems as old as the one that built it.
        os: [ubuntu-22.04, windows-2022, macos-15]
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

      - name: Build on Windows
        if: runner.os == 'Windows'
        run: |
          python -m venv build/env
          build/env/Scripts/python -m pip install -c requirements.txt -r packaging/requirements.txt .
          build/env/Scripts/python packaging/bundle.py
      - name: Install on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: Start-Process -Wait (Get-Item dist/*-setup.exe).FullName "/VERYSILENT /SUPPRESSMSGBOXES /DIR=C:\onemb"
      - name: Run on Windows
        if: runner.os == 'Windows'
        run: sh packaging/check-installed.sh /c/onemb/onemb.exe

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum onemb* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes onemb* SHA256SUMS
