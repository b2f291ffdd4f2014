//! Calls that may hang, as those to a network drive or a keyring can.

use std::{sync::Arc, time::Duration};

use tokio::{sync::Mutex, task, time::timeout};

/// A value that is used on another thread, one call at a time. Clones share the value.
pub struct Blocking<T> {
    value: Arc<Mutex<T>>,
    limit: Duration,
}

impl<T: Send + 'static> Blocking<T> {
    /// No call is waited for longer than `limit`.
    pub fn new(value: T, limit: Duration) -> Self {
        Self { value: Arc::new(Mutex::new(value)), limit }
    }

    /// `None` if `call` gives no answer in time. It then runs on, and later calls wait for it
    /// without taking a thread.
    pub async fn run<R: Send + 'static>(
        &self,
        call: impl FnOnce(&mut T) -> R + Send + 'static,
    ) -> Option<R> {
        let answer = async {
            let mut value = self.value.clone().lock_owned().await;
            task::spawn_blocking(move || call(&mut value)).await.ok()
        };
        timeout(self.limit, answer).await.ok()?
    }
}

impl<T> Clone for Blocking<T> {
    fn clone(&self) -> Self {
        Self { value: self.value.clone(), limit: self.limit }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[tokio::test]
    async fn a_call_that_hangs_is_given_up_and_those_behind_it_never_run() {
        let calls = Blocking::new(Vec::new(), Duration::from_millis(1));
        let (release, released) = mpsc::channel();
        assert_eq!(calls.run(move |made| made.extend(released.recv())).await, None);
        assert_eq!(calls.run(|made| made.push("second")).await, None);
        release.send("first").unwrap();
        let patient = Blocking { limit: Duration::from_secs(120), ..calls };
        assert_eq!(patient.run(|made| made.clone()).await.unwrap(), ["first"]);
    }
}
