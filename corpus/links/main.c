/* With the files beside it, a program whose output shows how its symbols were resolved. */
#include <stdio.h>

int native(void), member(void), wrapped(void), __real_wrapped(void), never_called(void);

static int never;

int called_by_native(void) { return 7; }

__attribute__((weak)) int hook(void) { return 1; }

int __wrap_wrapped(void) { return __real_wrapped() + 100; }

__attribute__((constructor)) static void start(void) { puts("main.c starts"); }

int main(void) {
  if (never)
    never_called();
  printf("%d %d %d %d\n", native(), member(), hook(), wrapped());
}
