//! Gives the Windows program its icon, version information and manifest.

use std::{env, io};

use winresource::WindowsResource;

const ICON: &str = "../packaging/windows/icon.ico";
const MANIFEST: &str = "../packaging/windows/ferrous-solitaire.manifest";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    // `cfg!(windows)` would name the system that builds, and not the one that is built for.
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={MANIFEST}");
    WindowsResource::new()
        .set_icon(ICON)
        .set_manifest_file(MANIFEST)
        .set("ProductName", "Ferrous Solitaire")
        // Task Manager shows this as the program's name.
        .set("FileDescription", "Ferrous Solitaire")
        .set("CompanyName", "The Ferrous Solitaire contributors")
        .set("LegalCopyright", "Licensed under MIT or Apache-2.0")
        .set("OriginalFilename", "ferrous-solitaire.exe")
        .compile_for("ferrous-solitaire")
        .map_err(|error| {
            io::Error::other(format!(
                "cannot compile the Windows resources, which needs MinGW's windres or the Windows \
                 SDK's rc.exe: {error}"
            ))
        })
}
