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
    contract::{CardRun, ShownTableResource},
    kit::{layout::LayoutResource, placement::Placement},
};

use super::Table;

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

    /// Types moves as source and target, within one frame.
    pub fn type_moves(&mut self, moves: &[Move]) {
        let (mut board, mut keys) = (self.board().clone(), String::new());
        for &mv in moves {
            keys += &match mv {
                Move::ToColumn(PileType::Foundation(suit), column) => {
                    let fits =
                        |&from: &PileType| board.resolve(Move::ToColumn(from, column)).is_ok();
                    let asked = PileType::foundations().filter(fits).count() > 1;
                    format!("f {} {} ", column.digit(), if asked { suit.letter() } else { ' ' })
                }
                _ => mv.to_string().chars().flat_map(|key| [key, ' ']).collect(),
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
        let (from, to, count) = self.position().resolve(mv).unwrap();
        match mv {
            Move::Draw => self.click_again(self.point_on(PileType::Stock, 1)),
            _ => self.drag(self.point_on(from, count), self.point_on(to, 1)),
        }
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.frame();
    }
}
