#!/bin/sh
# Adds this folder's splitgui to your applications menu. Run it again after moving the folder.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
icons=$data/icons/hicolor/256x256/apps
mkdir -p "$data/applications" "$data/mime/packages" "$icons"
cp "$here/splitgui.png" "$icons"
cp "$here/splitgui.xml" "$data/mime/packages"

# A desktop entry escapes twice: once inside the quotes, and once as a value.
# shellcheck disable=SC2016
program=$(printf '%s' "$here/splitgui" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/splitgui.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$data/applications/splitgui.desktop"

# Not every desktop has these two, or needs them.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
