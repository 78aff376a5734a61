//! Calls that return twice. Any call out of the module may be the `longjmp`.

use super::body::Body;
use super::kind::Kind;
use super::memory::Place;

impl Body<'_, '_> {
    /// Changes memory after `setjmp`, and reads it after either return.
    pub fn attempt(&mut self) {
        let Place { kind, address, align } = match self.choices.below(4) {
            0 => self.place(),
            1 => Place { kind: Kind::Int(32), address: self.allocate_surely(), align: 4 },
            _ => Place { kind: Kind::Int(32), address: self.slot("i32, align 4", true), align: 4 },
        };
        let store = |body: &mut Self| {
            let value = body.constant(kind);
            body.line(format!("store {kind} {value}, ptr {address}, align {align}"));
        };
        store(self);
        let (name, attributes) = self
            .choices
            .pick(&[("setjmp", " returns_twice nounwind"), ("llvm.eh.sjlj.setjmp", "")]);
        self.need(format!("declare i32 @{name}(ptr){attributes}"));
        self.need("@jump_buffer = internal global [2 x ptr] zeroinitializer");
        let again = self.define(Kind::Int(32), format!("call i32 @{name}(ptr @jump_buffer)"));
        let is_first = self.temporary(format!("icmp eq i32 {again}, 0"));
        self.guarded(&is_first, true, |body| {
            store(body);
            body.statements(2);
            let (name, attributes) =
                body.choices.pick(&[("longjmp", " noreturn"), ("may_jump", "")]);
            body.need(format!("declare void @{name}(ptr) nounwind{attributes}"));
            body.line(format!("call void @{name}(ptr @jump_buffer)"));
            store(body);
        });
        self.define(kind, format!("load {kind}, ptr {address}, align {align}"));
    }
}
