// A stack whose `push` tests for the wrong bound.
#include <stdlib.h>

int input(void);

struct stack { int top, *cells; };

static void push(struct stack *s, int x) {
  if (s->top > 16) return;
  s->cells[s->top++] = x;
}

int main(void) {
  struct stack s = {0, malloc(16 * sizeof(int))};
  if (!s.cells) return 1;
  for (int x; (x = input());) push(&s, x);
  free(s.cells);
  return s.top ? s.cells[0] : 0;
}
