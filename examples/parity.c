static unsigned twice(unsigned n) { return n * 2; }

unsigned odd(unsigned count) {
    unsigned sum = 1;
    for (unsigned i = 0; i < count; i++)
        sum += twice(i);
    return sum;
}

unsigned either(unsigned n) { return twice(n) + n; }
