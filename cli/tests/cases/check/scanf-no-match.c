// A conversion that does not match leaves the old string, which is longer than its width.
#include <stdio.h>
#include <string.h>
int main(void) {
  char name[32] = "a long default name", copy[4];
  sscanf("", "%3s", name);
  strcpy(copy, name);  // may fail: bounds
  return 0;
}
