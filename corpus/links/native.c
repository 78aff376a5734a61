/* Machine code that calls into the bitcode, and replaces a weak function of it. */
int called_by_native(void);

int native(void) { return called_by_native() + 1; }

int hook(void) { return 2; }
