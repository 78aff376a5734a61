//! Reads the command by which Cargo compiles a crate.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

pub struct Invocation {
    /// Each option with its value, as in `("-C", "lto=fat")`. A flag has an empty one.
    options: Vec<(String, String)>,
}

impl Invocation {
    pub fn new(words: &[OsString]) -> Self {
        // Cargo moves a long command to a file, with a word on each line.
        let expand = |word: &OsString| {
            let word = word.to_string_lossy().into_owned();
            let text = word.strip_prefix('@').and_then(|path| fs::read_to_string(path).ok());
            text.map_or(vec![word], |text| text.lines().map(Into::into).collect())
        };
        let (mut options, mut words) = (Vec::new(), words.iter().flat_map(expand).peekable());
        while let Some(word) = words.next() {
            let (name, value) = match (word.strip_prefix("-C"), word.split_once('=')) {
                (Some(value), _) if !value.is_empty() => ("-C", value.to_owned()),
                (_, Some((name, value))) => (name, value.to_owned()),
                _ if word.starts_with('-') => {
                    (&*word, words.next_if(|it| !it.starts_with('-')).unwrap_or_default())
                }
                _ => continue,
            };
            options.push((name.replace("--codegen", "-C"), value));
        }
        Self { options }
    }

    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        self.options.iter().filter(move |it| it.0 == name).map(|it| &*it.1)
    }

    pub fn has(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    /// The last value of `-C name=`.
    pub fn codegen(&self, name: &str) -> Option<&str> {
        self.values("-C").filter_map(|it| it.strip_prefix(name)?.strip_prefix('=')).last()
    }

    pub fn makes(&self, crate_type: &str) -> bool {
        self.values("--crate-type").any(|it| it == crate_type)
    }

    /// Whether it has a `main`. A test without a harness has no type.
    pub fn is_program(&self) -> bool {
        self.makes("bin") || self.has("--test") || !self.has("--crate-type")
    }

    /// The folder and the name of its outputs, such as `deps` and `app-0123abcd`. A mere question has none.
    pub fn stem(&self) -> Option<(PathBuf, String)> {
        let name = self.values("--crate-name").last()?.to_owned();
        Some((
            self.values("--out-dir").last()?.into(),
            name + self.codegen("extra-filename").unwrap_or_default(),
        ))
    }

    /// The names of the outputs of the crates that it uses.
    pub fn dependencies(&self) -> impl Iterator<Item = String> {
        self.values("--extern").filter_map(|it| {
            let path = PathBuf::from(it.split_once('=')?.1);
            Some(path.file_stem()?.to_str()?.strip_prefix("lib")?.to_owned())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_are_found_in_each_spelling() {
        let line = "rustc --crate-name app src/main.rs --crate-type bin -C lto=fat -C linker=a -Clinker=b=c \
                    -C extra-filename=-01 --out-dir /t/a=b --extern util=/t/a=b/libutil-02.rmeta --extern proc_macro";
        let rustc = Invocation::new(&line.split(' ').map(Into::into).collect::<Vec<_>>());
        assert!(rustc.is_program());
        assert_eq!((rustc.codegen("lto"), rustc.codegen("linker")), (Some("fat"), Some("b=c")));
        assert_eq!(rustc.stem(), Some(("/t/a=b".into(), "app-01".into())));
        assert_eq!(rustc.dependencies().collect::<Vec<_>>(), ["util-02"]);
    }
}
