//! What Pushbox is, and the licences of the libraries in it.

use art::Sprite;

use crate::Thumbnail;
use crate::error::Result;
use crate::ui::{Body, Cx, Page, Row, View};

pub struct About;

impl Page for About {
    fn show(&self, cx: &Cx) -> Result<View> {
        let version = t!(cx, "version", version = env!("CARGO_PKG_VERSION"));
        let rows = vec![
            Row::label(version)
                .detail(t!(cx, "about-text"))
                .thumbnail(Thumbnail::row(&[Sprite::AppIcon])),
        ];
        Ok(View::listing("about", t!(cx, "about"), Body::rows(rows)))
    }
}
