#include "flow/netlist/ucf_statements.hpp"

#include <algorithm>
#include <regex>
#include <sstream>

#include "flow/error.hpp"

namespace sudoku_fpga::flow {
namespace {

// std::regex takes stack for each character that it matches.
constexpr std::size_t kLongestStatement = 4096;

// A UCF is ASCII, so a byte-order mark or the typographic quotes of a manual only part its words.
std::istringstream words_of(std::string_view line) {
  std::string spaced;
  for (const char letter : line.substr(0, std::min(line.find('#'), line.find("//")))) {
    if (letter == ';' || letter == '|') {
      spaced += {' ', letter, ' '};
    } else {
      spaced += letter > ' ' && letter <= '~' && letter != '"' && letter != '=' ? letter : ' ';
    }
  }
  return std::istringstream(spaced);
}

bool is_opening(const std::string& word) {
  static const std::regex opening("NET|TIMESPEC|TIMEGRP|OFFSET|CONFIG|INST|PIN", std::regex::icase);
  return std::regex_match(word, opening);
}

}  // namespace

std::vector<UcfStatement> split_ucf(std::string_view text) {
  std::vector<UcfStatement> statements;
  bool is_open = false;
  for (int line = 1; !text.empty(); ++line) {
    const std::size_t length = std::min(text.find_first_of("\r\n"), text.size());
    std::istringstream words = words_of(text.substr(0, length));
    text.remove_prefix(length);
    text.remove_prefix(text.substr(0, 2) == "\r\n" ? 2 : text.substr(0, 1).size());

    bool starts_line = true;
    for (std::string word; words >> word; starts_line = false) {
      // A forgotten semicolon leaves no doubt.
      if (word == ";" || (starts_line && is_opening(word))) is_open = false;
      if (word == ";") continue;
      if (is_open) {
        statements.back().words += ' ' + word;
      } else {
        statements.push_back({line, word});
      }
      is_open = true;
      if (statements.back().words.size() > kLongestStatement) {
        fail("line {} of the UCF starts a statement of more than {} characters",
             statements.back().line, kLongestStatement);
      }
    }
  }
  return statements;
}

}  // namespace sudoku_fpga::flow
