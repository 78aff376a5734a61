// Correct code with predicates, tables of functions, lists and pointers that walk. Nothing may be reported.
#include <assert.h>
#include <stdlib.h>
int input(void);
struct stack { int top; int cells[16]; };
static struct stack stack;
static int is_full(const struct stack *s) { return s->top >= 16; }
static void push(struct stack *s) { if (!is_full(s)) s->cells[s->top++] = 1; }
static void pop(struct stack *s) { if (s->top > 0) s->cells[--s->top] = 0; }
static void (*const actions[])(struct stack *) = {push, pop};
struct node { struct node *next; int value; };
static int count(void) {
  struct node *head = NULL;
  while (input()) {
    struct node *n = malloc(sizeof *n);
    if (!n) abort();
    n->next = head;
    n->value = input() & 3;
    head = n;
  }
  int seen[4] = {0};
  for (struct node *n = head; n; n = n->next) seen[n->value] = 1;
  return seen[0];
}
static int walk(void) {
  static int large[5000];
  for (int *p = large; p != large + 5000; p++) *p = 1;
  for (int *p = large + 4999; p >= large; p--) *p = 2;
  int n = (input() & 7) + 1, variable[n];
  for (int i = 0; i < n; i++) variable[i] = i;
  return large[0];
}
int main(void) {
  for (int c; (c = input());) actions[c & 1](&stack);
  assert(stack.top >= 0 && stack.top <= 16);
  return count() ^ walk();
}
