// Classes, references, `new` and exceptions.
int input();
struct Shape {
  virtual int sides() const = 0;
  virtual ~Shape() {}
};
struct Square : Shape {
  int size = 4;
  int sides() const override { return size; }
};
static int get(const int &value) { return value; }
int main() {
  int *cells = new int[4](), *none = nullptr;
  Shape *shape = new Square;
  int sides = shape->sides();
  switch (input()) {
  case 0: return cells[sides];  // fails: bounds
  case 1: delete shape; return shape->sides();  // fails: freed
  case 2: return get(*none);  // fails: null
  case 3:
    try { input(); } catch (...) { delete[] cells; }
    return cells[0];  // may fail: freed
  }
  delete shape;
  delete[] cells;
}
