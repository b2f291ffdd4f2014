//! Rasterises every [`Artwork`] off the main thread, at the exact size that it shows.

mod raster_job;

use std::{sync::mpsc, time::Duration};

use bevy::{
    image::TRANSPARENT_IMAGE_HANDLE,
    platform::{cell::SyncCell, collections::HashMap},
    prelude::*,
    tasks::AsyncComputeTaskPool,
};
use solitaire_data::ThreadJob;

use self::raster_job::RasterJob;
use crate::{
    contract::{Frame, PlayersResource, SettingsResource, ThreadsResource, Waker},
    kit::{
        art::Picture,
        artwork::{Artwork, OwnPicturesResource, visible_if},
        layout::LayoutResource,
        text::Strings,
        ui::WaitsForPictures,
    },
};

/// How long hidden pictures wait, so as not to slow the first frames or a resize.
const HIDDEN_DELAY: Duration = Duration::from_millis(400);

/// Keeps the pictures that are wanted now, and no others.
#[derive(Default)]
pub struct TexturePlugin;

impl Plugin for TexturePlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Update, (apply_textures, reveal_when_drawn).chain().in_set(Frame::Paint));
    }
}

#[derive(Default)]
struct TextureCache {
    ready: HashMap<RasterJob, Handle<Image>>,
    /// One batch at a time, so that dragging the window's edge cannot pile up work.
    batch: Option<SyncCell<mpsc::Receiver<Vec<(RasterJob, Image)>>>>,
    /// When something that shows was last waiting for its picture.
    last_urgent: Duration,
}

fn apply_textures(
    mut cache: Local<TextureCache>,
    mut artworks: Query<(&Artwork, &Visibility, Option<&mut Sprite>, Option<&mut ImageNode>)>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<LayoutResource>,
    (settings, strings): (Res<SettingsResource>, Res<Strings>),
    (players, own): (Res<PlayersResource>, Option<Res<OwnPicturesResource>>),
    threads: Res<ThreadsResource>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    if let Some(batch) = cache.batch.as_mut().and_then(|batch| batch.get().try_recv().ok()) {
        cache.batch = None;
        cache.ready.extend(batch.into_iter().map(|(job, image)| (job, images.add(image))));
    }

    if players.is_changed() || own.is_some_and(|own| own.is_changed()) {
        cache.ready.retain(|job, _| job.own_kind().is_none());
    }

    let letters = strings.court_letters(&settings);
    // Each picture that is wanted, and whether anything that shows wants it.
    let mut wanted = HashMap::<RasterJob, bool>::default();
    for (artwork, visibility, sprite, node) in &mut artworks {
        let job = match sprite {
            Some(_) => RasterJob::for_sprite(artwork, letters, &layout),
            None => RasterJob::for_node(artwork, letters, &layout),
        };
        *wanted.entry(job).or_default() |= visibility != Visibility::Hidden;
        // Until the new picture is ready, the old one is stretched to stand in.
        let image = cache.ready.get(&job);
        if let Some(mut sprite) = sprite {
            let size = Some(job.size().as_vec2() / layout.scale_factor);
            // A blank one stays a dot, as a software renderer would blend each clear pixel.
            let is_blank = image.is_none() && sprite.image == TRANSPARENT_IMAGE_HANDLE;
            if !is_blank && artwork.picture != Picture::Glow && sprite.custom_size != size {
                sprite.custom_size = size;
            }
            if let Some(image) = image.filter(|&image| *image != sprite.image) {
                (sprite.image, sprite.image_mode) = (image.clone(), job.image_mode(&layout));
            }
        } else if let Some((node, image)) = node.zip(image) {
            node.map_unchanged(|node| &mut node.image).set_if_neq(image.clone());
        }
    }
    cache.ready.retain(|job, _| wanted.contains_key(job));
    wanted.retain(|job, _| !cache.ready.contains_key(job));

    // What shows comes first, and all at once, so that the table is never a patchwork.
    let urgent = wanted.values().any(|&shows| shows);
    wanted.retain(|_, &mut shows| shows == urgent);
    if urgent {
        cache.last_urgent = time.elapsed();
    }
    let delay = (cache.last_urgent + HIDDEN_DELAY).saturating_sub(time.elapsed());
    if !urgent && !wanted.is_empty() && !delay.is_zero() {
        waker.wake_in(delay);
    } else if cache.batch.is_none() && !wanted.is_empty() {
        let (sender, receiver) = mpsc::channel();
        let (waker, threads) = (waker.clone(), threads.clone());
        cache.batch = Some(SyncCell::new(receiver));
        let folder = players.current.as_ref().map(|player| player.folder.clone());
        let work = async move {
            threads.watch(ThreadJob::Pictures, || {
                let images = wanted.into_keys().map(|job| (job, job.image(folder.as_deref())));
                sender.send(images.collect()).ok();
            });
            waker.wake();
        };
        AsyncComputeTaskPool::get().spawn(work).detach();
    }
}

/// A node whose pictures have all been drawn, so that it waits for no later one.
#[derive(Component)]
struct Revealed;

fn reveal_when_drawn(
    mut waiting: Query<(Entity, &mut Visibility), (With<WaitsForPictures>, Without<Revealed>)>,
    pictures: Query<&ImageNode, With<Artwork>>,
    children: Query<&Children>,
    mut commands: Commands,
) {
    let blank = ImageNode::default().image;
    for (node, mut visibility) in &mut waiting {
        let is_drawn =
            pictures.iter_many(children.iter_descendants(node)).all(|it| it.image != blank);
        visibility.set_if_neq(visible_if(is_drawn));
        if is_drawn {
            commands.entity(node).insert(Revealed);
        }
    }
}
