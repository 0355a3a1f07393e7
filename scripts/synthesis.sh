# shellcheck shell=bash
# Sourced after configuration.sh by the scripts that run Yosys.
#
#   synthesise FOLDER LOG [edif]  write FOLDER/netlist.json for the configuration, and top.edif too

# shellcheck disable=SC2154  # the variables are the sourcing script's
# shellcheck source=scripts/toolchains/yosys.sh
source "$root/scripts/toolchains/yosys.sh"

synthesise() {
  local synth="synth_xilinx -family xc3se -flatten -nowidelut -nosrl -nodsp -top $top ${3:+-ise}"
  # By default ABC saves LUTs by making every path as deep as the deepest. -t keeps each shallow.
  local mapping='strash;dch -f;if -K 4 -t;mfs2'
  cp "$root/flow/lut_rams.txt" "$1"
  # The engine is synthesised once, however many there are.
  run_yosys "$1" "$2" "
    $synth -run begin:prepare
    setattr -mod -set keep_hierarchy 1 A:hdlname=*engine
    $synth -run prepare:map_memory
    memory_libmap -lib lut_rams.txt -lib +/xilinx/brams_xc2v.txt -no-auto-huge
    techmap -map +/xilinx/lutrams_xcv_map.v -map +/xilinx/brams_xc2v_map.v
    $synth -run map_ffram:map_luts
    opt_expr -mux_undef -noclkinv
    abc -lut 4 -script +${mapping// /,}
    $synth -run map_luts:finalize
    setattr -mod -unset keep_hierarchy
    flatten
    $synth -run finalize: ${3:+-edif top.edif}"
}
