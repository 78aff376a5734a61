; Every attribute that counts in a file of assumptions.
declare noundef range(i32 0, 1024) i32 @read_sensor(ptr nofree readonly captures(none)) #0
declare noundef nonnull align 8 dereferenceable(24) ptr @lookup(i32) nounwind memory(none)
declare dereferenceable_or_null(16) ptr @maybe()
declare ptr @fill(ptr returned writeonly, ptr readnone captures(address))
declare nofpclass(nan inf) float @ratio()
declare void @stop() noreturn
declare noalias ptr @take(i64 allocalign, i64) allockind("alloc,uninitialized,aligned") allocsize(1) #1
declare void @give(ptr allocptr captures(none)) allockind("free") #1

attributes #0 = { mustprogress nocallback nofree norecurse nosync nounwind willreturn memory(argmem: read) }
attributes #1 = { nounwind willreturn "alloc-family"="pool" }
