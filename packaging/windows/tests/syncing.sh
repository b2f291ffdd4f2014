# shellcheck shell=bash disable=SC2154
# The Windows game with a Linux server on loopback.

# Usage: start_server PORT. Port 0 is any free one.
start_server() {
  "$linux_server" serve --listen "127.0.0.1:$1" --registration open 2>server.log &
  server_pid=$!
  eventually grep -qE '127.0.0.1:[0-9]+' server.log
  port=$(grep -oP -m 1 '127.0.0.1:\K[0-9]+' server.log)
}

# Usage: sign_in create|join
sign_in() {
  # Backwards on Home: past Klondike's options and the bar, then Quit and Help.
  press Escape Up Up Up Up Up Up Up Up Up Return
  [ "$1" != create ] || press shift+Tab Right Tab
  xdotool type "http://127.0.0.1:$port"
  press Tab A d a Tab
  xdotool type correct-horse
  press Return
  eventually saved sync.json .last_success
}

last_sync() { jq -r .last_success "$data/sync.json"; }

test_games_reach_another_device_and_the_sign_in_outlasts_a_restart() {
  start_server 0
  start_game
  press d n d n
  eventually saved stats.json '.games_played == 2'
  sign_in create
  quit_game

  data=$scratch/other start_game --data-dir other
  data=$scratch/other sign_in join
  press Escape Escape d n
  data=$scratch/other eventually saved stats.json '.games_played == 3'
  quit_game

  start_game
  eventually saved stats.json '.games_played == 3'
  quit_game
}

test_a_failed_sync_is_tried_again_while_the_window_is_minimised() {
  start_server 0
  start_game
  sign_in create
  quit_game
  kill "$server_pid"
  wait "$server_pid" || true
  local before
  before=$(last_sync)
  start_game
  xdotool windowminimize --sync "$window"
  start_server "$port"
  eventually saved sync.json ".last_success != \"$before\""
}

test_signing_out_of_windows_saves_and_syncs() {
  start_server 0
  start_game
  sign_in create
  press Escape Escape d
  expect_moves +
  wine wineboot --end-session
  eventually has_ended "$game_pid"

  # The unfinished game is only handed over by the last sync.
  data=$scratch/other
  start_game --data-dir other
  sign_in join
  expect_moves +
}
