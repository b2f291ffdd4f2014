//! One day's results of the players on a server or on this computer who have chosen to share them.

use bevy::prelude::*;
use chrono::NaiveDate;
use solitaire_core::Variant;
use solitaire_data::sync::{DailyTableRow, SyncStatus, SyncTask};

use super::{client::Client, household::HouseholdRows, parts::progress_of};
use crate::{
    common::{game_words::joined, players::household_switch, words::Words},
    contract::{
        ClockResource, DailyTableRequestEvent, PlayersResource, ReviewRequestEvent, Screen,
        ScreenBehaviour, ScreenEvent, ScreenStack, SettingsResource, StatsResource,
        SyncCompleteEvent, SyncStatusResource,
    },
    kit::{
        art::{Picture, Symbol},
        text::{Strings, clock},
        theme::{BackgroundPaint, Colour},
        ui::{
            AccessLabel, AccessRole, AddScreen, ControlAction, ControlStyle, Element, Page,
            PageStyle, button, column, figure, heading, inset, labelled, note, picture_of_width,
            row, step_button, strong, switch, symbol, text,
        },
    },
};

/// The day that the screen is about.
#[derive(Resource)]
pub struct DailyResults {
    pub date: NaiveDate,
    /// `None` until the server has answered.
    rows: Option<Vec<DailyTableRow>>,
}

impl DailyResults {
    pub fn take_in(&mut self, date: NaiveDate, rows: Vec<DailyTableRow>) {
        if date == self.date {
            self.rows = Some(rows);
        }
    }
}

#[derive(Event, Clone)]
struct SetMembership(bool);

pub fn plugin(app: &mut App) {
    let date = app.world().resource::<ClockResource>().today();
    app.insert_resource(DailyResults { date, rows: None })
        .add_screen(Screen::DailyTable, ScreenBehaviour::PAUSING, page)
        .add_observer(|is_in: On<SetMembership>, client: Res<Client>| {
            client.set_in_daily_table(is_in.0);
        })
        .add_observer(open)
        .add_observer(fetch_again);
}

fn open(
    request: On<DailyTableRequestEvent>,
    mut results: ResMut<DailyResults>,
    mut household: ResMut<HouseholdRows>,
    client: Res<Client>,
    mut commands: Commands,
) {
    *results = DailyResults { date: request.0, rows: None };
    household.date = request.0;
    if client.status().in_daily_table {
        client.fetch_daily_table(request.0);
    }
    commands.trigger(ScreenEvent::Open(Screen::DailyTable));
}

/// A sync sends the player's own wins, and runs when they come back to the window.
fn fetch_again(
    _: On<SyncCompleteEvent>,
    results: Res<DailyResults>,
    screens: Res<ScreenStack>,
    client: Res<Client>,
) {
    if screens.top() == Some(Screen::DailyTable) && client.status().in_daily_table {
        client.fetch_daily_table(results.date);
    }
}

/// The switch that opts in and out.
pub fn membership(status: &SyncStatus, strings: &Strings) -> Element {
    let switch = switch(status.in_daily_table, |on| ControlAction::send(SetMembership(on)));
    labelled(strings.get("daily-table-title"), strings.explanation("daily-table-title"), switch)
}

fn page(
    results: Res<DailyResults>,
    status: Res<SyncStatusResource>,
    household: Res<HouseholdRows>,
    players: Res<PlayersResource>,
    settings: Res<SettingsResource>,
    stats: Res<StatsResource>,
    wall_clock: Res<ClockResource>,
    words: Words,
) -> Page {
    let date = results.date;
    let has_household = players.all.len() > 1;
    let is_in_household = has_household && settings.household_table;
    let mut rows = results.rows.clone().filter(|_| status.in_daily_table).unwrap_or_default();
    for row in household.rows.iter().filter(|row| is_in_household && row.result.date == date) {
        // A player can be on the server too.
        if rows.iter().all(|known| known.result != row.result) {
            rows.push(row.clone());
        }
    }
    // Wins without help rank first, and then the fastest.
    rows.sort_by_key(|row| (row.result.helped, row.result.seconds, row.name.clone()));

    let (mut body, mut footer) = (Vec::new(), Vec::new());
    if is_in_household || status.in_daily_table && results.rows.is_some() {
        let has_won = |variant| stats.modes.daily_win(variant, date).is_some();
        body.extend(Variant::HEADLINERS.map(|it| game(it, &rows, has_won(it), &words)));
        body.push(note(words.get("daily-table-trust")));
    }
    if is_in_household || status.in_daily_table {
        footer = days(date, wall_clock.today(), &words);
    }
    if status.signed_in && !status.in_daily_table {
        let join = ControlAction::send(SetMembership(true));
        body.push(text(words.get("daily-table-about")));
        footer.push(button(
            ControlStyle::Primary,
            Symbol::People,
            words.get("daily-table-join"),
            join,
        ));
    }
    if has_household {
        body.push(household_switch(is_in_household, &words));
    }
    let is_quiet = results.rows.is_some() && status.failure.is_none();
    body.extend(progress_of(SyncTask::DailyTable, &status, &words).filter(|_| !is_quiet));
    Page {
        style: PageStyle::sheet(Symbol::People),
        title: words.get("daily-table-title"),
        width: 560.0,
        body,
        footer,
    }
}

fn days(date: NaiveDate, today: NaiveDate, strings: &Strings) -> Vec<Element> {
    let step = |icon, id, to: Option<NaiveDate>| {
        let open = to.map(|to| ControlAction::send(DailyTableRequestEvent(to)));
        step_button(icon, strings.get(id), false, open)
    };
    vec![
        heading(strings.date(date)).with(AccessRole::Status).grow(),
        step(Symbol::StepBack, "daily-table-earlier", date.pred_opt()),
        step(Symbol::StepForward, "daily-table-later", date.succ_opt().filter(|_| date < today)),
    ]
}

fn game(variant: Variant, rows: &[DailyTableRow], has_won: bool, strings: &Strings) -> Element {
    let rows: Vec<_> = rows.iter().filter(|row| row.result.variant == variant).collect();
    let name = heading(strings.variant(variant)).with(AccessRole::Heading);
    let aside = match (rows.is_empty(), has_won) {
        (true, _) => Some("daily-table-nobody"),
        (false, false) => Some("daily-table-locked"),
        (false, true) => None,
    };
    let header = row(
        8.0,
        [
            picture_of_width(Picture::SmallNiche(variant), 34.0),
            name.style(|node| node.flex_shrink = 0.0),
        ],
    )
    .holding(
        aside.map(|id| note(strings.get(id)).with(TextLayout::justify(Justify::Right)).grow()),
    );
    let results = rows.into_iter().zip(1..).map(|(row, rank)| result(row, rank, has_won, strings));
    column(5.0, [header]).holding(results)
}

fn result(entry: &DailyTableRow, rank: u32, can_replay: bool, strings: &Strings) -> Element {
    let win = &entry.result;
    let place = match rank {
        1 => symbol(Symbol::Crown, 22.0, Colour::Gold)
            .with((AccessRole::Picture, AccessLabel::name("1"))),
        _ => figure(rank.to_string(), 15.0, Colour::Muted),
    };
    let place =
        row(0.0, [place]).centred().style(|node| (node.width, node.flex_shrink) = (px(24), 0.0));
    let details = joined([
        Some(strings.with("move-count", [("count", win.moves().into())])),
        win.score.map(|it| strings.with("daily-points", [("score", strings.number(it).into())])),
        win.helped.then(|| strings.get("daily-table-helped")),
    ]);
    let name =
        strong(&entry.name, Colour::Text).with(TextLayout::linebreak(LineBreak::WordOrCharacter));
    let about = [
        place,
        column(0.0, [name, note(details)]).grow(),
        figure(clock(win.seconds), 19.0, Colour::Text),
    ];
    let replay = can_replay.then(|| ControlAction::send(ReviewRequestEvent(win.game.clone())));
    let label = strings.with("daily-table-replay", [("name", entry.name.as_str().into())]);
    let icon = if can_replay { Symbol::Play } else { Symbol::Lock };
    let parts =
        [row(10.0, about).with(AccessRole::Phrase).grow(), step_button(icon, label, false, replay)];
    let line = inset(row(12.0, parts)).style(|node| node.padding = UiRect::axes(px(10), px(5)));
    if entry.own { line.with(BackgroundPaint(Colour::GoldTint)) } else { line }
}
