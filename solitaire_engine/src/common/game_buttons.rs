//! Buttons that put another game on the table.

use solitaire_core::{
    GameMode,
    session::{Session, SwitchRequest},
};

use crate::{
    common::words::Words,
    contract::{Action, GameStateResource, SwitchRequestEvent},
    kit::{
        art::Symbol,
        ui::{ControlAction, ControlStyle, Element},
    },
};

impl Words<'_> {
    /// A button that closes every screen and puts another game on the table.
    pub fn switch_button(&self, look: ControlStyle, id: &str, request: SwitchRequest) -> Element {
        let icon = match request {
            SwitchRequest::Restart => Symbol::Restart,
            SwitchRequest::Next | SwitchRequest::Deal(..) => Symbol::New,
            _ => Symbol::Play,
        };
        self.leaving_button(look, id, icon, ControlAction::send(SwitchRequestEvent(request)))
    }

    /// The button for [`Action::NewGame`], named for what it will do.
    pub fn next_game_button(&self, look: ControlStyle, table: &GameStateResource) -> Element {
        let id = match table.game().mode {
            _ if table.next_resumes_classic() => "back-to-classic",
            GameMode::Challenge { rung } if table.game().is_won() && rung.next().is_some() => {
                "challenge-next"
            }
            _ => "action-newgame",
        };
        self.action_button(look, id, Action::NewGame)
    }

    /// During practice, the button that leads back to the player's own game.
    pub fn leave_practice_button(&self, session: &Session) -> Option<Element> {
        let resume = SwitchRequest::Resume(session.game_before_practice()?.id);
        Some(self.switch_button(ControlStyle::Plain, "practice-leave", resume))
    }
}
