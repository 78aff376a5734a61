/* Machine code in an archive. Its only caller is dead, and its constructor must still run. */
#include <stdio.h>

int never_called(void) { return 5; }

__attribute__((constructor)) static void start(void) { puts("dead.c starts"); }
