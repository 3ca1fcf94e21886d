//! Putting things in a yard, moving them and taking them away, so that it stays sound.

use super::Value;
use super::blank::{titled, unused_label};
use super::fresh::distance;
use crate::schema::{self, Kind};

/// How far from the back of the yard a bracket on the house is, in metres.
const EAVE: f64 = 0.2;
/// The smallest side that an area may have.
const SLIVER: f64 = 0.1;

/// A list of things that have a place in a yard, or the one bed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "each is the yard's field of that name")]
pub enum Layer {
    Anchors,
    Props,
    Scenery,
    Chores,
    Zones,
    Bed,
}

impl Layer {
    /// Each of them.
    pub const ALL: [Self; 6] =
        [Self::Anchors, Self::Props, Self::Scenery, Self::Chores, Self::Zones, Self::Bed];

    /// Its field.
    pub const fn field(self) -> &'static str {
        ["anchors", "props", "scenery", "chores", "zones", "bed"][self as usize]
    }

    /// The look that a new one has unless another is chosen.
    pub const fn usual_look(self) -> &'static str {
        ["timber_post", "pots", "shrub", "bin", "", "tomatoes"][self as usize]
    }

    /// Whether its things cover ground, and do not stand at a point.
    pub const fn has_areas(self) -> bool {
        matches!(self, Self::Scenery | Self::Zones | Self::Bed)
    }

    const fn look_field(self) -> &'static str {
        ["look", "look", "look", "kind", "", "crop"][self as usize]
    }
}

/// One thing in a yard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    /// What it is.
    pub layer: Layer,
    /// Its position in that list.
    pub nth: usize,
}

impl Piece {
    /// The bed.
    pub const BED: Self = Self { layer: Layer::Bed, nth: 0 };

    /// Its path, as a problem has it.
    pub fn field(self) -> String {
        if self == Self::BED {
            "bed".into()
        } else {
            format!("{}[{}]", self.layer.field(), self.nth)
        }
    }

    /// The piece that the field at a path such as `anchors[2].at.x` is part of.
    pub fn owning(field: &str) -> Option<Self> {
        let mut steps = field.split(['.', '[', ']']);
        let list = steps.next()?;
        match Layer::ALL.into_iter().find(|layer| layer.field() == list)? {
            Layer::Bed => Some(Self::BED),
            layer => Some(Self { layer, nth: steps.next()?.parse().ok()? }),
        }
    }

    fn path(self) -> String {
        if self == Self::BED {
            "bed".into()
        } else {
            format!("{}.{}", self.layer.field(), self.nth)
        }
    }
}

/// A yard's value, while it is being laid out. Lengths are metres.
#[derive(Clone, Debug, PartialEq)]
pub struct YardPlan(pub Value);

impl YardPlan {
    /// Its width and depth.
    pub fn size(&self) -> [f64; 2] {
        self.0.point("size").unwrap_or([12.0, 9.0]).map(|side| side.clamp(1.0, 20.0))
    }

    /// Everything that has a place.
    pub fn pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        let lists = Layer::ALL.into_iter().flat_map(|layer| {
            (0..self.items(layer.field()).len()).map(move |nth| Piece { layer, nth })
        });
        lists.chain([Piece::BED]).filter(|&piece| self.area(piece).is_some())
    }

    /// What is written of a piece.
    pub fn get(&self, piece: Piece) -> Option<&Value> {
        self.0.at(&piece.path())
    }

    /// The id of a piece's look; empty for a wind zone.
    pub fn look(&self, piece: Piece) -> &str {
        let look = self.get(piece).and_then(|it| it.get(piece.layer.look_field())?.text());
        look.unwrap_or_default()
    }

    /// The left, back, width and depth of a piece. What stands at a point has no size.
    pub fn area(&self, piece: Piece) -> Option<[f64; 4]> {
        let value = self.get(piece)?;
        if !piece.layer.has_areas() {
            return value.point("at").map(|[x, y]| [x, y, 0.0, 0.0]);
        }
        let numbers = value.get("area")?.items().iter().filter_map(Value::number);
        Vec::from_iter(numbers.filter(|it| it.is_finite())).try_into().ok()
    }

    /// Gives a piece this area, or the nearest that is inside the fence. A bracket stays on the
    /// house.
    pub fn set_area(&mut self, piece: Piece, [x, y, width, depth]: [f64; 4]) {
        let [across, deep] = self.size();
        let least = if piece.layer.has_areas() { SLIVER } else { 0.0 };
        let (width, depth) = (width.clamp(least, across), depth.clamp(least, deep));
        let (mut x, mut y) = (x.clamp(0.0, across - width), y.clamp(0.0, deep - depth));
        if piece.layer == Layer::Anchors && self.look(piece) == "fascia" {
            let end = |key| self.0.at(key).and_then(Value::number).unwrap_or(x);
            (x, y) = (x.max(end("style.house_from")).min(end("style.house_to")), EAVE);
        }
        let Some(value) = self.0.at_mut(&piece.path()) else { return };
        let numbers = [x, y, width, depth].map(|it| Value::Number((it * 100.0).round() / 100.0));
        match piece.layer.has_areas() {
            true => value.set("area", Value::List(numbers.into())),
            false => value.set("at", Value::List(numbers[..2].into())),
        }
    }

    /// Moves a piece.
    pub fn shift(&mut self, piece: Piece, [right, forward]: [f64; 2]) {
        if let Some([x, y, width, depth]) = self.area(piece) {
            self.set_area(piece, [x + right, y + forward, width, depth]);
        }
    }

    /// The pieces that are not wholly inside the fence.
    pub fn strays(&self) -> impl Iterator<Item = Piece> + '_ {
        let [across, deep] = self.size().map(|side| side + 1e-6);
        self.pieces().filter(move |&piece| {
            self.area(piece).is_some_and(|[x, y, width, depth]| {
                x < 0.0 || y < 0.0 || x + width > across || y + depth > deep
            })
        })
    }

    /// Brings the house and every piece inside the fence.
    pub fn fence_in(&mut self) {
        let [across, _] = self.size();
        for key in ["style.house_from", "style.house_to"] {
            if let Some(Value::Number(end)) = self.0.at_mut(key) {
                *end = end.min(across);
            }
        }
        Vec::from_iter(self.strays()).into_iter().for_each(|piece| self.shift(piece, [0.0; 2]));
    }

    /// Adds something with this `look` around `at`, with all that it needs. For the bed, it
    /// replants and moves the one that is there.
    pub fn place(&mut self, layer: Layer, look: &str, at: [f64; 2]) -> Result<Piece, String> {
        let (value, [width, depth]) = match layer {
            Layer::Anchors => (self.anchor(look), [0.0; 2]),
            Layer::Props => {
                self.check_room("props")?;
                let prop = Value::EMPTY.with("look", look).with("at", at);
                (prop.with("item", self.item_for(look)?.as_str()), [0.0; 2])
            }
            Layer::Chores => (Value::EMPTY.with("kind", look), [0.0; 2]),
            Layer::Scenery => (Value::EMPTY.with("look", look), scenery_size(look)),
            Layer::Zones => (Value::EMPTY.with("area", at).with("gain", 130.0), [3.0, 3.0]),
            Layer::Bed => {
                let [.., width, depth] = self.area(Piece::BED).unwrap_or([0.0, 0.0, 3.0, 1.5]);
                (Value::EMPTY.with("crop", look), [width, depth])
            }
        };
        let piece = self.push(layer, value)?;
        self.set_area(piece, [at[0] - width / 2.0, at[1] - depth / 2.0, width, depth]);
        Ok(piece)
    }

    /// Adds a copy of a piece beside it.
    pub fn duplicate(&mut self, piece: Piece) -> Result<Piece, String> {
        let original = self.get(piece).filter(|_| piece != Piece::BED);
        let mut copy = original.ok_or("a yard has one bed")?.clone();
        if let Some(name) = copy.get("name").map(Value::plain) {
            copy.set("name", Value::Text(self.unused_name(&name)));
        }
        let copy = self.push(piece.layer, copy)?;
        self.shift(copy, [1.0, 0.5]);
        Ok(copy)
    }

    /// Takes pieces away, with the items that only they could break.
    pub fn remove(&mut self, pieces: &[Piece]) -> Result<(), String> {
        if pieces.contains(&Piece::BED) {
            return Err("a yard needs its bed".into());
        }
        let item_of = |value: &Value| value.get("item").map(Value::plain);
        let mut items: Vec<_> = pieces.iter().filter_map(|&it| item_of(self.get(it)?)).collect();
        let mut yard = self.clone();
        for layer in
            Layer::ALL.into_iter().filter(|&it| pieces.iter().any(|piece| piece.layer == it))
        {
            let all = self.items(layer.field()).iter().enumerate();
            let kept = all.filter(|&(nth, _)| !pieces.contains(&Piece { layer, nth }));
            let kept: Vec<_> = kept.map(|(_, it)| it.clone()).collect();
            let (fewest, _) = lengths(layer.field());
            if kept.len() < fewest {
                return Err(format!("a yard needs {fewest} {}", layer.field()));
            }
            yard.0.set(layer.field(), Value::List(kept));
        }
        items.retain(|id| {
            yard.pieces().all(|it| yard.get(it).and_then(item_of).as_ref() != Some(id))
        });
        for path in ["items", "vary.props"] {
            if let Some(Value::List(list)) = yard.0.at_mut(path) {
                list.retain(|it| !items.iter().any(|id| it.id().or(it.text()) == Some(id)));
            }
        }
        *self = yard;
        Ok(())
    }

    /// The spot that is furthest from everything.
    pub fn clearing(&self) -> [f64; 2] {
        let middle = |[x, y, width, depth]: [f64; 4]| [x + width / 2.0, y + depth / 2.0];
        let taken: Vec<_> = self.pieces().filter_map(|it| self.area(it)).map(middle).collect();
        let room =
            |at: &[f64; 2]| taken.iter().map(|it| distance(*it, *at)).fold(f64::MAX, f64::min);
        let [across, deep] = self.size().map(|side| (2..side as u8 - 1).map(f64::from));
        let spots = across.flat_map(|x| deep.clone().map(move |y| [x, y]));
        spots.max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or([1.0; 2])
    }

    fn items(&self, list: &str) -> &[Value] {
        self.0.get(list).map(Value::items).unwrap_or_default()
    }

    fn check_room(&self, list: &str) -> Result<(), String> {
        let (_, most) = lengths(list);
        let has_room = self.items(list).len() < most;
        has_room.then_some(()).ok_or_else(|| format!("a yard has room for {most} {list}"))
    }

    fn append(&mut self, list: &str, value: Value) -> Result<usize, String> {
        self.check_room(list)?;
        let nth = self.items(list).len();
        self.0.set(list, Value::List([self.items(list), &[value]].concat()));
        Ok(nth)
    }

    fn push(&mut self, layer: Layer, value: Value) -> Result<Piece, String> {
        if layer == Layer::Bed {
            self.0.set("bed", value);
            return Ok(Piece::BED);
        }
        Ok(Piece { layer, nth: self.append(layer.field(), value)? })
    }

    /// A new item on the invoice, for a prop.
    fn item_for(&mut self, look: &str) -> Result<String, String> {
        let id = unused_label(&look.replace('_', "-"), self.items("items"));
        let item = Value::EMPTY
            .with("id", id.as_str())
            .with("name", format!("{:.18}", titled(look)).trim());
        self.append("items", item.with("price", 25.0)).map(|_| id)
    }

    fn anchor(&self, look: &str) -> Value {
        let (family, height, strength, hint) = match look {
            "fascia" => ("house", 2.8, 3.0, "Bolted to the eaves."),
            "gum" | "pine" | "fig" | "jacaranda" | "poinciana" => {
                ("tree", 3.2, 5.5, "A thick limb.")
            }
            "palm" => ("tree", 3.2, 1.8, "It bends a long way."),
            "steel_post" => ("post", 2.2, 6.0, "Set in concrete."),
            "timber_post" => ("post", 2.6, 3.5, "Weathered, but sound."),
            "fence_post" | "scarecrow" => ("post", 1.8, 1.8, "It leans if you do."),
            _ => ("structure", 2.3, 3.0, "It should take a fair pull."),
        };
        let name = if look == "fascia" { "Eave".into() } else { titled(look) };
        let anchor = Value::EMPTY.with("name", self.unused_name(&name).as_str()).with("hint", hint);
        let anchor = anchor.with("family", family).with("look", look).with("at", [0.0; 2]);
        anchor.with("height", height).with("strength", strength)
    }

    fn unused_name(&self, name: &str) -> String {
        let stem = format!("{:.15}", name.trim_end_matches(|c: char| c.is_ascii_digit()).trim());
        let mut names = [stem.clone()].into_iter().chain((2..).map(|nth| format!("{stem} {nth}")));
        let is_free = |name: &String| {
            self.items("anchors")
                .iter()
                .all(|it| it.get("name").and_then(Value::text) != Some(name))
        };
        names.find(is_free).expect("the numbers never end")
    }
}

/// The fewest and the most elements of one of a yard's lists.
fn lengths(list: &str) -> (usize, usize) {
    match schema::section_named("yard").and_then(|yard| yard.field(list)).map(|it| it.kind) {
        Some(Kind::List(_, fewest, most)) => (fewest, most),
        _ => (0, 0),
    }
}

fn scenery_size(look: &str) -> [f64; 2] {
    match look {
        "path" => [1.0, 2.0],
        "hedge" => [3.0, 0.8],
        "shrub" | "compost" => [1.0, 1.0],
        "tank" | "sandpit" | "pond" => [1.5, 1.5],
        "pool" | "deck" | "driveway" | "roof" => [3.0, 2.5],
        "boat" | "caravan" => [3.0, 1.5],
        _ => [2.0, 2.0],
    }
}
