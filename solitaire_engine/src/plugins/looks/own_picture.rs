//! A picture of the player's own, as the back of the cards or as the table.

use std::{fs, path::Path};

use bevy::prelude::*;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageReader, codecs::jpeg::JpegEncoder,
    imageops::FilterType,
};
use solitaire_core::{CardBack, TableStyle};
use solitaire_data::{ThreadJob, replace_file, typed_path};

use crate::{
    common::words::Words,
    contract::{
        BrowseFor, ChangeSettingsEvent, Frame, PlayersResource, Screen, ScreenBehaviour,
        ScreenEvent, ScreenStack, ThreadsResource, Waker,
    },
    kit::{
        art::{OwnKind, Symbol},
        artwork::{OwnPicturesResource, own_picture_path},
        background::BackgroundWork,
        text::Strings,
        ui::{
            AccessRole, AddScreen, ControlAction, ControlStyle, FormResource, Page, PageStyle,
            TextField, alert, button, note, path_field,
        },
    },
};

const FIELD: &str = "picture-file";
const MOST_MEGABYTES: u64 = 30;
const MOST_MEGAPIXELS: u64 = 50;
/// The size that a back is kept at, and the longest side of a table.
const BACK: (u32, u32) = (750, 1050);
const TABLE: u32 = 2560;

pub fn plugin(app: &mut App) {
    app.init_resource::<OwnPicturesResource>()
        .insert_resource(Choosing { kind: OwnKind::Back, is_busy: false, refusal: None })
        .init_resource::<Import>()
        .add_screen(Screen::OwnPicture, ScreenBehaviour::PAUSING, page)
        .add_observer(
            |choose: On<ChoosePicture>,
             mut choosing: ResMut<Choosing>,
             mut import: ResMut<Import>,
             mut commands: Commands| {
                (*choosing, import.0) =
                    (Choosing { kind: choose.0, is_busy: false, refusal: None }, None);
                commands.trigger(ScreenEvent::Open(Screen::OwnPicture));
            },
        )
        .add_observer(start)
        .add_systems(Update, finish.in_set(Frame::Poll));
}

/// Ask for a picture.
#[derive(Event, Clone)]
pub struct ChoosePicture(pub OwnKind);

#[derive(Event, Clone)]
struct Submit;

#[derive(Resource)]
struct Choosing {
    kind: OwnKind,
    is_busy: bool,
    refusal: Option<PictureError>,
}

#[derive(Resource, Default)]
struct Import(Option<BackgroundWork<Result<(), PictureError>>>);

/// Why a file cannot be used.
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum PictureError {
    NoPath,
    TooLarge,
    NotAPicture,
    Disk(String),
}

impl From<std::io::Error> for PictureError {
    fn from(error: std::io::Error) -> Self {
        Self::Disk(error.to_string())
    }
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        if matches!(error, ImageError::Limits(_)) { Self::TooLarge } else { Self::NotAPicture }
    }
}

impl PictureError {
    fn in_words(&self, strings: &Strings) -> String {
        match self {
            Self::TooLarge => {
                let limits = [("bytes", MOST_MEGABYTES.into()), ("pixels", MOST_MEGAPIXELS.into())];
                strings.with("picture-error-toolarge", limits)
            }
            Self::Disk(cause) => strings.with("picture-error-disk", [("cause", cause.into())]),
            Self::NoPath | Self::NotAPicture => strings.named("picture-error", self),
        }
    }
}

/// Keeps a copy of the picture at `source`, upright and no larger than is needed, at `target`.
fn import(kind: OwnKind, source: &Path, target: &Path) -> Result<(), PictureError> {
    let file = fs::metadata(source)?;
    if !file.is_file() {
        return Err(PictureError::NotAPicture);
    } else if file.len() > MOST_MEGABYTES * 1_000_000 {
        return Err(PictureError::TooLarge);
    }
    let mut decoder = ImageReader::open(source)?.with_guessed_format()?.into_decoder()?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_MEGAPIXELS * 1_000_000 {
        return Err(PictureError::TooLarge);
    }
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    if width.max(height) > TABLE {
        picture = picture.thumbnail(TABLE, TABLE);
    }
    picture.apply_orientation(orientation);
    if kind == OwnKind::Back {
        picture = picture.resize_to_fill(BACK.0, BACK.1, FilterType::Triangle);
    }
    // What is clear in a drawing is meant to be paper.
    let mut flat = image::RgbaImage::from_pixel(picture.width(), picture.height(), [255; 4].into());
    image::imageops::overlay(&mut flat, &picture, 0, 0);
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 90)
        .encode_image(&DynamicImage::from(flat).into_rgb8())?;
    Ok(replace_file(target, &bytes)?)
}

fn start(
    _: On<Submit>,
    mut choosing: ResMut<Choosing>,
    mut work: ResMut<Import>,
    form: Res<FormResource>,
    players: Res<PlayersResource>,
    threads: Res<ThreadsResource>,
    waker: Res<Waker>,
) {
    let Some(player) = players.current.as_ref().filter(|_| !choosing.is_busy) else { return };
    let (kind, source) = (choosing.kind, typed_path(&form.text(FIELD)));
    let target = own_picture_path(kind, &player.folder);
    (choosing.is_busy, choosing.refusal) = (true, None);
    work.0 = Some(BackgroundWork::start(
        ThreadJob::Pictures,
        &threads,
        waker.clone(),
        move |report, _| {
            report(
                source
                    .ok_or(PictureError::NoPath)
                    .and_then(|source| import(kind, &source, &target)),
            );
        },
    ));
}

fn finish(
    mut choosing: ResMut<Choosing>,
    mut work: ResMut<Import>,
    mut pictures: ResMut<OwnPicturesResource>,
    screens: Res<ScreenStack>,
    mut commands: Commands,
) {
    let Some(outcome) = work.0.as_mut().and_then(BackgroundWork::latest) else { return };
    (choosing.is_busy, choosing.refusal, work.0) = (false, outcome.err(), None);
    if choosing.refusal.is_none() {
        pictures.0 += 1;
        let kind = choosing.kind;
        commands.trigger(ChangeSettingsEvent::new(move |all| match kind {
            OwnKind::Back => all.card_back = CardBack::Own,
            OwnKind::Table => all.table = TableStyle::Own,
        }));
        if screens.top() == Some(Screen::OwnPicture) {
            commands.trigger(ScreenEvent::Back);
        }
    }
}

fn page(choosing: Res<Choosing>, players: Res<PlayersResource>, words: Words) -> Page {
    let submit = || ControlAction::send(Submit);
    let body = match &players.current {
        Some(_) => {
            let field = TextField { id: FIELD, ..default() };
            let status = choosing
                .is_busy
                .then(|| note(words.get("elsewhere-saving")).with(AccessRole::Status));
            let refusal = choosing.refusal.as_ref().map(|it| alert(it.in_words(&words)));
            [path_field(field, BrowseFor::Picture, submit(), &words)]
                .into_iter()
                .chain(status)
                .chain(refusal)
                .collect()
        }
        None => vec![alert(words.get("notice-no-folder"))],
    };
    let footer =
        vec![button(ControlStyle::Primary, Symbol::Check, words.get("picture-use"), submit())];
    Page {
        style: PageStyle::sheet(Symbol::Picture),
        title: words.get("picture-title"),
        width: 540.0,
        body,
        footer,
    }
}
