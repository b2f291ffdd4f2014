//! Where a toast lies.

use bevy::prelude::*;

use crate::kit::layout::Layout;

/// The room around a toast, in the interface's units.
const GAP: f32 = 8.0;
/// The places across the window that are tried, in order, from 0 at the left to 1 at the right.
const ACROSS: [f32; 9] = [0.5, 0.375, 0.625, 0.25, 0.75, 0.125, 0.875, 0.0, 1.0];

/// The lowest and most central place for a toast of `size` that touches nothing `taken`.
pub fn clear_of(taken: &[Rect], size: Vec2, layout: &Layout) -> Option<Rect> {
    let gap = GAP * layout.ui_scale;
    let room = layout.table.inflate(-gap);
    let mut bottoms: Vec<f32> = taken.iter().map(|it| it.min.y - gap).chain([room.max.y]).collect();
    bottoms.retain(|bottom| (room.min.y + size.y..=room.max.y).contains(bottom));
    bottoms.sort_by(|a, b| b.total_cmp(a));
    let mut areas = bottoms.into_iter().flat_map(|bottom| {
        ACROSS.map(|share| {
            let corner =
                Vec2::new(room.min.x.lerp(room.max.x - size.x, share), bottom - size.y).round();
            Rect::from_corners(corner, corner + size)
        })
    });
    areas.find(|area| taken.iter().all(|it| it.intersect(*area).is_empty()))
}

/// The place of a toast for which the felt has no room: over the bar, or under a toast that is there.
pub fn over_the_bar(taken: &[Rect], size: Vec2, layout: &Layout) -> Rect {
    let centred = ((layout.bar_height() - size.y) / 2.0).max(0.0);
    let earlier = taken.iter().filter(|it| it.min.y < layout.bar_height());
    let top = earlier.map(|it| it.max.y).fold(centred, f32::max);
    let corner = Vec2::new((layout.window.x - size.x) / 2.0, top).round();
    Rect::from_corners(corner, corner + size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::layout::compute_layout;

    #[test]
    fn a_toast_moves_aside_for_a_long_column_and_to_the_bar_for_a_full_table() {
        let (layout, size) =
            (compute_layout(Vec2::new(800.0, 600.0), 1.0, default()), Vec2::new(300.0, 36.0));
        assert_eq!(clear_of(&[], size, &layout).unwrap().center().x, 400.0);
        let column = Rect::new(350.0, 60.0, 450.0, 600.0);
        assert!(clear_of(&[column], size, &layout).unwrap().intersect(column).is_empty());
        assert_eq!(clear_of(&[layout.table], size, &layout), None);
        assert!(over_the_bar(&[layout.table], size, &layout).max.y <= layout.bar_height());
    }
}
