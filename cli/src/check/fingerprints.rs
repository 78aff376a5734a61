//! Names for findings that survive edits elsewhere.

use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use super::Obligation;
use crate::{Names, Position};

/// How many findings have had each description.
#[derive(Default)]
pub(super) struct Seen(BTreeMap<String, usize>);

impl Seen {
    /// A hash of the kind, the verdict, the function, the operands as the source spells them, and how
    /// many findings before this one have all those.
    pub fn fingerprint(&mut self, names: &Names, obligation: &Obligation) -> String {
        let (function, inst) = (obligation.site.caller, obligation.site.call);
        let operands =
            names.program().function(function).body().map_or(&[][..], |it| it.operands(inst));
        let mut spelt = String::new();
        for &operand in operands.iter().filter(|it| it.as_const().is_none()).take(3) {
            spelt += &names.describe(Position::floating(function, operand));
            spelt.push('\0');
        }
        // The number of a temporary or of a line moves with any edit above it.
        spelt.retain(|it| !it.is_ascii_digit());
        let description = format!(
            "{}\0{:?}\0{}\0{spelt}",
            obligation.kind,
            obligation.verdict,
            names.demangled(function)
        );
        let hash = Sha256::new().chain_update(&description);
        let count = self.0.entry(description).or_default();
        *count += 1;
        hash.chain_update(count.to_string()).finalize()[..12]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }
}
