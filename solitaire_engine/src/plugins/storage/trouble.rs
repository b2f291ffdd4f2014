//! The sign that stays while something is unsaved or has stopped, and the screen that it leads to.
//! Quitting with something unsaved leads there too.

use bevy::prelude::*;
use solitaire_data::{SaveFailure, StoppedThread, ThreadJob};

use super::{
    notices::failure_in_words,
    store::{CLOSING_TIME, StoreResource},
};
use crate::{
    common::words::Words,
    contract::{
        EndCelebrationEvent, Frame, FrameEnd, QuitRequest, Screen, ScreenBehaviour, ScreenEvent,
        ScreenStack, ThreadsResource, Waker,
    },
    kit::{
        art::Symbol,
        text::Strings,
        theme::{BackgroundPaint, BorderPaint, Colour},
        ui::{
            AccessRole, AddScreen, BUTTON_HEIGHT, ControlAction, ControlStyle, Element, OverCards,
            Page, PageStyle, alert, button, clickable, column, note, row, styled, text,
        },
    },
};

pub fn plugin(app: &mut App) {
    let sign_is_outdated = resource_changed::<Trouble>.or_eager(resource_changed::<Strings>);
    app.init_resource::<Trouble>()
        .init_resource::<QuitsRefused>()
        .add_screen(Screen::Trouble, ScreenBehaviour::PAUSING, page)
        .add_observer(|_: On<TryToQuit>, mut quit: MessageWriter<QuitRequest>| {
            _ = quit.write(QuitRequest)
        })
        .add_observer(|_: On<QuitAnyway>, mut exit: MessageWriter<AppExit>| {
            _ = exit.write(AppExit::Success)
        })
        .add_systems(Update, show_sign.in_set(Frame::Place).run_if(sign_is_outdated))
        .add_systems(Last, quit_or_ask.in_set(FrameEnd::Quitting));
}

#[derive(Resource, Default, PartialEq)]
pub struct Trouble {
    failure: Option<SaveFailure>,
    /// The threads that have stopped, apart from those that `failure` speaks for.
    stopped: Vec<StoppedThread>,
}

/// How often the player has tried to quit since the screen opened.
#[derive(Resource, Default)]
pub struct QuitsRefused(u32);

#[derive(Component)]
struct Sign;

#[derive(Event, Clone)]
struct TryToQuit;

/// End the program, whatever is unsaved.
#[derive(Event, Clone)]
pub struct QuitAnyway;

pub fn follow(
    store: Res<StoreResource>,
    threads: Res<ThreadsResource>,
    screens: Res<ScreenStack>,
    mut trouble: ResMut<Trouble>,
    mut refused: ResMut<QuitsRefused>,
) {
    // After a change of player, the store has a list of its own.
    let mut stopped = threads.stopped();
    stopped
        .extend(store.threads().stopped().into_iter().filter(|it| !threads.stopped().contains(it)));
    stopped.retain(|thread| !matches!(thread.job, ThreadJob::Saving | ThreadJob::History));
    trouble.set_if_neq(Trouble { failure: store.save_failure(), stopped });
    if !screens.contains(Screen::Trouble) {
        refused.0 = 0;
    }
}

fn quit_or_ask(
    store: Res<StoreResource>,
    mut refused: ResMut<QuitsRefused>,
    mut exit: MessageWriter<AppExit>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    if store.is_safe_to_quit(CLOSING_TIME) {
        exit.write(AppExit::Success);
    } else {
        refused.0 += 1;
        commands.trigger(EndCelebrationEvent);
        commands.trigger(ScreenEvent::Open(Screen::Trouble));
        waker.wake();
    }
}

fn show_sign(
    old: Query<Entity, With<Sign>>,
    trouble: Res<Trouble>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    old.iter().for_each(|sign| commands.entity(sign).despawn());
    let id = match (&trouble.failure, &trouble.stopped[..]) {
        (Some(_), _) => "sign-unsaved",
        (None, [_, ..]) => "sign-stopped",
        (None, []) => return,
    };
    let mark = row(0.0, [styled("!", 13.0, 700, Colour::DarkText)])
        .with((BackgroundPaint(Colour::Bad), AccessRole::Decoration))
        .style(|node| {
            (node.width, node.height, node.border_radius) = (px(20), px(20), BorderRadius::MAX);
            node.justify_content = JustifyContent::Center;
        });
    let face = row(8.0, [mark, styled(strings.get(id), 14.0, 600, Colour::Bad)]).style(|node| {
        (node.height, node.padding) = (px(BUTTON_HEIGHT), UiRect::new(px(8), px(12), px(0), px(0)))
    });
    let button = clickable(
        ControlStyle::Danger,
        ControlAction::send(ScreenEvent::Open(Screen::Trouble)),
        face,
    );
    let sign = row(0.0, [button.with(BorderPaint(Colour::Bad))]).with((
        Sign,
        AccessRole::Banner,
        OverCards,
        GlobalZIndex(2),
    ));
    commands.queue(sign.style(|node| {
        (node.position_type, node.left, node.bottom) = (PositionType::Absolute, px(10), px(10));
    }));
}

fn page(trouble: Res<Trouble>, refused: Res<QuitsRefused>, words: Words) -> Page {
    let is_quitting = refused.0 > 0;
    let stopped = trouble.stopped.iter().map(|thread| {
        let job = words.named("job", thread.job);
        alert(words.with(
            "trouble-stopped-job",
            [("job", job.into()), ("cause", thread.cause.as_str().into())],
        ))
    });
    let mut body: Vec<Element> = stopped.collect();
    let quit = |look, id| button(look, Symbol::Quit, words.get(id), ControlAction::send(TryToQuit));
    let cause = trouble.failure.as_ref().map(|failure| failure_in_words(failure, &words));
    let (id, footer) = match cause {
        Some(cause) => {
            body.insert(0, alert(cause));
            let mut footer = vec![words.screen_button("trouble-elsewhere", Screen::SaveElsewhere)];
            if is_quitting {
                footer.insert(
                    0,
                    button(
                        ControlStyle::Danger,
                        Symbol::Restart,
                        words.get("trouble-quit"),
                        ControlAction::send(QuitAnyway),
                    ),
                );
                footer.push(quit(ControlStyle::Primary, "trouble-again"));
            }
            (if is_quitting { "trouble-quitting" } else { "trouble-unsaved" }, footer)
        }
        None if trouble.stopped.is_empty() => {
            ("trouble-over", vec![quit(ControlStyle::Plain, "action-quit")])
        }
        None => ("trouble-stopped", vec![quit(ControlStyle::Plain, "action-quit")]),
    };
    body.extend(words.explanation(id).map(text));
    let tried = (refused.0 > 1 && trouble.failure.is_some()).then(|| {
        note(words.with("trouble-tried", [("count", refused.0.into())])).with(AccessRole::Status)
    });
    Page {
        style: PageStyle::sheet(Symbol::Offline),
        title: words.get(id),
        width: 560.0,
        body: vec![column(10.0, body).holding(tried)],
        footer,
    }
}
