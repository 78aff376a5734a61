struct stack {
    int *cells;
    int size;
};

static int per_cell(int total, int cells) {
    return total / cells;
}
