//! One value for each variant.

use std::ops::{Index, IndexMut};

use super::Variant;

/// One `T` for each variant, indexed by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerVariant<T>([T; Variant::ALL.len()]);

impl<T> PerVariant<T> {
    /// The values that `value_for` gives.
    pub fn from_fn(value_for: impl FnMut(Variant) -> T) -> Self {
        Self(Variant::ALL.map(value_for))
    }
}

impl<T> Index<Variant> for PerVariant<T> {
    type Output = T;

    fn index(&self, variant: Variant) -> &T {
        &self.0[variant as usize]
    }
}

impl<T> IndexMut<Variant> for PerVariant<T> {
    fn index_mut(&mut self, variant: Variant) -> &mut T {
        &mut self.0[variant as usize]
    }
}
