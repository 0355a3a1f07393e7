#include "flow/netlist/constraints.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <regex>
#include <set>
#include <sstream>

#include "flow/error.hpp"
#include "flow/netlist/ucf_statements.hpp"

namespace sudoku_fpga::flow {
namespace {

class UcfReader {
 public:
  // Keywords and balls may be in any case, but a port's name is as the Verilog has it.
  explicit UcfReader(const std::vector<UcfStatement>& statements) {
    // A wildcard stands for the ports that are named anywhere in the file.
    for (const UcfStatement& statement : statements) {
      if (matches(statement.words, R"(NET ([^ *?]+) .*)")) constraints.pins[port_name(1)];
    }
    for (const UcfStatement& statement : statements) {
      if (matches(statement.words, R"(NET (\S+) (.*))")) {
        read_nets(statement.line, port_name(1), found_[2]);
      } else if (!read_other(statement.words)) {
        refuse(statement.line, statement.words);
      }
    }
  }

  Constraints constraints;
  std::set<std::string> prohibited;  // balls

 private:
  static constexpr const char* kOffsetOut = R"(OFFSET OUT ([\d.]+) ?ns AFTER (\S+))";

  [[noreturn]] static void refuse(int line, const std::string& words) {
    fail("line {} of the UCF repeats a LOC or has a constraint that the flow does not support: {}",
         line, words);
  }

  void read_nets(int line, const std::string& name, const std::string& text) {
    std::vector<std::string> ports;
    for (const auto& [port, pin] : constraints.pins) {
      if (port == name || fnmatch(name.c_str(), port.c_str(), 0) == 0) ports.push_back(port);
    }
    if (ports.empty()) fail("line {} of the UCF has {}, but no such net has a LOC", line, name);
    std::istringstream parts(text + " ");
    for (std::string part; std::getline(parts, part, '|');) {
      boost::trim(part);
      for (const std::string& port : ports) {
        if (!read_net(port, part)) refuse(line, fmt::format("NET {} {}", port, part));
      }
    }
  }

  bool read_other(const std::string& statement) {
    if (matches(statement, R"(TIMESPEC \S+ PERIOD (\S+) (.*))")) {
      return groups_.count(found_[1]) != 0 && read_period(groups_[found_[1]], found_[2]);
    } else if (matches(statement, R"(TIMESPEC \S+ FROM \S+ TO \S+ ([\d.]+) ?ns DATAPATHONLY)")) {
      // The tightest serves for every crossing, so the groups need not be known.
      constraints.crossing_ns = std::min(number(1), constraints.crossing_ns.value_or(number(1)));
    } else if (matches(statement, R"(OFFSET IN ([\d.]+) ?ns VALID ([\d.]+) ?ns BEFORE (\S+))")) {
      constraints.pads.input_before_ns = number(1);
      constraints.pads.input_valid_ns = number(2);
      return set_pad_clock(found_[3]);
    } else if (matches(statement, kOffsetOut)) {
      constraints.pads.output_ns = number(1);
      return set_pad_clock(found_[2]);
    } else if (matches(statement, R"(CONFIG PROHIBIT ([A-Z]+\d+( ?, ?[A-Z]+\d+)*))")) {
      std::istringstream balls(std::regex_replace(in_capitals(1), std::regex(","), " "));
      for (std::string ball; balls >> ball;) prohibited.insert(ball);
    } else {
      return matches(statement, R"(TIMEGRP \S+ .*)");
    }
    return true;
  }

  bool matches(const std::string& text, const char* pattern) {
    return std::regex_match(text, found_, std::regex(pattern, std::regex::icase));
  }
  float number(int group) const { return std::stof(found_[group]); }
  std::string in_capitals(int group) const { return boost::to_upper_copy(found_[group].str()); }
  std::string port_name(int group) const {
    static const std::regex bit(R"([\[(]([\d*?]+)[\])]$)");
    return std::regex_replace(found_[group].str(), bit, "<$1>");
  }

  bool set_pad_clock(const std::string& clock) {
    if (constraints.pads.clock.empty()) constraints.pads.clock = clock;
    return constraints.pads.clock == clock;
  }

  // The duty cycle does not matter, since every register takes the rising edge.
  bool read_period(const std::string& clock, const std::string& text) {
    if (!matches(text, R"((\d+\.?\d*) ?(ns|[kM]Hz)?(?: (?:HIGH|LOW)(?: [\d.]+ ?(?:%|ns)?)?)?)") ||
        number(1) == 0) {
      return false;
    }
    static const std::map<std::string, float> kNsPerCycle = {{"MHZ", 1e3F}, {"KHZ", 1e6F}};
    const auto rate = kNsPerCycle.find(in_capitals(2));
    constraints.periods_ns[clock] =
        rate == kNsPerCycle.end() ? number(1) : rate->second / number(1);
    return true;
  }

  bool read_net(const std::string& port, const std::string& part) {
    PinConstraint& pin = constraints.pins[port];
    if (matches(part, R"(LOC (\w+))") && pin.ball.empty()) {
      pin.ball = in_capitals(1);
    } else if (matches(part, "IOSTANDARD (LVCMOS33|LVTTL)")) {
      pin.standard = in_capitals(1);
    } else if (matches(part, "DRIVE (2|4|6|8|12|16)")) {
      pin.drive_ma = std::stoi(found_[1]);
    } else if (matches(part, "(?:SLEW )?(FAST|SLOW)")) {
      pin.fast = in_capitals(1) == "FAST";
    } else if (matches(part, "PULLUP|PULLDOWN|KEEPER")) {
      pin.pull = in_capitals(0);
    } else if (matches(part, R"(TNM_NET (\S+))")) {
      groups_[found_[1]] = port;
    } else if (matches(part, "PERIOD (.*)")) {
      return read_period(port, found_[1]);
    } else if (matches(part, kOffsetOut)) {
      pin.output_ns = number(1);
      return set_pad_clock(found_[2]);
    } else {
      return matches(part, "CLOCK_DEDICATED_ROUTE FALSE");
    }
    return true;
  }

  std::smatch found_;
  std::map<std::string, std::string> groups_;  // to their clock's port
};

}  // namespace

Constraints read_ucf(std::string_view text) {
  const UcfReader reader(split_ucf(text));
  std::map<std::string, std::string> ports;
  for (const auto& [port, pin] : reader.constraints.pins) {
    if (pin.ball.empty() || pin.standard.empty()) {
      fail("the UCF gives {} no {}", port, pin.ball.empty() ? "LOC" : "IOSTANDARD");
    }
    if (reader.prohibited.count(pin.ball) != 0) {
      fail("the UCF puts {} on {}, which it also prohibits", port, pin.ball);
    }
    if (!ports.emplace(pin.ball, port).second) {
      fail("the UCF puts both {} and {} on {}", ports[pin.ball], port, pin.ball);
    }
  }
  return reader.constraints;
}

}  // namespace sudoku_fpga::flow
