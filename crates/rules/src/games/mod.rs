//! The list of games. Each is one module that implements [`Rules`].

mod congkak;
mod igisoro;
pub(crate) mod kalah;
mod mangala;
mod oware;
mod rules;
mod selus;
mod sowing;
mod tchuka;
mod toguz;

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
    Oware(oware::Oware),
    Selus(selus::Selus),
    Igisoro(igisoro::Igisoro),
    Tchuka(tchuka::Tchuka),
    Toguz(toguz::Toguz),
    Mangala(mangala::Mangala),
    Congkak(congkak::Congkak),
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
    entry("tchuka", 6, 3, Variant::Tchuka(tchuka::Tchuka::STANDARD)),
    entry("mangala", 7, 10, Variant::Mangala(mangala::Mangala)),
    entry("bestemshe", 7, 10, Variant::Toguz(toguz::Toguz::BESTEMSHE)),
    entry("congkak", 7, 15, Variant::Congkak(congkak::Congkak)),
    entry("oware", 8, 20, Variant::Oware(oware::Oware)),
    entry("selus", 9, 20, Variant::Selus(selus::Selus)),
    entry("toguz", 10, 40, Variant::Toguz(toguz::Toguz::TOGUZ)),
    entry("igisoro", 10, 30, Variant::Igisoro(igisoro::Igisoro)),
];
