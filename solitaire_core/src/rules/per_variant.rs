//! One value for each variant.

use std::ops::{Index, IndexMut};

use super::variant::Variant;

/// One `T` for each variant, indexed by it. Each starts as the default.
#[derive(Clone, Debug, Default)]
pub struct PerVariant<T> {
    values: Vec<T>,
    default: T,
}

impl<T> PerVariant<T> {
    /// Each variant up to the last whose value has been changed.
    pub fn variants(&self) -> impl Iterator<Item = Variant> + use<T> {
        (0..self.values.len()).map(Variant::at)
    }

    fn at(&self, index: usize) -> &T {
        self.values.get(index).unwrap_or(&self.default)
    }
}

impl<T: PartialEq> PartialEq for PerVariant<T> {
    fn eq(&self, other: &Self) -> bool {
        (0..self.values.len().max(other.values.len())).all(|at| self.at(at) == other.at(at))
    }
}

impl<T: Eq> Eq for PerVariant<T> {}

impl<T> Index<Variant> for PerVariant<T> {
    type Output = T;

    fn index(&self, variant: Variant) -> &T {
        self.at(variant.index())
    }
}

impl<T: Default> IndexMut<Variant> for PerVariant<T> {
    fn index_mut(&mut self, variant: Variant) -> &mut T {
        if self.values.len() <= variant.index() {
            self.values.resize_with(variant.index() + 1, T::default);
        }
        &mut self.values[variant.index()]
    }
}
