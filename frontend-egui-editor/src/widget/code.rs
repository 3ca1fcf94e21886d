//! A file's text in colour, beside its line numbers.

use egui::text::LayoutJob;
use egui::{Align2, Color32, FontId, Galley, Pos2, TextFormat, Ui, vec2};
use toml_parser::lexer::TokenKind;

use crate::theme;

pub(crate) const GUTTER: f32 = 46.0;

fn font() -> FontId {
    FontId::monospace(12.5)
}

/// TOML in colour. It goes by tokens alone, so a file that does not parse is coloured too, and a
/// PO file's strings and comments come out right.
pub(crate) fn highlighted(text: &str) -> LayoutJob {
    let tokens = toml_parser::Source::new(text).lex().into_vec();
    let (mut job, mut depth, mut is_header, mut is_value) =
        (LayoutJob::default(), 0_usize, false, false);
    for (at, token) in tokens.iter().enumerate() {
        let mut later = tokens[at + 1..].iter().map(|it| it.kind());
        let colour = match token.kind() {
            TokenKind::Newline => {
                (is_header, is_value) = (false, is_value && depth > 0);
                theme::DIM
            }
            TokenKind::Comment => theme::DIM,
            TokenKind::LeftSquareBracket if !is_value => {
                is_header = true;
                theme::PLUM
            }
            _ if is_header => theme::PLUM,
            TokenKind::Atom
                if later.find(|it| *it != TokenKind::Whitespace) == Some(TokenKind::Equals) =>
            {
                theme::BLUE
            }
            TokenKind::Atom | TokenKind::Dot => {
                if is_value {
                    theme::WARNING
                } else {
                    theme::BLUE
                }
            }
            TokenKind::BasicString
            | TokenKind::LiteralString
            | TokenKind::MlBasicString
            | TokenKind::MlLiteralString => theme::GOOD,
            kind => {
                is_value |= kind == TokenKind::Equals;
                depth += usize::from(matches!(
                    kind,
                    TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket
                ));
                let closes =
                    matches!(kind, TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket);
                depth = depth.saturating_sub(closes.into());
                theme::PALE
            }
        };
        // A byte order mark is in no token.
        job.append(
            &text[job.text.len()..token.span().end()],
            0.0,
            TextFormat::simple(font(), colour),
        );
    }
    job
}

/// Numbers the lines of a `galley` that is at `corner`. `colour` picks out those with problems.
pub(crate) fn number_lines(
    ui: &Ui,
    galley: &Galley,
    corner: Pos2,
    colour: impl Fn(usize) -> Option<Color32>,
) {
    let (mut line, mut starts_line) = (0, true);
    for row in &galley.rows {
        let place = row.rect().translate(corner.to_vec2());
        line += usize::from(starts_line);
        if starts_line && ui.clip_rect().y_range().intersects(place.y_range()) {
            let right = Pos2::new(corner.x, place.top()) - vec2(12.0, 0.0);
            ui.painter().text(
                right,
                Align2::RIGHT_TOP,
                line,
                font(),
                colour(line).unwrap_or(theme::DIM.gamma_multiply(0.7)),
            );
            if let Some(colour) = colour(line) {
                ui.painter().rect_filled(
                    place.with_max_x(ui.clip_rect().right()),
                    0,
                    colour.gamma_multiply(0.12),
                );
            }
        }
        starts_line = row.ends_with_newline;
    }
}
