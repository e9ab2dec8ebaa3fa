//! A device in a room.

use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

use crate::http::{Server, TABLET};
use crate::support::Home;

pub const SOUTH: &str = "5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a5a";
pub const NORTH: &str = "0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b0b";

pub struct Device {
    socket: WebSocket<TcpStream>,
    /// The latest that it was shown.
    pub room: Value,
    pub you: Value,
}

impl Server {
    /// A server that other devices may use.
    pub fn for_class(home: &Home) -> Self {
        Self::start(home, &["--port", "0", "--lan"])
    }

    /// Opens a room from a tablet, with [`SOUTH`] in its seat. Gives its `id` and `code`.
    pub fn open_room(&self, terms: Value) -> Value {
        let response = self.request("POST /api/rooms", &[TABLET], &order(terms));
        assert_eq!(response.status, 200, "{}", response.json());
        response.json()
    }

    /// A new room, and its two players.
    pub fn begin_game(&self, terms: Value) -> (Value, [Device; 2]) {
        let id = self.open_room(terms)["id"].take();
        let mut players = self.players(&id);
        players[1].act(json!({ "say": "sit", "name": "Lev" }));
        (id, players)
    }

    pub fn players(&self, id: &Value) -> [Device; 2] {
        [SOUTH, NORTH].map(|token| Device::enter(self, id, Some(token)))
    }
}

/// The body that opens a room: Kalah with no clock, unless `terms` say otherwise.
pub fn order(terms: Value) -> String {
    let mut order = json!({ "game": "kalah", "side": "south", "token": SOUTH, "name": "Ada" });
    for (key, value) in terms.as_object().unwrap() {
        order[key] = value.clone();
    }
    order.to_string()
}

pub fn a_move(after: usize, pit: &str) -> Value {
    json!({ "say": "move", "game": 1, "after": after, "move": pit })
}

impl Device {
    /// Has said hello, and has not yet read the answer.
    pub fn knock(server: &Server, id: &Value, token: Option<&str>) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        let address = format!("ws://laptop.test/api/rooms/{}/socket", id.as_str().unwrap());
        let mut device = Self {
            socket: tungstenite::client(address, stream).unwrap().0,
            room: Value::Null,
            you: Value::Null,
        };
        device.send(&json!({ "say": "hello", "token": token }));
        device
    }

    pub fn enter(server: &Server, id: &Value, token: Option<&str>) -> Self {
        let mut device = Self::knock(server, id, token);
        let told = device.hear().unwrap();
        assert_eq!(told["is"], "room", "{told}");
        device
    }

    /// A closed socket shows in what is heard next.
    pub fn send(&mut self, said: &Value) {
        let _ = self.socket.send(said.to_string().into());
    }

    /// `None` once the socket is closed.
    pub fn hear(&mut self) -> Option<Value> {
        loop {
            if let Message::Text(text) = self.socket.read().ok()? {
                let told: Value = serde_json::from_str(&text).unwrap();
                if told["is"] == "room" {
                    (self.room, self.you) = (told["room"].clone(), told["you"].clone());
                }
                return Some(told);
            }
        }
    }

    /// Says something, and gives the id of its refusal, if it gets one.
    pub fn attempt(&mut self, said: &Value) -> Option<String> {
        self.send(said);
        self.send(&json!({ "say": "ping" }));
        let told = std::iter::from_fn(|| Some(self.hear().expect("the socket is open")));
        let told: Vec<_> = told.take_while(|told| told["is"] != "pong").collect();
        told.iter()
            .find_map(|told| Some(told["reason"]["id"].as_str()?.to_owned()))
    }

    #[track_caller]
    pub fn act(&mut self, said: Value) {
        assert_eq!(self.attempt(&said), None, "{said}");
    }

    /// Listens until the room is as wanted. False if the socket closes first.
    pub fn sees(&mut self, wanted: impl Fn(&Value) -> bool) -> bool {
        while !wanted(&self.room) {
            if self.hear().is_none() {
                return false;
            }
        }
        true
    }

    /// The id of the next refusal.
    pub fn refusal(&mut self) -> Option<String> {
        std::iter::from_fn(|| self.hear())
            .find_map(|told| Some(told["reason"]["id"].as_str()?.into()))
    }

    pub fn moves(&self) -> Vec<String> {
        serde_json::from_value(self.room["line"]["moves"].clone()).unwrap()
    }
}
