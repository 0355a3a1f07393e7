#include "flow/files.hpp"
#include "flow/netlist/yosys.hpp"
#include "tests/flow/designs.hpp"

namespace sudoku_fpga::flow {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Circuit read_cell(const std::string& type, const std::string& parameters,
                  const std::string& connections) {
  return read_yosys_json(fmt::format(
      R"({{"modules": {{"top": {{"attributes": {{"top": "1"}}, "ports": {{"led": {{}}}},
          "netnames": {{"led": {{"bits": [2, 3], "attributes": {{}}}},
                       "core.count": {{"bits": [4, 5], "attributes": {{"src": "top.v:1|core.v:2"}}}},
                       "core.child.in": {{"bits": [5], "attributes": {{"src": "top.v:1|core.v:7|child.v:3"}}}}}},
          "cells": {{"$1": {{"type": "{}", "attributes": {{"src": "top.v:1|core.v:4"}},
                            "parameters": {{{}}}, "connections": {{{}}}}}}}}}}}}})",
      type, parameters, connections));
}

TEST(FlowNetlist, NamesARegisterAsItsOwnModuleDoes) {
  const Cell cell = read_cell("FDSE", R"("INIT": "x")",
                              R"("C": [2], "D": [4], "CE": ["1"], "S": ["0"], "Q": [5])")
                        .cells.at(0);
  EXPECT_EQ(cell.name, "core.count[1]");
  EXPECT_EQ(cell.module, "core");
  EXPECT_TRUE(cell.as<FlipFlop>().reset_value);
  EXPECT_FALSE(cell.as<FlipFlop>().initial);
  EXPECT_EQ(cell.in[flip_flop::kReset].signal, kLow);
  EXPECT_EQ(read_cell("OBUF", "", R"("I": [4], "O": [3])").cells.at(0).name, "led<1>");
}

TEST(FlowNetlist, PassesOverTheNoteOfAFlattenedModule) {
  EXPECT_TRUE(read_cell("$scopeinfo", R"("TYPE": "module")", "").cells.empty());
}

TEST(FlowNetlist, AlignsABlockRamsAddressToTheTop) {
  using namespace block_ram;
  const Cell cell =
      read_cell(
          "RAMB16_S9_S36", R"("INIT_01": "10", "INITP_00": "x1")",
          R"("ADDRB": [4, "0", 2, 2, 2, 2, 2, 2, 5], "DOPB": [3], "WEA": [2], "DIPA": [4], "WEB": ["0"], "DIB": [4])")
          .cells.at(0);
  EXPECT_EQ(cell.in[kPins + kAddress + 5].signal.net, 4);
  EXPECT_EQ(cell.in[kPins + kAddress + 13].signal.net, 5);
  EXPECT_EQ(cell.in[kData + kDataBits].signal.net, 4);
  EXPECT_EQ(cell.in[kPins + kData].signal, kHigh);
  EXPECT_EQ(cell.out[kWordBits + kDataBits], 3);
  EXPECT_TRUE(cell.as<BlockRam>().data[257] && cell.as<BlockRam>().parity[0] &&
              !cell.as<BlockRam>().parity[1]);
}

TEST(FlowNetlist, RefusesByNameWhatItDoesNotSupport) {
  for (const char* type : {"FDCE", "LDCE", "SRL16E", "MULT18X18", "MUXF5", "RAM32X1S", "LUT5"}) {
    EXPECT_THAT(complaint([&] { read_cell(type, "", ""); }),
                HasSubstr(fmt::format("the {} $1 ", type)));
  }
  EXPECT_THAT(complaint([] { read_cell("RAMB16_S9", R"("SRVAL": "1")", ""); }),
              HasSubstr("reset value"));
  EXPECT_THAT(complaint([] { read_cell("DCM_SP", R"("CLK_FEEDBACK": "NONE")", ""); }),
              HasSubstr("no feedback"));
  EXPECT_THAT(complaint([] { read_yosys_json("{\"modules\": "); }),
              HasSubstr("not as Yosys writes it"));
}

TEST(FlowUcf, ReadsPinsAndTiming) {
  const Constraints read = read_ucf(
      "NET \"c\" LOC = \"B8\" | IOSTANDARD = LVCMOS33; # the clock\r\n"
      "NET \"d<1>\" LOC=R14|IOSTANDARD=LVTTL|DRIVE=6|SLEW=FAST|KEEPER;\n\n"
      "NET \"c\" TNM_NET = \"g\";\nTIMESPEC \"TS\" = PERIOD \"g\" 33.33 ns HIGH 50 %;\n"
      "TIMESPEC \"A\" = FROM \"g\" TO \"h\" 9 ns DATAPATHONLY;\nTIMESPEC \"B\" = FROM \"h\" TO "
      "\"g\" 10 ns DATAPATHONLY;\n"
      "OFFSET = IN 21 ns VALID 22 ns BEFORE \"c\";\nNET \"d<1>\" OFFSET = OUT 14 ns AFTER "
      "\"c\";\n");
  const PinConstraint& pin = read.pins.at("d<1>");
  EXPECT_EQ(std::tie(pin.ball, pin.standard, pin.drive_ma, pin.fast, pin.pull, pin.output_ns),
            std::make_tuple("R14", "LVTTL", 6, true, "KEEPER", 14));
  EXPECT_FLOAT_EQ(read.periods_ns.at("c"), 33.33F);
  EXPECT_EQ(read.crossing_ns, 9);
  EXPECT_EQ(read.pads.input_valid_ns - read.pads.input_before_ns, 1);
}

TEST(FlowUcf, ReadsAPeriodHoweverItIsWritten) {
  for (const std::string line : {R"(NET "clk" PERIOD = 20.0ns HIGH 40%;)", "NET clk PERIOD = 20;",
                                 "NET clk PERIOD=50 MHz;", "net clk period = 50000 kHz;",
                                 "NET clk TNM_NET = g;\nTIMESPEC TS_g = PERIOD g 20ns LOW 8 ns;"}) {
    const Constraints read = read_ucf("NET clk LOC=C9 | IOSTANDARD=LVCMOS33;\n" + line);
    EXPECT_FLOAT_EQ(read.periods_ns.at("clk"), 20) << line;
  }
}

TEST(FlowUcf, ReadsAPinHoweverItIsWritten) {
  for (const char* text : {
           R"(Net "Led<1>" loc = "p23" | iostandard = lvttl | slew = fast | pullup;)",
           R"(NET "Led[1]" LOC = P23; NET Led(1) IOSTANDARD = LVTTL | FAST | PULLUP; // red)",
           "NET Led<1> LOC = P23 # red\r  | IOSTANDARD = LVTTL |\r  FAST | PULLUP\r;",
           "NET Led<1> LOC = P23\nNET Led<1> IOSTANDARD = LVTTL | FAST | PULLUP",
           "\uFEFFNET\u00A0\u201CLed<1>\u201D LOC = P23 | IOSTANDARD = LVTTL | FAST | PULLUP;",
           R"(NET "*" IOSTANDARD=LVTTL | SLOW; NET Led<1> LOC=P23 | FAST; NET "Led[*]" PULLUP;)",
           "CONFIG PROHIBIT = P99, P43;\nNET Led<1> LOC=P23 | IOSTANDARD=LVTTL | FAST | PULLUP;",
       }) {
    const Constraints read = read_ucf(text);
    ASSERT_EQ(read.pins.size(), 1) << text;
    const PinConstraint& pin = read.pins.at("Led<1>");
    EXPECT_EQ(std::tie(pin.ball, pin.standard, pin.fast, pin.pull),
              std::make_tuple("P23", "LVTTL", true, "PULLUP"))
        << text;
  }
}

TEST(FlowUcf, RefusesWhatItWouldNotEnforce) {
  const auto refusal = [](const std::string& text) { return complaint([&] { read_ucf(text); }); };
  EXPECT_THAT(refusal("\nNET a TIG;"), HasSubstr("line 2"));
  EXPECT_THAT(refusal("\r\n\rNET a LOC=B8\r\n| TIG;"), HasSubstr("line 3"));
  EXPECT_THAT(refusal("TIMEGRP a = b\nINST c LOC=SLICE_X0Y0;"), HasSubstr("line 2"));
  EXPECT_THAT(refusal("NET a<0> LOC=B8;\nNET b<*> PULLUP;"),
              HasSubstr("line 2 of the UCF has b<*>"));
  EXPECT_THAT(refusal("CONFIG PROHIBIT = SLICE_X0Y0;"), HasSubstr("does not support"));
  EXPECT_THAT(refusal("CONFIG PROHIBIT=A1,b8;\nNET a LOC=B8|IOSTANDARD=LVTTL;"),
              HasSubstr("a on B8, which it also prohibits"));
  EXPECT_THAT(refusal("NET a " + std::string(1 << 20, 'x')),
              HasSubstr("more than 4096 characters"));
  EXPECT_THAT(refusal("NET a LOC=B8 | IOSTANDARD=LVDS_25;"),
              HasSubstr(": NET a IOSTANDARD LVDS_25"));
  EXPECT_THAT(refusal("OFFSET = IN 21 ns BEFORE c;"), HasSubstr("does not support"));
  EXPECT_THAT(refusal("NET a PERIOD = 0 MHz;"), HasSubstr("does not support"));
  EXPECT_THAT(refusal("NET a LOC=B8;\nNET a LOC=B9;"), HasSubstr("repeats a LOC"));
  EXPECT_THAT(refusal("NET a LOC=B8;"), HasSubstr("a no IOSTANDARD"));
  EXPECT_THAT(refusal("NET a LOC=B8|IOSTANDARD=LVTTL;\nNET b LOC=B8|IOSTANDARD=LVTTL;"),
              HasSubstr("both a and b on B8"));
}

// The figures are the FX2's, from its data sheet, for an internal IFCLK of 30 MHz.
TEST(FlowUcf, BothBoardsLeaveTheFx2TheTimeThatItNeeds) {
  constexpr float kPeriod = 1000 / 30.0F, kClockToData = 11;
  const std::map<std::string, float> set_up{{"fx2_slrd_n", 18.7},
                                            {"fx2_slwr_n", 10.4},
                                            {"fx2_pktend_n", 14.6},
                                            {"fx2_fd<0>", 9.2},
                                            {"fx2_fd<7>", 9.2}};
  std::vector<Constraints> boards;
  for (const char* die : {"500", "1200"}) {
    const Constraints& read = boards.emplace_back(read_ucf(
        read_whole_file(fmt::format(SUDOKU_SOURCE_DIR "/constraints/nexys2-{}.ucf", die))));
    EXPECT_LE(read.periods_ns.at(read.pads.clock), kPeriod);
    EXPECT_LT(read.pads.input_before_ns, kPeriod - kClockToData);
    EXPECT_LE(read.pads.input_valid_ns, read.pads.input_before_ns);
    for (const auto& [port, needed] : set_up) {
      EXPECT_LT(read.pins.at(port).output_ns.value_or(read.pads.output_ns.value()),
                kPeriod - needed)
          << port;
    }
  }
  std::vector<std::string> moved;
  for (const auto& [port, pin] : boards[0].pins) {
    if (boards[1].pins.at(port).ball != pin.ball) moved.push_back(port);
  }
  EXPECT_THAT(moved, ElementsAre("led<4>", "led<5>", "led<6>", "led<7>"));
}

}  // namespace
}  // namespace sudoku_fpga::flow
