//! Names between devices.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::*;

#[test]
fn the_later_edit_or_deletion_wins_and_a_file_written_by_hand_is_kept() {
    let homes = [Home::new(), Home::new()];
    write_game(&homes[0], "mine.toml", BY_HAND);
    let [mut desk, mut laptop] = homes.each_ref().map(Home::start);
    desk.sync_with(&mut laptop);
    assert_eq!(homes[1].text("games/Mine.toml"), BY_HAND);

    let edited = BY_HAND.replace("count = 9", "count = 8");
    write_game(&homes[0], "mine.toml", &edited);
    look(&mut desk);
    homes[1].advance_clock(5000);
    laptop.store.save_own_game("Mine", cells(3));
    desk.sync_with(&mut laptop);
    assert_eq!([listed(&mut desk), listed(&mut laptop)], ["Mine: 3", "Mine: 3"]);
    assert_eq!(homes[0].text("games/mine.toml.set-aside-1"), edited);

    // The desk's clock is behind, and its change still comes after what it has seen.
    desk.store.remove_own_game("mine");
    desk.sync_with(&mut laptop);
    assert_eq!(listed(&mut laptop), "");
    assert_eq!(homes.each_ref().map(game_files), [vec!["mine.toml.set-aside-1"], vec![]]);

    write_game(&homes[0], "mine.toml", &edited);
    look(&mut desk);
    desk.sync_with(&mut laptop);
    assert_eq!(listed(&mut laptop), "Mine: 8");
}

#[test]
fn devices_agree_after_any_changes_and_then_record_nothing() {
    for seed in 0..8 {
        let (mut rng, homes) = (StdRng::seed_from_u64(seed), [Home::new(), Home::new()]);
        let mut games = Vec::from(homes.each_ref().map(Home::start));
        for _ in 0..25 {
            let (at, name) = (rng.random_range(0..2), ["A", "B"][rng.random_range(0..2)]);
            let (home, file) = (&homes[at], format!("{name}.toml"));
            let variant = cells(rng.random_range(2..4));
            home.advance_clock(rng.random_range(0..3));
            match rng.random_range(0..7) {
                0 => _ = games[at].store.save_own_game(name, variant),
                1 => games[at].store.remove_own_game(name),
                2 => write_game(home, &file, format!("# Mine\n{}", variant.text_named(name))),
                3 => _ = fs::remove_file(home.path().join("games").join(file)),
                4 => {
                    drop(games.remove(at));
                    games.insert(at, home.start());
                }
                _ => games[1 - at].records().into_iter().for_each(|it| games[at].receive(vec![it])),
            }
            games[at].settle();
        }
        let [desk, laptop] = &mut games[..] else { unreachable!() };
        let _ = (look(desk), look(laptop));
        desk.sync_with(laptop);
        let records = desk.records().len();
        assert_eq!(look(desk), look(laptop), "{seed}");
        assert_eq!([desk.records().len(), laptop.records().len()], [records; 2]);
        for (home, name) in homes.iter().flat_map(|home| [(home, "A"), (home, "B")]) {
            let listed = look(desk).named(name).map(|it| it.variant);
            assert_eq!(solitaire_data::find_own_game(home.path(), name), Ok(listed), "{seed}");
        }
    }
}
