//! Lists that seldom allocate. They are wrapped to keep `smallvec` and its sizes out of the API.

use std::ops::{Deref, DerefMut};
use std::slice;

use smallvec::SmallVec;

use crate::ValueAttributesId;

macro_rules! short_lists {
    ($($(#[$doc:meta])* $name:ident [$item:ty; $inline:literal])*) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct $name(pub(crate) SmallVec<[$item; $inline]>);

        impl $name {
            /// Adds one at the end.
            #[inline]
            pub fn push(&mut self, item: $item) {
                self.0.push(item);
            }
        }

        impl Deref for $name {
            type Target = [$item];
            #[inline]
            fn deref(&self) -> &[$item] { &self.0 }
        }

        impl DerefMut for $name {
            #[inline]
            fn deref_mut(&mut self) -> &mut [$item] { &mut self.0 }
        }

        impl<'a> IntoIterator for &'a $name {
            type Item = &'a $item;
            type IntoIter = slice::Iter<'a, $item>;
            #[inline]
            fn into_iter(self) -> Self::IntoIter { self.iter() }
        }

        impl<'a> IntoIterator for &'a mut $name {
            type Item = &'a mut $item;
            type IntoIter = slice::IterMut<'a, $item>;
            #[inline]
            fn into_iter(self) -> Self::IntoIter { self.iter_mut() }
        }
    )*};
}

short_lists! {
    /// The [strides](crate::Gep::strides) of an address computation. It reads as a slice.
    Strides [i64; 2]
    /// The attributes of a call's [arguments](crate::Call::arguments). It reads as a slice.
    ArgumentAttributes [ValueAttributesId; 4]
}
