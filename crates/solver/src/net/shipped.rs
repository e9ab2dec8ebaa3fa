//! The trained networks in `nets/`.

use std::sync::OnceLock;

use zerna_rules::{Capture, Leftovers};

use super::{Layers, Shape};
use crate::variant::Variant;

macro_rules! files {
    ($($name:literal),*) => {
        const NAMES: &[&str] = &[$($name),*];
        const BUILT_IN: &[&[u8]] = &[$(include_bytes!(concat!("../../nets/", $name, ".net"))),*];
        const LENGTHS: &[usize] = &[$(include_bytes!(concat!("../../nets/", $name, ".net")).len()),*];
    };
}

files!(
    "bestemshe",
    "classic",
    "classic-policy",
    "empty",
    "empty-policy",
    "kalah",
    "kalah-policy",
    "oware",
    "toguz"
);

static SUPPLIED: OnceLock<Vec<u8>> = OnceLock::new();

/// Gives the networks, in the order above, to a build made with `ZERNA_WITHOUT_NETWORKS`.
/// The travel edition's two solvers share one copy.
pub fn supply_networks(bytes: Vec<u8>) {
    SUPPLIED.get_or_init(|| bytes);
}

/// Of Kalah's variants that have networks, the nearest to `variant`.
pub(super) fn family(variant: Variant) -> &'static str {
    match (variant.leftovers, variant.capture) {
        (Leftovers::Owner, Capture::Empty) => "empty",
        (Leftovers::Owner, _) => "kalah",
        _ => "classic",
    }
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
