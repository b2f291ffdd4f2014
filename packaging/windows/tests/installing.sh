# shellcheck shell=bash disable=SC2154
# The installer, the uninstaller, and what is in the programs' files.

is_in_installed_apps() { wine reg query "$app_key" >/dev/null 2>&1; }

test_the_game_has_its_icon_version_and_manifest_and_no_console() {
  x86_64-w64-mingw32-objdump -p "$game" >headers
  grep -q '^Subsystem.*Windows GUI' headers
  wrestool --list "$game" >resources
  grep -q type=group_icon resources
  wrestool --extract --raw --type=version "$game" | tr -d '\0' >version
  grep -qa 'ProductNameFerrous Solitaire' version
  wrestool --extract --raw --type=24 "$game" | cmp - "$here/../ferrous-solitaire.manifest"
}

test_uninstalling_leaves_only_what_the_player_made() {
  is_in_installed_apps
  [ -f "$shortcut" ]
  mkdir -p "$data"
  touch "$data/history.jsonl" "$app/docs/notes.txt"
  wine "$app/uninstall.exe" /S
  eventually not is_in_installed_apps
  [ ! -e "$shortcut" ]
  [ -f "$data/history.jsonl" ]
  [ "$(find "$app" -mindepth 1 -printf '%P ')" = "docs docs/notes.txt " ]
}

test_an_upgrade_removes_the_old_release_and_keeps_its_folder() {
  local folder="$WINEPREFIX/drive_c/Card games"
  mkdir old
  touch old/{ferrous-solitaire.exe,dropped.txt}
  "$here/../make-installer" 0.0.1 old old.exe
  wine old.exe /S '/D=C:\Card games'
  [ ! -e "$app" ]
  [ -f "$folder/dropped.txt" ]
  wine "$installer" /S
  [ -s "$folder/ferrous-solitaire.exe" ]
  [ ! -e "$folder/dropped.txt" ]
  wine reg query "$app_key" /v DisplayVersion | not grep -F 0.0.1
  wine "$folder/uninstall.exe" /S
  eventually not is_in_installed_apps
  [ ! -e "$folder" ]
}

test_a_folder_that_is_taken_or_cannot_be_made_is_refused() {
  mkdir -p "$WINEPREFIX/drive_c/Notes"
  echo mine >"$WINEPREFIX/drive_c/Notes/README.md"
  exits_with 4 wine "$installer" /S '/D=C:\Notes'
  exits_with 4 wine "$installer" /S '/D=C:\Notes\README.md\Game'
  grep -qx mine "$WINEPREFIX/drive_c/Notes/README.md"
  [ -f "$game" ]
}

test_nothing_is_replaced_or_removed_while_the_game_runs() {
  start_game
  exits_with 3 wine "$installer" /S
  # Wine would put quotes around an argument with a space, which the uninstaller does not read.
  read -ra folder <<<"_?=$(winepath -w "$app")"
  exits_with 3 wine "$app/uninstall.exe" /S "${folder[@]}"
  [ -f "$app/README.md" ]
  quit_game
}
