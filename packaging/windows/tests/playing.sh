# shellcheck shell=bash disable=SC2154
# The three games, and their saves.

is_played() { saved game_state.json ".moves == \"$1\"" || saved stats.json '.games_won == 1'; }

test_klondike_is_won_with_the_line_that_its_tool_finds() {
  local line move played=()
  line=$(echo '{"deal": 1}' | wine "$app/klondike.exe" solve --short | jq -r .moves)
  mkdir -p "$data"
  echo '{"auto_finish": false}' >"$data/settings.json"
  start_game --deal 1
  for move in $line; do
    if [ "$move" = + ]; then press d; else press "${move:0:1}" "${move:1:1}"; fi
    played+=("$move")
    eventually is_played "${played[*]}"
  done
  eventually saved stats.json '.games_won == 1'
  quit_game
}

test_each_game_is_played_and_outlasts_a_kill() {
  start_game --game klondike --deal 1
  # The stock.
  xdotool mousemove --window "$window" 115 150 click 1
  press 6 f
  expect_moves '+ 6f'
  kill_game
  start_game --game freecell --deal 1
  press 1 w 2 w
  expect_moves '1a 2b'
  kill_game
  start_game --game spider --deal 1 --suits 2
  press 4 7 d
  expect_moves '47 +'
  kill_game

  start_game
  press u
  expect_moves 47
  quit_game
  start_game --game freecell
  expect_moves '1a 2b'
  quit_game
  start_game --game klondike
  expect_moves '+ 6f'
  quit_game
}

test_a_save_waits_for_a_program_that_holds_the_file() {
  x86_64-w64-mingw32-gcc -municode -o hold-file.exe "$here/hold-file.c"
  start_game --deal 1
  press d
  expect_moves +
  wine hold-file.exe "$(winepath -w "$data/game_state.json")" >held &
  local holder=$!
  eventually test -s held
  press 6 f
  sleep 3
  saved game_state.json '.moves == "+"'
  kill $holder
  expect_moves '+ 6f'
  quit_game
}
