// LLVM's `inferattrs` marks `qsort` as `nofree`, though the comparison may free.
#include <stdlib.h>
static int *cache;
static int compare(const void *a, const void *b) {
  free(cache);  // may fail: freed?
  cache = 0;
  return 0;
}
int main(void) {
  int items[2] = {1, 2};
  int *p = cache = malloc(sizeof *p);
  if (!p) return 0;
  qsort(items, 2, sizeof *items, compare);
  *p = 1;  // may fail: freed
  return 0;
}
