#include <stdlib.h>

struct queue {
    unsigned head;
    int cells[8];
    void (*on_push)(struct queue *);
    unsigned priority;
};

void log_priority(unsigned);
unsigned read_priority(void);

static void announce(struct queue *queue) { log_priority(queue->priority); }

static struct queue *new_queue(void) {
    struct queue *queue = calloc(1, sizeof *queue);
    if (!queue)
        exit(1);
    queue->on_push = announce;
    return queue;
}

static void push(struct queue *queue, int item) {
    unsigned head = queue->head;
    if (head >= 8)
        abort();
    queue->cells[head] = item;
    queue->head = (head + 1) % 8;
    queue->on_push(queue);
}

int main(int count, char **words) {
    struct queue *queue = new_queue();
    queue->priority = read_priority();
    while (count--)
        push(queue, *words[count]);
}
