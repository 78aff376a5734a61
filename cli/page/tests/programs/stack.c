#include <stdlib.h>
#include "stack.h"

int input(void);

static void release(struct stack *stack) {
    free(stack->cells);
}

int main(void) {
    int size = input();
    if (size < 1 || size > 1000)
        return 0;
    int *cells = malloc(size * sizeof(int));
    if (!cells)
        return 0;
    for (int i = 0; i < size; i++)
        cells[i] = i;
    struct stack stack = {cells, size};
    int share = per_cell(100, input());
    release(&stack);
    if (input())
        return cells[0];
    return share;
}
