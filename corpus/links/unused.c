/* Bitcode in an archive that nothing refers to. */
#include <stdio.h>

__attribute__((constructor)) static void start(void) { puts("unused.c starts"); }
