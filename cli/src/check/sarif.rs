//! Findings as a log in SARIF 2.1.0.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::text::Files;
use super::{Finding, Findings, Place, Verdict};
use crate::Names;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

impl Findings {
    /// The key of each result's `partialFingerprints`.
    pub(crate) const FINGERPRINT: &str = "tarski/v1";

    /// The log. Columns count characters where the source is found, as by [`text`](Self::text), and
    /// otherwise bytes.
    #[cfg_attr(not(feature = "command"), allow(dead_code, reason = "only the command writes it"))]
    pub(crate) fn sarif(&self, names: &Names, inputs: &[PathBuf]) -> impl serde::Serialize + use<> {
        let files = Files::new(self, names, inputs);
        let rules = self
            .counts
            .iter()
            .map(|it| json!({ "id": it.kind, "shortDescription": { "text": it.description } }));
        let driver = json!({ "name": "tarski", "version": env!("CARGO_PKG_VERSION"), "rules": rules.collect::<Value>() });
        let mut run = json!({ "tool": { "driver": driver }, "columnKind": "unicodeCodePoints", "properties": { "counts": self.counts } });
        run["results"] = self.findings.iter().map(|finding| result(finding, &files)).collect();
        let mut log = json!({ "$schema": SCHEMA, "version": "2.1.0" });
        log["runs"] = Value::Array(vec![run]);
        log
    }
}

fn result(finding: &Finding, files: &Files) -> Value {
    let cause =
        finding.cause.iter().map(|it| format!("It is unknown because {}: {}", it.text, it.remedy));
    let label = Some(format!(": {}", finding.label)).filter(|_| !finding.label.is_empty());
    let sentences: Vec<_> =
        [finding.message.clone() + &label.unwrap_or_default()].into_iter().chain(cause).collect();
    let step = |place: &Option<Place>, function: &str, text: &str| {
        let mut location = location(place.as_ref(), function, files);
        location["message"] = message(text);
        json!({ "location": location })
    };
    let (calls, causes): (Vec<_>, Vec<_>) = finding.notes.iter().partition(|note| note.is_call);
    let before = causes
        .into_iter()
        .chain(calls.into_iter().rev())
        .map(|it| step(&it.place, &it.function, &it.text));
    let steps: Value =
        before.chain([step(&finding.place, &finding.function, &finding.message)]).collect();
    json!({
        "ruleId": finding.kind,
        "level": if finding.verdict == Verdict::Fails { "error" } else { "warning" },
        "message": message(&sentences.join(". ")),
        "locations": [location(finding.place.as_ref(), &finding.function, files)],
        "partialFingerprints": { Findings::FINGERPRINT: finding.fingerprint },
        "codeFlows": [{ "threadFlows": [{ "locations": steps }] }],
        "properties": { "hasEvidence": finding.has_evidence, "obligations": finding.obligations },
    })
}

/// Square brackets would start a link.
fn message(text: &str) -> Value {
    json!({ "text": text.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]") })
}

fn location(place: Option<&Place>, function: &str, files: &Files) -> Value {
    let mut location =
        json!({ "logicalLocations": [{ "fullyQualifiedName": function, "kind": "function" }] });
    if let Some(place) = place {
        let mut region = json!({ "startLine": place.line });
        if let Some(column) = place.column {
            region["startColumn"] =
                files.characters_before(place).map_or(column as usize, |it| it + 1).into();
        }
        location["physicalLocation"] =
            json!({ "artifactLocation": { "uri": uri(&place.file) }, "region": region });
    }
    location
}

/// A relative path stays so, since that is how a code host finds the file.
fn uri(path: &str) -> String {
    let escape = |byte: u8| match byte {
        b'/' | b'-' | b'.' | b'_' | b'~' => char::from(byte).into(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    let scheme = if Path::new(path).has_root() { "file://" } else { "" };
    scheme.to_owned() + &path.bytes().map(escape).collect::<String>()
}
