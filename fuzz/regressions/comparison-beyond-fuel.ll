; The call looks at an address, but gives nothing back, so it captures nothing. That also holds of
; a run that is given up, deep in the calls, before it returns.
define void @export0(ptr noundef %p, ptr noundef %q) {
  %same = icmp eq ptr %p, %q
  br i1 %same, label %one, label %two
one:
  ret void
two:
  call void @deep1()
  ret void
}

define internal void @deep1() { call void @deep2()  ret void }
define internal void @deep2() { call void @deep3()  ret void }
define internal void @deep3() { call void @deep4()  ret void }
define internal void @deep4() { call void @deep5()  ret void }
define internal void @deep5() { call void @deep6()  ret void }
define internal void @deep6() { call void @deep7()  ret void }
define internal void @deep7() { call void @deep8()  ret void }
define internal void @deep8() { call void @deep9()  ret void }
define internal void @deep9() { call void @deep10()  ret void }
define internal void @deep10() { call void @deep11()  ret void }
define internal void @deep11() { call void @deep12()  ret void }
define internal void @deep12() { call void @deep13()  ret void }
define internal void @deep13() { call void @deep14()  ret void }
define internal void @deep14() { call void @deep15()  ret void }
define internal void @deep15() { call void @deep16()  ret void }
define internal void @deep16() { call void @deep17()  ret void }
define internal void @deep17() { call void @deep18()  ret void }
define internal void @deep18() { call void @deep19()  ret void }
define internal void @deep19() { call void @deep20()  ret void }
define internal void @deep20() { call void @deep21()  ret void }
define internal void @deep21() { call void @deep22()  ret void }
define internal void @deep22() { call void @deep23()  ret void }
define internal void @deep23() { call void @deep24()  ret void }
define internal void @deep24() { ret void }
