//! Turns the bytes of a file into a verified module.

mod container;
mod text;

use std::borrow::Cow;
use std::ffi::CString;

pub use container::is_bitcode;
pub(crate) use container::unpack;

use crate::Error;
use crate::error::excerpt;
use crate::llvm::version::{MAJOR, misc};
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

/// The bytes of one module.
pub(crate) struct Unit<'a> {
    pub(crate) name: String,
    /// Bitcode, or text with a zero byte added.
    bytes: Cow<'a, [u8]>,
    is_text: bool,
}

impl Unit<'_> {
    /// Parses and verifies the unit. The context owns the module, also when it is refused.
    pub(crate) fn load(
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
        match producer_version(message) {
            Some(version) if version > MAJOR => Error::NewerBitcode { name, version },
            _ => {
                let reason = message.split_once("error: ").map_or(message, |(_, reason)| reason);
                Error::Corrupt { name, reason: excerpt(reason) }
            }
        }
    }
}

/// The major version in a message that ends as in `(Producer: 'LLVM23.1.0' Reader: ...)`.
fn producer_version(message: &str) -> Option<u32> {
    message.rsplit_once("Producer: 'LLVM")?.1.split('.').next()?.trim().parse().ok()
}

/// Runs LLVM's verifier.
pub(crate) fn verify(api: &Api, module: RawModule) -> Result<(), String> {
    let mut message = None;
    // SAFETY: the function writes a message.
    let is_broken = unsafe { api.verify_module(module, misc::RETURN_STATUS, &mut message) };
    let message = message.map(|message| api.take_string(message)).unwrap_or_default();
    if is_broken { Err(excerpt(&message)) } else { Ok(()) }
}
