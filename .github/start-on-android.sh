#!/usr/bin/env bash
# Starts an APK on the connected phone or emulator, and fails unless the game runs there without an error.
# Usage: start-on-android.sh APK FOLDER. The log and a screenshot are left in the folder.
set -euo pipefail

apk=$1
folder=$2
package=org.srolline.cafe
started=OnGodotMainLoopStarted
log="$folder/logcat.txt"

fail() {
    echo "$1 See $log." >&2
    exit 1
}

read_log() {
    adb logcat -d -b main,crash -s Godot:V godot:V AndroidRuntime:E DEBUG:F >"$log"
}

mkdir -p "$folder"
adb install -r "$apk"
adb logcat -c
adb shell monkey -p "$package" -c android.intent.category.LAUNCHER 1

for _ in {1..60}; do
    read_log
    grep -q "$started" "$log" && break
    sleep 2
done
# Long enough for a software renderer to compile the shaders and draw the title.
sleep 30
read_log
adb exec-out screencap -p >"$folder/screen.png"

grep -q "$started" "$log" || fail "The engine never started."
adb shell pidof "$package" >/dev/null || fail "The game has stopped."
if grep -E '(SCRIPT|PYTHON) ERROR|ERROR: Failed (to load|loading)' "$log"; then
    fail "The game logged an error."
fi
echo "The game is running."
