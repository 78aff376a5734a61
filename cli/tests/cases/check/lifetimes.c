// Objects end in each way. Code that tests, or clears, its pointers is not reported.
#include <stdlib.h>
#include <string.h>
int input(void);
void keep(int *);
struct buffer { char *data; int size; };
static int *dangling(void) { int local = 1; int *p = &local; return p; }
static struct buffer *make(void) {
  struct buffer *b = malloc(sizeof *b);
  if (!b) return NULL;
  b->data = malloc(16);
  if (!b->data) { free(b); return NULL; }
  b->size = 16;
  return b;
}
static int fine(void) {
  struct buffer *b = make();
  if (!b) return 0;
  memset(b->data, 0, b->size);
  char *more = realloc(b->data, 32);
  if (more) b->data = more;
  int first = b->data[15];
  if (input()) { free(b->data); b->data = NULL; }
  if (b->data) b->data[0] = 1;
  free(b->data);
  free(b);
  while (input()) {
    int *each = malloc(sizeof *each);
    if (!each) break;
    *each = 1;
    free(each);
  }
  return first ? 1 : 2;
}
int main(void) {
  int slot = 0, *p = malloc(8), *q;
  if (!p) return 0;
  switch (input()) {
  case 0: return *dangling();  // fails: freed
  case 1: free(&slot); break;  // fails: freed
  case 2: free(p + 1); break;  // fails: freed
  case 3: if (input()) free(p); *p = 1; break;  // may fail: freed
  case 4: q = realloc(p, 64); if (q) *p = 1; break;  // fails: freed
  case 5: keep(p); *p = 1; break;  // may fail: freed
  case 6: q = malloc(4); *q = 1; break;  // may fail: null
  case 7: free(p); free(p); break;  // fails: freed
  }
  return fine();
}
