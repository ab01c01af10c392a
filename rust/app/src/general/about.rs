//! What Pushbox is, and the licences of the libraries in it.

use art::Sprite;

use crate::Thumbnail;
use crate::error::Result;
use crate::ui::{Body, Cx, Page, Row, View, open};

/// A line for each library: its name, the licence that it is used under, and any notice that this asks for.
const LIBRARIES: &str = include_str!("../../licences/libraries.tsv");

const LICENCES: [Licence; 6] = [
    Licence { name: "Apache-2.0", text: include_str!("../../licences/Apache-2.0.txt") },
    Licence { name: "MIT", text: include_str!("../../licences/MIT.txt") },
    Licence { name: "MPL-2.0", text: include_str!("../../licences/MPL-2.0.txt") },
    Licence { name: "BSD-3-Clause", text: include_str!("../../licences/BSD-3-Clause.txt") },
    Licence { name: "Unicode-3.0", text: include_str!("../../licences/Unicode-3.0.txt") },
    Licence { name: "Zlib", text: include_str!("../../licences/Zlib.txt") },
];

pub struct About;

#[derive(Clone, Copy)]
struct Licence {
    name: &'static str,
    text: &'static str,
}

impl Licence {
    /// Its libraries, each with its notice.
    fn libraries(self) -> impl Iterator<Item = (&'static str, Option<&'static str>)> {
        LIBRARIES.lines().filter_map(move |line| {
            let mut columns = line.split('\t');
            let (library, licence) = (columns.next()?, columns.next()?);
            (licence == self.name).then_some((library, columns.next()))
        })
    }

    fn library_names(self) -> String {
        self.libraries().map(|(library, _)| library).collect::<Vec<_>>().join(", ")
    }
}

impl Page for About {
    fn show(&self, cx: &Cx) -> Result<View> {
        let version = t!(cx, "version", version = env!("CARGO_PKG_VERSION"));
        let icon = Thumbnail::row(&[Sprite::AppIcon]);
        let mut rows = vec![
            Row::label(version).detail(t!(cx, "about-text")).thumbnail(icon),
            Row::heading(t!(cx, "about-libraries")),
        ];
        rows.extend(LICENCES.map(|licence| {
            let count = t!(cx, "about-library-count", count = licence.libraries().count());
            Row::link(licence.name, licence.name.to_owned(), open(move |_| Ok(licence)))
                .detail(count)
        }));
        rows.push(Row::label("SQLite".to_owned()).detail(t!(cx, "about-public-domain")));
        Ok(View::listing("about", t!(cx, "about"), Body::rows(rows)))
    }
}

impl Page for Licence {
    fn show(&self, cx: &Cx) -> Result<View> {
        let notices =
            self.libraries().filter_map(|(name, notice)| Some(format!("{name}: {}", notice?)));
        let reflow = |paragraph: &str| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
        let paragraphs: Vec<String> = notices.chain(self.text.split("\n\n").map(reflow)).collect();
        let rows = vec![
            Row::label(t!(cx, "about-libraries")).detail(self.library_names()),
            Row::label(self.name.to_owned()).detail(paragraphs.join("\n\n").trim().to_owned()),
        ];
        Ok(View::listing("licence", self.name.to_owned(), Body::rows(rows)))
    }
}
