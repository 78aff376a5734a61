; A linker option names these definitions, so they run and must stay visible. Otherwise the program does not link.

; FLAGS: --whole-program
; CHECK: define {{(noundef )?(range\(.*\) )?}}i32 @hook_default(
; CHECK: define {{(noundef )?(range\(.*\) )?}}i32 @plugin_version(

target triple = "x86_64-pc-windows-msvc"

declare i32 @hook()

define i32 @hook_default() {
  ret i32 3
}

define i32 @plugin_version() {
  ret i32 4
}

define i32 @main() {
  %result = call i32 @hook()
  ret i32 %result
}

!llvm.linker.options = !{!0, !1}
!0 = !{!"/alternatename:hook=hook_default"}
!1 = !{!"/EXPORT:plugin_version"}
