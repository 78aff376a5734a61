//! Mends the file that lld writes for `--dependency-file`, by which make and Ninja know when to link again.

use std::path::Path;

use crate::command::failure::Result;
use crate::command::process;

const SEPARATOR: &str = " \\\n ";

/// Names the `originals` in place of the files in the scratch `folder`.
pub fn mend<'a>(path: &Path, folder: &Path, originals: impl Iterator<Item = &'a Path>) -> Result {
    let written = String::from_utf8_lossy(&process::read(path)?).into_owned();
    let folder = folder.file_name().unwrap_or_default().to_string_lossy();
    process::write(path, mended(&written, &folder, originals).as_bytes())
}

/// The file has one rule for the output, and then an empty one for each input.
fn mended<'a>(written: &str, folder: &str, originals: impl Iterator<Item = &'a Path>) -> String {
    let mut rule = written.split("\n\n").next().unwrap_or_default().trim_end().split(SEPARATOR);
    let target = rule.next().unwrap_or_default();
    let escape =
        |it: &Path| it.to_string_lossy().replace(' ', "\\ ").replace('#', "\\#").replace('$', "$$");
    let kept = rule.filter(|input| !input.contains(folder)).map(str::to_owned);
    let inputs: Vec<_> = kept.chain(originals.map(escape)).collect();
    format!("{target}{SEPARATOR}{}\n\n{}:\n", inputs.join(SEPARATOR), inputs.join(":\n\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_true_inputs_take_the_place_of_their_stand_ins() {
        let written =
            "app: \\\n /t/tarski-x/program.bc \\\n crt.o\n\n/t/tarski-x/program.bc:\n\ncrt.o:\n";
        let mended = mended(written, "tarski-x", [Path::new("my main.o")].into_iter());
        assert_eq!(mended, "app: \\\n crt.o \\\n my\\ main.o\n\ncrt.o:\n\nmy\\ main.o:\n");
    }
}
