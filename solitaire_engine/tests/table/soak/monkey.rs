//! What the monkey does.

use std::time::Duration;

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
    ui_widgets::ScrollIntoView,
};
use rand::{
    RngExt,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use solitaire_core::{
    Move, Variant,
    session::{ModeChoice, SwitchRequest},
    solver::{Limits, Verdict, solve},
};
use solitaire_engine::{
    contract::{
        ApplyRequests, DrawRequestEvent, MoveRequestEvent, PlayersResource, ScreenEvent,
        ShownTableResource,
    },
    kit::{layout::LayoutResource, ui::Clickable},
};

use crate::harness::{Table, digit};

const KEYS: &str = "d d d d u u r g h v n w f f 1 2 3 4 5 6 7 8 9 0 s a l o p k m x ctrl-c ctrl-v ctrl-3 \
    f1 f10 f11 esc esc esc esc esc enter enter tab shift-tab backspace home end up down left right";

/// Does something, and says how many inputs that was.
pub fn poke(table: &mut Table, random: &mut StdRng) -> u64 {
    let window = table.get::<LayoutResource>().window;
    let [here, there] = [(); 2].map(|()| window * Vec2::from(random.random::<[f32; 2]>()));
    match random.random_range(0..200) {
        0..60 => {
            let keys: Vec<&str> = KEYS.split_whitespace().collect();
            let burst: Vec<&str> =
                (0..random.random_range(1..32)).map(|_| *keys.choose(random).unwrap()).collect();
            table.press(&burst.join(" "));
            return burst.len() as u64;
        }
        60..120 => click_a_control(table, random),
        120..140 => table.flick(here),
        140..150 => table.drag(here, there),
        150..155 => table.grab(here),
        155..160 => table.point_at(here),
        160..162 => table.button(MouseButton::Right, ButtonState::Pressed),
        162 => table.button(MouseButton::Right, ButtonState::Released),
        163..168 => {
            use TouchPhase::*;
            let phase = *[Started, Moved, Ended, Canceled].choose(random).unwrap();
            table.touch(random.random_range(0..2), phase, here);
        }
        168..172 => table
            .resize(random.random_range(800..2600) as f32, random.random_range(600..1500) as f32),
        172..176 => table.focus(random.random()),
        176..178 => {
            let variant = with_any_house_rules(Variant::all().choose(random).unwrap(), random);
            table.app.world_mut().trigger(ScreenEvent::CloseAll);
            let mode = if variant.is_headliner() && random.random_ratio(3, 4) {
                ModeChoice::TimeAttack
            } else {
                ModeChoice::Classic
            };
            table.switch(SwitchRequest::GoTo(variant, mode));
        }
        178..196 => {
            // A review or a puzzle may have the table.
            let moves = table.get::<ShownTableResource>().board().legal_moves();
            let Some(&mv) = moves.choose(random) else { return 0 };
            table.drag_move(mv);
        }
        196..198 => {
            table.frame_after(Duration::from_secs(random.random_range(0..900)));
            return 0;
        }
        _ => {
            make_headway(table, random);
            return 0;
        }
    }
    1
}

/// Goes to a classic game of `variant`, and makes a move in it.
pub fn begin(table: &mut Table, variant: Variant, random: &mut StdRng) {
    table.until(|table| !table.get::<PlayersResource>().is_busy);
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    table.switch(SwitchRequest::GoTo(variant, ModeChoice::Classic));
    let mv = table.board().legal_moves().choose(random).copied();
    table.request_moves(mv.as_slice());
}

/// One time in two, `variant` with some of its house rules.
fn with_any_house_rules(variant: Variant, random: &mut StdRng) -> Variant {
    let mut rules = variant.house_rules();
    let has_any = random.random();
    rules.retain(|_| has_any && random.random_ratio(1, 3));
    rules.dedup_by(|a, b| a.excludes(*b));
    variant.with_house_rules(&rules).unwrap()
}

/// Blind clicks would seldom find the screens that lie three deep.
fn click_a_control(table: &mut Table, random: &mut StdRng) {
    // A screen that opened late in the last frame, as the cascade ended, has yet to be built.
    table.app.world_mut().run_schedule(ApplyRequests);
    let panel = table.panel();
    let mut controls = table.app.world_mut().query_filtered::<Entity, With<Clickable>>();
    let on_top = |&control: &Entity| table.lineage(control).any(|node| node == panel);
    let controls: Vec<Entity> = controls.iter(table.app.world()).filter(on_top).collect();
    let entity = *controls.choose(random).unwrap();
    if table.visible_area(entity).is_empty() {
        table.app.world_mut().trigger(ScrollIntoView { entity });
        table.frame();
    }
    // News from another thread may have rebuilt the screen meanwhile.
    if table.app.world().get_entity(entity).is_ok() {
        table.flick(table.area(entity).center());
    }
}

/// Chance alone would never win, nor fill the foundations.
fn make_headway(table: &mut Table, random: &mut StdRng) {
    let verdict = solve(table.board(), Limits::nodes(200_000), &|| false).verdict;
    let Verdict::Winnable(line) = verdict else { return };
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    let mut board = table.board().clone();
    let length = random.random_range(0..=2 * line.len());
    for mv in line.into_iter().take(length) {
        let (from, to, count) = board.resolve(mv).unwrap();
        if mv == Move::Draw {
            table.app.world_mut().trigger(DrawRequestEvent);
        } else {
            table.app.world_mut().trigger(MoveRequestEvent { from, to, count });
        }
        board.play(mv).unwrap();
        // Only where two cards could come back is the player asked which.
        let fits = |to| {
            board
                .description()
                .foundation_piles()
                .filter(|&from| board.validate(from, to, 1).is_ok())
                .count()
        };
        let choice = board.description().column_piles().take(10).find(|&to| fits(to) == 2);
        if let Some(column) = choice.filter(|_| random.random_ratio(1, 4)) {
            table.frame();
            return table.press(&format!("f {}", digit(column)));
        }
    }
    table.frame();
}
