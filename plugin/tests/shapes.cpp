// Full LTO resolves these virtual calls, and drops unused methods, only after Tarski has run.
#include <cstdio>
#include <stdexcept>

struct Shape {
  virtual ~Shape() = default;
  virtual int area(int side) const = 0;
};

struct Square : Shape {
  int area(int side) const override { return side * side; }
};

struct Triangle : Shape {
  int area(int side) const override {
    if (side > 2)
      throw std::range_error("too large");
    return side * side / 2;
  }
};

[[gnu::noinline]] static Shape *make(int kind) {
  return kind % 2 ? static_cast<Shape *>(new Square) : new Triangle;
}

int main(int count, char **) {
  for (int i = 0; i < count + 4; i++) {
    Shape *shape = make(i);
    try {
      std::printf("%d\n", shape->area(i));
    } catch (const std::exception &error) {
      std::puts(error.what());
    }
    delete shape;
  }
}
