//! A comparison as text and as CSV.

use std::fmt;

use serde::Serialize;

use super::{Comparison, Difference, ProofCounts, Run, ValueCounts, Verdict};
use crate::printable;

const VERDICTS: [&str; 5] = ["first", "second", "equal", "incomparable", "unknown"];
const PROVERS: [&str; 4] = ["first", "second", "both", "neither"];
const COSTS: [&str; 3] = ["milliseconds", "updates", "stopped"];

impl Comparison {
    fn values(&self) -> [(&str, [usize; 5]); 4] {
        let row = |it: ValueCounts| [it.first, it.second, it.equal, it.incomparable, it.unknown];
        let [integers, floats, pointers] = [self.integers, self.floats, self.pointers].map(row);
        let all = std::array::from_fn(|at| integers[at] + floats[at] + pointers[at]);
        [("integers", integers), ("floats", floats), ("pointers", pointers), ("all values", all)]
    }

    fn proofs(&self) -> [(&str, [usize; 4]); 3] {
        let row = |it: ProofCounts| [it.first, it.second, it.both, it.neither];
        [
            ("decided branches", row(self.decided_branches)),
            ("dead edges", row(self.dead_edges)),
            ("dead instructions", row(self.dead_instructions)),
        ]
    }

    fn costs(&self) -> [(&str, [String; 3]); 2] {
        let row = |it: &Run| {
            [format!("{:.1}", it.milliseconds), it.updates.to_string(), it.stopped.to_string()]
        };
        [("first", row(&self.first)), ("second", row(&self.second))]
    }

    /// The counts and costs as a header and one row, so that the rows of many programs make a table.
    #[cfg_attr(not(feature = "command"), allow(dead_code, reason = "only the command writes it"))]
    pub(crate) fn to_csv(&self) -> String {
        let mut cells = vec![
            ("first".to_owned(), self.first.name.clone()),
            ("second".to_owned(), self.second.name.clone()),
        ];
        cells.extend(flattened(VERDICTS, self.values()));
        cells.extend(flattened(PROVERS, self.proofs()));
        cells.extend(flattened(COSTS, self.costs()));
        let (header, row): (Vec<_>, Vec<_>) = cells.into_iter().unzip();
        csv([header, row])
    }

    /// The [differences](Self::differences) as a header and a row for each.
    #[cfg_attr(not(feature = "command"), allow(dead_code, reason = "only the command writes it"))]
    pub(crate) fn differences_to_csv(&self) -> String {
        let header =
            ["position", "function", "variable", "location", "kind", "verdict", "first", "second"];
        let row = |it: &Difference| {
            vec![
                it.position.clone(),
                it.function.clone(),
                it.variable.clone().unwrap_or_default(),
                it.location.as_ref().map(ToString::to_string).unwrap_or_default(),
                it.kind.into(),
                it.verdict.to_string(),
                it.first.clone(),
                it.second.clone(),
            ]
        };
        csv([header.map(String::from).into()].into_iter().chain(self.differences.iter().map(row)))
    }
}

/// The cells of a table, each named `row.column`.
fn flattened<'a, T: ToString, const N: usize>(
    columns: [&str; N],
    rows: impl IntoIterator<Item = (&'a str, [T; N])>,
) -> impl Iterator<Item = (String, String)> {
    rows.into_iter().flat_map(move |(row, cells)| {
        let name = move |column| format!("{}.{column}", row.replace(' ', "_"));
        columns.map(name).into_iter().zip(cells.map(|cell| cell.to_string()))
    })
}

/// A name from the program may act on neither a terminal nor a spreadsheet.
fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let as_text = |cell: &String| {
        let is_number = cell.parse::<f64>().is_ok();
        let is_formula = !is_number && cell.starts_with(['=', '+', '-', '@']);
        format!("{}{}", if is_formula { "'" } else { "" }, printable(cell))
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(as_text)).expect("the rows are equally long");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any write")).expect("cells are text")
}

fn table<'a, T: fmt::Display, const N: usize>(
    f: &mut fmt::Formatter<'_>,
    title: &str,
    columns: [&str; N],
    rows: impl IntoIterator<Item = (&'a str, [T; N])>,
) -> fmt::Result {
    let rows = rows.into_iter().map(|(name, cells)| (name, cells.map(|cell| cell.to_string())));
    writeln!(f)?;
    for (name, cells) in [(title, columns.map(String::from))].into_iter().chain(rows) {
        write!(f, "{name:17}")?;
        for (cell, column) in cells.iter().zip(columns) {
            write!(f, "  {cell:>width$}", width = column.len().max(9))?;
        }
        writeln!(f)?;
    }
    Ok(())
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for it in &self.differences {
            let member = it.position.rsplit(':').next().unwrap_or_default();
            let name = it.variable.as_deref().unwrap_or(member);
            let name = if it.kind == "branch" { "a branch" } else { name };
            let location = it.location.as_ref().map(|it| format!("  {it}")).unwrap_or_default();
            let verdict = match it.verdict {
                Verdict::First | Verdict::Second => format!("the {} is more precise", it.verdict),
                verdict => verdict.to_string(),
            };
            writeln!(f, "{}", printable(&format!("{}  {name}{location}  {verdict}", it.function)))?;
            writeln!(f, "  first:  {}", printable(&it.first))?;
            writeln!(f, "  second: {}\n", printable(&it.second))?;
        }
        writeln!(f, "first:  {}", printable(&self.first.name))?;
        writeln!(f, "second: {}", printable(&self.second.name))?;
        table(f, "more precise", VERDICTS, self.values())?;
        table(f, "proved by", PROVERS, self.proofs())?;
        table(f, "cost", COSTS, self.costs())
    }
}
