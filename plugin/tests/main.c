#include <stdio.h>
#include <stdlib.h>

void record(unsigned number), show(void);
unsigned peek(unsigned slot);

// Records its arguments, and reads the slot that the last one names.
int main(int count, char **words) {
  for (int i = 1; i < count; i++)
    record(strtoul(words[i], NULL, 10));
  show();
  printf("%u\n", peek(strtoul(words[count - 1], NULL, 10)));
}
