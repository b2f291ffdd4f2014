//! The arrow of a hint. Its shaft has any length, so it is drawn here and not in a file.

use super::{canvas::Canvas, error::ArtError};

/// Its height in its own units. Both ends lie at half of that.
pub const HEIGHT: f32 = 100.0;

/// Draws a white arrow, to be tinted, that bows downwards, from the left edge to the right one at `length`.
pub fn draw(canvas: &mut Canvas, length: f32) -> Result<(), ArtError> {
    let (start, end, middle) = (10.0, length - 26.0, HEIGHT / 2.0);
    let (control_x, control_y) = ((start + end) / 2.0, middle + (length / 5.0).min(70.0));
    let slope = (middle - control_y).atan2(end - control_x).to_degrees();
    let shaft = format!("M{start} {middle}Q{control_x} {control_y} {end} {middle}");
    let shapes = |colour: &str, outline: f32| {
        format!(
            r#"<g fill="{colour}" stroke="{colour}" stroke-width="{outline}" stroke-linejoin="round">
              <path d="{shaft}" fill="none" stroke-width="{width}"/>
              <circle cx="{start}" cy="{middle}" r="6.5"/>
              <path d="M-3 -13L22 0L-3 13Z" transform="translate({end} {middle}) rotate({slope})"/>
            </g>"#,
            width = 6.5 + outline,
        )
    };
    canvas.draw(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {length} {HEIGHT}">{}{}</svg>"#,
        shapes("#454545", 5.0),
        shapes("#fff", 1.0),
    ))
}
