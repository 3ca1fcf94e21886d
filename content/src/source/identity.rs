//! Making a copy of a campaign into a campaign of its own.

use std::iter::repeat_with;
use std::path::{self, Path};

use callout_core::limits::CAMPAIGN_ID_BYTES;
use callout_core::season::CampaignId;
use deunicode::deunicode;
use toml_edit::{DocumentMut, Item, Table, value};

use super::{Source, is_toml};
use crate::edit::id_from;

const SECTION: &str = "campaign";
const FILE: &str = "campaign.toml";
/// Enough that two people who both call their folder `c` will not share seasons.
const RANDOM_LETTERS: usize = 6;
const TITLE_LETTERS: usize = 24;

/// The words of `name`, in plain letters.
fn words(name: &str) -> Vec<String> {
    let plain = deunicode(name);
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// An id that starts like `name`, and that no other campaign is likely to have.
pub(crate) fn fresh_id(name: &str) -> CampaignId {
    let mut stem = id_from(name);
    stem.truncate(CAMPAIGN_ID_BYTES - RANDOM_LETTERS - 1);
    let random: String = repeat_with(fastrand::lowercase).take(RANDOM_LETTERS).collect();
    CampaignId::new(format!("{stem}-{random}").trim_start_matches('-')).expect("it is plain")
}

fn title(name: &str) -> String {
    let mut title = words(name).join(" ");
    title.truncate(TITLE_LETTERS);
    title.get_mut(..1).map(str::make_ascii_uppercase);
    if title.is_empty() { "Untitled".into() } else { title.trim_end().into() }
}

impl Source {
    /// This content with an identity of its own, named for the `folder` that it is going to. Its
    /// seasons and scores are then kept apart from the original's.
    #[must_use]
    pub fn as_new_campaign(&self, folder: &Path) -> Self {
        let folder = path::absolute(folder).unwrap_or_default();
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let parsed = |file: &str| self.text(file)?.parse::<DocumentMut>().ok();
        let mut documents =
            self.names().filter(|it| is_toml(it)).filter_map(|it| Some((it, parsed(it)?)));
        let home = documents.find(|(_, document)| document.contains_key(SECTION));
        let (file, mut document) = match home {
            Some(home) => home,
            None if self.bytes(FILE).is_none() => (FILE, DocumentMut::new()),
            None => match parsed(FILE) {
                Some(document) => (FILE, document),
                None => ("identity.toml", DocumentMut::new()),
            },
        };
        let (id, title) = (fresh_id(&name), title(&name));
        let fields = [
            ("id", id.as_str()),
            ("title", &title),
            ("author", ""),
            ("blurb", ""),
            ("version", "1"),
        ];
        document[SECTION] =
            Item::Table(Table::from_iter(fields.map(|(key, text)| (key, value(text)))));
        self.clone().with_file(file, document.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_copy_is_a_campaign_of_its_own_whatever_its_folder_is_called() {
        let nameless = Source::from_files([(FILE, "# Notes.\n")]);
        let long = "x".repeat(200);
        let names = [
            ("my-town", "My town"),
            ("São Jorge!", "Sao Jorge"),
            ("__", "Untitled"),
            (&long, "Xxxx"),
        ];
        for (source, (name, title)) in [Source::shipped(), nameless].iter().cycle().zip(names) {
            let drafts = [(); 2].map(|()| source.as_new_campaign(Path::new(name)).draft());
            assert_eq!(drafts[0].problems, []);
            let [one, other] = drafts.each_ref().map(|draft| draft.pack().campaign().unwrap());
            assert!(one.id != other.id && one.formerly.is_empty(), "{one:?}");
            assert!(one.title.starts_with(title), "{one:?}");
        }
    }
}
