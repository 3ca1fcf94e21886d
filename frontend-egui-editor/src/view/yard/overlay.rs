//! What the editor draws over the yard: rings, lines, wind zones, outlines and alarms.

use std::collections::BTreeSet;

use callout_content::internal::edit::{Layer, Piece, YardPlan, titled};
use callout_content::internal::rig::Hold;
use egui::{Color32, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::painting::Ground;
use crate::desk::{number, text};
use crate::theme;
use crate::widget::{Arranger, Marker, Stage};

/// The kilonewtons from which a ring is amber, and from which it is green.
const STRENGTHS: [f64; 2] = [2.0, 3.0];

pub(super) struct Overlay<'a> {
    pub(super) stage: &'a Stage,
    pub(super) ground: Ground,
    pub(super) plan: &'a YardPlan,
}

impl Overlay<'_> {
    pub(super) fn name(&self, piece: Piece) -> String {
        match (piece.layer, self.plan.get(piece)) {
            (Layer::Anchors, Some(anchor)) => text(anchor, "name").into(),
            (Layer::Zones, _) => format!("wind {}%", self.figure(piece, "gain")),
            _ => self.plan.look(piece).replace('_', " "),
        }
    }

    pub(super) fn figure(&self, piece: Piece, field: &str) -> f64 {
        self.plan.get(piece).and_then(|it| number(it, field)).unwrap_or_default()
    }

    /// The pixel that a piece stands on, or the middle of the ground that it covers.
    pub(super) fn foot(&self, piece: Piece) -> Pos2 {
        let [x, y, width, depth] = self.plan.area(piece).unwrap_or_default();
        self.ground.pixel([x + width / 2.0, y + depth / 2.0], 0.0)
    }

    /// The pixel of an anchor's ring.
    pub(super) fn ring(&self, anchor: Piece) -> Pos2 {
        let [x, y, ..] = self.plan.area(anchor).unwrap_or_default();
        self.ground.pixel([x, y], self.figure(anchor, "height"))
    }

    fn corners(&self, piece: Piece) -> [Pos2; 4] {
        let [x, y, width, depth] = self.plan.area(piece).unwrap_or_default();
        let corners = [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]];
        corners.map(|corner| self.ground.pixel(corner, 0.0))
    }

    /// The pixels by which a piece is picked.
    fn reach(&self, piece: Piece) -> Rect {
        let foot = self.foot(piece);
        match piece.layer {
            Layer::Anchors if self.plan.look(piece) == "fascia" => {
                Rect::from_center_size(self.ring(piece), vec2(14.0, 14.0))
            }
            Layer::Anchors => Rect::from_two_pos(foot, self.ring(piece)).expand2(vec2(6.0, 4.0)),
            Layer::Props | Layer::Chores => {
                Rect::from_min_max(foot - vec2(9.0, 18.0), foot + vec2(9.0, 2.0))
            }
            // A zone may cover half of the yard, so it is picked by its label.
            Layer::Zones => Rect::from_center_size(foot + vec2(0.0, 6.0), vec2(34.0, 12.0)),
            Layer::Bed => {
                Rect::from_points(&self.corners(piece)).with_min_y(self.corners(piece)[0].y - 10.0)
            }
            Layer::Scenery => Rect::from_points(&self.corners(piece)).expand(2.0),
        }
    }

    pub(super) fn markers(&self) -> Vec<Marker<Piece>> {
        self.plan
            .pieces()
            .map(|key| Marker { key, name: self.name(key), area: self.reach(key) })
            .collect()
    }

    /// A dot at every whole metre.
    pub(super) fn grid(&self) {
        let [across, deep] = self.plan.size().map(|side| (0..=side as u8).map(f64::from));
        for at in across.flat_map(|x| deep.clone().map(move |y| [x, y])) {
            let dot = self.stage.point(self.ground.pixel(at, 0.0));
            self.stage.painter.circle_filled(dot, 1.2, Color32::from_white_alpha(110));
        }
    }

    /// Each edge that any holding line has, once.
    pub(super) fn lines(&self, holding: &[Hold]) {
        let mut edges = BTreeSet::new();
        for corners in holding.iter().map(|hold| &hold.plan.corners) {
            let ends = corners.iter().zip(corners.iter().cycle().skip(1));
            edges.extend(ends.map(|(a, b)| [a.anchor.min(b.anchor), a.anchor.max(b.anchor)]));
        }
        for ends in edges {
            let ends = ends.map(|nth| Piece { layer: Layer::Anchors, nth: nth.into() });
            if ends.iter().all(|&end| self.plan.get(end).is_some()) {
                let ends = ends.map(|end| self.stage.point(self.ring(end)));
                self.stage
                    .painter
                    .line_segment(ends, Stroke::new(1.0, Color32::from_white_alpha(130)));
            }
        }
    }

    pub(super) fn pieces(&self, arranger: &Arranger<Piece>) {
        let (stage, painter) = (self.stage, &self.stage.painter);
        for piece in self.plan.pieces() {
            let (highlight, outline) =
                (arranger.highlight(&piece), self.corners(piece).map(|it| stage.point(it)));
            match (piece.layer, highlight) {
                (Layer::Zones, _) => {
                    let edge = Stroke::new(1.0, highlight.unwrap_or(theme::BLUE));
                    painter.extend(Shape::dashed_line(
                        &[&outline[..], &outline[..1]].concat(),
                        edge,
                        5.0,
                        4.0,
                    ));
                }
                (Layer::Bed | Layer::Scenery, Some(colour)) => {
                    painter.add(Shape::closed_line(outline.into(), Stroke::new(1.5, colour)));
                }
                (_, Some(colour)) => {
                    painter.rect_stroke(
                        stage.rect(self.reach(piece)),
                        3,
                        Stroke::new(1.5, colour),
                        StrokeKind::Outside,
                    );
                }
                (_, None) => {}
            }
            if piece.layer == Layer::Anchors {
                let strong = STRENGTHS
                    .iter()
                    .filter(|&&from| self.figure(piece, "strength") >= from)
                    .count();
                let colour = [theme::ERROR, theme::WARNING, theme::GOOD][strong];
                painter.circle(
                    stage.point(self.ring(piece)),
                    4.0,
                    colour,
                    Stroke::new(1.5, Color32::BLACK),
                );
            }
            let is_named = arranger.hovered == Some(piece) || arranger.picked == [piece];
            if is_named || piece.layer == Layer::Zones {
                self.caption(piece, highlight.unwrap_or(theme::BLUE));
            }
        }
    }

    fn caption(&self, piece: Piece, colour: Color32) {
        let name = titled(&self.name(piece));
        let words = match piece.layer {
            Layer::Anchors => format!(
                "{name}: {} m, {} kN",
                self.figure(piece, "height"),
                self.figure(piece, "strength")
            ),
            _ => name,
        };
        let under = if piece.layer == Layer::Zones {
            self.foot(piece) - vec2(0.0, 2.0)
        } else {
            self.reach(piece).center_bottom()
        };
        self.stage.caption([under.x.into(), under.y.into()], &words, colour);
    }

    /// Rings what is at fault.
    pub(super) fn alarms(&self, pieces: impl Iterator<Item = Piece>) {
        for piece in pieces.filter(|&it| self.plan.get(it).is_some()).collect::<BTreeSet<_>>() {
            let (centre, radius) = match piece.layer {
                Layer::Anchors => (self.ring(piece), vec2(16.0, 16.0)),
                _ => (self.reach(piece).center(), self.stage.rect(self.reach(piece)).size() * 0.7),
            };
            for (width, colour) in
                [(6.0, Color32::WHITE), (3.5, Color32::from_rgb(0xe0, 0x20, 0x20))]
            {
                self.stage.painter.add(Shape::ellipse_stroke(
                    self.stage.point(centre),
                    radius,
                    Stroke::new(width, colour),
                ));
            }
        }
    }
}
