//! The screen as text, for a screen reader.

use callout_screens::App;
use callout_screens::internal::Canvas;
use callout_screens::internal::engine::gfx::Rect;
use callout_screens::internal::engine::text::Mark;
use serde::Serialize;

/// The text that is not hidden under something, in the order drawn.
#[derive(Serialize)]
pub(crate) struct Reading {
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    text: String,
    /// Left, top, width and height.
    place: [i32; 4],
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
        let line = |(text, at): (String, Rect)| Line {
            text,
            place: [at.x, at.y, at.w, at.h],
            focused: focus.is_some_and(|area: Rect| area.contains(at.center())),
        };
        Self { lines: texts.into_iter().map(line).collect() }
    }
}
