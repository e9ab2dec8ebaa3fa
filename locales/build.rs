//! Declares a constant for each Fluent file, so that a program carries only those that it names.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=en");
    let mut names = Vec::new();
    for entry in fs::read_dir("en")? {
        let file = entry?.file_name().to_string_lossy().into_owned();
        names.extend(file.strip_suffix(".ftl").map(str::to_owned));
    }
    names.sort();

    let (mut code, mut all) = (String::new(), String::new());
    for name in names {
        let constant = name.to_uppercase().replace('-', "_");
        code += &format!("/// `{name}.ftl`.\npub const {constant}: Texts = texts!({name:?});\n");
        all += &format!("{constant},");
    }
    code += &format!("/// Every file.\npub const ALL: &[Texts] = &[{all}];\n");
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&out).join("files.rs"), code)
}
