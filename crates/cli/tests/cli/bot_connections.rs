//! `zerna bot` over WebSockets and TLS, and through dropped connections, on loopback.

use std::fs;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Child;
use std::sync::Arc;
use std::time::Duration;

use rcgen::{BasicConstraints, CertificateParams, IsCa, KeyPair};
use rustls::{ServerConfig, ServerConnection, StreamOwned, pki_types::PrivateKeyDer};
use tungstenite::WebSocket;

use crate::support::{Home, assert_says, words};

struct Server {
    home: Home,
    listener: TcpListener,
}

impl Server {
    fn new() -> Self {
        let (home, listener) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        Self { home, listener }
    }

    /// `PORT` stands for this server's.
    fn launch_bot(&self, arguments: &str) -> Child {
        let port = self.listener.local_addr().unwrap().port().to_string();
        let line = format!(
            "bot --level 1 --token hush {}",
            arguments.replace("PORT", &port)
        );
        self.home.command(&words(&line)).spawn().unwrap()
    }

    fn accept(&self) -> TcpStream {
        let (stream, _) = self.listener.accept().unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        stream
    }

    /// Makes a certificate for `name`, which signs itself, and saves it as `own.pem`.
    fn accept_tls(
        &self,
        name: &str,
        is_ca: IsCa,
    ) -> impl Fn() -> StreamOwned<ServerConnection, TcpStream> {
        let (key, mut params) = (
            KeyPair::generate().unwrap(),
            CertificateParams::new([name.into()]).unwrap(),
        );
        params.is_ca = is_ca;
        let certificate = params.self_signed(&key).unwrap();
        fs::write(self.home.path().join("own.pem"), certificate.pem()).unwrap();
        let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
        #[expect(deprecated, reason = "it is the provider that the bot has")]
        let provider = rustls::crypto::ring::default_provider();
        let config = ServerConfig::builder_with_provider(provider.into());
        let config = config
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth();
        let config = Arc::new(
            config
                .with_single_cert(vec![certificate.into()], key)
                .unwrap(),
        );
        move || {
            StreamOwned::new(
                ServerConnection::new(Arc::clone(&config)).unwrap(),
                self.accept(),
            )
        }
    }
}

/// Greets the bot and has it answer one state.
fn play<S: Read + Write>(stream: S) -> WebSocket<S> {
    let mut socket = tungstenite::accept(stream).ok().unwrap();
    // A message may have two lines, or no line ending.
    for text in ["kgp 1 0 1\r\n2 ping\r\n", "4 state <2,0,0,0,1,1,1>"] {
        socket.send(text.into()).unwrap();
    }
    let mut heard = String::new();
    while !heard.ends_with("yield\r\n") {
        heard += socket.read().unwrap().to_text().unwrap();
    }
    for part in [
        "auth:token \"hush\"",
        "mode freeplay",
        "@2 pong",
        "@4 move 2",
    ] {
        assert_says(&heard, part);
    }
    socket
}

/// All that it printed, once it has ended with `code`.
fn ending(bot: Child, code: i32) -> String {
    let output = bot.wait_with_output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(code), "{printed}");
    printed
}

#[test]
fn it_comes_back_after_a_drop_and_waits_out_a_proxy_whose_server_is_down() {
    let server = Server::new();
    let bot = server.launch_bot("ws://127.0.0.1:PORT/socket");
    drop(play(server.accept()));
    assert!(server.accept().read(&mut [0; 4096]).unwrap() > 0);
    let mut proxy = server.accept();
    assert!(proxy.read(&mut [0; 4096]).unwrap() > 0);
    proxy
        .write_all(b"HTTP/1.1 502 Bad Gateway\r\n\r\n")
        .unwrap();
    let mut socket = play(server.accept());
    socket.send("goodbye".into()).unwrap();
    let printed = ending(bot, 0);
    for part in [
        "no goodbye. Trying again in 250ms",
        "hung up",
        "502",
        "States answered: 2",
    ] {
        assert_says(&printed, part);
    }
}

#[test]
fn it_gives_up_after_its_retries() {
    let server = Server::new();
    let bot = server.launch_bot("127.0.0.1:PORT --retries 1");
    for _ in 0..2 {
        let mut stream = server.accept();
        stream.write_all(b"kgp 1 0 1\r\n").unwrap();
        assert!(stream.read(&mut [0]).unwrap() > 0);
    }
    assert_eq!(ending(bot, 1).matches("Trying again").count(), 1);
}

#[test]
fn a_wrong_path_is_not_tried_again() {
    let server = Server::new();
    let bot = server.launch_bot("ws://127.0.0.1:PORT");
    let mut stream = server.accept();
    assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
    stream.write_all(b"HTTP/1.1 404 Not Found\r\n\r\n").unwrap();
    assert_says(
        &ending(bot, 1),
        "error: the server answered with HTTP status 404",
    );
}

#[test]
fn it_plays_over_tls_with_a_certificate_that_it_was_given() {
    let server = Server::new();
    let accept = server.accept_tls("localhost", IsCa::NoCa);
    let bot = server.launch_bot("wss://localhost:PORT/socket --ca own.pem");
    drop(play(accept()));
    let mut socket = play(accept());
    socket.send("goodbye".into()).unwrap();
    assert_says(&ending(bot, 0), "States answered: 2");
}

#[test]
fn it_sends_nothing_to_a_server_that_it_cannot_trust() {
    let server = Server::new();
    for (name, is_ca, flags, cause) in [
        ("localhost", IsCa::NoCa, "", "unknown issuer"),
        (
            "other.test",
            IsCa::NoCa,
            "--ca own.pem",
            "not valid for name",
        ),
        (
            "localhost",
            IsCa::Ca(BasicConstraints::Unconstrained),
            "--ca own.pem",
            "CA:FALSE",
        ),
    ] {
        let accept = server.accept_tls(name, is_ca);
        let bot = server.launch_bot(&format!("wss://localhost:PORT/socket {flags}"));
        assert!(accept().read(&mut [0]).is_err());
        assert_says(&ending(bot, 1), cause);
    }
    fs::write(server.home.path().join("own.pem"), "no").unwrap();
    let bot = server.launch_bot("wss://localhost:PORT --ca own.pem");
    assert_says(&ending(bot, 2), "PEM");
}
