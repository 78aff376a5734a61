/* Bitcode in an archive. Its constructor must run once. */
#include <stdio.h>

int member(void) { return 3; }

int wrapped(void) { return 4; }

__attribute__((constructor)) static void start(void) { puts("member.c starts"); }
