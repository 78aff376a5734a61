#include <assert.h>

struct ring {
    unsigned head;
    int cells[8];
};

static unsigned wrap(unsigned index) {
    return index % 8;
}

static int twice(int x) { return 2 * x; }
static int negated(int x) { return -x; }

int take(struct ring *ring,
         int *taken,
         int flip) {
    unsigned slot = wrap(ring->head);
    assert(slot < 8);
    int (*change)(int) = flip ? negated : twice;
    int limit = /* größer */ slot > 9 ? twice(flip) : 3;
    if (slot == 20) {
        // No slot is this large.
        *taken = 0;
        return -1;
    }
    *taken += 1;
    return change(ring->cells[slot]) + limit;
}
