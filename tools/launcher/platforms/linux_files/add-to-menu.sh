#!/bin/sh
# Adds the game, where it lies now, to this user's applications menu. Run it again after moving the folder.
set -eu
cd "$(dirname "$0")"

data="${XDG_DATA_HOME:-$HOME/.local/share}"
entry="$data/applications/srolline-cafe.desktop"
icons="$data/icons/hicolor/512x512/apps"
mkdir -p "$data/applications" "$icons"
cp srolline-cafe.png "$icons"

# The folder goes into Path, where only a backslash needs escaping. Exec has rules for many more characters.
{
    grep -v '^Exec=' srolline-cafe.desktop
    echo 'Exec=env ./srolline-cafe'
    printf 'Path=%s\n' "$PWD" | sed 's/\\/\\\\/g'
} >"$entry"
printf '%s\n' "$entry"
