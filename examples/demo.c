// Try: tarski analyze examples/demo.ll

int printf(const char *format, ...);

int *saved;

static void stash(int *q) {
    saved = q;
}

static void relay(int *p) {
    stash(p);
}

static int clamp(int x, int low, int high) {
    if (x < low)
        return low;
    return x > high ? high : x;
}

static int sum(const int *items, int count) {
    int total = 0;
    for (int i = 0; i < count; i++)
        total += items[i];
    return total;
}

static void complain(int off) {
    printf("offset %d is out of bounds\n", off);
}

int entry(int *keep, const int *table, int n) {
    int off = clamp(n, 0, 7) + 10;
    if (off > 20)
        complain(off);
    relay(keep);
    int count = clamp(*keep, 1, 4);
    return table[off] + sum(table, count);
}
