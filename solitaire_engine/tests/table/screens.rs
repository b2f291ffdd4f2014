//! Every screen, in every language, at every size.

use bevy::{
    prelude::*,
    text::{FontAtlasSet, TextLayoutInfo},
    ui_widgets::ScrollArea,
};
use solitaire_core::{
    DealNumber, GameState, Rules, SharedGame, Variant, session::SwitchRequest, solver::is_dead_end,
};
use solitaire_data::Language;
use solitaire_engine::{
    contract::{
        ChangeSettingsEvent, Par, ParResource, ReviewRequestEvent, ReviewTotalsResource, Screen,
        ScreenEvent, SettingsResource,
    },
    kit::{
        layout::LayoutResource,
        text::Strings,
        theme::{Colour, Surface, Theme},
        ui::{ControlStyle, Focusable, Pages},
    },
    plugins::typeface::KEPT_SIZES,
};

use crate::harness::*;

/// A table with a win, a loss and games that wait, so that every screen has something to show.
pub fn seasoned() -> Table {
    let mut table = Table::with_deal(1);
    table.press("d");
    table.switch(SwitchRequest::Restart);
    for mode in ["Daily", "Zen", "Time attack", "Challenge"] {
        table.go_to(mode);
        table.press("d");
    }
    table.go_to("Classic");
    table.win();
    table
}

pub fn all_screens(table: &Table) -> Vec<Screen> {
    let mut screens = Vec::from_iter(table.get::<Pages>().0.keys().copied());
    // A map has another order in each run.
    screens.sort_by_key(|screen| format!("{screen:?}"));
    screens
}

pub fn open(table: &mut Table, screen: Screen) {
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
    // A language that was just chosen takes a frame to arrive.
    table.frame();
    match screen {
        Screen::History | Screen::PressKey => {
            let (over, button) = if screen == Screen::History {
                (Screen::Stats, "stats-history")
            } else {
                (Screen::Keys, "action-draw")
            };
            open(table, over);
            table.choose(&table.get::<Strings>().get(button));
            table.catch_up();
        }
        Screen::Review => {
            let (deal, moves) = find_position(default(), is_dead_end);
            let deal: DealNumber = deal.try_into().unwrap();
            let mut game = GameState::new(Rules::from(Variant::KLONDIKE).deal(deal));
            moves.into_iter().for_each(|mv| _ = game.play(mv));
            table.app.world_mut().trigger(ReviewRequestEvent(SharedGame { deal, game }));
            table.until(|table| {
                table.shows(&table.get::<Strings>().get("verdict-show"))
                    && !table.texts().contains(&"…".into())
            });
        }
        Screen::Puzzle => table.start_puzzles("today-title"),
        Screen::Attempt => {
            review_an_avoidable_loss(table);
            table.choose(&table.get::<Strings>().get("review-find"));
        }
        _ => table.app.world_mut().trigger(ScreenEvent::Open(screen)),
    }
    table.frame();
    table.frame_after(std::time::Duration::from_secs(2));
}

/// Opens a game of FreeCell at the move that lost it.
pub fn review_an_avoidable_loss(table: &mut Table) {
    review_loss(table, Variant::FREECELL.into(), 617, "82 8a 82 81 8b 8h 28v2 83 18v2 4c 46 48 4d");
}

/// Opens the review of a loss that could have been foreseen.
pub fn review_loss(table: &mut Table, rules: Rules, deal: u64, moves: &str) {
    let deal: DealNumber = deal.try_into().unwrap();
    let mut game = GameState::new(rules.deal(deal));
    game.play_text(moves).unwrap();
    table.app.world_mut().trigger(ReviewRequestEvent(SharedGame { deal, game }));
    let find = table.get::<Strings>().get("review-find");
    table.until(|table| table.shows(&find) && !table.texts().contains(&"…".into()));
}

/// Waits for the answers that would change the screen.
pub fn wait_for_background_work(table: &mut Table) {
    table.until(|table| {
        let is_counted =
            table.get::<ReviewTotalsResource>().0.as_ref().is_some_and(|it| it.pending == 0);
        let has_pars = table.get::<ParResource>().0.iter().all(|it| it.par != Par::Searching);
        has_pars && (is_counted || !matches!(table.screen(), Some(Screen::Stats | Screen::Puzzles)))
    });
}

/// What is cut off, overlaps, or is a message's id in place of its words.
pub fn flaws(table: &mut Table) -> Vec<String> {
    let (panel, mut labels) = (table.panel(), table.labels());
    labels.retain(|&(label, ..)| table.lineage(label).any(|node| node == panel));

    // The width of wrapped text includes the space that ends a line.
    let slack = 5.0 * table.get::<LayoutResource>().ui_scale;
    let window = Rect::from_corners(Vec2::ZERO, table.get::<LayoutResource>().window);
    let mut flaws = Vec::from_iter(
        (window.union(table.area(panel)) != window).then(|| "the panel is outside".into()),
    );
    for (index, (entity, text, area)) in labels.iter().enumerate() {
        let drawn = table.app.world().get::<bevy::text::TextLayoutInfo>(*entity).unwrap().size.x;
        let mut boxes = table.lineage(*entity).map(|node| table.area(node));
        let seen = |entity| table.visible_area(entity).inflate(-1.0);
        if boxes.any(|around| {
            area.min.x < around.min.x - 1.0 || area.min.x + drawn > around.max.x + slack
        }) {
            flaws.push(format!("{text:?} does not fit"));
        }
        if let Some(other) =
            labels[..index].iter().find(|other| !seen(other.0).intersect(seen(*entity)).is_empty())
        {
            flaws.push(format!("{text:?} overlaps {:?}", other.1));
        }
        if text.contains('{')
            || text.contains('-') && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
        {
            flaws.push(format!("{text:?} is not worded"));
        }
    }
    flaws
}

#[test]
fn in_the_smallest_window_nothing_is_cut_off_or_overlaps_in_any_language_or_size() {
    let mut table = seasoned();
    let mut found = Vec::new();
    let sizes = [(800.0, 100), (800.0, 200), (480.0, 100)];
    for (language, (width, scale)) in
        Language::ALL.into_iter().flat_map(|language| sizes.map(|size| (language, size)))
    {
        table.resize(width, 600.0);
        table.app.world_mut().trigger(ChangeSettingsEvent::new(move |settings| {
            (settings.language, settings.interface_scale) = (Some(language), scale);
        }));
        for screen in all_screens(&table) {
            open(&mut table, screen);
            found.extend(
                flaws(&mut table)
                    .iter()
                    .map(|flaw| format!("{language:?} {width} {scale}% {screen:?}: {flaw}")),
            );
        }
        open(&mut table, Screen::Settings);
        for group in ["rules", "coach", "display", "sound", "access", "play"] {
            table.choose(&table.get::<Strings>().named("settings", group));
            found.extend(
                flaws(&mut table)
                    .iter()
                    .map(|flaw| format!("{language:?} {width} {scale}% {group}: {flaw}")),
            );
        }
        table.app.world_mut().trigger(ScreenEvent::CloseAll);
        table.frame();
        found.extend(
            flaws(&mut table)
                .iter()
                .map(|flaw| format!("{language:?} {width} {scale}% bar: {flaw}")),
        );
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn tab_reaches_every_control_and_shows_it_and_esc_leaves_every_screen() {
    let mut table = seasoned();
    table.resize(800.0, 600.0);
    table.wait(1.0);
    for screen in all_screens(&table) {
        open(&mut table, screen);
        wait_for_background_work(&mut table);
        let mut stops = table.app.world_mut().query_filtered::<Entity, With<Focusable>>();
        let mut unvisited: Vec<Entity> = stops.iter(table.app.world()).collect();
        for _ in 0..unvisited.len() {
            table.press("tab");
            table.frame();
            let stop = table.focused();
            assert_ne!(table.app.world().get::<Outline>(stop).unwrap().color, Color::NONE);
            assert!(
                table.visible_area(stop).height() > 0.9 * table.area(stop).height().min(200.0),
                "on {screen:?}"
            );
            unvisited.retain(|&other| other != stop);
        }
        table.press("esc");
        assert!(unvisited.is_empty() && table.screen() != Some(screen), "on {screen:?}");
    }
}

#[test]
fn the_focus_returns_to_where_it_was() {
    let mut table = Table::with_deal(1);
    table.press("esc down enter");
    let opened = table.screen();
    table.press("esc enter");
    assert!(opened.is_some() && opened != Some(Screen::Home) && table.screen() == opened);
}

#[test]
fn all_text_in_every_theme_has_wcag_aa_contrast() {
    use Colour::*;
    let plain = [Text, Muted, Gold, Good, Bad].into_iter().flat_map(|text_colour| {
        [Panel, Inset, Raised, Lit].map(|background| (text_colour, background))
    });
    let special = [
        (DarkText, Gold),
        (DarkText, BrightGold),
        (DarkText, Chosen),
        (StrongText, Strong),
        (StrongText, LitStrong),
        (Text, GoodTint),
        (Text, GoldTint),
        (Text, BadTint),
    ];
    let contrast = |a: f32, b: f32| (a.max(b) + 0.05) / (a.min(b) + 0.05);
    for theme in [Theme::Standard, Theme::HighContrast] {
        for surface in [Surface::Navy, Surface::Ivory] {
            for (ink, fill) in plain.clone().chain(special) {
                let ratio = contrast(
                    theme.ink(ink, surface).luminance(),
                    theme.fill(fill, surface).luminance(),
                );
                assert!(ratio >= 4.5, "{ink:?} on {fill:?} on {surface:?} in {theme:?}: {ratio}");
            }
        }
    }
}

#[test]
fn home_opens_on_the_way_back_into_the_game_and_every_screen_has_one_gold_button_at_most() {
    let mut table = seasoned();
    for screen in all_screens(&table) {
        open(&mut table, screen);
        let panel = table.panel();
        let mut looks = table.app.world_mut().query::<(Entity, &ControlStyle)>();
        let gold = looks.iter(table.app.world()).filter(|&(button, &look)| {
            look == ControlStyle::Primary && table.lineage(button).any(|node| node == panel)
        });
        assert!(gold.count() <= 1, "on {screen:?}");
    }
    let mut table = Table::with_deal(1);
    table.press("d esc enter");
    assert_eq!((table.screen(), table.moves().as_str()), (None, "+"));
}

#[test]
fn the_control_for_the_interfaces_size_stays_under_the_pointer() {
    let mut table = Table::with_deal(1);
    table.press("o");
    table.wait(0.5);
    let larger = table.control("Make everything larger");
    let pointer = table.area(larger).center();
    for scale in [125, 150, 175, 200] {
        table.click(pointer);
        assert_eq!(table.get::<SettingsResource>().interface_scale, scale);
    }
}

#[test]
fn a_tooltip_names_the_key_that_no_button_shows() {
    let mut table = Table::with_deal(1);
    let has_key = |table: &mut Table| table.texts().contains(&"H".into());
    let hint = table.control("Hint");
    assert!(!has_key(&mut table));
    let pointer = table.area(hint).center();
    table
        .app
        .world_mut()
        .get_mut::<Window>(table.window)
        .unwrap()
        .set_cursor_position(Some(pointer));
    table.point_at(pointer);
    table.wait(1.0);
    assert!(has_key(&mut table));
}

#[test]
fn the_smallest_bar_keeps_undo_and_hint_in_any_language_or_size() {
    for language in Language::ALL {
        for (scale, wanted) in [(100, "bar-hint"), (200, "bar-hint"), (200, "bar-undo")] {
            let settings =
                format!(r#""language": "{}", "interface_scale": {scale}"#, language.tag());
            let mut table = Table::with_settings(2_000_000_000, &settings);
            table.resize(800.0, 600.0);
            let wanted = table.get::<Strings>().get(wanted);
            let button = table.control(&wanted);
            assert!(table.area(button).max.x <= 800.0, "{language:?} at {scale}%");
        }
    }
}

#[test]
fn letters_that_no_longer_show_are_freed() {
    let mut table = Table::with_deal(1);
    table.press("s");
    for height in [1000.0, 1200.0, 1400.0, 1600.0] {
        table.resize(1.6 * height, height);
        assert!(table.get::<FontAtlasSet>().len() <= KEPT_SIZES);
    }
}

#[test]
fn every_letter_lies_on_a_small_texture() {
    let mut table = Table::with_deal(1);
    table.press("s");
    let world = table.app.world_mut();
    let mut texts = world.query::<&TextLayoutInfo>();
    let glyphs: Vec<_> = texts.iter(world).flat_map(|text| &text.glyphs).collect();
    assert!(glyphs.len() > 100);
    for info in glyphs.into_iter().map(|glyph| &glyph.atlas_info) {
        let mut pages = world.resource::<FontAtlasSet>().values().flatten();
        let page = &pages.find(|page| page.texture.id() == info.texture).unwrap().texture_atlas;
        assert!(page.size.x < 512 && page.textures.iter().any(|it| it.as_rect() == info.rect));
    }
}

#[test]
fn browsing_a_screen_does_not_move_its_controls() {
    let mut table = seasoned();
    for (screen, steps) in [(Screen::Stats, ["Zen"; 2]), (Screen::Calendar, ["Month before"; 2])] {
        open(&mut table, screen);
        for step in steps {
            let control = table.control(step);
            let before = table.area(control).center();
            table.choose(step);
            let control = table.control(step);
            assert_eq!(table.area(control).center(), before, "{screen:?}");
        }
    }
}

#[test]
fn the_help_tells_of_the_click_that_is_chosen() {
    let mut table = Table::with_settings(1, r#""click": "double""#);
    table.press("f1");
    assert!(table.shows("or double-click one"));
}

#[test]
fn home_and_the_ladder_need_no_scrolling_in_the_usual_windows() {
    let mut table = seasoned();
    for (width, height) in [(800.0, 600.0), (1280.0, 800.0), (1920.0, 1080.0)] {
        table.resize(width, height);
        for screen in [Screen::Home, Screen::Ladder] {
            open(&mut table, screen);
            let mut bodies =
                table.app.world_mut().query_filtered::<&ComputedNode, With<ScrollArea>>();
            let body = bodies.single(table.app.world()).unwrap();
            let hidden = body.content_size().y - body.size().y;
            assert!(hidden <= 5.0, "{screen:?} hides {hidden} of {height}");
        }
    }
}
