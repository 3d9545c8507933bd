// Makes std::filesystem::path read narrow text as UTF-8, as it writes it.
//
// Up to GCC 12.2, libstdc++ for Windows reads such text through the member below, whose own version follows the C
// locale, and msvcrt has no locale for UTF-8. Every plugin and host links the framework before
// libstdc++, so each gets this version, with no change to its source.

#include <codecvt>
#include <locale>

std::codecvt_base::result std::codecvt<wchar_t, char, std::mbstate_t>::do_in(std::mbstate_t& state, const char* from,
                                                                             const char* from_end,
                                                                             const char*& from_next, wchar_t* to,
                                                                             wchar_t* to_end, wchar_t*& to_next) const {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end, to_next);
}
