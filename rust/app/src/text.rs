//! Every sentence, from the Fluent files in `text/`, in the player's language.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use once_cell::sync::OnceCell;

/// A message in the language of anything that has a `language()`: `t!(cx, "level-of", n = 3)`.
/// Ids are written out whole, so that a test can find the missing and the unused ones.
macro_rules! t {
    ($speaker:expr, $id:expr $(,)?) => {
        $speaker.language().say($id, None)
    };
    ($speaker:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $speaker.language().say($id, Some(&arguments))
    }};
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Chinese,
}

/// In the order of `Language`. Each is parsed when it is first spoken.
static BUNDLES: [OnceCell<FluentBundle<FluentResource>>; 2] = [OnceCell::new(), OnceCell::new()];
const SOURCES: [(&str, &str); 2] = [
    ("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))),
    ("zh-Hans", include_str!(concat!(env!("OUT_DIR"), "/zh-Hans.ftl"))),
];

fn bundle((tag, source): (&str, &str)) -> FluentBundle<FluentResource> {
    let tag: unic_langid::LanguageIdentifier = tag.parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![tag]);
    // Both languages run left to right, and terminals show the isolating marks.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(sound, _)| sound);
    bundle.add_resource_overriding(resource);
    bundle
}

impl Language {
    /// The nearest to a system's tag, such as `zh-Hans-CN` or `zh_CN.UTF-8`.
    pub fn nearest(tag: &str) -> Language {
        let chinese =
            tag.split(['-', '_', '.']).next().is_some_and(|it| it.eq_ignore_ascii_case("zh"));
        if chinese { Language::Chinese } else { Language::English }
    }

    /// Lets a language stand as the first argument of `t!`.
    pub fn language(self) -> Language {
        self
    }

    pub fn say(self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let bundle = BUNDLES[self as usize].get_or_init(|| bundle(SOURCES[self as usize]));
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
    }
}
