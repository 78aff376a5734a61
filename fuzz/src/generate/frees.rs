//! Blocks that one function makes and another frees.

use super::body::Body;
use super::kind::{BYTE, Kind};
use super::signature::INITIALIZES;

impl Body<'_, '_> {
    /// A block that nothing else will use.
    pub fn block(&mut self) -> String {
        let Some(local) = self.local(|it| it.kind == Kind::Block && !it.is_risky) else {
            return self.allocate_surely();
        };
        self.mark_risky(&local.name);
        local.name
    }

    /// Writes what `initializes` promises, and shows some blocks to be there on entry.
    pub fn access_parameters(&mut self) {
        for (index, (kind, fixed)) in
            self.symbols.defined[self.index].parameters.clone().into_iter().enumerate()
        {
            if fixed == INITIALIZES || kind == Kind::Block && self.choices.one_in(2) {
                let value = self.passed(Kind::Int(32));
                self.line(format!("store i32 {value}, ptr %a{index}, align 4"));
            }
        }
    }

    /// May free a block that this function holds, and reads it in the runs that do not.
    pub fn release_block(&mut self) {
        if !self.locals.iter().any(|it| it.kind == Kind::Block && !it.is_risky)
            || self.choices.one_in(4)
        {
            return;
        }
        let block = self.block();
        let roll = self.roll();
        let is_done = self.temporary(format!("icmp ult i8 {roll}, 8"));
        let copying = self.choices.one_in(2).then(|| self.hide(&block));
        if self.choices.one_in(2) {
            self.guarded(&is_done, true, |body| body.free(&block));
        } else {
            self.define_release_if();
            self.line(format!("call void @release_if(ptr {block}, i1 {is_done})"));
        }
        if self.choices.one_in(4) {
            return;
        }
        let copy = copying.map_or(block, |text| self.temporary(text));
        self.guarded(&is_done, false, |body| {
            let offset = body.choices.pick(&[0, 0, 1]);
            let address = body.field(&copy, offset);
            let byte = body.define(BYTE, format!("load i8, ptr {address}"));
            let cell = body.safe(Kind::Cell);
            body.line(format!("store i8 {byte}, ptr {cell}"));
        });
    }

    fn define_release_if(&mut self) {
        self.need_free();
        let lines = [
            "define internal void @release_if(ptr %block, i1 %done) {",
            "  br i1 %done, label %release, label %out",
            "release:",
            "  call void @free(ptr %block)",
            "  br label %out",
            "out:",
            "  ret void",
            "}",
        ];
        self.need(lines.join("\n"));
    }
}
