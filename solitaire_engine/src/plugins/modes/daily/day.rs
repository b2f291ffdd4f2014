//! One day's deals.

use bevy::prelude::*;
use chrono::NaiveDate;
use solitaire_core::{
    GameMode, Rules, SharedGame, Variant, Xp, daily_deal, daily_difficulty,
    session::{ModeChoice, SwitchRequest},
};
use solitaire_data::{DailyWin, ModeProgress};

use crate::{
    common::{
        game_words::joined,
        waiting::{game_row, play_button, start_style},
        words::Words,
    },
    contract::{CopyRequestEvent, DailyTableRequestEvent, GameStateResource},
    kit::{
        art::Symbol,
        text::{Strings, clock},
        theme::{Colour, TextPaint},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, button, caption, column,
            control, heading, note, row, sheet, styled, symbol, tool_face,
        },
    },
};

pub fn sheet_of(
    date: NaiveDate,
    today: NaiveDate,
    has_table: bool,
    progress: &ModeProgress,
    table: &GameStateResource,
    words: &Words,
) -> Element {
    let session = table.session();
    // The gold goes to a deal that is under way, or else to the easiest that is still to be won.
    let order = [session.headliner()].into_iter().chain(Variant::HEADLINERS);
    let open = order.filter(|&variant| progress.daily_win(variant, date).is_none());
    let main = open.min_by_key(|&variant| {
        let is_untouched = session.under_way_in(variant, ModeChoice::Daily(date)).is_none();
        (is_untouched, daily_difficulty(variant, date))
    });
    let games = Variant::HEADLINERS.map(|variant| {
        let rules = Rules::from(variant).in_mode(GameMode::Daily { date });
        let win = progress.daily_win(variant, date);
        let grade = words.named("difficulty", daily_difficulty(variant, date));
        let about = match win {
            Some(win) => row(
                3.0,
                [
                    symbol(Symbol::Check, 15.0, Colour::Good),
                    styled(lines(result(win, rules, words)), 13.0, 600, Colour::Good).grow(),
                ],
            ),
            None => note(joined([words.options(rules), Some(grade.clone())])),
        };
        let look =
            if win.is_some() { ControlStyle::Plain } else { start_style(main == Some(variant)) };
        let choice = ModeChoice::Daily(date);
        let play = match win.is_some() && session.under_way_in(variant, choice).is_none() {
            true => words
                .switch_button(look, "daily-again", SwitchRequest::Deal(variant, choice))
                .with(AccessLabel {
                    name: words.variant(variant),
                    description: Some(words.get("daily-again")),
                })
                .style(|node| {
                    (node.min_height, node.padding) = (px(40), UiRect::horizontal(px(4)))
                }),
            false => play_button(look, (variant, choice), false, table, words),
        };
        let play = play.grow();
        let copy = win.map(|win| {
            let game = format!(
                "{}, {} ({grade}): {}",
                words.variant(variant),
                words.date(date),
                joined(result(win, rules, words))
            );
            let line = words.with(
                "daily-share",
                [("result", game.into()), ("count", progress.daily_streak(today).into())],
            );
            let deal = daily_deal(variant, date).map(|deal| SharedGame::deal_line(deal, rules));
            let line = format!("{line} {}", deal.unwrap_or_default());
            let face = tool_face(Symbol::Share, words.get("daily-copy"), false, Colour::Text);
            control(ControlStyle::Plain, ControlAction::send(CopyRequestEvent(Ok(line))), face)
                .style(|node| (node.min_height, node.width) = (px(40), px(40)))
        });
        game_row(variant, about, [play].into_iter().chain(copy), words)
    });
    let when = match main {
        _ if date == today => "daily-today",
        Some(_) => "daily-catch-up",
        None => "crown-all",
    };
    let when = caption(&words.get(when)).with(TextPaint(Colour::Gold));
    let won = [
        note(words.with("daily-won-of", [("count", progress.wins_of_day(date).into())])),
        note(words.with("daily-xp", [("count", Xp::DAILY.into())])),
    ];
    let won = column(0.0, won).style(|node| node.align_items = AlignItems::End);
    let header = row(8.0, [column(0.0, [when, heading(words.date(date))]).grow(), won])
        .with(AccessRole::Phrase);
    let table = has_table.then(|| {
        let open = ControlAction::send(DailyTableRequestEvent(date));
        button(ControlStyle::Plain, Symbol::People, words.get("daily-table-title"), open)
    });
    sheet(column(8.0, [header]).holding(games).holding(table))
}

fn lines(parts: [Option<String>; 2]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// The time, and the score if the game has one.
fn result(win: DailyWin, rules: Rules, strings: &Strings) -> [Option<String>; 2] {
    let time = strings.with(
        if win.aided { "daily-result-aided" } else { "daily-result" },
        [("time", clock(win.seconds).into())],
    );
    let score = rules
        .has_score(GameMode::default())
        .then(|| strings.with("daily-points", [("score", strings.number(win.score).into())]));
    [Some(time), score]
}
