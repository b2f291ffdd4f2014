//! The headline games, each under its arch, with its rules and the way into it.

use bevy::prelude::*;
use solitaire_core::{
    Difficulty, ModeKind, Variant,
    session::{ModeChoice, Session},
};
use solitaire_data::Settings;

use super::deal_number::AskFor;
use crate::{
    common::{
        rule_choices::{grades, option_choice, set_difficulty},
        waiting::{new_button, play_button, start_style},
        words::Words,
    },
    kit::{
        art::{Picture, Subject, Symbol},
        layout::Layout,
        text::message_id,
        theme::{BorderPaint, Colour},
        ui::{
            AccessLabel, AccessRole, ControlAction, ControlStyle, Element, SCREEN_MARGIN, column,
            control, note, picture_of_width, row, sheet, stepper, styled, symbol, title,
        },
    },
};

/// The narrowest and the widest that a game's arch is.
const ARCH_WIDTHS: (f32, f32) = (224.0, 376.0);
/// The height of all that the screen has besides the arches, in a low and in a tall window.
const OTHER_HEIGHT: (f32, f32) = (400.0, 452.0);

/// How the three games lie in one window.
#[derive(Clone, Copy)]
pub struct Shelf {
    /// The width of each arch, unless the window is too narrow for three side by side.
    arch: Option<f32>,
    gap: f32,
    room: f32,
}

impl Shelf {
    pub fn fitting(layout: &Layout) -> Self {
        let (room, height) =
            (layout.interface_width() - 2.0 * SCREEN_MARGIN, layout.interface_height());
        let gap = if room > 1000.0 { 24.0 } else { 12.0 };
        let others = if height < 720.0 || room < 1000.0 { OTHER_HEIGHT.0 } else { OTHER_HEIGHT.1 };
        let aspect = Picture::Niche(Subject::Game(Variant::default())).aspect();
        let (by_width, by_height) = ((room - 2.0 * gap) / 3.0, (height - others) / aspect);
        let arch = by_width.min(by_height.clamp(ARCH_WIDTHS.0 + 26.0, ARCH_WIDTHS.1)).floor();
        Self { arch: (arch >= ARCH_WIDTHS.0).then_some(arch), gap, room }
    }

    pub fn width(self) -> f32 {
        self.arch.map_or(self.room, |arch| 3.0 * arch + 2.0 * self.gap)
    }

    pub fn build(self, session: &Session, settings: &Settings, words: &Words) -> Element {
        let games = Variant::HEADLINERS.map(|variant| self.game(variant, session, settings, words));
        match self.arch {
            Some(_) => row(self.gap, games).style(|node| node.align_items = AlignItems::Stretch),
            None => column(10.0, games),
        }
    }

    fn game(
        self,
        variant: Variant,
        session: &Session,
        settings: &Settings,
        words: &Words,
    ) -> Element {
        let id = message_id("variant", variant);
        let has_room = self.arch.is_none_or(|arch| arch > 330.0);
        // The choices below are for the next deal, which may not be like the game that waits.
        let waiting = session.under_way_in(variant, ModeChoice::Classic).map(|game| game.rules());
        let waiting = waiting.filter(|&rules| rules != settings.options_for(variant).dealt_rules());
        let waiting = waiting.and_then(|rules| words.options(rules));
        let about = match waiting {
            Some(options) => Some(words.with("game-waiting", [("game", options.into())])),
            None => words.explanation(&id).filter(|_| has_room),
        };
        let about = about.map(|it| note(it).with(TextLayout::justify(Justify::Right)).grow());
        let name =
            row(8.0, [title(words.variant(variant)).with(AccessRole::Heading)]).holding(about);
        let look =
            start_style(variant == session.table().variant() && !resumes_another_mode(session));
        let play = play_button(look, variant, ModeChoice::Classic, session, words).grow();
        let buttons =
            row(6.0, [play]).holding(new_button(variant, ModeChoice::Classic, session, words));
        let choices = [option(variant, settings, words), difficulty(variant, settings, words)];
        let controls = column(6.0, [name])
            .holding(choices)
            .holding([buttons.style(|node| node.margin.top = auto())]);
        let Some(width) = self.arch else {
            return sheet(row(
                12.0,
                [picture_of_width(Picture::SmallNiche(variant), 84.0), controls.grow()],
            ));
        };
        let arch = Picture::Niche(Subject::Game(variant));
        // The sheet's clear edge lies outside the arch's, and under its foot.
        let margin = UiRect::new(px(-1), px(-1), px((width * arch.aspect()).round() - 1.0), px(0));
        let controls = sheet(controls).style(move |node| {
            (node.flex_grow, node.margin) = (1.0, margin);
            (node.padding, node.border_radius) =
                (UiRect::new(px(12), px(12), px(6), px(12)), BorderRadius::bottom(px(14)));
        });
        // Out of the flow, or the layout would keep the height that the text has when narrowest.
        let arch = picture_of_width(arch, width).placed_at(Vec2::ZERO);
        column(0.0, [arch, controls]).style(move |node| node.width = px(width))
    }
}

/// Whether the game on the table goes on, and no arch leads to it.
pub fn resumes_another_mode(session: &Session) -> bool {
    let game = session.table();
    game.is_playable() && !(game.mode.kind() == ModeKind::Classic && game.variant().is_headliner())
}

/// The game's first option, which is what its players choose most often. A game that has none is
/// known by its deals' numbers instead.
fn option(variant: Variant, settings: &Settings, words: &Words) -> Element {
    if let Some(current) = settings.options_for(variant).rules.choices().next() {
        return option_choice(variant, current, |choice| words.choice(choice), words);
    }
    let label = styled(words.get("home-deal-number"), 14.0, 500, Colour::Text);
    let face = row(6.0, [symbol(Symbol::Number, 16.0, Colour::Text), label]).centred();
    control(ControlStyle::Plain, ControlAction::send(AskFor(variant)), face)
        .with(BorderPaint(Colour::Line))
        .style(|node| (node.min_height, node.border_radius) = (px(34), BorderRadius::all(px(17))))
}

fn difficulty(variant: Variant, settings: &Settings, words: &Words) -> Element {
    let chosen = settings.options_for(variant);
    if !Difficulty::applies_to(chosen.rules) {
        return row(0.0, words.options(chosen.dealt_rules()).map(note))
            .centred()
            .style(|node| node.min_height = px(34));
    }
    stepper(chosen.difficulty, grades("home-any-difficulty", words), set_difficulty(variant))
        .with(AccessLabel::name(words.get("rule-difficulty")))
}
