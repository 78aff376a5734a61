// Another thread frees the block while this one waits in `read`. The pipes order the two.
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>
static int ask[2], answer[2];
static void *work(void *block) {
  char byte;
  read(ask[0], &byte, 1);  // may fail: uninitialized?
  free(block);  // may fail: freed?
  write(answer[1], "x", 1);  // may fail: uninitialized?
  return 0;
}
int main(void) {
  char byte;
  pthread_t thread;
  int *p = malloc(sizeof *p);
  if (!p || pipe(ask) || pipe(answer) || pthread_create(&thread, 0, work, p)) return 0;
  *p = 1;  // may fail: freed?
  write(ask[1], "x", 1);  // may fail: uninitialized?
  read(answer[0], &byte, 1);  // may fail: uninitialized?
  *p = 2;  // may fail: freed
  return 0;
}
