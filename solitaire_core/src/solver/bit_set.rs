//! The operations that the solvers' sets of cards, places and picks have in common.

/// Defines a set of up to 64 members. A single member is a set of one.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name(u64);

        #[allow(dead_code, reason = "no one kind of set needs every operation")]
        impl $name {
            pub const EMPTY: Self = Self(0);

            /// The member at `index`. Index 64 gives the empty set, to mirror [`Self::index`].
            pub const fn at(index: u32) -> Self {
                Self(1_u64.unbounded_shl(index))
            }

            /// The index of the lowest member, or 64 if there is none.
            pub const fn index(self) -> usize {
                self.0.trailing_zeros() as usize
            }

            /// The set as a number, for packing into keys.
            pub const fn bits(self) -> u64 {
                self.0
            }

            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub const fn len(self) -> u32 {
                self.0.count_ones()
            }

            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            pub const fn is_subset_of(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            pub const fn lowest(self) -> Self {
                Self(self.0 & self.0.wrapping_neg())
            }

            pub const fn highest(self) -> Self {
                if self.0 == 0 { Self::EMPTY } else { Self(1 << self.0.ilog2()) }
            }

            pub const fn without_lowest(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            /// Everything below this one member. For the empty set, that is everything.
            pub const fn below(self) -> Self {
                Self(self.0.wrapping_sub(1))
            }

            /// This one member and everything below it. For the empty set, that is everything.
            pub const fn and_below(self) -> Self {
                Self((self.0 << 1).wrapping_sub(1))
            }

            /// The members, lowest first.
            pub fn iter(mut self) -> impl Iterator<Item = Self> {
                std::iter::from_fn(move || {
                    let first = self.lowest();
                    self ^= first;
                    (!first.is_empty()).then_some(first)
                })
            }
        }

        bit_set!(@operator $name, BitAnd, bitand, BitAndAssign, bitand_assign);
        bit_set!(@operator $name, BitOr, bitor, BitOrAssign, bitor_assign);
        bit_set!(@operator $name, BitXor, bitxor, BitXorAssign, bitxor_assign);

        impl std::ops::Not for $name {
            type Output = Self;

            fn not(self) -> Self {
                Self(!self.0)
            }
        }

        /// Collecting sets gives their union.
        impl FromIterator<Self> for $name {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::EMPTY, |union, set| union | set)
            }
        }
    };
    (@operator $name:ident, $op:ident, $method:ident, $assign:ident, $assign_method:ident) => {
        impl std::ops::$op for $name {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::ops::$op::$method(self.0, other.0))
            }
        }

        impl std::ops::$assign for $name {
            fn $assign_method(&mut self, other: Self) {
                std::ops::$assign::$assign_method(&mut self.0, other.0);
            }
        }
    };
}

pub(crate) use bit_set;
