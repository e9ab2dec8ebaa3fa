//! Writes the patch that `web/src/base/travel/patch.ts` applies.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let [old, new, output] = &arguments[..] else {
        return Err("usage: zerna-patch OLD NEW OUTPUT".into());
    };
    let mut patch = Vec::new();
    bsdiff::diff(&fs::read(old)?, &fs::read(new)?, &mut patch)?;
    Ok(fs::write(output, patch)?)
}
