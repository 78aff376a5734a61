#include <stdio.h>

static void finish(FILE *file) { fclose(file); }
static int debugging(void) { return 0; }

void on_one_path(FILE *file, int failed) {
    if (failed)
        fclose(file);
    fputs("done", file);
}

void next_time_round(FILE *file, int count) {
    while (count--)
        fclose(file);
}

void in_a_callee(FILE *file) {
    finish(file);
    fgetc(file);
}

void under_another_name(FILE *old, FILE *new, int is_old) {
    fclose(old);
    fgetc(is_old ? old : new);
}

void in_order(FILE *file, FILE *other) {
    fgetc(file);
    fclose(file);
    fgetc(other);
}

void reopened(FILE *file, int count) {
    while (count--) {
        fclose(file);
        file = fopen("log", "a");
        fputs("again", file);
    }
    fclose(file);
}

void on_a_dead_path(FILE *file) {
    if (debugging())
        fclose(file);
    fgetc(file);
}

struct pipe { FILE *in, *out; };

static void hang_up(struct pipe *pipe) { fclose(pipe->out); }

void in_a_field(FILE *in, FILE *out) {
    struct pipe pipe = {in, out};
    hang_up(&pipe);
    fgetc(pipe.in);
    fputs("late", pipe.out);
}
