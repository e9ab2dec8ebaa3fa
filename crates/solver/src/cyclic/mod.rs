//! Strong play in the games whose positions can recur: Oware, Toguz Kumalak and Bestemshe.
//! `docs/strong-play.md` explains the method. All that the search finds is an estimate.

pub(crate) mod oware;
pub(crate) mod packed;
pub(crate) mod toguz;
