//! The list of games. Each is one module that implements [`Rules`].

pub(crate) mod kalah;
mod rules;
mod sowing;

use kalah::KalahRules;
pub(crate) use rules::{Repetition, Rules};

use crate::GameInfo;

/// Declares [`Variant`], and `with_rules!`, which runs an expression on a game's own rules type.
/// A `match` rather than `dyn`, so that a search has every move inlined with its observer.
macro_rules! variants {
    ($($name:ident($rules:ty)),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum Variant {
            $($name($rules)),*
        }

        $(impl From<$rules> for Variant {
            fn from(rules: $rules) -> Self {
                Self::$name(rules)
            }
        })*

        macro_rules! with_rules {
            ($game:expr, $binding:ident => $body:expr) => {
                match &$game.rules {
                    $($crate::games::Variant::$name($binding) => $body),*
                }
            };
        }
        pub(crate) use with_rules;
    };
}

variants! {
    Kalah(KalahRules),
}

const fn entry(name: &'static str, age: u8, minutes: u8, rules: Variant) -> GameInfo {
    GameInfo {
        name,
        age,
        minutes,
        rules,
    }
}

/// In the order that a learner is advised to meet them.
pub(crate) static CATALOGUE: &[GameInfo] = &[
    entry("classic", 6, 5, Variant::Kalah(KalahRules::CLASSIC)),
    entry("kalah", 6, 10, Variant::Kalah(KalahRules::KALAH)),
    entry("avalanche", 6, 10, Variant::Kalah(KalahRules::AVALANCHE)),
];
