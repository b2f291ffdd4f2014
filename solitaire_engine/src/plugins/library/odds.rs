//! How often a game can be won. For rules that nobody has counted, that is sampled in the background.

use std::collections::HashMap;

use bevy::prelude::*;
use solitaire_core::{
    Variant,
    solver::{Odds, known_odds, sample_odds},
};
use solitaire_data::ThreadJob;

use super::browsing::Browsing;
use crate::{
    contract::{Frame, Screen, ScreenStack, ThreadsResource, Waker},
    kit::{background::BackgroundWork, text::Strings},
};

/// A share that is known to within this many points is given as one figure.
const EXACT_ENOUGH: f64 = 4.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<SampledOdds>().add_systems(Update, sample.in_set(Frame::React));
}

/// The counts so far, each with whether it is finished.
#[derive(Resource, Default)]
pub struct SampledOdds(HashMap<Variant, (Odds, bool)>);

impl SampledOdds {
    /// The share of `variant` that can be won, such as "88%" or, with its uncertainty, "57–67%".
    pub fn in_words(&self, variant: Variant, strings: &Strings) -> Option<String> {
        let odds = known_odds(variant).or(self.0.get(&variant).map(|it| it.0))?;
        let [least, most] = odds.interval().map(|share| 100.0 * share);
        let share = 100.0 * f64::from(odds.winnable) / f64::from(odds.deals.max(1));
        let number = match most - least > EXACT_ENOUGH || !variant.is_built_in() {
            true => format!("{}–{}", least.floor(), most.ceil()),
            // No sample shows that every deal can be won.
            false if share >= 99.5 => {
                format!("{:.1}", share.min(99.9)).replace('.', &strings.get("decimal-mark"))
            }
            false => share.round().to_string(),
        };
        Some(strings.percent(number))
    }
}

/// Works on the picked game for as long as the library is open.
fn sample(
    mut sampled: ResMut<SampledOdds>,
    mut work: Local<Option<(Variant, BackgroundWork<(Odds, bool)>)>>,
    browsing: Res<Browsing>,
    screens: Res<ScreenStack>,
    threads: Res<ThreadsResource>,
    waker: Res<Waker>,
) {
    if let Some((variant, report)) =
        work.as_mut().and_then(|(it, work)| Some((*it, work.latest()?)))
    {
        sampled.0.insert(variant, report);
    }
    let variant = browsing.played;
    let is_known = variant.is_built_in() || sampled.0.get(&variant).is_some_and(|it| it.1);
    if is_known || !screens.contains(Screen::Library) {
        *work = None;
    } else if work.as_ref().is_none_or(|(of, _)| *of != variant) {
        let count = move |report: &dyn Fn(_), cancelled: &dyn Fn() -> bool| {
            let last = std::cell::Cell::new(Odds::default());
            let tell = |odds: Odds| {
                last.set(odds);
                // Each report redraws the sheet.
                if odds.deals.is_multiple_of(10) || odds.deals < 10 {
                    report((odds, false));
                }
            };
            sample_odds(variant.into(), &tell, cancelled);
            report((last.get(), !cancelled()));
        };
        *work = Some((
            variant,
            BackgroundWork::start(ThreadJob::Dealer, &threads, waker.clone(), count),
        ));
    }
}
