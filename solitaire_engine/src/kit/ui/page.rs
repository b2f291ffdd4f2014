//! What a screen holds, and how a plugin offers one.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{Element, View, symbol_in_arch};
use crate::{
    contract::{Screen, ScreenBehaviour},
    kit::art::Symbol,
};

/// How a page is framed.
pub enum PageStyle {
    /// An ivory sheet over the dimmed table, led by this picture.
    Sheet(Element),
    /// The whole window, under a bar that holds these. The page brings its own panels.
    Full(Vec<Element>),
    /// The same for a list that scrolls, beside a sheet that stays.
    List {
        /// What the bar holds.
        tools: Vec<Element>,
        /// The sheet.
        beside: Element,
    },
    /// The same for a short page, which lies in the middle.
    Middle,
    /// The same for the home screen, which lies in the middle and leads back to the table.
    Home {
        /// What the bar holds.
        tools: Vec<Element>,
        /// Whether the way back is the screen's gold button.
        is_back_gold: bool,
    },
    /// A menu that hangs from the right end of the bar, over the bright table.
    Menu,
    /// No frame: the page lies in the middle of the dimmed table, over its buttons.
    Ending,
    /// The same, over this backdrop on the bright table.
    Celebration(Element),
    /// A sheet beside a replay.
    Replay {
        /// What the bar holds.
        tools: Vec<Element>,
        /// What lies under the cards.
        controls: Element,
    },
}

impl PageStyle {
    /// A sheet that leads with a symbol in an arch.
    pub fn sheet(symbol: Symbol) -> Self {
        Self::Sheet(symbol_in_arch(symbol))
    }
}

/// The contents of a screen.
pub struct Page {
    /// How it is framed.
    pub style: PageStyle,
    /// Its heading.
    pub title: String,
    /// How wide its panel is, where the window allows.
    pub width: f32,
    /// Its parts from the top, which scroll if they must.
    pub body: Vec<Element>,
    /// Its buttons, which always show, from left to right.
    pub footer: Vec<Element>,
}

/// Each screen that a plugin offers: the system that builds it, and how it behaves.
#[derive(Resource, Default)]
pub struct Pages(pub HashMap<Screen, (View<Page>, ScreenBehaviour)>);

/// Adds screens to an app.
pub trait AddScreen {
    /// Says that `page` builds `screen`, and how that behaves.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        behaviour: ScreenBehaviour,
        page: impl IntoSystem<(), Page, M> + 'static,
    ) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        behaviour: ScreenBehaviour,
        page: impl IntoSystem<(), Page, M> + 'static,
    ) -> &mut Self {
        let page = View::new(page, self.world_mut());
        self.world_mut().get_resource_or_init::<Pages>().0.insert(screen, (page, behaviour));
        self
    }
}
