//! Where a new entry is written: where the campaign keeps others like it.

use super::{Change, Outline, Value, Written};

/// The folder for the first entry of each section. Any other goes in a file of its section's name.
const FOLDERS: [(&str, &[&str]); 5] = [
    ("door", &["venue", "crowd", "dress_rule", "script", "riddle", "doorcraft", "face_part"]),
    ("town", &["district", "road", "structure", "strike", "news", "cause", "notice", "payback"]),
    ("ute", &["market", "tool", "ute", "level", "goal", "week", "twist", "badge"]),
    ("story", &["text", "remark", "ending", "character", "scene", "counter", "fork", "fate"]),
    ("jobs", &["job"]),
];

impl Outline {
    /// The change that adds `value`, which has its id, to `section`.
    pub(super) fn filed(&self, section: &'static str, value: &Value) -> Change {
        let peers: Vec<_> = self.section(section).collect();
        let in_file = |file: String| Change::AddTo(file, section, value.clone());
        let after =
            |peer: &Written<'_>| Change::Add(section, value.clone(), Some(peer.address.clone()));
        let site = value.get("site").and_then(Value::text);

        // Scripted jobs are kept apart from the pool, retired garments from those that are worn,
        // and the buildings at sites from the rest.
        let is_alike = |peer: &&Written<'_>| {
            peer.value.get("weight") != Some(&Value::Number(0.0))
                && peer.value.get("worn") != Some(&"never".into())
                && peer.value.get("site").is_some() == site.is_some()
        };
        let alike: Vec<_> = peers.iter().filter(is_alike).collect();
        let site_of =
            |peer: &Written<'_>| peer.value.get("site").map(Value::plain).unwrap_or_default();
        if let Some(site) = site
            && let Some(folder) = alike.iter().find_map(|it| folder_if_named(it.file, &site_of(it)))
        {
            return in_file(format!("{folder}{site}.toml"));
        }
        let own_folder = peers.iter().find_map(|it| folder_if_named(it.file, &it.address.id));
        let has_few =
            |peer: &Written<'_>| peers.iter().filter(|it| it.file == peer.file).count() == 1;
        if let Some((folder, id)) = own_folder.filter(|_| peers.iter().all(has_few)).zip(value.id())
        {
            return in_file(format!("{folder}{id}.toml"));
        }
        match alike.last().copied().or(peers.last()) {
            Some(peer) => after(peer),
            None => in_file(first_file(section, value.id().unwrap_or_default())),
        }
    }
}

/// The folder of `file`, with its slash, if the file is called `name`.
fn folder_if_named<'f>(file: &'f str, name: &str) -> Option<&'f str> {
    let folder = file.strip_suffix(".toml")?.strip_suffix(name)?;
    (!name.is_empty() && (folder.is_empty() || folder.ends_with('/'))).then_some(folder)
}

fn first_file(section: &str, id: &str) -> String {
    let file = section.replace('_', "-");
    match FOLDERS.iter().find(|(_, sections)| sections.contains(&section)) {
        Some((folder, _)) => format!("{folder}/{file}.toml"),
        None if matches!(section, "yard" | "storm") => format!("{section}s/{id}.toml"),
        None if crate::art::SECTIONS.iter().any(|it| it.name == section) => "looks.toml".into(),
        None => format!("{file}.toml"),
    }
}
