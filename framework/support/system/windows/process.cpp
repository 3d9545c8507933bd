#include "system/process.hpp"

#include <fcntl.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "api.hpp"

// After windows.h, which it needs.
#include <shellapi.h>

namespace mapsight::system {
namespace {

std::atomic<void (*)()> interrupt_handler = nullptr;
void (*crash_handler)() = nullptr;
LPTOP_LEVEL_EXCEPTION_FILTER earlier_filter = nullptr;
void (*earlier_abort)(int) = nullptr;
UINT earlier_code_page = 0;

// A path converts between UTF-16 and UTF-8, whatever the system's language.
std::string narrow(const std::wstring& text) { return std::filesystem::path(text).string(); }
std::wstring wide(const std::string& text) { return std::filesystem::path(text).wstring(); }

BOOL WINAPI on_console_event(DWORD event) {
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) return FALSE;
  void (*const handler)() = interrupt_handler.exchange(nullptr);
  if (handler == nullptr) return FALSE;
  handler();
  return TRUE;
}

LONG WINAPI on_unhandled_exception(EXCEPTION_POINTERS* exception) {
  constexpr DWORD thrown_by_gcc = 0x20474343;  // no crash yet: it goes on to std::terminate, and so to on_abort
  if (exception->ExceptionRecord->ExceptionCode != thrown_by_gcc) crash_handler();
  return earlier_filter != nullptr ? earlier_filter(exception) : EXCEPTION_CONTINUE_SEARCH;
}

void on_abort(int signal) {
  crash_handler();
  std::signal(signal, earlier_abort);
}

}  // namespace

const std::string_view library_extension = ".dll";
const char path_separator = ';';

int library_flags(const std::filesystem::path& bundled) {
  // The bundled libraries lie beside the framework, which under Python is not beside the program.
  [[maybe_unused]] static const auto added = AddDllDirectory(bundled.c_str());
  return LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR;
}

void keep_loaded(void* address) {
  HMODULE library = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                     static_cast<wchar_t*>(address), &library);
}

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

bool is_running(int process) {
  const Handle found = own(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process)));
  return found ? WaitForSingleObject(found.get(), 0) == WAIT_TIMEOUT : GetLastError() == ERROR_ACCESS_DENIED;
}

std::optional<bool> run_unseen(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
  std::wstring line = L'"' + std::filesystem::path(program).make_preferred().wstring() + L".exe\"";
  for (const std::string& argument : arguments) line += L" \"" + wide(argument) + L'"';
  STARTUPINFOW streams{.cb = sizeof(STARTUPINFOW), .dwFlags = STARTF_USESTDHANDLES};
  PROCESS_INFORMATION child{};
  if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr, nullptr, &streams,
                     &child) == 0)
    return std::nullopt;
  const Handle process = own(child.hProcess);
  const Handle thread = own(child.hThread);
  DWORD status = 0;
  WaitForSingleObject(process.get(), INFINITE);
  GetExitCodeProcess(process.get(), &status);
  return status == 0;
}

std::optional<std::string> variable(const std::string& name) {
  const std::wstring value =
      text_from([&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(wide(name).c_str(), text, size); });
  return value.empty() ? std::nullopt : std::optional(narrow(value));
}

void set_variable(const std::string& name, const std::optional<std::string>& value) {
  _wputenv(wide(name + '=' + value.value_or("")).c_str());  // sets both the C library's copy and the process's
}

void expect_large_frames() {}

void start_console() {
  for (const int descriptor : {0, 1, 2}) _setmode(descriptor, _O_BINARY);
  std::setvbuf(stderr, nullptr, _IONBF, 0);  // the C library would hold back what goes to a pipe or a file
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);  // no dialog waits for a click that a bot cannot give

  // The console outlives us, so it gets its own code page back.
  earlier_code_page = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8) != 0) std::atexit([] { SetConsoleOutputCP(earlier_code_page); });
  if (DWORD mode = 0; GetConsoleMode(handle_of(2), &mode) != 0)
    SetConsoleMode(handle_of(2), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

std::vector<std::string> arguments_of(int /*argc*/, char** /*argv*/) {
  int count = 0;
  wchar_t** const words = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int i = 1; i < count; ++i) arguments.push_back(narrow(words[i]));
  LocalFree(words);
  return arguments;
}

bool errors_go_to_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(2), &mode) != 0 && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool reader_has_gone() { return errno == EPIPE || _doserrno == ERROR_NO_DATA || _doserrno == ERROR_PIPE_NOT_CONNECTED; }

void on_interrupt(void (*handler)()) {
  interrupt_handler = handler;
  SetConsoleCtrlHandler(on_console_event, TRUE);
}

void on_crash(void (*handler)()) {
  crash_handler = handler;
  earlier_filter = SetUnhandledExceptionFilter(on_unhandled_exception);
  earlier_abort = std::signal(SIGABRT, on_abort);
}

void reserve_crash_stack() {
  ULONG bytes = 65536;
  SetThreadStackGuarantee(&bytes);
}

void write_in_crash(std::string_view text) {
  DWORD written = 0;
  WriteFile(GetStdHandle(STD_ERROR_HANDLE), text.data(), static_cast<DWORD>(text.size()), &written, nullptr);
}

}  // namespace mapsight::system
