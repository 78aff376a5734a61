// With the flags that the manual gives, faults show that plain -O0 code hides.
int input(void);
struct pair { int first[2], second; };
int main(void) {
  struct pair pair = {{0}};
  int *p, two = 2, large = 1 << 30;
  { int inner = 1; p = &inner; }
  switch (input()) {
  case 0: return *p;  // fails: freed
  case 1: return pair.first[two];  // fails: assertion
  case 2: return large << two;  // fails: assertion
  }
  for (int i = 0; i < 2; i++) { int each[2] = {i, i}; pair.first[i] = each[i]; }
  return pair.first[1] << two;
}
