#ifndef RING_H
#define RING_H

/* The last SIZE numbers that were pushed. */
struct ring;

struct ring *ring_new(void);
void ring_push(struct ring *ring, unsigned number);
unsigned ring_sum(const struct ring *ring);

#endif
