; None of these is called by name, and each is entered from outside.

; FLAGS: --whole-program
; CHECK: define void @listed(
; CHECK: define void @aliased(
; CHECK: define dllexport void @offered(
; CHECK: define void @hosted(
; CHECK: define internal void @in_section(
; CHECK-NEXT: call void @show(i32 %x)
; CHECK: define void @__wrap_open(
; CHECK: define void @_ZSt9terminatev(

@llvm.used = appending global [1 x ptr] [ptr @listed], section "llvm.metadata"
@other_name = alias void (), ptr @aliased

define void @listed() { ret void }
define void @aliased() { ret void }
define dllexport void @offered() { ret void }
define void @hosted() "wasm-export-name"="run" { ret void }

define internal void @in_section(i32 %x) section "checks" {
  call void @show(i32 %x)
  ret void
}

define void @__wrap_open() { ret void }
define void @_ZSt9terminatev() { ret void }

define i32 @main() {
  call void @in_section(i32 1)
  ret i32 0
}

declare void @show(i32)
