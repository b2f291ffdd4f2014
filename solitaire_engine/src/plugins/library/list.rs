//! The games by family, each with a miniature of its deal.

use std::path::Path;

use bevy::prelude::*;
use solitaire_core::{Variant, session::ModeChoice};
use solitaire_data::{Filter, OwnGames, Summary};

use super::{
    browsing::{Browse, matching},
    odds::SampledOdds,
};
use crate::{
    common::{game_words::joined, waiting::progress_ring},
    contract::GameStateResource,
    kit::{
        art::{Picture, Symbol},
        text::{Strings, message_id},
        theme::{BackgroundPaint, BorderPaint, Colour, Surface},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, Focusable,
            WaitsForPictures, alert, clickable, column, note, picture_of_width, pip, plaque, row,
            stepping, strong, styled, symbol, text, wrapping,
        },
    },
};

const GAP: f32 = 10.0;
/// The narrowest that a game's tile is, and the most that lie side by side.
const NARROWEST: f32 = 140.0;
const MOST_ACROSS: f32 = 5.0;

/// What the list is made from.
pub struct List<'a> {
    pub width: f32,
    pub picked: Variant,
    /// What Enter does on the picked game, and what a click does besides picking one.
    pub enter: ControlAction,
    pub after_a_click: ControlAction,
    pub table: &'a GameStateResource,
    pub stats: &'a Summary,
    pub odds: &'a SampledOdds,
    pub strings: &'a Strings,
}

/// The built-in game whose family `variant` is listed with. Games that are only cleared stand together.
fn family(variant: Variant) -> Option<Variant> {
    let is_cleared = |game: &Variant| game.description().columns.build.is_none();
    let first_cleared =
        Variant::HEADLINERS.into_iter().find(is_cleared).filter(|_| is_cleared(&variant));
    variant.is_built_in().then(|| first_cleared.unwrap_or(variant.family()))
}

impl List<'_> {
    /// The games that `typed` finds, and then how to make one in the player's `folder`.
    pub fn parts(&self, typed: &str, folder: Option<&Path>) -> Vec<Element> {
        let mut games = matching(typed, self.stats, self.strings);
        games
            .sort_by_key(|&it| (family(it).is_none(), family(it), !it.is_headliner(), it.family()));
        let groups = games.chunk_by(|&a, &b| family(a) == family(b)).map(|games| {
            let tiles = wrapping(GAP, games.iter().map(|&game| self.tile(game)))
                .style(|node| (node.align_items, node.row_gap) = (AlignItems::Stretch, px(GAP)));
            column(5.0, [self.heading(family(games[0])), tiles])
        });
        let stop = Focusable {
            enter: Some(self.enter.clone()),
            ..stepping(self.picked, &games, |game| ControlAction::send(Browse::Pick(game)))
        };
        let list = match games.is_empty() {
            true => {
                plaque(row(0.0, [text(self.strings.get("library-none"))])).with(AccessRole::Status)
            }
            false => column(12.0, groups)
                .with((
                    stop,
                    AccessRole::Choice,
                    AccessLabel::name(self.strings.get("choose-game")),
                ))
                .with(WaitsForPictures)
                .style(|node| node.border_radius = BorderRadius::all(px(8))),
        };
        vec![list, self.make_a_game(&self.stats.own_games, folder)]
    }

    fn heading(&self, family: Option<Variant>) -> Element {
        let id = family.map_or("library-own".into(), |it| message_id("family", it));
        let mark =
            family.map_or_else(|| symbol(Symbol::Sparkle, 14.0, Colour::Muted), |it| pip(it, 14.0));
        let line = row(0.0, [])
            .with(BackgroundPaint(Colour::Hairline))
            .grow()
            .style(|node| node.height = px(1));
        row(8.0, [mark, strong(self.strings.get(&id), Colour::Text).with(TextLayout::no_wrap())])
            .holding(self.strings.explanation(&id).map(note))
            .holding([line])
            .with(AccessRole::Heading)
    }

    fn tile(&self, variant: Variant) -> Element {
        let across = ((self.width + GAP) / (NARROWEST + GAP)).floor().clamp(1.0, MOST_ACROSS);
        let width = ((self.width + GAP) / across - GAP - 1.0).floor();
        let (strings, is_picked) = (self.strings, variant == self.picked);
        let stats = &self.stats.figures(Filter::all_of(variant)).stats;
        let (name, about) =
            (strings.variant(variant), strings.explanation(&message_id("variant", variant)));
        let waiting = self.table.session().under_way_in(variant, ModeChoice::Classic);
        let odds = self
            .odds
            .in_words(variant, strings)
            .map(|it| strings.with("library-odds", [("share", it.into())]));
        let description = joined([
            about.clone(),
            odds.clone(),
            (stats.games_played > 0)
                .then(|| strings.with("bar-wins", [("count", stats.games_won.into())])),
            waiting.map(|_| strings.get("result-under-way")),
        ]);

        let title = styled(&name, 15.0, 650, Colour::Text)
            .with(TextLayout::linebreak(LineBreak::WordOrCharacter));
        let title = row(4.0, [title.grow()])
            .holding(waiting.map(|game| progress_ring(game, 19.0, Colour::Gold)));
        let wins = (stats.games_played > 0).then(|| {
            [
                symbol(Symbol::Crown, 14.0, Colour::Gold),
                styled(strings.number(stats.games_won), 12.0, 650, Colour::Text),
            ]
        });
        let record = row(3.0, [styled(odds.unwrap_or_default(), 12.0, 600, Colour::Gold).grow()])
            .holding(wins.into_iter().flatten())
            .style(|node| node.margin.top = auto());
        let words = column(0.0, [title])
            .holding(about.map(|it| styled(it, 12.0, 400, Colour::Muted)))
            .holding([record])
            .style(|node| {
                (node.flex_grow, node.padding) = (1.0, UiRect::new(px(9), px(7), px(3), px(6)))
            });

        // The panel starts under the picture, whose arch is the tile's top.
        let miniature = Picture::Miniature(variant);
        let top = (width * miniature.aspect()).round();
        let (surface, edge) = if is_picked {
            (Surface::Ivory, Colour::Gold)
        } else {
            (Surface::Navy, Colour::Hairline)
        };
        let words = words.with((surface, BackgroundPaint(Colour::Panel), BorderPaint(edge))).style(
            |node| {
                (node.margin.top, node.border) = (px(top - 1.0), UiRect::all(px(1)));
                node.border_radius = BorderRadius::bottom(px(10));
            },
        );
        let face = column(0.0, [words, picture_of_width(miniature, width).placed_at(Vec2::ZERO)]);
        let pick = ControlAction::send(Browse::Pick(variant)).then(self.after_a_click.clone());
        clickable(ControlStyle::Bare, pick, face)
            .with((
                AccessRole::Option(is_picked),
                AccessLabel { name, description: Some(description) },
            ))
            .style(|node| {
                (node.width, node.border) = (px(width), UiRect::ZERO);
                node.border_radius = BorderRadius::px(0.3 * width, 0.3 * width, 10.0, 10.0);
            })
    }

    /// How a game is made, and what is wrong with any file of one.
    fn make_a_game(&self, own: &OwnGames, folder: Option<&Path>) -> Element {
        let wrap = || TextLayout::linebreak(LineBreak::WordOrCharacter);
        let path = folder.map(|folder| folder.join("games").display().to_string());
        let by_hand = path.map(|path| {
            note(self.strings.with("make-by-hand", [("path", path.into())])).with(wrap())
        });
        let how = [
            strong(self.strings.get("make-title"), Colour::Text),
            note(self.strings.get("make-about")),
        ];
        let how = column(2.0, how).holding(by_hand).with(AccessRole::Phrase);
        let faults = own.bad_files.iter().map(|fault| alert(fault.to_string()).with(wrap()));
        plaque(row(
            14.0,
            [symbol(Symbol::Anvil, 40.0, Colour::Gold), column(6.0, [how]).holding(faults).grow()],
        ))
    }
}
