//! The renderer's promises, and that the checks on screenshots can fail.

use callout_screens::Layout;
use callout_screens::internal::engine::gfx::{Canvas, Paint, Point, Rect};
use callout_screens::internal::engine::palette::{INK, Mood, Palette, SLATE, WHITE};
use callout_screens::internal::engine::text::{Font, Style};
use callout_tests::{Playtester, Shot};

fn shot(draw: impl Fn(&mut Canvas<'_>)) -> Shot {
    Shot::take(Layout::Square, Palette::new(Mood::default()), |canvas| {
        canvas.fill(Layout::Square.screen(), INK);
        draw(canvas);
    })
}

fn count(shot: &Shot, index: u8) -> usize {
    shot.pixels.iter().filter(|&&pixel| pixel == index).count()
}

#[test]
fn a_frontend_can_draw_any_rows_and_those_past_the_screen_are_left_alone() {
    const UNTOUCHED: u8 = 0xff;
    for layout in Layout::ALL {
        let (player, band_bytes) = (Playtester::new(layout), 100 * layout.width());
        let mut pixels = vec![UNTOUCHED; 5 * band_bytes];
        for (index, band) in pixels.chunks_mut(band_bytes).enumerate() {
            player.app.draw_rows(band, 100 * index);
        }
        let (screen, beyond) = pixels.split_at_mut(layout.pixels());
        player.app.draw_rows(beyond, usize::MAX);
        player.app.draw_rows(&mut beyond[..layout.width() - 1], 0);
        assert!(screen == player.shot().pixels, "{layout:?}");
        assert!(beyond.iter().all(|&pixel| pixel == UNTOUCHED), "{layout:?}");
    }
}

#[test]
fn polygons_that_share_an_edge_neither_overlap_nor_leave_a_gap() {
    let [a, b, c, d] = [(10, 10), (207, 10), (207, 93), (10, 93)].map(Point::from);
    let lit = shot(|canvas| {
        [[a, b, c], [c, d, a]].iter().for_each(|half| canvas.polygon(half, Paint::LIGHT));
    });
    assert_eq!(lit.pixels, shot(|canvas| canvas.fill(Rect::new(10, 10, 197, 83), SLATE[1])).pixels);
}

#[test]
fn a_dither_covers_its_share_and_stays_inside_the_clip() {
    for level in 0..=16 {
        let clip = Rect::new(3, 5, 40, 40);
        let dithered = shot(|canvas| {
            canvas.clipped(clip, |canvas| {
                canvas.fill(clip.inset(-9, -9), Paint::Dither(WHITE, level));
            });
        });
        assert_eq!(count(&dithered, WHITE.index()), usize::from(level) * 100);
    }
}

#[test]
fn a_line_includes_both_ends_whichever_way_it_runs() {
    let from = Point::new(100, 100);
    for to in [(190, 103), (3, 60), (104, 20), (99, 230), (100, 100), (20, 100)].map(Point::from) {
        let line = shot(|canvas| canvas.line(from, to, WHITE));
        assert!(
            [from, to]
                .iter()
                .all(|end| line.pixels[(end.y * 240 + end.x) as usize] == WHITE.index()),
            "{to}"
        );
        assert_eq!(
            count(&line, WHITE.index()) as i32,
            (to - from).x.abs().max((to - from).y.abs()) + 1
        );
        line.assert_clean();
    }
}

#[test]
fn text_that_is_cut_short_off_the_screen_or_on_other_text_is_a_fault() {
    const WORDS: &str = "More words than there is room for";
    const STYLE: Style = Font::Body.ink(WHITE);
    let mistakes: [fn(&mut Canvas<'_>); 4] = [
        |canvas| canvas.label(Rect::new(0, 0, 50, 11), STYLE, WORDS),
        |canvas| canvas.paragraph(Rect::new(0, 0, 50, 22), STYLE, WORDS),
        |canvas| canvas.text(200, 0, STYLE, WORDS),
        |canvas| [0, 8].into_iter().for_each(|y| canvas.text(0, y, STYLE, WORDS)),
    ];
    assert_eq!(mistakes.map(|mistake| shot(mistake).faults().is_empty()), [false; 4]);
    shot(|canvas| canvas.paragraph(Rect::new(0, 0, 50, 99), STYLE, WORDS)).assert_clean();
}
