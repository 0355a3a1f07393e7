# A SystemC design that instantiates the solver core. It needs only rtl/, Verilator and SystemC.
cmake_minimum_required(VERSION 3.22)
project(sudoku_systemc_example CXX)

# Debian's SystemC links only with C++17.
set(CMAKE_CXX_STANDARD 17)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SYSTEMC REQUIRED IMPORTED_TARGET systemc)
find_package(verilator REQUIRED HINTS $ENV{VERILATOR_ROOT})

set(rtl ${CMAKE_CURRENT_SOURCE_DIR}/../../rtl)
add_executable(solve_one solve_one.cpp)
verilate(solve_one SYSTEMC PREFIX Vsudoku_solver SOURCES ${rtl}/solver/sudoku_solver.v
  INCLUDE_DIRS ${rtl}/engine ${rtl}/solver
  VERILATOR_ARGS -GSOLVER=2 -GENGINES=2)
target_link_libraries(solve_one PRIVATE PkgConfig::SYSTEMC)
