//! Lists the descriptions in `games/`, so that a new game is one file and no Rust.

use std::{env, error::Error, fs, path::Path};

/// These come first, in the order that their constants in `Variant` count on.
const HEADLINERS: [&str; 5] = ["klondike", "freecell", "spider", "pyramid", "tripeaks"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=games");
    let mut ids = Vec::new();
    for entry in fs::read_dir("games")? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        let Some(id) = name.strip_suffix(".toml").filter(|id| !id.starts_with('.')) else {
            continue;
        };
        if !id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-') {
            return Err(
                format!("games/{name}: an id has only the letters a to z and hyphens").into()
            );
        }
        ids.push(id.to_owned());
    }
    let place = |id: &str| HEADLINERS.iter().position(|&it| it == id).unwrap_or(HEADLINERS.len());
    ids.sort_by_key(|id| (place(id), id.clone()));

    let entry = |id| {
        format!(
            r#"("{id}", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/games/{id}.toml"))),"#
        )
    };
    let list = format!("&[{}]", ids.iter().map(entry).collect::<String>());
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("games.rs"), list)?)
}
