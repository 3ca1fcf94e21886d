//! A yard for the tests of other rules.

use super::looks::{AnchorLook, Crop, Fence, Ground, House, Paint, Style};
use super::{Anchor, Bed, Family, Item, Newtons, Point, Rect, Yard};
use crate::Cents;

impl Yard<'static> {
    /// Two anchors: the house's tears off a $90 gutter, and the tree's a $40 branch.
    pub(crate) fn sample() -> Self {
        let anchor = |(item, family)| Anchor {
            name: "",
            hint: "",
            family,
            look: AnchorLook::Gum,
            at: Point::default(),
            height: 200,
            strength: Newtons(1_000),
            item: Some(item),
            is_bare: false,
            is_pole: false,
        };
        let item = |(name, dollars)| Item { name, price: Cents::dollars(dollars) };
        Self {
            name: "Yard",
            size: Point { x: 900, y: 900 },
            style: Style {
                house: House::Brick,
                paint: Paint::Cream,
                house_from: 0,
                house_to: 900,
                fence: Fence::Paling,
                ground: Ground::Lawn,
            },
            bed: Bed {
                crop: Crop::Roses,
                area: Rect { x: 300, y: 300, width: 200, depth: 200 },
                gap: 0,
            },
            anchors: [(0, Family::House), (1, Family::Tree)].into_iter().map(anchor).collect(),
            items: [("Gutter", 90), ("Branch", 40)].into_iter().map(item).collect(),
            props: heapless::Vec::new(),
            zones: heapless::Vec::new(),
            chores: heapless::Vec::new(),
            scenery: heapless::Vec::new(),
            more: Default::default(),
        }
    }
}
