//! The screen as text, for a screen reader.

use callout_screens::App;
use callout_screens::internal::Canvas;
use callout_screens::internal::engine::gfx::Rect;
use callout_screens::internal::engine::text::Mark;
use serde::Serialize;

/// Left, top, width and height.
type Place = [i32; 4];

/// The text that is not hidden under something, in the order drawn.
#[derive(Serialize)]
pub(crate) struct Reading {
    lines: Vec<Line>,
    /// The control that has the focus, which may have no text of its own.
    focus: Option<Place>,
}

#[derive(Serialize)]
struct Line {
    text: String,
    place: Place,
    /// Whether it is on the control that has the focus.
    focused: bool,
}

impl Reading {
    /// Draws `app` into `pixels` to find out.
    pub(crate) fn of(app: &App<'_>, pixels: &mut [u8]) -> Self {
        let (mut texts, mut focus) = (Vec::<(String, Rect)>::new(), None);
        let mut probe = |mark: Mark<'_>| match mark {
            Mark::Text { text, bounds, .. } => texts.push((text.into(), bounds)),
            Mark::Cover { bounds } => texts.retain(|(_, under)| !under.overlaps(bounds)),
            Mark::Focus { bounds } => focus = bounds,
        };
        app.draw(&mut Canvas::new(pixels, app.layout().width(), 0).with_probe(&mut probe));
        let place = |at: Rect| [at.x, at.y, at.w, at.h];
        let line = |(text, at): (String, Rect)| Line {
            text,
            place: place(at),
            focused: focus.is_some_and(|area: Rect| area.contains(at.center())),
        };
        Self { lines: texts.into_iter().map(line).collect(), focus: focus.map(place) }
    }
}
