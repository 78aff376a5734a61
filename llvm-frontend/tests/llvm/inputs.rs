//! Kinds of input, good and bad, and writing files.

use std::fs;

use tarski_llvm::{Error, Module, write_file};

use crate::host::compile;
use crate::{CONSTRUCTS, DEBUG, parse, text_of};

fn bitcode(function: &str) -> Vec<u8> {
    parse(&format!("define void @{function}() {{\n ret void\n}}")).to_bitcode()
}

fn names(mut module: Module) -> Vec<String> {
    let program = module.lower();
    program
        .functions()
        .map(|it| String::from_utf8_lossy(&program.function(it).name).into())
        .collect()
}

/// An object file with these bytes in a section.
fn object(triple: &str, section: &str, bytes: &[u8]) -> Vec<u8> {
    let escaped: String = bytes.iter().map(|byte| format!("\\{byte:02x}")).collect();
    let text =
        format!("@x = constant [{} x i8] c\"{escaped}\", section \"{section}\"", bytes.len());
    let file = tempfile::NamedTempFile::new().unwrap();
    compile(&parse(&text), Some(triple), file.path());
    fs::read(file).unwrap()
}

fn native() -> Vec<u8> {
    object("x86_64-linux-gnu", ".rodata", b"data")
}

fn archive(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = b"!<arch>\n".to_vec();
    for (name, data) in members {
        let name = format!("{name}/");
        bytes
            .extend(format!("{name:16}{0:<12}{0:<6}{0:<6}{0:<8}{1:<10}`\n", 0, data.len()).bytes());
        bytes.extend(*data);
        bytes.resize(bytes.len().next_multiple_of(2), b'\n');
    }
    bytes
}

/// Bitcode whose producer is LLVM 99, and whose module has a version that no LLVM knows.
fn from_the_future() -> Vec<u8> {
    let (identification, module) = (13, 8);
    let mut bytes = b"BC\xC0\xDE".to_vec();
    for (id, record) in [(identification, &b"LLVM99.1.0"[..]), (module, &[9])] {
        // A width and a value: the record's abbreviation, code, length and operands, then the end.
        let operands = record.iter().flat_map(|&byte| [(6, byte & 31 | 32), (6, byte >> 5)]);
        let fields =
            [(4, 3), (6, 1), (6, record.len() as u8)].into_iter().chain(operands).chain([(4, 0)]);
        let bits: Vec<_> =
            fields.flat_map(|(width, value)| (0..width).map(move |at| value >> at & 1)).collect();
        let words = bits
            .chunks(32)
            .map(|bits| bits.iter().rfold(0, |word, &bit| word << 1 | u32::from(bit)));
        let header = [1 | id << 2 | 4 << 10, words.len() as u32];
        bytes.extend(header.into_iter().chain(words).flat_map(u32::to_le_bytes));
    }
    bytes
}

#[test]
fn text_and_bitcode_lose_nothing() {
    for text in [CONSTRUCTS, DEBUG] {
        let mut module = parse(text);
        let before = text_of(&module);
        module.lower();
        module.apply(&Default::default()).unwrap();
        assert_eq!(text_of(&module), before);
        let mut again = Module::parse("test.ll", &module.to_bitcode()).unwrap();
        assert_eq!(again.listing(), module.listing());
        assert_eq!(again.source_map(), module.source_map());
        assert_eq!(again.lower().constants().len(), module.lower().constants().len());
    }
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    let clean = format!("@s = constant [1 x i8] c\"\n\"\n{DEBUG}");
    let dirty = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    assert_eq!(text_of(&parse(&dirty)), text_of(&parse(&clean)));
}

#[test]
fn names_need_not_be_utf8() {
    let mut module = Module::parse("latin", b"declare void @\"caf\xe9\"()").unwrap();
    assert!(module.lower().function_named(b"caf\xe9").is_some());
    assert!(text_of(&module).contains("@\"caf\\E9\""));
}

#[test]
fn objects_of_each_format_give_their_bitcode() {
    let joined = [bitcode("a"), vec![0; 3], bitcode("b")].concat();
    for (triple, section) in [
        ("x86_64-linux-gnu", ".llvmbc"),
        ("x86_64-linux-gnu", ".llvm.lto"),
        ("x86_64-pc-windows-msvc", ".llvmbc"),
        ("arm64-apple-macosx", "__LLVM,__bitcode"),
    ] {
        let module = Module::parse("x.o", &object(triple, section, &joined)).unwrap();
        assert_eq!(names(module), ["a", "b"], "{triple}");
    }
    let wrapped = parse("target triple = \"arm64-apple-macosx\"\ndeclare void @c()").to_bitcode();
    assert_eq!(names(Module::parse("x.bc", &wrapped).unwrap()), ["c"]);
}

#[test]
fn inputs_and_members_are_linked() {
    let embedded = object("x86_64-linux-gnu", ".llvmbc", &bitcode("b"));
    let members =
        [("lib.rmeta", &native()), ("a.o", &bitcode("a")), ("b.o", &embedded), ("c.o", &native())];
    let library = archive(&members.map(|(name, bytes)| (name, &bytes[..])));
    let module = Module::parse_all(&[("d.bc", &bitcode("d")), ("x.rlib", &library)]).unwrap();
    assert_eq!(module.warnings(), ["x.rlib(c.o) has no LLVM bitcode in it, and was left out"]);
    assert_eq!(names(module), ["d", "a", "b"]);

    let error = Module::parse_all(&[("1", &bitcode("a")), ("2", &bitcode("a"))]).unwrap_err();
    assert!(error.to_string().contains("multiply defined"), "{error}");
}

#[test]
fn each_bad_input_has_a_cause_and_a_remedy() {
    let whole = bitcode("a");
    let deep = format!("@x = external global {}i8{}", "[1 x ".repeat(9999), "]".repeat(9999));
    let invalid = DEBUG.replace("and i32 %0", "and i32 %3");
    let cases: [(&[u8], &str); 14] = [
        (&from_the_future(), "x is bitcode from LLVM 99, which is newer"),
        (b"", "x is empty"),
        (b" \n", "x is empty"),
        (b"int main(void) { return 0; }", "x is source code"),
        (b"\x89PNG\0\0", "x is not LLVM IR"),
        (&native(), "x is an object file with no LLVM bitcode"),
        (&archive(&[("a.o", &native())]), "x is an archive with no LLVM bitcode"),
        (b"!<thin>\n", "x is a thin archive"),
        (&whole[..2], "x is cut off"),
        (&whole[..whole.len() / 2], "x is cut off"),
        (&archive(&[("a.o", &whole)])[..100], "x is cut off"),
        (b"define void @f() {\n oops", "invalid IR: x:2:2: expected instruction opcode"),
        (invalid.as_bytes(), "x is invalid IR: Instruction does not dominate all uses"),
        (deep.as_bytes(), "x is beyond the limit of 256 nested brackets"),
    ];
    for (bytes, start) in cases {
        let error = Module::parse("x", bytes).unwrap_err();
        assert!(error.to_string().starts_with(start), "{error}");
        assert!(error.help().is_some());
    }
    assert!(matches!(Module::parse_all(&[]), Err(Error::NoInput)));
    assert!(matches!(Module::read(&["no/such/file"]), Err(Error::Read { .. })));
}

#[test]
fn brackets_in_strings_and_comments_do_not_nest() {
    let open = "(".repeat(300);
    let module = parse(&format!("; {open}\n/* {open} */ declare void @\"{open}\"()"));
    assert_eq!(names(module), [open]);
}

#[test]
fn invalid_debug_information_is_dropped_with_a_warning() {
    let module = parse(&DEBUG.replace(", inlinedAt: !8", ""));
    assert!(module.warnings()[0].contains("dropped invalid debug information"));
    assert!(!text_of(&module).contains("!dbg"));
}

#[test]
fn preparing_lifts_slots_and_knows_the_c_library() {
    let mut module = parse(
        "target triple = \"x86_64-linux-gnu\"
         declare i64 @strlen(ptr)
         define i8 @f(i8 %x) noinline optnone {
           %slot = alloca i8
           store i8 %x, ptr %slot
           %y = load i8, ptr %slot
           ret i8 %y
         }",
    );
    assert!(module.is_unoptimized());
    module.prepare().unwrap();
    assert!(!module.is_unoptimized() && !parse("declare void @f()").is_unoptimized());
    assert_eq!(module.listing()[1], ["ret i8 %x"]);
    assert!(text_of(&module).contains("@strlen(ptr captures(none))"));
}

#[test]
fn preparing_does_not_say_that_closing_a_file_frees_nothing() {
    let is_nofree = |declaration| {
        let mut module = parse(&format!("target triple = \"x86_64-linux-gnu\"\n{declaration}"));
        module.prepare().unwrap();
        text_of(&module).contains("nofree")
    };
    assert!(is_nofree("declare i64 @strlen(ptr)") && !is_nofree("declare i32 @fclose(ptr)"));
}

#[test]
fn unoptimised_code_is_told_despite_helpers_and_in_a_debug_build() {
    let define =
        |name, attributes| format!("define void @{name}() {attributes} {{\n ret void\n}}\n");
    let own = define("own", "noinline optnone");
    for (name, attributes, expected) in [
        ("__clang_call_terminate", "noinline", true),
        ("forced", "alwaysinline", true),
        ("asan.module_ctor", "", true),
        ("optimised", "", false),
    ] {
        assert_eq!(parse(&(define(name, attributes) + &own)).is_unoptimized(), expected, "{name}");
    }
    for (producer, stored, expected) in [
        ("rustc version 1", "i8 1", true),
        ("rustc version 1", "ptr %slot", false),
        ("other", "i8 1", false),
    ] {
        let text = format!(
            "define void @f() {{\n %slot = alloca ptr\n store {stored}, ptr %slot\n ret void\n}}
             !llvm.ident = !{{!0}}\n!0 = !{{!\"{producer}\"}}"
        );
        assert_eq!(parse(&text).is_unoptimized(), expected, "{text}");
    }
}

#[test]
fn a_file_is_replaced_whole_and_nothing_is_left_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.bc");
    write_file(&path, b"old").unwrap();
    parse(DEBUG).write_bitcode(&path).unwrap();
    assert_eq!(names(Module::read(&[&path]).unwrap()), ["f"]);
    assert!(matches!(write_file(path.join("below"), b""), Err(Error::Write { .. })));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
