//! The level, the week's goals and the achievements.

use bevy::prelude::*;
use solitaire_core::{Achievement, Condition, Variant};
use solitaire_data::{AchievementRecord, GoalProgress};

use crate::{
    common::{
        progress::{history_loading_page, level_bar},
        words::Words,
    },
    contract::{
        AchievementUnlockedEvent, Frame, GameStateResource, HistoryLoadingResource, Screen,
        ScreenBehaviour, StatsResource, ToastKind,
    },
    kit::{
        art::{Picture, Symbol},
        text::{Strings, message_id},
        theme::{Colour, TextPaint},
        ui::{
            AccessRole, AddScreen, Element, Page, PageStyle, column, grid, inset, note, picture,
            plaque, progress_bar, row, section, sheet, strong, styled, symbol, symbol_in_arch,
            text,
        },
    },
};

const BADGE: Vec2 = Vec2::splat(64.0);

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

fn page(
    table: Res<GameStateResource>,
    stats: Res<StatsResource>,
    loading: Res<HistoryLoadingResource>,
    words: Words,
) -> Page {
    let (title, width) = (words.get("progress-title"), 1100.0);
    if let Some(progress) = loading.0 {
        return history_loading_page(title, width, progress, &words);
    }
    let goals = stats.progress.goals.map(|progress| goal(progress, &words));
    let earned = stats.achievements.iter().filter(|record| record.unlocked.is_some()).count();
    let counts = [("earned", earned.into()), ("all", stats.achievements.len().into())];
    // The game that is being played comes first.
    let mut records: Vec<&AchievementRecord> = stats.achievements.iter().collect();
    records.sort_by_key(|record| match record.achievement.is_shared() {
        true => 1,
        false if record.achievement.variant() == table.game().variant() => 0,
        false => 2,
    });
    let shelves = records
        .chunk_by(|a, b| shelf_of(a.achievement, &words) == shelf_of(b.achievement, &words))
        .filter_map(|records| {
            let name = shelf_of(records.first()?.achievement, &words);
            Some(plaque(section(
                &name,
                [grid(250.0, 8.0, records.iter().map(|record| achievement(record, &words)))],
            )))
        });
    let level = row(
        14.0,
        [symbol_in_arch(Symbol::Achievements), level_bar(stats.progress.level, &words).grow()],
    );
    let overview = sheet(column(
        12.0,
        [level, section(&words.get("progress-goals"), [grid(200.0, 8.0, goals)])],
    ));
    let count = note(words.with("progress-earned", counts)).style(|node| node.margin.right = px(8));
    Page {
        style: PageStyle::Full(vec![count]),
        title,
        width,
        body: [overview].into_iter().chain(shelves).collect(),
        footer: vec![],
    }
}

/// The name of an achievement's family. Each family stands together in the list. The first game has
/// so many that they make several.
fn shelf_of(achievement: Achievement, strings: &Strings) -> String {
    strings.get(match achievement.variant() {
        _ if achievement.is_for_puzzles() => "puzzles-title",
        _ if achievement.is_shared() => "shelf-shared",
        variant if variant != Variant::default() => return strings.variant(variant),
        _ if achievement.is_secret() => "shelf-secrets",
        _ if achievement < Achievement::Brisk => "shelf-milestones",
        _ if achievement < Achievement::Daybreak => "shelf-skill",
        _ => "shelf-modes",
    })
}

fn goal(progress: GoalProgress, strings: &Strings) -> Element {
    let colour = if progress.is_met() { Colour::Good } else { Colour::Gold };
    let count = note(format!("{} / {}", progress.done, progress.goal.target));
    let bar = row(0.0, [progress_bar(progress.done as f32 / progress.goal.target as f32, colour)]);
    let way = row(10.0, [bar.grow(), count])
        .holding(progress.is_met().then(|| symbol(Symbol::Check, 16.0, colour)));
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
    let badge = picture(
        if record.unlocked.is_some() { Picture::Badge(badge) } else { Picture::IronBadge(badge) },
        BADGE,
    );
    let status = match (record.unlocked, record.achievement.condition()) {
        (Some(date), _) => Some(
            note(strings.with("earned-on", [("date", strings.date(date).into())]))
                .with(TextPaint(Colour::Gold)),
        ),
        (None, Condition::Reach(measure, 2..)) => {
            let counts = [
                ("done", strings.number(record.progress).into()),
                ("target", strings.number(record.target).into()),
            ];
            let bar = progress_bar(record.progress as f32 / record.target as f32, Colour::Gold);
            let way = column(
                2.0,
                [
                    bar,
                    styled(
                        strings.with(&message_id("measure", measure), counts),
                        12.0,
                        400,
                        Colour::Muted,
                    ),
                ],
            );
            Some(way.style(|node| node.margin.top = px(4)))
        }
        (None, _) => None,
    };
    let about = column(0.0, [strong(strings.get(&id), Colour::Text)])
        .holding(strings.explanation(&id).map(note))
        .holding(status);
    inset(row(10.0, [badge, about.grow()]))
        .with(AccessRole::Phrase)
        .style(|node| node.padding = UiRect::all(px(8)))
}
