//! What travels as JSON. `web/src/base/api/types.ts` is generated from these types.
//!
//! An answer may gain fields and kinds, so a reader must pass over what it does not know. Some types
//! mirror the engine's on purpose: the engine can then change without changing the JSON.

/// Derives what every type on the wire needs.
macro_rules! wire {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $item
    )*};
}

mod archive;
mod best_lines;
mod board;
mod catalogue;
mod coach;
mod fairness;
mod library;
mod line;
mod message;
mod play;
mod question;
mod record;
mod rulebook;
mod thinking;
mod training;
mod workshop;

#[doc(hidden)]
pub use archive::*;
#[doc(hidden)]
pub use best_lines::*;
pub use board::*;
pub use catalogue::*;
pub use coach::*;
pub use fairness::*;
pub use library::*;
pub use line::*;
pub use message::*;
pub use play::*;
pub use question::*;
pub use record::*;
pub use rulebook::*;
pub use thinking::*;
pub use training::*;
pub use workshop::*;
