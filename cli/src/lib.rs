//! Abstract interpretation of LLVM modules: the library and the command.
