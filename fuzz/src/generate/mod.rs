//! Makes valid modules, as text, that are rich in what Tarski deduces.

mod attributes;
mod body;
mod calls;
mod control;
mod copies;
mod frees;
mod jumps;
mod kind;
mod memory;
mod numbers;
mod objects;
mod relations;
mod signature;
mod structures;
mod variadic;
mod vectors;

use std::collections::BTreeSet;

use self::attributes::restraints;
use self::body::{Body, Role};
use self::kind::{BYTE, Kind, RECORD_TYPE};
pub use self::kind::{CODE_OFFSET, LINK_OFFSET, RECORD_SIZE};
use self::signature::Signature;
use crate::choices::Choices;

/// How seldom a module has dozens of functions, and not two to four.
const LARGE_ODDS: usize = 128;

/// What the functions of a module share.
struct Symbols {
    /// The definitions. Each mostly calls later ones.
    defined: Vec<Signature>,
    declared: Vec<Signature>,
    /// Constants that are the addresses of globals and functions.
    addresses: Vec<(Kind, String)>,
    /// The addresses of global variables, with what each holds.
    variables: Vec<(Kind, String)>,
    /// Lines that the functions need, such as the declarations of intrinsics.
    needed: BTreeSet<String>,
    /// How seldom an operand is undef or poison.
    undef_odds: usize,
}

impl Symbols {
    /// A constant that is neither undef nor poison.
    fn constant(&self, choices: &mut Choices, kind: Kind) -> String {
        match kind {
            Kind::Int(width) => choices.integer(width).to_string(),
            Kind::Single | Kind::Double => format!("0x{:016X}", choices.float().to_bits()),
            Kind::Pair => format!(
                "{{ i32 {}, ptr {} }}",
                choices.integer(32),
                self.constant(choices, Kind::Link)
            ),
            Kind::Bytes => {
                let lanes = [(); 4].map(|()| format!("i8 {}", choices.integer(8)));
                format!("<{}>", lanes.join(", "))
            }
            Kind::Pointers => {
                let [link, code] = [Kind::Link, Kind::Code].map(|it| self.constant(choices, it));
                format!("<ptr {link}, ptr {code}>")
            }
            Kind::Link if choices.one_in(2) => "null".to_owned(),
            _ => {
                let fitting: Vec<_> =
                    self.addresses.iter().filter(|it| it.0.serves_as(kind)).collect();
                choices.pick_any(&fitting).map_or_else(|| "null".to_owned(), |it| it.1.clone())
            }
        }
    }

    fn add_globals(&mut self, choices: &mut Choices) -> String {
        let mut text = String::new();
        for index in 0..2 + choices.below(3) {
            let is_record = index == 0 || choices.one_in(5);
            let kind = choices.pick(&[
                BYTE,
                BYTE,
                Kind::Int(32),
                Kind::Int(32),
                Kind::Link,
                Kind::Code,
                Kind::Double,
            ]);
            let (prefix, linkage) = match choices.below(12) {
                _ if !is_record && kind.is_pointer() => ("g", "internal "),
                0 => ("export.g", ""),
                1 => ("g", choices.pick(&["", "weak ", "linkonce_odr "])),
                _ => ("g", "internal "),
            };
            let name = format!("@{prefix}{index}");
            if is_record {
                self.addresses.push((Kind::Record, name.clone()));
                let fields = [Kind::Int(64), Kind::Link, Kind::Code]
                    .map(|it| format!("{it} {}", self.constant(choices, it)));
                let contents = if choices.one_in(3) {
                    "zeroinitializer".to_owned()
                } else {
                    format!("{{ {} }}", fields.join(", "))
                };
                text += &format!("{name} = {linkage}global {RECORD_TYPE} {contents}, align 8\n");
                if choices.one_in(4) {
                    self.addresses
                        .push((Kind::Cell, format!("getelementptr (i8, ptr {name}, i64 4)")));
                }
            } else {
                let contents = if choices.one_in(16) {
                    "undef".to_owned()
                } else {
                    self.constant(choices, kind)
                };
                text += &format!("{name} = {linkage}global {kind} {contents}, align 8\n");
                if kind == Kind::Int(32) && choices.one_in(2) {
                    self.addresses.push((Kind::Cell, name.clone()));
                }
                self.variables.push((kind, name));
            }
        }
        text
    }
}

/// The text of a module, and how many runs it takes to come to most of its functions.
pub fn generate(choices: &mut Choices) -> (String, u64) {
    let mut symbols = Symbols {
        defined: Vec::new(),
        declared: Vec::new(),
        addresses: Vec::new(),
        variables: Vec::new(),
        needed: BTreeSet::new(),
        undef_odds: choices.pick(&[60, 60, 24, 4]),
    };
    let mut linkages = Vec::new();
    let is_large = choices.one_in(LARGE_ODDS);
    let count = if is_large { 24 + choices.below(32) } else { choices.pick(&[2, 2, 2, 3, 3, 4]) };
    for index in 0..count {
        let (prefix, linkage) = match choices.below(12) {
            _ if index == 0 => ("export", ""),
            0 => ("export", ""),
            2 | 3 if is_large => ("export", ""),
            1 => ("f", choices.pick(&["", "weak ", "linkonce_odr "])),
            _ => ("f", "internal "),
        };
        let name = format!("@{prefix}{index}");
        let is_open = linkage != "internal ";
        let mut signature = match (symbols.defined.last(), choices.below(12)) {
            (Some(_), 0..=2) => Signature::handler(name),
            // The function before it can hand on its own arguments, also by `musttail`.
            (Some(last), 3..=5) if !is_open => Signature { name, ..last.clone() },
            _ => Signature::random(choices, name, is_open),
        };
        signature.is_final = matches!(linkage, "" | "internal ");
        if !is_open
            && choices.one_in(40)
            && !symbols.needed.iter().any(|it| it.starts_with("@llvm.used"))
        {
            let list = format!("[1 x ptr] [ptr {}]", signature.name);
            symbols.needed.insert(format!(
                r#"@llvm.used = appending global {list}, section "llvm.metadata""#
            ));
        }
        symbols.defined.push(signature);
        linkages.push(linkage);
    }
    for index in 0..2 {
        let name = format!("@outside{index}");
        symbols.declared.push(if choices.one_in(5) {
            Signature::handler(name)
        } else {
            Signature::random(choices, name, false)
        });
    }
    let handlers = symbols.defined.iter().chain(&symbols.declared).filter(|it| it.is_handler());
    symbols.addresses = handlers.map(|it| (Kind::Code, it.name.clone())).collect();

    let mut text = symbols.add_globals(choices);
    for (index, linkage) in linkages.into_iter().enumerate() {
        // Attributes are most often true of a function that calls little.
        let odds = choices.pick(&[
            1000,
            1000,
            80,
            if index + 1 == symbols.defined.len() { 10 } else { 30 },
        ]);
        let header = symbols.defined[index].header(choices, odds, linkage != "internal ");
        let restraints = restraints(choices);
        // In a large module each export starts a chain of its own, so that runs stay short.
        let calls_next = symbols
            .defined
            .get(index + 1)
            .is_some_and(|next| !(is_large && next.name.starts_with("@export")));
        let role = Role { index, calls_next, is_restrained: !restraints.is_empty() };
        let body = Body::generate(choices, &mut symbols, role);
        let personality =
            if body.contains("landingpad") { "personality ptr @personality " } else { "" };
        text += &format!("define {linkage}{header}{restraints}{personality}{{\n{body}}}\n");
    }
    for signature in &symbols.declared {
        if text.contains(&signature.name)
            || symbols.needed.iter().any(|line| line.contains(&signature.name))
        {
            let odds = choices.pick(&[1000, 3, 2, 1]);
            let header = signature.header(choices, odds, false);
            let nocallback = if choices.one_in(odds) { "nocallback" } else { "" };
            text += &format!("declare {header}{nocallback}\n");
        }
    }
    let text = symbols.needed.iter().fold(text, |text, line| text + line + "\n");
    (text, 3 + count as u64 / 8)
}
