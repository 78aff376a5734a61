//! Turns the bytes of a file into a verified module.

mod bitstream;
mod choice;
mod container;
mod text;

use std::borrow::Cow;
use std::ffi::CString;

pub use bitstream::is_bitcode;
pub use choice::{latest_producer, with_fitting_library};
pub(crate) use container::unpack;

use crate::Error;
use crate::error::excerpt;
use crate::llvm::version::{NEWEST, misc};
use crate::llvm::{Api, Context, RawModule};

/// The most bytes that one input may have.
pub const MAX_SIZE: u64 = 2 << 30;

/// Refuses an input of more than [`MAX_SIZE`] bytes, so that it need not be read first.
pub fn check_size(name: &str, size: u64) -> Result<(), Error> {
    if size > MAX_SIZE {
        let limit = format!("{} GiB for one input", MAX_SIZE >> 30);
        return Err(Error::TooLarge { name: name.to_owned(), limit });
    }
    Ok(())
}

/// Why libLLVM may crash on a binary file: it holds bitcode from a later LLVM.
pub fn newer_bitcode(name: &str, bytes: &[u8]) -> Option<Error> {
    unpack(name, bytes, &mut Vec::new()).ok()?.into_iter().find_map(|unit| {
        Some(Error::NewerBitcode { version: unit.newer_than(NEWEST)?, name: unit.name })
    })
}

/// What a compiler wrote for one source file.
pub(crate) struct Unit<'a> {
    pub(crate) name: String,
    /// Bitcode, or text with a zero byte added.
    bytes: Cow<'a, [u8]>,
    is_text: bool,
}

impl Unit<'_> {
    /// A unit for each module. ThinLTO moves vtables and type information to a second one.
    pub(crate) fn modules(&self) -> Vec<Unit<'_>> {
        let modules =
            if self.is_text { vec![(*self.bytes).into()] } else { bitstream::modules(&self.bytes) };
        let unit = |bytes| Unit { name: self.name.clone(), bytes, is_text: self.is_text };
        modules.into_iter().map(unit).collect()
    }

    /// Parses and verifies a unit of one module, which the context owns also when it is refused.
    pub(crate) fn load(
        &self,
        api: &Api,
        context: Context,
        warnings: &mut Vec<String>,
    ) -> Result<RawModule, Error> {
        let name = self.name.clone();
        let loaded = self.parse_and_verify(api, context, warnings);
        match (loaded, self.is_text) {
            (Ok(module), true) => Ok(module),
            (Ok(module), false) => {
                warnings.extend(self.newer_than(api.major).map(|version| {
                    let cause = Error::NewerBitcode { name, version };
                    format!("{cause}; it could be read, but may have meant something else")
                }));
                Ok(module)
            }
            (Err(error), is_text) => Err(match (self.newer_than(api.major), error) {
                (Some(version), _) if !is_text => Error::NewerBitcode { name, version },
                (Some(version), Error::Syntax { message } | Error::Invalid { message, .. }) => {
                    Error::NewerText { name, version, message }
                }
                (_, error) => error,
            }),
        }
    }

    /// The version of LLVM that wrote the unit, if it says.
    fn producer(&self) -> Option<u32> {
        let version =
            if self.is_text { text::producer_version } else { bitstream::producer_version };
        version(&self.bytes)
    }

    fn newer_than(&self, major: u32) -> Option<u32> {
        self.producer().filter(|&version| version > major)
    }

    fn parse_and_verify(
        &self,
        api: &Api,
        context: Context,
        warnings: &mut Vec<String>,
    ) -> Result<RawModule, Error> {
        let module = self.parse(api, context)?;
        if let Err(message) = verify(api, module) {
            // LLVM's own tools also go on without debug information that is at fault.
            if !api.strip_debug_info(module) || verify(api, module).is_err() {
                return Err(Error::Invalid { name: self.name.clone(), message });
            }
            let reason = message.lines().next().unwrap_or_default();
            warnings.push(format!("{}: dropped invalid debug information: {reason}", self.name));
        }
        Ok(module)
    }

    fn parse(&self, api: &Api, context: Context) -> Result<RawModule, Error> {
        api.configured.call_once(|| {
            // Otherwise the parser verifies IR that has debug information, and aborts if it fails.
            let arguments = [c"tarski".as_ptr(), c"-disable-auto-upgrade-debug-info".as_ptr()];
            // SAFETY: there are two C strings.
            unsafe { api.parse_options(2, arguments.as_ptr(), c"") };
        });
        // The name is printed in a comment, which a line break would end.
        let name = CString::new(self.name.replace(char::is_control, "?")).unwrap_or_default();
        let length = self.bytes.len() - usize::from(self.is_text);
        let (mut module, mut message) = (None, None);
        // SAFETY: the bytes outlive the buffer, and text has the zero byte that the lexer needs.
        unsafe {
            let buffer = api.borrow_buffer(self.bytes.as_ptr(), length, name.as_ptr(), false);
            api.parse(context, buffer, &mut module, &mut message);
            api.dispose_buffer(buffer);
        }
        let message = message.map(|message| api.take_string(message)).unwrap_or_default();
        module.ok_or_else(|| self.explain(&message))
    }

    fn explain(&self, message: &str) -> Error {
        let name = self.name.clone();
        if self.is_text {
            return text::explain(name, &self.bytes, message);
        }
        let reason = message.split_once("error: ").map_or(message, |(_, reason)| reason);
        Error::Corrupt { name, reason: excerpt(reason) }
    }
}

/// Runs LLVM's verifier.
pub(crate) fn verify(api: &Api, module: RawModule) -> Result<(), String> {
    let mut message = None;
    // SAFETY: the function writes a message.
    let is_broken = unsafe { api.verify_module(module, misc::RETURN_STATUS, &mut message) };
    let message = message.map(|message| api.take_string(message)).unwrap_or_default();
    if is_broken { Err(excerpt(&message)) } else { Ok(()) }
}
