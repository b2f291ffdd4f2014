//! Rasterises every [`Artwork`] off the main thread, at the exact size that it shows.

mod print;

use std::{sync::mpsc, time::Duration};

use bevy::{
    platform::{cell::SyncCell, collections::HashMap},
    prelude::*,
    tasks::AsyncComputeTaskPool,
};

use self::print::Print;
use crate::{
    contract::{Frame, Launch, LayoutResource, ThreadJob},
    kit::{art::Picture, artwork::Artwork, waker::Waker},
};

/// How long hidden pictures wait, so as not to slow the first frames or a resize.
const LULL: Duration = Duration::from_millis(400);

/// Keeps the pictures that are wanted now, and no others.
#[derive(Default)]
pub struct GalleryPlugin;

impl Plugin for GalleryPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Update, hang.in_set(Frame::Paint));
    }
}

#[derive(Default)]
struct Gallery {
    ready: HashMap<Print, Handle<Image>>,
    /// One batch at a time, so that dragging the window's edge cannot pile up work.
    batch: Option<SyncCell<mpsc::Receiver<Vec<(Print, Image)>>>>,
    /// When something that shows was last waiting for its picture.
    last_urgent: Duration,
}

fn hang(
    mut gallery: Local<Gallery>,
    mut frames: Query<(&Artwork, &Visibility, Option<&mut Sprite>, Option<&mut ImageNode>)>,
    mut images: ResMut<Assets<Image>>,
    layout: Res<LayoutResource>,
    launch: Res<Launch>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
) {
    if let Some(batch) = gallery.batch.as_mut().and_then(|batch| batch.get().try_recv().ok()) {
        gallery.batch = None;
        gallery.ready.extend(batch.into_iter().map(|(print, image)| (print, images.add(image))));
    }

    // Each print that is wanted, and whether anything that shows wants it.
    let mut wanted = HashMap::<Print, bool>::default();
    for (artwork, visibility, sprite, node) in &mut frames {
        let print = match sprite {
            Some(_) => Print::for_sprite(artwork, &layout),
            None => Print::for_node(artwork, &layout),
        };
        *wanted.entry(print).or_default() |= visibility != Visibility::Hidden;
        // Until the new picture is ready, the old one is stretched to stand in.
        let image = gallery.ready.get(&print);
        if let Some(mut sprite) = sprite {
            let size = Some(print.size().as_vec2() / layout.scale_factor);
            if artwork.picture != Picture::Glow && sprite.custom_size != size {
                sprite.custom_size = size;
            }
            if let Some(image) = image.filter(|&image| *image != sprite.image) {
                (sprite.image, sprite.image_mode) = (image.clone(), print.image_mode(&layout));
            }
        } else if let Some((node, image)) = node.zip(image) {
            node.map_unchanged(|node| &mut node.image).set_if_neq(image.clone());
        }
    }
    gallery.ready.retain(|print, _| wanted.contains_key(print));
    wanted.retain(|print, _| !gallery.ready.contains_key(print));

    // What shows comes first, and all at once, so that the table is never a patchwork.
    let urgent = wanted.values().any(|&shows| shows);
    wanted.retain(|_, &mut shows| shows == urgent);
    if urgent {
        gallery.last_urgent = time.elapsed();
    }
    let lull = (gallery.last_urgent + LULL).saturating_sub(time.elapsed());
    if !urgent && !wanted.is_empty() && !lull.is_zero() {
        waker.wake_in(lull);
    } else if gallery.batch.is_none() && !wanted.is_empty() {
        let (sender, receiver) = mpsc::channel();
        let (waker, threads) = (waker.clone(), launch.store.threads().clone());
        gallery.batch = Some(SyncCell::new(receiver));
        let work = async move {
            threads.watch(ThreadJob::Pictures, || {
                sender.send(wanted.into_keys().map(|print| (print, print.image())).collect()).ok();
            });
            waker.wake();
        };
        AsyncComputeTaskPool::get().spawn(work).detach();
    }
}
