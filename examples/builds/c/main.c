#include <stdio.h>
#include <stdlib.h>

#include "ring.h"

int main(int count, char **words) {
  struct ring *ring = ring_new();
  for (int i = 1; i < count; i++)
    ring_push(ring, (unsigned)atoi(words[i]));
  printf("%u\n", ring_sum(ring));
  free(ring);
}
