//! Typed questions and answers between Zerna's page and its engine.

#[cfg(test)]
mod typescript;
pub mod wire;
