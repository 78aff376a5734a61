// Code with no line in this file, and dead code of awkward shapes.

int next(void);
void note(int value);

#define CHECKED(x) ((x) > 7 ? note(1) : (x) > 8 ? note(2) : (x) > 9 ? note(3) : (void)0)

int count(void) {
    int total = 0;
    for (int i = 0; i < 4; i++)
        total += next();
#line 100 "generated.y"
    int low = next() & 3;
#line 15 "lines.c"
    return total + low;
}

int shapes(unsigned n) {
    unsigned small = n & 7;
    int kept;
    CHECKED(small);
    if (small > 8) return -1;
    if (small > 9) {
        note(small);
    } else {
        kept = 1;
    }
    if (small > 10)
        kept = 2;
    return kept;
}
