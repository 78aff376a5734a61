; `!associated` must name a symbol.

; CHECK: = !{ptr @dead}

@note = global i8 0, section "notes", !associated !0

define internal void @dead() {
  ret void
}

!0 = !{ptr @dead}
