//! What a designer does to one field of a form, done to each selected entry as it stands.

use super::{Address, Adjustment, Change, Layer, Outline, Value, YardPlan};
use crate::schema::{Kind, Variant};

/// Something done to a field.
#[derive(Clone, Debug)]
pub enum Action {
    /// It becomes this.
    Set(Value),
    /// It becomes this where it is not set.
    Fill(Value),
    /// It is left out.
    Unset,
    /// This is typed over a number, and read as an [`Adjustment`].
    Type(String),
    /// A number is dragged this far.
    Nudge(f64),
    /// A list gains an element.
    Append,
    /// A list of choices gains one of this variant.
    AppendAs(&'static Variant),
    /// A list loses the element at this position.
    Remove(usize),
    /// The element at this position changes places with the next.
    MoveDown(usize),
    /// A table becomes this variant.
    Become(&'static Variant),
    /// A table's key becomes another, or goes.
    Rekey(String, Option<&'static str>),
}

/// What an [`Action`] comes to.
#[derive(Debug, Default)]
pub struct Acted {
    /// The entries' new values.
    pub changes: Vec<Change>,
    /// The entries that have no such field or element, or no room for another.
    pub passed_over: Vec<Address>,
}

impl Outline {
    /// Does `action` to the field at a path such as `constraints[0].cap`, in all of `entries` or,
    /// with the reason, in none. A position is that in the first entry: in the others it means the
    /// element that says the same, so that one which the form does not show is never changed.
    pub fn acted(&self, entries: &[Address], path: &str, action: &Action) -> Result<Acted, String> {
        let entries: Vec<_> = entries.iter().filter_map(|it| self.get(it)).collect();
        let steps: Vec<_> = path.split(['.', '[', ']']).filter(|it| !it.is_empty()).collect();
        let mut acted = Acted::default();
        for entry in &entries {
            let layer = Layer::ALL.into_iter().find(|layer| layer.field() == path);
            if let ("yard", Action::Append, Some(layer)) = (entry.section.name, action, layer) {
                let mut plan = YardPlan(entry.value.clone());
                plan.place(layer, layer.usual_look(), plan.clearing())?;
                acted.changes.push(Change::Set(entry.address.clone(), plan.0));
                continue;
            }
            let whose = if entries.len() > 1 { entry.address.to_string() } else { "it".into() };
            let doing = Doing { outline: self, action, entry: entry.value, whose };
            let (mut slot, kind) = (Some(entry.value.clone()), Kind::Group(entry.section.fields));
            if !doing.within(&mut slot, Some(entries[0].value), kind, &steps)? {
                acted.passed_over.push(entry.address.clone());
            }
            let changed = slot.filter(|new| new != entry.value);
            let relabelled = changed
                .as_ref()
                .filter(|_| entries.len() == 1)
                .map(|new| self.relabelled(*entry, new));
            acted.changes.extend(relabelled.into_iter().flatten());
            acted.changes.extend(changed.map(|new| Change::Set(entry.address.clone(), new)));
        }
        Ok(acted)
    }
}

/// An action on its way into one entry. Each step says whether it found something to act on.
struct Doing<'a> {
    outline: &'a Outline,
    action: &'a Action,
    entry: &'a Value,
    /// What a refusal calls the entry.
    whose: String,
}

impl Doing<'_> {
    /// Follows `steps` into `slot`, in whose place the form has `shown`.
    fn within(
        &self,
        slot: &mut Option<Value>,
        shown: Option<&Value>,
        kind: Kind,
        steps: &[&str],
    ) -> Result<bool, String> {
        let Some((&step, rest)) = steps.split_first() else { return self.at(slot, shown, kind) };
        let (Some(value), Some(shown)) = (slot, shown) else { return Ok(false) };
        let element = match kind {
            Kind::List(kind, ..) => {
                step.parse().ok().and_then(|at| Some((at, twin(value, shown, at)?, *kind)))
            }
            Kind::Tuple(fields) => {
                fields.iter().position(|it| it.name == step).map(|at| (at, at, fields[at].kind))
            }
            _ => None,
        };
        if let Some((shown_at, at, kind)) = element {
            let Some(item) = value.items_mut().get_mut(at) else { return Ok(false) };
            let mut inner = Some(item.clone());
            let is_found = self.within(&mut inner, shown.items().get(shown_at), kind, rest)?;
            *item = inner.unwrap_or_else(|| item.clone());
            return Ok(is_found);
        }
        let Some(field) = value.fields(kind).iter().find(|it| it.name == step) else {
            return Ok(false);
        };
        let default = Value::default_of(field);
        let before = value.get(step).or(default.as_ref()).cloned();
        let mut inner = before.clone();
        let is_found =
            self.within(&mut inner, shown.get(step).or(default.as_ref()), field.kind, rest)?;
        if inner != before {
            value.set(step, inner);
        }
        Ok(is_found)
    }

    fn at(
        &self,
        slot: &mut Option<Value>,
        shown: Option<&Value>,
        kind: Kind,
    ) -> Result<bool, String> {
        let twin = |at: usize| twin(slot.as_ref()?, shown?, at);
        let place = match *self.action {
            Action::Remove(at) | Action::MoveDown(at) => twin(at),
            _ => None,
        };
        match (self.action, kind, &mut *slot, place) {
            (Action::Set(value), ..) | (Action::Fill(value), _, None, _) => {
                *slot = Some(value.clone());
            }
            (Action::Fill(_), ..) => {}
            (Action::Unset, ..) => *slot = None,
            (Action::Type(typed), Kind::Number(unit, least, _), ..) => {
                return self.adjust(slot, Adjustment::parse(typed, unit, least)?, kind);
            }
            (Action::Nudge(amount), ..) => return self.adjust(slot, Adjustment::By(*amount), kind),
            (Action::Append, Kind::List(kind, _, most), Some(Value::List(items)), _)
                if items.len() < most =>
            {
                items.push(self.outline.next_element(*kind, items, self.entry));
            }
            (Action::AppendAs(variant), Kind::List(.., most), Some(Value::List(items)), _)
                if items.len() < most =>
            {
                items.push(self.outline.as_variant(&Value::EMPTY, variant, self.entry));
            }
            (Action::Remove(_), Kind::List(_, fewest, _), Some(Value::List(items)), Some(at))
                if items.len() > fewest =>
            {
                items.remove(at);
            }
            (Action::MoveDown(_), _, Some(Value::List(items)), Some(at))
                if at + 1 < items.len() =>
            {
                items.swap(at, at + 1);
            }
            (Action::Become(variant), _, Some(table), _) => {
                *table = self.outline.as_variant(table, variant, self.entry);
            }
            (Action::Rekey(old, new), _, Some(table), _)
                if table.get(old).is_some() && new.is_none_or(|new| table.get(new).is_none()) =>
            {
                if let Some(new) = new {
                    table.set(new, table.get(old).cloned());
                }
                table.set(old, None);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn adjust(&self, slot: &mut Option<Value>, by: Adjustment, kind: Kind) -> Result<bool, String> {
        let Kind::Number(unit, least, most) = kind else { return Ok(false) };
        let Some(new) = by.applied(slot.as_ref().and_then(Value::number), unit) else {
            return Ok(false);
        };
        if !(least..=most).contains(&new) {
            let range = format!("{least} to {most} {}", unit.name);
            let (whose, range) = (&self.whose, range.trim_end());
            return Err(format!("{whose} would have {new}, and the range is {range}"));
        }
        *slot = Some(Value::Number(new));
        Ok(true)
    }
}

/// Where `list` has the element that `shown` has at this position.
fn twin(list: &Value, shown: &Value, at: usize) -> Option<usize> {
    let (items, wanted) = (list.items(), shown.items().get(at)?);
    if items.get(at) == Some(wanted) { Some(at) } else { items.iter().rposition(|it| it == wanted) }
}
