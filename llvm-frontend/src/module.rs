//! An LLVM module: reading it, lowering it and writing it.

use std::cell::RefCell;
use std::ffi::{CStr, c_void};
use std::path::Path;
use std::ptr::NonNull;
use std::rc::Rc;
use std::{fmt, fs, slice};

use tarski_ir::Program;

use crate::error::excerpt;
use crate::freeing::{allow_freeing, may_free};
use crate::input::{check_size, latest_producer, unpack, verify, with_fitting_library};
use crate::llvm::version::misc;
use crate::llvm::{Api, Context, Diagnostic, Holder, Kinds, RawModule, Slot};
use crate::tables::Tables;
use crate::{Error, Library, lower, output};

pub(crate) const PREPARING: &str = "preparing";

/// A verified LLVM module.
///
/// One that was read here has an LLVM context of its own, so each thread can work on its own
/// modules, and dropping one frees all that it used.
pub struct Module {
    pub(crate) api: &'static Api,
    pub(crate) context: Context,
    pub(crate) raw: RawModule,
    /// What the ids of the last lowering stand for, until the module changes.
    pub(crate) tables: Option<Tables>,
    warnings: Vec<String>,
    /// Whether an input held several modules, as a split LTO unit does.
    was_split: bool,
    _owner: Option<Owner>,
}

// SAFETY: a context may move between threads with all that is in it, and nothing else refers to
// this one. For a host's module, `from_raw` asks the same of its caller.
unsafe impl Send for Module {}

impl fmt::Debug for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Module").finish_non_exhaustive()
    }
}

/// A context, which owns its modules, and what LLVM has reported in it.
struct Owner {
    context: Context,
    /// Shared with the context by address, which a `Box` would not allow. It is never cloned.
    reports: Rc<Reports>,
}

struct Reports {
    api: &'static Api,
    messages: RefCell<Vec<String>>,
}

impl Owner {
    fn new(api: &'static Api) -> Self {
        unsafe extern "C" fn report(diagnostic: Diagnostic, reports: *mut c_void) {
            // SAFETY: the pointer is the one given below.
            let Reports { api, messages } = unsafe { &*reports.cast() };
            if api.severity(diagnostic) <= misc::WARNING {
                messages.borrow_mut().push(excerpt(&api.take_string(api.describe(diagnostic))));
            }
        }
        let context = api.create_context();
        let reports = Rc::new(Reports { api, messages: RefCell::default() });
        // Without a handler, LLVM prints warnings and ends the process on an error.
        // SAFETY: the reports outlive the context.
        unsafe { api.set_diagnostic_handler(context, report, Rc::as_ptr(&reports) as *mut c_void) };
        Self { context, reports }
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.reports.api.dispose_context(self.context);
    }
}

impl Module {
    /// Reads files, and links them into one module.
    ///
    /// Each is textual IR, bitcode, an object file with bitcode in it, or an archive of those.
    pub fn read(paths: &[impl AsRef<Path>]) -> Result<Self, Error> {
        let read = |path: &Path| {
            let failed = |cause| Error::Read { path: path.to_owned(), cause };
            let name = path.display().to_string();
            check_size(&name, fs::metadata(path).map_err(failed)?.len())?;
            Ok((name, fs::read(path).map_err(failed)?))
        };
        let files = paths.iter().map(|path| read(path.as_ref())).collect::<Result<Vec<_>, _>>()?;
        Self::parse_all(&files.iter().map(|(name, bytes)| (&**name, &**bytes)).collect::<Vec<_>>())
    }

    /// Reads a file that is in memory. The name is for messages.
    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        Self::parse_all(&[(name, bytes)])
    }

    /// Reads named files that are in memory, and links them into one module.
    ///
    /// It takes the oldest libLLVM that is no older than any of them.
    pub fn parse_all(inputs: &[(&str, &[u8])]) -> Result<Self, Error> {
        with_fitting_library(latest_producer(inputs), |library| Self::parse_with(library, inputs))
    }

    /// Does as [`parse_all`](Self::parse_all), with a library of the caller's choice.
    ///
    /// The first parse sets the library's option `-disable-auto-upgrade-debug-info`.
    pub fn parse_with(Library(api): Library, inputs: &[(&str, &[u8])]) -> Result<Self, Error> {
        let owner = Owner::new(api);
        let mut warnings = Vec::new();
        let (mut whole, mut last_linked, mut was_split) = (None, None, false);
        let mut link = |whole: &mut Option<RawModule>, part, name: &str| {
            let whole = *whole.get_or_insert(part);
            if whole != part {
                if api.link(whole, part) {
                    let message = owner.reports.messages.take().pop().unwrap_or_default();
                    return Err(Error::Link { name: name.to_owned(), message });
                }
                last_linked = Some(name.to_owned());
            }
            Ok(())
        };
        for &(name, bytes) in inputs {
            for unit in unpack(name, bytes, &mut warnings)? {
                // A unit's modules are joined first: linking drops the inline functions that
                // nothing uses yet, and a vtable in the second module may be their only user.
                let mut joined = None;
                for module in unit.modules() {
                    was_split |= joined.is_some();
                    link(&mut joined, module.load(api, owner.context, &mut warnings)?, &unit.name)?;
                }
                link(&mut whole, joined.expect("a unit has a module"), &unit.name)?;
            }
        }
        let raw = whole.ok_or(Error::NoInput)?;
        if let Some(name) = last_linked {
            verify(api, raw).map_err(|message| Error::Link { name, message })?;
        }
        warnings.extend(owner.reports.messages.take());
        let context = owner.context;
        Ok(Self { api, context, raw, tables: None, warnings, was_split, _owner: Some(owner) })
    }

    /// Verifies and borrows a host's `LLVMModuleRef`. Edits change it in place, and dropping the
    /// result leaves it to the host.
    ///
    /// # Safety
    /// `module` is a fully loaded module that `library` made, and it outlives the result. Until
    /// then the host does not change it, and uses its context on no other thread.
    pub unsafe fn from_raw(Library(api): Library, module: NonNull<c_void>) -> Result<Self, Error> {
        let raw = RawModule(module);
        verify(api, raw)
            .map_err(|message| Error::Invalid { name: "the module".into(), message })?;
        let context = api.context_of(raw);
        Ok(Self {
            api,
            context,
            raw,
            tables: None,
            warnings: Vec::new(),
            was_split: false,
            _owner: None,
        })
    }

    /// The `LLVMModuleRef`, which stays its owner's.
    pub fn as_raw(&self) -> NonNull<c_void> {
        self.raw.0
    }

    /// What was left out or looked wrong while reading, such as an archive's member with no bitcode.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The module as a program to analyse. Its ids stand for this module's values until it changes.
    pub fn lower(&mut self) -> Program {
        let (program, tables) = lower::lower(self.api, self.raw, false);
        self.tables = Some(tables);
        program
    }

    /// As [`lower`](Self::lower), without the flags that no check judges, such as `inbounds` and
    /// `exact`, and with undef for poison. No fact then rests on them.
    pub fn lower_for_checking(&mut self) -> Program {
        let (program, tables) = lower::lower(self.api, self.raw, true);
        self.tables = Some(tables);
        program
    }

    /// Whether the module was compiled for a kind of link-time optimisation that needs its summary:
    /// whole-program vtables, control-flow integrity, split units or unified LTO.
    ///
    /// libLLVM's C API writes no summary. Linked with objects that have theirs, the written module
    /// is then refused, or has its virtual calls resolved wrongly.
    pub fn needs_lto_summary(&self) -> bool {
        const TYPE_CHECKS: [&[u8]; 3] =
            [b"llvm.type.test", b"llvm.public.type.test", b"llvm.type.checked.load"];
        let (api, raw) = (self.api, self.raw);
        let states = |flag| api.flag(raw, flag).is_some();
        let checks_types = |it| TYPE_CHECKS.iter().any(|start| api.name(it).starts_with(start));
        // Clang states this flag for any kind of LTO, and always sets it for the full kind.
        states("EnableSplitLTOUnit")
            && (self.was_split
                || api.has_flag(raw, "EnableSplitLTOUnit") && !states("ThinLTO")
                || api.has_flag(raw, "UnifiedLTO")
                || states("Virtual Function Elim")
                || states("CFI Canonical Jump Tables")
                || api.functions(raw).any(checks_types))
    }

    /// Lifts `optnone`, and runs LLVM's `sroa` and `inferattrs`, so that unoptimised code has
    /// values to deduce facts about. The module must be lowered anew.
    pub fn prepare(&mut self) -> Result<(), Error> {
        let freeing = may_free(self);
        self.lift_and_run(c"function(sroa),inferattrs")?;
        allow_freeing(self, &freeing);
        self.verify_after(PREPARING)
    }

    /// Lifts `optnone`, and runs some of LLVM's passes.
    pub(crate) fn lift_and_run(&mut self, passes: &'static CStr) -> Result<(), Error> {
        let (api, optnone) = (self.api, Kinds::new(self.api).optnone);
        self.tables = None;
        for function in api.functions(self.raw) {
            api.remove_attribute(Holder::Function(function), Slot::FUNCTION, optnone);
        }
        let options = api.create_pass_options();
        let failure = api.run_passes(self.raw, passes, None, options);
        api.dispose_pass_options(options);
        if let Some(failure) = failure {
            let text = api.failure_message(failure);
            // SAFETY: it is a C string, which is freed once and after it is copied.
            let message = unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned();
            unsafe { api.dispose_failure_message(text) };
            return Err(Error::Broken { action: PREPARING, message });
        }
        Ok(())
    }

    pub(crate) fn verify_after(&self, action: &'static str) -> Result<(), Error> {
        verify(self.api, self.raw).map_err(|message| Error::Broken { action, message })
    }

    /// The module as bitcode.
    pub fn to_bitcode(&self) -> Vec<u8> {
        self.with_bitcode(<[u8]>::to_vec)
    }

    fn with_bitcode<T>(&self, read: impl FnOnce(&[u8]) -> T) -> T {
        let api = self.api;
        let buffer = api.write_bitcode(self.raw);
        // SAFETY: the buffer owns these bytes, and is freed after they are read.
        let result = read(unsafe {
            slice::from_raw_parts(api.buffer_start(buffer), api.buffer_size(buffer))
        });
        api.dispose_buffer(buffer);
        result
    }

    /// The module as textual IR.
    pub fn to_text(&self) -> Vec<u8> {
        self.api.take(self.api.print_module(self.raw))
    }

    /// Writes the module as bitcode. The file is replaced whole, or left as it was.
    ///
    /// It keeps its permissions, and a link to it is followed. A device or pipe is written in place.
    pub fn write_bitcode(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        self.with_bitcode(|bytes| output::write_file(path, bytes))
    }

    /// Writes the module as textual IR, as [`write_bitcode`](Self::write_bitcode) does.
    pub fn write_text(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        output::write_file(path, &self.to_text())
    }
}
