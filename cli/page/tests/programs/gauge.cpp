#include <stdexcept>
#include <vector>

void report(int level);

namespace instruments {

struct Gauge {
    int level;
    std::vector<int> history;

    int scaled(int factor) const;
    int scaled(int factor, unsigned shift) const;
};

static int bucket(unsigned level) {
    if (level % 4 > 5)
        throw std::range_error("no such bucket");
    return level % 4 + 1;
}

int Gauge::scaled(int factor) const {
    try {
        return bucket(level) * factor;
    } catch (const std::range_error &error) {
        report(level);
        return -1;
    }
}

int Gauge::scaled(int factor, unsigned shift) const {
    return history[shift & 3] + scaled(factor);
}

void announce(const Gauge &gauge) noexcept {
    report(bucket(gauge.level));
}

} // namespace instruments
