//! Completions and man pages.

use std::fs;

use crate::support::{Home, assert_says};

#[test]
fn completions_know_the_commands_and_flags() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = home.text(&["completions", shell]);
        assert_says(&script, "fair-starts");
        assert_says(&script, "all-moves");
    }
    assert_says(&home.refusal(&["completions", "cmd"]), "powershell");
}

#[test]
fn every_listed_command_has_a_man_page() {
    let home = Home::new();
    home.text(&["man-pages", "man"]);
    let page = |name: &str| fs::read_to_string(home.path().join(format!("man/{name}.1"))).unwrap();
    assert_says(&page("zerna"), "ZERNA_HOME");
    for name in home.command_names() {
        assert_says(&page(&format!("zerna-{name}")), ".SH SYNOPSIS");
    }
}
