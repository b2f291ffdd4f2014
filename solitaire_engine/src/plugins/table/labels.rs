//! Small labels on the piles: what is left of the stock and the reserve, the suits that are finished, and the
//! columns' keys or numbers.

use bevy::prelude::*;
use solitaire_core::{Fan, OptionKey, PileName, PileType, TableView};

use crate::{
    common::words::Words,
    contract::{
        Action, CardRun, DragState, HintResource, ScreenStack, SelectionResource,
        ShownTableResource,
    },
    kit::{
        artwork::visible_if,
        layout::LayoutResource,
        placement::Placement,
        text::Strings,
        theme::{BackgroundPaint, Colour},
        ui::{AccessRole, row, styled},
    },
};

const HEIGHT: f32 = 18.0;
const TEXT_SIZE: f32 = 11.0;
/// Labels grow and shrink with the cards, and have their usual size on cards this wide.
const FULL_SIZE_CARD: f32 = 88.0;

/// A label, centred on its pile.
#[derive(Component, Clone, Copy)]
pub enum PileLabel {
    Cards,
    Passes,
    Suits,
    Reserve,
    Key(PileType),
}

pub fn spawn(
    old: Query<Entity, With<PileLabel>>,
    table: Res<ShownTableResource>,
    mut commands: Commands,
) {
    old.iter().for_each(|label| commands.entity(label).despawn());
    let keys = table.view.piles.iter().map(|pile| PileLabel::Key(pile.place.pile));
    for label in [PileLabel::Cards, PileLabel::Passes, PileLabel::Suits, PileLabel::Reserve]
        .into_iter()
        .chain(keys)
    {
        let (text_colour, background) = match label {
            PileLabel::Key(_) => (Colour::DarkText, Colour::Cursor),
            _ => (Colour::Text, Colour::Inset),
        };
        let pill = row(0.0, [styled("", TEXT_SIZE, 650, text_colour).with(TextLayout::no_wrap())]);
        let pill = pill.with(BackgroundPaint(background)).style(|node| {
            (node.height, node.flex_shrink) = (percent(100), 0.0);
            node.padding = UiRect::horizontal(px(6));
            node.border_radius = BorderRadius::MAX;
            node.justify_content = JustifyContent::Center;
        });
        commands.queue(row(0.0, [pill]).with((label, AccessRole::Decoration)).style(|node| {
            node.position_type = PositionType::Absolute;
            node.justify_content = JustifyContent::Center;
        }));
    }
}

pub fn show(
    mut labels: Query<(Entity, &PileLabel, &mut Node, &mut Visibility)>,
    children: Query<&Children>,
    mut texts: Query<(&mut Text, &mut TextFont)>,
    table: Res<ShownTableResource>,
    screens: Res<ScreenStack>,
    layout: Res<LayoutResource>,
    hand: Res<SelectionResource>,
    hint: Option<Res<HintResource>>,
    drag: Res<DragState>,
    words: Words,
) {
    let board = table.board();
    let placement = Placement { view: &table.view, layout: &layout };
    let stock = table.view.stock().map(|stock| CardRun { pile: stock.place.pile, count: 1 });
    let stock = stock.map(|top| placement.head(top)).unwrap_or_default();
    // Labels are drawn over every card, so they give way to those in the hand.
    let carried = drag.0.map(|drag| {
        let run = placement.run(drag.run);
        Rect::from_center_size(run.center() + drag.offset, run.size())
    });
    // In steps, since each size of text takes a texture of its own.
    let unit =
        ((layout.card.x / layout.ui_scale / FULL_SIZE_CARD).clamp(0.75, 1.25) * 4.0).round() / 4.0;
    let height = HEIGHT * unit;
    // Where cards have copies, the coach names their columns.
    let is_coached = screens.shows_replay() || hint.is_some_and(|hint| hint.0.is_some());
    let shows_numbers = is_coached && board.rules().has_copies();
    for (entity, &label, mut node, mut visibility) in &mut labels {
        let (top, bottom) = (stock.min.y / layout.ui_scale, stock.max.y / layout.ui_scale);
        let (wording, area, top) = match label {
            PileLabel::Cards => {
                // On a face-up card, it keeps to the edge.
                let is_face_up = table.view.stock().is_some_and(|it| !it.draws);
                let inset = if is_face_up { height / 2.0 } else { height + 9.0 * unit };
                (cards_left(&table.view, &words), stock, bottom - inset)
            }
            // The rank of a face-up card must stay in sight, and a single pass needs no count.
            PileLabel::Passes => {
                let counts = table.view.stock().is_some_and(|it| it.draws)
                    && board.rules().choice(OptionKey::Passes).is_some();
                (words.passes_left(board).filter(|_| counts), stock, top + 11.0 * unit)
            }
            PileLabel::Suits => {
                let first =
                    table.view.piles.iter().find(|it| it.place.name == PileName::Completed(1));
                let outline = first.map(|it| layout.bottom_card(it.place)).unwrap_or_default();
                let count =
                    table.view.suits_finished().map(|(done, all)| format!("{done} / {all}"));
                (count, outline, outline.min.y / layout.ui_scale - height - 6.0 * unit)
            }
            PileLabel::Reserve => {
                let (outline, count) = (
                    placement.outline(PileType::Reserve),
                    table.view.pile(PileType::Reserve).map_or(0, |it| it.cards.len()),
                );
                let wording =
                    (count > 0).then(|| format!("{} {count}", words.pile(PileName::Reserve)));
                (wording, outline, outline.max.y / layout.ui_scale - height / 2.0)
            }
            PileLabel::Key(pile) => {
                let outline = placement.outline(pile);
                let key = table.view.pile(pile).and_then(|pile| match pile.place.name {
                    _ if hand.typing && screens.takes_moves() => pile
                        .key
                        .filter(|_| pile.is_in_play())
                        .map(|key| words.key(Action::naming(key))),
                    PileName::Column(number) => shows_numbers.then(|| number.to_string()),
                    _ => None,
                });
                let above = outline.min.y / layout.ui_scale - height + 2.0 * unit;
                (key, outline, above.max(layout.bar_height() / layout.ui_scale))
            }
        };
        let middle = Vec2::new(area.center().x, (top + height / 2.0) * layout.ui_scale);
        let covered = carried.is_some_and(|run| run.inflate(height).contains(middle));
        let shows = wording.is_some() && !covered && !screens.hides_cards() && !board.is_won();
        visibility.set_if_neq(visible_if(shows));
        let (left, width) = (px(area.min.x / layout.ui_scale), px(area.width() / layout.ui_scale));
        node.set_if_neq(Node { left, top: px(top), width, height: px(height), ..node.clone() });
        if let Some((mut text, font)) =
            texts.iter_many_mut(children.iter_descendants(entity)).fetch_next()
        {
            font.map_unchanged(|font| &mut font.font_size).set_if_neq((TEXT_SIZE * unit).into());
            text.set_if_neq(Text(wording.unwrap_or_default()));
        }
    }
}

/// How many cards or deals the stock holds, unless it is empty.
fn cards_left(view: &TableView, strings: &Strings) -> Option<String> {
    let stock = view.stock().filter(|stock| !stock.cards.is_empty())?;
    Some(match stock.place.fan {
        Fan::Deals { cards_per_deal } => strings
            .with("deals-left", [("count", stock.cards.len().div_ceil(cards_per_deal).into())]),
        _ => stock.cards.len().to_string(),
    })
}
