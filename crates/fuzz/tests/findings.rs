//! Findings that only a target's own set-up can reach. The others are tests of their crates.

use zerna_fuzz::TARGETS;

#[test]
fn a_checkpoint_whose_facts_contradict_each_other_is_refused() {
    let target = TARGETS.iter().find(|it| it.name == "checkpoints").unwrap();
    let is_taken_with = |facts: &[(i8, i8)]| {
        let mut file = (target.seeds)().remove(0);
        for &(low, high) in facts {
            file.extend(5_u64.to_le_bytes());
            file.extend([low as u8, high as u8, 1]);
        }
        (target.check)(&file)
    };
    assert!(is_taken_with(&[(0, 4), (2, 6)]));
    assert!(!is_taken_with(&[(0, -4)]));
    assert!(!is_taken_with(&[(0, 0), (2, 6)]));
}
