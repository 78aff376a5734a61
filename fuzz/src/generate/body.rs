//! One function while it is written: its lines, and the values that dominate the current one.

use super::Symbols;
use super::kind::{BOOL, BYTE, INTEGERS, Kind};
use crate::choices::Choices;

#[derive(Clone)]
pub struct Local {
    pub kind: Kind,
    pub name: String,
    /// Whether it is likely to be undef or poison, or to be used up.
    pub is_risky: bool,
}

pub type Statement = fn(&mut Body);

/// Each kind of statement, with its weight.
const STATEMENTS: &[(usize, Statement)] = &[
    (8, |body| body.arithmetic()),
    (2, |body| body.convert()),
    (1, |body| body.float_arithmetic()),
    (3, |body| body.select()),
    (1, |body| body.freeze()),
    (1, |body| body.aggregate()),
    (5, |body| body.load()),
    (5, |body| body.store()),
    (2, |body| body.new_slot()),
    (1, |body| body.use_heap()),
    (1, |body| body.move_pointer()),
    (1, |body| body.fill_or_copy()),
    (1, |body| body.synchronize()),
    (1, |body| body.look_up()),
    (4, |body| body.call_later()),
    (3, |body| body.call_outside()),
    (1, |body| body.call_indirectly()),
    (1, |body| body.recurse()),
    (4, |body| body.branch()),
    (1, |body| body.switch()),
    (2, |body| body.repeat()),
    (1, |body| body.assume()),
];

/// Kinds that few functions have, since each puts an end to many facts.
const RARE_STATEMENTS: &[(usize, Statement)] = &[
    (3, |body| body.use_copy()),
    (2, |body| body.link_blocks()),
    (3, |body| body.vector_arithmetic()),
    (2, |body| body.call_through_memory()),
    (1, |body| body.attempt()),
    (8, |body| body.call_related()),
    (6, |body| body.build_structure()),
];

/// The place of a definition in its module.
#[derive(Clone, Copy)]
pub struct Role {
    pub index: usize,
    pub calls_next: bool,
    /// Whether its attributes keep a rewrite from changing it freely.
    pub is_restrained: bool,
}

pub struct Body<'a, 'b> {
    pub choices: &'a mut Choices<'b>,
    pub symbols: &'a mut Symbols,
    /// Which of the definitions this is.
    pub index: usize,
    pub is_restrained: bool,
    pub lines: Vec<String>,
    pub locals: Vec<Local>,
    pub block: String,
    /// How many branches and loops enclose the current line.
    pub nesting: usize,
    /// What this function is made of. Leaving kinds out makes more facts true.
    pub palette: Vec<Statement>,
    names: usize,
    pub statements_left: usize,
}

impl<'a, 'b> Body<'a, 'b> {
    pub fn generate(
        choices: &'a mut Choices<'b>,
        symbols: &'a mut Symbols,
        Role { index, calls_next, is_restrained }: Role,
    ) -> String {
        let mut kept = vec![STATEMENTS[0]];
        kept.extend(STATEMENTS[1..].iter().filter(|_| choices.one_in(2)));
        kept.extend(RARE_STATEMENTS.iter().filter(|_| choices.one_in(6)));
        let palette = kept
            .into_iter()
            .flat_map(|(weight, statement)| std::iter::repeat_n(statement, weight))
            .collect();
        let parameters = symbols.defined[index].parameters.iter().enumerate();
        let locals = parameters
            .map(|(index, it)| Local { kind: it.0, name: format!("%a{index}"), is_risky: false })
            .collect();
        let statements_left = choices.pick(&[1, 1, 2, 2, 3, 4, 5, 8]);
        let mut body = Self {
            choices,
            symbols,
            index,
            is_restrained,
            locals,
            palette,
            statements_left,
            lines: vec!["entry:".to_owned()],
            block: "entry".to_owned(),
            nesting: 0,
            names: 0,
        };
        body.access_parameters();
        body.read_variadic();
        body.statements(statements_left / 2);
        let ends_in_call = calls_next && body.can_tail_call(index + 1) && body.choices.one_in(3);
        if calls_next && !ends_in_call {
            body.call_defined(index + 1);
        }
        body.statements(statements_left);
        if ends_in_call {
            body.tail_call(index + 1);
        } else {
            body.release_block();
            body.leave();
        }
        body.lines.join("\n") + "\n"
    }

    pub fn statements(&mut self, most: usize) {
        for _ in 0..most {
            let Some(left) = self.statements_left.checked_sub(1) else { return };
            self.statements_left = left;
            self.choices.pick(&self.palette)(self);
        }
    }

    pub fn fresh(&mut self, prefix: &str) -> String {
        self.names += 1;
        format!("{prefix}{}", self.names)
    }

    pub fn line(&mut self, text: impl AsRef<str>) {
        self.lines.push(format!("  {}", text.as_ref()));
    }

    pub fn start(&mut self, block: &str) {
        self.lines.push(format!("{block}:"));
        block.clone_into(&mut self.block);
    }

    /// Makes a stack slot, in the entry block or here.
    pub fn slot(&mut self, ty: &str, is_at_entry: bool) -> String {
        let slot = self.fresh("%s");
        let position = if is_at_entry { 0 } else { self.lines.len() - 1 };
        // The line is shared, so that the places of other lines stay as they are.
        self.lines[position] += &format!("\n  {slot} = alloca {ty}");
        slot
    }

    pub fn need(&mut self, line: impl Into<String>) {
        self.symbols.needed.insert(line.into());
    }

    /// Writes an instruction whose result later statements do not see.
    pub fn temporary(&mut self, text: impl AsRef<str>) -> String {
        let name = self.fresh("%v");
        self.line(format!("{name} = {}", text.as_ref()));
        name
    }

    /// Writes an instruction. Its result is risky if an operand is.
    pub fn define(&mut self, kind: Kind, text: impl AsRef<str>) -> String {
        let is_risky = text.as_ref().split([' ', ',', '(', ')']).any(|word| {
            matches!(word, "undef" | "poison")
                || self.locals.iter().any(|it| it.is_risky && it.name == word)
        });
        let name = self.temporary(text);
        self.locals.push(Local { kind, name: name.clone(), is_risky });
        name
    }

    pub fn offer(&mut self, kind: Kind, name: &str) {
        self.locals.push(Local { kind, name: name.to_owned(), is_risky: false });
    }

    pub fn mark_risky(&mut self, name: &str) {
        self.locals.iter_mut().filter(|it| it.name == name).for_each(|it| it.is_risky = true);
    }

    /// A value in scope, most often a recent one.
    pub fn local(&mut self, fits: impl Fn(&Local) -> bool) -> Option<Local> {
        let fitting: Vec<_> = self.locals.iter().filter(|it| fits(it)).collect();
        let recent = if self.choices.one_in(2) { 0 } else { fitting.len().saturating_sub(2) };
        self.choices.pick_any(&fitting[recent..]).cloned()
    }

    pub fn constant(&mut self, kind: Kind) -> String {
        self.symbols.constant(self.choices, kind)
    }

    /// An operand for a use where undef and poison do no harm.
    pub fn any(&mut self, kind: Kind) -> String {
        if self.choices.one_in(self.symbols.undef_odds) {
            return self.choices.pick(&["undef", "undef", "undef", "poison"]).to_owned();
        }
        match self.choices.below(6) {
            0 => self.constant(kind),
            _ => match self.local(|it| it.kind.serves_as(kind)) {
                Some(local) => local.name,
                None => self.constant(kind),
            },
        }
    }

    /// An operand that is seldom undef or poison.
    pub fn safe(&mut self, kind: Kind) -> String {
        let is_bold = self.choices.one_in(30);
        match self.local(|it| it.kind.serves_as(kind) && (is_bold || !it.is_risky)) {
            Some(local) if !self.choices.one_in(8) => local.name,
            _ => self.constant(kind),
        }
    }

    /// An operand to pass, store or return.
    pub fn passed(&mut self, kind: Kind) -> String {
        match kind {
            Kind::Owned => self.owned(),
            Kind::Block => self.block(),
            _ if self.choices.one_in(if kind.is_pointer() { 16 } else { 5 }) => self.any(kind),
            _ => self.safe(kind),
        }
    }

    /// The kind of some integer in scope, so that values build on one another.
    pub fn integer_kind(&mut self) -> Kind {
        match self.local(|it| matches!(it.kind, Kind::Int(_)) && it.kind != BOOL) {
            Some(local) if !self.choices.one_in(10) => local.kind,
            _ => self.choices.pick(INTEGERS),
        }
    }

    /// As `integer_kind`, with room for a few values.
    pub fn index_kind(&mut self) -> Kind {
        Some(self.integer_kind()).filter(|&kind| kind != BOOL).unwrap_or(BYTE)
    }

    /// `text` once in `odds` times.
    pub fn maybe<'t>(&mut self, odds: usize, text: &'t str) -> &'t str {
        if self.choices.one_in(odds) { text } else { "" }
    }
}
