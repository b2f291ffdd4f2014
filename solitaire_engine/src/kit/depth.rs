//! What is drawn over what, on the table.

/// The depth of a layer, which has room for two decks.
const LAYER: usize = 200;

/// The table's layers, from the back.
#[derive(Clone, Copy, Debug)]
pub enum Depth {
    /// The felt.
    Felt,
    /// The outlines of the piles.
    Markers,
    /// Cards that lie in a pile.
    Resting,
    /// Rings around cards.
    Glows,
    /// Cards on their way to a pile.
    Flying,
    /// Cards in the player's hand.
    Dragged,
}

impl Depth {
    /// The z of the `index`th thing in this layer. A card's parts stay within 0.5 of its own z.
    pub fn z(self, index: usize) -> f32 {
        (self as usize * LAYER + index) as f32
    }
}
