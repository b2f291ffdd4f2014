//! A game's deal in small, drawn from its layout alone, so that a new game needs no art.

use solitaire_core::{DealNumber, GameState, Rules, Variant};

use super::{
    canvas::Canvas,
    error::ArtError,
    games::GameLook,
    miniature_cards::SimpleCards,
    miniature_layout::{self, SIZE},
    niche,
};

/// Draws the miniature of `variant`.
pub fn draw(canvas: &mut Canvas, variant: Variant) -> Result<(), ArtError> {
    let view = GameState::new(Rules::from(variant).deal(DealNumber::MIN)).view();
    let (items, place) = miniature_layout::arrange(&view);
    niche::draw_ground(canvas, &GameLook::of(variant), SIZE)?;
    canvas.draw(svg!("miniature/rays"))?;
    let cards = SimpleCards::new()?;
    for item in items {
        let corner = place.pre_translate(item.x, item.y);
        canvas.at(corner, |canvas| cards.draw(canvas, item.shape));
    }
    canvas.trim_to(svg!("miniature/opening"))?;
    canvas.draw(svg!("miniature/frame"))
}
