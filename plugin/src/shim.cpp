// What LLVM's C API lacks: a pass, its places in the pipelines, and remarks.

#include <llvm-c/Core.h>
#include <llvm/Analysis/GlobalsModRef.h>
#include <llvm/Analysis/OptimizationRemarkEmitter.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/Module.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Plugins/PassPlugin.h>
#include <llvm/Support/Signals.h>
#include <llvm/Transforms/InstCombine/InstCombine.h>
#include <llvm/Transforms/Scalar/SimplifyCFG.h>

#include <cstdlib>

using namespace llvm;

// In lib.rs. It gives the cause of a failure, or null.
extern "C" const char *tarski_run(LLVMModuleRef module, bool is_parallel);

namespace {

constexpr const char *NAME = "tarski";

struct Tarski : PassInfoMixin<Tarski> {
  bool is_parallel;

  explicit Tarski(bool is_parallel) : is_parallel(is_parallel) {}

  static StringRef name() { return NAME; }

  PreservedAnalyses run(Module &module, ModuleAnalysisManager &analyses) const {
    // What LLVM knows of globals would outlive `none`, though a rewrite gives them new uses.
    PreservedAnalyses kept = PreservedAnalyses::none();
    kept.abandon<GlobalsAA>();
    // Before the edits, so that no cached result refers to deleted code.
    analyses.invalidate(module, kept);
    if (const char *cause = tarski_run(wrap(&module), is_parallel)) {
      // This deletes unfinished outputs. It comes first, since `opt` exits at the error.
      sys::RunInterruptHandlers();
      module.getContext().emitError(cause);
      // Other hosts would go on with a half-edited module, and might cache its code. `exit` would
      // run destructors under the other backends, and `Process::Exit` makes clang report a crash.
      std::_Exit(1);
    }
    return kept;
  }
};

bool add_by_name(StringRef name, ModulePassManager &passes,
                 ArrayRef<PassBuilder::PipelineElement> inner) {
  if (name != NAME || !inner.empty())
    return false;
  passes.addPass(Tarski(/*is_parallel=*/true));
  return true;
}

// The whole pipeline of full LTO follows.
void add_to_full_lto(ModulePassManager &passes, OptimizationLevel level) {
  if (level != OptimizationLevel::O0)
    passes.addPass(Tarski(/*is_parallel=*/true));
}

// Imported bodies help only once they are inlined, so this comes after the inliner and before the
// vectoriser. Other compilers or backends run beside this one, and need the other cores.
void add_to_one_module(ModulePassManager &passes, OptimizationLevel level,
                       ThinOrFullLTOPhase phase) {
  const bool is_final =
      phase == ThinOrFullLTOPhase::None || phase == ThinOrFullLTOPhase::ThinLTOPostLink;
  if (level == OptimizationLevel::O0 || !is_final)
    return;
  passes.addPass(Tarski(/*is_parallel=*/false));
  passes.addPass(RequireAnalysisPass<GlobalsAA, Module>());
  // The loop passes that follow expect simplified code.
  FunctionPassManager cleanup;
  cleanup.addPass(SimplifyCFGPass());
  cleanup.addPass(InstCombinePass());
  passes.addPass(createModuleToFunctionPassAdaptor(std::move(cleanup)));
}

void register_in(PassBuilder &builder) {
  // A host checks only the version of the plugin interface, which several releases share.
  unsigned major = 0;
  LLVMGetVersion(&major, nullptr, nullptr);
  if (major != LLVM_VERSION_MAJOR)
    reportFatalUsageError("tarski: the plugin was built for LLVM " LLVM_VERSION_STRING
                          ", and the host has another major version");
  builder.registerPipelineParsingCallback(add_by_name);
  builder.registerFullLinkTimeOptimizationEarlyEPCallback(add_to_full_lto);
  builder.registerOptimizerEarlyEPCallback(add_to_one_module);
  if (PassInstrumentationCallbacks *callbacks = builder.getPassInstrumentationCallbacks())
    callbacks->addClassToPassName(NAME, NAME);
}

} // namespace

static_assert(sizeof(PassPluginLibraryInfo) == 5 * sizeof(void *), "as `Info` in lib.rs");

extern "C" void tarski_describe(PassPluginLibraryInfo *info) {
  *info = {LLVM_PLUGIN_API_VERSION, NAME, TARSKI_VERSION, register_in};
}

extern "C" void tarski_remark(const Instruction *branch, const CallBase *failure) {
  OptimizationRemarkEmitter(branch->getFunction()).emit([&] {
    // A branch that was merged from several has no line.
    const bool has_line = branch->getDebugLoc() && branch->getDebugLoc().getLine() != 0;
    const std::string callee = demangle(failure->getCalledOperand()->getName());
    return OptimizationRemark(NAME, "CheckRemoved", has_line ? branch : failure)
           << "removed a check that never leads to '" << ore::NV("Callee", callee) << "'";
  });
}
