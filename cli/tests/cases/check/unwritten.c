// Copying and masking unwritten memory is no fault, but depending on it is.
#include <stdlib.h>
#include <string.h>
int input(void);
void fill(int *), use(int);
struct flags { unsigned ready : 1, count : 7; };
struct padded { char tag; long value; };
static int parse(int *out) {
  if (input()) return -1;
  *out = 3;
  return 0;
}
static void fine(int n) {
  struct flags f;
  f.ready = 1;
  use(f.ready);
  struct padded a, b;
  a.tag = 1;
  b = a;
  use(b.tag);
  int table[100], got, given;
  for (int i = 0; i < 100; i++) table[i] = i;
  use(table[input() & 63]);
  if (parse(&got) == 0) use(table[got]);
  fill(&given);
  use(given);
  int *cells = malloc(n * sizeof *cells);
  if (!cells) return;
  memset(cells, 0, n * sizeof *cells);
  use(cells[0]);
  free(cells);
}
int main(void) {
  int some, half[2], *block = malloc(8), *wild, four[4] = {0};
  struct flags f;
  if (!block) return 0;
  switch (input()) {
  case 0: if (input()) some = 1; use(some); break;  // may fail: uninitialized
  case 1: half[0] = 1; use(half[1]); break;  // fails: uninitialized
  case 2: if (*block > 0) use(1); break;  // fails: uninitialized
  case 3: return *wild;  // fails: uninitialized
  case 4: f.ready = 1; use(f.count); break;  // fails: uninitialized
  case 5: parse(&some); return four[some];  // may fail: uninitialized
  }
  fine(1 + (input() & 255));
}
