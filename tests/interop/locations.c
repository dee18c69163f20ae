// For Windows: instantiates knee.dll, an FMI 2 co-simulation, with each line of the input as the location of its
// resources, and prints whether that worked. Usage: locations TOKEN < lines
#include <stdio.h>
#include <string.h>
#include <windows.h>

#include "fmi2FunctionTypes.h"

int main(int count, char **arguments) {
    HMODULE library = LoadLibraryA("knee.dll");
    if (count != 2 || !library) return 1;
    fmi2InstantiateTYPE *instantiate = (fmi2InstantiateTYPE *)GetProcAddress(library, "fmi2Instantiate");
    fmi2FreeInstanceTYPE *release = (fmi2FreeInstanceTYPE *)GetProcAddress(library, "fmi2FreeInstance");
    fmi2CallbackFunctions callbacks = {0};
    for (char line[1024]; fgets(line, sizeof line, stdin);) {
        line[strcspn(line, "\n")] = 0;
        fmi2Component joint = instantiate("joint", fmi2CoSimulation, arguments[1], line, &callbacks, 0, 0);
        puts(joint ? "found" : "missed");
        release(joint);
    }
    return !FreeLibrary(library);
}
