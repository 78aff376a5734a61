//! Makes a failing module smaller, by edits to its text. Those that make it invalid do not fail in
//! the same way, and so are not kept.

/// What stands in for a deleted value. The first suits every type.
const STAND_INS: [&str; 4] = ["zeroinitializer", "1", "%a0", "%a1"];

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || "%@_.".contains(character)
}

fn replace_word(line: &str, old: &str, new: &str) -> String {
    let piece = |piece: &str| match piece.strip_prefix(old) {
        Some(rest) if !rest.starts_with(is_in_word) => format!("{new}{rest}"),
        _ => piece.to_owned(),
    };
    line.split_inclusive(|character| !is_in_word(character)).map(piece).collect()
}

/// Smaller forms of a line: a branch with one target, or a line that lacks a word or an attribute.
fn shorter_lines(line: &str) -> Vec<String> {
    let mut shorter = Vec::new();
    if ["br i1", "switch"].iter().any(|start| line.trim_start().starts_with(start)) {
        let labels = line.split("label ").skip(1).filter_map(|rest| rest.split([',', ' ']).next());
        shorter.extend(labels.map(|label| format!("  br label {label}")));
    }
    if line.contains("br label") {
        shorter.push("  unreachable".to_owned());
    }
    let words: Vec<_> = line.split(' ').collect();
    for (start, count) in
        (0..words.len()).flat_map(|start| (1..=4).map(move |count| (start, count)))
    {
        let is_in_type = words[..start]
            .iter()
            .rev()
            .find(|word| word.contains(['{', '}']))
            .is_some_and(|word| word.ends_with('{'));
        if !words[start].is_empty()
            && !is_in_type
            && start + count <= words.len()
            && !matches!(words[start], "align" | "internal")
        {
            shorter.push([&words[..start], &words[start + count..]].concat().join(" "));
        }
    }
    shorter
}

/// Smaller forms of a module that differ from it at the line `at`.
fn candidates(lines: &[String], at: usize) -> Vec<Vec<String>> {
    let without = |count: usize| [&lines[..at], &lines[(at + count).min(lines.len())..]].concat();
    let to_end = lines[at..].iter().position(|line| line == "}");
    let counts = to_end.into_iter().flat_map(|count| [count + 1, count]).chain([8, 4, 3, 2, 1]);
    let mut smaller: Vec<_> = counts.filter(|&count| count > 0).map(without).collect();
    if let Some((name, _)) = lines[at].trim_start().split_once(" = ") {
        let operands = lines[at]
            .split(|it| !is_in_word(it))
            .filter(|&word| word.starts_with('%') && word != name);
        let end = at + to_end.unwrap_or(0);
        for new in STAND_INS.into_iter().chain(operands) {
            let mut rest = without(1);
            rest[at..end].iter_mut().for_each(|line| *line = replace_word(line, name, new));
            smaller.push(rest);
        }
    }
    smaller
}

/// A small part of `text` for which `still_fails` is true, as it must be for `text`.
pub fn shrink(text: &str, mut still_fails: impl FnMut(&str) -> bool) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let mut size = usize::MAX;
    while lines.concat().len() < std::mem::replace(&mut size, lines.concat().len()) {
        for at in (0..lines.len()).rev() {
            if at < lines.len()
                && let Some(smaller) =
                    candidates(&lines, at).into_iter().find(|it| still_fails(&it.join("\n")))
            {
                lines = smaller;
            }
        }
        for at in 0..lines.len() {
            let with = |lines: &[String], line: &String| {
                [&lines[..at], std::slice::from_ref(line), &lines[at + 1..]].concat().join("\n")
            };
            while let Some(line) =
                shorter_lines(&lines[at]).into_iter().find(|line| still_fails(&with(&lines, line)))
            {
                lines[at] = line;
            }
        }
    }
    lines.join("\n") + "\n"
}
