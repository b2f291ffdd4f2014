//! What is on the screen.

use bevy::{
    input_focus::InputFocus, prelude::*, text::EditableText, ui::CalculatedClip,
    ui_widgets::ScrollIntoView,
};
use solitaire_core::PileType;
use solitaire_engine::{
    contract::{Action, CardEntity, CardPlace, CardPose, Emphasis, Screen},
    kit::{
        layout::translation,
        ui::{AccessLabel, AccessRole, Clickable},
    },
};

use super::Table;

impl Table {
    /// Each piece of text that takes up room, with its entity and its place.
    pub fn labels(&mut self) -> Vec<(Entity, String, Rect)> {
        let mut texts = self.app.world_mut().query::<(Entity, &Text, &InheritedVisibility)>();
        let shown = texts
            .iter(self.app.world())
            .filter(|(_, text, visible)| visible.get() && !text.is_empty());
        let labels = shown.map(|(entity, text, _)| (entity, text.0.clone(), self.area(entity)));
        labels.filter(|(.., area)| !area.is_empty()).collect()
    }

    pub fn area(&self, entity: Entity) -> Rect {
        let node = self.app.world().entity(entity);
        let centre = node.get::<UiGlobalTransform>().unwrap().translation;
        Rect::from_center_size(centre, node.get::<ComputedNode>().unwrap().size())
    }

    /// The part of a node that no scrolling or clipping hides.
    pub fn visible_area(&self, entity: Entity) -> Rect {
        let clip = self.app.world().get::<CalculatedClip>(entity);
        clip.map_or(self.area(entity), |clip| clip.clip.intersect(self.area(entity)))
    }

    pub fn texts(&mut self) -> Vec<String> {
        let mut fields = self.app.world_mut().query::<&EditableText>();
        let typed = fields.iter(self.app.world()).map(|field| field.editor.raw_text().to_owned());
        let typed: Vec<String> = typed.collect();
        self.labels().into_iter().map(|(_, text, _)| text).chain(typed).collect()
    }

    /// The control that has the keyboard.
    pub fn focused(&self) -> Entity {
        self.get::<InputFocus>().get().unwrap()
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    /// The figure under a caption. A screen's comes before the bar's.
    pub fn figure(&mut self, caption: &str) -> String {
        // Some figures count up.
        if self.screen() == Some(Screen::Won) {
            self.wait(1.5);
        }
        let captions =
            self.labels().into_iter().filter(|(_, text, _)| text.eq_ignore_ascii_case(caption));
        let (entity, ..) = captions.max_by(|a, b| a.2.min.y.total_cmp(&b.2.min.y)).expect(caption);
        let world = self.app.world();
        let siblings =
            world.get::<Children>(world.get::<ChildOf>(entity).unwrap().parent()).unwrap();
        world.get::<Text>(siblings[1]).unwrap().0.clone()
    }

    /// The top screen's panel or, with none, the bar.
    pub fn panel(&mut self) -> Entity {
        let wanted = if self.screen().is_some() { AccessRole::Dialog } else { AccessRole::Toolbar };
        let mut roles = self.app.world_mut().query::<(Entity, &AccessRole)>();
        roles.iter(self.app.world()).find(|(_, role)| **role == wanted).unwrap().0
    }

    /// A node, and each that holds it.
    pub fn lineage(&self, node: Entity) -> impl Iterator<Item = Entity> {
        std::iter::successors(Some(node), |&node| {
            self.app.world().get::<ChildOf>(node).map(ChildOf::parent)
        })
    }

    /// Opens a group of the settings.
    pub fn open_settings(&mut self, group: &str) {
        self.press("o");
        self.choose(group);
    }

    /// Scrolls to the first control with these words on it, or with this name, and clicks it.
    pub fn choose(&mut self, words: &str) {
        // A screen slides into place.
        self.frame_after(std::time::Duration::from_millis(200));
        let entity = self.control(words);
        self.app.world_mut().trigger(ScrollIntoView { entity });
        self.frame();
        let entity = self.control(words);
        self.click(self.area(entity).center());
    }

    pub fn control(&mut self, words: &str) -> Entity {
        let panel = self.panel();
        let mut names = self.app.world_mut().query::<(Entity, AnyOf<(&Text, &AccessLabel)>)>();
        let world = self.app.world();
        let is_banner =
            |node| self.screen().is_none() && world.get(node) == Some(&AccessRole::Banner);
        let named = names.iter(world).filter(|(_, (text, access_label))| {
            text.is_some_and(|text| text.0 == words)
                || access_label.is_some_and(|access_label| access_label.name == words)
        });
        let controls = named
            .filter_map(|(node, _)| {
                self.lineage(node).find(|&node| world.get::<Clickable>(node).is_some())
            })
            .filter(|&control| self.lineage(control).any(|node| node == panel || is_banner(node)));
        let first = controls.min_by_key(|&control| self.area(control).min.y as i32);
        first.unwrap_or_else(|| panic!("no {words:?} among {:?}", self.texts()))
    }

    /// Whether the whole deck lies still, each card where the position puts it and the right way up.
    pub fn cards_are_home(&mut self) -> bool {
        let mut cards =
            self.app.world_mut().query::<(&CardEntity, &CardPose, &Transform, &CardPlace)>();
        let (board, deck) = (self.game().state.board(), self.game().rules().deck());
        let is_home = |(card, pose, transform, belongs): &(
            &CardEntity,
            &CardPose,
            &Transform,
            &CardPlace,
        )| {
            board.grid().piles().any(|pile| {
                let index = board.card_ids(pile).iter().position(|&id| id == card.id);
                index.is_some_and(|index| {
                    let place = translation(self.placement().card(pile, index), 0.0);
                    let layout = self.placement().layout;
                    let out = if belongs.emphasis == Emphasis::Lit {
                        layout.snap(-0.6 * layout.held_offset()).x
                    } else {
                        0.0
                    };
                    pose.resting
                        && card.card == board.pile(pile)[index]
                        && pose.face_up == (index >= board.face_down(pile))
                        && transform.translation.truncate() == place.truncate() + Vec2::X * out
                })
            })
        };
        let cards: Vec<_> = cards.iter(self.app.world()).collect();
        cards.len() == deck.len() && cards.iter().all(is_home)
    }

    pub fn visible_cards(&mut self) -> usize {
        let mut cards =
            self.app.world_mut().query_filtered::<&InheritedVisibility, With<CardEntity>>();
        cards.iter(self.app.world()).filter(|visible| visible.get()).count()
    }
}

/// The column that has this key.
pub fn column(digit: char) -> PileType {
    PileType::Tableau((0..10).find(|&column| Action::digit(column) == digit).unwrap())
}

pub fn digit(column: PileType) -> char {
    Action::digit(column.index() as u8)
}
