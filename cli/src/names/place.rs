//! Spells what a pointer points to, such as `ring->cells[slot]`, from offsets and declared types.
//!
//! An access that does not fit the declared type, as after a cast, is not spelled at all.

use super::expression::{Binding, Speller, Term};
use crate::ir::declared::{Holding, Member, Shape, SourceType, TypeIndex};
use crate::ir::{Constant, Op, Symbol, Value};

/// How many offsets and members are followed. Dead code and odd types may go round in circles.
const MOST_STEPS: usize = 16;

/// A place, and the way that is left from its start.
struct Path {
    place: Term,
    /// What a member's name follows if the place is `*pointer`, such as `pointer->`.
    through: Option<String>,
    offset: i64,
    /// Each index with its stride, the outermost first.
    indices: Vec<(Value, i64)>,
}

impl<'a> Speller<'a> {
    /// What a load of `size` bytes reads.
    pub fn contents(self, pointer: Value, size: u64) -> Option<Term> {
        self.narrow(self.path(pointer, Some(size))?, size)
    }

    /// The `size` bytes at an offset of a variable.
    pub fn part(self, place: Term, offset: u64, size: u64) -> Option<Term> {
        let offset = offset.try_into().ok()?;
        self.narrow(Path { place, through: None, offset, indices: Vec::new() }, size)
    }

    /// A pointer, as the address of a place.
    pub fn address(self, pointer: Value) -> Option<Term> {
        let mut path = self.path(pointer, None)?;
        for _ in 0..MOST_STEPS {
            // An offset of zero from a pointer is that of its first member.
            if path.offset == 0 && path.indices.is_empty() && path.through.is_none() {
                return Some(Term::new(format!("&{}", path.place.text), Binding::Prefix));
            }
            self.step_in(&mut path, None)?;
        }
        None
    }

    fn narrow(self, mut path: Path, size: u64) -> Option<Term> {
        for _ in 0..MOST_STEPS {
            if self.step_in(&mut path, Some(size)).is_none() {
                let fits = self.declared(path.place.ty).is_none_or(|ty| {
                    ty.size == size || ty.size == 0 && matches!(ty.shape, Shape::Pointer(_))
                });
                return (fits && path.offset == 0 && path.indices.is_empty()).then_some(path.place);
            }
        }
        None
    }

    /// Follows a pointer back to a variable, or to a pointer that is no offset from another.
    fn path(self, mut pointer: Value, size: Option<u64>) -> Option<Path> {
        let (body, mut offset, mut indices) = (self.body()?, 0i64, Vec::new());
        for _ in 0..MOST_STEPS {
            let inst = pointer.as_inst().filter(|_| self.variable(pointer).is_none());
            let Some((inst, Op::Gep(gep))) = inst.map(|it| (it, body.inst(it).op)) else { break };
            let (gep, operands) = (body.gep(gep), body.operands(inst));
            offset = offset.checked_add(gep.offset)?;
            indices.splice(..0, operands[1..].iter().copied().zip(gep.strides.iter().copied()));
            pointer = operands[0];
        }
        if let Some((place, start)) = self.home(pointer) {
            return Some(Path {
                place,
                through: None,
                offset: offset.checked_add(start)?,
                indices,
            });
        }
        let place = self.operand(pointer).filter(|_| pointer.as_const().is_none())?;
        self.dereference(Path { place, through: None, offset, indices }, size)
    }

    /// The variable that a pointer is the address of, and how far into it.
    fn home(self, pointer: Value) -> Option<(Term, i64)> {
        let names = self.names;
        let named = |name: &str, ty| Term { ty, ..Term::new(name, Binding::Atom) };
        let Some(constant) = pointer.as_const() else {
            let variable = self.variable(pointer).filter(|it| it.holding == Holding::Address)?;
            return Some((named(&variable.name, variable.ty), 0));
        };
        let &Constant::Address(Symbol::Global(global), offset) = names.program.constant(constant)
        else {
            return None;
        };
        Some(match names.sources.globals.get(global.index()) {
            Some(Some(variable)) => (named(&variable.name, variable.ty), offset),
            _ => (named(&names.symbol(Symbol::Global(global)), None), offset),
        })
    }

    /// Goes from a pointer to what it points to, or to a neighbour of that.
    fn dereference(self, mut path: Path, size: Option<u64>) -> Option<Path> {
        let pointer = path.place.within(Binding::Atom);
        let (ty, is_reference) = match self.declared(path.place.ty).map(|ty| &ty.shape) {
            Some(&Shape::Pointer(target)) => (target, false),
            Some(&Shape::Reference(target)) => (target, true),
            _ => (None, false),
        };
        // With no type, an offset could as well be that of a field.
        let indexed = path.indices.first().filter(|_| path.offset == 0).map(|it| it.1 as u64);
        let stride = match self.declared(ty) {
            Some(ty) => Some(ty.size),
            None => indexed.filter(|&stride| size.is_none_or(|size| size == stride)),
        };
        let index = match stride {
            Some(stride) => self.index(&mut path, stride)?,
            None => None,
        };
        path.place = match index {
            Some(index) => Term::new(format!("{pointer}[{index}]"), Binding::Atom),
            None if is_reference => Term::new(pointer, Binding::Atom),
            None => {
                path.through = Some(pointer + if self.is_rust { "." } else { "->" });
                Term::new(format!("*{}", path.place.within(Binding::Prefix)), Binding::Prefix)
            }
        };
        path.place.ty = ty;
        Some(path)
    }

    /// Takes from a path its whole steps of `stride` bytes, if it has any, and spells their number.
    fn index(self, path: &mut Path, stride: u64) -> Option<Option<String>> {
        let Some(stride) = i64::try_from(stride).ok().filter(|&it| it > 0) else {
            return Some(None);
        };
        let variable = match path.indices.first() {
            Some(&(index, own)) if own == stride => Some(self.operand(index)?),
            _ => None,
        };
        let constant = path.offset.div_euclid(stride);
        path.offset = path.offset.rem_euclid(stride);
        path.indices.drain(..usize::from(variable.is_some()));
        Some(match (variable, constant) {
            (None, 0) => None,
            (None, _) => Some(constant.to_string()),
            (Some(index), 0) => Some(index.text),
            (Some(index), _) => {
                let sign = if constant < 0 { '-' } else { '+' };
                Some(format!("{} {sign} {}", index.within(Binding::Sum), constant.unsigned_abs()))
            }
        })
    }

    /// Goes on to the member or element that the path leads into, if there is just one.
    fn step_in(self, path: &mut Path, size: Option<u64>) -> Option<()> {
        // Rust goes through a reference by itself.
        let whole = match path.through.as_deref().and_then(|it| it.strip_suffix('.')) {
            Some(reference) => reference.to_owned(),
            None => path.place.within(Binding::Atom),
        };
        let (text, ty) = match self.declared(path.place.ty)?.shape {
            Shape::Record(ref members) => {
                let member = self.member_at(members, path.offset.try_into().ok()?, size)?;
                path.offset -= i64::try_from(member.offset).ok()?;
                if member.name.is_empty() {
                    path.place.ty = Some(member.ty);
                    return Some(());
                }
                // Rust's debug information calls the fields of a tuple `__0` and so on.
                let name = member.name.strip_prefix("__").filter(|it| it.parse::<u32>().is_ok());
                let start = path.through.take().unwrap_or(whole + ".");
                (start + name.unwrap_or(&member.name), member.ty)
            }
            Shape::Array(element, 1) => {
                let index = self.index(path, self.declared(Some(element))?.size)?;
                (format!("{whole}[{}]", index.as_deref().unwrap_or("0")), element)
            }
            Shape::Array(element, dimensions) if path.indices.len() == dimensions => {
                let index = |&(index, _): &_| Some(format!("[{}]", self.operand(index)?.text));
                let indices = path.indices.iter().map(index).collect::<Option<String>>()?;
                path.indices.clear();
                (whole + &indices, element)
            }
            _ => return None,
        };
        path.place = Term { ty: Some(ty), ..Term::new(text, Binding::Atom) };
        path.through = None;
        Some(())
    }

    /// Of the members of a union, only the size of the access can tell which is meant.
    fn member_at(self, members: &'a [Member], at: u64, size: Option<u64>) -> Option<&'a Member> {
        let extent = |member: &Member| {
            let ty = self.declared(Some(member.ty))?;
            match (&ty.shape, ty.size) {
                (Shape::Array(..), 0) => Some(u64::MAX),
                // An empty base class has a size, but takes no room.
                (Shape::Record(inner), _) if inner.is_empty() && member.name.is_empty() => None,
                (Shape::Pointer(_), 0) => Some(u64::from(self.names.program.index_width() / 8)),
                (_, size) => Some(size),
            }
        };
        let covers = |member: &&Member| {
            let end =
                at.checked_sub(member.offset).and_then(|it| it.checked_add(size.unwrap_or(1)));
            end.zip(extent(member)).is_some_and(|(end, extent)| end <= extent)
        };
        let mut found: Vec<_> = members.iter().filter(covers).collect();
        if found.len() > 1 {
            found.retain(|member| extent(member) == size);
        }
        found.pop().filter(|_| found.is_empty())
    }

    fn declared(self, ty: Option<TypeIndex>) -> Option<&'a SourceType> {
        self.names.sources.types.get(ty?)
    }
}
