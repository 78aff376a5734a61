//! Finds what there is to look at in a build: each program, and each library that nothing else in it uses.

use std::path::Path;

use cargo_metadata::{Artifact, Message, Metadata, TargetKind};

use super::units::{Unit, Units};
use crate::command::failure::{Failure, Result};

pub struct Root<'a> {
    /// Such as `bin app`.
    pub label: String,
    /// A name for its files, which no other root has.
    pub name: String,
    /// All that is linked into it, itself first.
    pub units: Vec<&'a Unit>,
}

/// Reads the `messages` of a build in `folder`.
pub fn find<'a>(
    messages: &[u8],
    units: &'a Units,
    workspace: &Metadata,
    folder: &Path,
) -> Result<Vec<Root<'a>>> {
    let mut made = Vec::new();
    for message in Message::parse_stream(messages).flatten() {
        let Message::CompilerArtifact(artifact) = message else { continue };
        match artifact.filenames.iter().find_map(|file| units.maker_of(file.as_ref())) {
            Some(unit) => made.push((artifact, unit)),
            None if workspace.workspace_members.contains(&artifact.package_id) => {
                let cause = format!("`{}` was compiled without its bitcode", artifact.target.name);
                return Err(Failure::new(
                    cause,
                    format!("delete {}, and try again", folder.display()),
                ));
            }
            None => {}
        }
    }
    let mut roots = Vec::new();
    for (artifact, unit) in &made {
        let is_used = made.iter().any(|(_, other)| unit.is_used_by(other));
        if unit.package.is_some() && !is_used && !runs_during_build(artifact) {
            let (label, name) = describe(workspace, artifact);
            roots.push(Root { label, name, units: units.linked_into(unit) });
        }
    }
    roots.sort_by(|left, right| left.name.cmp(&right.name));
    Ok(roots)
}

fn runs_during_build(artifact: &Artifact) -> bool {
    let kinds = [TargetKind::CustomBuild, TargetKind::ProcMacro];
    !artifact.profile.test && kinds.into_iter().any(|kind| artifact.target.is_kind(kind))
}

/// A label and a name. The package is left out where its name is the target's.
fn describe(workspace: &Metadata, artifact: &Artifact) -> (String, String) {
    let (target, packages) = (&artifact.target, &workspace.packages);
    let kind = target.kind.first().map(ToString::to_string).unwrap_or_default();
    let kind =
        if artifact.profile.test && !target.is_test() { format!("tests of {kind}") } else { kind };
    let package =
        packages.iter().find(|it| it.id == artifact.package_id).map(|it| it.name.as_str());
    let package = package.filter(|it| it.replace('-', "_") != target.name.replace('-', "_"));
    let label = format!(
        "{kind} {}{}",
        target.name,
        package.map(|it| format!(" in {it}")).unwrap_or_default()
    );
    let parts = [package, Some(&*target.name), Some(&*kind).filter(|&it| it != "bin")];
    (label, parts.into_iter().flatten().collect::<Vec<_>>().join(".").replace(' ', "-"))
}
