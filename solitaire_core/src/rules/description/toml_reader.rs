//! Takes typed values out of TOML, and knows where each one stands in the file.
//!
//! Keys and words are read whatever their letter case, with spaces or underscores for hyphens.
//! Words can have their American spelling.

use std::ops::RangeInclusive;

use strum::VariantArray;
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::error::{Fault, FaultAt, Read};
use crate::rules::spelling::{nearest_word, tidy};

/// One value, with the key that it stands under.
#[derive(Clone)]
pub struct Value<'a> {
    pub key: String,
    value: &'a Spanned<DeValue<'a>>,
}

/// The values of one table.
#[derive(Default)]
pub struct Section<'a> {
    start: usize,
    values: Vec<Value<'a>>,
}

impl<'a> Section<'a> {
    /// The section of `table`, which starts at byte `start`. With `keys`, it can have no others.
    pub fn new(table: &'a DeTable<'a>, start: usize, keys: Option<&[&'static str]>) -> Read<Self> {
        let mut entries: Vec<_> = table.iter().collect();
        entries.sort_by_key(|(key, _)| key.span().start);
        let mut values: Vec<Value> = Vec::new();
        for (spelling, value) in entries {
            let (key, at) = (tidy(spelling.get_ref()), spelling.span().start);
            if let Some(keys) = keys.filter(|keys| !keys.contains(&key.as_str())) {
                return Err(FaultAt(at, unknown_word(&key, keys.iter().copied())));
            }
            if values.iter().any(|known| known.key == key) {
                return Err(FaultAt(at, Fault::Twice(key)));
            }
            values.push(Value { key, value });
        }
        Ok(Self { start, values })
    }

    pub fn values(&self) -> &[Value<'a>] {
        &self.values
    }

    pub fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.values.iter().find(|value| value.key == key)
    }

    pub fn require(&self, key: &'static str) -> Read<&Value<'a>> {
        self.get(key).ok_or(FaultAt(self.start, Fault::Missing(key)))
    }

    /// The value under `key` as `read` takes it, if there is one.
    pub fn read<T>(&self, key: &str, read: impl Fn(&Value<'a>) -> Read<T>) -> Read<Option<T>> {
        self.get(key).map(read).transpose()
    }

    /// Whether `key` is there and true.
    pub fn flag(&self, key: &str) -> Read<bool> {
        let read =
            |it: &Value| it.value.get_ref().as_bool().ok_or_else(|| it.must_be("true or false"));
        Ok(self.read(key, read)?.unwrap_or(false))
    }

    /// A fault at `key`, or at the section's start if it has none.
    pub fn fault(&self, key: &str, fault: Fault) -> FaultAt {
        FaultAt(self.get(key).map_or(self.start, Value::start), fault)
    }

    /// Refuses `key`, if it is there, unless what it `needs` is `met`.
    pub fn check(&self, key: &'static str, needs: &'static str, met: bool) -> Read<()> {
        match self.get(key) {
            Some(value) if !met => Err(value.fault(Fault::Needs(key, needs))),
            _ => Ok(()),
        }
    }
}

impl<'a> Value<'a> {
    fn start(&self) -> usize {
        self.value.span().start
    }

    pub fn fault(&self, fault: impl Into<Fault>) -> FaultAt {
        FaultAt(self.start(), fault.into())
    }

    pub fn must_be(&self, expected: impl Into<String>) -> FaultAt {
        self.fault(Fault::BadValue { key: self.key.clone(), expected: expected.into() })
    }

    pub fn section(&self, keys: Option<&[&'static str]>) -> Read<Section<'a>> {
        let table = self.value.get_ref().as_table();
        let table = table.ok_or_else(|| self.must_be(format!("a section, [{}]", self.key)))?;
        Section::new(table, self.start(), keys)
    }

    pub fn list(&self) -> Read<Vec<Self>> {
        let list = self.value.get_ref().as_array();
        let list = list.ok_or_else(|| self.must_be("a list in square brackets"))?;
        Ok(list.iter().map(|value| Self { key: self.key.clone(), value }).collect())
    }

    pub fn text(&self) -> Read<&'a str> {
        self.value
            .get_ref()
            .as_str()
            .ok_or_else(|| self.must_be("text in quotes, and no number or list"))
    }

    /// A word or a number, as it is written.
    pub fn scalar(&self) -> &'a str {
        match self.value.get_ref() {
            DeValue::String(text) => text,
            DeValue::Integer(number) if number.radix() == 10 => number.as_str(),
            DeValue::Float(number) => number.as_str(),
            _ => "",
        }
    }

    pub fn integer(&self, range: RangeInclusive<i32>) -> Read<i32> {
        let number = self.scalar().trim().parse().ok().filter(|number| range.contains(number));
        let expected = || format!("a whole number from {} to {}", range.start(), range.end());
        number.ok_or_else(|| self.must_be(expected()))
    }

    /// Two numbers in square brackets.
    pub fn point(&self) -> Read<[f32; 2]> {
        let number = |it: &Self| it.scalar().parse().ok().filter(|it: &f32| it.is_finite());
        let numbers: Option<Vec<f32>> =
            self.list().ok().and_then(|it| it.iter().map(number).collect());
        let point = numbers.and_then(|numbers| numbers.try_into().ok());
        point.ok_or_else(|| self.must_be("two numbers, across and down, such as [1.5, 0]"))
    }

    /// The meaning of whichever of `words` it is.
    pub fn one_of<T: Copy>(&self, words: &[(&'static str, T)]) -> Read<T> {
        let word = tidy(self.text()?).replace("color", "colour").replace("neighbor", "neighbour");
        let found = words.iter().find(|(known, _)| *known == word).map(|&(_, meaning)| meaning);
        found.ok_or_else(|| self.fault(unknown_word(&word, words.iter().map(|&(known, _)| known))))
    }

    /// The case of `T` that it names.
    pub fn word<T: VariantArray + Copy + Into<&'static str>>(&self) -> Read<T> {
        self.one_of(&T::VARIANTS.iter().map(|&case| (case.into(), case)).collect::<Vec<_>>())
    }
}

pub fn unknown_word(word: &str, known: impl IntoIterator<Item = &'static str>) -> Fault {
    let word: String = word.chars().take(40).collect();
    let known = Vec::from_iter(known);
    Fault::UnknownWord { nearest: nearest_word(&word, known.iter().copied()), word, known }
}
