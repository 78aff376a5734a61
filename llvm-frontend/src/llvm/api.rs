//! The table of libLLVM's functions.

use std::ffi::{c_char, c_void};
use std::path::PathBuf;
use std::sync::Once;

use super::handle::*;
use crate::guard::Hooks;

macro_rules! functions {
    ($([$($unsafe:tt)?] $name:ident = $symbol:ident($($argument:ident: $ty:ty),*) -> $result:ty;)*) => {
        /// The functions of one loaded libLLVM.
        pub(crate) struct Api {
            pub(crate) major: u32,
            /// The name that it was loaded by.
            pub(crate) path: Option<PathBuf>,
            /// Sets the options of libLLVM's parser.
            pub(crate) configured: Once,
            pub(crate) allocation_hooks: Option<Hooks>,
            $($name: unsafe extern "C" fn($(<$ty as Argument>::C),*) -> <$result as Returned>::C,)*
        }

        #[allow(clippy::too_many_arguments, reason = "the signatures are LLVM's")]
        impl Api {
            /// Looks up every function.
            ///
            /// # Safety
            /// `library` is a libLLVM of the supported version `major`, and is never unloaded.
            pub(super) unsafe fn new(library: &libloading::Library, major: u32, path: Option<PathBuf>) -> Result<Self, libloading::Error> {
                Ok(Self {
                    major,
                    path,
                    configured: Once::new(),
                    // SAFETY: as the caller promises.
                    allocation_hooks: unsafe { Hooks::find(library) },
                    // SAFETY: the signatures are those of that version's headers.
                    $($name: *unsafe { library.get(concat!(stringify!($symbol), "\0").as_bytes()) }?,)*
                })
            }

            $(
                #[inline(always)]
                pub(crate) $($unsafe)? fn $name(&self, $($argument: $ty),*) -> $result {
                    // SAFETY: see the parent module.
                    <$result as Returned>::from_c(unsafe { (self.$name)($($argument.into_c()),*) })
                }
            )*
        }
    };
}

functions! {
    [] create_context = LLVMContextCreate() -> Context;
    [] dispose_context = LLVMContextDispose(a: Context) -> ();
    [] describe = LLVMGetDiagInfoDescription(a: Diagnostic) -> Message;
    [] severity = LLVMGetDiagInfoSeverity(a: Diagnostic) -> u32;
    [] dispose_message = LLVMDisposeMessage(a: Message) -> ();
    [] dispose_buffer = LLVMDisposeMemoryBuffer(a: Buffer) -> ();
    [] buffer_start = LLVMGetBufferStart(a: Buffer) -> *const u8;
    [] buffer_size = LLVMGetBufferSize(a: Buffer) -> usize;
    [] create_module = LLVMModuleCreateWithNameInContext(a: Name, b: Context) -> RawModule;
    [] dispose_module = LLVMDisposeModule(a: RawModule) -> ();
    [] context_of = LLVMGetModuleContext(a: RawModule) -> Context;
    [] link = LLVMLinkModules2(a: RawModule, b: RawModule) -> bool;
    [] strip_debug_info = LLVMStripModuleDebugInfo(a: RawModule) -> bool;
    [] write_bitcode = LLVMWriteBitcodeToMemoryBuffer(a: RawModule) -> Buffer;
    [] print_module = LLVMPrintModuleToString(a: RawModule) -> Message;
    [] print_value = LLVMPrintValueToString(a: Val) -> Message;
    [] triple = LLVMGetTarget(a: RawModule) -> *const c_char;
    [] layout_text = LLVMGetDataLayoutStr(a: RawModule) -> *const c_char;
    [] layout = LLVMGetModuleDataLayout(a: RawModule) -> Layout;
    [] byte_order = LLVMByteOrder(a: Layout) -> u32;
    [] pointer_sized_type = LLVMIntPtrTypeInContext(a: Context, b: Layout) -> Ty;
    [] store_size = LLVMStoreSizeOfType(a: Layout, b: Ty) -> u64;
    [] allocation_size = LLVMABISizeOfType(a: Layout, b: Ty) -> u64;
    [] field_offset = LLVMOffsetOfElement(a: Layout, b: Ty, c: u32) -> u64;
    [] create_pass_options = LLVMCreatePassBuilderOptions() -> PassOptions;
    [] dispose_pass_options = LLVMDisposePassBuilderOptions(a: PassOptions) -> ();
    [] run_passes = LLVMRunPasses(a: RawModule, b: Name, c: Option<TargetMachine>, d: PassOptions) -> Option<Failure>;
    [] failure_message = LLVMGetErrorMessage(a: Failure) -> *mut c_char;

    [] type_kind = LLVMGetTypeKind(a: Ty) -> u32;
    [] is_sized = LLVMTypeIsSized(a: Ty) -> bool;
    [] int_width = LLVMGetIntTypeWidth(a: Ty) -> u32;
    [] address_space = LLVMGetPointerAddressSpace(a: Ty) -> u32;
    [] element_type = LLVMGetElementType(a: Ty) -> Ty;
    [] array_length = LLVMGetArrayLength2(a: Ty) -> u64;
    [] field_count = LLVMCountStructElementTypes(a: Ty) -> u32;
    [] field_type = LLVMStructGetTypeAtIndex(a: Ty, b: u32) -> Ty;
    [] return_type = LLVMGetReturnType(a: Ty) -> Ty;
    [] is_variadic = LLVMIsFunctionVarArg(a: Ty) -> bool;
    [] void_type = LLVMVoidTypeInContext(a: Context) -> Ty;
    [] int_type = LLVMIntTypeInContext(a: Context, b: u32) -> Ty;
    [] pointer_type = LLVMPointerTypeInContext(a: Context, b: u32) -> Ty;
    [] array_type = LLVMArrayType2(a: Ty, b: u64) -> Ty;

    [] type_of = LLVMTypeOf(a: Val) -> Ty;
    [] own_value_kind = LLVMGetValueKind(a: Val) -> u32;
    [] is_constant = LLVMIsConstant(a: Val) -> bool;
    [] is_null = LLVMIsNull(a: Val) -> bool;
    [] is_block = LLVMValueIsBasicBlock(a: Val) -> bool;
    [] as_instruction = LLVMIsAInstruction(a: Val) -> Option<Val>;
    [] as_function = LLVMIsAFunction(a: Val) -> Option<Val>;
    [] as_symbol = LLVMIsAGlobalValue(a: Val) -> Option<Val>;
    [] as_int = LLVMIsAConstantInt(a: Val) -> Option<Val>;
    [] as_node = LLVMIsAMDNode(a: Val) -> Option<Val>;
    [] operand_count = LLVMGetNumOperands(a: Val) -> u32;
    [] operand = LLVMGetOperand(a: Val, b: u32) -> Val;
    [] set_operand = LLVMSetOperand(a: Val, b: u32, c: Val) -> ();
    [] first_use = LLVMGetFirstUse(a: Val) -> Option<RawUse>;
    [] next_use = LLVMGetNextUse(a: RawUse) -> Option<RawUse>;
    [] user = LLVMGetUser(a: RawUse) -> Val;
    [] replace_uses = LLVMReplaceAllUsesWith(a: Val, b: Val) -> ();

    [] zero = LLVMConstNull(a: Ty) -> Val;
    [] poison = LLVMGetPoison(a: Ty) -> Val;
    [] small_int = LLVMConstInt(a: Ty, b: u64, c: bool) -> Val;
    [] unsigned_value = LLVMConstIntGetZExtValue(a: Val) -> u64;
    [] signed_value = LLVMConstIntGetSExtValue(a: Val) -> i64;
    [] constant_bitcast = LLVMConstBitCast(a: Val, b: Ty) -> Val;
    [] constant_opcode = LLVMGetConstOpcode(a: Val) -> u32;
    [] element = LLVMGetAggregateElement(a: Val, b: u32) -> Option<Val>;
    [] addressed_function = LLVMGetBlockAddressFunction(a: Val) -> Val;
    [] addressed_block = LLVMGetBlockAddressBasicBlock(a: Val) -> Block;

    [] first_function = LLVMGetFirstFunction(a: RawModule) -> Option<Val>;
    [] next_function = LLVMGetNextFunction(a: Val) -> Option<Val>;
    [] first_variable = LLVMGetFirstGlobal(a: RawModule) -> Option<Val>;
    [] next_variable = LLVMGetNextGlobal(a: Val) -> Option<Val>;
    [] first_alias = LLVMGetFirstGlobalAlias(a: RawModule) -> Option<Val>;
    [] next_alias = LLVMGetNextGlobalAlias(a: Val) -> Option<Val>;
    [] first_ifunc = LLVMGetFirstGlobalIFunc(a: RawModule) -> Option<Val>;
    [] next_ifunc = LLVMGetNextGlobalIFunc(a: Val) -> Option<Val>;
    [] linkage = LLVMGetLinkage(a: Val) -> u32;
    [] set_linkage = LLVMSetLinkage(a: Val, b: u32) -> ();
    [] visibility = LLVMGetVisibility(a: Val) -> u32;
    [] is_declaration = LLVMIsDeclaration(a: Val) -> bool;
    [] section = LLVMGetSection(a: Val) -> *const c_char;
    [] comdat = LLVMGetComdat(a: Val) -> Option<Comdat>;
    [] set_comdat = LLVMSetComdat(a: Val, b: Option<Comdat>) -> ();
    [] unnamed_address = LLVMGetUnnamedAddress(a: Val) -> u32;
    [] storage_class = LLVMGetDLLStorageClass(a: Val) -> u32;
    [] value_type = LLVMGlobalGetValueType(a: Val) -> Ty;
    [] alignment = LLVMGetAlignment(a: Val) -> u32;
    [] set_alignment = LLVMSetAlignment(a: Val, b: u32) -> ();
    [] add_variable = LLVMAddGlobalInAddressSpace(a: RawModule, b: Ty, c: Name, d: u32) -> Val;
    [] initializer = LLVMGetInitializer(a: Val) -> Option<Val>;
    [] set_initializer = LLVMSetInitializer(a: Val, b: Val) -> ();
    [] is_thread_local = LLVMIsThreadLocal(a: Val) -> bool;
    [] is_read_only = LLVMIsGlobalConstant(a: Val) -> bool;
    [] set_read_only = LLVMSetGlobalConstant(a: Val, b: bool) -> ();
    [] is_externally_initialized = LLVMIsExternallyInitialized(a: Val) -> bool;

    [] add_function = LLVMAddFunction(a: RawModule, b: Name, c: Ty) -> Val;
    [] delete_function = LLVMDeleteFunction(a: Val) -> ();
    [] parameter_count = LLVMCountParams(a: Val) -> u32;
    [] parameter = LLVMGetParam(a: Val, b: u32) -> Val;
    [] parameter_owner = LLVMGetParamParent(a: Val) -> Val;
    [] function_convention = LLVMGetFunctionCallConv(a: Val) -> u32;
    [] has_personality = LLVMHasPersonalityFn(a: Val) -> bool;
    [] personality = LLVMGetPersonalityFn(a: Val) -> Val;
    [] has_prefix = LLVMHasPrefixData(a: Val) -> bool;
    [] prefix = LLVMGetPrefixData(a: Val) -> Val;
    [] has_prologue = LLVMHasPrologueData(a: Val) -> bool;
    [] prologue = LLVMGetPrologueData(a: Val) -> Val;

    [] first_block = LLVMGetFirstBasicBlock(a: Val) -> Option<Block>;
    [] next_block = LLVMGetNextBasicBlock(a: Block) -> Option<Block>;
    [] block_value = LLVMBasicBlockAsValue(a: Block) -> Val;
    [] block_owner = LLVMGetBasicBlockParent(a: Block) -> Val;
    [] append_block = LLVMAppendBasicBlockInContext(a: Context, b: Val, c: Name) -> Block;
    [] delete_block = LLVMDeleteBasicBlock(a: Block) -> ();
    [] terminator = LLVMGetBasicBlockTerminator(a: Block) -> Val;
    [] first_instruction = LLVMGetFirstInstruction(a: Block) -> Option<Val>;
    [] next_instruction = LLVMGetNextInstruction(a: Val) -> Option<Val>;
    [] previous_instruction = LLVMGetPreviousInstruction(a: Val) -> Option<Val>;
    [] block_of = LLVMGetInstructionParent(a: Val) -> Block;
    [] erase = LLVMInstructionEraseFromParent(a: Val) -> ();

    [] own_opcode = LLVMGetInstructionOpcode(a: Val) -> u32;
    [] has_nsw = LLVMGetNSW(a: Val) -> bool;
    [] has_nuw = LLVMGetNUW(a: Val) -> bool;
    [] is_exact = LLVMGetExact(a: Val) -> bool;
    [] is_disjoint = LLVMGetIsDisjoint(a: Val) -> bool;
    [] has_nneg = LLVMGetNNeg(a: Val) -> bool;
    [] has_samesign = LLVMGetICmpSameSign(a: Val) -> bool;
    [] takes_fast_math = LLVMCanValueUseFastMathFlags(a: Val) -> bool;
    [] fast_math = LLVMGetFastMathFlags(a: Val) -> u32;
    [] set_fast_math = LLVMSetFastMathFlags(a: Val, b: u32) -> ();
    [] int_predicate = LLVMGetICmpPredicate(a: Val) -> u32;
    [] float_predicate = LLVMGetFCmpPredicate(a: Val) -> u32;
    [] gep_flags = LLVMGEPGetNoWrapFlags(a: Val) -> u32;
    [] gep_source_type = LLVMGetGEPSourceElementType(a: Val) -> Ty;
    [] allocated_type = LLVMGetAllocatedType(a: Val) -> Ty;
    [] is_volatile = LLVMGetVolatile(a: Val) -> bool;
    [] ordering = LLVMGetOrdering(a: Val) -> u32;
    [] success_ordering = LLVMGetCmpXchgSuccessOrdering(a: Val) -> u32;
    [] failure_ordering = LLVMGetCmpXchgFailureOrdering(a: Val) -> u32;
    [] is_single_thread = LLVMIsAtomicSingleThread(a: Val) -> bool;
    [] index_count = LLVMGetNumIndices(a: Val) -> u32;
    [] indices = LLVMGetIndices(a: Val) -> *const u32;
    [] incoming_block = LLVMGetIncomingBlock(a: Val, b: u32) -> Block;
    [] successor_count = LLVMGetNumSuccessors(a: Val) -> u32;
    [] successor = LLVMGetSuccessor(a: Val, b: u32) -> Block;
    [] set_successor = LLVMSetSuccessor(a: Val, b: u32, c: Block) -> ();
    [] case_value = LLVMGetSwitchCaseValue(a: Val, b: u32) -> Val;
    [] add_case = LLVMAddCase(a: Val, b: Val, c: Block) -> ();

    [] argument_count = LLVMGetNumArgOperands(a: Val) -> u32;
    [] callee = LLVMGetCalledValue(a: Val) -> Val;
    [] called_type = LLVMGetCalledFunctionType(a: Val) -> Ty;
    [] call_convention = LLVMGetInstructionCallConv(a: Val) -> u32;
    [] set_call_convention = LLVMSetInstructionCallConv(a: Val, b: u32) -> ();
    [] tail_kind = LLVMGetTailCallKind(a: Val) -> u32;
    [] set_tail_kind = LLVMSetTailCallKind(a: Val, b: u32) -> ();
    [] bundle_count = LLVMGetNumOperandBundles(a: Val) -> u32;
    [] copy_bundle = LLVMGetOperandBundleAtIndex(a: Val, b: u32) -> RawBundle;
    [] bundle_size = LLVMGetNumOperandBundleArgs(a: RawBundle) -> u32;
    [] dispose_bundle = LLVMDisposeOperandBundle(a: RawBundle) -> ();

    [] create_attribute = LLVMCreateEnumAttribute(a: Context, b: u32, c: u64) -> Attribute;
    [] is_string_attribute = LLVMIsStringAttribute(a: Attribute) -> bool;
    [] attribute_kind = LLVMGetEnumAttributeKind(a: Attribute) -> u32;
    [] attribute_number = LLVMGetEnumAttributeValue(a: Attribute) -> u64;
    [] attribute_type = LLVMGetTypeAttributeValue(a: Attribute) -> Ty;
    [] function_attribute_count = LLVMGetAttributeCountAtIndex(a: Val, b: u32) -> u32;
    [] function_attribute = LLVMGetEnumAttributeAtIndex(a: Val, b: u32, c: u32) -> Option<Attribute>;
    [] add_function_attribute = LLVMAddAttributeAtIndex(a: Val, b: u32, c: Attribute) -> ();
    [] remove_function_attribute = LLVMRemoveEnumAttributeAtIndex(a: Val, b: u32, c: u32) -> ();
    [] call_attribute_count = LLVMGetCallSiteAttributeCount(a: Val, b: u32) -> u32;
    [] call_attribute = LLVMGetCallSiteEnumAttribute(a: Val, b: u32, c: u32) -> Option<Attribute>;
    [] add_call_attribute = LLVMAddCallSiteAttribute(a: Val, b: u32, c: Attribute) -> ();
    [] remove_call_attribute = LLVMRemoveCallSiteEnumAttribute(a: Val, b: u32, c: u32) -> ();

    [] has_metadata = LLVMHasMetadata(a: Val) -> bool;
    [] metadata = LLVMGetMetadata(a: Val, b: u32) -> Option<Val>;
    [] set_metadata = LLVMSetMetadata(a: Val, b: u32, c: Option<Val>) -> ();
    [] dispose_entries = LLVMDisposeValueMetadataEntries(a: MetadataEntries) -> ();
    [] entry_kind = LLVMValueMetadataEntriesGetKind(a: MetadataEntries, b: u32) -> u32;
    [] entry_node = LLVMValueMetadataEntriesGetMetadata(a: MetadataEntries, b: u32) -> Metadata;
    [] metadata_value = LLVMMetadataAsValue(a: Context, b: Metadata) -> Val;
    [] value_metadata = LLVMValueAsMetadata(a: Val) -> Metadata;
    [] node_size = LLVMGetMDNodeNumOperands(a: Val) -> u32;
    [] location = LLVMInstructionGetDebugLoc(a: Val) -> Option<Metadata>;
    [] set_location = LLVMInstructionSetDebugLoc(a: Val, b: Option<Metadata>) -> ();
    [] create_location = LLVMDIBuilderCreateDebugLocation(a: Context, b: u32, c: u32, d: Metadata, e: Option<Metadata>) -> Metadata;
    [] location_line = LLVMDILocationGetLine(a: Metadata) -> u32;
    [] location_column = LLVMDILocationGetColumn(a: Metadata) -> u32;
    [] location_scope = LLVMDILocationGetScope(a: Metadata) -> Metadata;
    [] inlined_at = LLVMDILocationGetInlinedAt(a: Metadata) -> Option<Metadata>;
    [] subprogram = LLVMGetSubprogram(a: Val) -> Option<Metadata>;
    [] subprogram_line = LLVMDISubprogramGetLine(a: Metadata) -> u32;
    [] node_kind = LLVMGetMetadataKind(a: Metadata) -> u32;
    [] node_tag = LLVMGetDINodeTag(a: Metadata) -> u16;
    [] variable_line = LLVMDIVariableGetLine(a: Metadata) -> u32;
    [] declared_bits = LLVMDITypeGetSizeInBits(a: Metadata) -> u64;
    [] member_bit_offset = LLVMDITypeGetOffsetInBits(a: Metadata) -> u64;
    [] member_flags = LLVMDITypeGetFlags(a: Metadata) -> u32;
    [] named_node_count = LLVMGetNamedMetadataNumOperands(a: RawModule, b: Name) -> u32;
    [] scope_file = LLVMDIScopeGetFile(a: Metadata) -> Option<Metadata>;
    [] first_record = LLVMGetFirstDbgRecord(a: Val) -> Option<Record>;
    [] next_record = LLVMGetNextDbgRecord(a: Record) -> Option<Record>;
    [] record_kind = LLVMDbgRecordGetKind(a: Record) -> u32;
    [] record_location = LLVMDbgRecordGetDebugLoc(a: Record) -> Metadata;
    [] record_value = LLVMDbgVariableRecordGetValue(a: Record, b: u32) -> Option<Val>;
    [] record_variable = LLVMDbgVariableRecordGetVariable(a: Record) -> Metadata;
    [] record_expression = LLVMDbgVariableRecordGetExpression(a: Record) -> Metadata;

    [] create_builder = LLVMCreateBuilderInContext(a: Context) -> RawBuilder;
    [] dispose_builder = LLVMDisposeBuilder(a: RawBuilder) -> ();
    [] position_before = LLVMPositionBuilderBefore(a: RawBuilder, b: Val) -> ();
    [] position_at_end = LLVMPositionBuilderAtEnd(a: RawBuilder, b: Block) -> ();
    [] set_builder_location = LLVMSetCurrentDebugLocation2(a: RawBuilder, b: Option<Metadata>) -> ();
    [] build_return = LLVMBuildRetVoid(a: RawBuilder) -> Val;
    [] build_jump = LLVMBuildBr(a: RawBuilder, b: Block) -> Val;
    [] build_branch = LLVMBuildCondBr(a: RawBuilder, b: Val, c: Block, d: Block) -> Val;
    [] build_switch = LLVMBuildSwitch(a: RawBuilder, b: Val, c: Block, d: u32) -> Val;
    [] build_unreachable = LLVMBuildUnreachable(a: RawBuilder) -> Val;
    [] build_phi = LLVMBuildPhi(a: RawBuilder, b: Ty, c: Name) -> Val;
    [] build_alloca = LLVMBuildAlloca(a: RawBuilder, b: Ty, c: Name) -> Val;
    [] build_load = LLVMBuildLoad2(a: RawBuilder, b: Ty, c: Val, d: Name) -> Val;
    [] build_store = LLVMBuildStore(a: RawBuilder, b: Val, c: Val) -> Val;
    [] build_memset = LLVMBuildMemSet(a: RawBuilder, b: Val, c: Val, d: Val, e: u32) -> Val;
    [] build_binary = LLVMBuildBinOp(a: RawBuilder, b: u32, c: Val, d: Val, e: Name) -> Val;
    [] build_cast = LLVMBuildCast(a: RawBuilder, b: u32, c: Val, d: Ty, e: Name) -> Val;
    [] build_compare = LLVMBuildICmp(a: RawBuilder, b: u32, c: Val, d: Val, e: Name) -> Val;
    [] build_freeze = LLVMBuildFreeze(a: RawBuilder, b: Val, c: Name) -> Val;

    [unsafe] parse_options = LLVMParseCommandLineOptions(a: u32, b: *const *const c_char, c: Name) -> ();
    [unsafe] set_diagnostic_handler = LLVMContextSetDiagnosticHandler(a: Context, b: DiagnosticHandler, c: *mut c_void) -> ();
    [unsafe] borrow_buffer = LLVMCreateMemoryBufferWithMemoryRange(a: *const u8, b: usize, c: *const c_char, d: bool) -> Buffer;
    [unsafe] parse = LLVMParseIRInContext2(a: Context, b: Buffer, c: *mut Option<RawModule>, d: *mut Option<Message>) -> bool;
    [unsafe] verify_module = LLVMVerifyModule(a: RawModule, b: u32, c: *mut Option<Message>) -> bool;
    [unsafe] dispose_failure_message = LLVMDisposeErrorMessage(a: *mut c_char) -> ();
    [unsafe] raw_module_assembly = LLVMGetModuleInlineAsm(a: RawModule, b: *mut usize) -> *const u8;
    [unsafe] raw_source_name = LLVMGetSourceFileName(a: RawModule, b: *mut usize) -> *const u8;
    [unsafe] raw_module_flag = LLVMGetModuleFlag(a: RawModule, b: *const u8, c: usize) -> Option<Metadata>;
    [unsafe] raw_assembly = LLVMGetInlineAsmAsmString(a: Val, b: *mut usize) -> *const u8;
    [unsafe] raw_name = LLVMGetValueName2(a: Val, b: *mut usize) -> *const u8;
    [unsafe] raw_set_name = LLVMSetValueName2(a: Val, b: *const u8, c: usize) -> ();
    [unsafe] raw_data = LLVMGetRawDataValues(a: Val, b: *mut usize) -> *const u8;
    [unsafe] raw_function_type = LLVMFunctionType(a: Ty, b: *const Ty, c: u32, d: bool) -> Ty;
    [unsafe] raw_int = LLVMConstIntOfArbitraryPrecision(a: Ty, b: u32, c: *const u64) -> Val;
    [unsafe] raw_string = LLVMConstStringInContext2(a: Context, b: *const u8, c: usize, d: bool) -> Val;
    [unsafe] raw_constant_gep = LLVMConstGEP2(a: Ty, b: Val, c: *const Val, d: u32) -> Val;
    [unsafe] raw_add_incoming = LLVMAddIncoming(a: Val, b: *const Val, c: *const Block, d: u32) -> ();
    [unsafe] raw_call = LLVMBuildCallWithOperandBundles(a: RawBuilder, b: Ty, c: Val, d: *const Val, e: u32, f: *const RawBundle, g: u32, h: Name) -> Val;
    [unsafe] raw_bundle_tag = LLVMGetOperandBundleTag(a: RawBundle, b: *mut usize) -> *const u8;
    [unsafe] raw_attribute_kind = LLVMGetEnumAttributeKindForName(a: *const u8, b: usize) -> u32;
    [unsafe] raw_attribute_key = LLVMGetStringAttributeKind(a: Attribute, b: *mut u32) -> *const u8;
    [unsafe] raw_attribute_text = LLVMGetStringAttributeValue(a: Attribute, b: *mut u32) -> *const u8;
    [unsafe] raw_range_attribute = LLVMCreateConstantRangeAttribute(a: Context, b: u32, c: u32, d: *const u64, e: *const u64) -> Attribute;
    [unsafe] raw_function_attributes = LLVMGetAttributesAtIndex(a: Val, b: u32, c: *mut Attribute) -> ();
    [unsafe] raw_call_attributes = LLVMGetCallSiteAttributes(a: Val, b: u32, c: *mut Attribute) -> ();
    [unsafe] raw_metadata_kind = LLVMGetMDKindIDInContext(a: Context, b: *const u8, c: u32) -> u32;
    [unsafe] raw_instruction_metadata = LLVMInstructionGetAllMetadataOtherThanDebugLoc(a: Val, b: *mut usize) -> MetadataEntries;
    [unsafe] raw_symbol_metadata = LLVMGlobalCopyAllMetadata(a: Val, b: *mut usize) -> MetadataEntries;
    [unsafe] raw_node = LLVMMDNodeInContext2(a: Context, b: *const Metadata, c: usize) -> Metadata;
    [unsafe] raw_node_operands = LLVMGetMDNodeOperands(a: Val, b: *mut Option<Val>) -> ();
    [unsafe] raw_named_nodes = LLVMGetNamedMetadataOperands(a: RawModule, b: Name, c: *mut Option<Val>) -> ();
    [unsafe] raw_metadata_string = LLVMGetMDString(a: Val, b: *mut u32) -> *const u8;
    [unsafe] raw_file_name = LLVMDIFileGetFilename(a: Metadata, b: *mut u32) -> *const u8;
    [unsafe] raw_file_directory = LLVMDIFileGetDirectory(a: Metadata, b: *mut u32) -> *const u8;
}
