//! Tells browsers apart, since a whole class may share one address.
//!
//! A browser is known by the pass in its cookie, and has allowances of its own. An address gets
//! only so many passes; all else from it shares one allowance. So a guesser neither locks out the
//! others nor gains without end by dropping the cookie.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use axum::http::{HeaderMap, header};

use crate::throttle::lock;

const PASS_COOKIE: &str = "zerna-pass=";
const PASSES_AN_ADDRESS: usize = 256;
const PASS_LIFE: Duration = Duration::from_secs(12 * 3600);

/// The pass that a request shows.
pub(crate) fn shown(headers: &HeaderMap) -> Option<u128> {
    let mut cookies = headers
        .get(header::COOKIE)?
        .as_bytes()
        .split(|&byte| byte == b';');
    let pass = cookies.find_map(|it| it.trim_ascii().strip_prefix(PASS_COOKIE.as_bytes()))?;
    u128::from_str_radix(str::from_utf8(pass).ok()?, 16).ok()
}

/// Adds a new pass to a response.
pub(crate) fn issue(headers: &mut HeaderMap) {
    let secret = zerna_store::new_secret();
    let cookie = format!("{PASS_COOKIE}{secret}; Path=/; HttpOnly; SameSite=Lax");
    headers.extend(cookie.parse().map(|cookie| (header::SET_COOKIE, cookie)));
}

/// When each pass of each address was last seen.
#[derive(Default)]
pub(crate) struct Passes(Mutex<HashMap<IpAddr, HashMap<u128, Instant>>>);

impl Passes {
    /// Whether the pass has an allowance of its own.
    pub(crate) fn admit(&self, address: IpAddr, pass: u128) -> bool {
        let mut addresses = lock(&self.0);
        let passes = addresses.entry(address).or_default();
        if !passes.contains_key(&pass) {
            passes.retain(|_, seen| seen.elapsed() < PASS_LIFE);
            if passes.len() >= PASSES_AN_ADDRESS {
                return false;
            }
        }
        passes.insert(pass, Instant::now());
        true
    }
}

#[test]
fn new_passes_run_out_for_one_address_and_old_ones_still_count() {
    let (passes, class) = (Passes::default(), [10, 0, 0, 1].into());
    let admitted = (0..1000).filter(|&pass| passes.admit(class, pass));
    assert_eq!(admitted.count(), PASSES_AN_ADDRESS);
    assert!(passes.admit(class, 0));
    assert!(passes.admit([10, 0, 0, 2].into(), 999));
}
