; No other thread can reach the slot, so a function with no memory effect is nosync.
define void @export0() memory(none) {
  %slot = alloca i32
  store atomic i32 1, ptr %slot seq_cst, align 4
  ret void
}
