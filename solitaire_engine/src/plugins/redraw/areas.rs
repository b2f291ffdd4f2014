//! The parts of the window that must be drawn again.

use bevy::prelude::*;

/// Each area costs a run through all the drawing commands, so more than these are joined.
const MOST_AREAS: usize = 8;

/// Rectangles of physical pixels. None overlaps another, or a shadow would be drawn twice.
#[derive(Resource, Default)]
pub struct ChangedAreas(Vec<URect>);

impl ChangedAreas {
    /// Adds `area`, with a pixel to spare for smoothed edges.
    pub fn add(&mut self, area: Rect) {
        let (min, max) = ((area.min - 1.0).floor(), (area.max + 1.0).ceil());
        let mut area = URect { min: min.as_uvec2(), max: max.as_uvec2() };
        if area.is_empty() {
            return;
        }
        while let Some(at) = self.to_join(area) {
            area = area.union(self.0.swap_remove(at));
        }
        self.0.push(area);
    }

    /// An area that overlaps `area` or, if there is no room for another, the nearest.
    fn to_join(&self, area: URect) -> Option<usize> {
        let overlapping = self.0.iter().position(|other| !other.intersect(area).is_empty());
        let joined_size =
            |&at: &usize| area.union(self.0[at]).size().as_u64vec2().element_product();
        let nearest = || (0..self.0.len()).min_by_key(joined_size);
        overlapping.or_else(|| nearest().filter(|_| self.0.len() == MOST_AREAS))
    }

    /// Removes the areas, and gives what lies within a window of this size.
    pub fn take(&mut self, window: UVec2) -> Vec<URect> {
        let window = URect { min: UVec2::ZERO, max: window };
        self.0.drain(..).map(|area| area.intersect(window)).filter(|it| !it.is_empty()).collect()
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn each_changed_pixel_lies_in_exactly_one_of_a_few_areas() {
        let mut random = StdRng::seed_from_u64(1);
        for count in 0..60 {
            let mut point =
                |from, to| Vec2::from_array([(); 2].map(|()| random.random_range(from..to)));
            let added: Vec<Rect> = (0..count)
                .map(|_| Rect::from_center_size(point(-20.0, 220.0), point(1.0, 25.0)))
                .collect();
            let mut changed = ChangedAreas::default();
            added.iter().for_each(|&area| changed.add(area));
            let areas = changed.take(UVec2::splat(200));
            assert!(
                areas.len() <= MOST_AREAS && areas.iter().all(|it| it.max.max_element() <= 200)
            );
            for pixel in (0..200 * 200).map(|at| UVec2::new(at % 200, at / 200).as_vec2() + 0.5) {
                let times = areas.iter().filter(|it| it.as_rect().contains(pixel)).count();
                assert!(times == 1 || (times == 0 && !added.iter().any(|it| it.contains(pixel))));
            }
            assert!(changed.take(UVec2::splat(200)).is_empty());
        }
    }

    #[test]
    fn a_card_and_the_clock_far_from_it_stay_apart() {
        let mut changed = ChangedAreas::default();
        changed.add(Rect::new(600.0, 20.0, 640.0, 40.0));
        changed.add(Rect::new(100.0, 500.0, 220.0, 670.0));
        assert_eq!(changed.take(UVec2::new(1280, 800)).len(), 2);
    }
}
