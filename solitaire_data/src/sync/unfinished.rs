//! The step of a sync that fetches other devices' unfinished games, and publishes this one's.

use solitaire_sync::wire::Publish;

use super::{backend::Backend, error::SyncError, provider::SyncProvider};
use crate::store::history::History;

/// Whether the games here have changed since they were last published at `provider`.
pub fn has_news(
    provider: &dyn SyncProvider,
    backend: &mut dyn Backend,
    history: &History,
) -> Result<bool, SyncError> {
    let published = &backend.state()?.published;
    let publication = history.publication(provider.backend_name(), published)?;
    Ok(publication.map(|record| record.id).as_slice() != published)
}

/// A provider that turns unfinished games down fails no sync, as it still keeps the history.
pub async fn exchange(
    provider: &dyn SyncProvider,
    backend: &mut dyn Backend,
    history: &History,
) -> Result<(), SyncError> {
    let is_refused = match fetch_and_publish(provider, backend, history).await {
        Err(SyncError::Rejected(_) | SyncError::TooLarge | SyncError::NotASyncServer) => {
            history.publication(provider.backend_name(), &backend.state()?.published)?.is_some()
        }
        result => result.map(|()| false)?,
    };
    backend.state()?.unfinished_are_refused = is_refused;
    Ok(())
}

async fn fetch_and_publish(
    provider: &dyn SyncProvider,
    backend: &mut dyn Backend,
    history: &History,
) -> Result<(), SyncError> {
    let (name, mut held) = (provider.backend_name(), provider.publications().await?);
    held.retain(|publication| publication.verify().is_ok());
    history.set_published(name, held.clone());

    let published = &mut backend.state()?.published;
    published.retain(|&id| held.iter().any(|publication| publication.id == id));
    let publication = history.publication(name, published)?;
    let id = publication.as_ref().map(|publication| publication.id);
    if id.as_slice() == published {
        return Ok(());
    }
    let replaces = published.iter().copied().filter(|&old| Some(old) != id).collect();
    // The id is saved first, so that a crash leaves nothing behind that is never replaced.
    published.extend(id);
    backend.save_state();
    let publish = Publish { replaces, publication };
    provider.publish(&publish).await?;

    backend.state()?.published = id.into_iter().collect();
    held.retain(|old| !publish.replaces.contains(&old.id));
    held.extend(publish.publication);
    history.set_published(name, held);
    Ok(())
}
