/* A little of everything that bitcode and debug information record. */
#include <stdio.h>
#include <stdlib.h>

enum shape { CIRCLE, SQUARE, LINE };

struct node {
    struct node *next;
    enum shape shape;
    double size;
};

static int allocations;

static double area(const struct node *node) {
    switch (node->shape) {
    case CIRCLE: return 3.14 * node->size * node->size;
    case SQUARE: return node->size * node->size;
    default: return 0;
    }
}

static double total(const struct node *node, double (*measure)(const struct node *)) {
    return node ? measure(node) + total(node->next, measure) : 0;
}

int main(int count, char **arguments) {
    struct node *list = NULL;
    for (int i = 1; i < count; i++) {
        struct node *node = malloc(sizeof *node);
        if (!node) abort();
        *node = (struct node){list, allocations++ % 3, atof(arguments[i])};
        list = node;
    }
    printf("%f\n", total(list, area));
}
