//! postcard writes fields and variants by position alone. No fixture holds every variant, and
//! swapping two fields of one type changes no byte, so the declarations are pinned as well.

use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::{Attribute, Fields, Item};
use walkdir::WalkDir;

use super::assert_unchanged;

/// `tokens` as they would be typed, less any lifetimes.
fn words(tokens: &impl ToTokens) -> String {
    let spaced = tokens.to_token_stream().to_string();
    let joined: String = spaced.split(' ').filter(|word| !word.starts_with('\'')).collect();
    joined.replace("<>", "").replace(',', ", ")
}

fn named<'a>(attrs: &'a [Attribute], name: &'a str) -> impl Iterator<Item = String> + 'a {
    attrs.iter().filter(move |attr| attr.path().is_ident(name)).map(words)
}

fn is_serialized(attrs: &[Attribute]) -> bool {
    named(attrs, "derive").any(|derive| derive.contains("Serialize"))
}

/// The `serde` attributes that have a say in the bytes.
fn options(attrs: &[Attribute]) -> String {
    let is_idle = |attr: &str| attr.contains("borrow") || attr.contains("rename");
    named(attrs, "serde").filter(|attr| !is_idle(attr)).map(|attr| attr + " ").collect()
}

fn fields(fields: &Fields) -> Vec<String> {
    let labelled = fields.iter().zip(fields.members());
    labelled
        .map(|(field, name)| {
            format!("{}{}: {}", options(&field.attrs), words(&name), words(&field.ty))
        })
        .collect()
}

/// The entry for `item`, if it is stored: by its own derive, or because it `is_declared` so.
fn describe(item: &Item, is_declared: bool, storing_macros: &[String]) -> Option<String> {
    let (heading, lines) = match item {
        Item::Struct(it) if is_declared || is_serialized(&it.attrs) => {
            (format!("struct {} {}", it.ident, options(&it.attrs)), fields(&it.fields))
        }
        Item::Enum(it) if is_declared || is_serialized(&it.attrs) => {
            let variants = it
                .variants
                .iter()
                .map(|variant| format!("{} {}", variant.ident, fields(&variant.fields).join(", ")));
            (format!("enum {} {}", it.ident, options(&it.attrs)), variants.collect())
        }
        Item::Macro(it) if storing_macros.contains(&words(&it.mac.path)) => {
            let names = it.mac.tokens.clone().into_iter().filter_map(|token| match token {
                proc_macro2::TokenTree::Ident(name) => Some(name.to_string()),
                proc_macro2::TokenTree::Group(list) if !words(&list).starts_with('[') => {
                    Some(words(&list))
                }
                _ => None,
            });
            (format!("{}!", words(&it.mac.path)), names.collect())
        }
        _ => return None,
    };
    let lines = lines.iter().map(|line| format!("    {}\n", line.trim_end()));
    Some(format!("{}\n{}", heading.trim_end(), lines.collect::<String>()))
}

/// An entry for each stored type that `sources` declare, in `stored!`, by a derive or through a
/// macro of their own.
fn stored_types(sources: impl Iterator<Item = String>) -> Vec<String> {
    let items: Vec<_> =
        sources.flat_map(|source| syn::parse_file(&source).unwrap().items).collect();
    let storing_macros = items.iter().filter_map(|item| match item {
        Item::Macro(it)
            if words(&it.mac).contains("Serialize")
                && it.ident.as_ref().is_some_and(|name| name != "stored") =>
        {
            it.ident.as_ref().map(words)
        }
        _ => None,
    });
    let storing_macros: Vec<_> = storing_macros.collect();
    let declared = items.iter().flat_map(|item| match item {
        Item::Macro(it) if it.mac.path.is_ident("stored") => {
            it.mac.parse_body::<syn::File>().unwrap().items
        }
        _ => Vec::new(),
    });
    let derived = items.iter().filter_map(|item| describe(item, false, &storing_macros));
    derived.chain(declared.filter_map(|item| describe(&item, true, &[]))).collect()
}

#[test]
fn the_listing_has_order_and_types_and_leaves_out_comments_and_visibility() {
    let source = "
        /// Stored.
        #[derive(Serialize)]
        pub struct Night { pub won: bool, #[serde(skip)] ticks: u8 }
        #[derive(Serialize)]
        enum Step { Wait(Ticks), Stop }
        struct Unstored { at: u8 }
        macro_rules! looks { ($($look:ident)+) => { #[derive(Serialize)] enum Look { $($look),+ } } }
        looks! { /** Trees. */ Gum Palm }
        stored! { struct Day { count: u8 } }";
    assert_eq!(
        stored_types([source.to_owned()].into_iter()),
        [
            "struct Night\n    won: bool\n    #[serde(skip)] ticks: u8\n",
            "enum Step\n    Wait 0: Ticks\n    Stop\n",
            "looks!\n    Gum\n    Palm\n",
            "struct Day\n    count: u8\n"
        ]
    );
}

#[test]
fn every_stored_type_is_declared_as_it_was() {
    let core = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("core").join("src");
    let files = WalkDir::new(core).into_iter().map(|entry| entry.unwrap().into_path());
    let sources = files.filter(|file| file.extension().is_some_and(|it| it == "rs"));
    let mut entries = stored_types(sources.map(|file| fs::read_to_string(file).unwrap()));
    entries.sort();
    assert_unchanged("../layout.txt", entries.concat().as_bytes());
}
