// The ECP5's block RAM, of which Yosys has only the outline, for a design with one clock. It has no
// output register and nothing in it at first; any other use stops the elaboration.
`default_nettype none

module DP16KD #(
  parameter DATA_WIDTH_A = 18, DATA_WIDTH_B = 18,
  parameter REGMODE_A = "NOREG", REGMODE_B = "NOREG",
  parameter WRITEMODE_A = "NORMAL", WRITEMODE_B = "NORMAL",
  parameter RESETMODE = "SYNC", ASYNC_RESET_RELEASE = "SYNC",
  /* verilator lint_off UNUSEDPARAM */  // no design drives the global reset
  parameter GSR = "AUTO",
  /* verilator lint_on UNUSEDPARAM */
  parameter CSDECODE_A = "0b000", CSDECODE_B = "0b000",
  parameter CLKAMUX = "CLKA", CLKBMUX = "CLKB"
) (
  input  wire CLKA, CEA, OCEA, WEA, RSTA, CSA2, CSA1, CSA0,
  input  wire ADA13, ADA12, ADA11, ADA10, ADA9, ADA8, ADA7, ADA6, ADA5, ADA4, ADA3, ADA2, ADA1,
    ADA0,
  input  wire DIA17, DIA16, DIA15, DIA14, DIA13, DIA12, DIA11, DIA10, DIA9, DIA8, DIA7, DIA6,
    DIA5, DIA4, DIA3, DIA2, DIA1, DIA0,
  output wire DOA17, DOA16, DOA15, DOA14, DOA13, DOA12, DOA11, DOA10, DOA9, DOA8, DOA7, DOA6,
    DOA5, DOA4, DOA3, DOA2, DOA1, DOA0,
  input  wire CLKB, CEB, OCEB, WEB, RSTB, CSB2, CSB1, CSB0,
  input  wire ADB13, ADB12, ADB11, ADB10, ADB9, ADB8, ADB7, ADB6, ADB5, ADB4, ADB3, ADB2, ADB1,
    ADB0,
  input  wire DIB17, DIB16, DIB15, DIB14, DIB13, DIB12, DIB11, DIB10, DIB9, DIB8, DIB7, DIB6,
    DIB5, DIB4, DIB3, DIB2, DIB1, DIB0,
  output wire DOB17, DOB16, DOB15, DOB14, DOB13, DOB12, DOB11, DOB10, DOB9, DOB8, DOB7, DOB6,
    DOB5, DOB4, DOB3, DOB2, DOB1, DOB0
);
  wire [13:0] address_a = {ADA13, ADA12, ADA11, ADA10, ADA9, ADA8, ADA7, ADA6, ADA5, ADA4, ADA3,
    ADA2, ADA1, ADA0};
  wire [17:0] in_a = {DIA17, DIA16, DIA15, DIA14, DIA13, DIA12, DIA11, DIA10, DIA9, DIA8, DIA7,
    DIA6, DIA5, DIA4, DIA3, DIA2, DIA1, DIA0};
  wire [13:0] address_b = {ADB13, ADB12, ADB11, ADB10, ADB9, ADB8, ADB7, ADB6, ADB5, ADB4, ADB3,
    ADB2, ADB1, ADB0};
  wire [17:0] in_b = {DIB17, DIB16, DIB15, DIB14, DIB13, DIB12, DIB11, DIB10, DIB9, DIB8, DIB7,
    DIB6, DIB5, DIB4, DIB3, DIB2, DIB1, DIB0};
  wire [17:0] out_a, out_b;
  assign {DOA17, DOA16, DOA15, DOA14, DOA13, DOA12, DOA11, DOA10, DOA9, DOA8, DOA7, DOA6, DOA5,
    DOA4, DOA3, DOA2, DOA1, DOA0} = out_a;
  assign {DOB17, DOB16, DOB15, DOB14, DOB13, DOB12, DOB11, DOB10, DOB9, DOB8, DOB7, DOB6, DOB5,
    DOB4, DOB3, DOB2, DOB1, DOB0} = out_b;
  wire unused_without_output_registers = OCEA && OCEB;

  // Strings are compared at any length.
  /* verilator lint_off WIDTH */
  localparam RESETS_AT_ONCE = RESETMODE == "ASYNC";
  localparam [1:0] READS_THE_OLD =
    {WRITEMODE_B == "READBEFOREWRITE", WRITEMODE_A == "READBEFOREWRITE"};
  localparam [1:0] READS_THE_NEW = {WRITEMODE_B == "WRITETHROUGH", WRITEMODE_A == "WRITETHROUGH"};
  generate
    if (REGMODE_A != "NOREG" || REGMODE_B != "NOREG" || ASYNC_RESET_RELEASE != RESETMODE ||
        CSDECODE_A != "0b000" || CSDECODE_B != "0b000" || CLKAMUX != "CLKA" || CLKBMUX != "CLKB")
    begin : refused
      this_use_of_the_block_ram_is_not_modelled error ();
    end
  endgenerate
  /* verilator lint_on WIDTH */

  // Port A is 0, and B is 1.
  wire [1:0] clock = {CLKB, CLKA}, reset = {RSTB, RSTA};
  wire [1:0] selected = {CEB && {CSB2, CSB1, CSB0} == 0, CEA && {CSA2, CSA1, CSA0} == 0};
  wire [1:0] writing = selected & {WEB, WEA} & (RESETS_AT_ONCE ? 2'b11 : ~reset);

  /* verilator lint_off MULTIDRIVEN */  // by both ports
  reg [35:0] rows[0:511];
  /* verilator lint_on MULTIDRIVEN */
  wire [35:0] changed[0:1], out[0:1];
  wire one_row = address_a[13:5] == address_b[13:5];

  genvar port;
  generate
    for (port = 0; port < 2; port = port + 1) begin : ports
      localparam integer WIDTH = port == 0 ? DATA_WIDTH_A : DATA_WIDTH_B;
      localparam [35:0] WORD = ~({36{1'b1}} << WIDTH);
      wire [13:0] address = port == 0 ? address_a : address_b;
      wire [35:0] in = port == 0 ? {in_b, in_a} : {18'd0, in_b};

      // An address counts bits, but not the ninth of each byte, which narrower words leave out.
      wire [31:0] counted = {27'd0, address[4:0]} & ~(WIDTH - WIDTH / 9 - 1);
      wire [31:0] first_bit = counted + counted / 8;
      // Where a word has several bytes, the lowest bits of the address enable each.
      wire [35:0] enabled = WORD &
        (WIDTH <= 9 ? WORD : {{9{address[3]}}, {9{address[2]}}, {9{address[1]}}, {9{address[0]}}});
      assign changed[port] = writing[port] ? enabled << first_bit : 36'd0;
      wire [35:0] written = in << first_bit;

      // A bit is undefined while the other port writes it. Here it is wrong, so that its use shows.
      wire [35:0] row = rows[address[13:5]] ^ (one_row ? changed[1-port] : 36'd0);
      reg [35:0] read = 0;
      assign out[port] = RESETS_AT_ONCE && reset[port] ? 36'd0 : read;

      integer i;
      always @(posedge clock[port]) begin
        for (i = 0; i < 36; i = i + 1) if (changed[port][i]) rows[address[13:5]][i] <= written[i];
        if (reset[port]) read <= 0;
        else if (writing[port] && READS_THE_NEW[port]) read <= in & enabled | read & ~enabled;
        else if (writing[port] ? READS_THE_OLD[port] : selected[port])
          read <= row >> first_bit & WORD;
      end
    end
  endgenerate

  // 36 bits take the data pins of both ports, with the lower half on A. Then A writes and B reads.
  assign {out_b, out_a} = DATA_WIDTH_B == 36 ? out[1] : {out[1][17:0], out[0][17:0]};
endmodule

`default_nettype wire
