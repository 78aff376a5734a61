//! The fingerprints in the output of an earlier check.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::check::Findings;
use crate::command::failure::{Failure, Result};
use crate::llvm;

/// Reads JSON or SARIF.
pub fn read(path: &Path) -> Result<BTreeSet<String>> {
    let bytes =
        std::fs::read(path).map_err(|cause| llvm::Error::Read { path: path.to_owned(), cause })?;
    let refuse = |why: String| {
        Failure::new(
            format!("{} is no baseline: {why}", path.display()),
            "make one by `check --unknown --format json`, or `--format sarif`",
        )
    };
    let earlier: Value =
        serde_json::from_slice(&bytes).map_err(|cause| refuse(cause.to_string()))?;
    let fingerprints: Option<BTreeSet<_>> =
        match (earlier["findings"].as_array(), earlier["runs"][0]["results"].as_array()) {
            (Some(findings), _) => findings.iter().map(|it| it["fingerprint"].as_str()).collect(),
            (_, Some(results)) => results
                .iter()
                .map(|it| it["partialFingerprints"][Findings::FINGERPRINT].as_str())
                .collect(),
            _ => return Err(refuse("it has no list of findings".into())),
        };
    let fingerprints = fingerprints.ok_or_else(|| refuse("a finding has no fingerprint".into()))?;
    Ok(fingerprints.into_iter().map(String::from).collect())
}
