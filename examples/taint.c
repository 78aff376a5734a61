#include <stdlib.h>

static const char *editor(void) { return getenv("EDITOR"); }
static const char *same(const char *text) { return text; }
static int debugging(void) { return 0; }

static void run(const char *command) { system(command); }
static void shell(const char *command) { system(command); }
static void ignore(const char *command) { (void)command; }
static void run_fixed(const char *command) { system(command); }

static void dead_path(void) {
    const char *command = "true";
    if (debugging()) {
        command = editor();
        system(command);
        run_fixed(command);
    }
    system(command);
}

static void from_memory(char **words) { system(words[1]); }

static void through_pointer(int (*launch)(const char *)) { launch(editor()); }

struct job { const char *command, *fallback; };

static struct job *new_job(const char *command) {
    struct job *job = malloc(sizeof *job);
    job->command = command;
    job->fallback = "true";
    return job;
}
static void start(struct job *job) { system(job->command); }
static void give_up(struct job *job) { system(job->fallback); }

int main(int count, char **words) {
    run(same(editor()));
    run_fixed(same("date"));
    void (*action)(const char *) = count > 1 ? shell : ignore;
    action(getenv("PAGER"));
    dead_path();
    from_memory(words);
    through_pointer(system);
    struct job *job = new_job(editor());
    start(job);
    give_up(job);
}
