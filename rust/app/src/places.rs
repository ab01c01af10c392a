//! The screens that a launch can return to. They are stored as JSON, so their names never change.

use serde::{Deserialize, Serialize};
use store::PackId;

use crate::error::Result;
use crate::generated;
use crate::library;
use crate::ui::{Cx, Page};

const STORED_AS: &str = "here:places";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Place {
    Editor,
    /// The draft being tried.
    Trial,
    Packs,
    Endless,
    /// The level that an endless run was left at.
    EndlessLevel {
        difficulty: String,
    },
    Daily,
    Mines,
    Minefield {
        size: crate::mines::Slot,
    },
    Bubbles,
    BubbleBoard {
        style: String,
    },
    /// The level of a day, counted from 1 January 1970.
    Day {
        day: u32,
    },
    Levels {
        pack: i64,
    },
    /// The current level of a pack.
    Play {
        pack: i64,
    },
}

impl Place {
    pub fn open(&self, cx: &mut Cx) -> Result<Box<dyn Page>> {
        Ok(match *self {
            Place::Editor => Box::new(crate::editor::Editor::open(cx)?),
            Place::Trial => Box::new(crate::editor::resume_trial(cx)?),
            Place::Endless => Box::new(generated::Endless::open(cx)?),
            Place::EndlessLevel { ref difficulty } => {
                Box::new(generated::resume_endless(difficulty, cx)?)
            }
            Place::Daily => Box::new(generated::Calendar::open(cx)),
            Place::Day { day } => Box::new(generated::resume_day(day, cx)?),
            Place::Mines => Box::new(crate::mines::Lobby),
            Place::Minefield { size } => Box::new(crate::mines::Sweeping::resume(size, cx)?),
            Place::Bubbles => Box::new(crate::bubbles::Lobby),
            Place::BubbleBoard { ref style } => {
                Box::new(crate::bubbles::Bursting::resume(style, cx)?)
            }
            Place::Packs => Box::new(library::Packs),
            Place::Levels { pack } => Box::new(library::Levels::open(PackId(pack), cx)?),
            Place::Play { pack } => Box::new(library::resume(PackId(pack), cx)?),
        })
    }

    /// The way from the home screen to a pack's current level.
    pub fn playing(pack: PackId) -> Vec<Place> {
        vec![Place::Packs, Place::Levels { pack: pack.0 }, Place::Play { pack: pack.0 }]
    }
}

/// Where the player left off, or else the first level of the tutorial.
pub fn load(cx: &Cx) -> Result<Vec<Place>> {
    Ok(match cx.store().value(cx.player, STORED_AS)? {
        Some(json) => serde_json::from_str(&json).unwrap_or_default(),
        None => library::current_pack(cx)?.map(|pack| Place::playing(pack.id)).unwrap_or_default(),
    })
}

pub fn save(places: &[Place], cx: &Cx) -> Result {
    let json = serde_json::to_string(places).unwrap_or_default();
    Ok(cx.store().set_value(cx.player, STORED_AS, &json)?)
}
