//! Calls of every sort, and the handling of exceptions.

use super::attributes::{function_attributes, parameter_attributes, value_attributes};
use super::body::Body;
use super::kind::{BYTE, Kind};
use super::signature::Signature;

/// An operand that a call passes for the first parameter of its kind.
type Given = Option<(Kind, String)>;

impl Body<'_, '_> {
    fn arguments(
        &mut self,
        parameters: &[(Kind, String)],
        mut given: Given,
        odds: usize,
    ) -> Vec<String> {
        let argument = |(kind, fixed): &(Kind, String)| {
            let value =
                given.take_if(|it| it.0 == *kind).map_or_else(|| self.passed(*kind), |it| it.1);
            let attributes = if fixed.is_empty() {
                parameter_attributes(self.choices, *kind, odds)
            } else {
                fixed.clone()
            };
            format!("{kind} {attributes}{value}")
        };
        parameters.iter().map(argument).collect()
    }

    /// What follows the word `call` or `invoke`.
    fn call_text(&mut self, callee: &Signature, given: Given) -> String {
        let odds = self.choices.pick(&[1000, 1000, 1000, 1000, 1000, 20]);
        let mut parameters = callee.parameters.clone();
        parameters.extend(callee.variadic.iter().flatten().map(|&kind| (kind, String::new())));
        let arguments = self.arguments(&parameters, given, odds).join(", ");
        let result = value_attributes(self.choices, callee.result, odds);
        let mut attributes = function_attributes(self.choices, odds);
        // A rewrite of the callee can make this false, in a caller that cannot follow suit.
        if self.is_restrained && callee.is_final && attributes.is_empty() && self.choices.one_in(3)
        {
            attributes += "memory(argmem: readwrite, inaccessiblemem: readwrite) ";
        }
        let mut name = callee.name.clone();
        if callee.is_final && self.choices.one_in(16) {
            name += ".alias";
            self.need(format!("{name} = internal alias i8, ptr {}", callee.name));
            // It says nothing of a function that the module defines.
            attributes += self.maybe(2, "nocallback ");
        }
        match self.choices.below(24) {
            0 => attributes += r#"[ "deopt"() ] "#,
            1..=3 if name.starts_with('%') => attributes += r#"[ "ptrauth"(i32 0, i64 0) ] "#,
            4 if name.starts_with('%') => attributes += r#"[ "kcfi"(i32 1) ] "#,
            _ => {}
        }
        format!("{result}{} {name}({arguments}) {attributes}", callee.called_type())
    }

    /// `tail`, now and then, unless the operands name a stack slot.
    pub fn tail_marker(&mut self, operands: &str) -> &'static str {
        if operands.contains("%s") { "" } else { self.maybe(4, "tail ") }
    }

    pub fn call(&mut self, callee: &Signature, given: Given) {
        let text = self.call_text(callee, given);
        let name = (callee.result != Kind::Void).then(|| self.fresh("%r"));
        let assign = name.as_ref().map_or_else(String::new, |name| format!("{name} = "));
        let offer = |body: &mut Self| name.iter().for_each(|name| body.offer(callee.result, name));

        if !self.choices.one_in(7) {
            let tail = self.tail_marker(&text);
            self.line(format!("{assign}{tail}call {text}"));
            return offer(self);
        }
        self.need("declare i32 @personality(...)");
        let (mut join, normal, handler) =
            (self.new_join(), self.fresh("normal"), self.fresh("pad"));
        self.line(format!("{assign}invoke {text}to label %{normal} unwind label %{handler}"));
        let clause = self.choices.pick(&["cleanup", "catch ptr null", "catch ptr @personality"]);
        let land = |body: &mut Self| {
            let exception = body.temporary(format!("landingpad {{ ptr, i32 }} {clause}"));
            body.statements(1);
            exception
        };
        if self.choices.one_in(3) {
            let scope = self.locals.len();
            self.start(&handler);
            let exception = land(self);
            self.line(format!("resume {{ ptr, i32 }} {exception}"));
            self.locals.truncate(scope);
        } else {
            self.arm(&handler, &mut join, true, |body| drop(land(body)));
        }
        self.arm(&normal, &mut join, false, offer);
        self.finish(&join);
    }

    pub fn call_defined(&mut self, index: usize) {
        self.call(&self.symbols.defined[index].clone(), None);
    }

    /// Whether `musttail` may call this definition.
    pub fn can_tail_call(&self, index: usize) -> bool {
        let callee = &self.symbols.defined[index];
        callee.has_type_of(&self.symbols.defined[self.index])
            && !callee.parameters.iter().any(|it| it.1.starts_with("byval"))
    }

    /// Ends the current block by a `musttail` call.
    pub fn tail_call(&mut self, index: usize) {
        let callee = self.symbols.defined[index].clone();
        // The callee takes the place of this frame, slots and all.
        self.locals.retain(|it| !it.name.starts_with("%s"));
        let mut arguments = self.arguments(&callee.parameters, None, 1000);
        arguments.extend(callee.variadic.as_ref().map(|_| "...".to_owned()));
        let text = format!(
            "musttail call {} {}({})",
            callee.called_type(),
            callee.name,
            arguments.join(", ")
        );
        if callee.result == Kind::Void {
            self.line(text);
            self.line("ret void");
        } else {
            let result = self.temporary(text);
            self.line(format!("ret {} {result}", callee.result));
        }
    }

    /// Passes a record to a function that neither keeps nor frees it.
    pub fn lend(&mut self, record: &str) {
        self.need("declare void @borrow(ptr nofree captures(none)) nofree nosync nounwind willreturn nocallback memory(argmem: readwrite, inaccessiblemem: readwrite)");
        let tail = self.maybe(2, "tail ");
        self.line(format!("{tail}call void @borrow(ptr {record})"));
    }

    pub fn call_later(&mut self) {
        let later: Vec<_> = (self.index + 1..self.symbols.defined.len()).collect();
        if let Some(index) = self.choices.pick_any(&later) {
            self.call_defined(index);
        }
    }

    /// A byte from outside, by a call that does nothing else.
    pub fn roll(&mut self) -> String {
        self.need("declare noundef i8 @roll() nocallback nounwind willreturn nosync nofree memory(inaccessiblemem: readwrite)");
        self.temporary("call i8 @roll()")
    }

    pub fn call_outside(&mut self) {
        let code =
            if self.choices.one_in(5) { self.constant(Kind::Code) } else { "null".to_owned() };
        if code != "null" && self.choices.one_in(4) {
            self.need("declare !callback !{!{i64 0, i1 true}} void @variadic_broker(ptr, ...)");
            let (link, byte) = (self.passed(Kind::Link), self.passed(BYTE));
            self.line(format!(
                "call void (ptr, ...) @variadic_broker(ptr {code}, ptr {link}, i8 {byte})"
            ));
        } else if code != "null" {
            let (name, known, attributes) = self.choices.pick(&[
                ("broker", 2, ""),
                ("half_broker", -1, ""),
                ("modest_broker", 2, " nounwind memory(argmem: readwrite)"),
            ]);
            self.need(format!("declare !callback !{{!{{i64 0, i64 1, i64 {known}, i1 false}}}} void @{name}(ptr, ptr, i8){attributes}"));
            let text = format!(
                "call void @{name}(ptr {code}, ptr {}, i8 {})",
                self.passed(Kind::Link),
                self.passed(BYTE)
            );
            self.line(text);
        } else {
            let callee = self.choices.pick(&self.symbols.declared);
            self.call(&callee, None);
        }
    }

    pub fn call_indirectly(&mut self) {
        let mut code = self.safe(Kind::Code);
        if !code.starts_with('%') {
            let text = format!(
                "select i1 {}, ptr {code}, ptr {}",
                self.condition(),
                self.constant(Kind::Code)
            );
            code = self.define(Kind::Code, text);
        }
        let callee = Signature::handler(code.clone());
        self.unless_null(&code, |body| body.call(&callee, None));
    }

    /// Calls a known handler by way of memory. Some such calls may not be made direct.
    pub fn call_through_memory(&mut self) {
        let handler = self.constant(Kind::Code);
        if handler == "null" {
            return;
        }
        let copying = self.hide(&handler);
        let code = self.temporary(copying);
        if self.choices.one_in(4) {
            let (error, byte) = (self.slot("swifterror ptr", true), self.passed(BYTE));
            self.line(format!("store ptr null, ptr {error}"));
            self.define(BYTE, format!("call i8 {code}(ptr swifterror {error}, i8 {byte})"));
        } else {
            self.call(&Signature::handler(code), None);
        }
    }

    /// Calls this function or an earlier one, mostly with a number that is getting smaller.
    pub fn recurse(&mut self) {
        let index =
            if self.choices.one_in(3) { self.choices.below(self.index + 1) } else { self.index };
        let callee = self.symbols.defined[index].clone();
        let own = &self.symbols.defined[self.index].parameters;
        let counter =
            own.iter().position(|it| matches!(it.0, Kind::Int(2..))).map(|at| (own[at].0, at));
        let (test, given) = match counter {
            Some((kind, at)) if index == self.index => {
                let smaller = self.temporary(format!("add {kind} %a{at}, -1"));
                (self.temporary(format!("icmp ult {kind} {smaller}, 3")), Some((kind, smaller)))
            }
            _ if self.choices.one_in(6) => (self.condition(), None),
            _ => {
                let roll = self.roll();
                (self.temporary(format!("icmp ult i8 {roll}, 2")), None)
            }
        };
        self.guarded(&test, true, |body| body.call(&callee, given));
    }
}
