//! New entries that are sound as they are made, with whatever they need to be played.

use std::sync::LazyLock;

use callout_core::limits::{MAP_HEIGHT, MAP_WIDTH};

use super::blank::{PLACEHOLDER, id_from, placeholder, titled};
use super::{Address, Change, Outline, Refusal, Value, Written, syntax};
use crate::Source;
use crate::schema::{self, Count, Kind, Need, Section};

/// How many of a section's entries are tried as the model for a new one.
const MODELS: usize = 3;
/// The pixels that a new building keeps from others, and from water.
const PLOT: f64 = 26.0;
const PIXELS_A_KM: f64 = 8.0;

/// The yard that Add makes.
pub fn plain_yard() -> Value {
    template(include_str!("new_yard.toml"))
}

fn template(toml: &str) -> Value {
    syntax::parse(toml).expect("a template is TOML").1
}

impl Outline {
    /// This outline with a new entry that has no errors of its own. A site also gets a building
    /// on the map, a site or a challenge gets a pool job, a garment gets a script, and a look gets
    /// pictures to draw over.
    ///
    /// It is called `words`, and its id is [made from them](id_from).
    pub fn with_new(&self, section: &'static Section, words: &str) -> Result<Self, Refusal> {
        let id = &if section.count == Count::One { String::new() } else { id_from(words) };
        let name = if words == id { titled(id) } else { words.into() };
        if matches!(section.name, "scene" | "fate") && self.section("character").next().is_none() {
            let speaker = Value::EMPTY.with("name", "Somebody");
            return self.with_named("character", "somebody", &speaker)?.with_new(section, words);
        }
        let faults = self.source().draft().problems.len();
        let mut best: Option<(usize, Self)> = None;
        for value in self.candidates(section, &name) {
            let edited = self.with_entry(section, id, &value)?;
            let edited = edited.with_stand_ins(&Address::new(section.name, id));
            let found = edited.source().draft().problems.len();
            if best.as_ref().is_none_or(|(fewest, _)| found < *fewest) {
                best = Some((found, edited));
            }
            if found <= faults {
                break;
            }
        }
        let (_, edited) = best.expect("a blank entry is always a candidate");
        edited.with_companions(&Address::new(section.name, id))
    }

    /// This outline with a building of the map's `look` at `at`, in the nearest district.
    pub fn with_building(&self, look: &str, at: [f64; 2]) -> Result<(Self, Address), Refusal> {
        let id = self.free_id("structure", &look.replace('_', "-"));
        let building = self.building(&titled(look), look, at);
        Ok((self.with_named("structure", &id, &building)?, Address::new("structure", &id)))
    }

    /// This outline with a road between two districts, as long as it looks and like the others.
    pub fn with_road(&self, ends: [&Address; 2]) -> Result<(Self, Address), Refusal> {
        let [from, to] =
            ends.map(|end| self.get(end).and_then(|it| it.value.point("at")).unwrap_or_default());
        let id = self.free_id("road", &format!("{}-{}", ends[0].id, ends[1].id));
        let capacity = self.section("road").find_map(|it| it.value.get("capacity")?.number());
        let road = Value::EMPTY
            .with("name", format!("{:.15} road", titled(&ends[1].id)).as_str())
            .with("from", ends[0].id.as_str())
            .with("to", ends[1].id.as_str())
            .with("km", (distance(from, to) / PIXELS_A_KM).ceil().max(1.0))
            .with("capacity", capacity.unwrap_or(200.0));
        Ok((self.with_named("road", &id, &road)?, Address::new("road", &id)))
    }

    fn with_named(&self, section: &str, id: &str, value: &Value) -> Result<Self, Refusal> {
        self.with_entry(schema::section_named(section).expect("the schema has it"), id, value)
    }

    /// Values to try for a new entry, the plainest first. The checks decide between them, so a
    /// section that the schema gains needs nothing here.
    fn candidates(&self, section: &'static Section, name: &str) -> Vec<Value> {
        let short = format!("{name:.24}");
        let own = match section.name {
            "yard" => Some(self.yard(short.trim())),
            "storm" => Some(named(short.trim(), &template(include_str!("new_storm.toml")))),
            "scene" => Some(self.plain_scene()),
            "job" => Some(self.blank_entry(section)),
            "tier" => self.next_tier(name),
            _ => None,
        };
        static SHIPPED: LazyLock<Outline> = LazyLock::new(|| Outline::of(&Source::shipped()));
        let peers = self.section(section.name).take(MODELS);
        let models: Vec<_> = peers.chain(SHIPPED.section(section.name).take(MODELS)).collect();
        let modelled =
            |is_whole| models.iter().map(move |&it| self.modelled_on(it, name, is_whole));
        // A door is won or lost by its optional fields too.
        let starts_whole = matches!(section.name, "crowd" | "venue");
        let blank = self.blank(Kind::Group(section.fields), &Value::EMPTY);
        let values = modelled(starts_whole).chain(modelled(!starts_whole));
        own.into_iter().chain(values).chain([blank]).collect()
    }

    /// The figures of `model` under new words. Unless it `is_whole`, only those that it needs.
    fn modelled_on(&self, model: Written<'_>, name: &str, is_whole: bool) -> Value {
        let fields = model.section.fields;
        let mut value = Value::EMPTY;
        for field in fields.iter().filter(|field| is_whole || field.need == Need::Required) {
            value.set(field.name, model.value.get(field.name).cloned());
        }
        value.walk(Kind::Group(fields), "", &mut |kind, path, value| match kind {
            Kind::Text(fewest, most) if ["name", "title", "sign"].contains(&path) => {
                *value = format!("{name:.<fewest$.most$}").trim().into();
            }
            // What is too short for a placeholder is a letter or a sign, and no sentence.
            Kind::Text(fewest, most) if most >= PLACEHOLDER.len() => {
                *value = placeholder(fewest, most);
            }
            Kind::Ref(sections) if self.find(sections, &value.plain()).is_none() => {
                *value = self.blank(kind, model.value);
            }
            Kind::CampaignId => *value = self.blank(kind, model.value),
            Kind::List(inner, fewest, _) if !is_whole && !matches!(inner, Kind::Number(..)) => {
                *value = Value::List(value.items().iter().take(fewest.max(1)).cloned().collect());
            }
            _ => {}
        });
        match model.section.name {
            "district" | "structure" => value.set("at", Value::from(self.free_plot())),
            "level" => value.set("number", Value::from(self.section("level").count() as f64 + 1.0)),
            _ => {}
        }
        value
    }

    /// The plain yard, built and planted like the campaign's first.
    fn yard(&self, name: &str) -> Value {
        let mut yard = named(name, &plain_yard());
        let first = self.section("yard").next();
        for path in ["style.house", "style.fence", "style.ground", "bed.crop"] {
            if let Some((own, theirs)) =
                yard.at_mut(path).zip(first.and_then(|it| it.value.at(path)))
            {
                own.clone_from(theirs);
            }
        }
        yard
    }

    /// A rung above the top one.
    fn next_tier(&self, name: &str) -> Option<Value> {
        let from =
            |tier: &Written<'_>| tier.value.get("from").and_then(Value::number).unwrap_or(0.0);
        let top = self.section("tier").max_by(|a, b| from(a).total_cmp(&from(b)))?;
        let tier = Value::EMPTY.with("name", format!("{name:.16}").trim());
        Some(tier.with("from", from(&top) + 2.0).with("slate", top.value.get("slate")?.clone()))
    }

    fn with_companions(self, new: &Address) -> Result<Self, Refusal> {
        let Some(entry) = self.get(new) else { return Ok(self) };
        let (pairing, look) = match new.section {
            "yard" => (self.usual("storm", "challenge").map(|it| (entry, it)), Some("cottage")),
            "venue" => (self.usual("crowd", "challenge").map(|it| (entry, it)), Some("club")),
            "storm" => (self.usual("yard", "site").map(|it| (it, entry)), None),
            "crowd" => (self.usual("venue", "site").map(|it| (it, entry)), None),
            "garment" => return self.with_script_for(entry),
            _ => return Ok(self),
        };
        let mut edited = self.clone();
        // A site that is made again may find its building still standing.
        let is_housed =
            || self.uses(std::slice::from_ref(new)).iter().any(|it| it.by.section == "structure");
        if let Some(look) =
            look.filter(|_| self.section("district").next().is_some() && !is_housed())
        {
            let name =
                format!("{:.22}", entry.value.get("name").map(Value::plain).unwrap_or_default());
            let building = self.building(name.trim(), look, self.free_plot());
            let id = self.free_id("structure", &format!("at-{}", new.id));
            edited =
                edited.with_named("structure", &id, &building.with("site", new.id.as_str()))?;
        }
        if let Some((site, challenge)) = pairing {
            let id = self.free_id("job", &format!("{}-{}", site.address.id, challenge.address.id));
            edited = edited.with_named("job", &id, &self.blank_job(site, challenge))?;
        }
        Ok(edited)
    }

    fn with_script_for(&self, garment: Written<'_>) -> Result<Self, Refusal> {
        let id = self.free_id("script", &format!("look-{}", garment.address.id));
        let script = Value::EMPTY.with("lines", Value::List(vec![PLACEHOLDER.into()]));
        let described = garment.value.clone().with("script", id.as_str());
        let edited = self.with_named("script", &id, &script)?;
        edited.changed([Change::Set(garment.address.clone(), described)])
    }

    /// The entry of `section` that a new job is likeliest to be won with: a gentle storm, or else
    /// the first that some job has as its `field`.
    fn usual(&self, section: &'static str, field: &str) -> Option<Written<'_>> {
        let is_gentle = |it: &Written<'_>| it.value.get("gentle") == Some(&Value::Flag(true));
        let used = |job: Written<'_>| self.find(&[section], job.value.get(field)?.text()?);
        let first = || self.section(section).next();
        let gentle = self.section(section).find(is_gentle);
        gentle.or_else(|| self.section("job").find_map(used)).or_else(first)
    }

    fn building(&self, name: &str, look: &str, at: [f64; 2]) -> Value {
        let away = |district: &Written<'_>| district.value.point("at").map(|it| distance(it, at));
        let districts = self.section("district").filter_map(|it| Some((away(&it)?, it)));
        let nearest = districts.min_by(|a, b| a.0.total_cmp(&b.0));
        Value::EMPTY
            .with("name", name)
            .with("district", nearest.map_or("", |(_, it)| it.address.id.as_str()))
            .with("at", at)
            .with("look", look)
            .with("hit_points", 60.0)
    }

    /// Dry land that nothing stands on, as near the first district as there is any.
    fn free_plot(&self) -> [f64; 2] {
        let places = self.section("district").chain(self.section("structure"));
        let taken: Vec<_> = places.filter_map(|it| it.value.point("at")).collect();
        let water = |list, along: usize, at: [f64; 2]| {
            let points = self.section("map").next()?.value.get(list)?.items().iter();
            let points: Vec<_> = points.filter_map(Value::as_point).collect();
            let [from, to] = points.array_windows().find(|[_, to]| at[along] <= to[along])?;
            let share = (at[along] - from[along]) / (to[along] - from[along]).max(1.0);
            Some(from[1 - along] + share * (to[1 - along] - from[1 - along]))
        };
        let is_free = |&at: &[f64; 2]| {
            taken.iter().all(|&other| distance(other, at) >= PLOT)
                && water("coast", 1, at).is_none_or(|shore| at[0] + PLOT < shore)
                && water("river", 0, at).is_none_or(|bank| (at[1] - bank).abs() > PLOT)
        };
        let across = |most: i16| (32..most - 16).step_by(8).map(f64::from);
        let plots = across(MAP_WIDTH).flat_map(|x| across(MAP_HEIGHT).map(move |y| [x, y]));
        let centre = taken
            .first()
            .copied()
            .unwrap_or([f64::from(MAP_WIDTH) / 2.0, f64::from(MAP_HEIGHT) / 2.0]);
        let nearer =
            |a: &[f64; 2], b: &[f64; 2]| distance(*a, centre).total_cmp(&distance(*b, centre));
        plots.filter(is_free).min_by(nearer).unwrap_or(centre)
    }
}

/// `table` with a name as its first field.
fn named(name: &str, table: &Value) -> Value {
    Value::Table([("name".into(), name.into())].into_iter().chain(table.pairs().to_vec()).collect())
}

pub(super) fn distance([ax, ay]: [f64; 2], [bx, by]: [f64; 2]) -> f64 {
    (ax - bx).hypot(ay - by)
}
