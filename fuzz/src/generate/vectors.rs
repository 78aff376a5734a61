//! Statements that compute on vectors.

use super::body::Body;
use super::kind::{BYTE, Kind};
use super::numbers::PREDICATES;

impl Body<'_, '_> {
    pub fn vector_arithmetic(&mut self) {
        if self.choices.one_in(4) {
            return self.move_pointer_lanes();
        }
        let ty = Kind::Bytes;
        for _ in 0..=self.choices.below(2) {
            let (left, right) = (self.any(ty), self.any(ty));
            let text = match self.choices.below(8) {
                0 | 1 => {
                    let op = self
                        .choices
                        .pick(&["add", "add nsw", "sub nuw", "mul", "and", "or", "xor", "lshr"]);
                    format!("{op} {ty} {left}, {right}")
                }
                2 => format!("udiv {ty} {left}, <i8 1, i8 2, i8 3, i8 -1>"),
                3 => {
                    let predicate = self.choices.pick(PREDICATES);
                    let mask = self.temporary(format!("icmp {predicate} {ty} {left}, {right}"));
                    match self.choices.one_in(2) {
                        true => {
                            format!("select <4 x i1> {mask}, {ty} {left}, {ty} {}", self.any(ty))
                        }
                        false => format!("sext <4 x i1> {mask} to {ty}"),
                    }
                }
                4 => format!("bitcast i32 {} to {ty}", self.any(Kind::Int(32))),
                5 => format!("freeze {ty} {left}"),
                _ => format!("insertelement {ty} {left}, i8 {}, {}", self.any(BYTE), self.lane()),
            };
            self.define(ty, text);
        }
        let vector = self.any(ty);
        if self.choices.one_in(3) {
            self.define(Kind::Int(32), format!("bitcast {ty} {vector} to i32"));
        } else {
            let text = format!("extractelement {ty} {vector}, {}", self.lane());
            self.define(BYTE, text);
        }
    }

    /// The index of a lane, which is seldom past the last.
    fn lane(&mut self) -> String {
        match self.choices.below(12) {
            0 => self.index(7),
            1..=3 => self.index(3),
            other => format!("i32 {}", other % 4),
        }
    }

    fn move_pointer_lanes(&mut self) {
        let (ty, lanes) = (Kind::Pointers, [Kind::Link, Kind::Code]);
        let (into, out_of) = (self.choices.below(2), self.choices.below(2));
        let text = format!(
            "insertelement {ty} {}, ptr {}, i32 {into}",
            self.any(ty),
            self.passed(lanes[into])
        );
        let vector = self.define(ty, text);
        self.define(lanes[out_of], format!("extractelement {ty} {vector}, i32 {out_of}"));
    }
}
