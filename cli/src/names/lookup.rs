//! Finds functions and positions by name, and suggests names for one that is mistyped.

use super::spelling::demangle_path;
use super::{Names, numbered};
use crate::ir::{FunctionId, Site, Symbol, Value};
use crate::solver::Calls;
use crate::{Error, Position};

impl Names {
    /// The position with this name.
    pub fn position(&self, name: &str) -> Result<Position, Error> {
        let (place, calls) = self.split_context(name);
        let position = self.place(place)?;
        if calls.is_empty() {
            return Ok(position);
        }
        let site = |call: &&str| self.place(call).map(|position| self.site_at(position));
        let sites = calls.iter().map(site).collect::<Result<Option<Vec<_>>, Error>>()?;
        let context = sites.and_then(|sites| {
            let leads_here = self.program.callee(sites[0]) == position.scope();
            self.contexts.find(&sites).filter(|_| leads_here && position.site().is_none())
        });
        let context = context.ok_or_else(|| unknown("context for", name, []))?;
        Ok(position.under(context))
    }

    /// The function that a named position lies in. This needs no contexts.
    pub fn scope(&self, name: &str) -> Result<Option<FunctionId>, Error> {
        Ok(self.place(self.split_context(name).0)?.scope())
    }

    /// The one function among [`functions_named`](Self::functions_named).
    pub fn function(&self, name: &str) -> Result<FunctionId, Error> {
        match self.functions_named(name)[..] {
            [function] => Ok(function),
            [] => {
                let known = self.program.functions().flat_map(|it| self.function_spellings(it));
                Err(unknown("function", name, known))
            }
            ref several => {
                Err(self.ambiguous(name, several.iter().copied().map(Position::function)))
            }
        }
    }

    /// The function with this symbol, or else all whose demangled name it is. A C++ function's
    /// parameters may be left out, and so may the start of a path.
    pub fn functions_named(&self, name: &str) -> Vec<FunctionId> {
        let those = |test: &dyn Fn(FunctionId) -> bool| {
            let found: Vec<_> = self.program.functions().filter(|&it| test(it)).collect();
            (!found.is_empty()).then_some(found)
        };
        let path = |function| demangle_path(&self.program.function(function).name);
        let tail = format!("::{name}");
        those(&|it| self.symbol_name(Symbol::Function(it)) == name)
            .or_else(|| {
                self.program.function_named(name).filter(|_| !name.is_empty()).map(|it| vec![it])
            })
            .or_else(|| {
                those(&|it| self.demangled(it) == name || (path(it) == name && !name.is_empty()))
            })
            .or_else(|| {
                those(&|it| self.demangled(it).ends_with(&tail) || path(it).ends_with(&tail))
            })
            .unwrap_or_default()
    }

    fn function_spellings(&self, function: FunctionId) -> [String; 3] {
        let path = demangle_path(&self.program.function(function).name);
        let last = path.rsplit("::").next().unwrap_or_default().to_owned();
        [self.symbol_name(Symbol::Function(function)), path, last]
    }

    /// An `@` starts a context, unless it starts a global's name or is part of a symbol.
    fn split_context<'n>(&self, name: &'n str) -> (&'n str, Vec<&'n str>) {
        let is_symbol = |name| self.program.function_named(name).is_some();
        let is_whole = is_symbol(name)
            || name.rsplit_once(':').is_some_and(|(function, _)| is_symbol(function));
        match name.split_once('@') {
            Some((place, calls)) if !place.is_empty() && !is_whole => {
                (place, calls.split('@').collect())
            }
            _ => (name, Vec::new()),
        }
    }

    /// A position with no context.
    fn place(&self, name: &str) -> Result<Position, Error> {
        if name.starts_with('@') {
            let globals = || self.constants().map(Position::global);
            let found = globals().find(|&global| self.name(global) == name);
            return found.ok_or_else(|| unknown("global", name, globals().map(|it| self.name(it))));
        }
        match name.rsplit_once(':') {
            Some((function, member))
                if !function.ends_with(':') && self.program.function_named(name).is_none() =>
            {
                self.member_named(self.function(function)?, member).map_err(|error| match error {
                    Error::UnknownName { what, suggestions, .. } => Error::UnknownName {
                        what,
                        name: name.into(),
                        suggestions: suggestions
                            .iter()
                            .map(|it| format!("{function}:{it}"))
                            .collect(),
                    },
                    error => error,
                })
            }
            _ => self.function(name).map(Position::function),
        }
    }

    fn member_named(&self, function: FunctionId, member: &str) -> Result<Position, Error> {
        if member == "return" {
            return Ok(Position::returned(function));
        }
        let (value, part) = member.split_once('/').unzip();
        let value = self.value_named(function, value.unwrap_or(member))?;
        let whole = value_position(function, value);
        if part.is_none() {
            return Ok(whole);
        }
        let mut parts = vec![Position::floating(function, value)];
        if let Some(site) = self.site_at(whole) {
            let operands = (0..).take_while(|&index| self.program.operand(site, index).is_some());
            parts = vec![Position::CallSite(site), Position::CallSiteReturn(site)];
            parts.extend(operands.map(|index| Position::CallSiteArgument(site, index)));
        }
        let is_asked = |it: &&Position| self.member(**it).split_once('/').unzip().1 == part;
        let found = parts.iter().find(is_asked).copied();
        found.ok_or_else(|| unknown("position", member, parts.iter().map(|&it| self.member(it))))
    }

    fn value_named(&self, function: FunctionId, name: &str) -> Result<Value, Error> {
        let own = self.value_names(function);
        let exact = self.values(function).zip(own).find(|(_, own)| *own == name).map(|it| it.0);
        if let Some(value) = exact.or_else(|| self.constants().find(|&it| numbered(it) == name)) {
            return Ok(value);
        }
        let answers = |&value: &Value| {
            self.spellings(function, value)
                .any(|it| it == name || it.strip_prefix('%') == Some(name))
        };
        match self.values(function).filter(answers).collect::<Vec<_>>()[..] {
            [value] => Ok(value),
            [] => {
                let known = self.values(function).flat_map(|it| self.spellings(function, it));
                Err(unknown("position", name, known.chain(["return".into()])))
            }
            ref several => {
                Err(self.ambiguous(name, several.iter().map(|&it| value_position(function, it))))
            }
        }
    }

    /// The call that a position is, or is the result of.
    fn site_at(&self, position: Position) -> Option<Site> {
        let (caller, call) = (position.scope()?, position.anchor(self.program())?.as_inst()?);
        self.program.function(caller).body()?.call(call).map(|_| Site { caller, call })
    }

    fn ambiguous(&self, name: &str, candidates: impl Iterator<Item = Position>) -> Error {
        let candidates = candidates.map(|it| self.name(it)).collect();
        Error::AmbiguousName { name: name.into(), candidates }
    }
}

fn value_position(function: FunctionId, value: Value) -> Position {
    let parameter = value.as_argument().map(|index| Position::argument(function, index));
    parameter.unwrap_or(Position::floating(function, value))
}

pub(crate) fn unknown(
    what: &'static str,
    name: &str,
    known: impl IntoIterator<Item = String>,
) -> Error {
    let scored = known.into_iter().map(|known| (strsim::jaro_winkler(name, &known), known));
    let mut close: Vec<_> = scored.filter(|(likeness, _)| *likeness > 0.75).collect();
    close.sort_by(|a, b| b.0.total_cmp(&a.0).then_with(|| a.1.cmp(&b.1)));
    close.dedup();
    let suggestions = close.into_iter().take(3).map(|(_, known)| known).collect();
    Error::UnknownName { what, name: name.into(), suggestions }
}
