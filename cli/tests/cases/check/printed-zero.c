// `%c` may print a zero, which ends the string before the output ends.
#include <stdio.h>
#include <string.h>
int input(void);
int main(void) {
  char text[8], copy[1];
  if (input()) {
    sprintf(text, "%c%s", 0, "abc");
    strcpy(copy, text);  // may fail: bounds?
    return 0;
  }
  sprintf(text, "%c", input());
  return 10 / strlen(text);  // may fail: division
}
