// `fprintf` moves the buffer of a memory stream when it grows.
#include <stdio.h>
int main(void) {
  char *buffer;
  size_t size;
  FILE *stream = open_memstream(&buffer, &size);
  if (!stream) return 0;
  fputs("a", stream);
  fflush(stream);
  char *old = buffer;
  char first = *old;  // may fail: null?, freed?, bounds?, uninitialized?
  fprintf(stream, "%100000d", 1);
  return *old == first;  // may fail: freed
}
