// Makes std::filesystem::path read narrow text as UTF-8, as it writes it. What is not UTF-8 becomes U+FFFD.
//
// GCC 12.2's libstdc++ for Windows reads such text through the member below, whose own version follows the C locale,
// and msvcrt has no locale for UTF-8. Every plugin and host links the framework before libstdc++, so each gets this
// version, with no change to its source.

#include <locale>

#include "api.hpp"

std::codecvt_base::result std::codecvt<wchar_t, char, std::mbstate_t>::do_in(std::mbstate_t& /*state*/,
                                                                             const char* from, const char* from_end,
                                                                             const char*& from_next, wchar_t* to,
                                                                             wchar_t* to_end, wchar_t*& to_next) const {
  const int count = static_cast<int>(std::min(from_end - from, to_end - to));  // a byte gives one unit at most
  from_next = from + count;
  to_next = to + MultiByteToWideChar(CP_UTF8, 0, from, count, to, count);
  return from_next == from_end ? ok : partial;
}
