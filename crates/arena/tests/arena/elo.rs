use fastrand::Rng;
use zerna_arena::Elo;

#[test]
fn three_points_in_four_are_191_elo() {
    let elo = Elo::of(&[1.0, 0.5, 0.75, 0.75]).unwrap();
    let other = Elo::of(&[0.0, 0.5, 0.25, 0.25]).unwrap();
    assert_eq!(elo.estimate.round(), 191.0);
    assert_eq!(elo.low.round(), -other.high.round());
    assert_eq!(Elo::of(&[]), None);
}

#[test]
fn a_clean_sweep_gives_one_bound_and_no_estimate() {
    let (won, lost) = (Elo::of(&[1.0; 10]).unwrap(), Elo::of(&[0.0; 10]).unwrap());
    assert_eq!([won.estimate, won.high], [f64::INFINITY; 2]);
    assert_eq!([lost.estimate, lost.low], [f64::NEG_INFINITY; 2]);
    // Wilson's bound for 10 of 10 is 72.25%.
    assert_eq!((won.low.round(), lost.high.round()), (166.0, -166.0));
    assert!(Elo::of(&[1.0]).unwrap().low < 0.0);
}

#[test]
fn equal_pairs_do_not_pass_for_certainty() {
    let high = |pairs| Elo::of(&vec![0.5; pairs]).unwrap().high;
    assert!(high(5) > 100.0 && high(50) > 10.0 && high(50) < high(5));
}

#[test]
fn the_interval_holds_the_truth_about_95_times_in_100() {
    let mut random = Rng::with_seed(1);
    // How far the start favours one side, and how often the two games of a pair go the same way.
    for (share, bias, echo) in [
        (0.5, 0.0, 0.0),
        (0.6, 0.35, 0.0),
        (0.9, 0.0, 0.0),
        (0.7, 0.0, 1.0),
    ] {
        for count in [5, 20, 200] {
            let truth = 400.0 * f64::log10(share / (1.0 - share));
            let mut pair = || {
                let first = random.f64() < share + bias;
                let second = if random.f64() < echo {
                    first
                } else {
                    random.f64() < share - bias
                };
                (f64::from(first) + f64::from(second)) / 2.0
            };
            let mut holds = || {
                let elo = Elo::of(&Vec::from_iter((0..count).map(|_| pair()))).unwrap();
                (elo.low..=elo.high).contains(&truth)
            };
            let held = (0..1_000).filter(|_| holds()).count();
            let sound = if count == 200 { 930..=975 } else { 900..=1_000 };
            assert!(
                sound.contains(&held),
                "{share} {bias} {echo} {count}: {held}"
            );
        }
    }
}
