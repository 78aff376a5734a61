//! Derives the lattice traits of `tarski-lattice` for structs, field by field.
//!
//! `tarski-lattice` exports these macros beside its traits. Each forwards to the same trait of every
//! field, so widening stays widening.
//!
//! - `#[lattice(shape = 32)]` on a field gives the shape of its bounds. The default is `()`.
//! - `#[lattice(crate = path)]` on the struct names `tarski-lattice` where it has another path.
//!
//! ```
//! use tarski_lattice::{Bounded, Growing, Lattice, Meet, Narrow, Range, Widen};
//!
//! #[derive(Clone, Debug, PartialEq, Lattice, Meet, Bounded, Widen, Narrow)]
//! struct Buffer {
//!     #[lattice(shape = 64)]
//!     offset: Range,
//!     size: Growing,
//! }
//!
//! let sized = |size| Buffer { size: Growing::new(size), ..Buffer::bottom(()) };
//! let mut buffer = sized(1);
//! assert!(buffer.widen(&sized(2)));
//! assert!(buffer.size.is_top());
//! ```
//!
//! An enum has no order that could be derived:
//!
//! ```compile_fail
//! #[derive(Clone, Debug, PartialEq, tarski_lattice::Lattice)]
//! enum Sign { Plus, Minus }
//! ```
#![forbid(unsafe_code)]

use proc_macro::TokenStream;
use proc_macro2::TokenStream as Tokens;
use quote::{ToTokens, format_ident, quote};
use syn::{Attribute, Data, DeriveInput, Error, Member, Result, parse_quote};

/// Derives `Lattice`: join and order go field by field.
#[proc_macro_derive(Lattice, attributes(lattice))]
pub fn derive_lattice(input: TokenStream) -> TokenStream {
    derive(input, "Lattice", |parts| {
        let Parts { name, members, .. } = parts;
        let join = parts.forward("join");
        quote! {
            #join
            #[inline]
            fn leq(&self, other: &Self) -> bool {
                true #(&& #name::leq(&self.#members, &other.#members))*
            }
        }
    })
}

/// Derives `Meet`, field by field.
#[proc_macro_derive(Meet, attributes(lattice))]
pub fn derive_meet(input: TokenStream) -> TokenStream {
    derive(input, "Meet", |parts| parts.forward("meet"))
}

/// Derives `Widen`, by widening each field.
#[proc_macro_derive(Widen, attributes(lattice))]
pub fn derive_widen(input: TokenStream) -> TokenStream {
    derive(input, "Widen", |parts| parts.forward("widen"))
}

/// Derives `Narrow`, by narrowing each field.
#[proc_macro_derive(Narrow, attributes(lattice))]
pub fn derive_narrow(input: TokenStream) -> TokenStream {
    derive(input, "Narrow", |parts| parts.forward("narrow"))
}

/// Derives `Bounded` with the shape `()`: a bound is that bound in every field.
#[proc_macro_derive(Bounded, attributes(lattice))]
pub fn derive_bounded(input: TokenStream) -> TokenStream {
    derive(input, "Bounded", |Parts { name, members, shapes }| {
        let shapes: Vec<_> =
            shapes.iter().map(|shape| shape.clone().unwrap_or(quote!(()))).collect();
        quote! {
            type Shape = ();

            fn bottom((): ()) -> Self {
                Self { #(#members: #name::bottom(#shapes)),* }
            }
            fn top((): ()) -> Self {
                Self { #(#members: #name::top(#shapes)),* }
            }
            fn is_bottom(&self) -> bool {
                true #(&& #name::is_bottom(&self.#members))*
            }
            fn is_top(&self) -> bool {
                true #(&& #name::is_top(&self.#members))*
            }
        }
    })
}

struct Parts {
    /// The path of the trait.
    name: Tokens,
    members: Vec<Member>,
    shapes: Vec<Option<Tokens>>,
}

impl Parts {
    /// A method that changes every field, and says whether any changed.
    fn forward(&self, method: &str) -> Tokens {
        let (Self { name, members, .. }, method) = (self, format_ident!("{method}"));
        quote! {
            #[inline]
            fn #method(&mut self, other: &Self) -> bool {
                false #(| #name::#method(&mut self.#members, &other.#members))*
            }
        }
    }
}

fn derive(input: TokenStream, name: &str, items: impl Fn(&Parts) -> Tokens) -> TokenStream {
    let expanded = syn::parse(input).and_then(|input| expand(input, name, items));
    expanded.unwrap_or_else(Error::into_compile_error).into()
}

fn expand(input: DeriveInput, name: &str, items: impl Fn(&Parts) -> Tokens) -> Result<Tokens> {
    let DeriveInput { attrs, ident, mut generics, data, .. } = input;
    let Data::Struct(data) = data else {
        let message = format!("`{name}` can be derived only for a struct; for an enum, try `Flat`");
        return Err(Error::new(ident.span(), message));
    };
    let root = setting::<syn::Path>(&attrs, "crate")?.unwrap_or(quote!(::tarski_lattice));
    let needs_shape = name == "Bounded";
    let name = format_ident!("{name}");
    let shapes = data.fields.iter().map(|field| setting::<syn::Expr>(&field.attrs, "shape"));
    let parts = Parts {
        name: quote!(#root::#name),
        members: data.fields.members().collect(),
        shapes: shapes.collect::<Result<_>>()?,
    };
    if generics.type_params().next().is_some() {
        let bounds = &mut generics.make_where_clause().predicates;
        bounds.push(
            parse_quote!(Self: ::core::clone::Clone + ::core::cmp::PartialEq + ::core::fmt::Debug),
        );
        for (field, shape) in data.fields.iter().zip(&parts.shapes) {
            let unit_shape = (needs_shape && shape.is_none()).then(|| quote!(<Shape = ()>));
            let field = &field.ty;
            bounds.push(parse_quote!(#field: #root::#name #unit_shape));
        }
    }
    let (parameters, arguments, bounds) = generics.split_for_impl();
    let items = items(&parts);
    Ok(quote! {
        #[automatically_derived]
        impl #parameters #root::#name for #ident #arguments #bounds { #items }
    })
}

/// The value of `#[lattice(key = value)]`.
fn setting<T: syn::parse::Parse + ToTokens>(
    attrs: &[Attribute],
    key: &str,
) -> Result<Option<Tokens>> {
    let mut found = None;
    for attribute in attrs.iter().filter(|attribute| attribute.path().is_ident("lattice")) {
        attribute.parse_nested_meta(|meta| {
            if !meta.path.is_ident(key) {
                return Err(meta.error(format!("expected `{key} = ...` here")));
            }
            found = Some(meta.value()?.parse::<T>()?.into_token_stream());
            Ok(())
        })?;
    }
    Ok(found)
}
