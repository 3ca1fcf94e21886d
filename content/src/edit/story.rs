//! Adding to the story, and keeping conditions in step with the replies that they ask about.

use super::{Address, Change, Outline, PLACEHOLDER, Refusal, Value, Written};
use crate::schema::Kind;

impl Outline {
    /// A morning call from the first character, with a choice.
    pub(super) fn plain_scene(&self) -> Value {
        let who = self.section("character").next().map_or("", |it| it.address.id.as_str());
        let reply = |id| Value::EMPTY.with("id", id).with("says", PLACEHOLDER);
        call(who).with("replies", Value::List(["yes", "no"].map(reply).into()))
    }

    /// This outline with a scene or a text that comes only after `scene` has had `reply`.
    pub fn with_sequel(
        &self,
        section: &'static str,
        scene: &Address,
        reply: &str,
    ) -> Result<(Self, Address), Refusal> {
        let before = self.get(scene).ok_or(Refusal::Gone(scene.clone()))?;
        let who = before.value.get("who").map(Value::plain).unwrap_or_default();
        let sequel = if section == "scene" {
            call(&who)
        } else {
            let name = self.find(&["character"], &who).and_then(|it| it.value.get("name").cloned());
            let nights =
                self.section("season").find_map(|it| Some(it.value.get("spine")?.items().len()));
            let (last, window) = (nights.unwrap_or(1) as f64, before.value.get("days"));
            let ends = window.and_then(|days| days.get("last").or(days.items().get(1))?.number());
            let day = ends.map_or(last, |ends| (ends + 2.0).min(last));
            Value::EMPTY
                .with("day", day)
                .with("from", name.unwrap_or(PLACEHOLDER.into()))
                .with("says", PLACEHOLDER)
        };
        let chose = Value::EMPTY
            .with("kind", "chose")
            .with("scene", scene.id.as_str())
            .with("reply", reply);
        let id = self.free_id(section, &format!("{}-{reply}", scene.id));
        let sequel = super::entries::named(&id, &sequel.with("when", Value::List(vec![chose])));
        Ok((
            self.changed([Change::AddTo(before.file.into(), section, sequel)])?,
            Address::new(section, &id),
        ))
    }

    /// The changes that keep other entries naming the same elements of `old`'s lists, once it says
    /// `new`.
    pub(super) fn relabelled(&self, old: Written<'_>, new: &Value) -> Vec<Change> {
        let renames = old.value.pairs().iter().flat_map(|(list, before)| {
            let (before, after) =
                (before.items(), new.get(list).map(Value::items).unwrap_or_default());
            let pairs = before.iter().zip(after).filter(move |_| before.len() == after.len());
            let ids = pairs.filter_map(|(before, after)| before.id().zip(after.id()));
            let has = |items: &[Value], id| items.iter().any(|it| it.id() == Some(id));
            ids.filter(move |&(from, to)| !has(after, from) && !has(before, to))
                .map(move |ids| (list, ids))
        });
        let renames: Vec<_> = renames.collect();
        let relabel = |entry: Written<'_>| {
            let mut value = entry.value.clone();
            value.walk(Kind::Group(entry.section.fields), "", &mut |kind, _, table| {
                for field in table.fields(kind) {
                    let Kind::LabelIn(owner, list) = field.kind else { continue };
                    let is_about =
                        table.get(owner).and_then(Value::text).is_some_and(|it| old.answers_to(it));
                    let label = table
                        .get(field.name)
                        .and_then(Value::text)
                        .filter(|_| is_about && owner == old.section.name);
                    if let Some((_, (_, to))) =
                        renames.iter().find(|(it, (from, _))| *it == list && Some(*from) == label)
                    {
                        table.set(field.name, Value::from(*to));
                    }
                }
            });
            (value != *entry.value).then(|| Change::Set(entry.address.clone(), value))
        };
        let others = self.entries().filter(|it| !renames.is_empty() && it.address != old.address);
        others.filter_map(relabel).collect()
    }
}

fn call(who: &str) -> Value {
    let line = Value::EMPTY.with("says", PLACEHOLDER);
    Value::EMPTY.with("at", "phone").with("who", who).with("lines", Value::List(vec![line]))
}
