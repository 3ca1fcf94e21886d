//! One action on many entries changes only what the form shows.

use callout_content::internal::edit::Action;

use super::*;

const JOBS: &str = "
[[job]]
id = 'bare'
days = [1, 5]
[[job]]
id = 'one'
bonus = 30
days = [2, 9]
constraints = [{ kind = 'no_anchor_family', label = 'Written' }]
[[job]]
id = 'full'
constraints = [{ kind = 'no_pat_downs', label = 'A' }, { kind = 'budget_cap', label = 'B' }]
";

struct Jobs(Outline);

impl Jobs {
    fn new() -> Self {
        Self(Outline::of(&Source::from_files([("jobs.toml", JOBS)])))
    }

    /// Acts on every job, and names those that were passed over.
    fn act(&mut self, path: &str, action: &Action) -> Vec<String> {
        let all = Vec::from_iter(self.0.entries().map(|job| job.address.clone()));
        let acted = self.0.acted(&all, path, action).unwrap();
        self.0 = self.0.changed(acted.changes).unwrap();
        acted.passed_over.into_iter().map(|job| job.id).collect()
    }

    fn each(&self, path: &str) -> Vec<String> {
        self.0
            .entries()
            .map(|job| job.value.at(path).map(Value::plain).unwrap_or_default())
            .collect()
    }
}

#[test]
fn an_element_is_added_to_each_list_and_then_followed_wherever_it_is() {
    let mut jobs = Jobs::new();
    assert_eq!(jobs.act("constraints", &Action::Append), ["full"]);
    jobs.act("constraints[0].label", &Action::Set("New".into()));
    assert_eq!(jobs.each("constraints.0.label"), ["New", "Written", "A"]);
    assert_eq!(jobs.each("constraints.1.label"), ["", "New", "B"]);
    assert_eq!(jobs.act("constraints", &Action::Remove(0)), ["full"]);
    assert_eq!(jobs.each("constraints.0.label"), ["", "Written", "A"]);
    assert_eq!(jobs.each("constraints.1.label"), ["", "", "B"]);
}

#[test]
fn the_rest_of_a_field_and_values_already_set_are_left_alone() {
    let mut jobs = Jobs::new();
    assert_eq!(jobs.act("days.first", &Action::Type("3".into())), ["full"]);
    assert_eq!(jobs.each("days"), ["[3, 5]", "[3, 9]", ""]);
    assert_eq!(jobs.act("bonus", &Action::Type("+5".into())), ["bare", "full"]);
    jobs.act("bonus", &Action::Fill(20.0.into()));
    assert_eq!(jobs.each("bonus"), ["20", "35", "20"]);
    jobs.act("weight", &Action::Type("*2".into()));
    assert_eq!(jobs.each("weight"), ["20"; 3]);
}
