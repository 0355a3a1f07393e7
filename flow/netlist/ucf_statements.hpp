// Cuts a UCF into statements, however it was typed or saved.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sudoku_fpga::flow {

struct UcfStatement {
  int line = 0;       // where it starts
  std::string words;  // parted by single blanks, with no comment, quote or equals sign
};

// Throws FlowError on a statement that is too long to be one.
std::vector<UcfStatement> split_ucf(std::string_view text);

}  // namespace sudoku_fpga::flow
