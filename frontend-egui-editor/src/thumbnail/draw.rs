//! Drawing each kind of thumbnail.

use callout_content::internal::Draft;
use callout_content::internal::edit::{Catalogue, Excerpt, Layer, Outline, YardPlan, plain_yard};
use callout_core::Key;
use callout_core::door::{Feature, Garment, Slot, Venue};
use callout_core::rig::{self, ChoreKind, Form, Yard};
use callout_core::story::Mood;
use callout_screens::internal::art::BUILT_IN;
use callout_screens::internal::engine::gfx::{Blit, Canvas, Image, Rect};
use callout_screens::internal::engine::palette::{LEAF, SKIN, SLATE};
use callout_screens::internal::rig::{self as sail, Sketch, Specimen};
use callout_screens::internal::story::{PORTRAIT_SIZE, draw_portrait};
use callout_screens::internal::{door, draw_ending};

use super::Subject;
use crate::widget::Pixels;

const SITE: Rect = Rect::new(0, 0, 96, 60);
const ENDING: Rect = Rect::new(0, 0, 320, 100);
/// Room for a yard at the scale of the large sprites, and at that of the small.
const NEAR: Rect = Rect::new(0, 0, 380, 240);
const FAR: Rect = Rect::new(0, 0, 170, 110);
/// Where a specimen stands in the plain yard, clear of all else.
const STAND: [f64; 2] = [1.8, 6.8];

pub(super) fn thumbnail(subject: &Subject, outline: &Outline, draft: &Draft) -> Option<Pixels> {
    let pack = draft.pack();
    let icon = |draw: &dyn Fn(&mut Canvas<'_>)| Pixels::on_nothing([16, 18], pack, draw);
    Some(match *subject {
        Subject::Yard(key) => {
            let site = Some(key.into()).filter(|&site| pack.has::<Yard>(site))?;
            Pixels::of(SITE, pack, |it| {
                sail::draw_site(it, SITE, pack, (site, Form::WRITTEN), None)
            })
        }
        Subject::Venue(key) => {
            let site = Some(key.into()).filter(|&site| pack.has::<Venue>(site))?;
            let front = Rect::new(0, 0, 134, 84);
            Pixels::of(front, pack, |it| door::draw_site(it, front, pack, site))
        }
        Subject::Storm(key) => {
            icon(&|it| sail::draw_forecast(it, 0, 0, pack, key.into(), Form::WRITTEN))
        }
        Subject::Crowd(key) => icon(&|it| door::draw_forecast(it, 0, 1, pack, key.into())),
        Subject::Ending(ref id) => {
            let whole =
                Pixels::of(ENDING, pack, |it| draw_ending(it, ENDING, Key::of(id).into(), 0));
            whole.cropped(ENDING.inset(80, 0))
        }
        Subject::Portrait(who, mood) => {
            let square = Rect::new(0, 0, PORTRAIT_SIZE, PORTRAIT_SIZE);
            Pixels::of(square, pack, |canvas| {
                canvas.fill(square, SLATE[3]);
                draw_portrait(canvas, square, pack, (who.into(), Mood::ALL[mood]));
            })
        }
        Subject::Garment(ref id) => garment(feature(draft, id)?, draft),
        Subject::FacePart(ref name) => {
            let image = image_named(draft, name)?;
            let frame = Rect::new(0, 0, image.width(), image.height());
            Pixels::of(frame, pack, |canvas| {
                canvas.fill(frame, SKIN[4]);
                canvas.image(&image, 0, 0, Blit::PLAIN);
            })
        }
        Subject::Named(ref names) => {
            let image = names.iter().find_map(|name| image_named(draft, name))?;
            let size = [image.width(), image.height()].map(|side| side as usize);
            Pixels::on_nothing(size, pack, |it| it.image(&image, 0, 0, Blit::PLAIN))
        }
        Subject::Piece(..) | Subject::House(_) => specimen(subject, outline, draft, true)?,
    })
}

/// The plain yard with a look standing in it.
pub(crate) fn furnished(subject: &Subject, outline: &Outline, draft: &Draft) -> Option<Pixels> {
    specimen(subject, outline, draft, false)
}

/// The campaign's picture of this name, or else the game's.
pub(crate) fn image_named<'d>(draft: &'d Draft, name: &str) -> Option<Image<'d>> {
    let built_in =
        || BUILT_IN.iter().find(|(known, _)| *known == name).map(|(_, it)| it.built_in());
    Catalogue::drawn(draft, name).or_else(built_in)
}

/// The campaign's garment with this id, or else the game's.
pub(crate) fn feature(draft: &Draft, id: &str) -> Option<Feature> {
    let added = draft.pack().get::<Garment>(Key::of(id)).map(|it| Feature::of(id, it.slot));
    let mut built_in = Slot::ALL.iter().flat_map(|slot| slot.features());
    added.or_else(|| built_in.find(|it| it.key() == Key::of(id)).copied())
}

/// The part of a patron that it is worn on.
fn garment(feature: Feature, draft: &Draft) -> Pixels {
    const SIDE: i32 = 62;
    let fitting = Rect::new(0, 0, door::FITTING_SIZE.x, door::FITTING_SIZE.y);
    let top = match feature.slot() {
        Slot::Hat | Slot::Eyewear => 0,
        Slot::Legs | Slot::Feet => fitting.h - SIDE,
        Slot::Prop => 54,
        _ => 36,
    };
    let whole = Pixels::of(fitting, draft.pack(), |it| door::draw_fitting(it, feature));
    whole.cropped(Rect::new(0, top, SIDE, SIDE))
}

fn specimen(subject: &Subject, outline: &Outline, draft: &Draft, is_alone: bool) -> Option<Pixels> {
    let mut plan = YardPlan(plain_yard().with("id", "specimen").with("name", "Specimen"));
    let (layer, look) = match subject {
        Subject::Piece(layer, look) => (Some(*layer), look),
        Subject::House(look) => (None, look),
        _ => return None,
    };
    match layer {
        None => *plan.0.at_mut("style.house")? = look.as_str().into(),
        Some(Layer::Bed) => *plan.0.at_mut("bed.crop")? = look.as_str().into(),
        Some(layer) => {
            plan.place(layer, look, if is_alone { [6.0, 6.0] } else { STAND }).ok()?;
        }
    }
    let excerpt = Excerpt::for_yards(outline).with("yard", &plan.0).draft();
    let yard = excerpt.pack().get::<Yard>(Key::of("specimen").into())?;
    let is_large = matches!(layer, None | Some(Layer::Anchors | Layer::Scenery));
    let frame = if is_alone && is_large { FAR } else { NEAR };
    let sketch = Sketch::of(&yard, frame);
    let pixels = Pixels::of(frame, draft.pack(), |canvas| {
        canvas.fill(frame, LEAF[1]);
        let part = match layer {
            None => Some(Specimen::House),
            Some(Layer::Anchors) => Some(Specimen::Anchor),
            Some(Layer::Props) => Some(Specimen::Prop),
            Some(Layer::Scenery) => Some(Specimen::Scenery),
            Some(Layer::Bed) => Some(Specimen::Bed),
            Some(Layer::Chores | Layer::Zones) => None,
        };
        match part {
            _ if !is_alone => sketch.draw(canvas, &yard, None),
            Some(part) => sketch.draw_alone(canvas, &yard, part),
            None => {}
        }
        if layer == Some(Layer::Chores) {
            let [x, y] = STAND.map(|metres| (metres * 100.0) as i16);
            sketch.draw_chore(canvas, &yard, ChoreKind::of(look), rig::Point { x, y });
        }
    });
    Some(if is_alone { pixels.around_its_subject() } else { pixels })
}
