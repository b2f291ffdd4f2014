//! What a session is asked, what it is told about the player, and what it answers.

use std::time::Duration;

use chrono::{DateTime, FixedOffset, NaiveDate};
use uuid::Uuid;

use super::{EndedGame, Game, PlayOptions, state::Session};
use crate::{
    cards::DealNumber,
    modes::{Difficulty, GameMode, ModeKind, Rung, TimeAttackRun},
    rules::{Move, MoveEffects, MoveError, PileType, Position, Rules, Variant},
    share::SharedGame,
};

/// Something to be done to a [`Session`].
#[derive(Clone, Debug)]
pub enum Request {
    /// Move cards.
    Play(CardRequest),
    /// The coach helps.
    Help(HelpRequest),
    /// Put another game on the table.
    Switch(SwitchRequest),
    /// The player has spent this long at the table.
    PassTime(Duration),
    /// Play the rest of a game that is certain to be won, if the player wants that done.
    AutoFinish,
    /// Take in the games of a save that could not be read until now.
    Recover(Box<Session>),
    /// Bring a game up to date with this unfinished copy from another device, or take the copy in,
    /// if that loses nothing. It replaces no other game on the table but an untouched deal.
    Follow(Box<Game>),
    /// Drop the game that ended as this copy on another device, unless it has gone on here. It is not
    /// reported as ended. If it is on the table, the next game takes its place.
    FollowEnding(Box<Game>),
    /// The coach has helped on another device with the deal of the game that has this id.
    FollowHelp(Uuid),
    /// Go on with the game here, and not with this one from another device. Another copy of the same
    /// game is overruled, and a different game waits, even behind an untouched deal.
    KeepOwn(Box<Game>),
    /// Stop keeping this game, which has been won on another device. The table stays as it is.
    ForgetWon(Uuid),
}

/// The player moves cards.
#[derive(Clone, Copy, Debug)]
pub enum CardRequest {
    /// Move cards from one pile to another. Any foundation stands for the card's own.
    Move {
        /// The source.
        from: PileType,
        /// The target.
        to: PileType,
        /// How many cards, from the top of the source.
        count: usize,
    },
    /// Draw from the stock, or recycle the waste when the stock is empty.
    Draw,
    /// Take back a move or, in an untouched deal, bring back the game that it replaced.
    Undo,
    /// Make the last undone move again.
    Redo,
    /// Send up every card that is safe.
    SendUp,
}

/// The coach helps, and the game's record is to say so.
#[derive(Clone, Copy, Debug)]
pub enum HelpRequest {
    /// It gives a hint.
    Hint,
    /// It says whether the game can be won, or could have been.
    Verdict,
    /// It takes back this many moves, to the last position that can be won.
    Rewind(usize),
    /// It reviews a game of this deal.
    Review(Variant, DealNumber),
    /// It is about to play the game out, which is then no win.
    PlayOut,
    /// It makes this move of its line.
    Move(Move),
}

/// Another game comes to the table. Only a new deal in a game's own mode gives that game up.
#[derive(Clone, Debug)]
pub enum SwitchRequest {
    /// Deal again in the mode on the table or, where it has no other deal, go to Classic. After a
    /// finished game, one that another device began in that mode comes first.
    Next,
    /// Deal the game on the table again.
    Restart,
    /// Go to a mode of a variant, and resume its game if one waits.
    GoTo(Variant, ModeChoice),
    /// Deal a new game in a mode of a variant.
    Deal(Variant, ModeChoice),
    /// Deal a particular game.
    DealNumbered {
        /// The deal.
        deal: DealNumber,
        /// Its rules.
        rules: Rules,
        /// What it is played as.
        mode: GameMode,
    },
    /// Practise a game from after this many of its moves.
    Practise(Box<SharedGame>, usize),
    /// Practise from a position that is no numbered deal, such as a pasted board.
    PractisePosition(Box<Position>),
    /// Resume the waiting game that has this id.
    Resume(Uuid),
    /// Bring back the game that the untouched deal on the table replaced.
    BringBack,
    /// Go on with a game from another device. It overrules a copy here, and other games wait.
    TakeOver(Box<Game>),
}

/// A mode as the player chooses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeChoice {
    /// Classic, with the player's rules and difficulty.
    Classic,
    /// The daily deal of this date.
    Daily(NaiveDate),
    /// Zen.
    Zen,
    /// Time attack. A new deal starts a new run.
    TimeAttack,
    /// The ladder. A new deal is of this rung.
    Challenge(Rung),
}

impl ModeChoice {
    /// Which mode it is.
    pub const fn kind(self) -> ModeKind {
        match self {
            Self::Classic => ModeKind::Classic,
            Self::Daily(_) => ModeKind::Daily,
            Self::Zen => ModeKind::Zen,
            Self::TimeAttack => ModeKind::TimeAttack,
            Self::Challenge(_) => ModeKind::Challenge,
        }
    }
}

/// The source of all that is random in a session.
pub trait Dealer {
    /// An id that no other game has.
    fn game_id(&mut self) -> Uuid;
    /// A new run of time attack.
    fn start_run(&mut self) -> TimeAttackRun;
    /// The grade of the deal that can be had now, where one of `wanted` is asked for. A dealer that
    /// has to search for graded deals may have another, or none.
    fn grade_at_hand(&mut self, wanted: Difficulty, _rules: Rules) -> Option<Difficulty> {
        Some(wanted)
    }
    /// The deal for a new game of `mode` under `rules`.
    fn deal(&mut self, mode: GameMode, rules: Rules) -> DealNumber;
}

/// What a request needs from outside the session.
pub struct Context<'a> {
    /// The time of day.
    pub now: DateTime<FixedOffset>,
    /// The player's settings.
    pub options: &'a PlayOptions,
    /// Where new games come from.
    pub dealer: &'a mut dyn Dealer,
}

/// Something that came of a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SessionEvent {
    /// A move was made or redone.
    Moved {
        /// The move.
        mv: Move,
        /// What happened by itself because of it.
        effects: MoveEffects,
    },
    /// One or more moves were taken back.
    Undone,
    /// The player has won the game on the table.
    Won {
        /// The final score.
        score: i32,
        /// The time played.
        seconds: u64,
    },
    /// The run of time attack on the table has just used up its time.
    TimeUp,
    /// A game is to be recorded. If it was given up, it may come back and end again.
    Ended(Box<EndedGame>),
    /// A new game is on the table.
    Dealt,
    /// The deal on the table has been started again.
    Restarted,
    /// A game that was kept off the table is back on it.
    Resumed,
}

/// Why a request changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It is against the rules.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The game on the table is a challenge.
    #[error("a challenge has no undo and no hints")]
    InChallenge,
    /// Help with this deal would be help with a challenge that is under way.
    #[error("this deal is a challenge that is under way, and a challenge allows no help")]
    ChallengeWaits,
    /// The run of time attack has no time left.
    #[error("time is up")]
    TimeIsUp,
    /// The game that was asked for is not kept.
    #[error("that game is no longer waiting")]
    NoSuchGame,
}
