//! The command that installs what is missing, on the Linux system that the game runs on.

use std::fs;

use solitaire_engine::common::failure::Failure;

/// A family of systems, and the names of its packages.
struct Family {
    /// What `ID` or `ID_LIKE` in `os-release` calls it.
    id: &'static str,
    install: &'static str,
    keyboard: &'static str,
    windows: &'static str,
    graphics: &'static str,
}

const FAMILIES: [Family; 4] = [
    Family {
        id: "debian",
        install: "apt install",
        keyboard: "libxkbcommon-x11-0",
        windows: "libx11-xcb1 libxcursor1 libxi6 libwayland-client0",
        graphics: "libvulkan1 mesa-vulkan-drivers",
    },
    Family {
        id: "fedora",
        install: "dnf install",
        keyboard: "libxkbcommon-x11",
        windows: "libX11-xcb libXcursor libXi libwayland-client",
        graphics: "vulkan-loader mesa-vulkan-drivers",
    },
    Family {
        id: "arch",
        install: "pacman -S",
        keyboard: "libxkbcommon-x11",
        windows: "libx11 libxcursor libxi wayland",
        graphics: "vulkan-icd-loader vulkan-swrast",
    },
    Family {
        id: "suse",
        install: "zypper install",
        keyboard: "libxkbcommon-x11-0",
        windows: "libX11-xcb1 libXcursor1 libXi6 libwayland-client0",
        graphics: "libvulkan1 libvulkan_lvp",
    },
];

/// `None` if no package would help, or the system is of no known family.
pub fn install_command(failure: &Failure) -> Option<String> {
    let release = fs::read_to_string("/etc/os-release").ok()?;
    let ids: String = release.lines().filter(|line| line.starts_with("ID")).collect();
    let family = FAMILIES.iter().find(|family| ids.contains(family.id))?;
    let packages = match failure {
        Failure::NoKeyboardLibrary => family.keyboard,
        Failure::NoWindowLibrary => family.windows,
        Failure::NoGraphics => family.graphics,
        Failure::NoDisplay | Failure::FolderInUse(_) | Failure::Crash(_) => return None,
    };
    Some(format!("sudo {} {packages}", family.install))
}
