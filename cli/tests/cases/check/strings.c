// The string and I/O functions keep to their buffers, or do not.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
int input(void);
static int fine(void) {
  char name[8], line[32], both[48], number[12];
  strcpy(name, "seven..");
  if (!fgets(line, sizeof line, stdin)) return 0;
  strcpy(both, name);
  strcat(both, line);
  sprintf(number, "%d", input());
  snprintf(name, sizeof name, "%s", both);
  char *copy = strdup(name);
  if (!copy) return 0;
  printf("%s %s\n", copy, number);
  free(copy);
  char *colon = strchr(line, ':');
  if (colon) *colon = 0;
  int value;
  if (scanf("%d", &value) != 1 || value > 3) return 0;
  line[strcspn(line, "\n")] = 0;
  puts(line);
  char packet[16];
  long count = read(0, packet, sizeof packet - 1);
  if (count <= 0) return name[strlen(name)];
  packet[count] = 0;
  return puts(packet);
}
int main(void) {
  char small[4], open[2] = {'a', 'b'}, unset[4], line[32];
  switch (input()) {
  case 0: strcpy(small, "four"); break;  // fails: bounds
  case 1: return strlen(open);  // fails: bounds
  case 2: return puts(unset);  // fails: uninitialized
  case 3: return read(0, small, 8);  // fails: bounds
  case 4: return sprintf(small, "%d", input());  // may fail: bounds
  case 5: return scanf("%s", small);  // may fail: bounds
  case 6: if (fgets(line, sizeof line, stdin)) strcpy(small, line); break;  // may fail: bounds
  case 7: strncpy(small, "four", sizeof small); return strlen(small);  // may fail: bounds
  case 8: return strlen(input() ? "text" : NULL);  // may fail: null
  }
  return fine();
}
