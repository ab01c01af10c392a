//! Packs, levels, players and progress in one SQLite file. `docs/storage.md` describes the formats.

mod backup;
mod connection;
mod deleted;
mod error;
mod folder;
mod import;
mod journals;
mod key;
mod levels;
mod packs;
mod passwords;
mod players;
mod records;
mod results;
mod salvage;
mod schema;
mod values;

pub use backup::{Backup, Contents, Restored, inspect_backup, is_backup};
pub use connection::Store;
pub use deleted::Deleted;
pub use error::{Error, Result};
pub use folder::{DATABASE, Damage};
pub use import::{Imported, NewPack, filled_in};
pub use journals::game_name;
pub use key::{LevelId, LevelKey, PackId, PlayerId};
pub use levels::{NewLevel, Progress, StoredLevel};
pub use packs::{Found, Pack, PackKind};
pub use passwords::{FREE_TRIES, MIN_PASSWORD, Pass};
pub use players::{MAX_NAME, Player};
pub use records::{Record, Records};
pub use results::GameResult;
pub use schema::VERSION;
