//! Trying looks, and a picture of the player's own.

use std::fs;

use solitaire_core::{CardBack, TableStyle};
use solitaire_engine::contract::{Screen, SettingsResource};

use crate::harness::*;

fn submit(table: &mut Table, path: &std::path::Path) {
    table.press("ctrl-a");
    table.write(path.to_str().unwrap());
    table.press("enter");
}

#[test]
fn a_locked_look_can_be_tried_but_not_kept() {
    let mut table = Table::with_deal(1);
    table.press("l");
    table.choose("Phoenix");
    assert!(table.shows("Phoenix is yours at level"));
    assert_eq!(table.get::<SettingsResource>().card_back, CardBack::default());
}

#[test]
fn a_picture_is_cropped_and_kept_as_the_back_or_the_table() {
    let (mut table, folder) = (Table::with_deal(1), tempfile::tempdir().unwrap());
    let photo = folder.path().join("Holiday.PNG");
    image::RgbImage::from_pixel(300, 100, [200, 30, 30].into()).save(&photo).unwrap();
    table.press("l");
    for shelf in ["Backs", "Tables"] {
        table.choose(shelf);
        table.choose("Use my own picture…");
        submit(&mut table, &photo);
        table.until(|table| table.screen() == Some(Screen::Looks));
    }
    fs::remove_file(photo).unwrap();
    let table = table.restart(|_| ());
    let settings = table.get::<SettingsResource>();
    assert_eq!((settings.card_back, settings.table), (CardBack::Own, TableStyle::Own));
    assert_eq!(image::image_dimensions(table.file("card-back.jpg")).unwrap(), (750, 1050));
    assert!(table.file("table.jpg").exists());
}

#[test]
fn a_file_that_is_too_large_or_no_picture_is_refused_with_the_cause() {
    let (mut table, folder) = (Table::with_deal(1), tempfile::tempdir().unwrap());
    let [text, large, missing] = ["a.png", "b.jpg", "c.png"].map(|it| folder.path().join(it));
    fs::write(&text, "no picture").unwrap();
    fs::File::create(&large).unwrap().set_len(31_000_000).unwrap();
    table.press("l");
    table.choose("Use my own picture…");
    for (path, cause) in
        [(text, "isn’t a PNG or JPEG"), (large, "too large"), (missing, "couldn’t be copied")]
    {
        submit(&mut table, &path);
        table.until(|table| table.shows(cause));
    }
    assert_eq!(table.get::<SettingsResource>().card_back, CardBack::default());
}
