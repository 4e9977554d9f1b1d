#!/bin/sh
# Put this copy of wrcdesk in the applications menu, and let it open .wrcdesk files.
# With --remove, take it out again. Only this user's settings change.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/wrcdesk.desktop
type=$data/mime/packages/wrcdesk.xml
icon=$data/icons/hicolor/scalable/apps/wrcdesk.svg
link=$data/wrcdesk/program
mkdir -p "${entry%/*}" "${type%/*}" "${icon%/*}" "${link%/*}"

if [ "${1:-}" = --remove ]; then
    rm -f "$entry" "$type" "$icon" "$link"
    done="wrcdesk is out of the menu."
else
    # Through a link, since a stick's name may hold characters that Exec would misread.
    ln -sfn "${here%/*}/wrcdesk" "$link"
    { grep -v '^Exec=' "$here/wrcdesk.desktop"; printf 'Exec="%s" %%f\n' "$link"; } >"$entry"
    cp "$here/wrcdesk.xml" "$type"
    cp "$here/wrcdesk.svg" "$icon"
    done="wrcdesk is in the menu. Run this again if you move the folder."
fi
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "${entry%/*}"; fi
echo "$done"
