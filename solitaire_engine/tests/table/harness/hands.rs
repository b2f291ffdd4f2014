//! Keys, the mouse and fingers.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    prelude::*,
};
use solitaire_core::{Move, PileType};
use solitaire_engine::{
    contract::{CardRun, DrawRequestEvent, MoveRequestEvent, ShownTableResource},
    kit::{layout::LayoutResource, placement::Placement, text::Strings, ui::AccessLabel},
};

use super::{Table, digit};

fn key_named(name: &str) -> Key {
    use Key::*;
    match name {
        "esc" => Escape,
        "enter" => Enter,
        "tab" => Tab,
        "left" => ArrowLeft,
        "right" => ArrowRight,
        "up" => ArrowUp,
        "down" => ArrowDown,
        "backspace" => Backspace,
        "home" => Home,
        "end" => End,
        "f1" => F1,
        "f5" => F5,
        "f10" => F10,
        "f11" => F11,
        "ctrl" => Control,
        "cmd" => Super,
        "shift" => Shift,
        letter => Character(letter.into()),
    }
}

impl Table {
    /// Presses keys such as `d 3 5 ctrl-z esc`, all within one frame.
    pub fn press(&mut self, keys: &str) {
        for chord in keys.split_whitespace() {
            for state in [ButtonState::Pressed, ButtonState::Released] {
                chord.split('-').for_each(|name| self.key(name, state, false));
            }
        }
        self.frame();
    }

    /// Presses one key, and lets the game answer without the time that laying out a frame takes.
    pub fn tap(&mut self, name: &str) {
        self.key(name, ButtonState::Pressed, false);
        self.key(name, ButtonState::Released, false);
        self.app.world_mut().run_schedule(Update);
    }

    /// A key's press and its repeats.
    pub fn hold(&mut self, name: &str, repeats: usize) {
        (0..=repeats).for_each(|count| self.key(name, ButtonState::Pressed, count > 0));
        self.key(name, ButtonState::Released, false);
        self.frame();
    }

    pub fn write(&mut self, text: &str) {
        text.chars().for_each(|letter| self.key(&letter.to_string(), ButtonState::Pressed, false));
        self.frame();
    }

    fn key(&mut self, name: &str, state: ButtonState, repeat: bool) {
        let logical_key = key_named(name);
        let text = matches!(logical_key, Key::Character(_)).then(|| name.into());
        let key_code = KeyCode::Unidentified(NativeKeyCode::Xkb(name.chars().map(u32::from).sum()));
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat,
            window: self.window,
        });
    }

    /// Types moves of Klondike as source and target, within one frame.
    pub fn type_moves(&mut self, moves: &[Move]) {
        let (mut board, mut keys) = (self.board().clone(), String::new());
        for &mv in moves {
            keys += &match mv {
                Move::To(from @ PileType::Foundation(_), column) => {
                    let fits = |&from: &PileType| board.resolve(Move::To(from, column)).is_ok();
                    let asked = board.description().foundation_piles().filter(fits).count() > 1;
                    let suit = board.top(from).unwrap().suit();
                    format!("f {} {} ", digit(column), if asked { suit.letter() } else { ' ' })
                }
                _ => board.rules().write_move(mv).chars().flat_map(|key| [key, ' ']).collect(),
            };
            board.play(mv).unwrap();
        }
        self.press(&keys);
    }

    pub fn placement(&self) -> Placement<'_> {
        Placement {
            view: &self.get::<ShownTableResource>().view,
            layout: self.get::<LayoutResource>(),
        }
    }

    /// A point on the visible top of the first of a pile's top `count` cards.
    pub fn point_on(&self, pile: PileType, count: usize) -> Vec2 {
        let card = self.placement().head(CardRun { pile, count });
        card.min + card.size() * Vec2::new(0.5, 0.08)
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
        self.frame();
    }

    pub fn grab(&mut self, position: Vec2) {
        self.point_at(position);
        self.button(MouseButton::Left, ButtonState::Pressed);
    }

    pub fn release(&mut self) {
        self.button(MouseButton::Left, ButtonState::Released);
    }

    /// A click that is no part of a double click.
    pub fn click(&mut self, position: Vec2) {
        self.frame_after(Duration::from_millis(600));
        self.click_again(position);
    }

    pub fn click_again(&mut self, position: Vec2) {
        self.grab(position);
        self.release();
    }

    /// A click that begins and ends within one frame.
    pub fn flick(&mut self, position: Vec2) {
        self.point_at(position);
        let (button, state) = (MouseButton::Left, ButtonState::Pressed);
        self.send(MouseButtonInput { button, state, window: self.window });
        self.release();
    }

    pub fn drag(&mut self, from: Vec2, to: Vec2) {
        self.grab(from);
        self.point_at(to);
        self.frame();
        self.release();
    }

    /// Makes a move by dragging, or draws by clicking.
    pub fn drag_move(&mut self, mv: Move) {
        let (from, to, count) = self.get::<ShownTableResource>().board().resolve(mv).unwrap();
        match mv {
            Move::Draw => self.click_to_draw(),
            _ => self.drag(self.point_on(from, count), self.point_on(to, 1)),
        }
    }

    /// Clicks the stock or, where its own card is in play, the button under it.
    pub fn click_to_draw(&mut self) {
        let stock = self.point_on(PileType::Stock, 1);
        if self.placement().view.stock().is_some_and(|stock| stock.draws) {
            return self.click_again(stock);
        }
        self.frame();
        let words = self.get::<Strings>().get("table-draw");
        let mut named = self.app.world_mut().query::<(Entity, &AccessLabel)>();
        let button = named.iter(self.app.world()).find(|(_, label)| label.name == words);
        // A screen hides the button.
        self.click(button.map_or(stock, |(button, _)| self.area(button).center()));
    }

    /// Asks for `moves` as any input does in the end, within one frame.
    pub fn request_moves(&mut self, moves: &[Move]) {
        let mut board = self.get::<ShownTableResource>().board().clone();
        for &mv in moves {
            match (mv, board.resolve(mv).unwrap()) {
                (Move::Draw, _) => self.app.world_mut().trigger(DrawRequestEvent),
                (_, (from, to, count)) => {
                    self.app.world_mut().trigger(MoveRequestEvent { from, to, count })
                }
            }
            board.play(mv).unwrap();
        }
        self.frame();
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.frame();
    }
}
