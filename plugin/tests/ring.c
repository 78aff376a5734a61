#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

static unsigned *head, cells[8];

__attribute__((noinline)) static void push(unsigned *at, unsigned number) {
  assert(*at < 8); // proved: from all that is stored in the heap
  cells[*at] = number;
  *at = (*at + 1) % 8;
}

#ifndef IMPORTED
__attribute__((noinline))
#endif
void record(unsigned number) {
  if (!head && !(head = calloc(1, sizeof *head)))
    exit(2);
  push(head, number);
}

// Every caller here passes 0 or 1, but other modules may pass anything.
__attribute__((noinline)) unsigned peek(unsigned slot) {
  if (slot >= 8)
    exit(3);
  return cells[slot];
}

void show(void) { printf("%u %u\n", peek(0), peek(1)); }
