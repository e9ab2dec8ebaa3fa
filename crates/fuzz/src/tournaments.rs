//! A class list, and a saved tournament.

use zerna_locales::Language;
use zerna_rules::record;
use zerna_tourney::{Action, Context, Export, Format, Report, Settings, Tournament, read_roster};

use crate::Target;

pub(crate) const ROSTERS: Target = Target {
    name: "rosters",
    seeds: || LISTS.map(Vec::from).into(),
    check: check_roster,
};

pub(crate) const SAVES: Target = Target {
    name: "tournaments",
    seeds: || {
        [Format::Swiss, Format::RoundRobin, Format::Knockout]
            .map(save)
            .into()
    },
    check: check_save,
};

const LISTS: [&str; 3] = [
    "Name,Class,Age\r\nAda,3-A,8\r\n\"Lee, Bo\",3-B,9\r\nCy,3-A,9\r\nDi,3-B,8\r\nEd,3-A,8\r\n",
    "Турнір\n\n№;Прізвище;Ім'я;Клас\n1;Коваль;Оля;3-А\n2;Мороз;Іван;3-Б\n",
    "1. Анна Белая\n2) Петя Серов\n",
];

const CONTEXT: Context = Context {
    now: 0,
    confirmed: true,
    fair_starts: |_, _| Vec::new(),
};

const PAIR: Action = Action::PairRound {
    allow_repeats: false,
};

fn check_roster(input: &[u8]) -> bool {
    let Ok(roster) = read_roster(input, None) else {
        return false;
    };
    assert!(!roster.players.is_empty());
    assert!(
        roster
            .players
            .iter()
            .all(|player| !player.name.trim().is_empty())
    );
    true
}

fn save(format: Format) -> Vec<u8> {
    let players = read_roster(LISTS[0].as_bytes(), None)
        .expect("a list")
        .players;
    let settings = Settings {
        format,
        ..Settings::suggested("Cup", 5)
    };
    let mut cup = Tournament::new(settings, players, CONTEXT).expect("a tournament");
    for _ in 0..2 {
        cup.act(PAIR, CONTEXT).expect("a round");
        let round = cup.view().rounds.pop().expect("the round");
        for pairing in round.pairings {
            for (game, seeds) in pairing.games.iter().zip([[28, 20], [23, 25]]) {
                let result = Report {
                    seeds: Some(seeds),
                    ..Report::default()
                };
                let game = game.id;
                cup.act(Action::Result { game, result }, CONTEXT)
                    .expect("a result");
            }
        }
    }
    let player = cup.view().standings[0].player;
    cup.act(Action::Withdraw { player }, CONTEXT)
        .expect("a withdrawal");
    let entry = cup.revision();
    cup.act(Action::Undo { entry }, CONTEXT).expect("an undo");
    cup.save().into_bytes()
}

/// What opens can be shown, exported, carried on and saved again.
fn check_save(input: &[u8]) -> bool {
    let Ok(mut cup) = Tournament::open(input) else {
        return false;
    };
    let records = cup.export(Export::Records, Language::En);
    for entry in record::read(&String::from_utf8_lossy(&records)) {
        assert_eq!(entry.fault, None);
    }
    let _ = cup.act(PAIR, CONTEXT);
    let again = Tournament::open(cup.save().as_bytes()).expect("what was saved opens");
    assert_eq!(again.view(), cup.view());
    true
}
