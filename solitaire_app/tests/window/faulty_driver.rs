//! A graphics chip that fails when the test says so, beside Mesa's software renderer.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::json;

use crate::desktop::until;

pub struct FaultyDriver {
    home: PathBuf,
}

impl FaultyDriver {
    /// Builds the driver for a game whose home folder is `home`.
    pub fn build(home: &Path) -> Self {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/window/faulty_driver.c");
        let (faulty, mut compiler) = (home.join("faulty.so"), Command::new("cc"));
        compiler.args(["-shared", "-fPIC", "-o"]).args([&faulty, &source]).arg("-ldl");
        assert!(compiler.status().unwrap().success());
        for (name, library) in [("faulty", faulty), ("software", "libvulkan_lvp.so".into())] {
            let driver = json!({ "library_path": library, "api_version": "1.1.0" });
            let manifest = json!({ "file_format_version": "1.0.0", "ICD": driver });
            fs::write(home.join(format!("{name}.json")), manifest.to_string()).unwrap();
        }
        Self { home: home.into() }
    }

    /// The variable that gives a game these two adapters.
    pub fn variable(&self) -> [(&str, String); 1] {
        let home = self.home.display();
        [("VK_ICD_FILENAMES", format!("{home}/faulty.json:{home}/software.json"))]
    }

    /// Has the chip's next frame meet `fault`, which is one of those in `faulty_driver.c`.
    pub fn prepare(&self, fault: &str) {
        fs::write(self.home.join(fault), "").unwrap();
    }

    pub fn wait_for(&self, fault: &str) {
        until(fault, || (!self.home.join(fault).exists()).then_some(()));
    }

    pub fn times_opened(&self) -> u64 {
        self.home.join("opened").metadata().map_or(0, |file| file.len())
    }
}
