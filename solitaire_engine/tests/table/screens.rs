//! Every screen, in every language, at every size.

use bevy::{prelude::*, text::FontAtlasSet};
use solitaire_core::{
    DealNumber, GameState, SharedGame, Variant, VariantRules, coach::is_dead_end,
    session::SwitchRequest,
};
use solitaire_data::Language;
use solitaire_engine::{
    contract::{
        ChangeSettingsEvent, LossCountsResource, Par, ParResource, ReviewRequestEvent, Screen,
        ScreenEvent, ScreenFocusResource,
    },
    kit::{
        layout::LayoutResource,
        text::Strings,
        theme::{Colour, Theme},
        ui::{Focusable, Pages},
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
    table.get::<Pages>().0.keys().copied().collect()
}

pub fn open(table: &mut Table, screen: Screen) {
    table.app.world_mut().trigger(ScreenEvent::CloseAll);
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
            let mut game = GameState::new(VariantRules::from(Variant::Klondike).deal(deal));
            moves.into_iter().for_each(|mv| _ = game.play(mv));
            table.app.world_mut().trigger(ReviewRequestEvent(SharedGame { deal, game }));
            table.until(|table| table.shows(&table.get::<Strings>().get("review-turn")));
        }
        _ => table.app.world_mut().trigger(ScreenEvent::Open(screen)),
    }
    table.frame();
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
    table.resize(800.0, 600.0);
    let mut found = Vec::new();
    for (language, scale) in
        Language::ALL.into_iter().flat_map(|language| [(language, 100), (language, 200)])
    {
        table.app.world_mut().trigger(ChangeSettingsEvent::new(move |settings| {
            (settings.language, settings.interface_scale) = (Some(language), scale);
        }));
        for screen in all_screens(&table) {
            open(&mut table, screen);
            found.extend(
                flaws(&mut table)
                    .iter()
                    .map(|flaw| format!("{language:?} {scale}% {screen:?}: {flaw}")),
            );
        }
        table.app.world_mut().trigger(ScreenEvent::CloseAll);
        table.frame();
        found.extend(
            flaws(&mut table).iter().map(|flaw| format!("{language:?} {scale}% bar: {flaw}")),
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
        // An answer from the background would build the screen again.
        table.until(|table| {
            let is_counted = table.get::<LossCountsResource>().0.is_some_and(|it| it.pending == 0);
            let has_pars = table.get::<ParResource>().0.iter().all(|it| it.1 != Par::Searching);
            has_pars && (is_counted || screen != Screen::Stats)
        });
        let mut stops = table.app.world_mut().query_filtered::<Entity, With<Focusable>>();
        let mut unvisited: Vec<Entity> = stops.iter(table.app.world()).collect();
        for _ in 0..unvisited.len() {
            table.press("tab");
            table.frame();
            let stop = table.get::<ScreenFocusResource>().0.unwrap();
            assert_ne!(table.app.world().get::<Outline>(stop).unwrap().color, Color::NONE);
            assert!(
                table.visible_area(stop).height() > 0.9 * table.area(stop).height(),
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
    table.press("esc down down down enter");
    let opened = table.screen();
    table.press("esc enter");
    assert!(opened.is_some() && opened != Some(Screen::Home) && table.screen() == opened);
}

#[test]
fn all_text_in_every_theme_has_wcag_aa_contrast() {
    use Colour::*;
    let light = [Text, Muted, Gold, Good, Bad].into_iter().flat_map(|text_colour| {
        [Panel, Inset, Raised, Lit].map(|background| (text_colour, background))
    });
    let dark = [Gold, BrightGold, Cursor].map(|background| (DarkText, background));
    let contrast = |a: f32, b: f32| (a.max(b) + 0.05) / (a.min(b) + 0.05);
    for theme in [Theme::Standard, Theme::HighContrast] {
        let luminance = |colour| theme.colour(colour).luminance();
        for (text_colour, background) in light.clone().chain(dark) {
            assert!(
                contrast(luminance(text_colour), luminance(background)) >= 4.5,
                "{text_colour:?} on {background:?} in {theme:?}"
            );
        }
        // The bar lets the table through, so take the brightest point at the top of each.
        for style in solitaire_core::TableStyle::ALL {
            let pixels = solitaire_engine::kit::art::rasterise(
                solitaire_engine::kit::art::Picture::Table(style),
                64,
                40,
            )
            .unwrap();
            let table = pixels
                .chunks(4)
                .take(64 * 8)
                .map(|pixel| Color::srgb_u8(pixel[0], pixel[1], pixel[2]).luminance());
            let over =
                |under: f32, colour| under.lerp(luminance(colour), theme.colour(colour).alpha());
            let background = over(over(table.fold(0.0, f32::max), Shade), LitGlass);
            assert!(
                contrast(luminance(Muted), background) >= 4.5,
                "the bar on {style:?} in {theme:?}"
            );
        }
    }
}

#[test]
fn left_and_right_move_across_the_menu() {
    let mut table = Table::with_deal(1);
    table.press("esc");
    table.press("right enter");
    assert_eq!(table.screen(), Some(Screen::Stats));
}

#[test]
fn the_smallest_bar_keeps_undo_and_hint_in_any_language_or_size() {
    for language in Language::ALL {
        for (scale, wanted) in [(100, "bar-new"), (200, "bar-hint")] {
            let settings =
                format!(r#""language": "{}", "interface_scale": {scale}"#, language.tag());
            let mut table = Table::with_settings(2_000_000_000, &settings);
            table.resize(800.0, 600.0);
            let wanted = table.get::<Strings>().get(wanted);
            let label = table.labels().into_iter().find(|(_, text, _)| *text == wanted).unwrap();
            assert_eq!(table.visible_area(label.0), label.2, "{language:?} at {scale}%");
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
fn browsing_a_screen_does_not_move_its_controls() {
    let mut table = seasoned();
    for (screen, steps) in [(Screen::Stats, ["Zen"; 2]), (Screen::Calendar, ["←"; 2])] {
        open(&mut table, screen);
        let top = |table: &mut Table| {
            let panel = table.panel();
            table.area(panel).min.y
        };
        let before = top(&mut table);
        for step in steps {
            table.choose(step);
            assert_eq!(top(&mut table), before, "{screen:?}");
        }
    }
}

#[test]
fn the_help_tells_of_the_click_that_is_chosen() {
    let mut table = Table::with_settings(1, r#""click": "double""#);
    table.press("f1");
    assert!(table.shows("or double-click one"));
}
