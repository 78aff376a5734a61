//! Calls of every sort, and the handling of exceptions.

use super::body::Body;
use super::kind::{BYTE, Kind};
use super::signature::{Signature, function_attributes, parameter_attributes, value_attributes};

impl Body<'_, '_> {
    fn call(&mut self, callee: &Signature, mut given: Option<(Kind, String)>) {
        let odds = self.choices.pick(&[1000, 1000, 1000, 1000, 1000, 20]);
        let mut argument = |(kind, fixed): &(Kind, String)| {
            let value =
                given.take_if(|it| it.0 == *kind).map_or_else(|| self.passed(*kind), |it| it.1);
            let attributes = if fixed.is_empty() {
                parameter_attributes(self.choices, *kind, odds)
            } else {
                fixed.clone()
            };
            format!("{kind} {attributes}{value}")
        };
        let arguments = callee.parameters.iter().map(&mut argument).collect::<Vec<_>>().join(", ");
        let result = value_attributes(self.choices, callee.result, odds);
        let text = format!(
            "{result}{} {}({arguments}) {}",
            callee.result,
            callee.name,
            function_attributes(self.choices, odds)
        );
        let name = (callee.result != Kind::Void).then(|| self.fresh("%r"));
        let assign = name.as_ref().map_or_else(String::new, |name| format!("{name} = "));
        let offer = |body: &mut Self| name.iter().for_each(|name| body.offer(callee.result, name));

        if !self.choices.one_in(7) {
            let tail = if arguments.contains("%s") { "" } else { self.maybe(6, "tail ") };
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

    pub fn call_later(&mut self) {
        let later: Vec<_> = (self.index + 1..self.symbols.defined.len()).collect();
        if let Some(index) = self.choices.pick_any(&later) {
            self.call_defined(index);
        }
    }

    pub fn call_outside(&mut self) {
        let code =
            if self.choices.one_in(5) { self.constant(Kind::Code) } else { "null".to_owned() };
        if code != "null" {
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
                self.need("declare noundef i8 @roll() nocallback nounwind willreturn nosync nofree memory(inaccessiblemem: readwrite)");
                let roll = self.temporary("call i8 @roll()");
                (self.temporary(format!("icmp ult i8 {roll}, 2")), None)
            }
        };
        self.guarded(&test, true, |body| body.call(&callee, given));
    }
}
