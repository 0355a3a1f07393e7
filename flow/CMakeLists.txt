find_package(ZLIB REQUIRED)
sudoku_layer(bitfile SOURCES bitfile/bitfile.cpp bitfile/packets.cpp LINKS fmt::fmt ZLIB::ZLIB)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# What the virtual board needs to run a bitstream.
file(GLOB sources CONFIGURE_DEPENDS device/*.cpp decode/*.cpp)
sudoku_layer(decoder SOURCES ${sources} files.cpp netlist/circuit.cpp LINKS sudoku_bitfile)

file(GLOB sources CONFIGURE_DEPENDS
  pack/*.cpp place/*.cpp route/*.cpp timing/*.cpp write/*.cpp check/*.cpp)
file(GLOB reports CONFIGURE_DEPENDS command/*_report.cpp)
sudoku_layer(flow SOURCES ${sources} build.cpp netlist/yosys.cpp
  UNOPTIMISED ${reports} netlist/constraints.cpp netlist/ucf_statements.cpp
  LINKS sudoku_decoder sudoku_os nlohmann_json::nlohmann_json)
# The same seed must give the same bytes, whether or not the processor can fuse a multiply and add.
target_compile_options(sudoku_flow PRIVATE -ffp-contract=off)

add_executable(sudoku-flow command/main.cpp)
sudoku_own_code(sudoku-flow UNOPTIMISED)
target_link_libraries(sudoku-flow PRIVATE sudoku_flow CLI11::CLI11)
set_target_properties(sudoku-flow PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
