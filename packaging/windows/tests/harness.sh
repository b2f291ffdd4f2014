# shellcheck shell=bash disable=SC2034,SC2154
# What the tests share. Each starts with the game freshly installed, and no data.

user_folder=$WINEPREFIX/drive_c/users/$USER
app="$user_folder/AppData/Local/Programs/Ferrous Solitaire"
data=$user_folder/AppData/Roaming/solitaire_quest
shortcut="$user_folder/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Ferrous Solitaire.lnk"
game=$app/ferrous-solitaire.exe
app_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\FerrousSolitaire'

set_up() {
  test_name=$1
  scratch=$(mktemp -d)
  trap tear_down EXIT
  set -E
  trap 'echo "${BASH_SOURCE[0]##*/}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
  cd "$scratch" || return
  rm -rf "$app" "$data" "$screenshots/$test_name.log"
  wine reg delete "$app_key" /f >/dev/null 2>&1 || true
  wine "$installer" /S
}

screenshot() { import -silent -window root "$screenshots/$test_name.png"; }

tear_down() {
  # shellcheck disable=SC2181
  [ $? = 0 ] || screenshot
  wine taskkill /f /im ferrous-solitaire.exe >/dev/null 2>&1 || true
  { jobs -p | xargs -r kill -KILL; wait; } 2>/dev/null || true
  rm -rf "$scratch"
}

# Repeats a command until it succeeds.
eventually() {
  local deadline=$((SECONDS + 60))
  until "$@"; do
    if [ $SECONDS -gt $deadline ]; then
      echo "gave up waiting for: $*" >&2
      return 1
    fi
    sleep 0.4
  done
}

not() { ! "$@"; }

# Usage: exits_with STATUS COMMAND...
exits_with() {
  local status=0
  "${@:2}" || status=$?
  [ $status = "$1" ] || { echo "status $status, not $1, from: ${*:2}" >&2 && return 1; }
}

# Usage: saved FILE JQ_CONDITION
saved() { jq -e "$2" "$data/$1" >/dev/null 2>&1; }
expect_moves() { eventually saved game_state.json ".moves == \"$1\""; }
press() { xdotool key --delay 60 "$@"; }

find_window() { window=$(xdotool search --onlyvisible --name "$1" 2>/dev/null | head -n 1) && [ -n "$window" ]; }
is_active() { [ "$(xdotool getactivewindow 2>/dev/null)" = "$window" ]; }

# This strip of the screen crosses the columns of each game, and only cards are white there.
shows_cards() {
  local white
  white=$(import -silent -window root -crop 1280x400+0+150 ppm:- |
    convert - -sample 10% -threshold 90% -format '%[fx:mean > 0.05]' info:)
  [ "$white" = 1 ]
}

wait_for_table() {
  eventually shows_cards
  eventually find_window '^Ferrous Solitaire$'
  xdotool windowactivate --sync "$window"
  # Wine 8 fails at Direct3D 12, so the window belongs to a process that the first one started.
  game_pid=$(xdotool getwindowpid "$window")
}

start_game() {
  eventually not shows_cards
  (wine "$game" "$@" >>"$screenshots/$test_name.log" 2>&1 &)
  wait_for_table
}

has_ended() { ! grep -qs '^State:.[^Z]' "/proc/$1/status"; }

# Usage: ends_with STATUS PID
ends_with() {
  eventually has_ended "$2"
  exits_with "$1" wait "$2"
}

quit_game() {
  screenshot
  # Wine would miss the release of Ctrl+Q, and tell the next launch that Q is still down.
  wmctrl -i -c "$window"
  eventually has_ended "$game_pid"
}

kill_game() {
  kill -KILL "$game_pid"
  eventually has_ended "$game_pid"
}
