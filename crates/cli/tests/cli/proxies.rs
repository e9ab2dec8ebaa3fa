//! A public server behind the real Caddy and nginx, as `deploy/` configures them, with curl as the
//! client. `web/tests/program/hosting.spec.ts` takes a browser through them.

use std::fs::{self, File};
use std::net::TcpListener;
use std::process::{Child, Command, Output};
use std::time::Duration;

use serde_json::{Value, json};

use crate::http::{Server, bearer};
use crate::public::new_class;
use crate::roles::{ANYONE, ROUTES, Role, member_token};
use crate::sockets::SOUTH;
use crate::support::Home;

const PROXIES: [&str; 2] = ["caddy", "nginx"];

struct Site {
    proxy: Child,
    port: u16,
    server: Server,
    home: Home,
}

impl Site {
    fn behind(name: &str) -> Self {
        let reserved = TcpListener::bind("127.0.0.1:0").unwrap();
        let (home, port) = (Home::new(), reserved.local_addr().unwrap().port());
        let url = format!("https://club.test:{port}");
        let server = Server::start(&home, &["--port", "0", "--public-url", &url]);
        drop(reserved);
        let log = home.path().join("proxy.log");
        let proxy = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/proxy"))
            .arg(name)
            .arg(home.path())
            .args([port, server.port].map(|port| port.to_string()))
            .stderr(File::create(&log).unwrap())
            .spawn();
        let mut site = Self {
            proxy: proxy.unwrap(),
            port,
            server,
            home,
        };
        while !site.curl("GET", "/api/health", &[]).status.success() {
            let has_ended = site.proxy.try_wait().unwrap().is_some();
            assert!(!has_ended, "{}", fs::read_to_string(&log).unwrap());
            std::thread::sleep(Duration::from_millis(20));
        }
        site
    }

    fn curl(&self, method: &str, path: &str, flags: &[&str]) -> Output {
        Command::new("curl")
            .args(["--disable", "--silent", "--show-error", "--noproxy", "*"])
            .args(["--cacert", "certificate.pem", "--write-out", "%{http_code}"])
            .args(["--resolve", &format!("club.test:{}:127.0.0.1", self.port)])
            // Over HTTP/2, curl 7 may fail when it is answered before it has sent the whole body.
            .args(["--http1.1", "--request", method])
            .args(flags)
            .arg(format!("https://club.test:{}{path}", self.port))
            .current_dir(self.home.path())
            .output()
            .unwrap()
    }

    /// Gives the status and the body.
    fn request(&self, method: &str, path: &str, flags: &[&str]) -> (u16, String) {
        let output = self.curl(method, path, flags);
        assert!(output.status.success(), "{method} {path}: {output:?}");
        let (body, status) = output.stdout.split_at(output.stdout.len() - 3);
        let status = String::from_utf8_lossy(status).parse().unwrap();
        (status, String::from_utf8_lossy(body).into())
    }

    fn secret(&self) -> String {
        let shown = self.home.json(&["organiser"]);
        shown["secret"].as_str().unwrap().into()
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        let _ = self.proxy.kill();
        let _ = self.proxy.wait();
    }
}

#[test]
#[ignore = "needs Caddy and nginx"]
fn each_route_admits_its_roles_and_nobody_is_the_laptop() {
    use Role::*;
    for proxy in PROXIES {
        let site = Site::behind(proxy);
        site.server.request_room(&[], json!({}));
        let code = json!({ "code": new_class(&site.home, "Hidden Cup", 2)[0] }).to_string();
        let (_, joined) = site.request("POST", "/api/pupil", &["--data", &code]);
        let joined: Value = serde_json::from_str(&joined).unwrap();
        let secret = site.secret();
        // The organiser comes last, since she deletes the tournament and the club.
        let roles = [
            (Stranger, "Accept: */*".into()),
            (Guesser, bearer(&"0".repeat(32))),
            (Player, bearer(SOUTH)),
            (Laptop, "X-Forwarded-For: 127.0.0.1".into()),
            (Pupil, bearer(joined["token"].as_str().unwrap())),
            (Member, bearer(&member_token(&site.server, &secret))),
            (Organiser, bearer(&secret)),
        ];
        assert_eq!(roles.len(), ANYONE.len());
        for (role, header) in roles {
            for &(method, path, allowed) in ROUTES {
                let path = path.replace("{kind}/{language}", "standingsCsv/en");
                let part = |part| {
                    if str::starts_with(part, '{') {
                        "1"
                    } else {
                        part
                    }
                };
                let path = Vec::from_iter(path.split('/').map(part)).join("/");
                let flags = ["--header", &header, "--data", "{}"];
                let (status, body) = site.request(method, &path, &flags);
                let about = format!("{proxy}: {method} {path} gave {role:?} {status} {body}");
                let is_allowed = allowed == ANYONE || (role != Laptop && allowed.contains(&role));
                assert_eq!(status != 403, is_allowed, "{about}");
                assert!(status != 405 && status < 500, "{about}");
                assert!(!body.contains(&secret), "{about}");
                let tells = body.contains("Quill") || body.contains("Hidden");
                assert!(!tells || (is_allowed && allowed != ANYONE), "{about}");
            }
        }
        let (_, body) = site.request("GET", "/api/organiser", &["--header", "Host: localhost"]);
        assert!(!body.contains(&secret), "{proxy}");
    }
}

#[test]
#[cfg(target_os = "linux")] // Only there is all of 127/8 loopback.
#[ignore = "needs Caddy and nginx"]
fn allowances_follow_the_address_that_the_proxy_sees() {
    for proxy in PROXIES {
        let site = Site::behind(proxy);
        // With no cookie, an address has the allowance of one browser.
        let guess = |source: &str, claim: &str| {
            let claims = ["X-Forwarded-For", "X-Real-IP"].map(|name| format!("{name}: {claim}"));
            let mut flags = vec!["--interface", source, "--data", r#"{"code":"0"}"#];
            flags.extend(claims.iter().flat_map(|it| ["--header", it.as_str()]));
            site.request("POST", "/api/pupil", &flags).0
        };
        let mut claims = (3..30).map(|last| format!("127.0.0.{last}"));
        assert!(claims.any(|it| guess("127.0.0.2", &it) == 429), "{proxy}");
        assert_eq!(guess("127.0.0.3", "127.0.0.2"), 404, "{proxy}");
    }
}

#[test]
#[ignore = "needs Caddy and nginx"]
fn a_large_question_passes_and_one_too_large_gets_zernas_own_refusal() {
    for proxy in PROXIES {
        let site = Site::behind(proxy);
        let ask = |megabytes: usize| {
            let question = format!(r#"{{"ask":"status"}}{}"#, " ".repeat(megabytes << 20));
            fs::write(site.home.path().join("question"), question).unwrap();
            let output = site.curl("POST", "/api/ask", &["--data-binary", "@question"]);
            String::from_utf8(output.stdout).unwrap()
        };
        assert!(ask(2).ends_with("200"), "{proxy}");
        // Now and then a refusal that comes during the upload arrives with its status alone.
        let is_explained = (0..3).any(|_| {
            let reply = ask(9);
            assert!(reply.ends_with("413"), "{proxy}: {reply}");
            reply.contains("server-too-large")
        });
        assert!(is_explained, "{proxy}");
    }
}
