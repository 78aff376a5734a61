; The linker may drop @user with its comdat. So @same, which is outside it, must not come to name its block.

; CHECK: define {{.*}}@same(
; CHECK-NEXT: ret { ptr, i32 } %pair

$user = comdat any

define internal { ptr, i32 } @same({ ptr, i32 } %pair) noinline {
  ret { ptr, i32 } %pair
}

define linkonce_odr { ptr, i32 } @user() comdat {
  br label %here
here:
  %pair = call { ptr, i32 } @same({ ptr, i32 } { ptr blockaddress(@user, %here), i32 1 })
  ret { ptr, i32 } %pair
}
