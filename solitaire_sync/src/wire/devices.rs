//! The devices that are signed in to an account.

use serde::{Deserialize, Serialize};

/// The most characters that a server keeps of a device's name.
pub const MAX_DEVICE_NAME_CHARS: usize = 64;

/// An account's devices.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DeviceList {
    /// The device that was seen last comes first.
    pub devices: Vec<Device>,
}

/// One sign-in to an account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Device {
    /// Names the device in a [`SignOut`].
    pub id: String,
    /// What the device calls itself. Release 0.2.0 gives no name.
    pub name: Option<String>,
    /// When it last made a request, in Unix seconds. This lags by up to a minute.
    pub last_seen: i64,
    /// Whether it is the device that asked.
    pub current: bool,
}

/// A request to end every token of one device. A device that is already gone is no error.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignOut {
    /// A [`Device::id`], or `None` for the device that asks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
}
