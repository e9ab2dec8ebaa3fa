//! The trained networks in `nets/`.

use std::sync::OnceLock;

use super::{Layers, Shape};

macro_rules! files {
    ($($name:literal),*) => {
        const NAMES: &[&str] = &[$($name),*];
        const BUILT_IN: &[&[u8]] = &[$(include_bytes!(concat!("../../nets/", $name, ".net"))),*];
        const LENGTHS: &[usize] = &[$(include_bytes!(concat!("../../nets/", $name, ".net")).len()),*];
    };
}

files!("bestemshe", "classic", "empty", "kalah", "oware", "toguz");

static SUPPLIED: OnceLock<Vec<u8>> = OnceLock::new();

/// Gives the networks, in the order of their files' names, to a build made with `ZERNA_WITHOUT_NETWORKS`.
/// The travel edition's two solvers share one copy.
pub fn supply_networks(bytes: Vec<u8>) {
    SUPPLIED.get_or_init(|| bytes);
}

impl Layers {
    /// The network in the file of this name.
    pub fn shipped(name: &str, shape: Shape) -> Self {
        let index = NAMES.iter().position(|it| *it == name);
        let index = index.expect("there is such a file");
        let bytes = match option_env!("ZERNA_WITHOUT_NETWORKS") {
            None => BUILT_IN[index],
            Some(_) => {
                let start = LENGTHS[..index].iter().sum();
                &SUPPLIED.get().expect("they come first")[start..][..LENGTHS[index]]
            }
        };
        Self::from_bytes(shape, bytes).expect("a shipped network has the right size")
    }
}
