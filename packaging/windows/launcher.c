/* Runs runtime\start.py in the Python beside it. Built twice: wrcdesk.exe with WINDOW defined and
   no console, and wrcdesk-cli.exe for the command line. */
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

#define LONGEST_PATH 32768

static wchar_t runtime[LONGEST_PATH + 64], file[LONGEST_PATH + 128];

static int fail(const wchar_t *text) {
#ifdef WINDOW
    MessageBoxW(NULL, text, L"wrcdesk", MB_ICONERROR);
#else
    fwprintf(stderr, L"wrcdesk: %ls\n", text);
#endif
    return 1;
}

static wchar_t *in_runtime(const wchar_t *name) {
    return wcscat(wcscat(wcscpy(file, runtime), L"\\"), name);
}

int wmain(int count, wchar_t **given) {
    GetModuleFileNameW(NULL, runtime, LONGEST_PATH);
    wcscpy(wcsrchr(runtime, L'\\'), L"\\runtime");
    /* Every extension finds the C++ runtime and python3.dll here, and nowhere on the PATH. */
    SetDllDirectoryW(runtime);
    HMODULE python = LoadLibraryW(in_runtime(PYTHON_DLL));
    if (!python)
        return fail(L"The folder \"runtime\" is missing or damaged. Extract the whole zip "
                    L"(right-click it, Extract All), then start wrcdesk from the new folder.");

    wchar_t **arguments = calloc(count + 2, sizeof *arguments);
    arguments[0] = given[0];
    arguments[1] = in_runtime(L"start.py");
    for (int at = 1; at < count; at++)
        arguments[at + 1] = given[at];
    int (*run)(int, wchar_t **) = (void *)GetProcAddress(python, "Py_Main");
    return run(count + 1, arguments);
}
