// A pointer that `%p` prints can be read back, so its object has escaped.
#include <stdio.h>
int main(void) {
  int divisor = 1;
  char text[32];
  void *back;
  sprintf(text, "%p", (void *)&divisor);
  if (sscanf(text, "%p", &back) != 1) return 0;  // may fail: bounds?
  *(int *)back = 0;  // may fail: null?, freed?, bounds?
  return 10 / divisor;  // may fail: division
}
