# Tests, builds and tries every installer. For a tag, it then publishes them.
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

env:
  PYTHONUTF8: "1"

jobs:
  installer:
    strategy:
      fail-fast: false
      matrix:
        # The Linux folder runs only on systems at least as new as the one that built it.
        os: [windows-2022, macos-15, macos-15-intel, ubuntu-24.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The tests play against the first release.
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"

      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import splitgui; print(splitgui.__version__)')"

      - name: Test
        run: python packaging/run.py test -ra

      - name: Take in the Developer ID, if there is one
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/id.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/id.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain" login.keychain-db
          rm "$RUNNER_TEMP/id.p12"
          echo "MACOS_SIGNING_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"

      - name: Build
        env:
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_PASSWORD || '' }}
        run: python packaging/build.py

      - name: Install it, and run the self-test from the installed copy
        run: python packaging/check_installer.py

      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: screenshots-${{ matrix.os }}
          path: .build/selftest
          include-hidden-files: true
      - uses: actions/upload-artifact@v6
        with:
          name: installer-${{ matrix.os }}
          path: .build/installers
          include-hidden-files: true
          if-no-files-found: error

  publish:
    # Whatever was built is published, also when another system failed.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: installer
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: installer-*
          merge-multiple: true
      - name: Attach the installers and their checksums to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum splitgui-* >SHA256SUMS.txt
          manual=$GITHUB_SERVER_URL/$GH_REPO/blob/$GITHUB_REF_NAME/docs/installing.md
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "[Which file to take, and how to install it]($manual)"
          gh release upload "$GITHUB_REF_NAME" --clobber splitgui-* SHA256SUMS.txt
