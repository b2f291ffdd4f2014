//! What is announced: moves, turned cards, refusals, toasts and the win, briefly.

use bevy::prelude::*;
use solitaire_core::{Card, Move, PileName, PilePlace, Position};

use crate::{
    common::words::Words,
    contract::{
        AnnounceEvent, ApplyRequests, ButtonToastEvent, Frame, GameMutation, GameStateResource,
        Held, MoveRefusedEvent, NowhereToGoEvent, PuzzleEvent, SelectionResource,
        ShownTableResource, StateChangedEvent, ToastEvent,
    },
    kit::text::Strings,
};

/// More cards than this going up together are counted instead of named.
const NAMED_AT_MOST: usize = 4;

pub fn plugin(app: &mut App) {
    app.init_resource::<Narration>()
        .add_observer(note_change)
        .add_observer(|words: On<AnnounceEvent>, mut narration: ResMut<Narration>| {
            narration.pending.push(words.0.clone());
        })
        .add_observer(|toast: On<ToastEvent>, mut narration: ResMut<Narration>| {
            narration.pending.push(toast.text.clone());
        })
        .add_observer(
            |_: On<NowhereToGoEvent>, mut narration: ResMut<Narration>, strings: Res<Strings>| {
                narration.pending.push(strings.get("said-nowhere"));
            },
        )
        .add_observer(
            |toast: On<ButtonToastEvent>, mut narration: ResMut<Narration>, words: Words| {
                narration.pending.push(format!(
                    "{} {}: {}.",
                    toast.text,
                    toast.label,
                    words.key(toast.key)
                ));
            },
        )
        .add_observer(note_silent_refusal)
        .add_observer(note_move_in_a_puzzle)
        .add_systems(ApplyRequests, note_moves.after(GameMutation))
        .add_systems(Update, note_held_cards.in_set(Frame::Present))
        // With no screen reader, nothing else takes it.
        .add_systems(
            Last,
            (|mut narration: ResMut<Narration>| narration.pending.clear())
                .before(super::requests::carry_out),
        );
}

#[derive(Resource, Default)]
pub struct Narration {
    /// What this frame has to say.
    pub pending: Vec<String>,
    /// How many moves the last request made.
    moves: usize,
}

fn note_change(
    change: On<StateChangedEvent>,
    mut narration: ResMut<Narration>,
    table: Res<GameStateResource>,
    strings: Res<Strings>,
) {
    let sentence = match (*change, table.state().undone().last()) {
        (StateChangedEvent::Moved(_), _) => {
            narration.moves += 1;
            return;
        }
        (StateChangedEvent::Dealt | StateChangedEvent::Restarted, _)
            if table.game().number().is_none() =>
        {
            strings.get("pasted-board")
        }
        (StateChangedEvent::Dealt, _) => {
            strings.with("said-dealt", [("deal", table.game().deal.get().into())])
        }
        (StateChangedEvent::Restarted, _) => {
            strings.with("said-restarted", [("deal", table.game().deal.get().into())])
        }
        (StateChangedEvent::Undone, Some(&mv)) => {
            strings.with("said-undone", [("move", strings.move_to_make(table.board(), mv).into())])
        }
        _ => return,
    };
    narration.pending.push(sentence);
}

/// A refusal by pointer gets no toast, since the card is seen to glide back.
fn note_silent_refusal(
    refused: On<MoveRefusedEvent>,
    mut narration: ResMut<Narration>,
    strings: Res<Strings>,
) {
    narration.pending.push(strings.refusal(refused.0));
}

/// The table has yet to follow the move.
fn note_move_in_a_puzzle(
    event: On<PuzzleEvent>,
    mut narration: ResMut<Narration>,
    table: Res<ShownTableResource>,
    strings: Res<Strings>,
) {
    if let PuzzleEvent::Moved(mv) = *event
        && let Some(after) = table.board().after(&[mv])
    {
        narration.pending.extend(tell(table.board(), mv, &after, &strings));
    }
}

fn note_moves(
    mut narration: ResMut<Narration>,
    table: Res<GameStateResource>,
    strings: Res<Strings>,
) {
    let count = std::mem::take(&mut narration.moves).min(table.state().moves().len());
    if count == 0 {
        return;
    }
    let first = table.state().moves().len() - count;
    let positions: Vec<Position> =
        (first..=first + count).map(|at| table.state().position(at)).collect();
    let moves = positions.windows(2).zip(&table.state().moves()[first..]);
    let goes_up = |&(_, mv): &(_, &Move)| matches!(mv, Move::ToFoundation(_));
    let sent = moves.clone().filter(goes_up).count();
    for (pair, &mv) in moves.filter(|it| sent <= NAMED_AT_MOST || !goes_up(it)) {
        narration.pending.extend(tell(&pair[0], mv, &pair[1], &strings));
    }
    if sent > NAMED_AT_MOST {
        narration.pending.push(strings.with("said-sent-up", [("count", sent.into())]));
    }
    if table.game().is_won() {
        narration.pending.push(strings.get("won-title"));
    }
}

/// The move, and what it left behind.
fn tell(before: &Position, mv: Move, after: &Position, strings: &Strings) -> Vec<String> {
    let Ok((from, to, count)) = before.resolve(mv) else { return Vec::new() };
    let named = |name, card: Option<Card>| {
        (name, card.map(|card| strings.card(card)).unwrap_or_default().into())
    };
    let card = || named("card", before.pile(from).iter().nth_back(count - 1).copied());
    let (Some(target), onto) = (before.grid().place(to), before.top(to)) else { return Vec::new() };
    let moved = match target.name {
        PileName::Stock if mv == Move::Draw => strings.get("said-recycled"),
        PileName::Waste if mv == Move::Draw => {
            strings.with("said-drew", [named("card", after.top(to))])
        }
        _ if mv == Move::Draw => {
            let row = before.pile(from).iter().rev().take(count).map(|&card| strings.card(card));
            strings.with("said-dealt-row", [("cards", row.collect::<Vec<_>>().join(", ").into())])
        }
        _ if matches!(mv, Move::Pair(..)) => {
            strings.with("said-pair", [card(), named("other", onto)])
        }
        PileName::Cell(_) => strings.with("said-to-cell", [card()]),
        PileName::Column(number) => {
            let id = if onto.is_some() { "said-onto" } else { "said-to-empty" };
            strings.with(id, [card(), named("onto", onto), ("column", number.into())])
        }
        PileName::Foundation(_) => strings.with("said-up", [card()]),
        PileName::Removed => strings.with("said-removed", [card()]),
        _ => strings.with("said-played", [card()]),
    };
    let consequence = |place: &PilePlace| {
        let (pile, top) = (place.pile, after.top(place.pile));
        let is_uncovered = before.is_covered(pile) && !after.is_covered(pile);
        let is_turned =
            after.face_down(pile) < before.face_down(pile) && !after.movable(pile).is_empty();
        let says_top = |id| Some(strings.with(id, [named("card", top)]));
        match place.name {
            _ if is_uncovered && !is_turned => says_top("said-uncovered"),
            PileName::Stock if before.top(pile) != top && !after.movable(pile).is_empty() => {
                says_top("said-stock-shows")
            }
            _ if is_turned => says_top("said-turned"),
            _ if before.pile(pile) == after.pile(pile) => None,
            PileName::Column(number) if top.is_none() => {
                Some(strings.with("said-emptied", [("number", number.into())]))
            }
            // Only the reserve can have put a card in a column that lost all its own.
            PileName::Column(number) if pile == from && count == before.pile(pile).len() => {
                Some(strings.with("said-to-empty", [named("card", top), ("column", number.into())]))
            }
            PileName::Waste
                if top.is_some() && after.pile(pile).len() < before.pile(pile).len() =>
            {
                says_top("said-waste-shows")
            }
            PileName::Completed(count) => {
                let all = after.description().foundation_count();
                Some(
                    strings
                        .with("said-suit-finished", [("count", count.into()), ("all", all.into())]),
                )
            }
            _ => None,
        }
    };
    let consequences = after.grid().places.iter().filter_map(consequence);
    [moved].into_iter().chain(consequences).collect()
}

fn note_held_cards(
    mut narration: ResMut<Narration>,
    hand: Res<SelectionResource>,
    table: Res<ShownTableResource>,
    strings: Res<Strings>,
    mut known: Local<Option<Held>>,
) {
    // A typed move is over before its first half could be said.
    if std::mem::replace(&mut *known, hand.held) != hand.held
        && !hand.typing
        && let Some(Held::Run(run)) = hand.held
        && let Some(&card) = table.board().pile(run.pile).iter().rev().take(run.count).next_back()
    {
        narration.pending.push(strings.with("said-holding", [("card", strings.card(card).into())]));
    }
}
