use std::thread;

use zerna_arena::{Fault, Halt, Occupant, Seat};
use zerna_rules::{Game, Move};

use crate::peer::{AGES, Peer};

#[test]
fn the_newest_agent_has_the_seat() {
    let start = "kalah".parse::<Game>().unwrap().start();
    let ask = |seat: &mut Seat| seat.ask("g", &start, AGES, &|| true);
    let mut seat = Seat::open(0).unwrap();
    let port = seat.port();
    assert_eq!(ask(&mut seat), Err(Halt::Fault(Fault::Absent)));
    let mut agents = Vec::new();
    for (name, pit) in [("Faulty", 7), ("Mended", 6)] {
        let agent = Peer::join(port, name);
        while seat.occupant() != Occupant::Agent(name.into()) {
            thread::yield_now();
        }
        let answer = format!("@ move {pit}\r\n@ yield");
        agents.push(thread::spawn(move || agent.serve(&answer, true)));
        assert_eq!(ask(&mut seat).ok(), (pit == 6).then_some(Move::new(6)));
    }
    drop(seat);
    for agent in agents {
        let heard = agent.join().unwrap();
        assert!(heard[0].to_string().ends_with("set game:id \"g\""));
        assert_eq!(heard.last().unwrap().command, "goodbye");
    }
}
