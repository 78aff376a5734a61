enum { NUMBER = 1, LETTER = 2 };

void corrupt(void);

static unsigned weigh(unsigned word) {
    switch (word & 7) {
    case NUMBER:
        return word >> 3;
    case LETTER:
        return 1;
    default:
        corrupt();
        return 0;
    }
}

unsigned weigh_either(unsigned number, unsigned letter, int is_number) {
    unsigned word = is_number ? number * 8 + NUMBER : letter * 8 + LETTER;
    return weigh(word);
}
