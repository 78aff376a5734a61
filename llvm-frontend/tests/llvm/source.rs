//! Names, lines and listings.

use tarski_ir::{InstId, Position, SourceFile};

use crate::{CONSTRUCTS, DEBUG, lowered, parse};

#[test]
fn values_have_their_names_and_lines() {
    let (module, _, f) = lowered(DEBUG);
    let map = module.source_map();
    let function = map.function(f).unwrap();
    let values = function.parameters.iter().chain(&function.instructions[..3]);
    let values = values.map(|it| {
        let name = it.name.as_ref().map(ToString::to_string).unwrap_or_default();
        let lines = [it.line, it.inlined_at].map(|line| line.map_or(0, |line| line.line));
        format!("{name} {} {lines:?}", it.variable.as_deref().unwrap_or("-"))
    });
    let expected =
        ["0 count [10, 0]", "callee - [10, 0]", "2 rest [3, 11]", "3 rest [0, 0]", " - [11, 0]"];
    assert_eq!(values.collect::<Vec<_>>(), expected);
    assert_eq!(
        function.blocks.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["1", "4", "done"]
    );
    let line = map.line(Position::floating(f, InstId::new(0).into())).unwrap();
    assert_eq!((map.file(line).path(), line.line), ("/src/demo.c".into(), 3));
}

#[test]
fn instructions_have_their_columns_and_files_their_checksums() {
    let (module, _, f) = lowered(DEBUG);
    let map = module.source_map();
    let instructions = map.function(f).unwrap().instructions[..3].iter();
    let columns: Vec<_> = instructions.map(|it| (it.column, it.inlined_at_column)).collect();
    assert_eq!(columns, [(Some(12), Some(5)), (None, None), (Some(5), None)]);
    assert_eq!(map.files, [SourceFile::new("demo.c", "/src")]);
    assert_eq!(map.files[0].checksums, ["0123456789abcdef0123456789abcdef"]);
}

#[test]
fn the_listing_has_a_line_for_each_instruction() {
    for text in [CONSTRUCTS, DEBUG] {
        let mut module = parse(text);
        let (program, listing, map) = (module.lower(), module.listing(), module.source_map());
        for function in program.functions() {
            let lines = &listing[function.index()];
            assert_eq!(
                lines.len(),
                program.function(function).body().map_or(0, |it| it.insts().len())
            );
            for (line, source) in lines.iter().zip(&map.function(function).unwrap().instructions) {
                let name = line.strip_prefix('%').and_then(|rest| rest.split(' ').next());
                assert_eq!(name, source.name.as_ref().map(ToString::to_string).as_deref());
            }
        }
    }
    assert!(
        parse(DEBUG).listing()[0][2].starts_with("switch i32 %2, label %4 [ i32 0, label %done ]")
    );
}
