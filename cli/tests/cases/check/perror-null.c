// `perror` takes null.
#include <stdio.h>
int main(void) {
  int zero = 0;
  perror(0);
  return 1 / zero;  // fails: division
}
