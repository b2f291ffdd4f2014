//! The level, the week's goals and the achievements.

use bevy::prelude::*;
use solitaire_core::Achievement;
use solitaire_data::{AchievementRecord, GoalProgress};

use crate::{
    common::{
        progress::{history_loading_page, level_bar},
        words::Words,
    },
    contract::{
        AchievementUnlockedEvent, Frame, HistoryLoadingResource, Screen, ScreenBehaviour,
        StatsResource, ToastKind,
    },
    kit::{
        art::Picture,
        text::{Strings, message_id},
        theme::{Colour, TextPaint},
        ui::{
            AccessRole, AddScreen, Element, Page, column, grid, inset, note, picture, progress_bar,
            row, section, styled, text,
        },
    },
};

const BADGE: Vec2 = Vec2::splat(56.0);

/// Offers the achievements screen, and tells of each unlock.
#[derive(Default)]
pub struct ProgressPlugin;

impl Plugin for ProgressPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Unannounced>()
            .add_screen(Screen::Achievements, ScreenBehaviour::PAUSING, page)
            .add_observer(
                |unlock: On<AchievementUnlockedEvent>, mut unannounced: ResMut<Unannounced>| {
                    unannounced.0.push(unlock.0)
                },
            )
            .add_systems(Update, tell_of_unlocks.in_set(Frame::Place));
    }
}

/// Achievements that the player has yet to be told of.
#[derive(Resource, Default)]
struct Unannounced(Vec<Achievement>);

/// One toast for all that come together, as a first win can earn half a dozen.
fn tell_of_unlocks(
    mut unannounced: ResMut<Unannounced>,
    strings: Res<Strings>,
    mut commands: Commands,
) {
    unannounced.0.sort();
    let names: Vec<String> =
        unannounced.0.drain(..).map(|earned| strings.named("achievement", earned)).collect();
    if !names.is_empty() {
        let earned = [("count", names.len().into()), ("name", names.join(", ").into())];
        commands.trigger(ToastKind::Reward.toast(strings.with("unlocked", earned)));
    }
}

fn page(stats: Res<StatsResource>, loading: Res<HistoryLoadingResource>, words: Words) -> Page {
    let (title, width) = (words.get("progress-title"), 760.0);
    if let Some(progress) = loading.0 {
        return history_loading_page(title, width, progress, &words);
    }
    let goals = stats.progress.goals.map(|progress| goal(progress, &words));
    let earned = stats.achievements.iter().filter(|record| record.unlocked.is_some()).count();
    let counts = [("earned", earned.into()), ("all", stats.achievements.len().into())];
    let achievements = stats.achievements.iter().map(|record| achievement(record, &words));
    let body = vec![
        level_bar(stats.progress.level, &words),
        section(&words.get("progress-goals"), [grid(200.0, 8.0, goals)]),
        section(&words.with("progress-earned", counts), [grid(280.0, 8.0, achievements)]),
    ];
    Page { title, width, body, footer: vec![] }
}

fn goal(progress: GoalProgress, strings: &Strings) -> Element {
    let colour = if progress.is_met() { Colour::Good } else { Colour::Gold };
    let way = way(progress.done.into(), progress.goal.target.into(), colour, strings);
    inset(column(6.0, [text(strings.goal(progress.goal)), way]))
        .with(AccessRole::Phrase)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
}

fn achievement(record: &AchievementRecord, strings: &Strings) -> Element {
    let hidden = record.achievement.is_secret() && record.unlocked.is_none();
    let (badge, id) = if hidden {
        ("secret", "achievement-secret".into())
    } else {
        (record.achievement.id(), message_id("achievement", record.achievement))
    };
    let badge = picture(Picture::Badge(badge), BADGE);
    let (badge, status) = match record.unlocked {
        Some(date) => (
            badge,
            Some(
                note(strings.with("earned-on", [("date", strings.date(date).into())]))
                    .with(TextPaint(Colour::Gold)),
            ),
        ),
        None if record.target > 1 => {
            (badge.dimmed(), Some(way(record.progress, record.target, Colour::Gold, strings)))
        }
        None => (badge.dimmed(), None),
    };
    let name = styled(strings.get(&id), 15.0, 600, Colour::Text);
    let about = column(0.0, [name]).holding(strings.explanation(&id).map(note)).holding(status);
    inset(row(12.0, [badge, about.grow()])).with(AccessRole::Phrase)
}

/// A progress bar with its figures.
fn way(done: u64, target: u64, colour: Colour, strings: &Strings) -> Element {
    let bar = row(0.0, [progress_bar(done as f32 / target as f32, colour)]).grow();
    row(10.0, [bar, note(format!("{} / {}", strings.number(done), strings.number(target)))])
}
