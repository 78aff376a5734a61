//! A host with its own use of libLLVM.

use std::ffi::{CString, c_char, c_void};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::ptr::null_mut;
use std::sync::Once;
use std::{env, fs};

use tarski_ir::{Claim, Edit, Edits, FunctionEdits, InstId, Position, Site};
use tarski_llvm::{Error, Library, Module};

use crate::{lowered, random, text_of};

type Handle = *mut c_void;

fn library_path() -> PathBuf {
    env::var_os("TARSKI_LIBLLVM").map(PathBuf::from).unwrap_or_else(|| {
        let files = fs::read_dir(Path::new(env!("TARSKI_BUILD_SYSROOT")).join("lib")).unwrap();
        let files = files.map(|entry| entry.unwrap().path());
        files.filter(|path| path.to_string_lossy().contains("libLLVM")).max().unwrap()
    })
}

/// Compiles a module to an object file, for `triple` or else for this machine.
pub fn compile(module: &Module, triple: Option<&str>, output: &Path) {
    // SAFETY: the signatures are those of LLVM's headers.
    unsafe {
        let library = ManuallyDrop::new(libloading::Library::new(library_path()).unwrap());
        macro_rules! call {
            ($name:expr $(, $argument:expr => $ty:ty)* ; $result:ty) => {
                library.get::<extern "C" fn($($ty),*) -> $result>($name.as_bytes()).unwrap()($($argument),*)
            };
        }
        static TARGETS: Once = Once::new();
        TARGETS.call_once(|| {
            for target in ["X86", "AArch64"] {
                for part in ["TargetInfo", "Target", "TargetMC", "AsmPrinter"] {
                    call!(format!("LLVMInitialize{target}{part}"); ());
                }
            }
        });
        type Text = *const c_char;
        let named = triple.map(|triple| CString::new(triple).unwrap());
        let triple =
            named.as_ref().map_or(call!("LLVMGetDefaultTargetTriple"; Text), |it| it.as_ptr());
        let (mut target, mut error): (Handle, Handle) = (null_mut(), null_mut());
        call!("LLVMGetTargetFromTriple", triple => Text, &mut target => *mut Handle, &mut error => *mut Handle; i32);
        let (none, position_independent, object_file) = (c"".as_ptr(), 2, 1);
        let machine = call!("LLVMCreateTargetMachine", target => Handle, triple => Text, none => Text,
            none => Text, 0 => u32, position_independent => u32, 0 => u32; Handle);
        let path = CString::new(output.to_str().unwrap()).unwrap();
        call!("LLVMSetTarget", module.as_raw().as_ptr() => Handle, triple => Text; ());
        call!("LLVMTargetMachineEmitToFile", machine => Handle, module.as_raw().as_ptr() => Handle,
            path.as_ptr() => Text, object_file => u32, &mut error => *mut Handle; i32);
        assert!(error.is_null());
    }
}

#[test]
fn a_borrowed_module_is_edited_in_place_and_left_to_its_owner() {
    let (owner, ..) = lowered("define void @f() {\n ret void\n}");
    // SAFETY: it is the library that made the module, which outlives the borrower.
    let mut borrowed =
        unsafe { Module::from_raw(Library::open(library_path()).unwrap(), owner.as_raw()) }
            .unwrap();
    let function = borrowed.lower().function_named("f").unwrap();
    let mut edits = Edits::default();
    let edit = Edit::SetAttribute(Position::function(function), Claim::NoUnwind);
    edits.functions.push(FunctionEdits { function, edits: vec![edit] });
    borrowed.apply(&edits).unwrap();
    assert!(matches!(borrowed.apply(&edits), Err(Error::NotLowered)));
    drop(borrowed);
    assert!(text_of(&owner).contains("{ nounwind }"));
}

#[test]
fn a_missing_library_is_an_error() {
    // SAFETY: there is no such file.
    let error = unsafe { Library::open("/no/such/libLLVM.so") }.unwrap_err();
    assert!(error.to_string().contains("/no/such/libLLVM.so"), "{error}");
    assert!(error.help().unwrap().contains("TARSKI_LIBLLVM"));
}

#[test]
fn values_map_to_positions_and_back() {
    let (module, program, f) =
        lowered("define i8 @f(i8 %x) {\n %y = call i8 @f(i8 %x)\n ret i8 %y\n}");
    let site = Site { caller: f, call: InstId::new(0) };
    let (function, parameter) = (Position::function(f), Position::argument(f, 0));
    let (result, ret) =
        (Position::CallSiteReturn(site), Position::floating(f, InstId::new(1).into()));
    let back = |position| module.position_of(module.value_at(position).unwrap()).unwrap();
    let found: Vec<_> = random::positions(&program, f).into_iter().map(back).collect();
    assert_eq!(found, [function, function, parameter, result, ret, result, result, parameter]);
    assert_eq!(module.value_at(Position::argument(f, 1)), None);
}
