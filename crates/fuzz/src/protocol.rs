//! A line of the Kalah Game Protocol, and the boards in it.

use zerna_arena::protocol::{Argument, Line, read_board, write_board};

use crate::Target;

pub(crate) const TARGET: Target = Target {
    name: "protocol",
    seeds: || SAMPLES.map(Vec::from).into(),
    check,
};

const SAMPLES: [&str; 6] = [
    "kgp 1 0 1",
    "4 state <3,10,2,1,2,3,4,2,0>\r\n",
    "7@4 move 3",
    "@4 yield",
    r#"set info:name "A \"B\" \\ \n""#,
    "2 set time:clock -0.25",
];

fn check(input: &[u8]) -> bool {
    let Ok(line) = String::from_utf8_lossy(input).parse::<Line>() else {
        return false;
    };
    let written = line.to_string();
    assert!(!written.contains(['\r', '\n']), "{written:?}");
    assert_eq!(written.parse().as_ref(), Ok(&line));
    for argument in &line.arguments {
        if let Argument::Board(counts) = argument
            && let Ok(position) = read_board(counts)
        {
            assert_eq!(&write_board(&position), counts);
            assert!(!position.legal_moves().is_empty());
        }
    }
    true
}
