//! The place where a sail is rigged.

use core::fmt;

use heapless::Vec;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::form::YardVariation;
use super::{
    AnchorLook, Bearing, Bed, ChoreKind, Gear, Grade, Item, ItemSet, Newtons, Point, PropLook,
    Rect, SceneryLook, Style,
};
use crate::format::{Flaw, More, Pack, Record, Table};
use crate::{Cents, Percent, SiteKey, limits};

/// A client's garden and everything around it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Yard<'p> {
    /// What the board calls it.
    pub name: &'p str,
    /// Its front right corner, and so its width and depth.
    pub size: Point,
    /// The house and its surrounds.
    pub style: Style,
    /// What the sail is for.
    pub bed: Bed,
    /// What a sail can be tied to.
    #[serde(borrow)]
    pub anchors: Vec<Anchor<'p>, { limits::ANCHORS }>,
    /// What a failure can bill.
    #[serde(borrow)]
    pub items: Vec<Item<'p>, { limits::ITEMS }>,
    /// What a loose corner can hit.
    pub props: Vec<Prop, { limits::PROPS }>,
    /// Where the wind is stronger or weaker than in the open.
    pub zones: Vec<WindZone, { limits::WIND_ZONES }>,
    /// What may need seeing to during a storm.
    pub(super) chores: Vec<ChoreSpot, { limits::CHORES }>,
    /// What is only there to be seen.
    pub scenery: Vec<Scenery, { limits::SCENERY }>,
    #[serde(borrow)]
    pub(super) more: More<Varied<'p>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Varied<'p> {
    #[serde(borrow)]
    pub(super) vary: Option<YardVariation<'p>>,
}

/// A kind of anchor, which a client can put off limits.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Family {
    /// Part of the house.
    House,
    /// A post or a pole.
    Post,
    /// A tree.
    Tree,
    /// A carport, a shed, a swing or the like.
    Structure,
}

impl Family {
    /// Every family.
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().unwrap();
    /// Every family, as content spells it.
    pub const WORDS: &[&str] = &["house", "post", "tree", "structure"];
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::WORDS[*self as usize])
    }
}

/// Something that a corner can be tied to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Anchor<'p> {
    /// What the player calls it.
    pub name: &'p str,
    /// All that the player is told of its strength.
    pub hint: &'p str,
    /// Its kind.
    pub family: Family,
    /// What it is fixed to.
    pub look: AnchorLook,
    /// Where it stands.
    pub at: Point,
    /// Its height in centimetres.
    pub height: i16,
    pub(super) strength: Newtons,
    /// The item that it damages when it fails.
    pub item: Option<u8>,
    #[serde(skip)]
    pub(super) is_bare: bool,
    #[serde(skip)]
    pub(super) is_pole: bool,
}

/// An item that stands where a loose corner may hit it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Prop {
    /// What it is.
    pub look: PropLook,
    /// Where it stands.
    pub at: Point,
    /// The item that is billed for it.
    pub item: u8,
    /// A corner that comes loose from an anchor within this many centimetres hits it.
    pub reach: u16,
}

/// A patch where the wind differs from the open yard's. It acts on the corners tied inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct WindZone {
    /// The patch.
    pub area: Rect,
    /// Its wind speed against the open yard's: a funnel is over 100%, a shelter under.
    pub gain: Percent,
    /// The axis along which it acts, fading to nothing across it. With none, it acts in any wind.
    pub along: Option<Bearing>,
}

/// A chore that a yard can come up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ChoreSpot {
    pub(super) kind: ChoreKind,
    /// Where it starts.
    pub(super) at: Point,
    /// Where it rolls to while it is left, if it moves.
    pub(super) to: Option<Point>,
}

/// Something that is only there to be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scenery {
    /// What it is.
    pub look: SceneryLook,
    /// The ground that it takes up.
    pub area: Rect,
}

impl<'p> Yard<'p> {
    /// The highest that an anchor may be, in centimetres.
    pub const HIGHEST_CM: i16 = 600;

    /// All that a failure could bill, when one family of anchors may be off limits.
    pub fn exposure(&self, banned: Option<Family>) -> ItemSet {
        let usable =
            self.anchors.iter().filter(|anchor| anchor.has_ring() && Some(anchor.family) != banned);
        usable.fold(ItemSet::default(), |all, anchor| all | self.at_stake(anchor))
    }

    /// All that a corner tied to the rigger's pole could break, as that may stand beside any prop.
    pub(crate) fn exposure_to_pole(&self) -> ItemSet {
        self.props.iter().map(|prop| prop.item).collect()
    }

    /// All that a corner tied to `anchor` could break.
    pub fn at_stake(&self, anchor: &Anchor<'_>) -> ItemSet {
        anchor.tears() | self.whipped(anchor)
    }

    /// The name and price of each of `items`.
    pub fn bill(&self, items: ItemSet) -> impl Iterator<Item = (&'p str, Cents)> + Clone {
        let items = items.iter().filter_map(|item| self.items.get(usize::from(item)));
        items.map(|item| (item.name, item.price))
    }

    /// The props that a corner hits once it is loose from `anchor`.
    pub(super) fn whipped(&self, anchor: &Anchor<'_>) -> ItemSet {
        let near = |prop: &&Prop| prop.at.distance_cm(anchor.at) <= u32::from(prop.reach);
        self.props.iter().filter(near).map(|prop| prop.item).collect()
    }

    /// The anchor at this position in the list.
    pub fn anchor(&self, anchor: u8) -> Option<&Anchor<'p>> {
        self.anchors.get(usize::from(anchor))
    }

    /// The wind zone that acts at `point`: the first listed that contains it.
    pub fn zone_at(&self, point: Point) -> Option<&WindZone> {
        self.zones.iter().find(|zone| zone.area.contains(point))
    }

    /// All of its ground.
    pub fn bounds(&self) -> Rect {
        Rect { x: 0, y: 0, width: self.size.x, depth: self.size.y }
    }
}

impl Anchor<'_> {
    /// Whether there is anything to tie to tonight.
    pub fn has_ring(&self) -> bool {
        !self.is_bare
    }

    /// Whether it is the rigger's own pole, which has no name or hint.
    pub fn is_pole(&self) -> bool {
        self.is_pole
    }

    /// The strongest hardware that it is as strong as, which its picture shows. A rotten one is
    /// weaker than any.
    pub fn good_for(&self, gear: &Gear<'_>) -> Option<Grade> {
        Grade::ALL.into_iter().rfind(|&grade| gear.hardware(grade).rating <= self.strength)
    }

    /// What it damages when it fails.
    pub(super) fn tears(&self) -> ItemSet {
        self.item.into_iter().collect()
    }
}

impl<'p> Record<'p> for Yard<'p> {
    type Key = SiteKey;
    const TABLE: Table = Table::new(20, "yard");

    fn check(&self, _: Pack<'p>) -> Result<(), Flaw> {
        const INSIDE: &str = "lie inside the yard";
        let bounds = self.bounds();
        let sized = [self.size.x, self.size.y].iter().all(|s| (100..=Point::FARTHEST).contains(s));
        Flaw::unless(sized, "size", "be from 1 to 20 metres each way")?;
        let Style { house_from, house_to, .. } = self.style;
        let housed = [0, house_from, house_to, self.size.x].is_sorted();
        Flaw::unless(housed, "style", "run the house from left to right inside the yard")?;
        Flaw::unless(bounds.encloses(self.bed.area), "bed", INSIDE)?;

        let listed = |item: u8| usize::from(item) < self.items.len();
        let priced = self.items.iter().all(|item| item.price >= Cents::ZERO);
        Flaw::unless(priced, "items", "not have a negative price")?;
        Flaw::unless(self.anchors.len() >= 3, "anchors", "number at least three")?;
        for anchor in &self.anchors {
            let stands = (0..=Self::HIGHEST_CM).contains(&anchor.height);
            Flaw::unless(stands && bounds.contains(anchor.at), "anchors", INSIDE)?;
            Flaw::unless(anchor.item.is_none_or(listed), "anchors", "name listed items")?;
        }
        for prop in &self.props {
            Flaw::unless(bounds.contains(prop.at), "props", INSIDE)?;
            Flaw::unless(listed(prop.item), "props", "name listed items")?;
        }
        let mut chores =
            self.chores.iter().flat_map(|chore| chore.to.into_iter().chain([chore.at]));
        Flaw::unless(chores.all(|at| bounds.contains(at)), "chores", INSIDE)?;
        Flaw::unless(self.zones.iter().all(|zone| bounds.encloses(zone.area)), "zones", INSIDE)?;
        let varies = self.more.vary.as_ref().is_none_or(YardVariation::is_sound);
        Flaw::unless(varies, "vary", "move and split the bed by at most 5 metres")?;
        let placed = self.scenery.iter().all(|piece| bounds.encloses(piece.area));
        Flaw::unless(placed, "scenery", INSIDE)
    }
}
