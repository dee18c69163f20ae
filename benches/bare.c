/* Steps an FMI 2 instance with nothing between the calls: what python_package.py holds `simulate` against. */
#include <stddef.h>

typedef int (*Transfer)(void *instance, const unsigned *references, size_t count, double *values);
typedef int (*Step)(void *instance, double time, double duration, int keeps_no_past);

int drive(Transfer set, Step step, Transfer get, void *instance, size_t rows, const double *times, unsigned input,
          double *targets, const unsigned *outputs, size_t width, double *values) {
    int status = get(instance, outputs, width, values);
    for (size_t row = 1; row < rows; row++) {
        status |= set(instance, &input, 1, targets + row);
        status |= step(instance, times[row - 1], times[row] - times[row - 1], 1);
        status |= get(instance, outputs, width, values + row * width);
    }
    return status;
}
