//! The names that message ids are made of. Renaming a case in the code must not change them.

use solitaire_core::{
    coach::{MovedCards, MovedKind, Outlook, Reason, Rewind},
    review::LossKind,
    *,
};

fn ids<T: Into<&'static str>>(cases: impl IntoIterator<Item = T>) -> String {
    cases.into_iter().map(Into::into).collect::<Vec<_>>().join(" ")
}

#[test]
fn rules_and_modes_keep_their_names() {
    assert_eq!(
        ids([Variant::KLONDIKE, Variant::FREECELL, Variant::SPIDER]),
        "klondike freecell spider"
    );
    assert_eq!(ids([DrawMode::One, DrawMode::Three]), "one three");
    assert_eq!(ids([Scoring::Standard, Scoring::Vegas, Scoring::None]), "standard vegas none");
    assert_eq!(ids(Difficulty::ALL), "easy medium hard expert");
    let modes = ModeKind::RECORDED.into_iter().chain([ModeKind::Practice]);
    assert_eq!(ids(modes), "classic daily zen timeattack challenge practice");
}

#[test]
fn looks_keep_their_names() {
    assert_eq!(ids(DeckStyle::ALL), "classic dark fourcolour largeindex");
    assert_eq!(
        ids(CardBack::ALL),
        "lattice rosette waves foundry stars sunburst hive koi aurora peacock cathedral moth phoenix"
    );
    assert_eq!(
        ids(TableStyle::ALL),
        "felt midnight slate claret walnut leather lagoon damask marble nebula"
    );
    assert_eq!([ids([CardBack::Own]), ids([TableStyle::Own])], ["own", "own"]);
    assert_eq!(
        ids(Celebration::ALL),
        "surprise cascade wheel fireworks heart wave fountain spiral rain"
    );
}

#[test]
fn goals_and_achievements_keep_their_names() {
    use GoalKind::*;
    assert_eq!(
        ids([Games, Wins, DrawOneWins, DrawThreeWins, NoUndoWins, UnaidedWins, FastWins]),
        "games wins drawonewins drawthreewins noundowins unaidedwins fastwins"
    );
    for achievement in Achievement::ALL {
        assert_eq!(ids([achievement]), achievement.id().replace('_', ""));
    }
}

#[test]
fn verdicts_keep_their_names() {
    let outlooks = [Outlook::Winnable, Outlook::Unwinnable, Outlook::Unknown];
    assert_eq!(ids(outlooks), "winnable unwinnable unknown");
    let rewinds = [Rewind::Undo(1), Rewind::NeverWinnable, Rewind::Unknown];
    assert_eq!(ids(rewinds), "undo neverwinnable unknown");
}

#[test]
fn reasons_keep_their_names() {
    use Reason::*;
    let [card, ..] = Card::ALL;
    let cards = MovedCards { head: card, kind: MovedKind::Card };
    assert_eq!(
        ids([TurnsCard, TurnsDeepest, SafeToGoUp, LetsGoUp(card), BuildsFoundation]),
        "turnscard turnsdeepest safetogoup letsgoup buildsfoundation"
    );
    assert_eq!(
        ids([FreesColumnFor(cards), FreesColumn, Uncovers(card), MakesPlaceFor(cards)]),
        "freescolumnfor freescolumn uncovers makesplacefor"
    );
    assert_eq!(
        ids([PreparesTurn(cards), BringsWithinReach(card), StartsColumn, BuildsColumn]),
        "preparesturn bringswithinreach startscolumn buildscolumn"
    );
    assert_eq!(
        ids([TakesBackFor(cards), TakesBack, DrawsToward(card), RecyclesToward(card), DrawsUnseen]),
        "takesbackfor takesback drawstoward recyclestoward drawsunseen"
    );
    assert_eq!(
        ids([EmptiesColumn, StepsTowardTurn(cards), LeavesRoomFor(cards), WaitsWith(cards)]),
        "emptiescolumn stepstowardturn leavesroomfor waitswith"
    );
}

#[test]
fn kinds_of_loss_keep_their_names() {
    use LossKind::*;
    let kinds = [Foreseeable, BadLuck, NeverWinnable, StillWinnable, Undecided];
    assert_eq!(ids(kinds), "foreseeable badluck neverwinnable stillwinnable undecided");
    for kind in kinds {
        assert_eq!(serde_json::to_value(kind).unwrap(), ids([kind]));
    }
}

#[test]
fn refusals_keep_their_names() {
    use MoveError::*;
    let [card, onto, ..] = Card::ALL;
    assert_eq!(
        ids([GameWon, NothingToDraw, NoPassesLeft, NothingToMove, WrongCount, WrongTarget]),
        "gamewon nothingtodraw nopassesleft nothingtomove wrongcount wrongtarget"
    );
    assert_eq!(
        ids([NeedsKing, DoesNotFit { build: Build::AnySuit, card, onto }, NotNext(card), Covered]),
        "needsking doesnotfit notnext covered"
    );
    assert_eq!(
        ids([NotANeighbour { card, onto }, NotAPair { card, other: onto }, NeedsPartner(card)]),
        "notaneighbour notapair needspartner"
    );
    assert_eq!(
        ids([CellTaken, RunTooLong { count: 2, most: 1 }, NeedlessCount, NoStock, StockEmpty]),
        "celltaken runtoolong needlesscount nostock stockempty"
    );
    assert_eq!(
        ids([EmptyColumn, NothingToUndo, NothingToRedo, TooManyMoves]),
        "emptycolumn nothingtoundo nothingtoredo toomanymoves"
    );
}

#[test]
fn the_errors_of_shared_lines_keep_their_names() {
    use ShareError::*;
    assert_eq!(
        ids([Empty, TooLong, TooManyMoves, NotAGame, NewerVersion, StrayCharacter('!')]),
        "empty toolong toomanymoves notagame newerversion straycharacter"
    );
    assert_eq!(
        ids([CutOff, Damaged, BadDeal, BadRules, IllegalMove(1)]),
        "cutoff damaged baddeal badrules illegalmove"
    );
}
