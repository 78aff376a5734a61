// The size of a block is known through the functions that wrap its allocator.
#include <stdlib.h>
#include <string.h>
int input(void);
static void *or_exit(size_t size) { void *p = malloc(size); if (!p) exit(1); return p; }
static void *logged(int level, size_t size) { if (level) input(); return or_exit(size); }
static void *halved(size_t size) { return or_exit(size / 2); }
int main(void) {
  int n = input(), large[1000];
  if (n < 2 || n > 1000) return 0;
  for (int i = 0; i < 1000; i++) large[i] = i;
  char *a = logged(large[n - 1], n), *b = or_exit(n + 1), *c = halved(n);
  memset(a, 1, n);
  if (a[n - 1]) b[n] = 0;
  switch (input()) {
  case 0: a[n] = 0; break;  // fails: bounds
  case 1: c[n - 1] = 0; break;  // may fail: bounds
  }
}
