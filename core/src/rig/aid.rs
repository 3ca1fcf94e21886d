//! What tools do on a sail night. None touches the weather or what a left-alone rig must bear, so a
//! proved line stays proved.

use serde::{Deserialize, Serialize};

use super::garden::PlantSet;
use super::shape::Shape;
use super::{
    Anchor, AnchorLook, Event, Family, Newtons, Plan, Point, Rect, Refusal, Scenario, Task, View,
};
use crate::{Aids, Percent, Ticks, ToolKey};

/// One thing that a tool does on a sail night. A share of 100% changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line covers its fields")]
pub enum Aid {
    /// A pole that holds this much can be stood anywhere, and tied to like any anchor.
    Pole { holds: Newtons },
    /// A small sail covers this share of the bed, at the end furthest from the main one.
    SecondSail { covers: Percent },
    /// The first so many thrown things that the rigger leaves are stopped anyway.
    Minder { stops: u8 },
    /// The first corner that would let go holds for this long.
    Lifeline { lasts: Ticks },
    /// The rigger's pace, against the usual.
    Stride { pace: Percent },
    /// How long tasks take, against the usual.
    Hands { time: Percent },
    /// The rigger reaches this many centimetres further.
    Reach { further: u16 },
    /// Holding a corner takes this much more off it.
    Brace { more: Newtons },
    /// What the tarp keeps off, against the usual.
    Tarp { keeps_off: Percent },
    /// Thrown things are seen this much sooner.
    Warning { sooner: Ticks },
    /// The shop has this many more strong fittings.
    Stock { medium: u8, heavy: u8 },
    /// The price of gear, against the usual.
    Prices { share: Percent },
    /// The width of the clipboard's ranges, against the usual.
    Forecast { width: Percent },
    /// Each ring's true strength is shown.
    Tester,
}

/// Where the pole stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pole {
    /// Its foot.
    pub at: Point,
    /// Whether its ring is at the top, or low down.
    pub is_tall: bool,
}

impl Pole {
    /// The height of its ring, in centimetres.
    pub const fn height(self) -> i16 {
        if self.is_tall { 340 } else { 180 }
    }
}

/// What has been used up of the aids that run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Spent {
    /// A bit for each chore that the minder stopped.
    pub(super) minded: u32,
    /// The corner that the lifeline caught, and when it lets go.
    pub(super) lifeline: Option<(u8, Ticks)>,
}

impl Aid {
    /// Whether `event` is when the player feels it. Those that run out report themselves.
    pub(super) fn shows_at(self, event: Event) -> bool {
        match self {
            Self::Pole { .. } | Self::Minder { .. } | Self::Lifeline { .. } => false,
            Self::Hands { .. } => matches!(event, Event::Finished(_)),
            Self::Brace { .. } => matches!(event, Event::Started(Task::Brace(_))),
            Self::Tarp { .. } => event == Event::Started(Task::Tarp),
            Self::Warning { .. } => matches!(event, Event::ChoreAppeared(_)),
            Self::Stride { .. } | Self::Reach { .. } => matches!(event, Event::Started(_)),
            Self::SecondSail { .. } | Self::Prices { .. } => event == Event::StormBegan,
            Self::Stock { .. } | Self::Forecast { .. } | Self::Tester => event == Event::Edited,
        }
    }
}

impl Aids<Aid> {
    /// What they make of the `price` of gear and the `width` of the forecast, on a card and on the
    /// night alike.
    pub(crate) fn on_quote(&self, price: Percent, width: Percent) -> (Percent, Percent) {
        self.iter().fold((price, width), |(price, width), (_, aid)| match aid {
            Aid::Prices { share } => (price.scaled(share), width),
            Aid::Forecast { width: share } => (price, width.scaled(share)),
            _ => (price, width),
        })
    }

    pub(crate) fn has_pole(&self) -> bool {
        self.iter().any(|(_, aid)| matches!(aid, Aid::Pole { .. }))
    }
}

impl Scenario<'_> {
    /// The same night with `aids`.
    pub(super) fn aided(mut self, aids: Aids<Aid>) -> Self {
        let scaled =
            |share: Percent, figure: u16| share.of(figure.into()).clamp(0, u16::MAX.into()) as u16;
        for (_, aid) in aids.iter() {
            let work = &mut self.gear.work;
            match aid {
                Aid::Stride { pace } => {
                    work.pace = scaled(pace, work.pace.into()).clamp(1, u8::MAX.into()) as u8
                }
                Aid::Hands { time } => {
                    for task in
                        [&mut work.rehook, &mut work.retension, &mut work.push, &mut work.chore]
                    {
                        *task = Ticks(scaled(time, task.0));
                    }
                }
                Aid::Reach { further } => work.reach = work.reach.saturating_add(further),
                Aid::Brace { more } => work.brace = Newtons(work.brace.0.saturating_add(more.0)),
                Aid::Tarp { keeps_off } => {
                    work.tarp = work.tarp.scaled(keeps_off).min(Percent::WHOLE)
                }
                Aid::Warning { sooner } => self.roster.early = self.roster.early + sooner,
                Aid::Stock { medium, heavy } => self.gear.restock(medium, heavy),
                Aid::Prices { .. }
                | Aid::Forecast { .. }
                | Aid::Pole { .. }
                | Aid::SecondSail { .. }
                | Aid::Minder { .. }
                | Aid::Lifeline { .. }
                | Aid::Tester => {}
            }
        }
        let setup = &mut self.setup;
        (setup.hardware_price, setup.forecast_width) =
            aids.on_quote(setup.hardware_price, setup.forecast_width);
        Self { aids, ..self }
    }

    fn pole(&self) -> Option<(ToolKey, Newtons)> {
        self.aids.each(|aid| if let Aid::Pole { holds } = aid { Some(holds) } else { None }).next()
    }

    /// The anchor that `pole` would be, or why it cannot stand there.
    fn pole_at(&self, pole: Pole) -> Result<(ToolKey, Anchor<'static>), Refusal> {
        let (tool, strength) = self.pole().ok_or(Refusal::NoPole)?;
        let mut others = self.yard.anchors.iter().filter(|anchor| !anchor.is_pole);
        let is_clear = self.yard.bounds().contains(pole.at)
            && !self.yard.bed.area.contains(pole.at)
            && others.clone().count() < self.yard.anchors.capacity()
            && others.all(|anchor| anchor.at != pole.at);
        // It is the rigger's own, so no client bans it.
        let family = if self.setup.terms.banned == Some(Family::Post) {
            Family::Structure
        } else {
            Family::Post
        };
        let anchor = Anchor {
            name: "",
            hint: "",
            family,
            look: AnchorLook::SteelPost,
            at: pole.at,
            height: pole.height(),
            strength,
            item: None,
            is_bare: false,
            is_pole: true,
        };
        is_clear.then_some((tool, anchor)).ok_or(Refusal::NoRoom)
    }

    /// Stands the pole, as the last of the yard's anchors.
    pub(super) fn stand(&mut self, pole: Pole) -> Result<ToolKey, Refusal> {
        let (tool, anchor) = self.pole_at(pole)?;
        self.yard.anchors.retain(|anchor| !anchor.is_pole);
        self.yard.anchors.extend([anchor]);
        Ok(tool)
    }

    /// The ground under the second sail, once `plan` is a sail.
    fn patch(&self, plan: &Plan) -> Option<Rect> {
        let (_, covers) = self
            .aids
            .each(|aid| if let Aid::SecondSail { covers } = aid { Some(covers) } else { None })
            .next()?;
        let (bed, shape) =
            (self.yard.bed.area, Some(Shape::of(&self.yard, plan)).filter(Shape::is_spread)?);
        let width = covers.min(Percent::WHOLE).of(bed.width.into()) as i16;
        let x = if shape.middle().x > bed.middle().x { bed.x } else { bed.x + bed.width - width };
        Some(Rect { x, width, ..bed })
    }

    /// The plants under it.
    pub(super) fn patched(&self, plan: &Plan) -> PlantSet {
        let under = |patch: Rect| {
            (0..)
                .zip(self.yard.bed.spots())
                .map(|(nth, at)| PlantSet::from(patch.contains(at)) << nth)
                .sum()
        };
        self.patch(plan).map_or(0, under)
    }

    /// The tool that can still stop a thrown thing.
    pub(super) fn minder(&self, spent: Spent) -> Option<ToolKey> {
        let mut minders = self.aids.each(|aid| {
            if let Aid::Minder { stops } = aid { Some(u32::from(stops)) } else { None }
        });
        let mut stops = 0;
        let has_more = |&(_, more): &(ToolKey, u32)| {
            stops += more;
            stops > spent.minded.count_ones()
        };
        minders.find(has_more).map(|(tool, _)| tool)
    }

    /// The tool that can still catch a corner, and for how long.
    pub(super) fn lifeline(&self, spent: Spent) -> Option<(ToolKey, Ticks)> {
        let mut lifelines = self
            .aids
            .each(|aid| if let Aid::Lifeline { lasts } = aid { Some(lasts) } else { None });
        lifelines.next().filter(|_| spent.lifeline.is_none())
    }
}

impl<'a> View<'a> {
    /// What the ute's tools do tonight.
    pub fn aids(self) -> &'a Aids<Aid> {
        &self.night.scenario.aids
    }

    /// Whether there is a pole to stand.
    pub fn has_pole(self) -> bool {
        self.night.scenario.pole().is_some()
    }

    /// Where it stands. It is then the last of the yard's anchors.
    pub fn pole(self) -> Option<Pole> {
        self.night.saved.pole
    }

    /// The ground under the second sail.
    pub fn second_sail(self) -> Option<Rect> {
        self.night.scenario.patch(self.plan())
    }

    /// Whether a minder is still ready to stop something.
    pub fn has_minder(self) -> bool {
        self.night.scenario.minder(self.spent()).is_some()
    }

    /// Whether it was the minder that stopped the chore at `index`.
    pub fn was_minded(self, index: u8) -> bool {
        self.spent().minded.checked_shr(index.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// The corner that the lifeline is holding now.
    pub fn on_lifeline(self) -> Option<u8> {
        self.spent().lifeline.filter(|&(_, until)| self.elapsed() < until).map(|(corner, _)| corner)
    }

    /// What `anchor` really holds, if a tester shows it.
    pub fn tested(self, anchor: &Anchor<'_>) -> Option<Newtons> {
        (anchor.is_pole || self.aids().giving(Aid::Tester).is_some()).then_some(anchor.strength)
    }

    fn spent(self) -> Spent {
        self.watch().map(|watch| watch.spent).unwrap_or_default()
    }
}
