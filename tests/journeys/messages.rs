//! Every message is in both languages, and the source and the Fluent files name the same ones.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};

/// All the files under a folder of the app's crate, run together.
fn text_under(folder: &Path) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("rust/app").join(folder);
    match fs::read_dir(&path) {
        Ok(entries) => entries.map(|entry| text_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap() + "\n",
    }
}

fn word(text: &str) -> &str {
    text.split(|it: char| !it.is_ascii_alphanumeric() && it != '-' && it != '_').next().unwrap()
}

/// Each message's id, with the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let resource = parser::parse(text_under(&Path::new("text").join(language))).map_err(|it| it.1);
    let mut messages = BTreeMap::new();
    for entry in resource.unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.clone();
        let text = serializer::serialize(&Resource { body: vec![entry] });
        let variables =
            text.split('$').skip(1).map(word).filter(|it| !it.is_empty()).map(str::to_owned);
        assert!(
            messages.insert(id.clone(), variables.collect()).is_none(),
            "{id} is defined twice"
        );
    }
    messages
}

#[test]
fn chinese_has_every_message_with_the_same_variables() {
    let (english, chinese) = (messages("en"), messages("zh-Hans"));
    let differing: Vec<&String> = english
        .keys()
        .chain(chinese.keys())
        .filter(|id| english.get(*id) != chinese.get(*id))
        .collect();
    assert_eq!(differing, [""; 0]);
}

#[test]
fn no_message_is_unused() {
    let source = text_under(Path::new("src"));
    let unused: Vec<String> =
        messages("en").into_keys().filter(|id| !source.contains(&format!("\"{id}\""))).collect();
    assert_eq!(unused, [""; 0]);
}

/// An id that is chosen at run time is checked by a debug assertion whenever a test says it.
#[test]
fn no_message_that_the_source_names_is_missing() {
    let (source, known) = (text_under(Path::new("src")), messages("en"));
    let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let is_call = |at: usize| !code[..at].ends_with(|it: char| it.is_alphanumeric());
    let arguments =
        code.match_indices("t!(").filter(|&(at, _)| is_call(at)).map(|(at, _)| &code[at..]);
    let ids: Vec<&str> = arguments
        .filter_map(|it| it.split_once(',')?.1.trim_start().strip_prefix('"'))
        .map(word)
        .collect();
    assert!(ids.len() > 100);
    let missing: Vec<&str> = ids.into_iter().filter(|id| !known.contains_key(*id)).collect();
    assert_eq!(missing, [""; 0]);
}
