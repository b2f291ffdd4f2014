# shellcheck shell=bash disable=SC2154
# What Windows expects of its programs.

test_help_is_printed_in_a_console_and_to_a_file() {
  cd "$app" || return
  # Under `script`, Wine has a terminal, and makes a console of it.
  script --quiet --command 'wine cmd /c ferrous-solitaire.exe --help' "$scratch/console" >/dev/null </dev/null
  grep -q -e --data-dir "$scratch/console"
  wine "$game" --help >"$scratch/file"
  grep -q -e --data-dir "$scratch/file"
}

test_the_tools_end_quietly_before_head() {
  seq -f '{"deal": %g}' 2000 >games
  for tool in patience klondike freecell spider; do
    wine "$app/$tool.exe" play <games 2>errors | head -n 1 >answer
    jq -e '.won == false' answer >/dev/null
    [ ! -s errors ]
  done
}

test_the_start_menu_entry_starts_the_game() {
  # Wine 8 writes a shortcut's target in its old code page, which cannot hold the user's name.
  wine "$installer" /S '/D=C:\Jeux de société'
  wine start /wait /unix "$shortcut" &
  wait_for_table
  press d
  expect_moves +
  press alt+F4
  eventually not shows_cards
}

test_a_second_copy_brings_back_the_first() {
  start_game
  xdotool windowminimize --sync "$window"
  wine "$game" 2>errors &
  ends_with 1 $!
  grep -q 'already running' errors
  eventually is_active
  press d
  expect_moves +
  quit_game
}

test_the_clock_stops_while_the_window_is_minimised() {
  start_game
  press d
  expect_moves +
  xdotool windowminimize --sync "$window"
  sleep 2
  local before away=$SECONDS
  before=$(jq .millis "$data/game_state.json")
  sleep 20
  away=$((SECONDS - away))
  xdotool windowactivate --sync "$window"
  wait_for_table
  quit_game
  saved game_state.json ".millis - $before < $away * 1000"
}

test_with_no_graphics_a_dialog_shows_and_the_game_ends() {
  WINEDLLOVERRIDES="$WINEDLLOVERRIDES;vulkan-1,winevulkan=" wine "$game" 2>errors &
  eventually grep -qi 'graphics driver' errors
  eventually find_window 'Ferrous Solitaire'
  xdotool windowactivate --sync "$window"
  game_pid=$(xdotool getwindowpid "$window")
  press Return
  eventually has_ended "$game_pid"
}
