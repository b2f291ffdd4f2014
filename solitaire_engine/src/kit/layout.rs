//! Where the piles go in a window of any size.
//!
//! Lengths are logical pixels from the window's top left, and fall on whole physical pixels.

use bevy::prelude::*;
use solitaire_core::{ColumnSize, Fan, Grid, PilePlace, PileType, Variant};

/// The smallest window that the game asks for.
pub const MIN_WINDOW: Vec2 = Vec2::new(480.0, 600.0);
/// The height of the bar, before the interface is scaled.
pub const BAR_HEIGHT: f32 = 52.0;
/// The least and the greatest width of the sheet beside a replay.
const SIDE_SHEET_WIDTHS: (f32, f32) = (284.0, 400.0);
/// The least and the greatest height of the controls under a replay.
const REPLAY_CONTROLS_HEIGHTS: (f32, f32) = (146.0, 236.0);
/// The same for controls that have no graph.
const PLAIN_CONTROLS_HEIGHTS: (f32, f32) = (LOW_CONTROLS_HEIGHT, 118.0);
/// The same in a low window, where they lie in one row.
const LOW_CONTROLS_HEIGHT: f32 = 54.0;
/// The narrowest interface that has room for that sheet beside the cards.
const WITH_SIDE_SHEET: f32 = 760.0;
const LOW_INTERFACE: f32 = 470.0;
/// A card's height over its width.
pub const CARD_ASPECT: f32 = 1.4;

/// Cards that are narrower than this get large indices, whatever the deck.
const SMALL_CARD: f32 = 52.0;

/// From one pile to the next, in card widths: in a narrow window, and at most.
const PILE_PITCH: (f32, f32) = (1.08, 1.62);

// In card heights.
const FACE_STEP: f32 = 0.16;
const TIGHT_BACK_STEP: f32 = 0.02;
const EASY_BACK_STEP: f32 = 0.07;
const TOP_MARGIN: f32 = 0.09;
const ROW_GAP: f32 = 0.12;
const BOTTOM_MARGIN: f32 = 0.03;
const FOOT_PILE_HEIGHT: f32 = 1.38;
/// How much of their gaps the piles of a full top row give up, to part its two halves.
const TOP_ROW_SQUEEZE: f32 = 0.4;

/// Where the piles are. Written by `TablePlugin`.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Deref)]
pub struct LayoutResource(pub Layout);

/// What the layout depends on, apart from the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    /// Where the game's piles lie.
    pub grid: &'static Grid,
    /// Whether the stock is on the right, and the foundations on the left.
    pub mirrored: bool,
    /// Whether the cards have large indices, which need more room in a fan.
    pub large_index: bool,
    /// How much larger than usual the interface is, from 1.
    pub interface_scale: f32,
    /// Whether the sheet and the controls of a replay take part of the window.
    pub has_replay: bool,
    /// Whether those controls have a graph, and so need more height.
    pub has_graph: bool,
}

impl Default for Arrangement {
    fn default() -> Self {
        Self::for_grid(&Variant::default().description().grid)
    }
}

impl Arrangement {
    /// The piles of `grid`, with the usual settings.
    pub fn for_grid(grid: &'static Grid) -> Self {
        Self {
            grid,
            mirrored: false,
            large_index: false,
            interface_scale: 1.0,
            has_replay: false,
            has_graph: false,
        }
    }

    /// The part of a card that holds its rank and suit: a strip this wide down its left side, and
    /// another this tall along its top, as shares of the card. No fan hides either.
    pub fn index(self) -> Vec2 {
        if self.large_index { Vec2::new(0.42, 0.2) } else { Vec2::new(0.3, FACE_STEP) }
    }

    /// The height of the grid, with the long column wherever a column lies. Large indices do not
    /// make the cards smaller: a column that is too long for them is spread where the player looks.
    fn card_heights_needed(self) -> f32 {
        let ColumnSize { face_down, face_up } = self.grid.long_column;
        let column =
            face_down as f32 * TIGHT_BACK_STEP + face_up.saturating_sub(1) as f32 * FACE_STEP;
        // A column of one face-down card is no longer than one of a face-up card.
        let column = if self.grid.has_covers && face_up == 1 { 0.0 } else { column };
        let reach = |place: &PilePlace| {
            place.y * (1.0 + ROW_GAP) + if place.fan == Fan::Down { column } else { 0.0 }
        };
        TOP_MARGIN + self.grid.places.iter().map(reach).fold(0.0, f32::max) + 1.0 + BOTTOM_MARGIN
    }

    /// The least and the greatest height of the controls under a replay.
    fn controls_heights(self) -> (f32, f32) {
        if self.has_graph { REPLAY_CONTROLS_HEIGHTS } else { PLAIN_CONTROLS_HEIGHTS }
    }

    /// The width of the piles, with a gap between each two and at either side.
    fn card_widths_needed(self) -> f32 {
        self.grid.width * PILE_PITCH.0 + (PILE_PITCH.0 - 1.0)
    }
}

/// The measures of the table in one window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// The window's size.
    pub window: Vec2,
    /// Physical pixels to a logical one.
    pub scale_factor: f32,
    /// How much the bar and the screens grow in this window.
    pub ui_scale: f32,
    /// A card's size.
    pub card: Vec2,
    /// The settings that it was made for.
    pub arrangement: Arrangement,
    /// The column that the player is looking at, and how far down it, from 0 to 1. If it is
    /// [crowded](Layout::is_crowded), it is spread there.
    pub looked_at: Option<(PileType, f32)>,
    /// The part of the window that the cards have.
    pub table: Rect,
    /// Whether the window has much more height than the piles need.
    is_tall: bool,
    /// The corner of the grid.
    origin: Vec2,
    /// From one pile to the next, across and down.
    pitch: Vec2,
}

/// Fits the table to a window. The cards are as large as its width and the long column allow.
pub fn compute_layout(window: Vec2, scale_factor: f32, arrangement: Arrangement) -> Layout {
    let snap = |length: f32| (length * scale_factor).floor() / scale_factor;
    // A minimised window may report no size at all.
    let window = window.max(Vec2::splat(200.0));
    let growth = (window / Vec2::new(1280.0, 800.0)).min_element();
    let ui_scale = ((growth * 4.0).floor() / 4.0).max(1.0) * arrangement.interface_scale;
    let taken = match arrangement.has_replay {
        true if window.x / ui_scale >= WITH_SIDE_SHEET => {
            let (least, most) = SIDE_SHEET_WIDTHS;
            let sheet = (0.31 * window.x / ui_scale).clamp(least, most).round();
            let (least, most) = arrangement.controls_heights();
            let share = if arrangement.has_graph { 0.28 } else { 0.14 };
            Vec2::new(sheet, (share * window.y / ui_scale).clamp(least, most).round()) * ui_scale
        }
        true => {
            Vec2::Y
                * (window.y - BAR_HEIGHT * ui_scale)
                * if arrangement.has_graph { 0.62 } else { 0.52 }
        }
        false => Vec2::ZERO,
    };
    let table =
        Rect::from_corners(Vec2::Y * (BAR_HEIGHT * ui_scale).min(window.y / 2.0), window - taken);
    let needed = arrangement.card_heights_needed();

    let width = snap(
        (table.width() / arrangement.card_widths_needed())
            .min(table.height() / needed / CARD_ASPECT),
    )
    .max(1.0);
    let height = snap(width * CARD_ASPECT + 0.5 / scale_factor);
    let large_index = arrangement.large_index || width < SMALL_CARD;
    let arrangement = Arrangement { large_index, ..arrangement };
    let grid = arrangement.grid;
    let rows = grid.places.iter().map(|place| place.y).fold(0.0, f32::max);
    // Spare height lets the rows breathe, up to a point.
    let air = match table.height() / height - needed {
        spare if grid.has_covers => (spare / (rows + 1.5)).clamp(0.0, 0.5),
        spare => spare.clamp(0.0, 0.6) / (rows + 1.0).max(4.0),
    };
    // Spare width goes into the gaps between the piles, and as much at either side.
    let across = (table.width() + width) / (grid.width + 1.0);
    // Cards that cover each other must stay close enough to be seen to.
    let widest = if grid.has_covers { PILE_PITCH.0 } else { PILE_PITCH.1 };
    let pitch = Vec2::new(snap(across.min(width * widest)), snap(height * (1.0 + ROW_GAP + air)));
    let gaps = grid.width - 1.0;
    let left = snap((table.width() - gaps * pitch.x - width) / 2.0);
    // Such cards never spread either, so they lie nearer the middle of a tall window.
    let spare = if grid.has_covers { table.height() / height - needed - rows * air } else { 0.0 };
    let origin = Vec2::new(left, snap(table.min.y + height * (TOP_MARGIN + air.max(spare / 3.0))));
    Layout {
        window,
        scale_factor,
        ui_scale,
        card: Vec2::new(width, height),
        arrangement,
        looked_at: None,
        table,
        is_tall: table.height() > 1.4 * needed * height,
        origin,
        pitch,
    }
}

impl Layout {
    /// How far from the left of the grid a pile lies, in squares.
    pub fn across(&self, place: PilePlace) -> f32 {
        if self.arrangement.mirrored { place.mirrored_x } else { place.x }
    }

    /// How far held cards slide out, so that more than a colour tells them from the cursor.
    pub fn held_offset(&self) -> Vec2 {
        self.snap(self.card * Vec2::new(0.08, 0.0))
    }

    /// The window's width, in the units of the bar and the screens.
    pub fn interface_width(&self) -> f32 {
        self.window.x / self.ui_scale
    }

    /// The window's height, in the same units.
    pub fn interface_height(&self) -> f32 {
        self.window.y / self.ui_scale
    }

    /// Whether the sheet of a replay lies beside the cards, and not under them.
    pub fn has_side_sheet(&self) -> bool {
        self.table.max.x < self.window.x
    }

    /// The height of the controls under a replay.
    pub fn replay_controls_height(&self) -> f32 {
        match self.has_side_sheet() {
            true => (self.window.y - self.table.max.y) / self.ui_scale,
            false if self.is_low() => LOW_CONTROLS_HEIGHT,
            false => self.arrangement.controls_heights().0,
        }
    }

    /// Whether the interface is so large for the window that pictures must give way to words.
    pub fn is_low(&self) -> bool {
        self.interface_height() < LOW_INTERFACE
    }

    /// The height of the bar along the top.
    pub fn bar_height(&self) -> f32 {
        self.table.min.y
    }

    /// The place of a pile's bottom card.
    pub fn bottom_card(&self, place: PilePlace) -> Rect {
        let (grid, across) = (self.arrangement.grid, self.across(place));
        let mut corner = self.origin + self.pitch * Vec2::new(across, place.y);
        if place.y < 0.0 {
            corner.y = self.table.max.y - self.card.y * FOOT_PILE_HEIGHT;
        }
        if place.band < 0 && grid.has_two_halves_on_top() {
            let from_right = grid.width - 1.0 - across;
            let outwards = if across < from_right { -across } else { from_right };
            corner.x += outwards * (self.pitch.x - self.card.x) * TOP_ROW_SQUEEZE;
        }
        self.card_at(self.snap(corner))
    }

    /// A card with its top left corner at `position`.
    pub fn card_at(&self, position: Vec2) -> Rect {
        Rect::from_corners(position, position + self.card)
    }

    /// How much of each covered card shows in a column: of a face-down one, then of a face-up one.
    /// A long column tightens just enough to fit.
    pub fn column_steps(&self, place: PilePlace, face_down: usize, face_up: usize) -> Vec2 {
        let covered = Vec2::new(face_down as f32, face_up.saturating_sub(1) as f32);
        // A tall window has room to show more of each card.

        let easy = Vec2::new(EASY_BACK_STEP, 1.3 * self.arrangement.index().y) * self.card.y;
        let easy = if self.is_tall { 2.0 * easy } else { easy };
        let tight = Vec2::new(TIGHT_BACK_STEP * self.card.y, self.legible_step());
        let to_the_foot = self.table.max.y - self.origin.y - self.pitch.y * place.y;
        let to_the_next =
            place.room_below.map(|rows| rows * self.pitch.y - self.card.y * ROW_GAP / 2.0);
        let room = to_the_next.unwrap_or(to_the_foot) - self.card.y * (1.0 + BOTTOM_MARGIN);
        let ease = (room - tight.dot(covered)) / (easy - tight).dot(covered).max(1.0);
        let steps = self.snap(tight.lerp(easy, ease.clamp(0.0, 1.0)));
        let room_for_each_face = (room - steps.x * covered.x) / covered.y.max(1.0);
        steps.with_y(steps.y.min(room_for_each_face.max(0.0)))
    }

    /// The least of a covered card that shows its rank and suit.
    pub fn legible_step(&self) -> f32 {
        self.arrangement.index().y * self.card.y
    }

    /// Whether a column is too long to show the rank and suit of each face-up card at once.
    pub fn is_crowded(&self, place: PilePlace, face_down: usize, face_up: usize) -> bool {
        face_up > 1 && self.column_steps(place, face_down, face_up).y < self.legible_step() - 1.0
    }

    /// Whether the piles and the cards have the same places and sizes in `other`.
    pub fn has_same_measures(&self, other: &Self) -> bool {
        Self { looked_at: other.looked_at, ..*self } == *other
    }

    /// Rounds down to whole physical pixels, where pictures are crisp.
    pub fn snap(&self, point: Vec2) -> Vec2 {
        (point * self.scale_factor + 0.01).floor() / self.scale_factor
    }
}

/// The translation of a sprite that fills `area`. The world's y runs up, the window's down.
pub fn translation(area: Rect, z: f32) -> Vec3 {
    Vec3::new(area.center().x, -area.center().y, z)
}
