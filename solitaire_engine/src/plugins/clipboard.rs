//! The desktop's clipboard. It is read on a thread, as the program that owns it may hang.

use std::time::Duration;

use bevy::{clipboard::Clipboard, prelude::*};
use solitaire_data::ThreadJob;

use crate::{
    contract::{
        CopyTextRequestEvent, Frame, PasteRequestEvent, PasteTarget, PastedEvent, ThreadsResource,
        ToastKind, Waker,
    },
    kit::{background::BackgroundWork, text::Strings},
};

/// Nearly every answer comes this soon. Waiting for it keeps a paste ahead of the keys after it.
const USUAL_WAIT: Duration = Duration::from_millis(50);
/// A later answer is dropped, as the player has moved on.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// Copies and pastes text.
#[derive(Default)]
pub struct ClipboardPlugin;

/// While this resource exists, it stands in for the desktop's clipboard, which a test must not touch.
#[derive(Resource, Default)]
pub struct PrivateClipboard(pub String);

/// A paste whose text has yet to come.
#[derive(Resource)]
struct SlowPaste {
    target: PasteTarget,
    reading: BackgroundWork<String>,
    deadline: Duration,
}

impl Plugin for ClipboardPlugin {
    fn build(&self, app: &mut App) {
        app.add_observer(copy).add_observer(paste).add_systems(
            Update,
            finish_slow_paste.in_set(Frame::Poll).run_if(resource_exists::<SlowPaste>),
        );
    }
}

fn copy(
    request: On<CopyTextRequestEvent>,
    mut desktop: ResMut<Clipboard>,
    private: Option<ResMut<PrivateClipboard>>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    let copied = match private {
        Some(mut private) => {
            private.0.clone_from(&request.0);
            Ok(())
        }
        None => desktop.set_text(request.0.as_str()),
    };
    commands.trigger(match copied {
        Ok(()) => ToastKind::Remark.toast(strings.get("share-copied")),
        Err(_) => ToastKind::Warning.toast(strings.get("share-no-clipboard")),
    });
}

fn paste(
    request: On<PasteRequestEvent>,
    private: Option<Res<PrivateClipboard>>,
    threads: Res<ThreadsResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let target = request.0;
    if let Some(private) = private {
        return commands.trigger(PastedEvent { target, text: private.0.clone() });
    }
    let read = |report: &dyn Fn(String), _: &dyn Fn() -> bool| {
        let text = Clipboard::default().fetch_text().poll_result();
        report(text.and_then(Result::ok).unwrap_or_default());
    };
    let mut reading = BackgroundWork::start(ThreadJob::Clipboard, &threads, waker.clone(), read);
    commands.remove_resource::<SlowPaste>();
    match reading.next_within(USUAL_WAIT) {
        Some(text) => commands.trigger(PastedEvent { target, text }),
        None => {
            let deadline = time.elapsed() + LONGEST_WAIT;
            commands.insert_resource(SlowPaste { target, reading, deadline });
            waker.wake();
        }
    }
}

fn finish_slow_paste(
    mut paste: ResMut<SlowPaste>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    match (paste.reading.latest(), paste.deadline.checked_sub(time.elapsed())) {
        (Some(text), _) => commands.trigger(PastedEvent { target: paste.target, text }),
        (None, Some(left)) => return waker.wake_in(left),
        (None, None) => {
            commands.trigger(ToastKind::Warning.toast(strings.get("clipboard-no-answer")));
        }
    }
    commands.remove_resource::<SlowPaste>();
}
