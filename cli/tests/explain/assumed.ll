declare i8 @foreign(ptr) nounwind
