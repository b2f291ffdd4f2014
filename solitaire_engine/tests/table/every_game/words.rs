//! What is said and shown of each game, in each language.

use std::collections::BTreeSet;

use accesskit::Role;
use solitaire_core::{DealNumber, Move, SharedGame, Variant};
use solitaire_data::Language;
use solitaire_engine::{
    contract::{ChangeSettingsEvent, ReviewRequestEvent, Screen},
    kit::text::Strings,
    plugins::access::AccessTree,
};

use super::samples::{Sample, lay_out, played, samples, still_table};
use crate::{
    access::{heard, name, said},
    harness::Table,
    languages::is_unworded,
    screens::{flaws, open},
};

fn speak(table: &mut Table, language: Language) {
    table.app.world_mut().trigger(ChangeSettingsEvent::new(move |it| it.language = Some(language)));
    table.frame();
}

/// The names in the accessibility tree: of the nodes with this role, or of all.
fn names(table: &Table, role: Option<Role>) -> Vec<String> {
    let nodes = table.get::<AccessTree>().update().nodes.into_iter().map(|(_, node)| node);
    // The window goes by the name of the test's program.
    nodes
        .filter(|node| node.role() != Role::Window)
        .filter(|node| role.is_none_or(|role| node.role() == role))
        .map(|node| name(&node))
        .collect()
}

#[test]
fn a_screen_reader_meets_each_card_in_sight_and_hears_each_move_and_its_undoing() {
    let (table, mut unworded) = (&mut heard(still_table()), BTreeSet::new());
    for variant in Variant::all() {
        // The samples take turns in the languages.
        for (at, samples) in samples(variant).chunks(3).enumerate() {
            speak(table, Language::ALL[at % Language::ALL.len()]);
            for Sample { deal, game, moves } in samples {
                lay_out(table, *deal, game);
                let (strings, mv, view) = (table.get::<Strings>(), moves[0], game.view());
                let in_sight =
                    view.piles.iter().flat_map(|it| &it.cards[it.cards.len() - it.readable..]);
                let in_sight: Vec<_> = in_sight.map(|it| strings.card(it.card)).collect();
                assert_eq!(names(table, Some(Role::ListItem)), in_sight, "{variant:?}");

                let (from, _, count) = game.board().resolve(mv).unwrap();
                let card =
                    strings.card(*game.board().pile(from).iter().nth_back(count - 1).unwrap());
                table.request_moves(&[mv]);
                let told = [names(table, Some(Role::Status)).concat(), said(table, "u")];
                let names_it =
                    |told: &String| !told.is_empty() && (mv == Move::Draw || told.contains(&card));
                assert!(told.iter().all(names_it), "{variant:?}, {mv}: {told:?}");
                let read = said(table, "p ctrl-1 ctrl-w ctrl-f t");
                let all = names(table, None).into_iter().chain(told).chain([read]);
                unworded.extend(all.filter(|text| is_unworded(text)));
            }
        }
    }
    assert!(unworded.is_empty(), "{unworded:#?}");
}

#[test]
fn home_help_settings_statistics_and_a_review_open_on_each_game_in_each_language() {
    let (table, mut found) = (&mut still_table(), BTreeSet::new());
    for variant in Variant::all() {
        // The first is given up, so that the statistics have something to show.
        let [(deal, game), other] = [1_u64, 2]
            .map(|deal| deal.try_into().unwrap())
            .map(|deal: DealNumber| (deal, played(variant, deal, 5)));
        lay_out(table, deal, &game);
        lay_out(table, other.0, &other.1);
        table.catch_up();
        for language in Language::ALL {
            speak(table, language);
            for screen in
                [Screen::Home, Screen::Help, Screen::Settings, Screen::Stats, Screen::Review]
            {
                if screen == Screen::Review {
                    table
                        .app
                        .world_mut()
                        .trigger(ReviewRequestEvent(SharedGame { deal, game: game.clone() }));
                    table.frame();
                    table.frame_after(std::time::Duration::from_secs(2));
                } else {
                    open(table, screen);
                }
                assert_eq!(table.screen(), Some(screen), "{variant:?}");
                let mut flaws = flaws(table);
                flaws.extend(table.texts().into_iter().filter(|text| is_unworded(text)));
                let called = table.get::<Strings>().variant(variant);
                if [Screen::Help, Screen::Stats].contains(&screen) && !table.shows(&called) {
                    flaws.push("it does not name the game".into());
                }
                found.extend(
                    flaws.iter().map(|it| format!("{variant:?} {language:?} {screen:?}: {it}")),
                );
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}
