#include "ring.h"

#include <assert.h>
#include <stdlib.h>

struct ring {
  unsigned head;
  unsigned cells[SIZE];
};

struct ring *ring_new(void) {
  struct ring *ring = calloc(1, sizeof *ring);
  if (!ring)
    exit(1);
  return ring;
}

__attribute__((noinline)) void ring_push(struct ring *ring, unsigned number) {
  unsigned head = ring->head;
  /* LLVM keeps this check. Tarski proves it from all that is stored in the field. */
  assert(head < SIZE);
  ring->cells[head] = number;
  ring->head = (head + 1) % SIZE;
}

unsigned ring_sum(const struct ring *ring) {
  unsigned sum = 0;
  for (int i = 0; i < SIZE; i++)
    sum += ring->cells[i];
  return sum;
}
