// Try: tarski analyze examples/shapes.ll

namespace shapes {

struct TooLarge {};

struct Grid {
    int cells[16];
};

static int index(unsigned row, unsigned column) {
    unsigned cell = row % 4 * 4 + column % 4;
    if (cell >= 16)
        throw TooLarge();
    return cell;
}

int at(const Grid &grid, unsigned row, unsigned column) {
    try {
        return grid.cells[index(row, column)];
    } catch (const TooLarge &) {
        return -1;
    }
}

int at(const Grid &grid, unsigned diagonal) {
    return at(grid, diagonal, diagonal);
}

} // namespace shapes
