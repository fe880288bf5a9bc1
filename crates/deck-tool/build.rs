//! Gives the main thread on Windows the stack that it has elsewhere. The solver needs most of the
//! usual 1 MiB.

use std::env;

const STACK_BYTES: usize = 8 << 20;

fn main() {
    let target = |name| env::var(format!("CARGO_CFG_TARGET_{name}")).unwrap_or_default();
    if target("OS") == "windows" {
        let flag = if target("ENV") == "msvc" { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={flag}{STACK_BYTES}");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
