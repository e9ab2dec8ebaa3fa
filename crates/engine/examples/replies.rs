//! Times Perfect's preparation and its replies, on alternate sides, in 1 GB: `replies GAME GAMES [strong]`.
//! The opponent moves at random, or if `strong`, as a second Perfect that errs now and then.

use std::{
    env,
    error::Error,
    time::{Duration, Instant},
};

use zerna_engine::{Engine, Level, Settings};
use zerna_rules::{Game, History, Player};

const STRONG_TIME: Duration = Duration::from_millis(50);
/// How often the strong opponent moves at random, so that the games differ.
const STRONG_ERRORS: f32 = 0.1;

fn engine(memory: usize) -> Engine {
    let mut settings = Settings::default();
    settings.memory = Some(memory);
    Engine::new(settings)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(env::args().skip(1));
    let (game, games, errors) = match &arguments[..] {
        [game, games] => (game, games, 1.0),
        [game, games, strong] if strong == "strong" => (game, games, STRONG_ERRORS),
        _ => return Err("usage: replies GAME GAMES [strong]".into()),
    };
    let (game, engine, opponent): (Game, _, _) =
        (game.parse()?, engine(1_000_000_000), engine(64 << 20));
    let began = Instant::now();
    engine.prepare(game).finish(|| true);
    println!("preparation: {:.2?}", began.elapsed());
    opponent.prepare(game).finish(|| true);

    let mut random = fastrand::Rng::with_seed(1);
    let mut times = Vec::new();
    for perfect in Player::BOTH.into_iter().cycle().take(games.parse()?) {
        let (mut history, mut marks) = (History::new(game.start()), String::new());
        while let Some(mover) = history.position().turn() {
            let mut mv = random.choice(history.position().legal_moves());
            if mover == perfect {
                let began = Instant::now();
                let choice = engine.choose(&history, Level::PERFECT, 0)?.finish(|| true);
                times.push(began.elapsed());
                marks.extend(choice.map(|choice| if choice.exact { '=' } else { '~' }));
                mv = choice.map(|choice| choice.mv);
            } else if random.f32() >= errors {
                let job = opponent
                    .choose(&history, Level::PERFECT, 0)?
                    .with_time(STRONG_TIME);
                mv = job.finish(|| true).map(|choice| choice.mv);
            }
            history.push(mv.ok_or("no move")?)?;
        }
        let [own, other] = [perfect, perfect.opponent()].map(|it| history.position().store(it));
        println!("{perfect} {own}:{other}; moves proved (=) and estimated (~): {marks}");
    }
    times.sort();
    let share = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let (replies, [median, high, longest]) = (times.len(), [50, 95, 100].map(share));
    println!("{replies} replies: median {median:.3?}, 95% {high:.3?}, longest {longest:.3?}");
    Ok(())
}
