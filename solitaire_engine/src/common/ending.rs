//! The arch in which a win, a Vegas hand, a run of time attack and a dead end are told.

use bevy::prelude::*;

use solitaire_core::session::Game;

use crate::contract::{AccuracyResource, Par, ParResource};
use crate::kit::{
    art::Picture,
    layout::Layout,
    text::Strings,
    theme::{BackgroundPaint, BorderPaint, Colour},
    ui::{
        AccessRole, Element, SCREEN_MARGIN, column, large_digits, large_figure, note,
        picture_of_width, plaque, styled, wrapping,
    },
};

/// The widest that the arch is.
const WIDTH: f32 = 500.0;

/// The width of the arch in this window.
pub fn arch_width(layout: &Layout) -> f32 {
    WIDTH.min(layout.interface_width() - 2.0 * SCREEN_MARGIN).floor()
}

/// An arch with `emblem`, a headline and a line about the game, and then `parts`. A low window
/// has room only for a plain panel.
pub fn arch(
    emblem: Element,
    headline: String,
    about: String,
    parts: Vec<Element>,
    layout: &Layout,
) -> Element {
    let width = arch_width(layout);
    if layout.is_low() {
        let words =
            [styled(headline, 26.0, 750, Colour::Gold).with(AccessRole::Decoration), note(about)];
        let lead = column(0.0, words.map(|it| it.with(TextLayout::justify(Justify::Center))));
        return plaque(column(6.0, [lead]).holding(parts)).style(move |node| {
            (node.width, node.align_self) = (px(width), AlignSelf::Center);
            node.padding = UiRect::axes(px(14), px(6));
        });
    }
    let top = picture_of_width(Picture::WinArch, width).placed_at(Vec2::ZERO);
    // It overlaps the top by a pixel, so that no seam shows at any scale.
    let below = Node { width: px(width), bottom: px(0), ..default() };
    let below =
        Element::new((below, BackgroundPaint(Colour::Panel), BorderPaint(Colour::Hairline)))
            .placed_at(Vec2::Y * ((width / 2.0).round() - 1.0))
            .style(|node| {
                (node.border, node.border_radius) =
                    (UiRect::new(px(3), px(3), px(0), px(3)), BorderRadius::bottom(px(14)));
            });
    let is_short = headline.chars().count() as f32 * 34.0 < width;
    let centred = || TextLayout::justify(Justify::Center);
    let headline = styled(headline, if is_short { 48.0 } else { 28.0 }, 750, Colour::Gold);
    let words = [
        headline.with((centred(), AccessRole::Decoration)),
        styled(about, 15.0, 400, Colour::Muted).with(centred()),
    ];
    let lead = column(0.0, [emblem.style(|node| node.margin.bottom = px(4))])
        .holding(words)
        .centred()
        .style(move |node| node.padding = UiRect::horizontal(px(width / 14.0)));
    column(12.0, [top, below, lead]).holding(parts).style(move |node| {
        (node.width, node.min_height, node.align_self) =
            (px(width), px(0.72 * width), AlignSelf::Center);
        node.justify_content = JustifyContent::SpaceBetween;
        node.padding = UiRect::new(px(width / 16.0), px(width / 16.0), px(width / 13.0), px(20));
    })
}

/// Large figures side by side.
pub fn figure_row(figures: impl IntoIterator<Item = Element>) -> Element {
    wrapping(18.0, figures).style(|node| {
        (node.justify_content, node.align_items) = (JustifyContent::SpaceEvenly, AlignItems::End)
    })
}

/// What the solver makes of the deal of `game`: its par if that was won, and its best score.
pub fn solver_figures(game: &Game, pars: Option<&ParResource>, strings: &Strings) -> Vec<Element> {
    let par = match pars.map(|pars| pars.of(&game.state)).filter(|_| game.is_won()) {
        Some(Par::Moves(par)) => Some(par.to_string()),
        Some(Par::Searching) => Some("…".into()),
        _ => None,
    };
    let best = pars.and_then(|pars| pars.best_score(&game.state)).filter(|_| game.has_score());
    let figures = [("figure-par", par), ("figure-best-score", best.map(|it| strings.number(it)))];
    let figure = |(id, value): (&str, Option<String>)| {
        Some(large_figure(strings.get(id), large_digits(value?, Colour::Text)))
    };
    figures.into_iter().filter_map(figure).collect()
}

/// The accuracy of the game that has ended. Its place is kept while it is worked out.
pub fn accuracy_figure(accuracy: Option<&AccuracyResource>, strings: &Strings) -> Option<Element> {
    let share = accuracy?.0.map_or_else(|| "…".into(), |it| strings.percent(it));
    Some(large_figure(strings.get("figure-accuracy"), large_digits(share, Colour::Text)))
}
