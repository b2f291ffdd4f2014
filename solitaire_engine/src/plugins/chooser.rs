//! The system's own dialog for choosing a folder or a picture. It waits on a thread, so the game stays alive.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;
use solitaire_data::ThreadJob;

use crate::{
    contract::{
        BrowseFor, BrowseRequestEvent, FillFieldRequestEvent, Frame, ThreadsResource, ToastKind,
        Waker,
    },
    kit::{background::BackgroundWork, text::Strings},
};

/// Nobody cancels a dialog this soon, so an empty answer means that the desktop has none.
const SOONEST_CANCEL: Duration = Duration::from_millis(400);

/// Answers each `BrowseRequestEvent`.
#[derive(Default)]
pub struct ChooserPlugin;

#[derive(Resource)]
struct OpenDialog {
    field: &'static str,
    answer: BackgroundWork<Option<PathBuf>>,
    opened: Duration,
}

impl Plugin for ChooserPlugin {
    fn build(&self, app: &mut App) {
        app.add_observer(open).add_systems(
            Update,
            take_answer.in_set(Frame::Poll).run_if(resource_exists::<OpenDialog>),
        );
    }
}

fn open(
    request: On<BrowseRequestEvent>,
    already: Option<Res<OpenDialog>>,
    threads: Res<ThreadsResource>,
    strings: Res<Strings>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    if already.is_none() {
        let wanted = request.1;
        let title =
            strings.get(if wanted == BrowseFor::Folder { "browse-title" } else { "picture-title" });
        let answer =
            BackgroundWork::start(ThreadJob::Chooser, &threads, waker.clone(), move |send, _| {
                let dialog = rfd::FileDialog::new().set_title(title);
                send(match wanted {
                    BrowseFor::Folder => dialog.pick_folder(),
                    BrowseFor::Picture => dialog
                        .add_filter("PNG, JPEG", &["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"])
                        .pick_file(),
                });
            });
        commands.insert_resource(OpenDialog { field: request.0, answer, opened: time.elapsed() });
    }
}

fn take_answer(
    mut dialog: ResMut<OpenDialog>,
    strings: Res<Strings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    let Some(answer) = dialog.answer.latest() else { return };
    commands.remove_resource::<OpenDialog>();
    if let Some(path) = answer {
        let text = path.display().to_string();
        commands.trigger(FillFieldRequestEvent { id: dialog.field, text });
    } else if time.elapsed() < dialog.opened + SOONEST_CANCEL {
        commands.trigger(ToastKind::Warning.toast(strings.get("browse-none")));
    }
}
