// `strncmp` stops at the first difference, and a string that `scanf` has matched has an end.
#include <stdio.h>
#include <string.h>
int main(void) {
  char pair[2] = {'a', 'b'}, word[8], copy[8];
  if (scanf("%7s", word) == 1) strcpy(copy, word);
  return !strncmp(pair, "xyz", 3);  // may fail: bounds
}
