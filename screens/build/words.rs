//! Compiles each file in `words/` into a module of typed strings, and lists them all.

#[path = "../src/engine/words/pattern.rs"]
#[allow(unreachable_pub, reason = "it is public in the crate that it is borrowed from")]
mod pattern;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use pattern::{BLANKS, COUNT, NEXT_FORM};
use toml_edit::{Document, Item};

/// The part whose strings are blanks in every other.
const NAMES: &str = "names";

/// One file.
struct Part {
    name: String,
    about: String,
    /// Whether other crates may say its strings.
    is_public: bool,
    strings: Vec<Wording>,
}

/// One string.
struct Wording {
    /// File, line and id, for errors.
    place: String,
    name: String,
    text: String,
    plural: Option<String>,
    blanks: Option<Vec<String>>,
    about: String,
    room: Option<usize>,
}

pub(crate) fn compile(folder: &Path) -> Result<String> {
    let mut paths: Vec<_> =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths.sort();
    let parts = paths.iter().map(|path| Part::read(path)).collect::<Result<Vec<_>>>()?;
    let names = parts.iter().filter(|part| part.name == NAMES).flat_map(|part| &part.strings);
    let names: Vec<_> = names.map(|string| string.name.as_str()).collect();

    let (mut rust, mut catalogue) = (String::new(), String::new());
    for part in &parts {
        let reach = if part.is_public { "pub" } else { "pub(crate)" };
        writeln!(rust, "#[doc = {:?}] {reach} mod {} {{", part.about, snake(&part.name))?;
        for string in &part.strings {
            let written = string.write(part, reach, &names, &mut rust, &mut catalogue);
            written.with_context(|| string.place.clone())?;
        }
        writeln!(rust, "}}")?;
    }
    let words = names.iter().map(|name| format!("{NAMES}::{},", snake(name).to_uppercase()));
    writeln!(rust, "pub(crate) static NAMES: &[Word] = &[{}];", words.collect::<String>())?;
    writeln!(rust, "/// The blanks that every string has.")?;
    writeln!(rust, "pub static SHARED_BLANKS: &[&str] = &{names:?};")?;
    writeln!(rust, "/// Every string, in order of file and line.")?;
    writeln!(rust, "pub static CATALOGUE: &[Listing] = &[\n{catalogue}];")?;
    Ok(rust)
}

impl Part {
    fn read(path: &Path) -> Result<Self> {
        let file = path.display();
        let source = fs::read_to_string(path).with_context(|| file.to_string())?;
        let document = Document::parse(&source).with_context(|| file.to_string())?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut part = Self { name, about: String::new(), is_public: false, strings: Vec::new() };
        for (name, item) in document.iter() {
            let start = document.key(name).and_then(|key| key.span()).unwrap_or_default().start;
            let place = format!("{file}:{}: `{name}`", source[..start].matches('\n').count() + 1);
            match (name, item.as_str(), item.as_bool()) {
                ("about", Some(about), _) => part.about = about.into(),
                ("public", _, Some(is_public)) => part.is_public = is_public,
                _ => part.strings.push(Wording::read(&place, name, item).context(place)?),
            }
        }
        ensure!(!part.about.is_empty(), "{file}: start with `about = \"what this part is\"`");
        Ok(part)
    }
}

impl Wording {
    fn read(place: &str, name: &str, item: &Item) -> Result<Self> {
        ensure!(is_name(name, '-'), "an id is small letters, digits and hyphens");
        let table = item.as_table_like().context("expected a table with `text` and `about`")?;
        let fields = ["text", "plural", "blanks", "about", "room"];
        if let Some((field, _)) = table.iter().find(|(field, _)| !fields.contains(field)) {
            bail!("`{field}` is none of {fields:?}");
        }
        let text = |field| {
            let text = table.get(field).map(|it| it.as_str().map(String::from));
            text.map(|text| text.with_context(|| format!("`{field}` is text"))).transpose()
        };
        let blanks = table.get("blanks").map(|blanks| {
            let names = blanks
                .as_array()
                .and_then(|list| list.iter().map(|name| name.as_str().map(String::from)).collect());
            names.context("`blanks` is a list of names")
        });
        let room = table.get("room").map(|room| {
            room.as_integer().and_then(|it| it.try_into().ok()).context("`room` is a number")
        });
        Ok(Self {
            place: place.into(),
            name: name.into(),
            text: text("text")?.context("it has no `text`")?,
            plural: text("plural")?,
            blanks: blanks.transpose()?,
            about: text("about")?.context("it has no `about` for the translator")?,
            room: room.transpose()?,
        })
    }

    fn forms(&self) -> impl Iterator<Item = &String> {
        [&self.text].into_iter().chain(&self.plural)
    }

    /// Its blanks in the order of its function's arguments, which rewording must not change.
    fn blanks(&self, names: &[&str]) -> Result<Vec<String>> {
        let mut found = Vec::from_iter(self.plural.as_ref().map(|_| COUNT.to_owned()));
        for form in self.forms() {
            for after in form.replace("{{", "").split('{').skip(1) {
                let blank = after.split('}').next().unwrap_or_default().to_lowercase();
                if !found.contains(&blank) && !names.contains(&blank.as_str()) {
                    found.push(blank);
                }
            }
        }
        ensure!(self.blanks.is_some() || found.len() < 2, "give their order: `blanks = {found:?}`");
        let blanks = self.blanks.clone().unwrap_or(found);
        ensure!(blanks.len() <= BLANKS, "a string has at most {BLANKS} blanks");
        let is_counted = blanks.first().is_some_and(|first| first == COUNT);
        ensure!(is_counted || self.plural.is_none(), "a plural's first blank is `{COUNT}`");
        for blank in &blanks {
            ensure!(is_name(blank, '_'), "a blank is small letters, digits and underscores");
            ensure!(!names.contains(&blank.as_str()), "every string has `{blank}` already");
        }
        Ok(blanks)
    }

    fn write(
        &self,
        part: &Part,
        reach: &str,
        names: &[&str],
        rust: &mut String,
        catalogue: &mut String,
    ) -> Result<()> {
        let Self { name, text, plural, about, .. } = self;
        let blanks = self.blanks(names)?;
        let blanks: Vec<_> = blanks.iter().map(String::as_str).collect();
        let mut pattern = String::new();
        for form in self.forms() {
            pattern.extend((!pattern.is_empty()).then_some(NEXT_FORM));
            pattern::compile(form, &blanks, names, &mut pattern).map_err(|why| anyhow!("{why}"))?;
        }
        let id = format!("{}.{name}", part.name);
        let key = format!("super::Key::of({:?})", [&[id.as_str()], &*blanks].concat().join(" "));
        let word = format!("super::Word(&({key}, {pattern:?}))");

        writeln!(rust, "#[doc = {:?}]", format!("`` {} ``", text.replace('\n', " ")))?;
        if blanks.is_empty() {
            writeln!(rust, "{reach} const {}: super::Word = {word};", snake(name).to_uppercase())?;
        } else {
            let (mut arguments, mut values) = (String::new(), String::new());
            for &blank in &blanks {
                if blank == COUNT && plural.is_some() {
                    arguments += "count: impl Into<super::Number>, ";
                    values += "super::Blank::Number(count.into()), ";
                } else {
                    write!(arguments, "r#{blank}: impl Into<super::Blank<'a>>, ")?;
                    write!(values, "r#{blank}.into(), ")?;
                }
            }
            let name = snake(name);
            writeln!(
                rust,
                "#[inline] {reach} fn r#{name}<'a>({arguments}) -> super::Message<'a> {{"
            )?;
            writeln!(rust, "super::Message::new(const {{ {word} }}, &[{values}]) }}")?;
        }

        // The pseudo-language shows that 35% more fits.
        let longest = self.forms().map(|form| form.chars().count()).max().unwrap_or(0);
        let room = self.room.unwrap_or((longest * 135).div_ceil(100));
        ensure!(longest <= room, "the English is longer than its `room`");
        let (key, part) = (key.trim_start_matches("super::"), &part.about);
        Ok(writeln!(
            catalogue,
            "Listing {{ id: {id:?}, key: {key}, text: {text:?}, plural: {plural:?}, \
             blanks: &{blanks:?}, part: {part:?}, about: {about:?}, room: {room} }},"
        )?)
    }
}

fn is_name(name: &str, gap: char) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == gap)
}

fn snake(name: &str) -> String {
    name.replace('-', "_")
}
