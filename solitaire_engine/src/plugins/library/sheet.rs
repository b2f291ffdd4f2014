//! The picked game's rules in short, its figures, its house rules and the way into it.

use bevy::{ecs::system::SystemParam, prelude::*};
use solitaire_core::{
    Difficulty, HouseRule,
    session::{ModeChoice, SwitchRequest},
};
use solitaire_data::Filter;

use super::{
    browsing::{Browse, Browsing},
    odds::SampledOdds,
};
use crate::{
    common::{
        rule_choices::{grades, set_difficulty},
        rule_texts::RuleText,
        waiting::play_button,
        words::Words,
    },
    contract::{
        ConfirmSwitchRequestEvent, DealNumberRequestEvent, GameStateResource, HelpRequestEvent,
        OwnGameRequestEvent, Screen, ScreenEvent, SettingsResource, StatsResource,
    },
    kit::{
        art::{Picture, Symbol},
        text::clock,
        theme::{Colour, TextPaint},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, WaitsForPictures,
            button, caption, choice, column, control, figure, inset, large_figure,
            picture_of_width, row, section, sheet, styled, symbol, wrapping,
        },
    },
};

/// The lowest interface in which the sheet leads with its picture.
const WITH_PICTURE: f32 = 780.0;

/// What the sheet is made from.
#[derive(SystemParam)]
pub struct GameSheet<'w> {
    browsing: Res<'w, Browsing>,
    odds: Res<'w, SampledOdds>,
    table: Res<'w, GameStateResource>,
    stats: Res<'w, StatsResource>,
    settings: Res<'w, SettingsResource>,
}

/// A small button, for a word or two.
fn chip(look: ControlStyle, icon: Symbol, label: String, action: ControlAction) -> Element {
    let face =
        [symbol(icon, 14.0, look.text_colour()), styled(label, 13.0, 500, look.text_colour())];
    control(look, action, row(5.0, face).centred()).style(|node| {
        (node.min_height, node.padding) = (px(28), UiRect::horizontal(px(9)));
        node.border_radius = BorderRadius::all(px(14));
    })
}

impl GameSheet<'_> {
    /// All of it, for a window of this `height`.
    pub fn beside_the_list(&self, width: f32, height: f32, words: &Words) -> Element {
        let (miniature, has_picture) =
            (Picture::Miniature(self.browsing.played), height >= WITH_PICTURE);
        let name = styled(words.variant(self.browsing.game), 26.0, 700, Colour::Text)
            .with((AccessRole::Heading, TextLayout::linebreak(LineBreak::WordOrCharacter)));
        let mut buttons = self.buttons(words);
        let play = buttons.pop();
        let others = buttons.into_iter().map(|button| button.style(|node| node.flex_grow = 1.0));
        let buttons = column(6.0, [wrapping(6.0, others)]).holding(play);
        let buttons = buttons.style(|node| node.margin.top = auto());
        let fixed = |part: Element| part.style(|node| node.flex_shrink = 0.0);
        // Where the words are long and the window is low, the rules give way. The help has them all.
        let rules = self
            .rules(words)
            .style(|node| (node.min_height, node.overflow) = (px(0), Overflow::clip_y()));
        let parts = column(8.0, [fixed(name), rules])
            .holding(self.choices(words).into_iter().chain([buttons]).map(fixed));
        let top = if has_picture { (width * miniature.aspect()).round() - 1.0 } else { 0.0 };
        let panel = sheet(parts).style(|node| {
            (node.flex_grow, node.min_height, node.margin.top) = (1.0, px(0), px(top));
            node.padding = UiRect::new(px(14), px(14), px(8), px(14));
            if has_picture {
                node.border_radius = BorderRadius::bottom(px(14));
            }
        });
        let picture = has_picture.then(|| picture_of_width(miniature, width).placed_at(Vec2::ZERO));
        column(0.0, [panel]).holding(picture).with(WaitsForPictures).style(|node| {
            (node.width, node.max_height) = (px(width), px(780));
        })
    }

    /// A line for each rule.
    pub fn rules(&self, words: &Words) -> Element {
        let rules = self.settings.options_for(self.browsing.played).dealt_rules();
        let lines = RuleText::all_of(rules).into_iter().map(|rule| {
            let line = [
                symbol(Symbol::Sparkle, 11.0, Colour::Gold),
                styled(words.get(&rule.id()), 14.0, 400, Colour::Text).grow(),
            ];
            row(7.0, line).style(|node| node.flex_shrink = 0.0)
        });
        column(2.0, lines).with(AccessRole::Phrase)
    }

    /// The figures, the house rules and the difficulty.
    pub fn choices(&self, words: &Words) -> Vec<Element> {
        let played = self.browsing.played;
        let stats = &self.stats.figures(Filter::all_of(played)).stats;
        let figures = [
            ("library-winnable", self.odds.in_words(played, words).unwrap_or_else(|| "…".into())),
            ("library-won", format!("{} / {}", stats.games_won, stats.games_played)),
            ("library-best", stats.fastest_win().map_or_else(|| "–".into(), clock)),
        ];
        let figures = figures
            .map(|(id, value)| large_figure(words.get(id), figure(value, 19.0, Colour::Text)));
        let figures = inset(row(6.0, figures)).style(|node| {
            (node.justify_content, node.padding) =
                (JustifyContent::SpaceEvenly, UiRect::vertical(px(5)));
        });
        let chosen = self.settings.options_for(played);
        let difficulty = Difficulty::applies_to(chosen.rules).then(|| {
            let (name, grades) = (words.get("rule-difficulty"), grades("difficulty-any", words));
            let grades = choice(chosen.difficulty, grades, set_difficulty(played));
            section(&name, [grades.with(AccessLabel::name(&name))])
                .style(|node| node.row_gap = px(4))
        });
        [figures, self.house_rules(words)].into_iter().chain(difficulty).collect()
    }

    fn house_rules(&self, words: &Words) -> Element {
        let Browsing { game, house_rules, asks_to_remove, .. } = &*self.browsing;
        let toggle = |rule: HouseRule| {
            let is_on = house_rules.contains(&rule);
            let (look, icon) = if is_on {
                (ControlStyle::Chosen, Symbol::Check)
            } else {
                (ControlStyle::Chip, Symbol::Plus)
            };
            chip(look, icon, words.house_rule(rule), ControlAction::send(Browse::Toggle(rule)))
                .with(AccessRole::Switch(is_on))
                .style(|node| node.flex_grow = 1.0)
        };
        let own_name = self.stats.own_games.name_of(*game);
        let action = match own_name.filter(|_| house_rules.is_empty()) {
            Some(name) if *asks_to_remove => {
                let remove = ControlAction::send(OwnGameRequestEvent::Remove(name.into()))
                    .and(ScreenEvent::Open(Screen::Library))
                    .and(Browse::Pick(default()));
                chip(ControlStyle::Danger, Symbol::Trash, words.get("own-remove-sure"), remove)
            }
            Some(_) => chip(
                ControlStyle::Bare,
                Symbol::Trash,
                words.get("player-remove"),
                ControlAction::send(Browse::AskToRemove),
            ),
            None => {
                let save = ControlAction::send(ScreenEvent::Open(Screen::SaveGame));
                chip(ControlStyle::Bare, Symbol::Anvil, words.get("own-save"), save)
            }
        };
        let title = caption(&words.get("library-house-rules"))
            .with((TextPaint(Colour::Gold), AccessRole::Heading));
        let header = wrapping(4.0, [title, action]).style(|node| {
            (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0));
        });
        column(3.0, [header, wrapping(5.0, game.house_rules().into_iter().map(toggle))])
    }

    /// The buttons, which end with the one that plays.
    pub fn buttons(&self, words: &Words) -> Vec<Element> {
        let game = (self.browsing.played, ModeChoice::Classic);
        let tool = |icon, id, action| button(ControlStyle::Plain, icon, words.get(id), action);
        let deal = self.table.session().under_way_in(game.0, game.1).map(|_| {
            let deal = ConfirmSwitchRequestEvent(SwitchRequest::Deal(game.0, game.1));
            tool(Symbol::New, "new-deal", ControlAction::send(deal))
        });
        let buttons = [
            deal,
            Some(tool(
                Symbol::Number,
                "by-number",
                ControlAction::send(DealNumberRequestEvent(game.0)),
            )),
            Some(tool(Symbol::Help, "help-rules", ControlAction::send(HelpRequestEvent(game.0)))),
            Some(
                play_button(ControlStyle::Primary, game, false, &self.table, words)
                    .style(|node| node.min_width = px(130)),
            ),
        ];
        buttons.into_iter().flatten().collect()
    }
}
