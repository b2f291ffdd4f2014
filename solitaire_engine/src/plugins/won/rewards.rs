//! What a win earned: XP, news and badges.

use bevy::prelude::*;
use solitaire_core::{
    Achievement, CardBack, Celebration, GOAL_XP, Level, TableStyle, session::Game,
};
use solitaire_data::{Earned, PersonalBest};

use crate::{
    common::game_words::joined,
    kit::{
        art::{Metal, Picture},
        text::{Strings, message_id},
        theme::{BackgroundPaint, Colour, TextPaint},
        ui::{
            AccessRole, Element, FillUp, caption, column, note, picture_of_width, row, sheet,
            strong, wrapping,
        },
    },
};

/// The level's bar as the XP fills it, with where that came from and any news.
pub fn xp(earned: &Earned, game: &Game, level: Level, strings: &Strings) -> Element {
    if earned.repeat {
        return centred(note(strings.get("won-repeat")));
    }
    if earned.trivial {
        return centred(note(strings.get("won-trivial")));
    }
    let sources = sources(earned, game, strings);
    let gained: u32 = sources.iter().map(|(_, xp)| xp).sum();
    let share = |xp: u64| xp as f32 / level.needed as f32;
    let fill =
        FillUp { from: share(level.earned.saturating_sub(gained.into())), to: share(level.earned) };
    let bar = |colour| {
        Element::new((
            Node { height: px(10), border_radius: BorderRadius::MAX, ..default() },
            BackgroundPaint(colour),
        ))
    };
    let header = row(
        8.0,
        [
            strong(strings.level(level.number), Colour::Text),
            note(strings.level_xp(level)).grow(),
            strong(strings.with("xp", [("count", gained.into())]), Colour::Gold),
        ],
    );
    let sources = joined(
        sources.into_iter().map(|(name, xp)| Some(format!("{name} +{xp}").replace(' ', "\u{a0}"))),
    );
    let news = news(earned, strings).into_iter().map(|line| centred(strong(line, Colour::Gold)));
    column(
        4.0,
        [
            header.with(AccessRole::Phrase),
            bar(Colour::Inset).holding([bar(Colour::Gold).with(fill)]),
            centred(note(sources)),
        ],
    )
    .holding(news)
}

/// The crown that a day has with this many of its deals won.
pub fn crown(wins: usize, strings: &Strings) -> Element {
    let crown = Metal::of_crown(wins).map(|metal| picture_of_width(Picture::Crown(metal), 26.0));
    let count = strong(strings.with("daily-won-of", [("count", wins.into())]), Colour::Text);
    row(8.0, crown).holding([count]).centred()
}

fn centred(text: Element) -> Element {
    text.with(TextLayout::justify(Justify::Center))
}

/// A streak that is the longest yet, and a level reached.
fn news(earned: &Earned, strings: &Strings) -> Vec<String> {
    let streak = earned.bests.iter().filter_map(|&best| match best {
        PersonalBest::Streak(wins) => Some(strings.with("best-streak", [("count", wins.into())])),
        PersonalBest::Time(_) | PersonalBest::Score(_) => None,
    });
    let level = earned.level_up.map(|level| {
        let mut unlocks = CardBack::ALL
            .map(CardBack::level)
            .into_iter()
            .chain(TableStyle::ALL.map(TableStyle::level))
            .chain(Celebration::ALL.map(Celebration::level));
        let id = if unlocks.any(|at| at == level) { "level-up-look" } else { "level-up" };
        strings.with(id, [("number", level.into())])
    });
    streak.chain(level).collect()
}

/// Each thing that earned XP, with how much.
fn sources(earned: &Earned, game: &Game, strings: &Strings) -> Vec<(String, u32)> {
    let mut xp = earned.xp;
    // Zen never speaks of speed.
    if !game.mode.has_clock() {
        xp.win += std::mem::take(&mut xp.speed);
    }
    let parts = [
        ("xp-win", xp.win),
        ("xp-speed", xp.speed),
        ("xp-draw-three", xp.draw_three),
        ("xp-suits", xp.suits),
        ("mode-daily", xp.daily),
        ("xp-no-undo", xp.no_undo),
    ];
    let parts = parts.into_iter().filter(|&(_, xp)| xp > 0).map(|(id, xp)| (strings.get(id), xp));
    let goals = earned.goals.iter().map(|_| (strings.get("xp-goal"), GOAL_XP));
    parts.chain(goals).collect()
}

/// The badges that the win earned. One or two have room to say what for.
pub fn badges(earned: &[Achievement], strings: &Strings) -> Option<Element> {
    if earned.is_empty() {
        return None;
    }
    let about = earned.iter().filter(|_| earned.len() <= 2);
    let about = about.filter_map(|&it| strings.explanation(&message_id("achievement", it)));
    let medals = earned.iter().map(|it| {
        picture_of_width(Picture::Badge(it.id()), if earned.len() > 3 { 34.0 } else { 50.0 })
    });
    let names: Vec<String> = earned.iter().map(|&it| strings.named("achievement", it)).collect();
    let words = column(
        0.0,
        [
            caption(&strings.with("won-badges", [("count", earned.len().into())]))
                .with(TextPaint(Colour::Gold)),
            strong(names.join(", "), Colour::Text),
        ],
    );
    let medals = wrapping(2.0, medals)
        .style(|node| (node.max_width, node.row_gap, node.flex_shrink) = (px(156), px(0), 0.0));
    let badges =
        sheet(row(10.0, [medals, words.holding(about.map(note)).grow()])).with(AccessRole::Phrase);
    Some(badges.style(|node| node.padding = UiRect::axes(px(10), px(6))))
}
