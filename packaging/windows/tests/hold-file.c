// Keeps a file open until it is killed, as a virus scanner does: others can read and write the file,
// but cannot replace it.

#include <stdio.h>
#include <windows.h>

int wmain(int count, wchar_t **arguments) {
  DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE;
  if (count != 2 ||
      CreateFileW(arguments[1], GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE)
    return 1;
  puts("held");
  fflush(stdout);
  Sleep(INFINITE);
}
