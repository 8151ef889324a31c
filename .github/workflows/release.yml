# A tag such as v0.1.0 builds every platform, starts what can be started, and drafts a release.
# Run by hand, it does the same with a throwaway Android key, and drafts nothing. See docs/releasing.md.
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
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      SROLLINE_ENGINE_SOURCE: official
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"

      - name: Check that the tag is the game's version
        if: github.event_name == 'push'
        run: |
          if ! grep -qxF "config/version=\"${GITHUB_REF_NAME#v}\"" project.godot; then
            echo "::error::The tag is $GITHUB_REF_NAME, but project.godot has $(grep config/version project.godot)"
            exit 1
          fi

      # First, because a missing secret should not wait for the other four.
      - name: Export for Android
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PATH: ${{ runner.temp }}/release.keystore
          GODOT_ANDROID_KEYSTORE_RELEASE_USER: ${{ secrets.ANDROID_KEY_ALIAS }}
          GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          keystore="$GODOT_ANDROID_KEYSTORE_RELEASE_PATH"
          trap 'rm -f "$keystore"' EXIT
          if [ "$GITHUB_EVENT_NAME" = workflow_dispatch ]; then
            export GODOT_ANDROID_KEYSTORE_RELEASE_USER=trial GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD=throwaway
            keytool -genkeypair -keystore "$keystore" -alias trial -storepass throwaway -keyalg RSA -dname CN=Trial
          elif [ -n "$KEYSTORE_BASE64" ]; then
            base64 --decode <<<"$KEYSTORE_BASE64" >"$keystore"
          else
            echo "::error::The secret ANDROID_KEYSTORE_BASE64 is not set. See docs/releasing.md."
            exit 1
          fi
          python3 run.py export android
          python3 run.py export android --aab

      - name: Export for the desktops and the web
        run: |
          python3 run.py export linux
          python3 run.py export windows
          python3 run.py export macos
          python3 run.py export web

      - name: Gather the downloads
        run: |
          python3 -m pip wheel --no-deps --wheel-dir dist .
          cp build/android/*.{apk,aab} build/linux/*.tar.gz build/{windows,macos,web}/*.zip dist
          cd dist
          sha256sum -- * >../SHA256SUMS.txt
          mv ../SHA256SUMS.txt .
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist
          if-no-files-found: error

  win-a-shift:
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-24.04
            unpack: tar -xzf srolline-cafe-linux-x86_64.tar.gz
            program: srolline-cafe/srolline-cafe
          - system: windows-2025
            unpack: 7z x srolline-cafe-windows-x86_64.zip
            program: srolline-cafe/srolline-cafe.exe
          - system: macos-15
            unpack: ditto -x -k srolline-cafe-macos.zip .
            program: Srolline Cafe.app/Contents/MacOS/Srolline Cafe
    runs-on: ${{ matrix.system }}
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: downloads
      - run: ${{ matrix.unpack }}
      - name: Let the bot play
        env:
          PROGRAM: ./${{ matrix.program }}
          EVENTS: ${{ runner.temp }}/shift.jsonl
        run: |
          "$PROGRAM" --headless --fixed-fps 60 -- --mode cafe --autoplay --seed 7 --events "$EVENTS"
          grep -E '"outcome": ?"won"' "$EVENTS"

  start-on-android:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: downloads
          path: dist
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      # Google's x86_64 images translate ARM code, so this is the very APK that players get.
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          target: google_apis
          arch: x86_64
          profile: pixel_6
          emulator-options: -no-window -no-snapshot -no-boot-anim -noaudio -gpu swangle_indirect
          script: bash .github/start-on-android.sh dist/srolline-cafe.apk emulator
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: emulator
          path: emulator

  draft:
    if: github.event_name == 'push'
    needs: [win-a-shift, start-on-android]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: downloads
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
