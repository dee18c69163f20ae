// Drives an FMU's library through the standard's own headers, as a careless host would.
//
// Usage: abuse calls|threads|memory COUNT VERSION cs|me LIBRARY RESOURCES TOKEN < variables
// Each line of the variables is a value reference, a kind (i: real input, p: real parameter, b: Boolean,
// o: output), a start value, and a change that the joint can bear. Flexion's target comes first.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <malloc.h>
#include <math.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "fmi2FunctionTypes.h"
#include "fmi3FunctionTypes.h"

#define REQUIRE(fact) ((fact) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #fact), exit(1)))
#define F(name) ((name##TYPE *)dlsym(library, #name))
#define LENGTH(array) (sizeof(array) / sizeof *(array))

enum { OK, WARNING, DISCARD, ERROR, MOST = 4096, SLOTS = 3 };

static void *library;
static int three, stepped;
static const char *library_path, *resources, *token;
static struct { unsigned reference; char kind; double start, change; } variables[MOST];
static unsigned outputs[MOST];
static size_t variable_count, output_count;
static _Thread_local long complaints;

static void log_3(void *environment, fmi3Status status, const char *category, const char *message) {
    (void)environment;
    REQUIRE(*category && *message && !strstr(message, "internal fault"));
    complaints += status == fmi3Error || status == fmi3Discard;
}

static void log_2(void *environment, const char *name, fmi2Status status, const char *category, const char *message, ...) {
    (void)name;
    log_3(environment, (fmi3Status)status, category, message);
}

#define SAME(name, ...) (three ? (int)F(fmi3##name)(__VA_ARGS__) : (int)F(fmi2##name)(__VA_ARGS__))
#define STATE(name, ...) (three ? (int)F(fmi3##name##FMUState)(__VA_ARGS__) : (int)F(fmi2##name##FMUstate)(__VA_ARGS__))

static const char *solver_category = "logSolver";

static void load(void) { REQUIRE(library = dlopen(library_path, RTLD_NOW | RTLD_LOCAL)); }

static void *instantiate(void) {
    fmi2CallbackFunctions callbacks = {.logger = log_2};
    void *joint = !three  ? F(fmi2Instantiate)("j", stepped, token, resources, &callbacks, 0, 1)
                : stepped ? F(fmi3InstantiateCoSimulation)("j", token, resources, 0, 1, 0, 0, 0, 0, 0, log_3, 0)
                          : F(fmi3InstantiateModelExchange)("j", token, resources, 0, 1, 0, log_3);
    REQUIRE(joint && SAME(SetDebugLogging, joint, 0, 1, &solver_category) == OK);
    return joint;
}

static void release(void *joint) { three ? F(fmi3FreeInstance)(joint) : F(fmi2FreeInstance)(joint); }

static int set(void *joint, const unsigned *references, size_t count, const double *values, size_t size) {
    return three ? (int)F(fmi3SetFloat64)(joint, references, count, values, size) : (int)F(fmi2SetReal)(joint, references, count, values);
}

static int get(void *joint, const unsigned *references, size_t count, double *values, size_t size) {
    return three ? (int)F(fmi3GetFloat64)(joint, references, count, values, size) : (int)F(fmi2GetReal)(joint, references, count, values);
}

static int enter(void *joint, double time) {
    if (three) return F(fmi3EnterInitializationMode)(joint, 0, 0, time, 0, 0);
    int status = F(fmi2SetupExperiment)(joint, 0, 0, time, 0, 0);
    return status ? status : (int)F(fmi2EnterInitializationMode)(joint);
}

static int do_step(void *joint, double time, double step) {
    bool flags[3];
    double reached;
    return three ? (int)F(fmi3DoStep)(joint, time, step, 0, flags, flags + 1, flags + 2, &reached) : (int)F(fmi2DoStep)(joint, time, step, 0);
}

static int complete(void *joint) {
    int wide[2];
    bool narrow[2];
    return three ? (int)F(fmi3CompletedIntegratorStep)(joint, 0, narrow, narrow + 1) : (int)F(fmi2CompletedIntegratorStep)(joint, 0, wide, wide + 1);
}

static void start(void *joint) { REQUIRE(enter(joint, 0) == OK && SAME(ExitInitializationMode, joint) == OK); }

// Takes steps `from` to `to` of a slow flexion, and returns a hash of the bits of every output.
static uint64_t flex(void *joint, long from, long to) {
    uint64_t hash = 0, bits;
    double values[MOST];
    for (long step = from; step < to; step++) {
        double target = 0.3 * (1 - cos(0.004 * (double)step));
        REQUIRE(set(joint, &variables[0].reference, 1, &target, 1) == OK);
        REQUIRE((stepped ? do_step(joint, 1e-3 * (double)step, 1e-3) : complete(joint)) == OK);
        REQUIRE(get(joint, outputs, output_count, values, output_count) == OK);
        for (size_t i = 0; i < output_count; i++) memcpy(&bits, values + i, 8), hash = (hash ^ bits) * 0x100000001b3;
    }
    return hash;
}

static uint64_t seed;

static unsigned below(size_t limit) {
    seed = seed * 6364136223846793005u + 1442695040888963407u;
    return (unsigned)((seed >> 33) % limit);
}

static double wild(double sane) {
    static const double values[] = {NAN, INFINITY, -INFINITY, 1.7e308, -1e300, 1e30, -1e12, 1e6, -1e3, 5e-324, 0, -1, 0.5};
    return below(8) ? sane : values[below(LENGTH(values))];
}

#define OR_NULL(pointer) (below(40) ? (pointer) : NULL)

// Serialises a saved state and reads it back, whole or damaged.
static int copy_state(void *joint, void *state) {
    size_t size = 0;
    int status = three ? (int)F(fmi3SerializedFMUStateSize)(joint, state, OR_NULL(&size)) : (int)F(fmi2SerializedFMUstateSize)(joint, state, OR_NULL(&size));
    if (status) return status;
    void *bytes = malloc(size), *copy = NULL;
    status = STATE(Serialize, joint, state, OR_NULL(bytes), below(20) ? size : size / 2);
    if (!status) {
        unsigned damage = below(3);
        if (damage == 1) ((unsigned char *)bytes)[below(size)] ^= 1 + below(255);
        if (damage == 2) size = below(size);
        status = three ? (int)F(fmi3DeserializeFMUState)(joint, bytes, size, &copy) : (int)F(fmi2DeSerializeFMUstate)(joint, bytes, size, &copy);
        REQUIRE(status == (damage ? ERROR : OK));
        if (!status) REQUIRE(STATE(Set, joint, copy) == OK && STATE(Free, joint, &copy) == OK);
    }
    free(bytes);
    return status;
}

static int random_call(void *joint, void **states, long *steps) {
    unsigned references[2], unknowns[2];
    double values[2], results[2] = {0, 0};
    for (int i = 0; i < 2; i++) {
        size_t at = below(4) ? below(variable_count - output_count) : 0;
        references[i] = below(50) ? variables[at].reference : below(2) ? below(2 * variable_count) : UINT32_MAX;
        values[i] = wild(variables[at].start + variables[at].change * below(1000) / 1000);
        unknowns[i] = outputs[below(output_count)];
    }
    size_t count = below(3), size = below(40) ? count : below(3);
    void **state = states + below(SLOTS);
    int status, flag = (int)below(3);
    switch (below(24)) {
    case 0: return SAME(Reset, joint);
    case 1: return enter(joint, wild(0));
    case 2: return SAME(ExitInitializationMode, joint);
    case 3: return below(4) ? SAME(SetDebugLogging, joint, flag & 1, 1, below(2) ? &solver_category : NULL) : SAME(Terminate, joint);
    case 4: return STATE(Get, joint, OR_NULL(state));
    case 5: return STATE(Set, joint, below(10) ? *state : (void *)results);
    case 6: return below(3) ? copy_state(joint, *state) : STATE(Free, joint, OR_NULL(state));
    case 7: return below(2) ? SAME(EnterEventMode, joint) : SAME(SetTime, joint, wild(1));
    case 8: return below(2) ? SAME(SetContinuousStates, joint, OR_NULL(values), count) : stepped ? complete(joint) : do_step(joint, 0, 1);
    case 9:
        while (variables[size = below(variable_count)].kind != 'b') {}
        return three ? (int)F(fmi3SetBoolean)(joint, &variables[size].reference, 1, OR_NULL(&(bool){flag}), 1)
                     : (int)F(fmi2SetBoolean)(joint, &variables[size].reference, 1, OR_NULL(&flag));
    case 10:
        status = three ? (int)F(fmi3GetDirectionalDerivative)(joint, OR_NULL(unknowns), 2, OR_NULL(references), count, OR_NULL(values), size, OR_NULL(results), 2)
                       : (int)F(fmi2GetDirectionalDerivative)(joint, OR_NULL(unknowns), 2, OR_NULL(references), count, OR_NULL(values), OR_NULL(results));
        REQUIRE(status || (isfinite(results[0]) && isfinite(results[1])));
        return status;
    case 11 ... 13:
        status = get(joint, OR_NULL(below(2) ? unknowns : references), count, OR_NULL(results), size);
        REQUIRE(isfinite(results[0]) && isfinite(results[1]));
        return status;
    case 14 ... 18: return set(joint, OR_NULL(references), count, OR_NULL(values), size);
    default:
        status = stepped ? do_step(joint, wild(0), wild(0.002)) : complete(joint);
        *steps += status <= WARNING;
        return status;
    }
}

// Each seed gives forty calls. Whatever they were, a reset must then give a new instance's bits.
static void calls(long sequences) {
    void *joint = instantiate();
    start(joint);
    uint64_t expected = flex(joint, 0, 2);
    release(joint);
    long steps = 0, errors = 0;
    for (long sequence = 0; sequence < sequences; sequence++) {
        alarm(300);
        seed = 2654435761u * (uint64_t)sequence + (uint64_t)(2 * three + stepped);
        void *states[SLOTS] = {0};
        joint = instantiate();
        if (below(5)) start(joint), STATE(Get, joint, states);
        for (int call = 0; call < 40; call++) {
            void *target = OR_NULL(joint);
            long before = complaints;
            int status = random_call(target, states, &steps);
            REQUIRE(status == OK || status == WARNING || status == ERROR || (status == DISCARD && !stepped));
            REQUIRE(target ? (status >= DISCARD) == (complaints > before) : status == ERROR);
            errors += status == ERROR;
            if (status == ERROR && below(2)) STATE(Set, joint, states[0]);
        }
        REQUIRE(SAME(Reset, joint) == OK);
        start(joint);
        REQUIRE(flex(joint, 0, 2) == expected);
        release(joint);
    }
    release(NULL);
    printf("steps %ld\nerrors %ld\n", steps, errors);
}

static void *whole_run(void *steps) {
    void *joint = instantiate();
    start(joint);
    uint64_t hash = flex(joint, 0, (long)steps);
    release(joint);
    return (void *)hash;
}

static void threads(long steps) {
    pthread_t workers[8];
    void *alone = whole_run((void *)steps), *hash;
    int equal = 0;
    for (int i = 0; i < 8; i++) REQUIRE(!pthread_create(workers + i, NULL, whole_run, (void *)steps));
    for (int i = 0; i < 8; i++) equal += !pthread_join(workers[i], &hash) && hash == alone;
    printf("equal %d\n", equal);
}

static long heap(void) { return (long)(mallinfo2().uordblks + mallinfo2().hblkhd); }

// A thread that used the library ends after it is unloaded: a thread-local destructor would keep it
// mapped, or crash here.
static void *cycle(void *unused) {
    load();
    whole_run((void *)1);
    REQUIRE(!dlclose(library) && !dlopen(library_path, RTLD_NOW | RTLD_NOLOAD));
    return unused;
}

static void memory(long cycles) {
    void *joint = instantiate();
    start(joint);
    flex(joint, 0, 10);
    long before = heap();
    flex(joint, 10, 10 + 100 * cycles);
    printf("step_growth %ld\n", heap() - before);
    release(joint);
    dlclose(library);
    for (long done = -10; done < cycles; done++) {
        pthread_t worker;
        if (done == 0) before = heap();
        REQUIRE(!pthread_create(&worker, NULL, cycle, NULL) && !pthread_join(worker, NULL));
    }
    printf("cycle_growth %ld\n", heap() - before);
}

int main(int count, char **arguments) {
    REQUIRE(count == 8);
    three = *arguments[3] == '3', stepped = *arguments[4] == 'c';
    library_path = arguments[5], resources = arguments[6], token = arguments[7];
    for (__auto_type at = variables; scanf("%u %c %lf %lf", &at->reference, &at->kind, &at->start, &at->change) == 4; at++) {
        REQUIRE(++variable_count < MOST);
        if (at->kind == 'o') outputs[output_count++] = at->reference;
    }
    load();
    (*arguments[1] == 'c' ? calls : *arguments[1] == 't' ? threads : memory)(atol(arguments[2]));
}
