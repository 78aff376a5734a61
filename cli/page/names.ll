; Names that would be syntax in HTML, DOT or JSON, or would act on a terminal.

declare void @"\1B[31m\22 -> x [\5CN &lt; \E2\80\AE\0A"()

define internal i8 @"</script><b>"(i8 %"<img src=x>") {
  call void @"\1B[31m\22 -> x [\5CN &lt; \E2\80\AE\0A"()
  ret i8 %"<img src=x>"
}

define i8 @main() {
  %r = call i8 @"</script><b>"(i8 7)
  ret i8 %r
}
