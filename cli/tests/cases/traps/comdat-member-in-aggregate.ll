; The linker may drop @local with its comdat. So @same, which is outside it, must not come to name @local,
; not even within a struct.

; CHECK: define {{.*}}@same(
; CHECK-NEXT: ret { ptr, i32 } %pair

$user = comdat any

@local = internal global i32 0, comdat($user)

define internal { ptr, i32 } @same({ ptr, i32 } %pair) noinline {
  ret { ptr, i32 } %pair
}

define linkonce_odr { ptr, i32 } @user() comdat {
  %pair = call { ptr, i32 } @same({ ptr, i32 } { ptr @local, i32 1 })
  ret { ptr, i32 } %pair
}
