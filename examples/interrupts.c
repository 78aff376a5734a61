void disable_interrupts(void), enable_interrupts(void), complain(void), yield(void);
_Bool interrupts_enabled(void);

int queued;

static void begin(void) { disable_interrupts(); }

static void push(void) {
    if (interrupts_enabled())
        complain();
    queued++;
}

void submit(int count) {
    begin();
    while (count--)
        push();
    enable_interrupts();
}

void careless(void) {
    begin();
    yield();
    if (interrupts_enabled())
        complain();
}
