//! A game in a headless app, with a data folder of its own.

mod hands;
mod server;
mod sight;

use std::{
    fs,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    ui_widgets::EditableTextInputPlugin,
    window::{WindowEvent, WindowFocused, WindowResized},
    winit::WinitPlugin,
};
use solitaire_core::{
    GameState, Move, Position, Rules,
    session::{Game, SwitchRequest},
    solver::{Limits, Verdict, solve},
};
use solitaire_data::StatsSnapshot;
use solitaire_engine::{
    Launch,
    contract::{
        CoachResource, GameStateResource, PlayersResource, Screen, ScreenEvent, ScreenStack,
        StatsResource, SwitchRequestEvent, ToastEvent,
    },
    kit::text::Strings,
    plugins::{
        chooser::ChooserPlugin, clipboard::PrivateClipboard, sound::SpeakerPlugin,
        storage::StoreResource, textures::TexturePlugin,
    },
};
use tempfile::TempDir;

pub use self::{
    server::*,
    sight::{column, digit},
};

pub const FRAME: Duration = Duration::from_millis(16);

pub struct Table {
    pub app: App,
    pub window: Entity,
    pub folder: Arc<TempDir>,
}

#[derive(Resource)]
struct Log<E: Event>(Vec<E>);

impl Table {
    pub fn with_deal(deal: u64) -> Self {
        Self::with_settings(deal, "")
    }

    /// A game as `game_state.json` holds it.
    pub fn with_game(saved: &str) -> Self {
        Self::with_files(&[("game_state.json", saved)], |_| {})
    }

    /// `settings` are fields of `settings.json`.
    pub fn with_settings(deal: u64, settings: &str) -> Self {
        let comma = if settings.is_empty() { "" } else { "," };
        let settings = format!(r#"{{"format": 1{comma} {settings}}}"#);
        Self::with_files(&[("settings.json", &settings)], |launch| {
            launch.flags.deal = deal.try_into().ok()
        })
    }

    pub fn with_files(files: &[(&str, &str)], adjust: impl FnOnce(&mut Launch)) -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        for (name, contents) in files {
            fs::write(folder.path().join(name), contents).unwrap();
        }
        Self::open(folder, adjust)
    }

    pub fn open(folder: Arc<TempDir>, adjust: impl FnOnce(&mut Launch)) -> Self {
        Self::open_with(folder, adjust, |plugins| plugins)
    }

    /// As [`Table::open`], with a choice of plugins.
    pub fn open_with(
        folder: Arc<TempDir>,
        adjust: impl FnOnce(&mut Launch),
        choose: impl FnOnce(PluginGroupBuilder) -> PluginGroupBuilder,
    ) -> Self {
        let noon = "2027-01-04T12:00:00+01:00".parse().unwrap();
        // Each start needs game ids of its own.
        let mut launch =
            Launch::open(Some(folder.path().into()), None, Arc::new(move || noon), rand::random())
                .unwrap();
        adjust(&mut launch);
        let no_gpu = WgpuSettings { backends: None, ..default() }.into();
        let window = Window { resolution: (1280, 800).into(), ..default() };
        let bevy = DefaultPlugins
            .set(RenderPlugin { render_creation: no_gpu, ..default() })
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            .set(TaskPoolPlugin { task_pool_options: TaskPoolOptions::with_num_threads(1) })
            .disable::<WinitPlugin>()
            .disable::<EditableTextInputPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>()
            .disable::<LogPlugin>();
        let game = choose(launch.build()).disable::<SpeakerPlugin>().disable::<TexturePlugin>();
        // A random walk through the screens must not open a real dialog.
        let game = game.disable::<ChooserPlugin>();
        let mut app = App::new();
        app.init_resource::<PrivateClipboard>().add_plugins((bevy, game));
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut table = Self { app, window, folder };
        table.record::<ToastEvent>();
        table.frame();
        table.catch_up();
        table
    }

    /// Closes the game as the player would, and starts it again.
    pub fn restart(self, adjust: impl FnOnce(&mut Launch)) -> Self {
        Self::open(self.quit(), adjust)
    }

    pub fn quit(mut self) -> Arc<TempDir> {
        self.app.world_mut().write_message(AppExit::Success);
        self.frame();
        self.folder
    }

    /// A file of the current player's.
    pub fn file(&self, name: &str) -> PathBuf {
        self.get::<PlayersResource>().current.as_ref().unwrap().folder.join(name)
    }

    pub fn frame(&mut self) {
        self.frame_after(FRAME);
    }

    /// One frame, after a sleep.
    pub fn frame_after(&mut self, sleep: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(sleep));
        self.app.update();
    }

    /// Lets `seconds` pass, in frames a tenth of a second apart.
    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds * 10.0).round() as u32 {
            self.frame_after(Duration::from_millis(100));
        }
    }

    /// Waits for another thread, with the game's time standing still.
    pub fn until(&mut self, done: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !done(self) {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "gave up waiting, at {:?}",
                self.texts()
            );
            std::thread::sleep(Duration::from_millis(1));
            self.frame_after(Duration::ZERO);
        }
    }

    /// Waits until the coach has looked for a dead end, and has had the time to tell of it.
    pub fn wait_for_dead_end(&mut self) {
        self.until(|table| table.get::<CoachResource>().is_dead_end.is_some());
        self.wait(1.0);
    }

    /// Waits for the store, and takes its news.
    pub fn catch_up(&mut self) {
        self.get::<StoreResource>().flush(Duration::from_secs(120));
        self.frame();
    }

    pub fn switch(&mut self, request: SwitchRequest) {
        self.app.world_mut().trigger(SwitchRequestEvent(request));
        self.frame();
    }

    /// Goes to a mode by way of its screen.
    pub fn go_to(&mut self, mode: &str) {
        self.press("k");
        if mode != "Classic" {
            self.choose(mode);
        }
        match mode {
            "Challenge" => self.press("enter"),
            _ => self.choose(&self.get::<Strings>().variant(self.game().variant())),
        }
    }

    /// Puts deal `number` of `rules` on the table, and lets it come to rest.
    pub fn deal(&mut self, rules: impl Into<Rules>, number: u64) {
        // The last game may have reached a dead end.
        self.app.world_mut().trigger(ScreenEvent::CloseAll);
        let (deal, rules) = (number.try_into().unwrap(), rules.into());
        self.switch(SwitchRequest::DealNumbered { deal, rules, mode: default() });
        self.wait(3.0);
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn focus(&mut self, focused: bool) {
        self.send(WindowFocused { window: self.window, focused });
        self.frame();
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        let resized = WindowResized { window: self.window, width, height };
        self.app.world_mut().write_message(resized.clone());
        self.send(resized);
        self.frame();
    }

    /// Starts keeping every `E`, for [`Table::events`].
    pub fn record<E: Event + Clone>(&mut self) {
        self.app.insert_resource(Log::<E>(Vec::new()));
        self.app.add_observer(|event: On<E>, mut log: ResMut<Log<E>>| log.0.push(event.clone()));
    }

    /// The `E`s since the last call.
    pub fn events<E: Event>(&mut self) -> Vec<E> {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Log<E>>().0)
    }

    /// The toasts since the last call, a line each.
    pub fn toasts(&mut self) -> String {
        self.events::<ToastEvent>()
            .into_iter()
            .map(|toast| toast.text)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn game(&self) -> &Game {
        self.get::<GameStateResource>().game()
    }

    pub fn board(&self) -> &Position {
        self.game().state.board()
    }

    /// The moves so far, in the notation.
    pub fn moves(&self) -> String {
        self.game().state.board().rules().write_moves(self.game().state.moves())
    }

    pub fn screen(&self) -> Option<Screen> {
        self.get::<ScreenStack>().top()
    }

    pub fn stats(&mut self) -> StatsSnapshot {
        self.catch_up();
        self.get::<StatsResource>().stats().clone()
    }

    /// Plays a winning line by keys, until the game is about to finish itself.
    pub fn play_to_the_finish(&mut self) {
        let mut game = GameState::new(self.board().clone());
        let line = winning_line(game.board())
            .into_iter()
            .take_while(|&mv| game.board().finishing_moves().is_none() && game.play(mv).is_ok());
        self.type_moves(&line.collect::<Vec<_>>());
    }

    /// Wins the game, and skips the cascade.
    pub fn win(&mut self) {
        self.play_to_the_finish();
        self.wait(0.5);
        assert!(self.board().is_won());
        self.press("x");
        self.catch_up();
    }
}

pub fn winning_line(board: &Position) -> Vec<Move> {
    match solve(board, Limits::default(), &|| false).verdict {
        Verdict::Winnable(line) => line,
        verdict => panic!("this position is {verdict:?}"),
    }
}

/// The first deal, and moves in it, that lead to a position which passes `test`.
/// Each deal is played by its most useful moves.
pub fn find_position(rules: Rules, test: impl Fn(&Position) -> bool) -> (u64, Vec<Move>) {
    let played = |deal: u64| {
        let mut game = GameState::new(rules.deal(deal.try_into().unwrap()));
        while !test(game.board()) {
            game.play(solitaire_core::coach::klondike::useful_move(game.board())?.mv).ok()?;
        }
        Some((deal, game.moves().to_vec()))
    };
    (1..1000).find_map(played).unwrap()
}
