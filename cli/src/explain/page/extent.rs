//! Finds how far a piece of a source line reaches. Debug information gives only where it starts.

use super::data::Span;

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// Each place where a line has a word, other than as part of a longer one.
pub fn occurrences<'a>(line: &'a str, word: &'a str) -> impl Iterator<Item = Span> + 'a {
    let is_alone = move |at: usize| {
        !line[..at].ends_with(is_word) && !line[at + word.len()..].starts_with(is_word)
    };
    line.match_indices(word).filter(move |it| !word.is_empty() && is_alone(it.0)).map(
        move |(at, _)| {
            let start = line[..at].chars().count();
            [start, start + word.chars().count()]
        },
    )
}

/// The word, string or sign that starts at a column.
pub fn token(line: &[char], start: usize) -> Span {
    let run = |test: &dyn Fn(char) -> bool| line[start..].iter().take_while(|&&c| test(c)).count();
    let length = match line.get(start) {
        None => 0,
        Some(&c) if is_word(c) => run(&is_word),
        Some('"') => {
            let mut end = start + 1;
            while line.get(end).is_some_and(|&c| c != '"') {
                end += if line[end] == '\\' { 2 } else { 1 };
            }
            line.len().min(end + 1) - start
        }
        Some(_) => run(&|c| "+-*/%<>=!&|^:".contains(c)).max(1),
    };
    [start, start + length]
}

/// The expression or statement whose operations lie from the column `first` to `last`. It takes in
/// none of the columns in `others`.
pub fn expression(line: &[char], [first, last]: Span, others: &[usize]) -> Span {
    let is_free = |[start, end]: Span| !others.iter().any(|column| (start..end).contains(column));
    let (mut end, mut next) = (token(line, first)[1], first);
    while next < line.len() {
        let group = group(line, next);
        let text: String = line[group[0]..group[1]].iter().collect();
        let ends = [";", ",", ":", "?", "&&", "||", "//", "/*", ")", "]", "}", "else"];
        if next > last && (ends.contains(&&*text) || !is_free(group)) {
            break;
        }
        // Brackets with live code in them are entered, so that the walk can stop at that code.
        next = if is_free(group) { group[1] } else { token(line, next)[1] };
        if text != " " && text != "\t" {
            end = next;
        }
    }
    let operand = left_operand(line, first);
    [if is_free([operand, first]) { operand } else { first }, end]
}

/// A token, or a bracket with all that it encloses on this line.
fn group(line: &[char], start: usize) -> Span {
    let (mut depth, mut end) = (0, start);
    loop {
        match line[end] {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
        end = token(line, end)[1];
        if depth <= 0 || end == line.len() {
            return [start, end];
        }
    }
}

/// Clang places an operation at its sign, so a variable before that is a part of it.
fn left_operand(line: &[char], sign: usize) -> usize {
    if line.get(sign).is_none_or(|&c| is_word(c)) {
        return sign;
    }
    let before = line[..sign].iter().rev();
    let gap = before.clone().take_while(|c| c.is_whitespace()).count();
    let start = sign - gap - before.skip(gap).take_while(|&&c| is_word(c)).count();
    let word: String = line[start..sign - gap].iter().collect();
    if ["", "else", "return"].contains(&&*word) { sign } else { start }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Under the line, `x` marks the operations of the expression, and `o` the others.
    #[test]
    fn an_expression_ends_at_live_code_or_where_its_syntax_does() {
        for (line, marks, expected) in [
            ("a > 9 ? f(b, c) : 3;", "  o     x", "f(b, c)"),
            ("assert(slot < 8);", "x           o", "assert"),
            ("if (a) return -1; // b", "    o  x", "return -1"),
            ("if (a) n = n + 1;", "    o    x   x", "n = n + 1"),
            ("g(a && puts(\"a)\\\"\"), 1)", "o o    x", "puts(\"a)\\\"\")"),
            ("if a { f(b) } else { 1 }", "   o   x", "f(b)"),
            ("if (a) f(b,", "    o  x", "f(b,"),
        ] {
            let columns = |mark| marks.match_indices(mark).map(|it| it.0).collect::<Vec<_>>();
            let (own, line) = (columns('x'), line.chars().collect::<Vec<_>>());
            let [start, end] = expression(&line, [own[0], own[own.len() - 1]], &columns('o'));
            assert_eq!(line[start..end].iter().collect::<String>(), expected);
        }
    }

    #[test]
    fn a_word_is_found_by_its_characters_and_only_as_a_whole() {
        assert_eq!(occurrences("é(at, sat, at_) at", "at").collect::<Vec<_>>(), [[2, 4], [16, 18]]);
    }
}
