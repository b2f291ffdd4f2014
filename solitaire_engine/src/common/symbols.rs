//! The symbol that stands for each action and each screen.

use crate::{
    contract::{Action, Screen},
    kit::art::Symbol,
};

impl Action {
    /// The symbol on its button.
    pub fn symbol(self) -> Symbol {
        match self {
            Self::Undo => Symbol::Undo,
            Self::Redo => Symbol::Redo,
            Self::NewGame => Symbol::New,
            Self::Hint => Symbol::Hint,
            Self::Why => Symbol::Help,
            Self::Verdict => Symbol::Eye,
            Self::Copy => Symbol::Share,
            Self::Escape => Symbol::Home,
            Self::Quit => Symbol::Quit,
            Self::Toggle(screen) => screen.symbol(),
            _ => Symbol::Play,
        }
    }
}

impl Screen {
    /// The symbol on a button that opens it.
    pub fn symbol(self) -> Symbol {
        match self {
            Self::Home => Symbol::Home,
            Self::DealNumber => Symbol::Number,
            Self::GameOptions => Symbol::Settings,
            Self::Waiting | Self::GameOver => Symbol::Play,
            Self::More => Symbol::More,
            Self::Paused => Symbol::Pause,
            Self::Library | Self::GameSheet => Symbol::Games,
            Self::SaveGame => Symbol::Anvil,
            Self::OwnPicture => Symbol::Picture,
            Self::Help | Self::WhichCard | Self::GiveUp => Symbol::Help,
            Self::Won => Symbol::Crown,
            Self::Settings => Symbol::Settings,
            Self::Looks => Symbol::Looks,
            Self::Stats | Self::ResetStats | Self::History => Symbol::Stats,
            Self::Achievements => Symbol::Achievements,
            Self::Verdict => Symbol::Eye,
            Self::Sync | Self::Offer => Symbol::Sync,
            Self::ChangePassword => Symbol::Lock,
            Self::DeleteAccount | Self::RemovePlayer => Symbol::Person,
            Self::Devices => Symbol::Device,
            Self::DailyTable | Self::Players => Symbol::People,
            Self::RenamePlayer => Symbol::Rename,
            Self::Export => Symbol::Export,
            Self::Keys | Self::PressKey => Symbol::Keyboard,
            Self::Ladder => Symbol::Ladder,
            Self::TimeAttack | Self::TimeUp => Symbol::Clock,
            Self::Zen => Symbol::Zen,
            Self::Calendar => Symbol::Calendar,
            Self::Review | Self::Attempt => Symbol::Review,
            Self::Puzzles | Self::Puzzle => Symbol::Puzzle,
            Self::Share => Symbol::Share,
            Self::Trouble => Symbol::Offline,
            Self::SaveElsewhere => Symbol::Saved,
        }
    }
}
