#include "recording/log_file.hpp"

#include <zstd.h>

#include <array>
#include <mapsight/files.hpp>

#include "config/read_json.hpp"

namespace mapsight::recording {
namespace {

using namespace std::string_view_literals;

/// A skippable frame of Zstandard, by which the file is known without being unpacked.
constexpr std::string_view signature = "\x50\x2A\x4D\x18\x12\0\0\0mapsight recording"sv;
constexpr int most_lines = 5 * largest_file.frames;
constexpr std::string_view zstd_magic = "\x28\xB5\x2F\xFD";
constexpr std::string_view blanks = " \t\r\n";

bool is_plain(std::string_view bytes) {
  if (constexpr std::string_view mark = "\xEF\xBB\xBF"; bytes.starts_with(mark)) bytes.remove_prefix(mark.size());
  const std::size_t first = bytes.find_first_not_of(blanks);
  return first != std::string_view::npos && bytes[first] == '{';
}

bool opens_with(std::string_view bytes, std::string_view opening) {
  return bytes.starts_with(opening) || opening.starts_with(bytes);
}

std::string in_mebibytes(std::size_t bytes) { return std::to_string(bytes / limits::mebibyte) + " MiB"; }

/// Throws PipelineError if it holds anything else.
bool holds_recording(const std::filesystem::path& file) {
  if (std::error_code missing; !std::filesystem::is_regular_file(file, missing)) return false;
  std::string opening(signature.size(), '\0');
  if (const system::File earlier = system::open_to_read(file))
    opening.resize(std::fread(opening.data(), 1, opening.size(), earlier.get()));
  if (!opens_with(opening, signature))
    throw PipelineError({file.string()}, "exists and is no recording, so it will not be overwritten");
  return opening == signature;
}

bool is_full(const Size& part) {
  return part.bytes >= full_part.bytes || part.text >= full_part.text || part.frames >= full_part.frames;
}

Error unwritable(const std::filesystem::path& file, int fault) {
  return {{file.string()}, "cannot be written: " + std::generic_category().message(fault)};
}

/// Gives each value its line in the file. Replaces the control characters that a terminal would obey, in case the text
/// is printed.
void settle(Node& node, int line) {
  const auto disarm = [](std::string& text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; }, ' ');
    for (std::size_t at = 0; (at = text.find('\xC2', at)) != std::string::npos; ++at) {
      if (at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xA0)
        text[at] = text[at + 1] = ' ';  // U+0080 to U+009F
    }
  };
  node.where.line = line;
  disarm(node.text);
  for (Node& item : node.items) settle(item, line);
  for (Node::Entry& entry : node.entries) {
    entry.where.line = line;
    disarm(entry.key);
    settle(entry.value, line);
  }
}

}  // namespace

void unpack(std::string_view bytes, const std::string& name, const std::function<void(std::string_view)>& take) {
  const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker(ZSTD_createDCtx(), ZSTD_freeDCtx);
  constexpr int largest_window = 24;  // 16 MiB
  ZSTD_DCtx_setParameter(unpacker.get(), ZSTD_d_windowLogMax, largest_window);
  std::string piece(ZSTD_DStreamOutSize(), '\0');
  ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
  std::size_t text = 0;
  for (bool more = true; more;) {
    ZSTD_outBuffer out{piece.data(), piece.size(), 0};
    const std::size_t state = ZSTD_decompressStream(unpacker.get(), &out, &in);
    if (ZSTD_isError(state) != 0) throw PipelineError({name}, std::string("is damaged: ") + ZSTD_getErrorName(state));
    text += out.pos;
    if (text > largest_file.text)
      throw PipelineError({name}, "unpacks to more than the limit of " + in_mebibytes(largest_file.text));
    take({piece.data(), out.pos});
    more = in.pos < in.size || out.pos == out.size;
  }
}

LogWriter::LogWriter(const std::filesystem::path& file, const std::string& header)
    : path_(std::filesystem::absolute(file)), file_(nullptr, std::fclose), packer_(ZSTD_createCCtx(), ZSTD_freeCCtx) {
  constexpr int level = -1;  // builds no Huffman table, which costs more than the rest of packing one frame
  ZSTD_CCtx_setParameter(packer_.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(packer_.get(), ZSTD_c_checksumFlag, 1);
  packed_ = signature;
  add(header);
  pack({}, ZSTD_e_end);
  header_bytes_ = packed_.size();
  has_history_ = holds_recording(path_);
  std::error_code ignored;  // opening the file will say why
  std::filesystem::create_directories(path_.parent_path(), ignored);
  file_ = has_history_ ? system::open_to_append(path_) : system::open_to_write(path_);
  if (!file_) fault_ = errno;
  if (!file_ && fault_ != ENOSPC) throw unwritable(path_, fault_);
  write_packed();
}

LogWriter::~LogWriter() {
  try {
    pack({}, ZSTD_e_end);
    write_packed();
  } catch (const std::exception&) {
    return;  // the file is valid without its end
  }
}

void LogWriter::pack(std::string_view text, int directive) {
  std::array<char, 16384> block;  // NOLINT(cppcoreguidelines-pro-type-member-init): it is only written to
  ZSTD_inBuffer in{text.data(), text.size(), 0};
  for (bool more = true; more;) {
    ZSTD_outBuffer out{block.data(), block.size(), 0};
    const std::size_t left = ZSTD_compressStream2(packer_.get(), &out, &in, static_cast<ZSTD_EndDirective>(directive));
    if (ZSTD_isError(left) != 0) throw Error({path_.string()}, ZSTD_getErrorName(left));
    packed_.append(block.data(), out.pos);
    more = directive == ZSTD_e_continue ? in.pos < in.size : left > 0;
  }
}

void LogWriter::require_sole_writer() const {
  if (std::error_code moved; !std::filesystem::is_regular_file(path_, moved)) return;
  // The file is opened for its size, since Windows lists an old size for a file that is being written.
  const system::File now = system::open_to_read(path_);
  if (now && std::fseek(now.get(), 0, SEEK_END) == 0 && std::cmp_not_equal(std::ftell(now.get()), file_bytes_))
    throw Error({path_.string()}, "something else has written to it; give each game its own file");
}

void LogWriter::write_packed() {
  const std::size_t count = packed_.size() - written_;
  if (fault_ == 0 && file_ && !has_history_) {
    require_sole_writer();
    if (std::fwrite(packed_.data() + written_, 1, count, file_.get()) != count || std::fflush(file_.get()) != 0)
      fault_ = errno;
    file_bytes_ += count;
  }
  written_ = packed_.size();
}

void LogWriter::replace_file(std::string_view bytes) {
  file_.reset();
  write_file(path_, bytes);
  file_bytes_ = bytes.size();
  file_ = system::open_to_append(path_);
  if (!file_) throw unwritable(path_, errno);
}

std::optional<History> LogWriter::begin(bool goes_on) {
  if (!std::exchange(has_history_, false)) return std::nullopt;
  if (!goes_on) {
    file_ = system::open_to_write(path_);
    if (!file_) throw unwritable(path_, errno);
    written_ = 0;
    return std::nullopt;
  }
  // Packed anew, since a kill leaves a stream that has no end.
  History history(path_);
  const std::string header = packed_;
  for (bool fits = false; !fits;) {
    packed_ = signature;
    pack(history.text(), ZSTD_e_end);
    fits = !is_full({packed_.size(), history.text().size(), history.frames()}) || !history.shorten();
  }
  replace_file(std::exchange(packed_, header) + header);
  return history;
}

void LogWriter::add(std::string line) {
  if (line.size() > limits::yaml_bytes)
    throw Error({path_.string()}, "would have a line past the limit of " + in_mebibytes(limits::yaml_bytes));
  line += '\n';
  part_.text += line.size();
  pack(line, ZSTD_e_continue);
}

void LogWriter::flush() {
  pack({}, ZSTD_e_flush);
  write_packed();
  if (fault_ != 0) throw unwritable(path_, fault_);
  ++part_.frames;
  part_.bytes = packed_.size();
}

bool LogWriter::turn_over() {
  if (!is_full(part_)) return false;
  require_sole_writer();
  pack({}, ZSTD_e_end);
  replace_file(packed_);
  packed_.resize(written_ = header_bytes_);
  part_ = {};
  return true;
}

void read_lines(std::string_view bytes, const std::string& name, const std::function<void(const Node&)>& take) {
  if (bytes.size() > largest_file.bytes)
    throw PipelineError({name}, "is larger than the limit of " + in_mebibytes(largest_file.bytes));
  std::string line;
  int number = 0;
  const auto take_line = [&] {
    if (++number > most_lines) throw PipelineError({name}, "is past the limit of " + counted(most_lines, "line"));
    if (line.find_first_not_of(blanks) == std::string::npos) return line.clear();
    auto parsed = parse_json(line, name);
    if (const auto* fault = std::get_if<Diagnostic>(&parsed))
      throw PipelineError({name, number}, "the recording is damaged; " + fault->message);
    settle(std::get<Node>(parsed), number);
    take(std::get<Node>(parsed));
    line.clear();
  };
  const auto split = [&](std::string_view piece) {
    while (!piece.empty()) {
      const std::size_t end = piece.find('\n');
      line += piece.substr(0, end);
      if (line.size() > limits::yaml_bytes)
        throw PipelineError({name, number + 1}, "this line is past the limit of " + in_mebibytes(limits::yaml_bytes));
      if (end == std::string_view::npos) return;
      take_line();
      piece.remove_prefix(end + 1);
    }
  };
  if (opens_with(bytes, signature) || bytes.starts_with(zstd_magic)) {
    unpack(bytes, name, split);
  } else if (is_plain(bytes)) {
    split(bytes);
    if (!line.empty()) take_line();  // an editor may leave out the last line end
  } else if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    throw PipelineError({name}, "is UTF-16, as PowerShell's > writes; unpack it with `zstd -d FILE -o TEXT`");
  } else {
    throw PipelineError({name}, "is not a recording; `mapsight run --sequence --recording FILE` writes one");
  }
}

}  // namespace mapsight::recording
