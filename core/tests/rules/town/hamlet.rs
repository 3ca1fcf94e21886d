//! Runs the small town of `hamlet.toml`, with whatever one test changes in it.

use callout_content::Source;
use callout_content::internal::Draft;
use callout_core::format::Pack;
use callout_core::town::{
    Bought, Command, Dawn, DistrictKey, DistrictView, Refusal, Resource, StructureKey,
    StructureView, Town, View,
};
use callout_core::{Cents, Day, Seed, SiteKey};

/// The site at which the hamlet's house stands.
pub(super) const SITE: SiteKey = SiteKey::of("backyard");

/// The hamlet's content, with each text replaced by another and `more` added.
pub(super) fn content(edits: &[(&str, &str)], more: &str) -> Draft {
    let mut text = String::from(include_str!("hamlet.toml"));
    for (from, to) in edits {
        assert!(text.contains(from), "hamlet.toml has no {from:?}");
        text = text.replace(from, to);
    }
    let yard = include_str!("../../../../content/campaigns/gannet-bay/yards/backyard.toml");
    let news = include_str!("../../../../content/campaigns/gannet-bay/town/news.toml");
    let files = [("a.toml", &*text), ("b.toml", more), ("c.toml", yard), ("d.toml", news)];
    let draft = Source::from_files(files).draft();
    assert!(draft.problems.is_empty(), "{:#?}", draft.problems);
    draft
}

/// An authored strike, with any `extra` fields.
pub(super) fn strike(day: u16, kind: &str, district: &str, power: u8, extra: &str) -> String {
    format!(
        "[[strike]]\nid = \"day-{day}\"\nday = {day}\nkind = \"{kind}\"\n\
         district = \"{district}\"\npower = {power}\n{extra}\n"
    )
}

pub(super) fn key(id: &str) -> StructureKey {
    StructureKey::of(id)
}

/// A town and its calendar.
#[derive(Clone)]
pub(super) struct Run<'p> {
    pub town: Town,
    pub pack: Pack<'p>,
    pub seed: Seed,
    pub day: Day,
    /// This morning's dawn.
    pub dawn: Dawn,
}

impl<'p> Run<'p> {
    /// On the first morning.
    pub(super) fn new(draft: &'p Draft) -> Self {
        Self::seeded(draft.pack(), 1)
    }

    pub(super) fn seeded(pack: Pack<'p>, seed: u64) -> Self {
        let town = Town::found(pack, Seed(seed)).expect("the content has a town");
        let mut run = Self { town, pack, seed: Seed(seed), day: Day(0), dawn: Dawn::default() };
        run.until(1);
        run
    }

    /// Lives through the dawns up to `day`'s, checking that each conserves goods.
    pub(super) fn until(&mut self, day: u16) -> &mut Self {
        while self.day.0 < day {
            self.day = self.day.next();
            self.dawn = self.town.dawn(self.pack, self.seed, self.day);
            for resource in Resource::ALL {
                let (account, Self { seed, day, .. }) = (self.dawn.accounts[resource], &self);
                assert!(account.balances(), "seed {seed}, day {day}, {resource}: {account:?}");
            }
        }
        self
    }

    /// The first day up to `last` on which something is so.
    pub(super) fn first_day(&mut self, last: u16, is_so: impl Fn(&Self) -> bool) -> Option<u16> {
        (self.day.0..=last).find(|&day| is_so(self.until(day)))
    }

    pub(super) fn buy(&mut self, command: Command) -> Result<Bought, Refusal> {
        self.town.apply(self.pack, self.seed, self.day, command)
    }

    pub(super) fn build(&mut self, id: &str) -> &mut Self {
        self.buy(Command::Build(key(id))).unwrap();
        self
    }

    pub(super) fn view(&self) -> View<'_, 'p> {
        self.town.view(self.pack, self.seed, self.day)
    }

    pub(super) fn structure(&self, id: &str) -> StructureView<'p> {
        self.view().structure(key(id)).unwrap()
    }

    pub(super) fn damage(&self, id: &str) -> u8 {
        let structure = self.structure(id);
        structure.structure.hit_points - structure.hit_points
    }

    pub(super) fn district(&self, id: &str) -> DistrictView<'p> {
        self.view().districts().into_iter().find(|it| it.key == DistrictKey::of(id)).unwrap()
    }

    pub(super) fn price(&self, resource: Resource) -> Cents {
        self.view().quote(resource).unwrap().price
    }

    /// This morning's headlines, one to a line.
    pub(super) fn news(&self) -> String {
        self.view().news().map(|story| format!("{story}\n")).collect()
    }
}
