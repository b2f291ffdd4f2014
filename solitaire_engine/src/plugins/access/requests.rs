//! Carries out what a screen reader asks for.

use accesskit::ActionData;
use bevy::{a11y::ActionRequest, prelude::*};

use super::tree::{AccessTree, Target};
use crate::contract::{
    Action, ActionEvent, ApplyRequests, CursorRequestEvent, FocusRequestEvent, ScreenStack, Waker,
};

pub fn carry_out(
    mut requests: MessageReader<ActionRequest>,
    tree: Res<AccessTree>,
    screens: Res<ScreenStack>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    use accesskit::Action::{Click, Decrement, Focus, Increment, SetValue};
    for request in requests.read() {
        match (tree.target(request.target_node), request.action) {
            (Some(&Target::Cards(run)), Focus | Click)
                if screens.top().is_none() || screens.top_behaviour().takes_moves =>
            {
                commands.trigger(CursorRequestEvent(run));
                if request.action == Click {
                    commands.trigger(ActionEvent(Action::Confirm));
                }
            }
            (Some(Target::Control { stop, click, steps, set_level }), action) => {
                stop.iter().for_each(|&stop| commands.trigger(FocusRequestEvent(stop)));
                let act = match action {
                    Click => click.clone(),
                    Decrement => steps.clone().map(|[less, _]| less),
                    Increment => steps.clone().map(|[_, more]| more),
                    SetValue => set_level.as_ref().zip(level(request)).map(|(set, to)| set.0(to)),
                    _ => None,
                };
                act.into_iter().for_each(|act| commands.queue(act));
            }
            _ => continue,
        }
        commands.run_schedule(ApplyRequests);
        waker.wake();
    }
}

/// The level that a request sets a slider to. Some screen readers send it as text.
fn level(request: &ActionRequest) -> Option<f64> {
    let level = match request.data.as_ref()? {
        ActionData::NumericValue(level) => *level,
        ActionData::Value(text) => text.trim().trim_end_matches(['%', ' ']).parse().ok()?,
        _ => return None,
    };
    (!level.is_nan()).then(|| level.clamp(0.0, 100.0))
}
