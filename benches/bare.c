/* Steps an FMI 2 instance with nothing between the calls. Python's own calls would cost as much as a step. */
#include <stddef.h>
#include <time.h>

typedef int (*Transfer)(void *instance, const unsigned *references, size_t count, double *values);
typedef int (*Step)(void *instance, double time, double duration, int keeps_no_past);

/* Variables, with a row of values for each time. */
typedef struct {
    const unsigned *references;
    size_t count;
    double *values;
} Columns;

/* Returns how many rows it filled. `ticks` gets the clock at the end of each. */
size_t drive(Transfer set, Step step, Transfer get, void *instance, size_t rows, const double *times, Columns *inputs,
             Columns *outputs, double *ticks) {
    for (size_t row = 0; row < rows; row++) {
        int status = 0;
        if (row > 0) {
            status |= set(instance, inputs->references, inputs->count, inputs->values + row * inputs->count);
            status |= step(instance, times[row - 1], times[row] - times[row - 1], 1);
        }
        status |= get(instance, outputs->references, outputs->count, outputs->values + row * outputs->count);
        /* 1 is a warning. */
        if (status > 1) return row;
        struct timespec now;
        clock_gettime(CLOCK_MONOTONIC, &now);
        ticks[row] = now.tv_sec + 1e-9 * now.tv_nsec;
    }
    return rows;
}
